"""Keeps the relays' rests in the storage, so that a reload or another tab respects them too."""

from collections.abc import Sequence

from ilha_web.features.online.protocol.relay_rests import RelayRests
from ilha_web.features.online.transport import Transport
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import CACHE, read_object

KEY = f"{CACHE}relay-rests"


class StoredRests:
    """The one `RelayRests` of a page. It also keeps the sockets away from a relay that has banned it."""

    def __init__(self, storage: Storage, transport: Transport, urls: Sequence[str]) -> None:
        self.rests = RelayRests()
        self._storage = storage
        self._transport = transport
        self._urls = urls

    def read(self) -> None:
        if not self.rests.has_changed:  # Otherwise the storage was full, and is out of date.
            now = self._transport.seconds()
            self.rests.read(read_object(self._storage.read(KEY)), now, self._transport.site_time() - now)
        self._respect_bans()

    def write(self) -> None:
        if self.rests.has_changed:
            text = self.rests.text(self._transport.site_time() - self._transport.seconds())
            self.rests.has_changed = bool(self._storage.write(KEY, text))
            self._respect_bans()

    def _respect_bans(self) -> None:
        for url in self._urls:
            if (rest := self.rests[url]).refusal == "banned":
                self._transport.stay_away(url, max(rest.until - self._transport.seconds(), 0))
