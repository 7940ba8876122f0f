"""How often each player makes a silly move, of those that were open to it."""

from collections import Counter
from collections.abc import Sequence

from ilha.bots.evaluator import evaluator_for
from ilha.core.move import Move
from ilha.core.state import State
from ilha_tools.strength.report import Finished, table

LAST_WORD = "ends the game for less than it could"


def _last_word(state: State) -> dict[Move, str]:
    """Return the moves that end the game at once with a lesser result than another such move."""
    seat, results = state.decider, {}
    for move in state.legal_moves():
        after = state.preview(move).after
        if after.player is None:
            scores, winners = after.scores(), after.winners()
            results[move] = (seat in winners) / len(winners), scores[seat] * len(scores) - sum(scores)
    return {move: LAST_WORD for move, result in results.items() if result < max(results.values())}


def tally(finished: Sequence[Finished]) -> tuple[Counter[tuple[str, str]], Counter[tuple[str, str]]]:
    """Count, by kind of silly move and player, how often it was made and how often it was open."""
    made, offered = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for match, game, opening in finished:
        history = game.history()
        evaluator = evaluator_for(game.name, history[0].view)
        for played, before in zip(game.moves[opening:], history[opening:], strict=False):
            state = before.view
            kinds = {move: evaluator.silly_kind(state, move) for move in state.legal_moves()}
            if evaluator.is_ending(state):
                kinds |= _last_word(state)
            if not all(kinds.values()):
                who = match.who(state.decider)
                offered.update({(kind, who) for kind in kinds.values() if kind})
                made[kinds[played], who] += 1
    return made, offered


def blunder_rates(finished: Sequence[Finished]) -> str:
    """Return those counts as a table."""
    made, offered = tally(finished)
    kinds, players = (sorted({key[part] for key in offered}) for part in (0, 1))
    rows = [[kind, *[f"{made[kind, who]} of {offered[kind, who]}" for who in players]] for kind in kinds]
    return table(("move", *players), rows)
