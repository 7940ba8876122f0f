"""Which finds are shipped, and in what order."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from ilha.puzzle.shipped import Grade, Row
from ilha_tools.puzzles.vetting import Find

MOST_GREED = 1 / 3
LONG = 3  # decisions
_DETAILS = re.compile(r" (\S*\d\S*|oolong|black|green|poor|fair|good)")


def usable(finds: Iterable[Find]) -> list[Find]:
    """Of one game's finds, the least obvious for each way of ending."""
    kept: dict[tuple[str, ...], Find] = {}
    # A sale to a shop would otherwise open nearly every puzzle of Jungle Rumble.
    for find in sorted(
        finds, key=lambda find: (find.solution[0].startswith("sell"), find.greed, -find.decisions)
    ):
        if find.greed <= MOST_GREED:
            kept.setdefault(_idea(find)[-2:], find)
    return [*kept.values()]


def chosen(finds: Sequence[Find], count: int) -> list[Row] | None:
    """From easy to hard, with ideas as varied as can be. None unless over a third can be long."""
    seen: Counter[tuple[str, ...]] = Counter()
    turns = {}
    for find in sorted(finds, key=lambda find: find.greed):
        turns[find] = seen[_idea(find)]
        seen[_idea(find)] += 1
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


def _idea(find: Find) -> tuple[str, ...]:
    """The solution without its places, amounts, teas and grades."""
    return tuple(_DETAILS.sub("", move) for move in find.solution)
