"""A link once shared opens for ever. If one of these fails, add a rules or box version: never edit them."""

import pytest

import ilha
from engine.frozen_links import frozen, outcome
from engine.playing import BOXES


@pytest.mark.parametrize("entry", frozen(), ids=lambda entry: entry["code"][-6:])
def test_a_frozen_link_opens_as_it_did(entry):
    assert outcome(ilha.load(entry["code"])).items() >= entry["opens"].items()


@pytest.mark.parametrize("box", BOXES, ids=lambda box: f"{box.game}-{box.name}-{box.version}")
def test_every_shipped_box_has_a_finished_game_frozen_under_the_newest_rules(box):
    rules = ilha.new_game(box.game).setup.rules_version
    wanted = {"game": box.game, "rules": rules, "box": [box.name, box.version], "player": None}
    assert any(entry["opens"].items() >= wanted.items() for entry in frozen()), "see frozen_links.py"
