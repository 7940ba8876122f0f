"""The words and answers of each thing that a room asks or tells its player."""

from collections.abc import Iterator
from typing import NamedTuple

from ilha_web.features.online import commands as do
from ilha_web.features.online.durations import duration
from ilha_web.features.online.protocol.game_actions import Ask
from ilha_web.features.online.protocol.pace_actions import Abandon, Limit, StandIn
from ilha_web.features.online.protocol.room_state import Motion, Proposal, RoomState, Seat
from ilha_web.features.online.protocol.seat_actions import Bot, Give, Reclaim, Resign, may_reclaim
from ilha_web.features.online.protocol.tree import Node
from ilha_web.features.online.state import Online
from ilha_web.platform.wire import Command
from ilha_web.ui.names import translator_for


class Item(NamedTuple):
    """One card of news."""

    kind: str
    words: str
    answers: dict[str, Command]  # By the key of each button's words. The first is the main one.


def items(online: Online) -> Iterator[Item]:
    """All that the player has yet to answer or dismiss, the most pressing first."""
    t, state, noted = online.table.naming, online.session.state, online.connection.room_save.noted
    if online.session.seats and not state.is_abandoned:
        yield from _questions(online)
    for fork in online.notices.forks:
        if fork.id not in noted:
            words = t.say("online.fork", seat=t.name(fork.seat))
            yield Item(
                "fork", words, {"online.go-on": do.Note(fork.id), "online.open-fork": do.KeepCopy(fork.id)}
            )
    # The loss of one's own seat comes before any older news.
    for node in sorted(online.unread_news(), key=lambda node: node.revokes != online.room.key):
        yield _news(online, node)
    for game in online.notices.earlier_games[-1:]:
        if game.id not in noted and game.was_seated and game.number + 1 == state.games:
            words = t.say("online.last-game", scores=online.scores_of(game))
            yield Item("rematch", words, {"online.understood": do.Note(game.id)})
    if state.left and (name := _leaving(online)) not in noted:
        follow: dict[str, Command] = {"room.by-link": do.GoByLink()} if online.session.seats else {}
        words = t.say("online.left", name=online.name_of(state.left))
        yield Item("left", words, follow | {"online.stay": do.Note(name)})


def _leaving(online: Online) -> str:
    """The id of the entry with which somebody left."""
    line = reversed(online.room.log.line)
    return next((node.entry.id for node in line if node.state.left != node.before.left), "")


def waiting_words(online: Online, proposal: Proposal) -> str:
    """What the open proposal would do, and who has yet to agree."""
    t, state = online.table.naming, online.session.state
    seats = [
        seat for key in proposal.motion.awaited(state, online.room.now) for seat in state.seats_of(key)[:1]
    ]
    awaits = t.say("online.awaits", names=t.names(sorted(seats))) if seats else ""
    return t.sentences([_proposed(online, state, proposal), awaits])


def _proposing(online: Online) -> str:
    """The id of the entry that made the open proposal."""
    line = reversed(online.room.log.line)
    made = (node for node in line if node.state.proposal and node.state.proposal is not node.before.proposal)
    return next((node.entry.id for node in made if isinstance(node.action, Motion)), "")


def _requested(online: Online, seat: int, name: str) -> str:
    """What a device that wants a seat asks. It may give any name, so the seat's own proves nothing."""
    t = online.table.naming
    is_unknown = name in ("", online.session.state.seats[seat].name)
    return t.say("online.request", name=t.say("online.somebody") if is_unknown else name, seat=t.name(seat))


def _questions(online: Online) -> Iterator[Item]:
    room, state = online.room, online.session.state
    if (proposal := state.proposal) is None:
        for request in online.notices.requests:
            words = _requested(online, request.seat, request.name)
            yes, no = (do.AnswerRequest(request.id, is_granted) for is_granted in (True, False))
            yield Item("request", words, {"online.agree": yes, "online.refuse": no})
    elif room.key in proposal.agreed:
        if (name := _proposing(online)) not in online.connection.room_save.noted:
            # "OK" has the place that "Agree" had, so that a second tap withdraws nothing.
            answers = {"online.understood": do.Note(name), "online.withdraw": do.AnswerProposal(False)}
            yield Item("asked", waiting_words(online, proposal), answers)
    else:
        words = _proposed(online, state, proposal)
        agree, refuse = do.AnswerProposal(True), do.AnswerProposal(False)
        yield Item("proposal", words, {"online.agree": agree, "online.refuse": refuse})


