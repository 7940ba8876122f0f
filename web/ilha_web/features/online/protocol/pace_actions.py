"""The actions that keep a game from waiting for ever: a limit for a turn, a stand-in, and abandoning."""

from dataclasses import dataclass

from ilha_web.features.online.protocol.room_state import (
    DAY,
    Clash,
    Context,
    Incident,
    Motion,
    Proposal,
    RoomAction,
    RoomState,
    require,
)

SHORTEST_LIMIT, LONGEST_LIMIT = 60, 14 * DAY
_GONE_AFTER = 7 * DAY  # Abandoning is final, so a day away does not lose anybody their say.


@dataclass(frozen=True)
class _RoomMotion(Motion, is_abstract=True):
    """A question for the whole room. Play goes on while it is open, and any other may take its place."""

    def outlasts_decision(self, seat: int) -> bool:
        return True

    def gives_way_to(self, other: Motion) -> bool:
        return True

    def retry(self, clash: Clash) -> RoomAction | None:
        return self if clash.is_same_game and not clash.now.is_abandoned else None


@dataclass(frozen=True)
class Limit(_RoomMotion):
    """Proposes a limit for a turn, or none. Every person who has not been away for a day must agree."""

    seconds: int

    def check(self, state: RoomState, context: Context) -> None:
        require(self.seconds == 0 or SHORTEST_LIMIT <= self.seconds <= LONGEST_LIMIT)
        require(self.seconds != state.turn_limit)

    def awaited(self, state: RoomState, now: int) -> set[str]:
        return {key for key in super().awaited(state, now) if not state.is_away(key, now)}

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        return state._replace(turn_limit=self.seconds)

    def retry(self, clash: Clash) -> RoomAction | None:
        return None if clash.now.turn_limit == self.seconds else super().retry(clash)


@dataclass(frozen=True)
class Abandon(_RoomMotion):
    """Proposes to end the game unfinished. Every person who has not been away for a week must agree."""

    def check(self, state: RoomState, context: Context) -> None:
        require(not state.position.game.is_over)

    def awaited(self, state: RoomState, now: int) -> set[str]:
        silent = super().awaited(state, now)
        return {key for key in silent if now - state.heard_at.get(key, now) < _GONE_AFTER}

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        return state._replace(is_abandoned=not state.position.game.is_over, stand_in=None)


@dataclass(frozen=True)
class StandIn(Motion):
    """Proposes that a bot play one turn which is past the limit.

    A clock only allows the question. A second person must agree, unless all but the late one are away.
    """

    seat: int
    decisions: int  # How many had been made, so that it can never apply to a later turn.

    def check(self, state: RoomState, context: Context) -> None:
        require(self._is_awaited(state) and state.is_overdue(context.time))
        require(state.deciding_key() != context.author)

    def awaited(self, state: RoomState, now: int) -> set[str]:
        if state.proposal and len(state.proposal.agreed) > 1:
            return set()
        others = super().awaited(state, now) - {state.seats[self.seat].key}
        return {key for key in others if not state.is_away(key, now)}

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        if not self._is_awaited(state):
            return state  # A standing order has played meanwhile.
        incident = Incident("late", self.seat, state.seats[self.seat])
        return state.with_incident(incident)._replace(stand_in=self.seat)

    def gives_way_to(self, other: Motion) -> bool:
        return True

    def retry(self, clash: Clash) -> RoomAction | None:
        is_still_late = clash.now.position is clash.before.position and clash.now.stand_in is None
        return self if is_still_late else None

    def _is_awaited(self, state: RoomState) -> bool:
        return (state.position.game.player, state.position.count) == (self.seat, self.decisions)
