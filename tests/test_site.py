"""The site builder, its server and the commands around them."""

import dataclasses
import gzip
import http.client
import io
import json
import os
import re
import runpy
import socket
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import ilha
from ilha.registry import GAMES
from ilha.text import languages
from ilha_tools import ToolError, release
from ilha_tools.cli import main
from ilha_tools.site import (
    SiteServer,
    app,
    archives,
    build_site,
    bytecode,
    fonts,
    imports,
    licences,
    packs,
    runtime,
    scripts,
    styles,
    vendor,
)
from ilha_web.app.features import FEATURES

NOTIFY = ("--notify", "HTTP://127.0.0.1:7003/")
RELAYS = ("--relay", "ws://127.0.0.1:7001/", "--relay", "ws://127.0.0.1:7002/nostr")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["build", str(folder), "--url", "https://example.org/ilha", *RELAYS, *NOTIFY]) == 0
    return folder


def config_of(page):
    return json.loads(re.search(r'id="ilha-config">(.*?)</script>', page.read_text("utf-8"))[1])


def names_in(pack):
    return list(json.loads(gzip.decompress(pack.read_bytes()).partition(b"\n")[0]))


def test_both_pages_know_the_build(site):
    for name in ("index.html", "ilha.html"):
        build = config_of(site / name)["build"]
        assert build["publicUrl"] == "https://example.org/ilha/"
        assert (build["version"], build["commit"]) == (release.version(), release.commit())


@pytest.mark.parametrize(("page", "own"), [("index.html", ["'self'"]), ("ilha.html", [])])
def test_the_policy_allows_just_the_servers_that_were_given(site, page, own):
    relays = ["ws://127.0.0.1:7001", "ws://127.0.0.1:7002/nostr"]
    notify = "http://127.0.0.1:7003"
    assert config_of(site / page)["build"]["relays"] == relays
    assert config_of(site / page)["build"]["notify"] == notify
    assert re.search("connect-src ([^;]*)", (site / page).read_text("utf-8"))[1].split() == [
        *own,
        *relays,
        notify,
    ]


def test_the_service_worker_lists_every_file_but_the_pages_and_itself(site):
    listed = json.loads(
        re.match(r"const RELEASE = (.*?);\n", (site / "service-worker.js").read_text(), re.S)[1]
    )
    for_crawlers = (*(f"{tag}/" for tag in languages()), "covers/", "sitemap.xml")
    ours = {path for path in archives.read_folder(site) if not path.startswith(for_crawlers)}
    assert ours - listed["files"].keys() == {"index.html", "ilha.html", "service-worker.js"}
    folders = [f"{tag}/{name}" for tag in languages() for name in GAMES]
    assert set(listed["pages"]) == {f"{one}/{page}.html" for one in folders for page in ("index", "open")}
    assert listed["id"] == config_of(site / "index.html")["release"]


def test_the_wheel_and_the_packs_hold_the_whole_engine_once(site):
    (wheel,) = site.glob("assets/*/python/engine.whl.pack")
    shipped = [
        name for name in archives.unzip(gzip.decompress(wheel.read_bytes())) if "dist-info" not in name
    ]
    for pack in set(site.glob("assets/*/python/*.pack")) - {wheel}:
        shipped += [path.partition("site-packages/")[2] for path in names_in(pack) if "/ilha/" in path]
    sources = [f"ilha/{name}" for name in archives.read_folder(app.ENGINE) if "words/" not in name]
    catalogues = [f"ilha/text/words/{tag}.json" for tag in languages()]
    assert sorted(shipped) == sorted([re.sub(r"\.py$", ".pyc", name) for name in sources] + catalogues)


def test_the_parts_of_the_library_make_the_whole(site):
    core, first, later = (
        names_in(*site.glob(f"assets/*/python/{name}.pack")) for name in ("core", "library", "library-later")
    )
    decoder = names_in(*site.glob("assets/*/python/decoder.pack"))
    assert [path for path in core + first + later + decoder if "charset_normalizer" in path] == decoder != []
    paths = core + first + later + decoder
    library = [path.removeprefix("/lib/python3.14/") for path in paths if path.startswith("/lib/")]
    assert sorted(library) == sorted([*runtime.library(), "site-packages/sitecustomize.pyc"])
    assert "/lib/python3.14/micropip/__init__.pyc" in first
    assert "/lib/python3.14/encodings/big5.pyc" in later


