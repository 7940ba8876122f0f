"""Plays games out with compiled bots, and replays their decisions in the engine."""

import ctypes
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import ilha
from ilha.bots.bot import Bot, effort_of, style_of
from ilha.bots.evaluator import Sight, bot_definition, evaluator_for
from ilha.bots.features import feature_names
from ilha.bots.net import weights_file
from ilha.bots.tastes import Taste
from ilha_tools import ToolError
from ilha_tools.compiled.boxes import BANNABLE, LIKEABLE, box_numbers
from ilha_tools.compiled.library import library
from ilha_tools.compiled.net import CompiledNet

MOST_DECISIONS = 4000
_SHEET_LINES, _LIKED_MOVES = 8, 4


class CompiledBot(NamedTuple):
    """One of the engine's bots, which for a study may be given other weights or a ban."""

    bot: Bot
    weights_folder: Path | None = None  # by default the shipped one
    banned: str = ""  # one of the game's BANNABLE kinds of move


class _Player(ctypes.Structure):
    """The structure `Player` of judge.h."""

    _fields_ = (
        ("net", ctypes.POINTER(CompiledNet)),
        *[(name, ctypes.POINTER(ctypes.c_int)) for name in ("style", "impulses")],
        ("seed", ctypes.c_int64),
        *[
            (name, ctypes.c_int)
            for name in ("positions", "decks", "foresight", "error", "doubt", "swing", "banned")
        ],
    )


@cache
def features_of(game: str) -> list[str]:
    """Return the names of a seat's features, in the order that both players use."""
    view = ilha.new_game(game, seed=0).view()
    evaluator = evaluator_for(game, view)
    names = feature_names(evaluator.labels, evaluator.describe(view)[0][1])
    if len(names) != library(game).feature_count():
        raise ToolError(f"the compiled player's features do not match the evaluator of {game}")
    return names


@cache
def _net(game: str, path: Path) -> CompiledNet:
    return CompiledNet(json.loads(path.read_bytes()), features_of(game))


def _taste(taste: Taste, game: ilha.Game) -> "ctypes.Array[ctypes.c_int]":
    """Return the structure `Taste` of judge.h."""
    lines, features = [*game.view().score_sheet(0)], features_of(game.name)
    moves_at = 1 + _SHEET_LINES + len(features)
    numbers = (ctypes.c_int * (moves_at + 3 * _LIKED_MOVES))(any(taste))
    for line, weight in taste.points.items():
        numbers[1 + lines.index(line)] = weight
    for name, weight in taste.features.items():
        numbers[1 + _SHEET_LINES + features.index(name)] = weight
    for at, (start, weight) in enumerate(taste.moves.items()):
        numbers[moves_at + 3 * at : moves_at + 3 * at + 3] = [*LIKEABLE[start], weight]
    return numbers


def play_out(game: ilha.Game, seats: Sequence[CompiledBot], stop_at: int = MOST_DECISIONS) -> None:
    """Play the game on to its end, or until it has `stop_at` decisions."""
    if game.records_draws:
        raise ToolError("the compiled player takes its draws from the seed, so it cannot play this game on")
    tuning = evaluator_for(game.name, game.view()).tuning

    def player(seat: CompiledBot) -> _Player:
        folder = seat.weights_folder or bot_definition(game.name).weights_folder
        return _Player(
            ctypes.pointer(_net(game.name, weights_file(folder, game.players))),
            _taste(style_of(seat.bot, game), game),
            _taste(tuning.impulses, game),
            seat.bot.seed,
            *effort_of(seat.bot.level, game),
            *tuning.sights.get(seat.bot.level, Sight(0, 0)),
            *(tuning.doubt, tuning.swing, BANNABLE[game.name][seat.banned] if seat.banned else -1),
        )

    earlier, decisions = ilha.Game(game.setup), (ctypes.c_uint8 * MOST_DECISIONS)()
    for at, move in enumerate(game.moves):
        decisions[at] = earlier.legal_moves().index(move)
        earlier.play(move)
    given, players = len(game.moves), [*map(player, seats)]
    made = library(game.name).play_game(
        *(box_numbers(game.setup.box, game.players), game.players, ctypes.c_uint32(game.setup.seed)),
        *((_Player * game.players)(*players), decisions, given, min(stop_at, MOST_DECISIONS)),
    )
    for index in decisions[given:made]:
        game.play(game.legal_moves()[index])
