"""A real Nostr relay on 127.0.0.1, which keeps its events in memory."""

import asyncio
import importlib.util
import socket
import subprocess
import sys
import time
from typing import Any, Self

from ilha_tools import ToolError

_NO_LIMIT = 100_000


class LocalRelay:
    """A relay on 127.0.0.1 that keeps its address when it is stopped and started again, empty.

    It is a process of its own, since nostr-sdk's `shutdown` does not always let go of the port.
    """

    def __init__(self) -> None:
        if importlib.util.find_spec("nostr_sdk") is None:
            raise ToolError('a local relay needs the extra "relay": pip install nostr-sdk')
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._process: subprocess.Popen[bytes] | None = None

    def start(
        self, *, events_a_minute: int = _NO_LIMIT, authenticates: bool = False, leeway: int = 0
    ) -> None:
        """Start the relay. With a `leeway`, it refuses events dated more seconds than that from now."""
        options = map(str, (self.port, events_a_minute, int(authenticates), leeway))
        command = [sys.executable, "-m", __name__, *options]
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
        if not (process.stdout and process.stdout.readline()):
            self.stop()
            raise ToolError(f"the local relay could not start on port {self.port}")

    def stop(self) -> None:
        """End the relay's process, if it runs."""
        process, self._process = self._process, None
        if process:
            process.kill()
            process.communicate()

    def restart(self, **options: Any) -> None:
        self.stop()
        self.start(**options)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


async def _serve(port: int, events_a_minute: int, authenticates: int, leeway: int) -> None:
    import nostr_sdk

    class DateCheck(nostr_sdk.WritePolicy):  # type: ignore[misc]
        async def admit_event(self, event: nostr_sdk.Event, socket_addr: str) -> Any:
            if abs(event.created_at().as_secs() - time.time()) <= leeway:
                return nostr_sdk.WritePolicyResult.ACCEPT()
            return nostr_sdk.WritePolicyResult.REJECT("created_at is too far from the current time")

    builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port)
    builder = builder.rate_limit(nostr_sdk.RateLimit(max_reqs=_NO_LIMIT, notes_per_minute=events_a_minute))
    if authenticates:
        both = nostr_sdk.LocalRelayBuilderNip42Mode.BOTH
        builder = builder.nip42(nostr_sdk.LocalRelayBuilderNip42(mode=both))
    if leeway:
        nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
        builder = builder.write_policy(DateCheck())
    relay = builder.build()
    await relay.run()  # it goes on, on threads of its own
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # which ends when the parent does


if __name__ == "__main__":
    asyncio.run(_serve(*map(int, sys.argv[1:])))
