"""What surrounds the board: the bar, the prompt, and the cards that lie over it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ilha.text import Translator
from ilha_web.screens import routes
from ilha_web.screens.commands import Choose
from ilha_web.screens.table import commands as do
from ilha_web.screens.table import turns
from ilha_web.screens.table.prompts import usual_prompt
from ilha_web.screens.table.reader import reader
from ilha_web.screens.table.table import Companion, Prompt, Table
from ilha_web.ui.commands import Redo, Undo
from ilha_web.ui.markup import Child, Html, classes, h, region
from ilha_web.ui.scene import Scene
from ilha_web.ui.sheets import open_sheet
from ilha_web.ui.widgets import button, icon, player, seat_mark, tool

_NEWS = 12  # decisions


def layout(table: Table, companions: Sequence[Companion[Any]], scene: Scene[Any]) -> Html:
    t, view, session = scene.t, table.view, table.session
    as_text = table.services.library.settings.reader == "on"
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
    own = next(filter(None, (companion.prompt(scene) for companion in companions)), None)
    cards = [companion.card(scene) for companion in companions]
    is_present, is_watched = table.shown is None, session.policy.is_read_only
    is_plain = is_present and not (
        is_watched or table.sheet or table.is_explaining or session.policy.is_guided or scene.badges
    )
    return h(
        ".screen.table",
        _bar(table, companions, scene, as_text),
        h(
            "main",
            _dock(table, scene, own or usual_prompt(table, scene, actions)),
            board,
            h(".cards", _handover(table, scene), cards, open_sheet(scene, table.sheet)),
        ),
        id="table",
        also=classes(
            guided=scene.is_guided,
            watching=is_watched,
            scratch=table.is_scratch,
            explaining=table.is_explaining,
        ),
        data_decision=len(table.game.moves),
        data_decider=f"{session.decider} {table.game.player}",
        data_position=table.position,
        data_legal="|".join([move.notation for move in scene.legal if is_present]),
        data_lately=turns.places(view, scene.history[-1:]),
        data_keep=is_plain and (table.game.tags.id or table.game.name),
    )


def _bar(table: Table, companions: Sequence[Companion[Any]], scene: Scene[Any], as_text: bool) -> Html:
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
        _tools(table, companions),
    )


class _Tools(NamedTuple):
    """What the bar's buttons depend on. Most moves change none of it."""

    t: Translator
    own: list[Child]  # the companions'
    is_read_only: bool
    has_own_box: bool
    can_undo: bool
    can_redo: bool
    can_hint: bool
    is_unaided: bool
    is_explaining: bool
    can_go_online: bool

    def draw(self) -> Child:
        t = self.t
        menu = tool(do.OpenPage("menu"), "menu", t.say("menu.title"), id="menu")
        if self.is_read_only:
            return [self.own, menu]
        hint, off = (t.say("unaided.notice"), "off") if self.is_unaided else (t.say("table.hint"), "")
        return [
            self.has_own_box
            and tool(
                do.OpenPage("differences"), "box", t.say("differences.button"), id="own-box", also="roomy"
            ),
            tool(
                Undo(),
                "undo",
                t.say("table.undo"),
                id="undo",
                aria_disabled=not self.can_undo,
                data_repeats=True,
            ),
            tool(
                Redo(),
                "redo",
                t.say("table.redo"),
                id="redo",
                aria_disabled=not self.can_redo,
                data_repeats=True,
            ),
            tool(do.AskHint(), "hint", hint, id="hint", aria_disabled=not self.can_hint, also=off),
            tool(do.Explain(), "help", t.say("table.explain"), id="explain", aria_pressed=self.is_explaining),
            tool(do.OpenPage("rules"), "book", t.say("rules.title"), id="rules", also="wide"),
            tool(do.OpenPage("share"), "share", t.say("share.title"), id="share", also="wide"),
            self.can_go_online
            and tool(do.GoOnline(), "online", t.say("online.go"), also="wide", data_online=True),
            self.own,
            menu,
        ]


def _tools(table: Table, companions: Sequence[Companion[Any]]) -> Html:
    session = table.session
    tools = _Tools(
        table.t,
        [companion.tool() for companion in companions],
        is_read_only=session.policy.is_read_only,
        has_own_box=bool(table.game.setup.box.changed),
        can_undo=session.undo_to() is not None,
        can_redo=session.can_redo(),
        can_hint=table.can_hint,
        is_unaided=table.game.tags.is_unaided and not session.allows_analysis,
        is_explaining=table.is_explaining,
        can_go_online=table.can_go_online,
    )
    return region(".tools", "table-tools", tools.draw, tools)


def _dock(table: Table, scene: Scene[Any], prompt: Prompt) -> Html:
    t, seat = scene.t, scene.state.player
    if table.is_explaining:
        rule = any(table.asked) and button(do.OpenPage("rules"), t.say("rules.read"), id="read-rule")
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
