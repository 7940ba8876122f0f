"""A relay on loopback that stores nothing, for the answers that the real local relay never gives."""

import json
import threading
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


class StandInRelay:
    """It answers every event with `refusal`, or says that it accepts it. `events` are those it was sent."""

    def __init__(self, refusal=""):
        self.refusal, self.events, self.url = refusal, [], ""

    @contextmanager
    def running(self, port=0):
        with serve(self._talk, "127.0.0.1", port) as server:
            self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield self

    def _talk(self, socket):
        with suppress(ConnectionClosed):
            for kind, subject, *_ in map(json.loads, socket):
                if kind == "REQ":
                    socket.send(json.dumps(["EOSE", subject]))
                elif kind == "EVENT":
                    self.events.append(subject)
                    socket.send(json.dumps(["OK", subject["id"], not self.refusal, self.refusal]))
