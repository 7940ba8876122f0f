"""A real Nostr relay on 127.0.0.1, which keeps its events in memory."""

import asyncio
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

from ilha_tools import ToolError

try:
    import nostr_sdk
except ImportError as error:
    raise ToolError('a local relay needs an extra: pip install "ilha[relay]"') from error

_PLENTY = 100_000


class LocalRelay:
    """It has its address from the start, and can be stopped and started again, empty."""

    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._relay: nostr_sdk.LocalRelay | None = None

    def start(self, *, events_a_minute: int = _PLENTY, authenticates: bool = False) -> None:
        builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(self.port)
        builder = builder.rate_limit(nostr_sdk.RateLimit(max_reqs=_PLENTY, notes_per_minute=events_a_minute))
        if authenticates:
            builder = builder.nip42(
                nostr_sdk.LocalRelayBuilderNip42(mode=nostr_sdk.LocalRelayBuilderNip42Mode.BOTH)
            )
        self._relay = builder.build()
        # The relay runs on threads of its own. Only starting it needs a loop, and this thread may have one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, self._relay.run()).result()

    def stop(self) -> None:
        if self._relay:
            self._relay.shutdown()
            self._relay = None
            while self._is_listening():  # it lets go of its port a moment later
                time.sleep(0.01)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def restart(self, **options: Any) -> None:
        self.stop()
        self.start(**options)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