def _proposed(online: Online, state: RoomState, proposal: Proposal) -> str:
    """What a proposal would do, in a sentence."""
    t, proposer = online.table.naming, online.name_of(proposal.agreed[0])
    match proposal.motion:
        case Ask(kept):
            undone = state.position.game.moves[kept:]
            return t.say("online.undo-asked", name=proposer, count=len(undone), move=t.words(undone[0]))
        case Give(seat, _, name):
            return _requested(online, seat, name)
        case Bot(seat):
            return t.say("online.bot-asked", name=proposer, seat=t.name(seat))
        case Limit(seconds):
            key = "pace.limit-asked" if seconds else "pace.no-limit-asked"
            return t.say(key, name=proposer, time=duration(t, seconds))
        case StandIn(seat):
            key = "pace.stand-in-asked-you" if seat in online.session.seats else "pace.stand-in-asked"
            return t.say(key, name=proposer, seat=t.name(seat))
        case Abandon():
            return t.say("pace.abandon-asked", name=proposer)
    raise NotImplementedError(proposal.motion)


def _news(online: Online, node: Node) -> Item:
    t, verdict = online.table.naming, node.state.verdict
    understood: dict[str, Command] = {"online.understood": do.Note(node.entry.id)}
    if (seat := node.seat_taken) is not None:
        return _handover(online, node, seat, understood)
    if verdict is None or node in online.room.log.wishes:
        return Item("declined", t.say("online.wish-declined"), understood)
    motion, name = verdict.proposal.motion, online.name_of(verdict.proposal.agreed[0])
    if isinstance(motion, Ask):
        key = "online.undo-granted" if verdict.is_carried else "online.undo-refused"
        words = t.say(key, name=name, count=node.before.position.count - motion.kept)
    elif isinstance(motion, Give | Bot):
        words = t.say("online.takeover-refused", seat=t.name(motion.seat))
    elif isinstance(motion, Limit) and verdict.is_carried:
        key = "pace.limit-is" if motion.seconds else "pace.limit-gone"
        words = t.say(key, time=duration(t, motion.seconds))
    elif isinstance(motion, StandIn) and node.state.stand_in is not None:
        key = "pace.stood-in-you" if motion.seat in online.session.seats else "pace.stood-in"
        words = t.say(key, seat=t.name(motion.seat))
    else:
        words = t.say("pace.not-agreed", name=name)
    return Item("verdict", words, understood)


def _handover(online: Online, node: Node, number: int, understood: dict[str, Command]) -> Item:
    def called(seat: Seat) -> str:
        names, bots = [""] * number + [seat.name], [""] * number + [seat.bot]
        return translator_for(t.language, t.game, names, bots).name(number)

    t, room = online.table.naming, online.room
    before, after = node.before.seats[number], node.state.seats[number]
    is_namesake = called(before) == called(after)
    key = "online.moved-device" if is_namesake else "online.handed-over"
    key = "online.seated-here" if after.key == room.key else key
    key = "online.handed-to-bot" if after.bot else key
    key = "online.reclaimed" if isinstance(node.action, Reclaim) else key
    key = "pace.resigned" if isinstance(node.action, Resign) else key
    is_revoked = before.key == room.key and number not in room.seats
    words = [t.say(key, before=called(before), after=called(after)), t.say("online.revoked") * is_revoked]
    if is_revoked and may_reclaim(room.state.seats[number], room.key, room.now):
        words.append(t.say("online.may-reclaim"))
        understood["room.reclaim"] = do.ReclaimSeat(number)
    return Item("handover", t.sentences(words), understood)
