"""What Formosa Tea's previews claim is what then happens."""

from collections import Counter

import pytest

import ilha
from engine.formosa_tea import tea_positions
from engine.formosa_tea.tea_table import GAME, Table, batch
from engine.playing import decisions
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.batches import Make
from ilha.formosa_tea.rules.components import SCENTED, Effect
from ilha.formosa_tea.rules.estate import Worker
from ilha.formosa_tea.rules.forecast import forecast, points_left
from ilha.formosa_tea.rules.harvest import Discard, Harvest, OfferBud, TrimBaskets
from ilha.formosa_tea.rules.process import LayBud, OfferScenting, Rush, Step, Walk, spaces_left
from ilha.formosa_tea.rules.prospects import (
    Offer,
    OvernightLoss,
    Prospect,
    basket_outlook,
    best_offer,
    overnight_losses,
    prospect,
    standing,
)
from ilha.formosa_tea.rules.trade import Export
from ilha.formosa_tea.rules.turn import Pass
from ilha.text import Translator, languages


def played(state, *moves):
    after = state.copy()
    after.log = told = []
    for move in moves:
        assert move in after.legal_moves()
        after.advance(move)
    return after, told


def lay_best_buds(state, seat):
    while state.player == seat and isinstance(state.deciding, OfferScenting):
        matching = LayBud(state.estates[seat].batches[SCENTED].tea)
        (matching if matching in state.options else state.options[0]).play(state)


def worked_through(state, seat, track):
    """The grade and points of a batch whose master really does enter every space, and then finishes."""
    state = state.copy()
    asked = [due for due in (*state.pending, state.deciding) if due is OfferScenting(seat)]
    state.pending = [*[Walk(seat, track, 1)] * spaces_left(state, seat, track), *asked]
    state.resolve()
    lay_best_buds(state, seat)
    estate = state.estates[seat]
    held = estate.batches[track]
    if track == SCENTED:
        return Prospect("", held.scent(estate.laid_buds) * held.size)
    return Prospect(held.grade, state.box.good_batch[held.size - 1] * (held.grade == "good"))


@pytest.fixture(scope="module")
def moments():
    """Positions of random games, each with the move that was played, and with secrets of its own."""
    found = []
    for seed in range(18):
        game = ilha.new_game(GAME, 2 + seed % 3, seed=seed)
        found += [(game.view(), game.view().with_secrets(seed + 1), move) for move in decisions(game, seed)]
    return found


def test_a_forecast_is_what_then_happens(moments):
    seen = Counter()
    for view, state, move in moments:
        seat = state.player
        claim, (after, told) = forecast(view, seat, move), played(state, move)
        old, new = state.estates[seat], after.estates[seat]
        assert claim.gain == after.scores()[seat] - state.scores()[seat]
        assert claim.spaces == new.domestic - old.domestic
        assert old.tech | claim.levels == new.tech
        night = events.WorkEnded(state.round) in told
        assert bool(claim.ends) == night and (after.player is not None or claim.ends != "round")
        for track, (held, promised) in claim.batches.items():
            assert held == new.batches[track]
            assert after.player is None or promised == worked_through(after, seat, track)
        assert all(
            track in claim.batches or held == old.batches[track] for track, held in new.batches.items()
        )
        seen.update([claim.ends, *claim.batches])
    assert all(seen[each] > 5 for each in ("round", "game", "green", SCENTED))


def test_a_picking_names_the_bud_and_every_cube_that_goes_back(moments):
    seen = Counter()
    for view, state, move in moments:
        if picking := forecast(view, state.player, move).picking:
            after, told = played(state, move)
            assert (
                tuple(event.tea for event in told if isinstance(event, events.Discarded)) == picking.returned
            )
            assert bool(picking.bud) == isinstance(after.deciding, OfferBud)
            while isinstance(after.deciding, OfferBud | TrimBaskets):
                after.advance(after.options[0])
            assert sum(isinstance(event, events.Discarded) for event in told) == picking.overflow
            seen.update(bud=bool(picking.bud), overflow=bool(picking.overflow))
    assert seen["bud"] > 5 < seen["overflow"]


def test_points_left_by_a_pass_can_be_scored(moments):
    found = 0
    for view, state, _ in moments:
        seat = state.player
        if Pass() in state.options and forecast(view, seat, Pass()).ends:
            if left := points_left(view, seat):
                found += 1
                after, told = played(state, *left.line)
                otherwise = played(state, Pass())[0] if events.WorkEnded(state.round) in told else state
                assert after.scores()[seat] - otherwise.scores()[seat] == left.points > 0
            else:
                assert not any(isinstance(move, Export) for move in state.options)
    assert found > 5


