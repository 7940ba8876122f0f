"""A box that extends another may give a single value."""

import pytest

import ilha
from ilha.boxes.check import values_of
from ilha.boxes.file import read_box


def box_of(text, extends="standard"):
    return read_box(f'game = "formosa-tea"\nextends = "{extends}"\n{text}'.encode())


BASE = box_of("").tables


@pytest.mark.parametrize("text", ["[rules]\nrounds = [3, 3, 3]", "Rules.Rounds = [3, 3, 3]"])
def test_one_value_changes_and_the_rest_of_its_table_stays(text):
    box = box_of(text)
    assert box.changed == ("rules",)
    assert values_of(box.tables["rules"]) == values_of(BASE["rules"]) | {"rounds": [3, 3, 3]}
    assert ilha.load(ilha.new_game(box.game, box=box).code()).setup.box == box


def test_values_come_from_the_box_that_is_extended_at_any_depth():
    box = box_of("workers.farmers = 3\nplantation.cubes.green = 99", extends="four-workers")
    assert box.tables["workers"]["masters"] == [2, 2, 2] != BASE["workers"]["masters"]
    assert box.tables["plantation"]["cubes"] == BASE["plantation"]["cubes"] | {"green": 99}


def test_one_value_of_a_token_keeps_the_other_tokens_in_their_order():
    tokens, base = values_of(box_of("[tokens.Dry]\ncount = 9").tables["tokens"]), values_of(BASE["tokens"])
    assert [*tokens.items()] == [*(base | {"dry": base["dry"] | {"count": 9}}).items()]


@pytest.mark.parametrize(("text", "kept"), [('dry = { effect = "dry 1", count = 9 }', ["dry"]), ("", [])])
def test_whole_tokens_are_all_that_the_box_has(text, kept):
    assert [*values_of(box_of(f"[tokens]\n{text}").tables["tokens"])] == kept


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[rules]\nround = [3, 3, 3]", "Did you mean “rounds”"),
        ("[rules]\nrounds = [3]", "rules.rounds"),
        ("[rules]\nbud_limit = 1\nBud-Limit = 2", "twice"),
        ("[tokens]\nmine = { count = 1 }", "tokens.mine.effect is missing"),
        ('[tokens]\ndry = { count = 1 }\nboost = { effect = "boost", count = 1 }', "dry.effect is missing"),
        ("[merchants]\ncards = [{ level = 1 }]", r"cards\[1\].tea is missing"),
    ],
)
def test_a_mistake_is_not_filled_in(text, fault):
    with pytest.raises(ilha.BadBox, match=fault):
        box_of(text)
