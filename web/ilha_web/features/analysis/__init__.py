"""Help from the bots: hints, the review, the coach, the scratch board, and mistakes to try again."""

from collections.abc import Mapping
from typing import Any

from ilha_web.features import Feature, FeatureCode
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import Job
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.drivers import Decider
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import AskHint, TryOut
from ilha_web.ui.markup import Child
from ilha_web.ui.parts import Screen
from ilha_web.ui.widgets import button, icon, tool


class OpenReview(Command):
    """Shows the review of the table's game."""


def can_hint(table: Table) -> bool:
    """Whether a hint may be asked for in the position on show."""
    session = table.session
    if table.shown is not None:
        return session.allows(Can.REVIEW)
    return session.decider is Decider.HERE and session.allows(Can.GET_HINTS)


def can_try_out(table: Table) -> bool:
    return (table.shown is not None or not table.game.is_over) and table.session.allows(Can.REVIEW)


def can_review(table: Table) -> bool:
    return bool(table.game.moves) and table.session.allows(Can.REVIEW)


def is_coached(table: Table) -> bool:
    """Whether the coach watches this game. It watches only somebody who is alone against bots."""
    game, session = table.game, table.session
    if table.services.store.settings.coach == "off" or game.is_over or not session.allows(Can.GET_COACHED):
        return False
    return session.lone_player() is not None and sum(map(bool, game.tags.bots)) == game.players - 1


def _wants_coach(screen: Screen[Any]) -> bool:
    return isinstance(screen, TableScreen) and is_coached(screen.table)


def _buttons(table: Table, place: Place) -> Child:
    t = table.t
    match place:
        case "bar" if table.session.allows(Can.PLAY):
            is_off = table.game.tags.is_unaided and not table.session.allows(Can.GET_HINTS)
            label, also = (t.say("unaided.notice"), "off") if is_off else (t.say("table.hint"), "")
            return tool(AskHint(), "hint", label, id="hint", aria_disabled=not can_hint(table), also=also)
        case "bar":
            return can_review(table) and tool(OpenReview(), "review", t.say("review.title"), id="review")
        case "menu":
            return [
                can_review(table) and button(OpenReview(), icon("review"), t.say("review.title")),
                can_try_out(table) and button(TryOut(), icon("edit"), t.say("scratch.open")),
            ]
        case "result":
            return button(OpenReview(), icon("review"), t.say("review.title"), id="review")
        case "history":
            return can_try_out(table) and tool(TryOut(), "edit", t.say("scratch.open"), id="try-out")
    return None


def _jobs() -> Mapping[str, Job]:
    from ilha_web.features.analysis.jobs import JOBS

    return JOBS


def _load() -> FeatureCode:
    from ilha_web.features.analysis.opening import at_table, join_coach, open_route

    return FeatureCode(open=open_route, at_table=at_table, join=join_coach)


FEATURE = Feature(
    "analysis",
    _load,
    routes.Exercise | AskHint | TryOut | OpenReview,
    joins=_wants_coach,
    table_buttons=_buttons,
    dialog_addresses={"review": OpenReview()},
    load_jobs=_jobs,
)
