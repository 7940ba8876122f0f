"""A real estate, counted for the score pad."""

from collections.abc import Mapping, Sequence

from ilha import Box
from ilha.formosa_tea.rules.components import SCENTED, TEAS, History, components
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.scoring import score_sheet
from ilha.text import Translator
from ilha_web.games.tally import Card, Count, Section, Tally

_FOR_EVENTS = (
    Count("good", "ft-grade-good"),
    Count(SCENTED, "ft-cube-scented"),
    Count("skills", "ft-effect-skill"),
)


def tally(t: Translator, box: Box, players: int, ticked: Sequence[int]) -> Tally:
    values = components(box, players)
    scoring = [card for card in values.events if card.final]
    timeline = tuple(card for at, card in enumerate(scoring) if at in ticked)
    # Only a merchant's tea counts at the end, so one card stands for all of that tea.
    merchants = {card.tea: card.number for card in values.merchants}
    by_tea = [
        count
        for tea in TEAS
        if tea in merchants
        for count in (
            Count(f"merchants-{tea}", f"ft-chest-{tea}"),
            Count(f"level-{tea}", "ft-effect-tech", len(values.per_merchant) - 1),
        )
    ]
    counted = [count for count in _FOR_EVENTS if any(card.final == count.key for card in timeline)]

    def score(counts: Mapping[str, int]) -> dict[str, int]:
        estate = Estate(values)
        estate.points, estate.domestic = {"in-play": counts["in-play"]}, counts["domestic"]
        estate.tech |= {tea: counts[f"level-{tea}"] for tea in merchants}
        estate.merchants = tuple(
            card for tea, card in merchants.items() for _ in range(counts[f"merchants-{tea}"])
        )
        estate.good_batches, estate.scented_batches = counts.get("good", 0), counts.get(SCENTED, 0)
        estate.skills = ("",) * counts.get("skills", 0)
        return score_sheet(estate, timeline, values)

    sections = (
        Section("in-play", [Count("in-play", "ft-effect-points", 999)]),
        Section("domestic", [Count("domestic", "ft-cart", len(values.domestic_points) - 1)], "domestic"),
        Section("technology", by_tea, "technology"),
        Section("events", counted, "events", [Card(card.name, _event(t, card)) for card in scoring]),
    )
    return Tally(sections, score)


def _event(t: Translator, card: History) -> str:
    counted = t.say(f"editor.final.{card.final.replace(' ', '-')}")
    return t.say(
        "pad.event", year=card.year, name=t.term("history", card.name), counted=counted, points=card.points
    )
