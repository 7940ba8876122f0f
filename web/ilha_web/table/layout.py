"""What surrounds the board: the bar, the prompt, and the cards that lie over it."""

from collections.abc import Sequence
from typing import Any

from ilha_web.table import commands as do
from ilha_web.table import turns
from ilha_web.table.prompts import usual_prompt
from ilha_web.table.reader import reader
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.commands import Redo, Undo
from ilha_web.ui.markup import Child, Html, classes, group, h, region
from ilha_web.ui.scene import Scene
from ilha_web.ui.sheets import open_sheet
from ilha_web.ui.widgets import button, icon, player, seat_mark, tool

_NEWS = 12  # decisions


def layout(table: Table, plugins: Sequence[TablePlugin[Any]], scene: Scene[Any]) -> Html:
    t, view, session = scene.t, table.view, table.session
    as_text = table.services.store.settings.reader == "on"
    inputs = (scene.inputs(), as_text)
    board = region(
        "section.board",
        "board",
        lambda: reader(scene, table.game.setup.rules) if as_text else view.board(scene),
        inputs,
        aria_label=t.say("table.board"),
        tabindex=-1 if scene.legal else 0,
    )
    actions = region(".moves", "moves", lambda: not as_text and view.actions(scene), inputs)
    own = next(filter(None, (plugin.prompt(scene) for plugin in plugins)), None)
    cards = [plugin.card(scene) for plugin in plugins]
    is_present, is_watched = table.shown is None, not session.allows(Can.PLAY)
    is_plain = (
        is_present and session.allows(Can.SAVE) and not (table.sheet or table.is_explaining or scene.badges)
    )
    return h(
        ".screen.table",
        _bar(table, plugins, scene, as_text),
        h(
            "main",
            _dock(table, scene, own or usual_prompt(table, scene, actions)),
            board,
            h(".cards", _handover(table, scene), cards, open_sheet(scene, table.sheet)),
        ),
        id="table",
        also=f"{table.css_class} "
        + classes(
            guided=scene.is_guided,
            watching=is_watched,
            explaining=table.is_explaining,
        ),
        data_decision=len(table.game.moves),
        data_decider=f"{session.decider} {table.game.player}",
        data_position=table.position,
        data_legal="|".join([move.notation for move in scene.legal if is_present]),
        data_lately=turns.places(view, scene.history[-1:]),
        data_keep=is_plain and (table.game.tags.id or table.game.name),
    )


def _bar(table: Table, plugins: Sequence[TablePlugin[Any]], scene: Scene[Any], as_text: bool) -> Html:
    t, session, history = scene.t, table.session, scene.history
    is_final = scene.state.player is None
    since = table.seen() if table.shown is None else table.shown
    unseen = len(history) - 1 - since if session.people_here() else 0

    def news() -> Child:
        return turns.news(t, table.view, history[since:][-_NEWS:], scene.viewer)

    setup = table.game.setup
    deal = setup.rules.has_chance and h("span.deal", t.say("deal.short", seed=setup.seed))
    switch = Choose("reader", "off" if as_text else "on")
    return h(
        "header.bar",
        button(
            switch, t.say("table.as-board" if as_text else "table.as-text"), also="skip-link", id="reader"
        ),
        tool(routes.Home(), "home", t.say("app.home"), also="roomy"),
        h("h1.sr-only", t.say("title")),
        h(
            "button.ticker",
            h("span.sr-only", t.say("table.log")),
            h(
                "span.round",
                h("b", t.say("saves.over") if is_final else table.view.round_label(t, scene.state)),
                h("span", icon("log"), unseen > 0 and h("span.unseen-count", unseen), deal),
            ),
            region("span.news", "news", news, (t, history[-1], since, scene.viewer)),
            type="button",
            data_do=do.ToggleLog().wire(),
            id="ticker",
        ),
        _tools(table, plugins),
    )


def _tools(table: Table, plugins: Sequence[TablePlugin[Any]]) -> Html:
    """The bar's buttons. They are a region of their own, since most moves change none of them."""
    t, session = table.t, table.session
    added = group([plugin.buttons("bar") for plugin in plugins], table.feature_buttons(table, "bar"))
    can_play, can_undo, can_redo = session.allows(Can.PLAY), session.undo_to() is not None, session.can_redo()

    def draw() -> Child:
        menu = tool(do.OpenMenu(), "menu", t.say("menu.title"), id="menu")
        if not can_play:
            return [added, menu]
        return [
            tool(
                Undo(), "undo", t.say("table.undo"), id="undo", aria_disabled=not can_undo, data_repeats=True
            ),
            tool(
                Redo(), "redo", t.say("table.redo"), id="redo", aria_disabled=not can_redo, data_repeats=True
            ),
            added,
            tool(
                do.Explain(), "help", t.say("table.explain"), id="explain", aria_pressed=table.is_explaining
            ),
            menu,
        ]

    return region(
        ".tools", "table-tools", draw, (t, added, can_play, can_undo, can_redo, table.is_explaining)
    )


def _dock(table: Table, scene: Scene[Any], prompt: Prompt) -> Html:
    t, seat = scene.t, scene.state.player
    if table.is_explaining:
        rule = any(table.asked) and table.feature_buttons(table, "explaining")
        lead = [button(do.Explain(), t.say("app.done")), rule]
        prompt = prompt._replace(words="" if rule else t.say("table.explaining"), lead=lead)
    mark = seat is not None and not prompt.lead and seat_mark(seat)
    return h(
        "section.dock",
        h(".lead", prompt.lead),
        # A new element for a new decider restarts the animation that draws the eye.
        h("p.prompt", mark, h("span", prompt.words), id=f"prompt-{seat}", data_tip=prompt.words or None),
        h(".actions", prompt.actions, id="actions"),
        id="dock",
        aria_label=t.say("table.prompt"),
        also="past" if table.shown is not None else "over" if seat is None else f"seat-{seat}",
    )


def _handover(table: Table, scene: Scene[Any]) -> Child:
    """Where several people share a phone: a frame in the decider's colour, and their name for a moment."""
    seat = scene.state.player
    if seat is None or len(scene.people_here) < 2 or seat not in scene.people_here or table.shown is not None:
        return None
    return h(".handover", player(scene.t, seat), also=f"seat-{seat}", id=f"handover-{seat}", aria_hidden=True)
