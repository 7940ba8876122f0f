"""The score pad, against the engine's own scores."""

import json
import random
from dataclasses import replace

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA
from ilha.boxes.check import changed_box
from ilha.core.box import STANDARD, shipped_box
from ilha.registry import rules_of
from ilha.text import languages
from ilha_web.features.score_pad import commands as do
from ilha_web.platform import signals
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.record import ResultStore
from ilha_web.ui import box_choice, routes
from web.fake_browser import FakeStorage, Tab


def pad(game, **more):
    tab = Tab(**more)
    tab.signal(routes.ScorePad(game))
    return tab


def type_counts(tab, seat, counts):
    for key, count in counts.items():
        tab.fill(do.SetCell(key, seat, str(count)))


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
    type_counts(tab, 1, counts | {"two-banks": " ３ ", "food": 4, "gold": 5, "penalties": 2})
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
        type_counts(tab, seat, counts | {key: estate.count(key, end.box) for key in asked})
    assert totals(tab) == [*end.scores()] and any(end.scores())


def test_typed_points_replace_stand_ins_and_their_mark():
    tab = pad(TEA)
    tab.fill(do.TickCard(0, True))
    type_counts(tab, 0, {"domestic": 5, "merchants-oolong": 2, "level-oolong": 4})
    assert (totals(tab), len(tab.all("#pad-result .provisional"))) == ([20 + 4 + 4, 0], 3)
    type_counts(tab, 0, {"points-domestic": 30, "points-events": 0})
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
    type_counts(tab, 0, counts)
    assert words in tab.text(".fault") and not tab.all("#pad-result, #record-pad")


def test_it_survives_a_reload_is_recorded_once_and_shared():
    tab = pad(JUNGLE)
    type_counts(tab, 0, {"name": "阿美", "gold": 7})
    tab = tab.reloaded()
    tab.press(do.RecordPad())
    type_counts(tab, 1, {"gold": 2})
    tab.press(do.RecordPad())
    tab.press(do.SharePad())
    assert "阿美 wins with 7" in tab.text(tab.picture)
    tab.press(do.ClearPad())
    assert totals(tab) == [0, 0] and "阿美" in tab.text("#pad-result")
    tab.press(do.UnclearPad())
    assert totals(tab) == [7, 2]
    assert [(one.names, one.scores) for one in ResultStore(tab).results(JUNGLE)] == [(["阿美", ""], [7, 2])]


def test_a_damaged_pad_or_a_full_storage_does_not_stop_the_count():
    storage = FakeStorage({f"pad:{JUNGLE}": '{"format": 1, "id": "", "players": 2, "box": "", "texts": 3}'})
    storage.trouble = "full"
    tab = pad(JUNGLE, storage=storage)
    type_counts(tab, 0, {"gold": 7})
    assert totals(tab) == [7, 0] and "could not save" in tab.text(".warning")


def own_box(tab, **changes):
    """Stores a box in which domestic space 1 scores 50, with any other tables replaced."""
    standard = shipped_box(rules_of(TEA), STANDARD, 1)
    domestic = standard.tables["domestic"] | {"points": [0, *range(50, 65)]}
    draft = Draft.of(changed_box(rules_of(TEA), standard, {"domestic": domestic} | changes), "Mine")
    tab.storage["box:mine"] = draft.text()
    return draft


def scored_with_own_box():
    tab = Tab()
    draft = own_box(tab)
    tab.signal(routes.ScorePad(TEA))
    tab.fill(do.PadBox("mine"))
    type_counts(tab, 0, {"domestic": 1})
    type_counts(tab, 1, {"in-play": 10})
    assert "earlier" not in tab.text()
    return tab, draft


def pad_of_0_2_0(box):
    texts = {"name.0": "阿美", "domestic.0": "1", "scented.1": "2"}
    entry = {"format": 1, "id": "a1b2c3d4e5f6", "players": 2, "box": box, "texts": texts, "ticked": [1]}
    return FakeStorage({f"pad:{TEA}": json.dumps(entry)})


