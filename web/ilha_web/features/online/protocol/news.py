"""The entries that a device's player must be told about, for as long as they have not dismissed them."""

from collections.abc import Iterator

from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import Answer
from ilha_web.features.online.protocol.tree import Node


def news_for(room: Room) -> Iterator[Node]:
    """This game's takeovers and verdicts that concern the device, and its own wishes that were declined."""
    state, key = room.state, room.key
    for node in room.log.line[1:]:
        is_news = node.seat_taken is not None or _has_verdict_for(node, key)
        if (
            is_news
            and node.state.games == state.games
            and key in node.before.holders() | node.state.holders()
        ):
            yield node
    yield from (
        wish for wish in room.log.wishes if wish.entry.author == key and wish.entry.id in state.declined
    )


def _has_verdict_for(node: Node, key: str) -> bool:
    verdict, author = node.state.verdict, node.entry.author
    if verdict is None or not node.time or node.state.is_abandoned:  # The table itself says the last.
        return False
    if verdict.is_carried:
        return verdict.proposal.agreed != (key,) or author != key
    is_withdrawn = isinstance(node.action, Answer) and author == verdict.proposal.agreed[0]
    return author != key and not is_withdrawn
