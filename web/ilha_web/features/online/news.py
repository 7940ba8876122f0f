"""What the others ask or have done, and what concerns them all: take-backs, rematches, leaving."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Never, assert_never

from ilha import Game
from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.room import Handover
from ilha_web.features.online.state import OnlineDialog, OnlinePlugin
from ilha_web.platform.wire import Command
from ilha_web.table.commands import Again, Branch
from ilha_web.table.ending import verdict
from ilha_web.table.playing import ConfirmUndo
from ilha_web.table.session.new_games import new_id, rematch
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Update
from ilha_web.ui.cards import clear_of
from ilha_web.ui.commands import Close, Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button

_UPDATE = "update"

NewsCommand = (Undo | do.AskTakeBack | do.AnswerTakeBack) | (
    Again | do.JoinNext | do.GoByLink | do.KeepCopy | do.Note
)
Item = tuple[str, str, dict[str, Command]]  # its kind, its words, and the catalogue's key of each answer


class News(OnlinePlugin[NewsCommand]):
    commands = NewsCommand
    _announced = ""
    _was_asking: int | None = None  # the epoch in which this device's take-back was proposed
    _is_update_put_off = False

    def handle(self, command: NewsCommand) -> Outcome:
        online, session, game = self.online, self.online.session, self.table.game
        match command:
            case Undo():
                return self._undo()
            case do.AskTakeBack():
                session.undo()
                return Close()
            case do.AnswerTakeBack(is_agreed):
                self._was_asking = None
                session.write(entries.Answer(is_agreed))
            case Again():
                if session.is_current and not session.start_next(rematch(game), [*range(1, game.players), 0]):
                    self.services.notices.tell_briefly(self.t.say("online.no-rematch"))
                    return None
                return do.JoinNext()
            case do.JoinNext():
                online.connection.room_save.noted.update(node.entry.id for node in online.notices.rematches)
                return routes.Open(online.room.state.game().code() + routes.ONLINE)
            case do.GoByLink():
                session.write(entries.Leave())
                by_link = game.copy()
                by_link.tags = replace(game.tags, receiver=min(session.seats, default=None))
                return routes.Open(by_link.code(), True, routes.digits(session.seats))
            case do.KeepCopy(name):
                other = self._other_game(name)
                other.tags = replace(other.tags, id=new_id())
                return routes.Open(other.code())
            case do.Note(name) if name == _UPDATE:
                self._is_update_put_off = True
            case do.Note():
                online.connection.room_save.noted.add(command.entry)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        session, state = self.online.session, self.online.session.state
        if not session.is_current and not self.table.game.is_over:  # another device's rematch won
            self.services.browser.later(do.JoinNext().wire(), 0)
        if self._was_asking == state.epoch and not state.proposal:
            self.services.notices.tell_briefly(self.t.say("online.undo-refused"))
        is_asking = state.proposal and state.proposal.agreed[0] == self.online.room.key
        self._was_asking = state.epoch if is_asking else None

    def card(self, scene: Scene[Any]) -> Child:
        if (item := next(self._items(), None)) is None:
            return None
        kind, words, answers = item
        buttons = (
            button(command, self.t.say(key), also="" if number else "primary")
            for number, (key, command) in enumerate(answers.items())
        )
        return h(
            "section.card.room-news",
            h("p", words),
            h(".row", buttons),
            id="room-news",
            data_news=kind,
            **clear_of(),
        )

    def after_paint(self) -> None:
        _, words, _ = next(self._items(), ("", "", {}))
        if words and words != self._announced:
            self.services.browser.announce(words)
        self._announced = words

    def _undo(self) -> Outcome:
        session = self.online.session
        self.table.show(None)
        if (kept := session.undo_to()) is None:
            return None
        if self.table.game.is_over:
            return Branch(kept)
        if session.undo_needs_consent():
            return AskOthers(self.online)
        if session.undo_reveals():
            return ConfirmUndo(self.table)
        session.undo()
        return None

    def _other_game(self, name: str) -> Game:
        node = self.online.room.log.nodes[name]
        return (node.before if node in self.online.notices.rematches else node.state).game()

    def _items(self) -> Iterator[Item]:
        """The most pressing first."""
        t, online, session = self.table.naming, self.online, self.online.session
        notices, state, noted = online.notices, session.state, online.connection.room_save.noted
        if online.connection.needs_update and not self._is_update_put_off:
            yield (
                "update",
                t.say("online.newer"),
                {"offline.reload": Update(), "app.dismiss": do.Note(_UPDATE)},
            )
        if not session.is_current:
            return
        if session.seats:
            yield from self._questions()
        for fork in notices.forks:
            if fork.id not in noted:
                words = t.say("online.fork", seat=t.name(fork.seat))
                yield (
                    "fork",
                    words,
                    {"online.go-on": do.Note(fork.id), "online.open-fork": do.KeepCopy(fork.id)},
                )
        for handover in notices.handovers:
            if handover.id not in noted and handover.games == state.games:
                yield "handover", self._handed(handover), {"online.understood": do.Note(handover.id)}
        for node in notices.rematches[-1:]:
            if node.entry.id not in noted and online.room.key in node.before.holders():
                tags, game = node.before.tags(), node.before.position.game
                result = verdict(
                    translator_for(t.language, game.name, tags.names, tags.bots, styles=tags.styles),
                    game.view(),
                )
                words = t.say("online.last-game", verdict=result)
                yield "rematch", words, {"online.understood": do.Note(node.entry.id)}
        if state.left and (name := online.room.log.head_id) not in noted:
            answers: dict[str, Command] = {"room.by-link": do.GoByLink()} if session.seats else {}
            words = t.say("online.left", name=online.name_of(state.left))
            yield "left", words, answers | {"online.stay": do.Note(name)}

    def _questions(self) -> Iterator[Item]:
        t, online, state = self.table.naming, self.online, self.online.session.state
        if proposal := state.proposal:
            if online.room.key in proposal.agreed:
                awaited = t.join(map(online.name_of, sorted(state.holders() - set(proposal.agreed))))
                words = t.say("online.undo-awaits", names=awaited)
                yield "asked", words, {"online.withdraw": do.AnswerTakeBack(False)}
            else:
                undone = state.position.game.moves[proposal.kept :]
                asker = online.name_of(proposal.agreed[0])
                words = t.say("online.undo-asked", name=asker, count=len(undone), move=t.words(undone[0]))
                yield (
                    "take-back",
                    words,
                    {"online.agree": do.AnswerTakeBack(True), "online.refuse": do.AnswerTakeBack(False)},
                )
        for request in online.notices.requests:
            words = t.say(
                "online.request", name=request.name or t.say("online.somebody"), seat=t.name(request.seat)
            )
            yes, no = (do.AnswerRequest(request.id, is_granted) for is_granted in (True, False))
            yield "request", words, {"online.agree": yes, "online.refuse": no}

    def _handed(self, handover: Handover) -> str:
        def called(name: str, bot: str) -> str:
            names, bots = [""] * handover.seat + [name], [""] * handover.seat + [bot]
            return translator_for(t.language, t.game, names, bots).name(handover.seat)

        t, before, after = self.table.naming, handover.before, handover.after
        key = "online.handed-to-bot" if after.bot else "online.handed-over"
        words = t.say(key, before=called(before.name, before.bot), after=called(after.name, after.bot))
        return t.sentences([words, t.say("online.revoked") if before.key == self.online.room.key else ""])


class AskOthers(OnlineDialog[Never]):
    name = "consent"

    def body(self) -> Child:
        t = self.t
        ask = button(do.AskTakeBack(), t.say("consent.ask"), also="primary", id="ask")
        return [h("p", t.say("consent.why")), h(".row", ask, button(Close(), t.say("reveal.stay")))]
