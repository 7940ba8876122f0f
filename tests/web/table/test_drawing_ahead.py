"""A move's result is drawn while the finger is down. That must save the tap its drawing, and show nothing."""

import pytest

from ilha.registry import GAMES
from ilha_web.platform.signals import MoveTouched
from ilha_web.ui import painter
from web.fake_browser import Tab
from web.seating import game_after


@pytest.mark.parametrize("name", GAMES)
def test_the_tap_draws_no_area_and_gives_the_same_page(name, monkeypatch):
    game, drawn, draw = game_after(30, name), [], painter._content
    monkeypatch.setattr(painter, "_content", lambda region: drawn.append(region.id) or draw(region))
    touched = Tab(game.after(18).code())
    plain = Tab(touched.fragment)
    for move in map(str, game.moves[18:]):
        touched.receive(MoveTouched(move).wire())
        drawn.clear()
        touched.receive(f"play {move.replace(' ', '%20')}")
        assert not [id_ for id_ in drawn if id_.startswith(("area-", "board", "turn-cards"))], move
        plain.receive(f"play {move.replace(' ', '%20')}")
        assert (touched.html, touched.fragment) == (plain.html, plain.fragment)
    assert touched.game.moves == game.moves


@pytest.mark.parametrize("name", GAMES)
def test_a_finger_that_slides_away_changes_nothing(name):
    game = game_after(12, name)
    tab = Tab(game.code())
    before = tab.html, tab.fragment, len(tab.patched), dict(tab.storage)
    first, *_, last = game.legal_moves()
    for move in (str(first), "no such move"):
        tab.receive(MoveTouched(move).wire())
    assert (tab.html, tab.fragment, len(tab.patched), dict(tab.storage)) == before
    tab.play(last)
    assert tab.game.moves == (*game.moves, last)
