"""Whatever people type stays text."""

from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from engine.playing import examples
from ilha.registry import GAMES
from ilha_web.features.setup import commands as setup
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, OpenScores
from ilha_web.ui.feature_commands import OpenShare
from ilha_web.ui.markup import group, h
from web.seating import game_after, go_home, open_log, rename, tab_at

NAMES = [
    "<img src=x onerror=f()>",
    '"><img src=x a="',
    "</textarea><img>",
    "{seat} {0} %s &lt;",
    "👩‍👩‍👧 שלום",
]


@examples(100)
@given(st.text("<>&\"'/= ab;#轟"))
def test_text_and_attributes_come_back_as_they_went_in(text):
    (node,) = LexborHTMLParser(h("p", text, [h("b", text)], title=text, also=text)).css("p")
    assert node.text() == text * 2
    assert [child.tag for child in node.iter()] == ["b"]
    assert (node.attributes["title"] or "") == text
    assert node.attributes.keys() <= {"title", "class"}


def test_markup_joined_to_text_is_no_longer_trusted():
    assert group(h("b") + "<i>") == escape("<b></b><i>")


def test_nothing_is_drawn_for_none_and_false_but_zero_is():
    assert h("p.a.b", None, False, 0, ["x", (1, None)]) == '<p class="a b">0x1</p>'


def test_true_and_false_attributes():
    drawn = h("input", checked=True, hidden=False, aria_pressed=False, for_="x", title=None)
    assert drawn == '<input checked="" aria-pressed="false" for="x">'


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_on_every_screen(game, name):
    def check(where):
        assert name in tab.text(where) or name in (
            field.attributes.get("value") for field in tab.all(f"{where} input")
        )
        assert not tab.all("img, [onerror], [src]")

    tab = tab_at(game_after(30, game, names=(name, name), receiver=0))
    open_log(tab)
    check("#log")
    for command in (OpenScores(), OpenShare(), do.OpenMenu()):
        tab.click("#menu")
        tab.signal(command)
        check("dialog")
        tab.press(Close())
    tab.click("#reader")
    check(".reader")
    tab.click("#reader")
    tab.go_to(game_after(None, game, names=(name, name)).code())
    check("#ending")
    go_home(tab)
    rename(tab, name)
    check(".saves strong")
    go_home(tab)
    tab.press(routes.Setup(game))
    tab.fill(setup.SetName(0, name))
    check("#starter")
    assert tab.attribute("#name-0", "value") == name
