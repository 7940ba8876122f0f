"""Divides the browser's Python into packs, so that a first board waits only for its own."""

import json
from fnmatch import fnmatchcase

import ilha
from ilha.registry import GAMES, folder_name
from ilha.text.catalogue import entries, languages
from ilha_tools import release
from ilha_tools.site import app, archives, bytecode, imports, runtime, vendor
from ilha_tools.site.archives import Files

# What neither a board nor the home screen imports. It arrives once the page is live, unless other code
# imports it at its top.
LATER = (
    "ilha/bots/*",
    "ilha/*puzzl*",
    "ilha/*/bot/*",
    "ilha/*/coach.py",
    "ilha_web/*puzzle*",
    "ilha_web/*advice*",
    "ilha_web/screens/record*",
    "ilha_web/screens/results*",
    "ilha/coach/*",
    "ilha_web/games/*/coaching.py",
    "ilha_web/*online/*",
    "ilha_web/library/backup.py",
    "ilha_web/library/boxes/csv_*",
    "ilha_web/library/boxes/exporting.py",
    "ilha_web/library/boxes/salvage.py",
    "ilha_web/library/decoding.py",
    "ilha_web/library/importer.py",
    "ilha_web/screens/dialogs/encoding.py",
    "ilha_web/screens/box_choice.py",
    "ilha_web/screens/editor/*",
    "ilha_web/screens/exercise.py",
    "ilha_web/screens/home/files.py",
    "ilha_web/screens/pad/*",
    "ilha_web/screens/rules/screen.py",
    "ilha_web/screens/setup.py",
    "ilha_web/screens/table/advice.py",
    "ilha_web/screens/table/coach.py",
    "ilha_web/screens/table/findings.py",
    "ilha_web/screens/table/graph.py",
    "ilha_web/screens/table/hints.py",
    "ilha_web/screens/table/retry.py",
    "ilha_web/screens/table/review.py",
    "ilha_web/screens/table/scratch.py",
    "ilha_web/session/scratch.py",
    "ilha_web/session/thinking.py",
    "ilha_web/session/trial.py",
)
ONLY_FOR_BOTS = ("ilha/*/weights*",)

_NOT_SENT = ("ilha_web/static/*", "*.css", "*.js", "*.ts", "ilha_web/art/*", "ilha/text/catalogues/*")
_LIBRARY = f"/lib/python{vendor.PYTHON}"
_SITE_PACKAGES = f"{_LIBRARY}/site-packages"
_HOME = "/home/pyodide"
_WHEEL = "python/engine.whl.pack"
# After its prefix and length, a code's first block holds the format and the start of the game's name.
_SIGN = slice(7, 18)


def plan() -> dict[str, object]:
    """What the page is told of the packs: `Plan` in static/types.d.ts."""
    games = {name: {"sign": ilha.new_game(name).code()[_SIGN], "pack": _path(name)} for name in GAMES}
    return {
        "library": _LIBRARY,
        "wheel": _WHEEL,
        "wheelName": f"ilha-{release.version()}-{bytecode.WHEEL_TAG}.whl",
        "core": _path("core"),
        "first": [_path("library"), _path("page")],
        "games": games,
        "later": [_path("library-later"), _path("later")],
        "bots": [_path("bots")],
        "decoder": _path("decoder"),
    }


def assets() -> Files:
    sources = app.under(app.ENGINE) | app.under(app.WEB)
    _take(sources, *_NOT_SENT)
    # tomllib is slow in the browser, and json is not.
    for tag in languages():
        sentences = json.dumps(dict(entries(tag)), ensure_ascii=False)
        sources[f"ilha/text/catalogues/{tag}.json"] = sentences.encode()
    sources["sitecustomize.py"] = app.static("sitecustomize.py").encode()
    ours = bytecode.compiled(sources, runtime.compiler)

    parts = {"bots": _take(sources, *ONLY_FOR_BOTS), "later": _take(sources, *LATER)}
    sources |= _take(parts["later"], *imports.eagerly_imported(sources, parts["later"]))
    needed = imports.needed(sources | runtime.pyscript_sources(), parts["later"])
    for name in GAMES:
        package = folder_name(name)
        parts[name] = _take(sources, f"ilha/{package}/*", f"ilha_web/games/{package}/*")
    parts |= {"page": _take(sources, "ilha_web/*"), "core": _take(sources, "sitecustomize.py")}

    def built(part: Files) -> Files:
        return {name: ours[name] for name in (f"{path}c" if path.endswith(".py") else path for path in part)}

    later_library = dict(runtime.library())
    core_library, first_library = ({path: later_library.pop(path) for path in paths} for paths in needed)
    packs = {name: _inside(_SITE_PACKAGES, built(part)) for name, part in parts.items()}
    packs |= {
        "core": _inside(_LIBRARY, core_library) | packs["core"],
        "library": _inside(_LIBRARY, first_library) | _inside(_HOME, _pyscript_bytecode()),
        "decoder": _inside(_LIBRARY, _take(later_library, "charset_normalizer/*")),
        "library-later": _inside(_LIBRARY, later_library),
    }
    wheel = archives.wheel("ilha", release.version(), bytecode.WHEEL_TAG, built(sources))
    return {_WHEEL: archives.gzipped(wheel)} | {_path(name): archives.pack(packs[name]) for name in packs}


def _pyscript_bytecode() -> Files:
    """Python finds this beside the sources that PyScript writes, and so does not compile them."""
    files = bytecode.compiled(runtime.pyscript_sources(), runtime.compiler)
    suffix = f".cpython-{bytecode.DIGITS}.pyc"
    return {path.replace("/", "/__pycache__/").replace(".pyc", suffix): code for path, code in files.items()}


def _take(files: Files, *patterns: str) -> Files:
    return {path: files.pop(path) for path in list(files) if any(fnmatchcase(path, one) for one in patterns)}


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _path(name: str) -> str:
    return f"python/{name}.pack"
