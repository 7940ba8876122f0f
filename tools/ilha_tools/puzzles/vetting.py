"""Whether a position makes a puzzle, and how hard a one."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace

from ilha.core.chance import HiddenDraw
from ilha.core.move import Move
from ilha.core.state import State
from ilha.game import Game
from ilha.puzzle.aim import Aim
from ilha.puzzle.proof import Proof
from ilha_tools.puzzles.ideas import idea_of

LEAST_GAIN = 3  # points, where the aim is a score
LARGEST_TURN = 1000  # in moves tried


@dataclass(frozen=True)
class Find:
    """A position that makes a puzzle, with how hard it is."""

    code: str
    target: int | None
    solution: tuple[str, ...]
    decisions: int  # that the solver can get wrong, on the way that has fewest
    bits: float  # moving at random solves it once in 2 ** bits
    greed: float  # the chance of solving it by always taking the most points, with ties broken at random
    idea: str


def vetted(game: Game, kind: type[Aim]) -> Find | None:
    """Return the puzzle that is left once any obvious first moves are played. Raises TooLarge."""
    state = game.view()
    aim = kind(state.decider)
    try:
        if kind.has_target:
            target = Proof(aim, LARGEST_TURN).highest(state)
            if target < aim.measure(state) + LEAST_GAIN:
                return None
            aim = replace(aim, target=target)
        proof = Proof(aim, kind.most_moves)
        return _unobvious(proof, game.copy()) if proof.holds(state) else None
    except HiddenDraw:
        return None


def obvious_moves(state: State) -> set[Move]:
    """Return the move that gains the most points at once, and the one that gains the most lead."""
    seat = state.decider
    scores = {move: state.preview(move).after.scores() for move in state.legal_moves()}
    lead = {move: each[seat] - max(each[:seat] + each[seat + 1 :]) for move, each in scores.items()}
    return {max(scores, key=lambda move: scores[move][seat]), max(lead, key=lambda move: lead[move])}


def _unobvious(proof: Proof, game: Game) -> Find | None:
    solution = [move for _, move in proof.line(game.view())[0]]
    for at, move in enumerate(solution):
        state = game.view()
        if state.player == proof.aim.seat and not any(proof.keeps(state, m) for m in obvious_moves(state)):
            decisions, luck, greed = _demands(proof, state, {})
            rest = tuple(map(str, solution[at:]))
            idea = idea_of(game.name, proof.aim, state)
            return Find(game.code(), proof.aim.target, rest, decisions, -math.log2(luck), greed, idea)
        game.play(move)
    return None


Demands = tuple[int, float, float]  # `Find.decisions`, the chance of luck, and `Find.greed`


def _demands(proof: Proof, state: State, known: dict[Hashable, Demands]) -> Demands:
    """Return what the puzzle asks of its solver, by following every right move against the defence."""

    def after(move: Move) -> Demands:
        following, met = proof.step(state, move)
        return (0, 1.0, 1.0) if met else _demands(proof, following, known)

    if (key := state.key()) in known:
        return known[key]
    if state.player != proof.aim.seat:
        known[key] = after(proof.defence(state))
        return known[key]
    ways = {move: after(move) for move in proof.right_moves(state)}
    gains = {move: proof.aim.measure(proof.aim.step(state, move)[0]) for move in state.legal_moves()}
    greedy = [move for move in gains if gains[move] == max(gains.values())]
    known[key] = (
        min(way[0] for way in ways.values()) + (len(ways) < len(gains)),
        sum(way[1] for way in ways.values()) / len(gains),
        sum(ways[move][2] for move in greedy if move in ways) / len(greedy),
    )
    return known[key]
