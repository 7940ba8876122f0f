"""Which of the puzzles that were found are shipped, and in what order."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import get_args

from ilha.puzzle.shipped import Grade, Row
from ilha_tools.puzzles.vetting import Find

MOST_GREED = 1 / 3
LONG = 3  # decisions
MOST_OF_ONE_IDEA = 1 / 5
_DETAILS = re.compile(r" (\S*\d\S*|oolong|black|green|poor|fair|good)")


def usable(finds: Iterable[Find]) -> list[Find]:
    """Return, of one game's finds, the least obvious for each idea and way of ending."""
    kept: dict[Hashable, Find] = {}
    # A sale to a shop would otherwise open nearly every puzzle of Jungle Rumble.
    for find in sorted(
        finds, key=lambda find: (find.solution[0].startswith("sell"), find.greed, -find.decisions)
    ):
        if find.greed <= MOST_GREED:
            kept.setdefault((find.idea, _shape(find)[-2:]), find)
    return [*kept.values()]


def chosen(finds: Sequence[Find], count: int) -> list[Row] | None:
    """Return a varied selection from easy to hard, or None if the finds cannot yet make one.

    Over a third must be long, and no named idea may have more than its share.
    """
    varied = _by_turns(_by_turns(sorted(finds, key=lambda find: find.greed), _shape), lambda find: find.idea)
    room = Counter(dict.fromkeys({find.idea for find in finds}, max(1, int(count * MOST_OF_ONE_IDEA))))
    room[""] = count
    long = [find for find in varied if find.decisions >= LONG][: count // 3 + 1]
    picked: list[Find] = []
    for find in (*long, *(find for find in varied if find not in long)):
        if room[find.idea] and len(picked) < count:
            room[find.idea] -= 1
            picked.append(find)
    if len(picked) < count or sum(find.decisions >= LONG for find in picked) <= count // 3:
        return None
    picked.sort(key=lambda find: (find.bits + 2 * find.decisions, find.code))
    grades = get_args(Grade)
    return [
        Row(
            find.code,
            find.target,
            grades[len(grades) * at // count],
            find.decisions,
            ";".join(find.solution),
            find.idea,
        )
        for at, find in enumerate(picked)
    ]


def _by_turns(finds: Sequence[Find], kind_of: Callable[[Find], Hashable]) -> list[Find]:
    """Return the first find of each kind, then the second of each, and so on."""
    seen: Counter[Hashable] = Counter()
    turns = {}
    for find in finds:
        turns[find] = seen[kind_of(find)]
        seen[kind_of(find)] += 1
    return sorted(turns, key=turns.__getitem__)


def _shape(find: Find) -> tuple[str, ...]:
    """Return the solution without its places, amounts, teas and grades."""
    return tuple(_DETAILS.sub("", move) for move in find.solution)
