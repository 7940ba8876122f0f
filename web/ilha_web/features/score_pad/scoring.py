"""From what is typed on a pad to each player's points, or to what must be put right first."""

from typing import NamedTuple

from ilha import Box
from ilha.boxes.schema import Whole
from ilha.core.message import Reason
from ilha.text import Translator
from ilha_web.games.tally import Count, Section, Tally
from ilha_web.storage.pads import Pad, cell

_MOST_POINTS = 999


class PadScores(NamedTuple):
    """Each player's points by category, and a message for each invalid cell."""

    sheets: list[dict[str, int]]
    faults: dict[str, str]  # by cell

    @property
    def scores(self) -> list[int]:
        return [sum(sheet.values()) for sheet in self.sheets]


def typed_points(box: Box, section: Section) -> Count | None:
    """The field for the section's points, if the box has only stand-ins for them."""
    if section.table and box.tables[section.table]["source"] == "provisional":
        return Count(f"points-{section.key}", "icon-edit", _MOST_POINTS)
    return None


def compute_scores(t: Translator, pad: Pad, box: Box, tally: Tally) -> PadScores:
    """Validates what was typed, and scores it. An invalid number counts as 0."""
    faults: dict[str, str] = {}

    def number(count: Count, seat: int, advice: str = "") -> int:
        found: list[Reason] = []
        value: int = Whole(0, count.most).clean(pad.text(count.key, seat).strip() or 0, "", found)
        if found:
            faults[cell(count.key, seat)] = t.sentences([t.say("pad.not-in-range", most=count.most), advice])
        return 0 if found else value

    def sheet(seat: int) -> dict[str, int]:
        counts: dict[str, int] = {}
        typed: dict[str, int] = {}
        for section in tally.sections:
            points = typed_points(box, section)
            advice = t.say("pad.type-instead") if points else ""
            counts |= {count.key: number(count, seat, advice) for count in section.counts}
            if points and pad.text(points.key, seat).strip():
                typed[section.key] = number(points, seat)
        if misfit := tally.misfit(counts):
            faults.setdefault(cell(misfit, seat), t.say(f"pad.misfit.{misfit}"))
        return tally.score(counts) | typed

    return PadScores([sheet(seat) for seat in range(pad.players)], faults)
