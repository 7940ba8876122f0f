from pathlib import Path

from engine.pebbles import Heap, Take, definition
from ilha.boxes.schema import BoxSchema, Struct, Whole
from ilha.core.rules import Rules

BOXES = Path(__file__).with_name("boxes")
TABLES = {"heap": Struct({"pebbles": Whole(2, 99)})}
RULES = Rules("pebbles", BOXES, version=1, players=range(2, 3), moves=(Take,), start=Heap)
DEFINITION = definition(RULES, BoxSchema(TABLES, conflicts=lambda tables: ()))
