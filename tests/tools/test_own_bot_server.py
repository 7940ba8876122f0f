import json
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

import ilha
from ilha.core.tags import Tags
from ilha_tools.own_bot_server import OwnBots, handler_for
from ilha_tools.site import SiteServer

BOT = """
def last(game):
    return game.legal_moves()[-1]

def broken(game):
    return 1 / 0
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("served.py").write_text(BOT)
    handler = handler_for(OwnBots(["served:last", "served:broken"], "en"))
    with SiteServer(tmp_path, handler=handler).running() as running:
        yield running
    sys.modules.pop("served")


def game_with(name, level="regular"):
    game = ilha.new_game("formosa-tea", seed=1)
    game.tags = Tags(names=(name, ""), bots=(level, ""))
    return game


def ask(server, game, origin=None):
    headers = {"Origin": server.url.rstrip("/") if origin is None else origin}
    with urlopen(Request(f"{server.url}bot-move", game.code().encode(), headers)) as response:
        return json.load(response)


def test_a_seat_with_the_bots_name_is_played_by_it_and_any_other_by_its_level(server):
    game = game_with("served:last")
    assert ask(server, game) == {"moves": [game.legal_moves()[-1].notation]}
    assert ask(server, game_with("Ana")) == {"moves": [ilha.bot("regular").choose(game).notation]}
    assert ask(server, game_with("served:last", level="")) == {"moves": []}


def test_a_bots_failure_comes_back_with_its_cause(server):
    assert "ZeroDivisionError" in ask(server, game_with("served:broken"))["error"]


@pytest.mark.parametrize("origin", ["", "null", "https://example.org", "http://127.0.0.1:1"])
def test_only_the_page_that_it_serves_is_answered(server, origin):
    with pytest.raises(HTTPError, match="403"):
        ask(server, game_with("served:last"), origin)
