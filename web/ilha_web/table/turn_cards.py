"""The turns since the viewer's own, each as a small pictured card in the bar. A tap replays one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, assert_never

from ilha.core.events import Forced, RoundStarted, TurnStarted
from ilha.core.message import Event
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.table import turns
from ilha_web.table.game_view import GameView
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui.markup import Child, Html, h, region
from ilha_web.ui.parts import Outcome
from ilha_web.ui.pieces import picture
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, face

_MOST_CARDS = 3  # That many fit a phone. Beyond it, each seat's turns share one card.
_MOST_PICTURES = 3
_MOST_DECISIONS = 60  # The log has whatever is older.
_WATCHED_DECISIONS = 24
_FIRST_STEP_MS, _STEP_MS, _LAST_STEP_MS = 450, 800, 1600


@dataclass
class TurnCard:
    """What one seat did in a turn, or in several."""

    seat: int
    actions: list[str] = field(default_factory=list)  # A sprite for each turn, the most telling last.
    gains: Counter[str] = field(default_factory=Counter)  # By sprite.
    events: list[Event] = field(default_factory=list)  # Those that its sentences tell of.
    decisions: set[int] = field(default_factory=set)

    def points(self, history: Sequence[Moment]) -> int:
        """What those decisions added to the seat's score."""

        def score(number: int) -> int:
            return sum(history[number].view.score_sheet(self.seat).values())

        return sum(score(number) - score(number - 1) for number in self.decisions)


def turn_cards(view: GameView, history: Sequence[Moment], viewer: int | None) -> list[TurnCard]:
    """The cards since the viewer last chose an action. A watcher, who is None, gets the latest few.

    The viewer has a card only for a move that the rules made for them.
    """
    cards: list[TurnCard] = []
    turn: dict[int, TurnCard] = {}
    decided: defaultdict[int | None, set[int]] = defaultdict(set)  # In this turn, by seat.
    for number in range(_last_action(view, history, viewer), len(history)):
        decided[history[number].seat].add(number)
        forced: Forced | None = None
        for event in history[number].events:
            seat = getattr(event, "seat", None)
            if isinstance(event, TurnStarted | RoundStarted):
                turn, decided = {}, defaultdict(set)
            elif isinstance(event, Forced):
                forced = event if event.seat == viewer and not view.is_quiet(event.move) else None
            elif seat is not None and (seat != viewer or forced):
                action, gains = view.story.action(event), dict(view.story.gains(event))
                if action and seat not in turn:
                    why: list[Event] = [forced] if forced and seat == viewer else []
                    turn[seat] = TurnCard(seat, [action], events=why, decisions=decided[seat])
                    cards.append(turn[seat])
                if (action or gains) and seat in turn:
                    turn[seat].gains.update(gains)
                    turn[seat].events.append(event)
                    turn[seat].decisions.add(number)
    if viewer is None or len(cards) <= _MOST_CARDS:
        return cards[-_MOST_CARDS:]
    return _by_seat(view, history, cards)


def _last_action(view: GameView, history: Sequence[Moment], viewer: int | None) -> int:
    earliest = max(len(history) - (_WATCHED_DECISIONS if viewer is None else _MOST_DECISIONS), 1)
    for number in range(len(history) - 1, earliest, -1):
        if history[number].seat == viewer and any(
            getattr(event, "seat", None) == viewer and view.story.action(event)
            for event in history[number].events
        ):
            return number
    return earliest


def _by_seat(view: GameView, history: Sequence[Moment], cards: Sequence[TurnCard]) -> list[TurnCard]:
    """One card for each seat. The picture of a quiet turn, such as a pass, goes behind the others."""
    merged: dict[int, TurnCard] = {}
    for card in cards:
        whole = merged.setdefault(card.seat, TurnCard(card.seat))
        moves = (history[number].move for number in card.decisions if history[number].seat == card.seat)
        is_quiet = all(move and view.is_quiet(move) for move in moves)
        whole.actions.insert(0 if is_quiet else len(whole.actions), card.actions[0])
        whole.gains.update(card.gains)
        whole.events += card.events
        whole.decisions |= card.decisions
    return list(merged.values())


class ReplayTurn(Command):
    seat: int
    first: int  # The number of its first decision.


class ReplayStep(Command):
    """The timer's signal to show the next position."""


class EndReplay(Command):
    pass


TurnCardsCommand = ReplayTurn | ReplayStep | EndReplay


