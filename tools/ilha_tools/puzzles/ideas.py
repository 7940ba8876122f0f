"""Names a puzzle for a kind of move without which it cannot be solved."""

from collections.abc import Hashable

from ilha.core.state import State
from ilha.puzzle.aim import Aim
from ilha.puzzle.proof import TooLarge

# By game and idea, how those moves begin. A puzzle that needs several gets the first, which is the rarest.
# Each idea has its words in the game's `puzzles` catalogue.
IDEAS: dict[str, dict[str, tuple[str, ...]]] = {
    "formosa-tea": {
        "free-harvest": ("pick",),
        "last-bud": ("lay",),
        "hurry": ("token boost", "skill advance"),
        "finishing-touch": ("token dry", "token aroma", "skill dry", "skill aroma"),
        "brand": ("skill brand",),
        "road": ("sell",),
        "berth": ("export",),
        "technology": ("tech",),
    }
}
_NEVER_SCORING = ("harvest", "export 1 none", "export 2 none", "export 3 none", "scent")
_LARGEST_QUICK_SEARCH = 100  # positions; a turn with more is seldom small enough to be a puzzle


def idea_of(game: str, aim: Aim, state: State) -> str:
    """Return the idea of the puzzle that begins here, or "" if it needs none of them."""
    needed = (idea for idea, moves in IDEAS.get(game, {}).items() if not _solvable_without(moves, aim, state))
    return next(needed, "")


def likely_ideas(game: str, aim: Aim, start: State) -> set[str]:
    """Return the ideas in the shortest way to this turn's highest score, by a quick, partial search.

    Raises TooLarge.
    """
    known: dict[Hashable, tuple[int, tuple[str, ...]]] = {}

    def best_line(state: State) -> tuple[int, tuple[str, ...]]:
        if (key := state.key()) not in known:
            if len(known) > _LARGEST_QUICK_SEARCH:
                raise TooLarge
            lines: list[tuple[int, tuple[str, ...]]] = [(aim.measure(state), ())]
            for move in state.legal_moves():
                if not move.notation.startswith(_NEVER_SCORING):
                    after, met = aim.step(state, move)
                    score, rest = best_line(after) if met is None else (aim.measure(after), ())
                    lines.append((score, (move.notation, *rest)))
            known[key] = max(lines, key=lambda line: (line[0], -len(line[1])))
        return known[key]

    line = best_line(start)[1]
    return {
        idea for idea, moves in IDEAS[game].items() if line[1:] and any(one.startswith(moves) for one in line)
    }


def _solvable_without(banned: tuple[str, ...], aim: Aim, start: State) -> bool:
    known: dict[Hashable, bool] = {}

    def holds(state: State) -> bool:
        if (key := state.key()) not in known:
            is_solver = state.player == aim.seat
            moves = [move for move in state.legal_moves() if not (is_solver and str(move).startswith(banned))]
            steps = (aim.step(state, move) for move in moves)
            known[key] = (any if is_solver else all)(
                holds(after) if met is None else met for after, met in steps
            )
        return known[key]

    return holds(start)
