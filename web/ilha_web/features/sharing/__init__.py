"""Sharing a game: as a link to play on or to watch, as a deal, or as a picture."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui.feature_commands import OpenShare
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import button, icon, tool


def _buttons(table: Table, place: Place) -> Child:
    t, session = table.t, table.session
    match place:
        case "bar" if session.allows(Can.PLAY):
            return tool(OpenShare(), "share", t.say("share.title"), id="share", also="wide")
        case "menu":
            return button(OpenShare(), icon("share"), t.say("share.title"))
        case "sending":
            return _send_button(table, table.game.player)
        case "result":
            owed = session.result_is_owed_to()
            return _send_button(table, owed) or tool(OpenShare(), "share", t.say("share.title"))
    return None


def _send_button(table: Table, seat: int | None) -> Child:
    if seat is None:
        return None
    label = table.t.say("table.send", seat=table.t.name(seat))
    return button(OpenShare(), icon("send"), label, also="primary", id="send", data_next=True)


def _load() -> FeatureCode:
    from ilha_web.features.sharing.dialog import Share

    return FeatureCode(at_table=lambda screen, _: Share(screen.table))


FEATURE = Feature("sharing", _load, OpenShare, table_buttons=_buttons)
