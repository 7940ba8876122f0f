"""Final scoring, which is also the live score."""

from ilha.formosa_tea.rules.components import Components, History
from ilha.formosa_tea.rules.estate import Estate


def event_points(estate: Estate, card: History, box: Components) -> int:
    """Return what one event card scores for an estate at the end."""
    return card.points * estate.count(card.final, box) if card.final else 0


def score_sheet(estate: Estate, timeline: tuple[History, ...], box: Components) -> dict[str, int]:
    """Return an estate's points by category, as if the game ended now."""
    return {
        **estate.points,
        "domestic": box.domestic_points[estate.domestic],
        "technology": sum(
            [box.per_merchant[estate.tech[box.merchant(kept).tea]] for kept in estate.merchants]
        ),
        "events": sum([event_points(estate, card, box) for card in timeline]),
    }
