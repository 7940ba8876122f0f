"""The part of an online table that keeps a queued move, and plays it or asks when its turn comes."""

from typing import Any, NamedTuple, assert_never

from ilha.core.move import parse_move
from ilha.core.state import State
from ilha_web.features.online.planning.board import PlanBoard, PlanTable, QueueMove
from ilha_web.features.online.planning.queued_move import QueuedMove, QueueStore, Trial
from ilha_web.features.online.state import Online, OnlinePlugin
from ilha_web.platform.wire import Command
from ilha_web.table.session.drivers import Decider
from ilha_web.table.table import Place
from ilha_web.ui.cards import clear_of, close_button
from ilha_web.ui.commands import Close, Play
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, icon, tool


class PlanTurn(Command):
    """Shows the queued move, or opens the board on which one is chosen."""


class CancelQueued(Command):
    """Forgets the queued move."""


class HideQueued(Command):
    """Closes the card, and keeps any queued move."""


class Question(NamedTuple):
    """A queued move that was not played when its turn came."""

    queued: QueuedMove
    trial: Trial  # As much of it as is still legal.
    cause: str  # The key of its words.
    position: str  # The table's stamp, since the question is about that position alone.


QueueCommand = PlanTurn | QueueMove | CancelQueued | HideQueued


class MoveQueue(OnlinePlugin[QueueCommand]):
    """Plays a queued move at the start of its player's turn, if it gives just what its preview showed."""

    commands = QueueCommand

    def __init__(self, online: Online) -> None:
        super().__init__(online)
        self._store = QueueStore(self.services.store.storage, online.connection.topic)
        self._queued: QueuedMove | None = None
        self._question: Question | None = None
        self._is_shown = False
        self._has_waited = False  # Whether this table has been open and connected while others decided.

    def handle(self, command: QueueCommand) -> Outcome:
        match command:
            case PlanTurn():
                self._is_shown = self._queued is not None
                if not self._queued and (start := self._next_turn()):
                    self.table.show(None)
                    self.table.overlay = PlanBoard(PlanTable(self.table, start))
                return Close()
            case QueueMove():
                if isinstance(board := self.table.overlay, PlanBoard) and board.trial.steps:
                    self._queue(board)
            case CancelQueued():
                self._store.write(None)
            case HideQueued():
                self.close()
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        session, game = self.online.session, self.table.game
        self._queued = queued = self._store.read()
        if queued and session.is_current:
            session.carry_on()
            if game.is_over or queued.game_id != game.tags.id or queued.seat not in session.seats:
                self._forget()
            elif self.online.connection.sync.is_connected and game.player != queued.seat:
                self._has_waited = True
            elif game.player == queued.seat and game.view().is_turn_open and not session.ordered_move():
                self._play_or_ask(queued)
        if self._question and self._question.position != self.table.position:
            self._question = None

    def position_changed(self) -> None:
        if isinstance(board := self.table.overlay, PlanBoard):
            start = self._next_turn()
            if start and start.player == board.trial.start.player:
                board.start_from(start)
            else:
                board.close()

    def close(self) -> bool:
        was_open = bool(self._question or (self._is_shown and self._queued))
        self._question, self._is_shown = None, False
        return was_open

    def buttons(self, place: Place) -> Child:
        if place != "menu" or not (self._queued or self._next_turn()):
            return None
        return button(PlanTurn(), icon("edit"), self.t.say("queue.title" if self._queued else "queue.plan"))

    def waiting_button(self) -> Child:
        """The button beside the prompt, while somebody else must decide."""
        if self._queued:
            return button(PlanTurn(), self.t.say("queue.queued"), also="queued", id="plan-turn")
        return self._next_turn() is not None and tool(
            PlanTurn(), "edit", self.t.say("queue.plan"), id="plan-turn"
        )

    def card(self, scene: Scene[Any]) -> Child:
        t = scene.t
        if self._question:
            return self._question_card(self._question)
        if not (self._is_shown and self._queued):
            return None
        cancel = button(CancelQueued(), t.say("queue.cancel"), id="cancel-queued")
        return self._card("queue.title", self._queued, t.say("queue.terms"), cancel, id_="queued-move")

    def _question_card(self, question: Question) -> Child:
        t, (queued, trial, cause, _) = self.t, question
        said, play = [t.say(cause)], None
        if trial.notations == queued.notations:
            outcome = t.sentences(map(t.words, trial.events))
            said.append(outcome and t.say("table.if-played", outcome=outcome))
            command = Play(";".join(queued.notations), question.position)
            play = button(command, t.say("queue.play"), also="primary", id="play-queued")
        other = button(HideQueued(), t.say("queue.choose-another"), id="choose-another")
        return self._card("queue.not-played", queued, t.sentences(said), [play, other], id_="queue-question")

    def _card(self, title: str, queued: QueuedMove, words: str, buttons: Child, id_: str) -> Child:
        t = self.t
        return h(
            "section.card.queue-card",
            h("header", h("h2", t.say(title)), close_button(t, HideQueued())),
            h("p", h("strong", self._words_of(queued))),
            h("p.small", words),
            h(".row", buttons),
            id=id_,
            **clear_of(),
        )

    def _words_of(self, queued: QueuedMove) -> str:
        moves = (parse_move(self.table.game.setup.rules.moves, notation) for notation in queued.notations)
        return " → ".join(capital(self.t.words(move)) for move in moves if move)

    def _next_turn(self) -> State | None:
        """How this device's next turn would begin, if it is waiting and that turn would hold a choice."""
        session, game = self.online.session, self.table.game
        if not session.is_current or session.decider in (Decider.HERE, Decider.NOBODY):
            return None
        view = game.history()[-1].view
        seat = next((seat for seat in view.clockwise_from(view.active) if seat in session.seats), None)
        if seat is None or (start := view.next_turn_of(seat)) is None:
            return None
        has_choice = len(start.legal_moves()) > 1 and not start.standing_move(game.tags.orders_at(seat))
        return start if has_choice else None

    def _queue(self, board: PlanBoard) -> None:
        trial, epoch = board.trial, self.online.session.state.epoch
        queued = QueuedMove(
            self.table.game.tags.id, epoch, trial.start.decider, trial.notations, trial.outcome
        )
        if self._store.write(queued):
            self.services.notices.tell_briefly(self.t.say("queue.not-stored"))
        else:
            self._is_shown = True
            self.services.browser.announce(self.t.say("queue.terms"))
        board.close()

    def _forget(self) -> None:
        self._store.write(None)
        self._queued, self._is_shown, self._has_waited = None, False, False

    def _play_or_ask(self, queued: QueuedMove) -> None:
        t, session = self.t, self.online.session
        trial = Trial(self.table.game.view(), queued.notations)
        cause = self._cause_to_ask(queued, trial)
        self._forget()
        if cause:
            self._question = Question(queued, trial, cause, self.table.position)
            self.services.browser.announce(t.sentences([t.say("queue.not-played"), t.say(cause)]))
        else:
            session.play(queued.notations)
            session.carry_on()
            self.services.notices.tell_briefly(t.say("queue.played", move=self._words_of(queued)))

    def _cause_to_ask(self, queued: QueuedMove, trial: Trial) -> str:
        """The key of the reason not to play it unasked, or "" if there is none."""
        state = self.online.session.state
        if trial.notations != queued.notations:
            return "queue.illegal"
        if trial.outcome != queued.outcome:
            return "queue.differs"
        if state.epoch != queued.epoch or state.proposal:
            return "queue.unsettled"
        return "" if self._has_waited else "queue.was-away"
