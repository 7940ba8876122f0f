"""Keeps one room in the storage, which another tab may be writing too."""

from ilha_web.features.online.protocol.messages import entry_of
from ilha_web.features.online.protocol.news import news_for
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.trimming import EarlierGame
from ilha_web.platform.browser import WriteError
from ilha_web.storage.rooms import Membership, Rooms
from ilha_web.storage.saves import Save
from ilha_web.table.session import match


class RoomSave:
    """A room's entry in the storage. Before each write it takes in whatever another tab has stored."""

    def __init__(self, rooms: Rooms, room: Room, secret: str) -> None:
        self._rooms = rooms
        self._room = room
        self._secret = secret
        self._topic = room.invitation.topic
        self._text = ""  # As this tab last read or wrote it.
        self._kept: object = None
        self._was_stored = False
        self.stored: Membership | None = None
        self.noted: set[str] = set()  # The ids of the news that has been dismissed.
        self.trouble: WriteError = ""  # Why the room is not stored as it stands.
        self.read()

    @property
    def has_other_key(self) -> bool:
        """Whether a backup, the bin or a carried seat has brought another key."""
        return self.stored is not None and self.stored.secret != self._secret

    @property
    def has_key(self) -> bool:
        """Whether the key would survive a reload."""
        return self.stored is not None and not self.has_other_key

    def revive(self) -> None:
        """Makes sure that a room which has been deleted is stored again."""
        self.read()
        if not self._text:
            self._was_stored, self._kept = False, None

    def read(self) -> None:
        """Takes in whatever is stored."""
        text, room = self._rooms.raw(self._topic), self._room
        if text == self._text:
            return
        self._text, self.stored = text, Membership.read(text)
        if stored := self.stored:
            self._was_stored = True
            room.forgotten = [*room.earlier_games(), *(EarlierGame(*row) for row in stored.earlier)]
            room.restore(filter(None, map(entry_of, stored.log)))
            room.settled.update(stored.settled)
            self.noted.update(stored.noted)

    def keep(self, unsent: set[str]) -> WriteError:
        """Stores the room, if it has changed or could not be stored before."""
        room = self._room
        if self._marks(unsent) == self._kept:
            return ""
        self.read()
        if self.has_other_key or (not self.stored and (self._text or self._was_stored)):
            return ""  # A backup or a newer release has written it, or it was deleted.
        room.trim()
        membership = self._membership(unsent)
        text = membership.text()
        self.trouble = self._rooms.write(self._topic, text) if text != self._text else ""
        if not self.trouble:
            self._kept, self._text, self._was_stored = self._marks(unsent), text, True
            self.stored = membership
        return self.trouble

    def _marks(self, unsent: set[str]) -> object:
        return self._room.log.changes, frozenset(unsent), len(self._room.settled), len(self.noted)

    def _membership(self, unsent: set[str]) -> Membership:
        room, stored, nodes = self._room, self.stored, self._room.log.nodes
        game, earlier = room.state.game(), room.earlier_games()
        save = Save.of(game, game.code(), seats=room.seats)
        if stored and stored.save.code == save.code:
            save = save._replace(time=stored.save.time)
        is_bots_turn = game.player is not None and bool(game.tags.bot_at(game.player))
        is_bots_turn = (is_bots_turn or room.state.stand_in is not None) and not room.state.is_abandoned
        ids = {*(stored.games if stored else ()), room.invitation.game_id, save.id}
        return Membership(
            save,
            # A link for watching never replaces the invitation.
            stored.invitation if stored and room.invitation.is_for_watching else room.invitation.code,
            self._secret,
            room.is_awaited,
            sorted(ids),
            sorted(unsent & nodes.keys()),
            sorted(room.settled),
            sorted(self.noted & {*nodes, *(one.id for one in earlier[-1:])}),
            [node.entry.row() for node in nodes.values()],
            earlier,
            is_bots_turn=is_bots_turn and bool(room.seats) and not room.state.left,
            has_news=any(node.entry.id not in self.noted for node in news_for(room)),
            match_goes_on=match.goes_on(game),
            moved_at=room.state.moved_at if game.moves else 0,
            is_abandoned=room.state.is_abandoned,
        )
