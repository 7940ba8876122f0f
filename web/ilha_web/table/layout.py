"""What surrounds the board: the bar, the prompt, and the cards that lie over it."""

from collections.abc import Sequence
from typing import Any

from ilha_web.table import commands as do
from ilha_web.table import turns
from ilha_web.table.prompts import order_offer, usual_prompt
from ilha_web.table.reader import reader
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.table.turn_cards import TurnCards
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.commands import Redo, Undo
from ilha_web.ui.markup import Child, Html, classes, group, h, region
from ilha_web.ui.scene import Scene
from ilha_web.ui.sheets import open_sheet
from ilha_web.ui.widgets import button, capital, face, icon, player, tool


def board_region(table: Table, scene: Scene[Any]) -> Html:
    """The board, in pictures or as text."""
    t, view = scene.t, table.view
    as_text = table.services.store.settings.reader == "on"
    # From these, motion.js knows whether the game has gone on or back, and where spent pieces go.
    lately = turns.places(view, scene.history[-1:])
    progress = h("i", id="progress", hidden=True, data_moments=len(scene.history), data_lately=lately)
    return region(
        "section.board",
        "board",
        lambda: [reader(scene, table.game.setup.rules) if as_text else view.board(scene), progress],
        (scene.inputs(), as_text, progress),
        aria_label=t.say("table.board"),
        tabindex=-1 if scene.legal else 0,
    )


def layout(
    table: Table, turn_cards: TurnCards, plugins: Sequence[TablePlugin[Any]], scene: Scene[Any]
) -> Html:
    """The whole table: the bar, the board with its cards, and the dock."""
    session, as_text = table.session, table.services.store.settings.reader == "on"
    actions = region(
        ".moves", "moves", lambda: not as_text and table.view.actions(scene), (scene.inputs(), as_text)
    )
    own = next(filter(None, (plugin.prompt(scene) for plugin in (turn_cards, *plugins))), None)
    offer = not own and order_offer(table, scene)
    is_in_transition = table.has_interlude or table.handing_over is not None
    sheet = not is_in_transition and open_sheet(scene, table.sheet)
    cards = [plugin.card(scene) for plugin in plugins]
    is_present, is_watched = table.shown is None, not session.allows(Can.PLAY)
    is_plain = (
        is_present
        and session.allows(Can.SAVE)
        and not (table.sheet or table.is_explaining or scene.badges or is_in_transition or table.speech)
    )
    legal = session.legal_moves() if table.handing_over else scene.legal
    return h(
        ".screen.table",
        _bar(table, plugins, scene, [turn_cards.render(scene), offer]),
        h(
            "main",
            _dock(table, scene, own or usual_prompt(table, scene, actions)),
            board_region(table, scene),
            h(".cards", _handover(table, scene), cards, sheet),
        ),
        id="table",
        also=f"{table.css_class} "
        + classes(
            watching=is_watched,
            explaining=table.is_explaining,
        ),
        data_decision=len(table.game.moves),
        data_decider=f"{session.decider} {table.game.player}",
        data_position=table.position,
        data_handing_over=table.handing_over is not None,
        data_legal="|".join([move.notation for move in legal if is_present]),
        data_keep=is_plain and (table.game.tags.id or table.game.name),
    )


def _bar(table: Table, plugins: Sequence[TablePlugin[Any]], scene: Scene[Any], middle: Child) -> Html:
    t, as_text = scene.t, table.services.store.settings.reader == "on"
    switch = Choose("reader", "off" if as_text else "on")
    return h(
        "header.bar",
        button(
            switch, t.say("table.as-board" if as_text else "table.as-text"), also="skip-link", id="reader"
        ),
        tool(routes.Home(), "home", t.say("app.home"), also="roomy"),
        h("h1.sr-only", t.say("title")),
        _round_button(table, scene),
        h(".turn-cards", middle),
        _tools(table, plugins),
    )


def _round_button(table: Table, scene: Scene[Any]) -> Html:
    """Says which round it is, and opens the log."""
    t, state = scene.t, scene.state
    is_over, last = state.player is None, table.view.story.last_round(state)
    label = t.say("saves.over") if is_over else table.view.round_label(t, state)
    figures = f"{state.round}/{last}" if last else str(state.round)
    return h(
        "button.round-button",
        h("span.short", icon("log"), not is_over and h("b", figures), aria_hidden=True),
        h("span.sr-only", t.say("table.log"), " "),
        h("b.long", label),
        type="button",
        id="open-log",
        also=classes(last=state.round == last and not is_over),
        data_do=do.ToggleLog().wire(),
        data_tip=f"{label} · {t.say('table.log')}",
    )


def _tools(table: Table, plugins: Sequence[TablePlugin[Any]]) -> Html:
    """The bar's buttons. They are a region of their own, since most moves change none of them."""
    t, session, sound = table.t, table.session, table.services.store.settings.sound
    added = group([plugin.buttons("bar") for plugin in plugins], table.feature_buttons(table, "bar"))
    can_play, can_undo, can_redo = session.allows(Can.PLAY), session.undo_to() is not None, session.can_redo()

    def draw() -> Child:
        switch = Choose("sound", "off" if sound == "on" else "on")
        speaker = tool(
            switch, f"sound-{sound}", t.say("settings.sound"), id="speaker", aria_pressed=sound == "on"
        )
        menu = [speaker, tool(do.OpenMenu(), "menu", t.say("menu.title"), id="menu")]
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
        ".tools", "table-tools", draw, (t, added, can_play, can_undo, can_redo, table.is_explaining, sound)
    )


def _dock(table: Table, scene: Scene[Any], prompt: Prompt) -> Html:
    t, seat = scene.t, scene.viewer if table.handing_over else scene.state.player
    if table.is_explaining:
        rule = any(table.asked) and table.feature_buttons(table, "explaining")
        lead = [button(do.Explain(), t.say("app.done")), rule]
        prompt = prompt._replace(words="" if rule else t.say("table.explaining"), lead=lead)
    mark = seat is not None and not prompt.lead and face(t, seat)
    return h(
        "section.dock",
        h(".lead", prompt.lead),
        # A new element for a new decider restarts the animation that draws the eye.
        h(
            "p.prompt",
            mark,
            h("span", capital(prompt.words)),
            id=f"prompt-{seat}",
            data_tip=prompt.words or None,
        ),
        h(".actions", prompt.actions, id="actions"),
        id="dock",
        aria_label=t.say("table.prompt"),
        also="past" if table.shown is not None else "over" if seat is None else f"seat-{seat}",
    )


def _handover(table: Table, scene: Scene[Any]) -> Child:
    """Where several people share a phone: a frame in the decider's colour, and their name for a moment."""
    seat = scene.viewer if table.handing_over else scene.state.player
    if seat is None or len(scene.people_here) < 2 or seat not in scene.people_here or table.shown is not None:
        return None
    return h(".handover", player(scene.t, seat), also=f"seat-{seat}", id=f"handover-{seat}", aria_hidden=True)
