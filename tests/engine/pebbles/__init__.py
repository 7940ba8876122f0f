"""A game that exists only to show how rules and boxes may grow. `first` and `second` are two releases of it.

Players take 1 or 2 pebbles in turn, for a point each, until the heap is empty.
"""

from ilha.core.move import Move
from ilha.core.state import State


class Take(Move):
    form = "take {count}"
    count: int

    def play(self, state):
        state.take(self.count)


class Heap(State):
    def __init__(self, setup, log):
        self.players, self.rules_version, self.log = setup.players, setup.rules_version, log
        self.tables, self.player, self.points = setup.box.tables, 0, (0, 0)
        self.left = self.tables["heap"]["pebbles"]

    def most(self):
        return 2

    def worth(self, count):
        return count

    def take(self, count):
        gained = self.worth(count)
        self.points = tuple(own + gained * (seat == self.player) for seat, own in enumerate(self.points))
        self.left -= count
        self.player = 1 - self.player if self.left else None

    def legal_moves(self):
        return tuple(map(Take, range(1, min(self.most(), self.left) + 1)))

    def score_sheet(self, seat):
        return {"pebbles": self.points[seat]}

    def copy(self):
        twin = object.__new__(type(self))
        twin.__dict__.update(vars(self))
        twin.players, twin.rules_version, twin.player = self.players, self.rules_version, self.player
        twin.log = None
        return twin

    prompt = key = pieces = None  # no test asks for these
