"""A position of Formosa Tea. Its secrets are the generator's state and the deck's order."""

from collections import Counter
from collections.abc import Collection, Hashable
from typing import Self

from ilha.core.chance import Chance, HiddenDraw, Source
from ilha.core.draws import Draws, Recorder
from ilha.core.events import GameEnded, RoundStarted
from ilha.core.message import Event, Message, Reason
from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.core.state import State
from ilha.formosa_tea.rules import deal, reasons, scoring
from ilha.formosa_tea.rules.components import TEAS, History, Three, added, components
from ilha.formosa_tea.rules.estate import Estate, Worker
from ilha.formosa_tea.rules.orders import open_orders, ordered_move
from ilha.formosa_tea.rules.pending import Moves, Pending
from ilha.formosa_tea.rules.preparation import Weather
from ilha.formosa_tea.rules.process import MoveMaster
from ilha.formosa_tea.rules.turn import (
    CannotAct,
    ChooseAction,
    EndTurn,
    Turn,
    open_actions,
    start_turn,
)


class TeaState(State):
    """The whole table, with the stack of pending work and the current decision."""

    __slots__ = (
        "acted", "bag", "berths", "box", "buds", "bushes", "chance", "deciding", "deck", "estates", "options",
        "passes", "pedlars", "pending", "pickers", "queues", "skill_supply", "spent", "start_player",
        "timeline", "token_supply", "weather",
    )  # fmt: skip

    weather: Weather
    bushes: list[Three]  # each plantation space's cubes by tea, in reading order
    buds: list[str]  # each space's, or ""
    bag: Three
    queues: tuple[tuple[int, ...], ...]  # the merchants' rows, each from its right end
    deck: tuple[int, ...]
    timeline: tuple[History, ...]  # one event a round
    acted: bool  # whether this turn has had its action
    chance: Source | None  # None in a position without its secrets
    deciding: Pending
    options: Moves

    def __init__(self, setup: Setup, log: list[Event] | None) -> None:
        self.players, self.rules_version, self.log = setup.players, setup.rules_version, log
        self.box = box = components(setup.box, setup.players)
        self.estates = [Estate(box) for _ in range(self.players)]
        self.pickers: list[Worker | None] = [None] * len(box.spaces)
        self.berths: list[Worker | None] = [None] * len(box.export_rewards)
        self.pedlars: tuple[Worker, ...] = ()  # sent to sell at home
        self.token_supply = {name: token.copies for name, token in box.tokens.items()}
        self.skill_supply = {name: skill.copies for name, skill in box.skills.items()}
        self.spent: tuple[str, ...] = ()  # pieces that have left the game
        self.pending: list[Pending] = []
        self.round, self.start_player, self.passes = 1, 0, 0
        self.chance = chance = Chance(setup.seed)
        deal.lay_out(self, chance)
        self.emit(RoundStarted, self.round, self.start_player)
        start_turn(self, self.start_player)
        self.resolve()

    def resolve(self) -> None:
        """Work down the stack until somebody must decide."""
        pending = self.pending
        while pending:
            top = pending.pop()
            if options := top.resolve(self):
                self.deciding, self.player, self.options = top, top.seat, options
                return
        self.player, self.options = None, ()
        self.emit(GameEnded)

    @property
    def is_at_turn(self) -> bool:
        """Whether the decision is the turn itself, and not one that arose inside it."""
        return isinstance(self.deciding, Turn)

    def moisture(self, column: int) -> int:
        """Return the moisture that the weather gives to leaves picked in a column."""
        return self.weather[column][0]

    def workers_in_row(self, row: int) -> int:
        """Count the workers in one row of the plantation."""
        columns = self.box.columns
        return columns - self.pickers[row * columns : (row + 1) * columns].count(None)

    def buyers(self) -> list[int]:
        """The merchants of the rightmost column."""
        return [queue[0] for queue in self.queues if queue]

    def draw_cube(self) -> int:
        """Draw a cube from the bag, and return its index in TEAS. Raises HiddenDraw without secrets."""
        if self.chance is None:
            raise HiddenDraw
        tea = self.chance.kind(self.bag)
        self.bag = added(self.bag, tea, -1)
        return tea

    def draw_merchant(self) -> int:
        """Draw the top merchant, and return its number. Raises HiddenDraw without secrets."""
        if self.chance is None:
            raise HiddenDraw
        top = self.chance.card(deal.lowest_level(self.box, self.deck))
        self.deck = tuple(number for number in self.deck if number != top)
        return top

    def advance_drawing(self, move: Move, source: Source | None = None) -> Draws:
        own = self.chance
        if (source := source or own) is None:
            raise HiddenDraw
        self.chance = recorder = Recorder(source)
        self.advance(move)
        self.chance = own
        return tuple(recorder.made)

    def return_to_bag(self, tea: str, count: int) -> None:
        """Put cubes of one tea back in the bag."""
        self.bag = added(self.bag, TEAS.index(tea), count)

    def legal_moves(self) -> Moves:
        return self.options

    def prompt(self) -> Message:
        if not self.is_at_turn:
            return self.deciding
        if actions := open_actions(self.options):
            return ChooseAction(self.active, actions)
        return EndTurn(self.active) if self.acted else CannotAct(self.active)

    def why_forced(self, seat: int, move: Move) -> Reason:
        if isinstance(self.deciding, MoveMaster):
            return reasons.StepsReachEnd(seat, self.deciding.track)
        if self.is_at_turn:
            return reasons.NothingMore(seat) if self.acted else reasons.NothingToDo(seat)
        return super().why_forced(seat, move)

    def standing_move(self, orders: Collection[str]) -> Move | None:
        return ordered_move(self, orders)

    def open_orders(self, given: Collection[str]) -> dict[str, str]:
        return open_orders(self, given)

    @property
    def is_turn_open(self) -> bool:
        return self.player is not None and self.is_at_turn and not self.acted

    def next_turn_of(self, seat: int) -> Self | None:
        is_work_phase = any(isinstance(work, Turn) for work in (self.deciding, *self.pending))
        if self.player is None or self.active == seat or not is_work_phase:
            return None
        twin = self.without_secrets()
        twin.pending, twin.passes = [], 0
        start_turn(twin, seat)
        twin.resolve()
        return twin

    def score_sheet(self, seat: int) -> dict[str, int]:
        return scoring.score_sheet(self.estates[seat], self.timeline, self.box)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.rules_version, twin.box = self.players, self.rules_version, self.box
        twin.player, twin.active, twin.acted = self.player, self.active, self.acted
        twin.round, twin.start_player, twin.passes = self.round, self.start_player, self.passes
        twin.deciding, twin.options, twin.pending = self.deciding, self.options, self.pending[:]
        twin.weather, twin.timeline, twin.log = self.weather, self.timeline, None
        twin.bushes, twin.buds, twin.pickers = self.bushes[:], self.buds[:], self.pickers[:]
        twin.queues, twin.berths, twin.pedlars = self.queues, self.berths[:], self.pedlars
        twin.token_supply, twin.skill_supply = self.token_supply.copy(), self.skill_supply.copy()
        twin.bag, twin.deck, twin.spent = self.bag, self.deck, self.spent
        twin.chance = self.chance and self.chance.copy()
        twin.estates = [*map(Estate.copy, self.estates)]
        return twin

    def without_secrets(self) -> Self:
        twin = self.copy()
        twin.chance, twin.deck = None, tuple(sorted(self.deck))
        return twin

    def with_secrets(self, seed: int) -> Self:
        twin = self.copy()
        twin.chance = chance = Chance(seed)
        twin.deck = deal.shuffled_deck(self.box, self.deck, chance)
        return twin

    def key(self) -> Hashable:
        return (
            *(self.round, self.player, self.active, self.acted, self.passes, self.queues, self.bag),
            *(self.deciding, tuple(self.pending), *self.token_supply.values()),
            *(*self.bushes, *self.buds, *self.pickers, *self.berths),
            *map(Estate.key, self.estates),
        )

    def pieces(self) -> dict[str, int]:
        found = Counter(self.spent)
        found.update(f"{bud} buds" for bud in self.buds if bud)
        found.update({f"{kind} tokens": left for kind, left in self.token_supply.items()})
        found.update({f"{kind} skills": left for kind, left in self.skill_supply.items()})
        found["merchants"] = len(self.deck) + sum(map(len, self.queues))
        for counts in (self.bag, *self.bushes):
            found.update({f"{tea} cubes": count for tea, count in zip(TEAS, counts, strict=True)})
        found.update(
            f"seat {out.seat} {out.role}s" for out in (*self.pickers, *self.berths, *self.pedlars) if out
        )
        joined = 0 < self.box.extra_master_round <= self.round
        for seat, estate in enumerate(self.estates):
            found[f"seat {seat} farmers"] += estate.farmers
            found[f"seat {seat} masters"] += estate.masters + len(estate.batches) - joined
            found["merchants"] += len(estate.merchants)
            found.update(f"{bud} buds" for bud in estate.reserve + estate.laid_buds)
            found.update(f"{kind} tokens" for kind in estate.tokens)
            found.update(f"{kind} skills" for kind in estate.skills)
            found.update({f"{tea} cubes": sum(estate.baskets[tea] + estate.store[tea]) for tea in TEAS})
            for batch in estate.batches.values():
                found[f"{batch.tea} cubes"] += batch.size
                found.update(f"{kind} skills" for kind in batch.skills)
        return dict(found)
