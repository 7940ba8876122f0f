"""What the engine's tests share: every table that can be set, and ways to play at one."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

import ilha
from ilha.boxes.check import changed_box
from ilha.core.box import shipped_box, shipped_versions
from ilha.core.move import parse_move
from ilha.registry import GAMES, rules_of
from ilha.text import Translator, languages

FIXTURES = Path(__file__).parents[1] / "fixtures"

BOXES = [
    shipped_box(rules, name, version)
    for rules in map(rules_of, GAMES)
    for name, versions in shipped_versions(rules).items()
    for version in versions
]
TABLES = [
    pytest.param(box, players, id=f"{box.game}-{box.name}-{box.version}-for-{players}")
    for box in BOXES
    for players in rules_of(box.game).players
]


def examples(count, shrink=True):
    """The same examples on every run. Shrinking a seed finds no simpler game, and takes minutes."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.explicit, Phase.generate, *([Phase.shrink] if shrink else [])],
    )


def choose(game, dice):
    """A kind of move first, so that a dozen harvests do not crowd out the one export."""
    kinds = {}
    for move in game.legal_moves():
        kinds.setdefault(type(move).kind, []).append(move)
    return dice.choice(kinds[dice.choice(sorted(kinds))])


def decisions(game, seed):
    """Play to the end at random, yielding each move just before it is played."""
    dice = random.Random(seed)
    while not game.is_over:
        move = choose(game, dice)
        yield move
        game.play(move)


def play_out(game, seed=0):
    for _ in decisions(game, seed):
        pass
    return game


@cache
def worked_games(name):
    lines = (FIXTURES / "worked" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def first_box(name):
    """Version 1 of the standard box, for tests whose expected values were worked out from it."""
    return ilha.shipped_box(name, version=1)


def replay(worked, steps=None):
    game = ilha.new_game(
        worked["game"], worked["players"], seed=worked["seed"], box=first_box(worked["game"])
    )
    for _, move, _, _ in worked["steps"][:steps]:
        game.play(move)
    return game


def snapshot(value):
    """Everything in a position as plain data, found without the help of its own `key` or `copy`."""
    if isinstance(value, list):
        return [snapshot(item) for item in value]
    if isinstance(value, dict):
        return {key: snapshot(item) for key, item in value.items()}
    if slots := slots_of(type(value)):
        return {name: snapshot(getattr(value, name)) for name in slots if name != "box"}
    return value


@cache
def slots_of(kind):
    return [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]


@cache
def assert_sayable(message, game=""):
    for language in languages():
        words = Translator(language, game).words(message)
        assert words and not re.search(r"[{}]|\bNone\b(?! of)|[A-Z][a-z]+\(", words), words


def assert_translated(message, game):
    """A term missing from the catalogue would show as its English name."""
    assert_sayable(message, game)
    words = Translator("zh-Hant", game).words(message)
    assert not re.search("[a-z]{2}", words), words


def offered(state):
    return {str(move) for move in state.legal_moves()}


def play(state, *moves):
    """Play legal moves on an arranged position, and the forced ones after them. Returns the events."""
    state.log = events = []
    for text in moves:
        assert text in offered(state)
        state.advance(next(move for move in state.legal_moves() if str(move) == text))
    state.log = None
    return events


def kinds_of(events):
    return [event.kind for event in events]


def refusal(state, game, text):
    """The kind of reason for which an arranged position refuses a move."""
    reason = state.why_not(parse_move(rules_of(game).moves, text))
    assert_translated(reason, game)
    return reason.kind


def box_with(game, **tables):
    """The standard box with some entries of some tables changed."""
    rules = rules_of(game)
    base = shipped_box(rules)
    return changed_box(rules, base, {name: base.tables[name] | entries for name, entries in tables.items()})
