"""A tiny third game, for tests. `first` and `second` are two releases of it.

Players take 1 or 2 pebbles in turn, for a point each, until the heap is empty. It has no bot, coach or
puzzles. `with releases.release():` adds it to the games.
"""

from dataclasses import dataclass

from ilha.core.message import Event, Message
from ilha.core.move import Move
from ilha.core.state import State
from ilha.core.text_board import Section
from ilha.definition import GameDefinition

WORDS = {
    "en": {
        "title": "Pebbles",
        "move.take": "Take {count}",
        "event.took": "{seat} {seat:takes|take} {count}.",
        "prompt.choose": "{seat}: take some pebbles.",
        "left": "Pebbles left: {count}",
    },
    "zh-Hant": {
        "title": "撿石子",
        "move.take": "拿 {count} 顆",
        "event.took": "{seat}拿了 {count} 顆。",
        "prompt.choose": "{seat}：請拿石子。",
        "left": "還剩 {count} 顆",
    },
}


class Take(Move):
    form = "take {count}"
    count: int

    def play(self, state):
        state.take(self.count)


class Took(Event):
    seat: int
    count: int


class Choose(Message):
    group = "prompt"
    seat: int


@dataclass(frozen=True)
class Position:
    left: int
    points: tuple[int, int]


class Heap(State):
    def __init__(self, setup, log):
        self.players, self.rules_version, self.log = setup.players, setup.rules_version, log
        self.player, self.active, self.round = 0, 0, 1
        self.tables, self.points = setup.box.tables, (0, 0)
        self.left = self.tables["heap"]["pebbles"]

    def most(self):
        return 2

    def worth(self, count):
        return count

    def take(self, count):
        self.emit(Took, self.player, count)
        gained = self.worth(count)
        self.points = tuple(own + gained * (seat == self.player) for seat, own in enumerate(self.points))
        self.left -= count
        self.active = 1 - self.active
        self.player = self.active if self.left else None

    def legal_moves(self):
        return tuple(map(Take, range(1, min(self.most(), self.left) + 1)))

    def prompt(self):
        return Choose(self.active)

    def score_sheet(self, seat):
        return {"pebbles": self.points[seat]}

    def copy(self):
        twin = object.__new__(type(self))
        twin.__dict__.update(vars(self))
        twin.players, twin.rules_version, twin.log = self.players, self.rules_version, None
        twin.player, twin.active, twin.round = self.player, self.active, self.round
        return twin

    def key(self):
        return self.player, self.left, self.points

    def pieces(self):
        return {}


def definition(rules, schema):
    return GameDefinition(
        rules=rules,
        position=lambda state: Position(state.left, state.points),
        text_board=lambda t, state: [Section(t.say("title"), [t.say("left", count=state.left)])],
        action_space=lambda setup: tuple(map(Take, (1, 2, 3))),
        load_schema=lambda: schema,
    )
