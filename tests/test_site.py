"""The site builder, its server and the commands around them."""

import ast
import dataclasses
import gzip
import http.client
import json
import os
import re
import subprocess
import sys

import pytest

from ilha_tools import ToolError, release
from ilha_tools.cli import main
from ilha_tools.site import SiteServer, app, archives, build_site, bytecode, runtime, styles, vendor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["build", str(folder), "--url", "https://example.org/ilha"]) == 0
    return folder


def config_of(page):
    return json.loads(re.search(r'id="ilha-config">(.*?)</script>', page.read_text("utf-8"))[1])


def test_both_pages_know_the_build(site):
    for name in ("index.html", "ilha.html"):
        build = config_of(site / name)["build"]
        assert build["publicUrl"] == "https://example.org/ilha/"
        assert (build["version"], build["commit"]) == (release.version(), release.commit())


def test_the_service_worker_lists_every_file_but_the_pages_and_itself(site):
    listed = json.loads(
        re.match(r"const RELEASE = (.*?);\n", (site / "service-worker.js").read_text(), re.S)[1]
    )
    assert archives.read_folder(site).keys() - listed["files"].keys() == {
        "index.html",
        "ilha.html",
        "service-worker.js",
    }
    assert listed["id"] == config_of(site / "index.html")["release"]


def test_the_wheel_is_the_whole_engine_compiled(site):
    (packed,) = site.glob("assets/*/python/engine.whl.pack")
    shipped = {
        name for name in archives.unzip(gzip.decompress(packed.read_bytes())) if "dist-info" not in name
    }
    assert shipped == {re.sub(r"\.py$", ".pyc", f"ilha/{name}") for name in archives.read_folder(app.ENGINE)}


def test_the_browser_has_every_standard_module_that_we_import():
    imported = set()
    for path in (*app.ENGINE.rglob("*.py"), *app.WEB.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    standard = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    assert "tomllib" in standard
    assert [name for name in standard if not runtime.is_shipped(name.replace(".", "/"))] == []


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


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_serve_gives_the_built_site_and_leaves_nothing_behind(site, tmp_path):
    command = [sys.executable, "-m", "ilha_tools", "serve", "--port", "0"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            connection = http.client.HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/manifest.webmanifest")
            assert connection.getresponse().read() == (site / "manifest.webmanifest").read_bytes()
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


def test_a_style_sheet_finds_its_images_or_names_the_missing_one(tmp_path, monkeypatch):
    archives.write_folder(tmp_path, {"styles/a.css": b'a { background: url("../art/images/hill.svg") }'})
    monkeypatch.setattr(app, "WEB", tmp_path)
    assert styles.sheet({"images/hill.svg": "there.svg"}) == 'a { background: url("there.svg") }'
    with pytest.raises(ToolError, match=r"art/images/hill\.svg"):
        styles.sheet({})
