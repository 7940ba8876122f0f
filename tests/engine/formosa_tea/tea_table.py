"""A position of Formosa Tea that a test arranges by hand."""

import ilha
from engine.playing import first_box, offered, play, refusal
from ilha.core.box import shipped_box
from ilha.formosa_tea.definition import RULES
from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.estate import Batch, Worker

GAME = "formosa-tea"
NONE = (0, 0, 0)
ENDS = {"oolong": 6, "black": 5, "green": 4, "scented": 4}
FOUR_WORKERS = shipped_box(RULES, "four-workers", 1)


def batch(tea, position=0, dry=0, damp=0, wet=0, aroma=0, skills=()):
    return Batch(tea, position, dry, damp, wet, aroma, skills)


class Table:
    """A game with empty baskets, moisture 0, 1 and 2 in the columns, and no event that does anything."""

    def __init__(self, players=2, box=None, **estate):
        self.state = state = (
            ilha.new_game(GAME, players, seed=1, box=box or first_box(GAME)).view().with_secrets(1)
        )
        self.estates, self.own = state.estates, state.estates[0]
        state.weather = ((0, 1), (1, 2), (2, 0), (1, 2))
        state.timeline = tuple(card._replace(effect=None, final="") for card in state.timeline)
        for seat in range(players):
            self.give(seat, baskets=dict.fromkeys(TEAS, NONE))
        self.give(0, **estate)

    def give(self, seat, **values):
        estate = self.estates[seat]
        for name, value in values.items():
            setattr(estate, name, getattr(estate, name) | value if isinstance(value, dict) else value)
        estate.masters -= len(values.get("batches", ()))
        return self.set()

    def set(self, **values):
        for name, value in values.items():
            setattr(self.state, name, value)
        self.state.pending.append(self.state.deciding)
        self.state.resolve()
        return self

    def bush(self, space, cubes, bud=""):
        index = self.state.box.spaces.index(space)
        self.state.bushes[index], self.state.buds[index] = cubes, bud
        return self.set()

    def occupy(self, *spaces):
        for space in spaces:
            self.state.pickers[self.state.box.spaces.index(space)] = Worker(1, "farmer")
        return self.set()

    def events(self, *names):
        cards = {card.name: card for card in self.state.box.events}
        return self.set(timeline=(*map(cards.get, names), *self.state.timeline[len(names) :]))

    def play(self, *moves):
        return play(self.state, *moves)

    def end_round(self):
        return self.play(*["pass"] * self.state.players)

    def why(self, move):
        return refusal(self.state, GAME, move)

    def moves(self, prefix=""):
        return {move.removeprefix(prefix) for move in offered(self.state) if move.startswith(prefix)}

    @property
    def player(self):
        return self.state.player


def harbour(**estate):
    """m1 wants 2 oolong for 3, 5 or 8; m3 wants an oolong and a black for 4, 6 or 9."""
    return Table(**estate).set(queues=((1, 2, 9), (3, 5, 10), (7, 6, 11), (15, 8, 12)), deck=(17, 18))
