"""The list of a room's relays, with the state of each."""

from ilha.text import Translator
from ilha_web.features.online.commands import Reconnect
from ilha_web.features.online.connection import Connection
from ilha_web.features.online.protocol.relay_rests import LONGEST_REASON
from ilha_web.features.online.protocol.relay_sync import RelayState
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import button


def relay_list(t: Translator, connection: Connection) -> Child:
    """A row for each relay, and a button to try again if one is down."""
    states = connection.relay_states()
    return [
        h("ul.relays", (_row(t, connection, url, state) for url, state in states.items())),
        "down" in states.values() and h(".row", button(Reconnect(), t.say("app.retry"), id="reconnect")),
    ]


def _row(t: Translator, connection: Connection, url: str, state: RelayState) -> Child:
    """A relay's name and state, and under them its own words and how long it is left alone."""
    sync, is_resting = connection.sync, state not in ("connecting", "ready", "down")
    reason = sync.rests[url].reason if is_resting else sync.relays[url].reason[:LONGEST_REASON]
    notes = [
        reason and t.say("relays.reason", reason=reason),
        t.say("relays.resting", count=connection.minutes_of_rest(url)) if is_resting else "",
    ]
    return h(
        "li",
        h("span", url.partition("://")[2]),
        t.say(f"relays.{state}"),
        any(notes) and h("small", t.sentences(notes)),
        data_relay=state,
    )