def test_the_night_costs_what_was_foreseen(moments):
    found = 0
    for view, state, _ in moments:
        seat = state.player
        if Pass() in state.options and forecast(view, seat, Pass()).ends == "round":
            state = state.copy()
            state.timeline = tuple(card._replace(effect=None) for card in state.timeline)
            after, _ = played(state, Pass())
            if after.player == seat or not isinstance(after.deciding, OfferScenting):
                both = [
                    (t, prospect(state, seat, t), prospect(after, seat, t))
                    for t in state.estates[seat].batches
                ]
                assert set(overnight_losses(view, seat)) == {each for each in both if each[1] != each[2]}
                found += len(overnight_losses(view, seat))
    assert found > 2


def test_a_pass_ends_the_game_when_the_other_passes_are_forced():
    game = ilha.load(tea_positions.PASS_ENDS_THE_GAME)
    assert forecast(game.view(), 0, Pass()).ends == "game"
    left = points_left(game.view(), 0)
    assert (left.points, [*map(str, left.line)]) == (4, ["finish oolong", "sell oolong"])
    game.play("pass")
    assert game.is_over


def test_a_step_on_the_scented_track_counts_the_buds_that_it_lays():
    state = ilha.load(tea_positions.STEP_ONTO_SCENTING).view()
    step, rush = (forecast(state, 0, move) for move in (Step(), Rush()))
    assert (step.scented, step.batches[SCENTED][1].points) == (12, 16)
    assert (rush.scented, rush.batches[SCENTED][1].points) == (0, 0)
    after, _ = played(state, Step())
    lay_best_buds(after, 0)
    assert after.estates[0].batches[SCENTED].scent(after.estates[0].laid_buds) * 4 == 12


def test_a_cube_that_goes_straight_back_is_foreseen():
    state = ilha.load(tea_positions.FULL_OF_BLACK_TEA).view()
    picking = forecast(state, 0, Harvest("c2", "black")).picking
    assert (picking.overflow, picking.returned) == (1, ("black",))
    assert not any(isinstance(move, Discard) for move in played(state, Harvest("c2", "black"))[0].options)


def test_a_scenting_space_that_the_night_skips_is_foreseen():
    table = Table(batches={SCENTED: batch("black", dry=4)}, reserve=("black", "green", "oolong"))
    table.state.pickers[9:11] = [Worker(1, "farmer")] * 2
    assert overnight_losses(table.state, 0) == (OvernightLoss(SCENTED, Prospect("", 16), Prospect("", 12)),)


def test_a_merchant_pays_for_the_best_grade_in_store():
    table = Table(store={"green": (1, 1, 1)})
    assert best_offer(table.state.box.merchant(7), table.own) == Offer("fair", 5)
    assert best_offer(table.state.box.merchant(1), table.own) is None


def test_a_technology_knows_its_next_reward():
    table = Table(tech={"green": 4, "black": 8}, merchants=(1, 7, 15))
    assert standing(table.state.box, table.own, "green") == (4, (7, 15), 2, (6, Effect("skill", 0)), (6, 3))
    assert standing(table.state.box, table.own, "black") == (8, (), 4, None, None)


def test_a_harvest_forecasts_the_grade_of_the_batch_that_it_leads_to():
    table = Table(baskets={"oolong": (0, 2, 0)}).bush("a1", (1, 0, 0)).bush("a3", (3, 0, 0))
    assert basket_outlook(table.state, 0, "oolong") == ("oolong", 2, "good")
    for space, expected in (("a1", ("oolong", 3, "good")), ("a3", ("oolong", 5, "poor"))):
        harvest = Harvest(space, "oolong")
        assert forecast(table.state, 0, harvest).baskets == {"oolong": expected}
        made, _ = played(table.state, harvest, Pass(), Make("oolong"))
        assert prospect(made, 0, "oolong").grade == expected[2]


def test_a_harvest_that_overfills_the_baskets_forecasts_only_what_can_be_kept():
    table = Table(baskets={"green": (5, 0, 0)}).bush("a3", (0, 0, 3))
    assert forecast(table.state, 0, Harvest("a3", "green")).baskets == {"green": ("green", 6, "good")}


@pytest.mark.parametrize(
    ("estate", "said"),
    [
        ({}, "harvest, or pass"),
        ({"baskets": {"green": (1, 0, 0)}}, "harvest, make tea, or pass"),
        ({"store": {"green": (2, 0, 0)}}, "harvest, scent, export, sell, or pass"),
    ],
)
def test_the_prompt_names_the_open_actions(estate, said):
    table = Table(**estate).set(queues=((7,), (), (), ()))
    assert Translator("en", GAME).words(table.state.prompt()) == f"Player 1: you can {said}."


@pytest.mark.parametrize("language", languages())
def test_every_merchant_of_the_largest_deck_has_a_name_of_its_own(language):
    t = Translator(language, GAME)
    assert len({t.card_name("merchant", number) for number in range(1, 81)}) == 80
    assert t.card_name("merchant", 7) in t.words(Export(1, 7, "good"))