def test_the_first_library_follows_what_the_code_imports():
    source = {"a.py": b"def late():\n    from http import cookies\n"}
    assert "http/cookies.pyc" in imports.needed(source, {}).first
    assert "http/cookies.pyc" not in imports.needed({}, source).first


@pytest.mark.parametrize("feature", [one for one in FEATURES if one.needed_for], ids=lambda one: one.name)
def test_a_first_screen_imports_only_what_is_downloaded_for_it(feature):
    script = f"""
import sys
from ilha_web.app import app, features
from ilha_web.games.registry import PAGE_GAMES, view_of
next(one for one in features.FEATURES if one.name == {feature.name!r}).load()
list(map(view_of, PAGE_GAMES))
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("ilha")), sep="\\n")
"""
    roots = [str(folder.parent) for folder in (app.ENGINE, app.WEB)]
    files = subprocess.check_output(
        [sys.executable, "-c", script], env={"PYTHONPATH": os.pathsep.join(roots)}
    )
    paths = [re.search(r"ilha(_web)?/(?!.*ilha(_web)?/).*", line)[0] for line in files.decode().splitlines()]
    assert set(map(packs.pack_of, paths)) == {"", "page", f"feature-{feature.name}", *GAMES}


@pytest.mark.parametrize(("name", "missing"), [("sqlite3", "sqlite3"), ("http.server", "socketserver")])
def test_importing_what_is_never_sent_fails_the_build(name, missing):
    with pytest.raises(ToolError, match=f"No module named '{missing}'|module '{missing}' is"):
        imports.needed({}, {"a.py": f"import {name}".encode()})


def test_the_page_can_tell_the_game_of_every_frozen_link():
    games = packs.plan()["games"]
    for line in (Path(__file__).parent / "fixtures/links/0.1.0.jsonl").read_text("utf-8").splitlines():
        code = json.loads(line)["code"]
        assert [name for name in games if code[7:].startswith(games[name]["sign"])] == [ilha.load(code).name]


def test_pyodide_keeps_wasm_gc_from_iphones_and_ipads():
    """Without this guard, which 314.0.8 lacks, iOS 18 has crashed while loading."""
    for path in ("pyodide/pyodide.js", "pyodide/pyodide.asm.js"):
        assert re.search(rb"/iPad\|iPhone\|iPod/\.test.{1,150}maxTouchPoints", runtime.assets()[path])


def test_the_display_face_is_small_and_has_every_letter_of_the_titles_and_names():
    cut = fonts.assets().values()
    letters = {chr(code) for font in cut for code in TTFont(io.BytesIO(font)).getBestCmap()}
    assert {letter for letter in fonts.displayed_letters() if letter.isalnum()} <= letters
    assert {*"轟隆森林雲豹婆婆"} <= letters and sum(map(len, cut)) < 150_000


def test_only_what_a_start_needs_is_preloaded(site):
    preloaded = config_of(site / "index.html")["scripts"]
    assert {"js/boot.js", "js/interpreter.js", "pyscript/core.js"} <= set(preloaded)
    assert not {"js/bot-worker.js", "qrcode.js"} & set(preloaded)


@pytest.fixture
def web_package(tmp_path, monkeypatch):
    """Makes the builder read a web package that holds just the given texts."""
    monkeypatch.setattr(app, "WEB", tmp_path)
    return lambda texts: archives.write_folder(tmp_path, {path: texts[path].encode() for path in texts})


