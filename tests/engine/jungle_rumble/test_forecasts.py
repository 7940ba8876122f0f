"""What a forecast claims is what the game's own events then tell."""

import random
from collections import Counter
from itertools import takewhile

import pytest

import ilha
from ilha.core.events import Forced, TurnStarted
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.act import AnimalAction, Done
from ilha.jungle_rumble.rules.forecast import feeds_again, forecast, hires_to_end, workforce
from ilha.jungle_rumble.rules.wake import Take


def positions(players, seed):
    game, dice = ilha.new_game("jungle-rumble", players, seed=seed), random.Random(seed)
    while not game.is_over:
        yield game
        game.play(dice.choice(game.legal_moves()))


def after(*moves, players=2):
    game = ilha.new_game("jungle-rumble", players, seed=0)
    for move in moves:
        game.play(move)
    return game


def claim(game, notation):
    return forecast(game.view(), next(move for move in game.legal_moves() if str(move) == notation))


def goods_told(told):
    goods = Counter()
    for event in told:
        match event:
            case events.Woke() | events.Fed() | events.Starved():
                goods["food"] -= event.food
            case events.CardFoodGained() | events.RestedForFood() | events.Dismissed():
                goods["food"] += event.food
            case events.Gathered() | events.GoodsReturned():
                goods[event.good] += event.amount
            case events.Sold():
                goods[event.good] -= 1
            case events.HelperHired() | events.ShopOpened():
                goods["gold"] -= event.gold
    return goods["food"], goods["gold"]


def of_the_action(told, seat):
    def goes_on(event):
        if isinstance(event, Forced):
            return event.seat == seat and isinstance(event.move, AnimalAction | Done)
        return not isinstance(event, TurnStarted)

    return list(takewhile(goes_on, told))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_forecast_comes_true(players):
    seen = Counter()
    for game in (game for seed in range(6) for game in positions(players, seed)):
        state, seat = game.view(), game.player
        for move in game.legal_moves():
            said, preview = forecast(state, move), state.preview(move)
            told, then = preview.events, preview.after
            own = of_the_action(told, seat)
            assert (said.food, said.gold) == goods_told(own)
            assert said.watered == sum(event.fields for event in own if isinstance(event, events.Watered))
            assert said.idles == any(isinstance(event, events.Idled) for event in own)
            meals = [e for e in told if isinstance(e, events.Fed | events.Starved) and e.seat == seat]
            assert said.penalties == sum(getattr(meal, "penalties", 0) for meal in meals)
            if meals and meals[0] not in own and state.active == seat:
                short = getattr(meals[0], "short", 0)
                assert (said.bill, said.short) == (meals[0].food + short, short)
            if not said.penalties or meals[0] in own:
                now, later = state.score_sheet(seat), then.score_sheet(seat)
                assert said.points == sum(later[key] - now[key] for key in now if key not in ("food", "gold"))
            assert said.starts_last_round == any(isinstance(event, events.EndTriggered) for event in told)
            assert said.ends_game == (then.player is None)
            seen.update(name for name, value in said._asdict().items() if value)
    assert seen.keys() == set(said._fields)


def test_an_animal_with_no_work_still_gives_the_food_that_lies_on_it():
    state = after().view().copy()
    state.villages[0].gold, state.card_food["monkey"] = 0, 2
    said = forecast(state, Take("monkey"))
    assert (said.idles, said.food) == (True, 2)


def test_a_lone_helpers_forced_errand_is_part_of_taking_the_card():
    state = after().view().copy()
    state.villages[0].awake, state.villages[0].asleep = 1, 1
    assert workforce(state, 0) == 1
    assert forecast(state, Take("tiger")).food == 2


def test_a_hire_tells_the_bill_that_follows():
    said = claim(after("take monkey"), "hire shop")
    assert (said.gold, said.points, said.gain, said.bill, said.short) == (-1, 3, 1, 4, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_village_feeds_again_until_its_last_turn_is_over(seed):
    *_, game = positions(3, seed)
    history = game.history()
    for number, moment in enumerate(history, 1):
        later = [event for moment in history[number:] for event in moment.events]
        fed = {event.seat for event in later if isinstance(event, events.Fed | events.Starved)}
        assert fed == {seat for seat in range(3) if feeds_again(moment.view, seat)} or not moment.view.ending
    assert all(feeds_again(history[0].view, seat) for seat in range(3))


def test_the_largest_village_counts_down_the_hires():
    assert hires_to_end(after().view()) == 5
    assert hires_to_end(after("take monkey", "hire helper").view()) == 4
