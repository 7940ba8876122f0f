from engine.pebbles import Heap, Take
from ilha.core.rules import Rules

RULES = Rules("pebbles", __name__, version=1, players=range(2, 3), moves=(Take,), start=Heap)
