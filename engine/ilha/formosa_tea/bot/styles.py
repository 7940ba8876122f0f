"""The habits of Formosa Tea's bots: what each style likes, and what tempts the lower levels."""

from ilha.bots.tastes import Style, Taste
from ilha.formosa_tea.rules.components import GRADES, TEAS


def _for_each_tea(feature: str, weight: int) -> dict[str, int]:
    return {f"{tea} {feature}": weight for tea in TEAS}


STYLES = {
    "scenter": Style(
        Taste({"scented": 70}, {"scenting.worth": 60, "scenting.buds": 120, "scenting.next_worth": 25}),
        {"grandmaster": 75},
    ),
    "pedlar": Style(Taste({"domestic": 50}), {"novice": 50, "regular": 90}),
    # It collects one tea at a time, and starts a batch only when the basket is worth it.
    "artisan": Style(
        Taste(
            {"good": 60},
            {
                **_for_each_tea("batch.bonus", 28),
                **_for_each_tea("basket.bonus", 10),
                **_for_each_tea("basket.is_there", -120),
                **_for_each_tea("basket.levels", 60),
            },
            {"make": -400, "rush": -100},
        )
    ),
    "exporter": Style(
        Taste({"exports": 150, "domestic": -90, "scented": -90}, {"scenting.worth": -80}),
        {"regular": 85, "master": 33, "grandmaster": 30},
    ),
}

# Each step from leaf to stored tea looks like progress, whatever the grade. The road's small sums look dull.
IMPULSES = Taste(
    {"domestic": -50},
    {
        **_for_each_tea("basket.size", 40),
        **_for_each_tea("batch.size", 100),
        **_for_each_tea("batch.is_done", 80),
        **{name: 140 for grade in GRADES for name in _for_each_tea(f"stock.{grade}", 0)},
        "scenting.size": 100,
        "scenting.worth": 30,
    },
)
