"""The examples in the docs that need the page, run as they are written."""

import json
import re
from pathlib import Path
from unittest.mock import patch

import ilha
from ilha.jungle_rumble.rules.wake import Wake
from ilha_web.games import registry
from ilha_web.games.jungle_rumble.view import VIEW
from ilha_web.ui.geometry import Share
from ilha_web.ui.pieces import piece, place
from web.fake_browser import Tab
from web.seating import saved_codes
from web.storage.test_saves import imported

DOCS = Path(__file__).parents[2] / "docs"


def block(page, language):
    [found] = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    return found


def test_the_board_draws_a_cat_for_each_helper():
    names = {"Share": Share, "piece": piece, "place": place, "Wake": Wake}
    exec(block("architecture.md", "python"), names)
    game = ilha.new_game("jungle-rumble")
    with patch.object(registry, "view_of", return_value=VIEW._replace(board=names["board"])):
        tab = Tab(game.code())
        assert tab.find("#table").html.count("jr-cat-0-awake") >= game.position().villages[0].awake
        assert len(tab.all(".stage .area")) == 1


def test_the_backup_imports():
    text = block("storage.md", "json")
    backup, tab = json.loads(text), Tab()
    imported(tab, text, is_own=True)
    assert [ilha.load(code).moves for code in saved_codes(tab)] == [
        ilha.load(backup["games"][0]["code"]).moves
    ]
    assert backup["entries"].items() <= dict(tab.storage.items()).items()
