"""Divides the browser's Python into packs, so that a first screen waits only for its own.

Each feature's folder is one pack, and so is each game's. What they share is in `page` and the engine's wheel.
"""

import json
from typing import get_args

import ilha
from ilha.registry import GAMES, folder_name
from ilha.text.catalogue import catalogue, languages
from ilha_tools import release
from ilha_tools.site import app, archives, bytecode, imports, runtime, vendor
from ilha_tools.site.archives import Files
from ilha_web.app.features import FEATURES
from ilha_web.features import Feature
from ilha_web.ui import routes

# The engine's folders and modules for bots, the coach and puzzles. No first screen imports them.
_THINKING = frozenset({"bots", "bot", "coach", "coach.py", "puzzle", "puzzles"})
_SENT = (".py", ".json", ".toml", "py.typed")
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
        "features": {feature.name: _packs_of(feature) for feature in FEATURES},
        "routes": _routes(),
        "bots": [_path("bots")],
        "decoder": _path("decoder"),
    }


def _packs_of(feature: Feature) -> list[str]:
    shared = () if feature.needed_for else ("library-later", "later")
    return [_path(name) for name in (f"feature-{feature.name}", *shared)]


def _routes() -> dict[str, list[str]]:
    """The features that each kind of address needs, so that they are downloaded while Python starts."""
    found = {
        route.wire_name: [feature.name]
        for feature in FEATURES
        for route in get_args(feature.commands) or [feature.commands]
        if isinstance(route, type) and issubclass(route, routes.Route)
    }
    first_screens = {routes.Home.wire_name: "home", routes.Open.wire_name: "table"}
    return found | {
        route: [feature.name for feature in FEATURES if feature.needed_for == screen]
        for route, screen in first_screens.items()
    }


def pack_of(path: str) -> str:
    """The name of the pack that holds a file of the engine or the page. Empty means the engine's wheel."""
    games = {folder_name(name): name for name in GAMES}
    match path.split("/"):
        case ["sitecustomize.py"]:
            return "core"
        case ["ilha", *_, name] if name.startswith("weights"):
            return "bots"
        case ["ilha", *parts] if _THINKING.intersection(parts):
            return "later"
        case ["ilha_web", "storage", "decoding.py"]:
            return "later"  # It imports a library that no first screen needs.
        case ["ilha", folder, *_]:
            return games.get(folder, "")
        case ["ilha_web", "features" | "games", _, "__init__.py" | "cast.py"]:
            return "page"  # They say what the folder holds, and how to load the rest.
        case ["ilha_web", "features", name, _, *_]:
            return f"feature-{name}"
        case ["ilha_web", "games", _, "chapters", _]:
            return "feature-journey"
        case ["ilha_web", "games", folder, _, *_]:
            return games[folder]
    return "page"


def assets() -> Files:
    """Every pack, and the engine's wheel, by asset path."""
    everything = app.under(app.ENGINE) | app.under(app.WEB)
    sources = {
        path: text for path, text in everything.items() if path.endswith(_SENT) and not _is_words(path)
    }
    # tomllib is slow in the browser, and json is not.
    for tag in languages():
        sentences = json.dumps(catalogue(tag).sentences, ensure_ascii=False)
        sources[f"ilha/text/words/{tag}.json"] = sentences.encode()
    sources["sitecustomize.py"] = app.static("sitecustomize.py").encode()
    ours = bytecode.compiled(sources, runtime.compiler, bytecode.WITHOUT_DOCSTRINGS)

    parts: dict[str, Files] = {}
    for path, source in sources.items():
        parts.setdefault(pack_of(path), {})[path] = source
    late = {"later", *(f"feature-{feature.name}" for feature in FEATURES if not feature.needed_for)}
    later = {path: source for name in late for path, source in parts[name].items()}
    first = {path: source for path, source in sources.items() if path not in later}
    needed = imports.needed(first | runtime.pyscript_sources(), later)
    in_wheel = parts.pop("")

    def built(part: Files) -> Files:
        return {name: ours[name] for name in (f"{path}c" if path.endswith(".py") else path for path in part)}

    later_library = dict(runtime.library())
    core_library, first_library = ({path: later_library.pop(path) for path in paths} for paths in needed)
    decoder_files = [path for path in later_library if path.startswith("charset_normalizer/")]
    decoder = {path: later_library.pop(path) for path in decoder_files}
    packs = {name: _inside(_SITE_PACKAGES, built(part)) for name, part in parts.items()}
    packs |= {
        "core": _inside(_LIBRARY, core_library) | packs["core"],
        "library": _inside(_LIBRARY, first_library) | _inside(_HOME, _pyscript_bytecode()),
        "decoder": _inside(_LIBRARY, decoder),
        "library-later": _inside(_LIBRARY, later_library),
    }
    wheel = archives.wheel("ilha", release.version(), bytecode.WHEEL_TAG, built(in_wheel))
    return {_WHEEL: archives.gzipped(wheel)} | {_path(name): archives.pack(packs[name]) for name in packs}


def _pyscript_bytecode() -> Files:
    """Python finds this beside the sources that PyScript writes, and so does not compile them."""
    files = bytecode.compiled(runtime.pyscript_sources(), runtime.compiler)
    suffix = f".cpython-{bytecode.DIGITS}.pyc"
    return {path.replace("/", "/__pycache__/").replace(".pyc", suffix): code for path, code in files.items()}


def _is_words(path: str) -> bool:
    return path.endswith(".toml") and "/words/" in path


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _path(name: str) -> str:
    return f"python/{name}.pack"