@pytest.mark.parametrize("text", ["", "7", None], ids=["emptied field", "edited field", "deleted box"])
def test_a_pad_keeps_its_values_whatever_becomes_of_the_box(text):
    tab, draft = scored_with_own_box()
    tab.write("box:mine", "" if text is None else draft.with_value("domestic.1.points", text).text())
    tab.signal(signals.StorageChanged())
    for shown in (tab, tab.reloaded()):
        assert totals(shown) == [50, 10] and shown.text("#box [selected]") == "Mine (earlier values)"


def test_ticks_stay_on_their_events_when_the_box_loses_one():
    tab, draft = scored_with_own_box()
    tab.fill(do.TickCard(0, True))
    tab.fill(do.TickCard(2, True))
    first, third = (label.text() for label in tab.all("#pad-events label:has([checked])"))
    events = draft.shipped.tables["events"]
    cards = [card for card in events["cards"] if card["name"] != "oolong-to-new-york"]
    own_box(tab, events=events | {"cards": cards})
    tab = tab.reloaded()
    assert tab.text("#pad-events label:has([checked])") == f"{first} {third}"
    tab.fill(do.PadBox("mine"))
    assert tab.text("#pad-events label:has([checked])") == third


def test_a_pad_of_0_2_0_keeps_version_1_until_the_next_game(monkeypatch):
    first = shipped_box(rules_of(TEA), STANDARD, 1)
    newer = replace(own_box(Tab()), title="")
    monkeypatch.setattr(box_choice, "shipped_box", lambda *_: check(newer).box)
    tab = pad(TEA, storage=pad_of_0_2_0(STANDARD))
    assert totals(tab) == [first.tables["domestic"]["points"][1], 6] and "阿美" in tab.text("#pad-result")
    assert totals(tab.reloaded()) == totals(tab)
    tab.press(do.ClearPad())
    type_counts(tab, 0, {"domestic": 1})
    assert totals(tab) == [50, 0]


def test_a_pad_of_0_2_0_whose_box_is_missing_waits_for_it():
    tab = pad(TEA, storage=pad_of_0_2_0("mine"))
    assert "Your counts are kept" in tab.text(".warning") and not tab.all("#pad-result")
    own_box(tab)
    assert totals(tab.reloaded()) == [50, 6]
    tab.write("box:mine", "")
    assert totals(tab.reloaded()) == [50, 6]


def test_the_checklists_players_and_box_reach_a_blank_pad_and_never_change_a_used_one():
    tab = Tab()
    own_box(tab)
    tab.go_to(routes.Rules(TEA, "set-up", "4", "mine").address())
    tab.press(routes.ScorePad)
    type_counts(tab, 3, {"domestic": 1})
    assert totals(tab.reloaded()) == [0, 0, 0, 50]
    tab.go_to(routes.Rules(TEA, "set-up", "3").address())
    tab.press(routes.ScorePad)
    assert totals(tab) == [0, 0, 0, 50]
    tab.click("#notice-new-pad .primary")
    assert totals(tab) == [0, 0, 0] and tab.attribute("#box [selected]", "value") == STANDARD
    tab.press(do.UnclearPad())
    assert totals(tab) == [0, 0, 0, 50]


def test_unsaved_counts_are_flagged_beside_the_totals_and_saved_once_there_is_room():
    tab = pad(JUNGLE)
    type_counts(tab, 0, {"gold": 1})
    tab.storage.trouble = "full"
    type_counts(tab, 0, {"gold": 7})
    tab.signal(signals.StorageChanged())
    assert totals(tab) == [7, 0] and "could not save" in tab.text(".pad-head .warning")
    tab.storage.trouble = ""
    tab.signal(signals.StorageChanged())
    assert totals(tab.reloaded()) == [7, 0] and not tab.all(".warning")
