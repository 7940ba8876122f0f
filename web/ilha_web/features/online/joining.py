"""The way into a room. No relay is contacted until it is passed."""

from typing import Literal, assert_never

from ilha import Game
from ilha.core.tags import clean_name
from ilha.text import Translator
from ilha_web.features.online.connection_manager import connection_manager
from ilha_web.features.online.guest import Guest
from ilha_web.features.online.seat_controls import ANY_SEAT, SetGuestName, Sit, name_field, sit_button
from ilha_web.platform.mail import MailLoaded
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import button, cover, icon, player, tool

Purpose = Literal["invited", "opening", "returning"]


class Watch(Command):
    pass


JoiningCommand = SetGuestName | Sit | Watch | MailLoaded


class Joining(Screen[JoiningCommand]):
    commands = JoiningCommand
    is_passing = True

    def __init__(self, services: Services, purpose: Purpose, game: Game, invitation: str = "") -> None:
        """The game's receiver, if it has one, is the seat of whoever opens the room."""
        super().__init__(services)
        self._purpose = purpose
        self._game = game
        self._invitation = invitation
        self._guest = Guest(services.store.storage)
        self._seat: int | None = None
        self._state: Literal["asking", "loading", "failed"] = "asking"

    @property
    def t(self) -> Translator:
        tags = self._game.tags
        return translator_for(
            self.services.language, self._game.name, tags.names, tags.bots, styles=tags.styles
        )

    def address(self) -> str:
        if self._purpose == "invited":
            return self._invitation
        return self._game.code() + (routes.ONLINE if self._invitation else "")

    def title(self) -> str:
        return self.t.say("title")

    def begin(self) -> Outcome:
        return None if self._purpose == "invited" else Watch()

    def handle(self, command: JoiningCommand) -> Outcome:
        match command:
            case SetGuestName(name):
                self._guest.name = clean_name(name)
                self._guest.write()
            case Sit() | Watch():
                self._seat = command.seat if isinstance(command, Sit) else self._seat
                self._state = "loading"
                self.services.browser.load_mail()
            case MailLoaded(succeeded):
                if succeeded and self._state == "loading":
                    return self._enter()
                self._state = "asking" if succeeded else "failed"
            case _:
                assert_never(command)
        return None

    def _enter(self) -> Outcome:
        manager = connection_manager(self.services)
        if self._purpose == "opening":
            return manager.open_room(self._game)
        return manager.enter(self._invitation, self._seat, self._guest.name)

    def render(self) -> Html:
        t = self.t
        words: dict[str, Child] = {
            "loading": h("p", t.say("online.connecting"), role="status"),
            "failed": [
                h("p", t.say("online.not-loaded")),
                button(Watch(), t.say("app.retry"), also="primary"),
            ],
        }
        return h(
            ".screen.setup.joining",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", t.say("title"))),
            h("main", h(".poster", cover(t.game)), h(".panel", words.get(self._state) or self._question())),
            id="joining",
        )

    def _question(self) -> Child:
        t, game = self.t, self._game
        inviter = game.tags.receiver

        def row(seat: int) -> Html:
            is_bot = bool(game.tags.bot_at(seat))
            note = t.say("online.a-bot") if is_bot else t.say("online.invites") if seat == inviter else ""
            return h("li", player(t, seat), h("span.small", note) if note else sit_button(t, seat))

        return [
            h("h2", t.say("online.invited")),
            name_field(t, self._guest),
            h("ul.room-seats", map(row, range(game.players))),
            h("p.small", t.say("online.privacy")),
            h(
                ".row",
                button(Sit(ANY_SEAT), icon("play"), t.say("online.any-seat"), also="primary", id="any-seat"),
                button(Watch(), t.say("online.watch"), id="watch"),
            ),
        ]
