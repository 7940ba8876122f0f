"""The tables that `ilha simulate` prints."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import ilha
from ilha.text import Translator
from ilha_tools import terminal
from ilha_tools.simulation.summary import ChoiceSummary, Estimate, Summary

_NO_FIGURE = "–"


class BoxResult(NamedTuple):
    """One box's summary, with the heading of its column."""

    label: str
    box: ilha.Box
    summary: Summary


def results_table(results: Sequence[BoxResult], seat_labels: Sequence[str], t: Translator) -> str:
    """Wins, scores, game length and the sources of points, with one column a box."""
    summaries = [result.summary for result in results]
    seats = [(label, [summary.seats[at] for summary in summaries]) for at, label in enumerate(seat_labels)]
    sources = [
        (t.term("category", by_box[0].category), by_box)
        for by_box in zip(*(summary.points for summary in summaries), strict=True)
    ]

    def row(label: str, estimates: Sequence[Estimate | None], form: str = ".1f") -> list[str]:
        return [f"  {label}", *(_figure(estimate, form) for estimate in estimates)]

    return terminal.table(
        [
            ["", *(result.label for result in results)],
            [t.say("cli.wins")],
            *(row(label, [seat.win_rate for seat in by_box], ".1%") for label, by_box in seats),
            [t.say("cli.score")],
            *(row(label, [seat.score for seat in by_box]) for label, by_box in seats),
            [t.say("cli.length")],
            row(t.say("cli.rounds"), [summary.rounds for summary in summaries]),
            row(t.say("cli.decisions"), [summary.decisions for summary in summaries]),
            [t.say("cli.points")],
            *(row(label, [source.points for source in by_box]) for label, by_box in sources),
            [t.say("cli.point-shares")],
            *(row(label, [source.share for source in by_box], ".1%") for label, by_box in sources),
        ]
    )


def choices_table(result: BoxResult, language: str) -> str:
    """How often each kind of move and each option was chosen with one box, whose own names are used."""
    t = Translator(language, result.box.game, labels=result.box.labels())
    headings = [t.say("cli.choices", box=result.label), t.say("cli.per-player"), t.say("cli.when-offered")]
    return terminal.table([headings, *(row for kind in result.summary.choices for row in _rows(kind, t))])


def _rows(kind: ChoiceSummary, t: Translator) -> Iterator[list[str]]:
    labelled = [(f"  {t.term('move-kind', kind.name)}", kind)]
    labelled += [(f"    {t.term(kind.option_type, option.name)}", option) for option in kind.options]
    for label, choice in labelled:
        yield [label, _figure(choice.per_player, ".2f"), _figure(choice.rate, ".1%")]


def _figure(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return _NO_FIGURE
    interval = "" if estimate.low is None else f" [{estimate.low:{form}}, {estimate.high:{form}}]"
    return f"{estimate.mean:{form}}{interval}"
