"""Keeps one room in the storage, which another tab may be writing too."""

from ilha_web.features.online.protocol.messages import entry_of
from ilha_web.features.online.protocol.room import Room
from ilha_web.platform.browser import WriteError
from ilha_web.storage.rooms import Membership, Rooms
from ilha_web.storage.saves import Save


class RoomSave:
    def __init__(self, rooms: Rooms, room: Room, secret: str) -> None:
        self._rooms = rooms
        self._room = room
        self._secret = secret
        self._topic = room.invitation.topic
        self._text = ""  # as this tab last read or wrote it
        self._kept: object = None
        self.stored: Membership | None = None
        self.noted: set[str] = set()
        self._was_stored = False
        self.read()

    @property
    def has_other_key(self) -> bool:
        """A backup or the bin has brought one."""
        return self.stored is not None and self.stored.secret != self._secret

    def revive(self) -> None:
        """If the room has been deleted, it is to be kept again."""
        self.read()
        if not self._text:
            self._was_stored, self._kept = False, None

    def read(self) -> None:
        """Takes in whatever is stored. The signatures were checked when the entries came."""
        text = self._rooms.raw(self._topic)
        if text == self._text:
            return
        self._text, self.stored = text, Membership.read(text)
        if self.stored:
            self._was_stored = True
            for entry in filter(None, map(entry_of, self.stored.log)):
                self._room.log.add(entry)
            self._room.settled.update(self.stored.settled)
            self.noted.update(self.stored.noted)

    def keep(self, unsent: set[str]) -> WriteError:
        room = self._room
        marks = (len(room.log.nodes), frozenset(unsent), len(room.settled), len(self.noted))
        if marks == self._kept:
            return ""
        self.read()
        stored = self.stored
        if self.has_other_key or (not stored and (self._text or self._was_stored)):
            return ""  # a backup or a newer release has written it, or it was deleted
        game = room.state.game()
        save = Save.of(game, game.code(), seats=room.seats)
        if stored and stored.save.code == save.code:
            save = save._replace(time=stored.save.time)
        membership = Membership(
            save,
            room.invitation.code,
            self._secret,
            room.is_awaited,
            sorted({*(stored.games if stored else ()), room.log.root.state.tags().id, save.id}),
            sorted(unsent),
            sorted(room.settled),
            sorted(self.noted),
            [node.entry.row() for node in room.log.nodes.values()],
        )
        self._kept, text = marks, membership.text()
        if trouble := text != self._text and self._rooms.write(self._topic, text):
            return trouble
        self._text, self.stored, self._was_stored = text, membership, True
        return ""
