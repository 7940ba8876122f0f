import json
import sys
from pathlib import Path

import pytest

from ilha_tools import cli

HEAD = 'game = "jungle-rumble"\nextends = "standard"\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """The command, in a folder that holds a good and a bad box."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    Path("short.toml").write_text(HEAD + "[supply]\nfields = [5, 7, 9]\nrivers = [3, 4, 5]\n")
    Path("bad.toml").write_text(HEAD + "[monkey]\nprize = 1\n[tiger]\nfood = [1]\n")

    def run(*arguments):
        try:
            status = cli.main(arguments)
        except SystemExit as stop:
            status = stop.code
        finally:
            sys.modules.pop("mybot", None)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def facts(run):
    def facts(*arguments, status=0):
        given, out, err = run(*arguments, "--json")
        assert (given, err) == (status, "")
        return json.loads(out)

    return facts
