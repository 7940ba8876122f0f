"""What things are worth in this box, under this game's events. Values are hundredths of a point."""

from ilha.bots.features import POINT
from ilha.formosa_tea.rules.components import GRADES, SCENTED, TEAS
from ilha.formosa_tea.rules.state import TeaState

GOOD = GRADES.index("good")
_STANDARD_TRADE = 16_000  # what `scale` adds up in the standard box, under the usual events


class Prices:
    """The worths of things in one box, under one game's events."""

    def __init__(self, state: TeaState) -> None:
        self.box = state.box

        def events(final: str) -> int:
            return POINT * sum(card.points for card in state.timeline if card.final == final)

        self.scented, self.good, self.skill = events(SCENTED), events("good"), events("skills")
        self.merchant = {tea: events(f"merchants {tea}") for tea in TEAS}
        self.exported = {tea: [self._exported(tea, grade) for grade in range(len(GRADES))] for tea in TEAS}
        # A usual estate at the end of a game.
        trade = sum(5 * self.exported[tea][GOOD] + 3 * self.per_merchant(tea, 4) // 2 for tea in TEAS)
        trade += 8 * self.road(0, 8) + 4 * self.good_batch(4) + 2 * self.skill + 3 * self.scented + 20 * POINT
        self.scale = max(POINT * trade // _STANDARD_TRADE, POINT // 4)

    def halves(self, value: int) -> int:
        """Return a worth in halves of a standard point, which is how the net is told of it."""
        return 2 * value // self.scale

    def good_batch(self, size: int) -> int:
        """Return the bonus for a batch of this size that comes out good."""
        table = self.box.good_batch
        return POINT * table[min(size, len(table)) - 1] + self.good if size else 0

    def per_merchant(self, tea: str, level: int) -> int:
        """Return what each kept merchant of the tea scores at the end."""
        table = self.box.per_merchant
        return POINT * table[min(level, len(table) - 1)] + self.merchant[tea]

    def road(self, start: int, spaces: int) -> int:
        """Return the mean points for each of the next cubes sold at home."""
        table = self.box.domestic_points
        return POINT * (table[min(start + spaces, len(table) - 1)] - table[start]) // spaces

    def cube(self, tea: str, grade: int, level: int, domestic: int) -> int:
        """Return the worth of a stored cube that finds its best buyer."""
        abroad = self.exported[tea][grade] + self.per_merchant(tea, level) // 3
        return max(4 * abroad // 5, self.road(domestic, 6))

    def _exported(self, tea: str, grade: int) -> int:
        """The mean price of a cube, among the merchants who want the tea."""
        paid = cubes = 0
        for card in self.box.merchants:
            wants = dict(card.wants)
            if count := wants.get(tea, 0):
                paid += POINT * card.points[grade] * count // sum(wants.values())
                cubes += count
        return paid // max(cubes, 1)
