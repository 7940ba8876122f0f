"""An ntfy server on loopback: a stand-in, or with ILHA_REAL_NTFY=1 the real one from conda-forge."""

import json
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import urlopen


class StandIn(BaseHTTPRequestHandler):
    """The two calls of ntfy's API that are used: publishing as JSON, and polling a topic."""

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.messages.append(message)
        self._answer(json.dumps(message))

    def do_GET(self):
        topic = self.path.split("/")[1]
        self._answer("".join(f"{json.dumps(one)}\n" for one in self.server.messages if one["topic"] == topic))

    def _answer(self, text):
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def _stand_in():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.messages = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def _real(folder):
    install = [
        "micromamba",
        "create",
        "-qy",
        "-p",
        folder / "ntfy",
        "--override-channels",
        "-c",
        "conda-forge",
    ]
    subprocess.run([*install, "ntfy"], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    (settings := folder / "server.yml").write_text(
        f'listen-http: "{address}"\nvisitor-request-limit-exempt-hosts: "127.0.0.1"\n'
    )
    command = [folder / "ntfy/bin/ntfy", "serve", "--config", settings]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Listening on" in line for line in process.stderr), "ntfy did not start"
            yield f"http://{address}"
        finally:
            process.kill()


def ntfy_server(folder):
    """A context that gives the server's address."""
    return _real(folder) if os.environ.get("ILHA_REAL_NTFY") == "1" else _stand_in()


def alerts_at(topic_url, at_least=0):
    """The topic's messages, once there are that many."""
    deadline = time.monotonic() + 30
    while True:
        with urlopen(f"{topic_url}/json?poll=1") as response:
            messages = [json.loads(line) for line in response]
        if len(messages) >= at_least or time.monotonic() > deadline:
            return messages
        time.sleep(0.1)
