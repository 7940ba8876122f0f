"""The list of a room's relays, with the state of each."""

from ilha.text import Translator
from ilha_web.features.online.commands import Reconnect
from ilha_web.features.online.connection import Connection
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import button


def relay_list(t: Translator, connection: Connection) -> Child:
    """A row for each relay, and a button to try again if one is down."""
    relays = connection.sync.relays
    rows = (
        h(
            "li",
            h("span", url.partition("://")[2]),
            t.say(f"room.relay-{relay.state}"),
            data_relay=relay.state,
        )
        for url, relay in relays.items()
    )
    is_down = any(relay.state == "down" for relay in relays.values())
    return [
        h("ul.relays", rows),
        is_down and h(".row", button(Reconnect(), t.say("app.retry"), id="reconnect")),
    ]
