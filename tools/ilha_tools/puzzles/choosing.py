"""Which finds are shipped, and in what order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from ilha.puzzling.shipped import Grade, Row
from ilha_tools.puzzles.vetting import Find

MOST_GREED = 1 / 3
MOST_OF_A_GAME = 3
LONG = 3  # decisions


def usable(finds: Iterable[Find]) -> list[Find]:
    """The best few of one game's finds, no two of which end alike."""
    fit = (find for find in finds if find.greed <= MOST_GREED and not find.draws)
    kept: dict[tuple[str, ...], Find] = {}
    for find in sorted(fit, key=lambda find: (_opening(find) == "sell", find.greed, -find.decisions)):
        kept.setdefault(find.solution[-2:], find)
    return [*kept.values()][:MOST_OF_A_GAME]


def chosen(finds: Sequence[Find], count: int) -> list[Row] | None:
    """From easy to hard, with openings as varied as can be. None unless over a third can be long."""
    seen: Counter[tuple[str, bool]] = Counter()
    turns = {}
    for find in sorted(finds, key=lambda find: find.greed):
        kind = _opening(find), find.decisions >= LONG
        turns[find] = seen[kind]
        seen[kind] += 1
    varied = sorted(turns, key=lambda find: turns[find])
    long = [find for find in varied if find.decisions >= LONG][: count // 3 + 1]
    if len(varied) < count or len(long) <= count // 3:
        return None
    picked = [*long, *(find for find in varied if find not in long)][:count]
    picked.sort(key=lambda find: (find.bits + 2 * find.decisions, find.code))
    grades = get_args(Grade)
    return [
        (find.code, find.target, grades[len(grades) * at // count], find.decisions, ";".join(find.solution))
        for at, find in enumerate(picked)
    ]


def _opening(find: Find) -> str:
    return find.solution[0].split()[0]
