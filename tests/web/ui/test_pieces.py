"""Areas and their pieces: how they are laid out, and what crosses to the browser when they change."""

import pytest

import ilha
from ilha.text import Translator
from ilha_web.ui.geometry import BoardSize, Rect, Share
from ilha_web.ui.markup import h
from ilha_web.ui.painter import Painter, filled
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Scene

STATE = ilha.new_game("jungle-rumble").history()[-1].view
T = Translator("en", "jungle-rumble")
ROOM = Rect(0, 0, 300, 100)


def yard(cats, **more):
    def draw(inside):
        return [piece(cat, inside.anchored(across, 1, 40), "jr-face") for cat, across in cats.items()]

    scene = Scene(T, STATE, STATE, **more)
    return scene.stage(ROOM, scene.area("yard-0", ROOM, draw, cats))


def test_only_the_pieces_that_differ_are_sent():
    painter = Painter()
    painter.patches(yard({"a": 0, "b": 0.5, "c": 1}))
    ((area, pieces),) = painter.patches(yard({"a": 0, "c": 0.5, "d": 1}))
    assert area == "area-yard-0"
    assert [(key, markup is not None) for key, markup in pieces] == [("a", False), ("c", True), ("d", True)]
    assert "translate:130px 60px" in pieces[1][1]
    assert painter.patches(yard({"a": 0, "c": 0.5, "d": 1})) == []


def test_an_area_that_comes_back_is_sent_whole():
    painter = Painter()
    painter.patches(yard({"a": 0}))
    assert "area-yard-0" not in painter.patches(yard({"a": 0}, hidden=frozenset({"yard"})))[0][1]
    assert painter.patches(yard({"a": 0}))[1][1][0][1]


def test_a_stage_is_scaled_to_the_width_of_the_board():
    assert "scale:2" in filled(yard({}, size=BoardSize(600, 400)))
    assert Scene(T, STATE, STATE, size=BoardSize(600, 400, 2)).room == Rect(0, 0, 300, 200)


def test_a_placed_element_keeps_its_own_style():
    placed = place("k", Rect(1, 2, 3, 4), h("b", "x", style="color:red"), bright=False)
    style = "translate:1px 2px;width:3px;height:4px;color:red"
    assert placed == f'<b style="{style}" data-key="k" data-tone="back">x</b>'


@pytest.mark.parametrize(
    ("pieces", "error"), [([piece("a", ROOM), piece("a", ROOM)], ValueError), ([h("b")], TypeError)]
)
def test_an_area_refuses_what_it_could_not_patch(pieces, error):
    with pytest.raises(error):
        filled(Scene(T, STATE, STATE).area("yard", ROOM, lambda _: pieces))


def test_rectangles_are_divided_into_fixed_parts_and_shares():
    columns = ROOM.columns(40, Share(), Share(3), gap=10)
    assert [(one.x, one.width) for one in columns] == [
        (0, 40),
        (50, 60),
        (120, 180),
    ]
    assert [one.x for one in ROOM.spread(3, 100, step=200)] == [0, 100, 200]
    assert ROOM.at_least(600, 500) == Rect(0, 0, 600, 500)
    assert ROOM.at_most(150, 20) == Rect(0, 0, 150, 50)
