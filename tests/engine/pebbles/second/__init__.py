"""Rules version 2 allows taking 3. Box version 2 adds a key to a table, and a table."""

from pathlib import Path

from engine.pebbles import Heap, Take, definition
from ilha.boxes.schema import BoxSchema, Flag, Struct, Whole
from ilha.core.rules import Rules


class LaterHeap(Heap):
    def most(self):
        return 3 if self.rules_version >= 2 else 2

    def worth(self, count):
        bonus = self.tables["heap"].get("last_bonus", 0) if count == self.left else 0
        return bonus + count * (2 if self.tables.get("rulings", {}).get("double") else 1)


BOXES = Path(__file__).with_name("boxes")
TABLES = {
    "heap": Struct({"pebbles": Whole(2, 99), "last_bonus": Whole(0, 9)}, optional=("last_bonus",)),
    "rulings": Struct({"double": Flag()}, optional=("double",)),
}
RULES = Rules("pebbles", BOXES, version=2, players=range(2, 3), moves=(Take,), start=LaterHeap)
DEFINITION = definition(RULES, BoxSchema(TABLES, conflicts=lambda tables: ()))
