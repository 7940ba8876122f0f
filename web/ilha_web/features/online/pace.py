"""What keeps a game from waiting for ever: each seat's time, the limit for a turn, and ending early."""

from typing import Any, Never, assert_never

from ilha_web.features.online import commands as do
from ilha_web.features.online.durations import MINUTE, duration
from ilha_web.features.online.protocol.pace_actions import Abandon, Limit, StandIn
from ilha_web.features.online.protocol.room_state import DAY, Motion
from ilha_web.features.online.state import Online, OnlineDialog, OnlinePlugin
from ilha_web.storage.record import Result, ResultStore, id_of
from ilha_web.table.table import Place, Prompt
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon, player, select

_LIMITS = (2 * MINUTE, 5 * MINUTE, 15 * MINUTE, DAY, 3 * DAY, 7 * DAY)

PaceCommand = (do.OpenPace | do.ProposeLimit | do.ProposeStandIn) | (
    do.OfferAbandon | do.ProposeAbandon | do.MinutePassed
)


class Pace(OnlinePlugin[PaceCommand]):
    """Makes the proposals about time and ending, and records a game that was cut short."""

    commands = PaceCommand
    _is_recorded = False
    _warned_of = 0  # The start of the last decision of which its player was told that it is late.

    def handle(self, command: PaceCommand) -> Outcome:
        match command:
            case do.OpenPace():
                return PaceDialog(self.online)
            case do.ProposeLimit(seconds) if seconds != self.online.session.state.turn_limit:
                return self._propose(Limit(seconds))
            case do.ProposeStandIn(seat, decisions):
                return self._propose(StandIn(seat, decisions))
            case do.OfferAbandon():
                return ConfirmAbandon(self.online)
            case do.ProposeAbandon():
                return self._propose(Abandon()) or Close()
            case do.MinutePassed() | do.ProposeLimit():
                pass
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        room, state = self.online.room, self.online.session.state
        if state.deciding_key():
            wait = MINUTE - state.seconds_deciding(room.now) % MINUTE
            self.services.browser.later(do.MinutePassed().wire(), 1000 * wait)
        is_late = state.deciding_key() == room.key and state.is_overdue(room.now)
        if is_late and self._warned_of != state.deciding_since and self.online.connection.sync.is_connected:
            self._warned_of = state.deciding_since
            self.services.notices.tell_briefly(self.t.say("pace.you-are-late"))

    def after_paint(self) -> None:
        if not self._is_recorded and (result := self._cut_short()):
            record, id_ = ResultStore(self.services.store.storage), id_of(self.table.game)
            self._is_recorded = record.has(id_) or record.was_removed(id_) or not record.add(id_, result)

    def buttons(self, place: Place) -> Child:
        is_offered = place == "menu" and not self.online.session.state.is_abandoned
        return is_offered and button(do.OpenPace(), icon("flag"), self.t.say("pace.title"), id="open-pace")

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        t, state = scene.t, self.online.session.state
        if self.table.shown is not None or self.online.delivery in ("cut-off", "held-up"):
            return None
        if state.is_abandoned:
            return Prompt(t.say("pace.abandoned"), button(routes.Home(), t.say("app.home"), also="primary"))
        if state.stand_in is not None:
            return Prompt(t.say("pace.standing-in", seat=self.table.naming.name(state.stand_in)))
        return None

    def _propose(self, motion: Motion) -> Outcome:
        """Closes any dialog if the others must answer, since the question's card is behind it."""
        session = self.online.session
        if not session.write(motion):
            key = "online.one-question" if session.state.proposal else "pace.too-late"
            self.services.notices.tell_briefly(self.t.say(key))
        return Close() if session.state.proposal and not isinstance(motion, StandIn) else None

    def _cut_short(self) -> Result | None:
        """The result as it stands, if this device's player has resigned or the game was abandoned."""
        session, game, key = self.online.session, self.table.game, self.online.room.key
        state = session.state
        own = {
            one.seat: one.before
            for one in state.incidents
            if one.kind == "resigned" and one.before.key == key
        }
        if not (state.is_abandoned if session.seats else own):
            return None
        sitters = [own.get(number, seat) for number, seat in enumerate(state.seats)]
        others = zip(state.incidents, session.incidents(), strict=True)
        return Result(
            game.name,
            game.scores(),
            [seat.name for seat in sitters],
            [seat.bot for seat in sitters],
            sorted(session.seats or own),
            has_own_box=bool(game.setup.box.changed),
            styles=game.tags.styles,
            incidents=[row for one, row in others if not (one.kind == "resigned" and one.seat in own)],
            cut_short="abandoned" if session.seats else "resigned",
        )


def stand_in_offer(online: Online) -> Child:
    """The button that has a bot play another person's turn, once it is past the limit."""
    state, room = online.session.state, online.room
    seat, is_asked = state.position.game.player, state.proposal and isinstance(state.proposal.motion, StandIn)
    if seat is None or is_asked or not (online.session.seats and state.is_overdue(room.now)):
        return None
    command = do.ProposeStandIn(seat, state.position.count)
    return button(command, icon("bot"), online.table.t.say("pace.stand-in"), id="stand-in")


class PaceDialog(OnlineDialog[Never]):
    """Each person's time, the limit for a turn, resigning and abandoning."""

    name = "pace"

    def body(self) -> Child:
        t, session = self.t, self.online.session
        state = session.state
        limits = {str(one): duration(t, one) for one in sorted({*_LIMITS, state.turn_limit} - {0})}
        limit = select(
            do.ProposeLimit(state.turn_limit),
            {"0": t.say("pace.no-limit")} | limits,
            id="turn-limit",
            disabled=not session.seats,
        )
        people = (number for number, seat in enumerate(state.seats) if seat.key)
        return [
            h("ul.room-seats", map(self._seat, people)),
            h("label.field", t.say("pace.limit"), limit),
            h("p.small", t.say("pace.about-limit")),
            bool(session.seats) and not session.game.is_over and h(".choices", self._endings()),
        ]

    def _seat(self, seat: int) -> Html:
        t, state = self.t, self.online.session.state
        is_deciding = seat == state.position.game.player
        running = state.seconds_deciding(self.online.room.now) * is_deciding
        total = duration(t, state.time_spent.get(seat, 0) + running)
        now = is_deciding and h("span.small.present", t.say("pace.deciding", time=duration(t, running)))
        in_all = h("span.small", t.say("pace.in-all", time=total))
        return h("li", h("span.who", player(t, seat), now), in_all, id=f"time-{seat}")

    def _endings(self) -> Child:
        t, session = self.t, self.online.session
        # A bot needs somebody seated to play it, so the last person can only abandon the game.
        seats = sorted(session.seats) if len(session.state.holders()) > 1 else []
        key = "pace.resign" if len(seats) == 1 else "pace.resign-seat"
        return [
            [
                button(do.OfferToBot(n), icon("flag"), t.say(key, seat=t.name(n)), id=f"resign-{n}")
                for n in seats
            ],
            button(do.OfferAbandon(), icon("close"), t.say("abandon.title"), id="abandon"),
        ]


class ConfirmAbandon(OnlineDialog[Never]):
    """Asks before abandoning is proposed, since it may need nobody else's consent."""

    name = "abandon"

    def body(self) -> Child:
        t, is_alone = self.t, len(self.online.session.state.holders()) == 1
        words = t.say("abandon.title" if is_alone else "consent.ask")
        return [
            h("p", t.say("abandon.about")),
            h(
                ".row",
                button(Close(), t.say("app.cancel"), also="primary"),
                button(do.ProposeAbandon(), words, id="propose-abandon"),
            ),
        ]
