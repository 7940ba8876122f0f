"""Games for the coach to look at. No bot plays them, so they are quick, and the same whatever the weights."""

import random
from functools import cache

import pytest

import ilha
from engine.playing import first_box
from ilha.bots import analysis
from ilha.coach import advice, review

GAMES = ("jungle-rumble", "formosa-tea")
_EAGERNESS = {
    "export": 300,
    "finish": 100,
    "make": 40,
    "scent": 10,
    "step": 8,
    "feed": 20,
    "sell": 4,
    "hire": 4,
}


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    for module in (advice, analysis):
        monkeypatch.setattr(module, "ADVICE", module.ADVICE._replace(positions=60, decks=1))
    monkeypatch.setattr(advice, "_FIRST_TURN", advice._FIRST_TURN._replace(positions=1))


def careless(moves, chance):
    """At random, but keen enough that batches get made, finished and sold."""
    notations = [move.notation for move in moves]
    odds = [0.05 if one.endswith("none") else _EAGERNESS.get(one.split()[0], 1) for one in notations]
    return chance.choices(moves, odds)[0]


@cache
def played(name, players=2, seed=0):
    game, chance = ilha.new_game(name, players, seed=seed, box=first_box(name)), random.Random(seed)
    while not game.is_over:
        game.play(careless(game.legal_moves(), chance))
    game.history()  # so that every copy shares it
    return game


@cache
def steps_of_review(name):
    return [step for step in review.reviewing(played(name)) if step is not None]


@cache
def fork():
    """A position where the worst move throws away more than any other's, with the best move and that one."""
    games = [played("jungle-rumble").after(decision) for decision in range(30)]
    rated = [(ilha.analyse(game).moves, game) for game in games]
    moves, game = max(rated, key=lambda pair: pair[0][0].chance - pair[0][-1].chance)
    return game, moves[0].move, moves[-1].move
