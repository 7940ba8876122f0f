"""Rules version 2 allows taking 3. Box version 2 adds a key to a table, and a table."""

from engine.pebbles import Heap, Take
from ilha.core.rules import Rules


class LaterHeap(Heap):
    def most(self):
        return 3 if self.rules_version >= 2 else 2

    def worth(self, count):
        bonus = self.tables["heap"].get("last_bonus", 0) if count == self.left else 0
        return bonus + count * (2 if self.tables.get("rulings", {}).get("double") else 1)


RULES = Rules("pebbles", __name__, version=2, players=range(2, 3), moves=(Take,), start=LaterHeap)
