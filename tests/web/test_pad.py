"""The score pad, against the engine's own scores."""

import random

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA
from ilha.text import languages
from ilha_web.library.record import Record
from ilha_web.screens import routes
from ilha_web.screens.pad import commands as do
from web.fake_browser import FakeStorage, Tab


def pad(game, **more):
    tab = Tab(**more)
    tab.press(routes.ScorePad(game))
    return tab


def jot(tab, seat, counts):
    for key, count in counts.items():
        tab.fill(do.Jot(key, seat, str(count)))


def totals(tab):
    return [int(cell.text()) for cell in tab.all("#pad-result tfoot td")]


def finished(name, players):
    game, dice = ilha.new_game(name, players, seed=3), random.Random(3)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    return game.view()


@pytest.mark.parametrize("language", languages())
def test_a_village_scores_as_the_rules_say(language):
    tab = pad(JUNGLE, language=language)
    counts = {"awake": 3, "asleep": 1, "shops": 3, "sold-food": 4, "sold-gold": 2, "one-bank": 1}
    jot(tab, 1, counts | {"two-banks": " ３ ", "food": 4, "gold": 5, "penalties": 2})
    assert totals(tab) == [0, 21 + 14 + 7 + 3 + 5 - 6]


@pytest.mark.parametrize("language", languages())
def test_an_estate_scores_as_in_the_game_that_left_it(language):
    end, tab = finished(TEA, 3), pad(TEA, language=language)
    tab.fill(do.PadPlayers(3))
    for at, card in enumerate(card for card in end.box.events if card.final):
        tab.fill(do.TickCard(at, card in end.timeline))
    for seat, estate in enumerate(end.estates):
        counts = {"in-play": sum(estate.points.values()), "domestic": estate.domestic}
        for tea, level in estate.tech.items():
            counts |= {f"level-{tea}": level, f"merchants-{tea}": estate.count(f"merchants {tea}", end.box)}
        asked = (key for key in ("good", "scented", "skills") if tab.all(f"#row-{key}"))
        jot(tab, seat, counts | {key: estate.count(key, end.box) for key in asked})
    assert totals(tab) == [*end.scores()] and any(end.scores())


def test_typed_points_replace_stand_ins_and_their_mark():
    tab = pad(TEA)
    tab.fill(do.TickCard(0, True))
    jot(tab, 0, {"domestic": 5, "merchants-oolong": 2, "level-oolong": 4})
    assert (totals(tab), len(tab.all("#pad-result .provisional"))) == ([11 + 4 + 4, 0], 3)
    jot(tab, 0, {"points-domestic": 30, "points-events": 0})
    assert (totals(tab), len(tab.all("#pad-result .provisional"))) == ([30 + 4, 0], 1)


@pytest.mark.parametrize(
    ("game", "counts", "words"),
    [
        (TEA, {"domestic": 16}, "0 to 15. If your copy goes further"),
        (JUNGLE, {"gold": "<b>"}, "0 to 999"),
        (JUNGLE, {"shops": 1, "sold-food": 1, "sold-gold": 1}, "too few shops"),
    ],
)
def test_a_wrong_count_is_explained_and_gives_no_result(game, counts, words):
    tab = pad(game)
    jot(tab, 0, counts)
    assert words in tab.text(".fault") and not tab.all("#pad-result, #record-pad")


def test_it_survives_a_reload_is_recorded_once_and_shared():
    tab = pad(JUNGLE)
    jot(tab, 0, {"name": "阿美", "gold": 7})
    tab = tab.reloaded()
    tab.press(do.RecordPad())
    jot(tab, 1, {"gold": 2})
    tab.press(do.RecordPad())
    tab.press(do.SharePad())
    assert "阿美 wins with 7" in tab.text(tab.shared[0])
    tab.press(do.ClearPad())
    assert totals(tab) == [0, 0] and "阿美" in tab.text("#pad-result")
    tab.press(do.UnclearPad())
    assert totals(tab) == [7, 2]
    assert [(one.names, one.scores) for one in Record(tab).results(JUNGLE)] == [(["阿美", ""], [7, 2])]


def test_a_damaged_pad_or_a_full_storage_does_not_stop_the_count():
    storage = FakeStorage({f"pad:{JUNGLE}": '{"format": 1, "id": "", "players": 2, "box": "", "texts": 3}'})
    storage.trouble = "full"
    tab = pad(JUNGLE, storage=storage)
    jot(tab, 0, {"gold": 7})
    assert totals(tab) == [7, 0] and "could not save" in tab.text(".warning")
