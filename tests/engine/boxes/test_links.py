"""A link carries the changed tables, and they pass the same validation as a file's."""

from dataclasses import replace

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA, box_with, edited, file_of, refusal_of, standard, standard_text
from engine.playing import play_out
from ilha.boxes.file import read_box
from ilha.core.tags import Tags
from ilha.links import codec


def code_with(game, tables):
    """Written without any check, as by another program."""
    box = replace(standard(game), tables=tables, changed=tuple(tables))
    return codec.write(replace(ilha.new_game(game, seed=1).setup, box=box), Tags(), [])


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (JUNGLE, {"tiger.food[1]": 3, "rulings.dismiss_only_when_short": False}),
        (TEA, {"tokens.烘焙": {"effect": "aroma 3", "count": 2}, "events.cards[1].name": "淡水開港"}),
        (TEA, {"merchants.cards[24].points": [9, 15, 21]}),
    ],
)
def test_a_game_with_your_own_box_opens_from_its_link_alone(game, changes):
    box = box_with(game, changes)
    played = play_out(ilha.new_game(game, 3, seed=5, box=box))
    opened = ilha.load(played.code())
    assert (opened.setup.box, opened.moves, opened.scores()) == (box, played.moves, played.scores())
    assert len(played.code()) < 2000


def test_only_changed_tables_travel():
    def code(box):
        return ilha.new_game(TEA, seed=1, box=box).code()

    assert code(read_box(standard_text(TEA).encode())) == code(None)
    assert len(code(None)) < len(code(box_with(TEA, {"weather.tiles[1]": [0, 0]}))) < len(code(None)) + 100


def test_changes_to_another_shipped_box_keep_their_base():
    box = read_box(b'game = "formosa-tea"\nextends = "four-workers"\n[grading]\ngood_batch = [1,2,3,4,5,6]')
    opened = ilha.load(ilha.new_game(TEA, box=box).code()).setup.box
    assert (opened.name, opened.changed) == ("four-workers", ("grading",))
    assert opened.tables["workers"]["masters"] == [2, 2, 2]


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (JUNGLE, {"points.food_per_point": 0}),
        (JUNGLE, {"supply.fields[3]": 8}),
        (JUNGLE, {"tigre": {"food": [1] * 6}}),
        (TEA, {"process.oolong[1].effect": "advance"}),
        (TEA, {"workers.extra_master_round[1]": 1}),
        (TEA, {"plantation.cubes.green": 10**12}),
    ],
)
def test_a_link_is_refused_in_the_words_that_refuse_the_file(game, changes):
    with pytest.raises(ilha.BadLink) as caught:
        ilha.load(code_with(game, edited(game, changes)))
    for language in ("en", "zh-Hant"):
        assert caught.value.say(language).endswith(refusal_of(file_of(game, changes)).say(language))


def test_tables_that_inflate_to_an_absurd_size_are_refused():
    code = code_with(JUNGLE, {"tiger": {"food": "1" * 5_000_000}})
    with pytest.raises(ilha.BadLink, match="cannot be read"):
        ilha.load(code)


def test_a_link_cannot_call_its_own_values_documented():
    box = ilha.load(code_with(JUNGLE, edited(JUNGLE, {"start.food": 9}))).setup.box
    assert (box.changed, box.tables["start"]["source"]) == (("start",), "own")
