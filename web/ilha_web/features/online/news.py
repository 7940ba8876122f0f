"""The card for what the others ask or have done, and the commands that concern them all."""

from dataclasses import replace
from typing import Any, Never, assert_never

import ilha
from ilha import Game
from ilha_web.features.online import commands as do
from ilha_web.features.online.news_items import Item, items
from ilha_web.features.online.protocol.game_actions import Leave
from ilha_web.features.online.protocol.room_state import Answer
from ilha_web.features.online.state import OnlineDialog, OnlinePlugin
from ilha_web.table.commands import Again, Branch
from ilha_web.table.session.new_games import new_id, rematch
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Update
from ilha_web.ui.cards import clear_of
from ilha_web.ui.commands import Close, Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button

_UPDATE = "update"

NewsCommand = (Undo | do.AskTakeBack | do.AnswerProposal) | (
    Again | do.JoinNext | do.GoByLink | do.KeepCopy | do.Note
)


class News(OnlinePlugin[NewsCommand]):
    """Shows one piece of news at a time, and handles take-backs, rematches and leaving."""

    commands = NewsCommand
    _announced = ""
    _is_update_put_off = False

    def handle(self, command: NewsCommand) -> Outcome:
        online, session, game = self.online, self.online.session, self.table.game
        match command:
            case Undo():
                return self._undo()
            case do.AskTakeBack():
                session.undo()
                return Close()
            case do.AnswerProposal(is_agreed):
                session.write(Answer(is_agreed))
            case Again():
                order = [*range(1, game.players), 0]
                if session.is_current and not online.room.start_next(rematch(game), order):
                    self.services.notices.tell_briefly(self.t.say("online.no-rematch"))
                    return None
                return do.JoinNext()
            case do.JoinNext():
                online.connection.room_save.noted.update(one.id for one in online.notices.earlier_games[-1:])
                return routes.Open(online.room.state.game().code() + routes.ONLINE)
            case do.GoByLink():
                session.write(Leave())
                by_link = game.copy()
                by_link.tags = replace(game.tags, receiver=min(session.seats, default=None))
                return routes.Open(by_link.code(), True, routes.digits(session.seats))
            case do.KeepCopy(name):
                return self._open_copy(name)
            case do.Note(name) if name == _UPDATE:
                self._is_update_put_off = True
            case do.Note():
                online.connection.room_save.noted.add(command.entry)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        """Only a player stays at a finished game that the room has left. Anybody else follows at once."""
        session = self.online.session
        if not session.is_current and not (self.table.game.is_over and session.seats):
            self.services.browser.later(do.JoinNext().wire(), 0)

    def card(self, scene: Scene[Any]) -> Child:
        if (item := self._item()) is None:
            return None
        buttons = (
            button(command, self.t.say(key), also="" if number else "primary")
            for number, (key, command) in enumerate(item.answers.items())
        )
        return h(
            "section.card.room-news",
            h("p", item.words),
            h(".row", buttons),
            id="room-news",
            data_news=item.kind,
            **clear_of(),
        )

    def after_paint(self) -> None:
        words = item.words if (item := self._item()) else ""
        if words and words != self._announced:
            self.services.browser.announce(words)
        self._announced = words

    def _item(self) -> Item | None:
        if self.online.connection.needs_update and not self._is_update_put_off:
            words = self.t.say("online.newer")
            return Item("update", words, {"offline.reload": Update(), "app.dismiss": do.Note(_UPDATE)})
        return next(items(self.online), None) if self.online.session.is_current else None

    def _undo(self) -> Outcome:
        session = self.online.session
        self.table.show(None)
        if (kept := session.undo_to()) is None:
            return None
        if self.table.game.is_over:
            return Branch(kept)
        if session.undo_needs_consent():
            return AskOthers(self.online)
        session.undo()
        return None

    def _open_copy(self, name: str) -> Outcome:
        notices = self.online.notices
        games: list[Game] = [fork.game.copy() for fork in notices.forks if fork.id == name]
        games += (ilha.load(one.code) for one in notices.earlier_games if one.id == name)
        for game in games:
            game.tags = replace(game.tags, id=new_id())
            return routes.Open(game.code())
        return None


class AskOthers(OnlineDialog[Never]):
    """Asks before a take-back is proposed to everybody."""

    name = "consent"

    def body(self) -> Child:
        t = self.t
        ask = button(do.AskTakeBack(), t.say("consent.ask"), also="primary", id="ask")
        return [h("p", t.say("consent.why")), h(".row", ask, button(Close(), t.say("reveal.stay")))]
