"""A third game needs its own two folders, and one line in each list of games."""

import re
from pathlib import Path

import pytest

import ilha
import ilha_web
from ilha_web.features.setup.commands import ChooseSitter, SetSitter, Start
from ilha_web.ui import routes
from web.fake_browser import Tab
from web.games import pebbles
from web.seating import saved_codes


@pytest.fixture(autouse=True)
def _pebbles():
    with pebbles.added():
        yield


def test_it_is_set_up_played_saved_and_scored_in_the_page():
    tab = Tab()
    assert "Pebbles" in tab.text("#home")
    tab.press(routes.Setup("pebbles"))
    tab.press(ChooseSitter(1))
    assert len(tab.all("dialog .candidate")) == 1  # It has no bots.
    tab.press(SetSitter(1))
    tab.submit(Start())
    while not tab.game.is_over:
        assert tab.text("#heap") == f"Pebbles left: {tab.game.view().left}"
        tab.play(tab.game.legal_moves()[-1])
    assert tab.all("#ending") and saved_codes(tab) == [tab.game.code()]
    assert tab.reloaded().game.scores() == tab.game.scores()


def test_its_rules_open_at_the_table():
    tab = Tab(ilha.new_game("pebbles").code() + "/rules")
    assert "Take one or two." in tab.text("#dialog-rules")


def test_only_the_two_lists_name_a_game():
    folders = [Path(package.__file__).parent for package in (ilha, ilha_web)]
    naming = [
        f"{path.parent.name}/{path.name}"
        for folder in folders
        for path in sorted(folder.rglob("*.py"))
        if not {"formosa_tea", "jungle_rumble"}.intersection(path.parts)
        and re.search(
            r"import .*(formosa_tea|jungle_rumble)|(formosa_tea|jungle_rumble).* import ",
            path.read_text("utf-8"),
        )
    ]
    assert naming == ["ilha/registry.py", "games/registry.py"]
