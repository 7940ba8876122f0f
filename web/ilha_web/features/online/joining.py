"""The screens that lead into a room. No relay is contacted until one of them has been passed."""

from collections.abc import Sequence
from typing import Literal, assert_never

from ilha import Game
from ilha.core.tags import clean_name
from ilha.text import Translator
from ilha_web.features.online.claims import ANY_SEAT, Claim
from ilha_web.features.online.commands import LearnMeanwhile, SetGuestName, Sit
from ilha_web.features.online.connection_manager import ConnectionManager, connection_manager
from ilha_web.features.online.detour import go_and_learn
from ilha_web.features.online.guest import Guest
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.seat_controls import browser_warning, learning_offers, name_field
from ilha_web.features.online.transport import load_transport
from ilha_web.platform.signals import ScriptLoaded
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import button, cover, icon, tool


class EnterRoom(Command):
    """Connects, without taking a seat."""


JoiningCommand = SetGuestName | Sit | EnterRoom | LearnMeanwhile | ScriptLoaded


class Joining(Screen[JoiningCommand]):
    """Shows a game's cover while the library for relays loads, and then enters the room."""

    commands = JoiningCommand
    is_passing = True

    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self.game = game
        self.guest = Guest(services.store.storage)
        self.claim: Claim | None = None
        self._state: Literal["asking", "loading", "failed"] = "asking"

    @property
    def t(self) -> Translator:
        tags = self.game.tags
        return translator_for(self.services.language, self.game.name, tags.names, tags.bots)

    def title(self) -> str:
        return self.t.say("title")

    def begin(self) -> Outcome:
        return EnterRoom()

    def enter(self, manager: ConnectionManager) -> Outcome:
        """Connects, and returns the way to the table."""
        raise NotImplementedError

    def question(self) -> Child:
        """What is asked before anything is loaded."""
        return None

    def handle(self, command: JoiningCommand) -> Outcome:
        match command:
            case SetGuestName(name):
                self.guest.name = clean_name(name)
                self.guest.write()
            case Sit() | EnterRoom():
                if isinstance(command, Sit):
                    self.claim = Claim(command.seat, self.guest.name)
                self._state = "loading"
                load_transport(self.services.browser)
            case LearnMeanwhile():
                words = self.t.say("online.invitation-waits")
                return go_and_learn(self.services, self.game.name, words, self.address())
            case ScriptLoaded(succeeded):
                is_wanted, self._state = self._state == "loading", "asking" if succeeded else "failed"
                if succeeded and is_wanted:
                    return self.enter(connection_manager(self.services))
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        t = self.t
        retry = button(EnterRoom(), t.say("app.retry"), also="primary")
        words: dict[str, Child] = {
            "loading": h("p", t.say("online.connecting"), role="status"),
            "failed": [h("p", t.say("online.not-loaded")), retry],
        }
        return h(
            ".screen.joining",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", t.say("title"))),
            h(
                "main",
                h(".joining-cover", cover(t.game)),
                h(".panel", words.get(self._state) or self.question()),
            ),
            id="joining",
        )


class Opening(Joining):
    """Opens a new room. The game's receiver, if it has one, is the opener's seat."""

    def address(self) -> str:
        return self.game.code()

    def enter(self, manager: ConnectionManager) -> Outcome:
        if route := manager.open_room(self.game.copy()):
            return route
        self.services.notices.tell(Notice("no-room", self.t.say("online.no-room"), outlasts_screen=True))
        return routes.Open(self.game.code(), is_own=True)


class Returning(Joining):
    """Goes back into a room that this device has stored, with any entries that a link has brought."""

    def __init__(
        self, services: Services, invitation: Invitation, address: str, entries: Sequence[Entry] = ()
    ) -> None:
        super().__init__(services, invitation.game())
        self._invitation = invitation
        self._address = address.rpartition("#")[2]
        self._entries = entries

    def address(self) -> str:
        return self._address

    def enter(self, manager: ConnectionManager) -> Outcome:
        return manager.enter(self._invitation, entries=self._entries)


class Invited(Joining):
    """An invitation that this device has not yet accepted."""

    def __init__(self, services: Services, invitation: Invitation) -> None:
        super().__init__(services, invitation.game())
        self._invitation = invitation

    def address(self) -> str:
        return self._invitation.code_with_seat(self._invitation.device_secret)

    def begin(self) -> Outcome:
        return None

    def enter(self, manager: ConnectionManager) -> Outcome:
        secret = self._invitation.device_secret
        if secret and (trouble := manager.adopt_key(self._invitation, secret)):
            self.services.notices.tell(Notice("storage", self.t.say(f"online.no-seat-{trouble}")))
            return None
        return manager.enter(self._invitation, self.claim)

    def question(self) -> Child:
        t, invitation = self.t, self._invitation
        privacy = h("p.small", t.say("online.privacy"))
        if invitation.device_secret:
            go_on = button(EnterRoom(), t.say("online.play-here"), also="primary", id="take-carried-seat")
            return [h("h2", t.say("online.carried")), h("p", t.say("online.carried-about")), go_on, privacy]
        if invitation.is_for_watching:
            watch = button(EnterRoom(), icon("play"), t.say("online.watch"), also="primary", id="watch")
            return [h("h2", t.say("online.invited-to-watch")), watch, learning_offers(t, self.game), privacy]
        tags = self.game.tags
        host = tags.names[tags.receiver] if tags.names and tags.receiver is not None else ""
        join = button(Sit(ANY_SEAT), icon("play"), t.say("online.any-seat"), also="primary", id="any-seat")
        # Only a relay knows who sits where by now, so the seats are shown by the room's own dialog.
        look = button(EnterRoom(), t.say("online.see-seats"), id="watch")
        return [
            h("h2", t.say("online.invited-by" if host else "online.invited", name=host)),
            browser_warning(t, self.services.facts, self.services.facts.link_to(invitation.code, t)),
            name_field(t, self.guest),
            h(".choices", join, look),
            privacy,
            h("h3", t.say("online.new-to-it")),
            learning_offers(t, self.game),
        ]