class TurnCards(TablePlugin[TurnCardsCommand]):
    """Draws the turn cards, and replays one on the board by stepping through its positions."""

    commands = TurnCardsCommand

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.replayed: TurnCard | None = None
        self._positions: list[int] = []  # The one that is shown, and those still to come.
        self._return_to: int | None = None

    def handle(self, command: TurnCardsCommand) -> Outcome:
        match command:
            case ReplayTurn(seat, first):
                cards = self._cards(self._history())
                if card := next(
                    (one for one in cards if (one.seat, min(one.decisions)) == (seat, first)), None
                ):
                    if not self.replayed:
                        self._return_to = self.table.shown
                    self.replayed, self._positions = card, [first - 1, *sorted(card.decisions)]
                    self.services.browser.announce(turns.in_brief(self.t, card.events))
                    self._show(_FIRST_STEP_MS)
            case ReplayStep() if len(self._positions) > 1:
                del self._positions[0]
                self._show(_STEP_MS if len(self._positions) > 1 else _LAST_STEP_MS)
            case ReplayStep() | EndReplay():
                self.close()
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        """Any other way of moving through the game takes over from a replay."""
        table = self.table
        if self.replayed and self._positions[0] != (
            len(table.game.moves) if table.shown is None else table.shown
        ):
            self.replayed, self._positions = None, []

    def position_changed(self) -> None:
        """A replay that has reached the present has nothing more to show."""
        if self.table.shown is None:
            self.close()

    def close(self) -> bool:
        if was_replaying := self.replayed is not None:
            self.replayed, self._positions = None, []
            if self.table.shown != self._return_to:  # Otherwise a chooser may have been opened there.
                self.table.show(self._return_to)
        return was_replaying

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """The board stays turned to the same seat all through a replay."""
        if self.replayed is None:
            return scene
        viewer = self._viewer()
        return replace(scene, viewer=self.replayed.seat if viewer is None else viewer)

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        if self.replayed is None or self.table.shown is None:
            return None
        done = button(EndReplay(), scene.t.say("app.done"), id="end-replay", data_next=True)
        return Prompt(
            turns.in_brief(scene.t, self.replayed.events[:_MOST_PICTURES]),
            done,
            face(scene.t, self.replayed.seat),
        )

    def render(self, scene: Scene[Any]) -> Html:
        """The cards, as a region. They show no points while the board hides the score."""
        t, history, has_points = self.t, self._history(), scene.shows("score")

        def draw() -> Child:
            cards = self._cards(history)
            return [self._render(t, card, card.points(history) * has_points, len(cards)) for card in cards]

        inputs = t, history[-1], self._viewer(), self.replayed and min(self.replayed.decisions), has_points
        return region("div", "turn-cards", draw, inputs, data_after_travel=True)

    def _viewer(self) -> int | None:
        session = self.table.session
        return session.viewer() if session.people_here() else None

    def _history(self) -> Sequence[Moment]:
        """A watcher's ends at the position that is shown, or the cards would give away what is to come."""
        history, shown = self.table.game.history(), self._return_to if self.replayed else self.table.shown
        return history if shown is None or self._viewer() is not None else history[: shown + 1]

    def _cards(self, history: Sequence[Moment]) -> list[TurnCard]:
        return turn_cards(self.table.view, history, self._viewer())

    def _show(self, milliseconds: int) -> None:
        self.table.show(self._positions[0])
        self.services.browser.later(ReplayStep().wire(), milliseconds)

    def _render(self, t: Translator, card: TurnCard, points: int, among: int) -> Html:
        gains = [("star", points)] * (points > 0) + list(reversed(card.gains.items()))
        # A single thing needs no figure, which leaves room for another.
        got = (
            h("span", picture(name, tint="#e08a00"), (count > 1 or name == "star") and count)
            for name, count in gains
        )
        first, words = min(card.decisions), turns.in_brief(t, card.events)
        return h(
            "button.turn-card",
            h("span.sr-only", t.say("table.replay", turn=words)),
            h(
                "span.pictured",
                face(t, card.seat),
                h("bdi", t.name(card.seat)),
                h("span.did", map(picture, reversed(card.actions[-_MOST_PICTURES:]))),
                h("span.got", got),
                aria_hidden=True,
            ),
            type="button",
            id=f"turn-card-{card.seat}-{first}",
            also=f"seat-{card.seat} of-{among}",
            aria_current=card == self.replayed or None,
            data_do=ReplayTurn(card.seat, first).wire(),
            data_tip=words,
        )
