"""What the rivals say, and when."""

from itertools import pairwise

import pytest

import ilha
from ilha.formosa_tea.rules import events
from ilha.registry import GAMES
from ilha.text import Translator, catalogue
from ilha_web.features.lines.speaking import QUIET_DECISIONS
from ilha_web.games.registry import extras_of
from ilha_web.table.table import Table
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.cast import cast_of
from web.seating import RUMBLE, TEA, game_after, play_first, tab_at


@pytest.fixture
def spoken(monkeypatch):
    """Each line, after the number of decisions and the seat."""
    lines, speak = [], Table.speak

    def noting(table, seat, words):
        lines.append((len(table.game.moves), seat, words))
        speak(table, seat, words)

    monkeypatch.setattr(Table, "speak", noting)
    return lines


@pytest.mark.parametrize("game", GAMES)
def test_every_line_is_for_something_that_happens_and_every_such_thing_has_a_line(game):
    anybodys, occasion = {*catalogue("en").table(f"{game}.lines.anybody")}, extras_of(game).occasion
    met = {""}
    for seed in range(20):
        played, bot = game_after(None if seed % 2 else 0, game, seed=seed), ilha.bot("novice", seed=seed)
        while not played.is_over:  # Every other game was played at random, since bots seldom starve.
            played.play(bot.choose(played))
        for moment in played.history():
            met |= {occasion(event, moment.view, seat) for event in moment.events for seat in (0, 1)}
        if met >= anybodys:
            break
    assert met - {""} == anybodys
    for character in cast_of(game):
        assert catalogue("en").table(f"{game}.lines.{character.id}").keys() - anybodys == {
            "hello",
            "won",
            "lost",
        }


def test_a_merchant_is_lost_only_by_a_rival_who_had_the_tea():
    state = ilha.new_game(TEA, 2, seed=1).view().copy()
    sale, occasion = events.Exported(0, 0, 1, (events.Cubes("green", 2),), "fair"), extras_of(TEA).occasion
    assert occasion(sale, state, 1) == ""
    state.estates[1].store["green"] = (1, 1, 0)
    assert occasion(sale, state, 1) == "lost-merchant"


def test_a_rival_greets_and_then_speaks_seldom_and_never_twice_alike(spoken):
    tab = tab_at(game_after(bots=("", "beginner")))
    play_first(tab)
    assert Translator("en", RUMBLE).say("lines.mochi.hello") in tab.text("#bubble-1")
    while not tab.game.is_over:
        tab.wait_for_bots()
        if not tab.game.is_over:
            play_first(tab)
    assert len({words for _, _, words in spoken}) == len(spoken) > 1
    assert all(later[0] - earlier[0] >= QUIET_DECISIONS for earlier, later in pairwise(spoken))
    result = "won" if tab.game.view().winners()[0] == 1 else "lost"
    assert tab.text("#last-word") == Translator("en", RUMBLE).say(f"lines.mochi.{result}")


def test_a_setting_turns_the_lines_off(spoken):
    tab = tab_at(game_after(bots=("", "beginner")))
    tab.signal(Choose("lines", "off"))
    play_first(tab)
    tab.wait_for_bots()
    assert not spoken and tab.reloaded().app.services.store.settings.lines == "off"
