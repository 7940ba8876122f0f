"""What surrounds the board: the bar with the scores, the prompt, and the side column."""

from typing import TYPE_CHECKING, Any

from ilha_web.markup import Child, Html, classes, h
from ilha_web.scene import Scene
from ilha_web.table.ending import ending, verdict
from ilha_web.table.reader import reader
from ilha_web.widgets import button, checkbox, icon, seat_mark, tool

if TYPE_CHECKING:
    from ilha_web.table.screen import Table

_NEWS = 12  # decisions


def table(table: "Table", scene: Scene[Any]) -> Html:
    t, game, history = scene.t, table.game, table.game.history()
    as_text = table.app.settings.reader == "on"
    board = reader(scene, table.view) if as_text else table.view.board(scene)
    is_final = game.is_over and table.shown is None
    recap = table.recap_after is not None and table.log.recap(t, history, table.recap_after)
    return h(
        ".screen.table",
        h(
            "header.bar",
            button(
                "reader",
                t.say("table.as-board" if as_text else "table.as-text"),
                also="skip-link",
                id="reader",
            ),
            tool("home", "home", t.say("app.home")),
            h(
                "h1",
                h("span", t.say("title")),
                h("small", t.say("saves.over") if is_final else table.view.round_label(t, scene.state)),
            ),
            _scores(table, scene),
            _tools(table),
        ),
        h(
            "main",
            _dock(table, scene, board.actions),
            recap,
            h(
                "section.board",
                is_final and ending(t, scene.state, table.view),
                board.html,
                id="board",
                aria_label=t.say("table.board"),
                tabindex=-1 if scene.legal else 0,
            ),
            scene.panel,
            table.log.render(t, history, table.shown),
            scene.unplaced(),
        ),
        id="table",
        also=classes(guided=scene.is_guided, explaining=table.explaining, hurry=table.opponents.is_busy),
        data_decision=len(history) - 1,
        data_decider=f"{table.sitting.decider} {game.player}",
    )


def _scores(table: "Table", scene: Scene[Any]) -> Html:
    t, state = scene.t, scene.state
    chips = (
        h(
            "span.chip",
            seat_mark(seat),
            h("bdi", t.name(seat)),
            h("b", score, data_count=True),
            also=f"seat-{seat} {classes(deciding=seat == state.player)}",
        )
        for seat, score in enumerate(state.scores())
    )
    label = h("span.sr-only", t.say("scores.title"))
    return h(
        "button.scores", label, chips, type="button", data_do="scores", id="scores", also=scene.lit("scores")
    )


def _tools(table: "Table") -> Html:
    t, sitting = table.t, table.sitting
    return h(
        ".tools",
        bool(table.game.setup.box.changed)
        and tool("differences", "box", t.say("differences.button"), id="own-box"),
        tool("undo", "undo", t.say("table.undo"), id="undo", aria_disabled=sitting.undo_to() is None),
        tool("redo", "redo", t.say("table.redo"), id="redo", aria_disabled=not table.game.undone),
        tool("hint", "hint", t.say("table.hint"), id="hint", aria_disabled=sitting.decider != "here"),
        tool(
            "explain",
            "help",
            t.say("table.explain"),
            id="explain",
            also="wide",
            aria_pressed=table.explaining,
        ),
        tool("rules", "book", t.say("rules.title"), id="rules", also="wide"),
        tool("share", "share", t.say("share.title"), id="share", also="wide"),
        tool("menu", "menu", t.say("menu.title"), id="menu"),
    )


def _dock(table: "Table", scene: Scene[Any], actions: Child) -> Html:
    t, seat = scene.t, scene.state.player
    words, actions = _prompt(table, scene, actions)
    history = table.game.history()
    if table.shown is None:
        news = table.log.news(t, history[table.sitting.last_choice(scene.viewer) :][-_NEWS:], scene.viewer)
    else:
        news = table.log.news(t, [history[table.shown]], scene.viewer)
    explaining = table.explaining and h(
        "p.guide", t.say("table.explaining"), button("explain", t.say("app.done"))
    )
    return h(
        "section.dock",
        explaining or table.guide(scene),
        h("p.news", news, data_tip=news or None),
        h(
            ".prompt",
            # A new element for a new decider restarts the animation that draws the eye.
            h("p", seat is not None and seat_mark(seat), h("span", words), id=f"prompt-{seat}"),
            h(".actions", actions, id="actions"),
        ),
        id="dock",
        aria_label=t.say("table.prompt"),
        also="past" if table.shown is not None else "over" if seat is None else f"seat-{seat}",
    )


def _prompt(table: "Table", scene: Scene[Any], actions: Child) -> tuple[str, Child]:
    t, decider = scene.t, table.sitting.decider
    if table.shown is not None:
        return t.say("table.position", number=table.shown, count=len(table.game.moves)), _stepper(
            table, table.shown
        )
    if table.sitting.owes_result():
        name = t.name(table.sitting.next_receiver() or 0)
        return t.sentences([verdict(t, scene.state), t.say("table.send-result", seat=name)]), [
            _send(t.say("table.send", seat=name)),
            button("review", icon("review"), t.say("review.title")),
            button("again", icon("play"), t.say("table.again"), id="again"),
        ]
    if decider == "nobody":
        return verdict(t, scene.state), [
            button("again", icon("play"), t.say("table.again"), also="primary", id="again", data_next=True),
            button("review", icon("review"), t.say("review.title")),
            button("share", icon("share"), t.say("share.title")),
        ]
    name = t.name(scene.state.player)
    if decider == "away":
        return t.say("table.send-on", seat=name), [
            _send(t.say("table.send", seat=name)),
            button("play-here", t.say("table.play-here")),
        ]
    if decider == "bot":
        pause = table.paused or not table.sitting.people_here()
        return t.say("table.paused" if table.paused else "table.thinking", seat=name), [
            pause and button("pause", t.say("table.resume" if table.paused else "table.pause"), id="pause"),
            not table.paused and button("skip", icon("skip"), t.say("table.skip"), id="skip"),
        ]
    return t.words(scene.state.prompt()), [not scene.is_guided and _order_offer(table, scene), actions]


def _order_offer(table: "Table", scene: Scene[Any]) -> Child:
    """The standing order that would have spared this decision, offered where it is missed."""
    state = scene.state
    order = next(
        (name for name in table.game.setup.rules.standing_orders if state.standing_move([name])), None
    )
    return order and checkbox("offered-order", scene.t.term("order", order), False, f"{state.player} {order}")


def _send(label: str) -> Html:
    return button("share", icon("send"), label, also="primary", id="send", data_next=True)


def _stepper(table: "Table", shown: int) -> Child:
    t = table.t
    return [
        tool("show", "first", t.say("table.first"), arg=0),
        tool("step", "back", t.say("table.back"), arg=-1, id="back"),
        tool("step", "forward", t.say("table.forward"), arg=1, id="forward"),
        button("show", icon("last"), t.say("table.present"), also="primary", id="present", data_next=True),
        button("branch", t.say("table.branch"), arg=shown, id="branch"),
    ]