def test_scripts_are_found_in_any_folder_and_a_lazy_import_stays_lazy(web_package):
    web_package(
        {
            "platform/boot.js": 'import { a } from "./interpreter.js"; a(() => import("../ui/lazy.js"));',
            "platform/interpreter.js": 'export const a = (load) => console.log("SHARED", load);',
            "table/bot-worker.js": 'console.log("WORKER");',
            "ui/lazy.js": 'console.log("LAZY");',
            "features/chat/chat.entry.js": 'export default "CHAT";',
        }
    )
    built = scripts.assets()
    at_start = b"".join(built[path] for path in scripts.needed_at_start())
    assert re.findall(rb"SHARED|WORKER|LAZY|CHAT", at_start) == [b"SHARED"]
    assert b"CHAT" in built["js/chat.js"] and b"LAZY" in b"".join(built.values())


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({"ui/splash.js": "not JavaScript"}, r"ui.splash\.js:1"),
        ({"ui/splash.js": 'import "./lost.js";'}, r"lost\.js"),
        ({"ui/splash.js": "", "app/splash.js": ""}, "exactly one script"),
    ],
)
def test_a_faulty_script_fails_the_build(web_package, texts, cause):
    web_package(texts)
    with pytest.raises(ToolError, match=cause):
        scripts.inlined("splash.js")


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    build_site(tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    build_site(tmp_path, single_file=False)
    assert not (tmp_path / "ilha.html").exists()
    assert (tmp_path / "CNAME").read_text() == "example.org"


@pytest.mark.parametrize(("target", "cause"), [(".", "not an earlier build"), ("index.html", "is a file")])
def test_somebody_elses_files_are_left_alone(tmp_path, capsys, target, cause):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path / target)]) == 1
    assert cause in capsys.readouterr().err
    assert archives.read_folder(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["serve", "--port", "70000"], "not a port"),
        (["serve", "--port", "eighty"], "not a port"),
        (["build", "out", "--url", "example.org"], "not an address"),
        (["build", "out", "--url", "https://example.org/#game"], "not an address"),
        (["build", "out", "--relay", "https://example.org"], "not a relay's address"),
        (["build", "out", "--notify", "https://example.org/my-topic"], "with no topic or path"),
        (["serve", "--notify", "https://example.org; script-src *"], "not an ntfy server"),
        (["serve", "--relay", "wss://example.org; script-src *"], "not a relay's address"),
    ],
)
def test_a_mistaken_command_says_what_is_wrong(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err


def test_a_busy_port_is_named(tmp_path, capsys):
    with SiteServer(tmp_path) as taken:
        assert main(["serve", "--port", str(taken.server_port)]) == 1
    assert f"cannot listen on port {taken.server_port}" in capsys.readouterr().err


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_share_a_port(tmp_path, monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with SiteServer(tmp_path) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_serve_gives_the_built_site_and_leaves_nothing_behind(site, tmp_path):
    command = [sys.executable, "-m", "ilha_tools", "serve", "--port", "0", "--local-relay", *NOTIFY]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            connection = http.client.HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/manifest.webmanifest")
            assert connection.getresponse().read() == (site / "manifest.webmanifest").read_bytes()
            connection.request("GET", "/")
            relay = re.search(
                rb"connect-src 'self' ws://127\.0\.0\.1:(\d+)[ ;]", connection.getresponse().read()
            )
            socket.create_connection(("127.0.0.1", int(relay[1]))).close()
        finally:
            server.terminate()
    assert not list(tmp_path.glob("ilha-*"))


def test_version_names_the_commit(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(
        r"ilha \d+\.\d+\.\d+(\.dev\d+)? \(([0-9a-f]{10}|unknown)\)\n", capsys.readouterr().out
    )


def test_a_syntax_error_is_named():
    with pytest.raises(ToolError, match=r"ilha/broken\.py, line 2"):
        bytecode.compiled({"ilha/broken.py": b"x = 1\ndef (:\n"}, runtime.compiler)


def test_downloads_are_checked_against_their_pins(tmp_path, monkeypatch):
    genuine = vendor.archive(vendor.MORPHDOM)
    monkeypatch.setenv("ILHA_CACHE", str(tmp_path))
    monkeypatch.setattr(vendor, "_download", lambda pin: genuine)
    with pytest.raises(ToolError, match="not the pinned file"):
        vendor.archive(dataclasses.replace(vendor.MORPHDOM, sha256="0" * 64))
    assert archives.read_folder(tmp_path) == {}

    (tmp_path / "downloads" / vendor.MORPHDOM.sha256).write_bytes(genuine[:100])
    assert vendor.archive(vendor.MORPHDOM) == genuine


def test_the_server_serves_its_folder_and_nothing_else(tmp_path):
    archives.write_folder(tmp_path, {"site/index.html": b"home", "site/a.wasm": b"code", "beside.txt": b"no"})
    with SiteServer(tmp_path / "site", prefix="/ilha/").running() as server:

        def get(path, **headers):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", path, headers=headers)
            return connection.getresponse()

        assert server.server_address[0] == "127.0.0.1"
        assert get("/ilha/?from=line").read() == b"home"
        wasm = get("/ilha/a.wasm", **{"Accept-Encoding": "gzip"})
        assert (wasm.headers["Content-Type"], gzip.decompress(wasm.read())) == ("application/wasm", b"code")
        assert get("/ilha/a.wasm", **{"If-None-Match": wasm.headers["ETag"]}).status == 304
        for path in (
            "/a.wasm",
            "/ilha/../beside.txt",
            "/ilha/%2e%2e/beside.txt",
            "/ilha/%00",
            "/ilha/" + "x" * 300,
        ):
            assert get(path).status == 404


COVERS = {f"images/{name}-cover.svg": "" for name in GAMES}


@pytest.mark.parametrize("join", [styles.sheet, styles.unbundled_sheet])
def test_a_style_sheet_finds_its_images_or_names_the_missing_one(web_package, join):
    web_package({"games/go/a.css": 'a { background: url("../../art/images/hill.svg") }'})
    assert 'url("there.svg")' in join(COVERS | {"images/hill.svg": "there.svg"})
    with pytest.raises(ToolError, match=r"hill\.svg"):
        join(COVERS)


@pytest.mark.parametrize("join", [styles.sheet, styles.unbundled_sheet])
def test_style_sheets_apply_by_layer_then_by_name_unless_imported(web_package, join):
    order = ["ui/base", "ui/a", "table/a", "games/go/z", "games/go/b", "games/go/a", "features/a/a", "app/a"]
    texts = {f"{path}.css": f".n{rank} {{ order: {rank} }}" for rank, path in enumerate(order)}
    texts["games/go/a.css"] = '@import "./z.css";\n@import "./b.css";\n' + texts["games/go/a.css"]
    web_package(texts)
    assert re.findall(r"\.n(\d)", join(COVERS)) == list("01234567")
    web_package({"elsewhere/a.css": ""})
    with pytest.raises(ToolError, match=r"elsewhere/a\.css"):
        join(COVERS)


def test_the_notices_name_all_that_pyscript_bundles_and_point_to_the_sources():
    pyscript, texts = vendor.files(vendor.PYSCRIPT), app.assets() | licences.assets()
    (source_map,) = (
        content for path, content in pyscript.items() if re.fullmatch(r"dist/core-.*\.map", path)
    )
    sources = "\n".join(json.loads(source_map)["sources"])
    bundled = set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert bundled == set(re.findall(r"^(\S+): ", texts["licences/polyscript.txt"].decode(), re.M))
    for entry in licences.listing():
        has_pointer = b"The source code of" in texts[entry["path"]]
        assert has_pointer == (entry["licence"] == "MPL-2.0")


def test_an_editable_install_starts_under_a_chinese_folder_in_any_locale(tmp_path):
    root = tmp_path / "王小明" / "桌面"
    venv.create(root / ".venv")
    archives.write_folder(root, {"engine/found.py": b""})
    (packages,) = root.glob(".venv/[Ll]ib/**/site-packages")
    (packages / "_editable_impl_ilha.pth").write_text(str(root / "engine"), "utf-8")
    build = runpy.run_path(str(Path(__file__).parents[1] / "build.py"))
    build["shorten_paths"](root / ".venv")
    python = root / build["PYTHON"].relative_to(build["ROOT"])
    not_unicode = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert subprocess.call([python, "-c", "import found"], env=not_unicode) == 0
