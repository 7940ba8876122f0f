"""The habits of Formosa Tea's bots: what each style likes, and what tempts the lower levels."""

from ilha.bots.tastes import Taste
from ilha.formosa_tea.rules.components import TEAS


def _for_each_tea(feature: str, weight: int) -> dict[str, int]:
    return {f"{tea} {feature}": weight for tea in TEAS}


STYLES = {
    "scenter": Taste({"scented": 80}, {"scenting.worth": 60, "scenting.buds": 60}),
    "pedlar": Taste({"domestic": 80}),
    "artisan": Taste({"good": 100}, _for_each_tea("batch.bonus", 40)),
    "exporter": Taste({"exports": 80}),
}

# Full baskets, busy masters, and tea that is ready now, whatever its grade.
IMPULSES = Taste(
    features={
        **_for_each_tea("basket.size", 40),
        **_for_each_tea("batch.size", 60),
        **_for_each_tea("batch.is_done", 100),
        **_for_each_tea("stock.worth", 30),
        **_for_each_tea("stock.has_any", 100),
        "scenting.worth": 40,
    }
)
