"""A real village, counted for the score pad."""

from collections.abc import Mapping, Sequence

from ilha import Box
from ilha.jungle_rumble.rules.components import GOODS, components
from ilha.jungle_rumble.rules.village import Shop, Village
from ilha.text import Translator
from ilha_web.games.jungle_rumble.pictures import cat
from ilha_web.games.tally import Count, Section, Tally

_SECTIONS = (
    Section(
        "cats",
        [Count("awake", cat(0, "awake")), Count("asleep", cat(0, "asleep")), Count("shops", cat(0, "shop"))],
    ),
    Section("shops", [Count("sold-food", "jr-food"), Count("sold-gold", "jr-gold")]),
    Section("rivers", [Count("one-bank", "jr-river-piece"), Count("two-banks", "jr-river-piece")]),
    Section(
        "hand",
        [Count("food", "jr-food", 999), Count("gold", "jr-gold", 999), Count("penalties", "jr-penalty")],
    ),
)


def tally(t: Translator, box: Box, players: int, ticked: Sequence[int]) -> Tally:
    values = components(box, players)

    def score(counts: Mapping[str, int]) -> dict[str, int]:
        village, stocked = Village(values), _stocked(counts)
        village.awake, village.asleep = counts["awake"], counts["asleep"]
        village.food, village.gold, village.penalties = counts["food"], counts["gold"], counts["penalties"]
        village.shops = (*stocked, *[Shop("", 0, 0)] * (counts["shops"] - len(stocked)))
        village.land = village.land._replace(banks=counts["one-bank"] + 2 * counts["two-banks"])
        return village.score_sheet(values)

    return Tally(_SECTIONS, score, lambda counts: "shops" if counts["shops"] < len(_stocked(counts)) else "")


def _stocked(counts: Mapping[str, int]) -> list[Shop]:
    """How a good is spread over the shops makes no difference."""
    return [Shop(good, counts[f"sold-{good}"], 0) for good in GOODS if counts[f"sold-{good}"]]
