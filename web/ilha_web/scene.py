"""A position as one person sees it, and the controls that a board is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from ilha import Move
from ilha.core.events import Forced, TurnStarted
from ilha.core.state import Preview, State
from ilha.game import Moment
from ilha.text import Speaker
from ilha_web.markup import Child, Html, h
from ilha_web.widgets import capital, tool

S = TypeVar("S", bound=State)


@dataclass
class Scene(Generic[S]):
    t: Speaker
    state: S
    before: S  # as the viewer last left it: what differs is marked
    viewer: int = 0  # whose own area is drawn large
    legal: Sequence[Move] = ()  # none while nobody here may decide
    waiting: str = ""  # why a move that the rules allow is not among them
    history: Sequence[Moment] = ()
    opened: str = ""  # the chooser that is open
    badges: Mapping[Move, str] = field(default_factory=dict)  # from a hint or a review
    spot: str = ""  # the part that a tutorial points at
    is_guided: bool = False  # by a tutorial, which allows no shortcuts
    placed: set[Move] = field(default_factory=set)
    panel: Html | None = None

    def __post_init__(self) -> None:
        self._legal = frozenset(self.legal)
        self._previews: dict[Move, Preview[S]] = {}

    def others(self) -> list[int]:
        """In seat order, so that they keep their places as the turn passes."""
        return [seat for seat in range(self.state.players) if seat != self.viewer]

    def allows(self, move: Move) -> bool:
        return move in self._legal

    def preview(self, move: Move) -> Preview[S]:
        if move not in self._previews:
            self._previews[move] = self.state.preview(move)
        return self._previews[move]

    def outcome(self, move: Move) -> list[str]:
        """What the move would cause in this turn, in sentences."""
        said = []
        for event in self.preview(move).events:
            if isinstance(event, TurnStarted):
                break
            if not isinstance(event, Forced):
                said.append(self.t.words(event))
        return said

    def why_not(self, move: Move) -> str:
        if self.waiting and not self.legal:
            return self.waiting
        reason = self.state.why_not(move)
        return self.t.words(reason) if reason else self.waiting

    def lit(self, part: str) -> str:
        """The class of a part that the tutorial may point at."""
        return "spot" if part == self.spot else ""

    def move(
        self,
        move: Move,
        *children: Child,
        also: str = "",
        about: str = "",
        label: str = "",
        name_shows: bool = False,
        **more: object,
    ) -> Html:
        """The thing that plays a move, or that says why it cannot."""
        label = label or capital(self.t.words(move))
        id_ = "move-" + move.notation.replace(" ", "_")
        if move not in self._legal:
            tip = "\n".join(filter(None, (about or label, self.why_not(move))))
            return self._unavailable(children, id_, label, tip, also, more)
        self.placed.add(move)
        outcome = self.t.sentences(self.outcome(move))
        tip = (
            "\n".join(filter(None, (about, outcome and self.t.say("table.if-played", outcome=outcome))))
            or label
        )
        more |= {"id": id_, "data_move": move.notation, "data_tip": tip}
        return h(
            "button.legal",
            _name(label, shown=name_shows),
            children,
            self._badge([move]),
            type="button",
            also=also,
            **more,
        )

    def button(self, move: Move, *children: Child, also: str = "", label: str = "") -> Html | None:
        """A plain button beside the prompt, shown only while its move is legal."""
        if move not in self._legal:
            return None
        return self.move(move, children, also=f"button {also}", label=label, name_shows=True)

    def shortcut(self, id_: str, moves: Sequence[Move], label: str, *children: Child) -> Html:
        """Several decisions in one tap."""
        notations = ";".join(move.notation for move in moves)
        return h("button.button", label, children, type="button", id=id_, data_do="moves", data_arg=notations)

    def chooser(
        self,
        id_: str,
        title: str,
        moves: Sequence[Move],
        *children: Child,
        option: Callable[[Move], Child],
        otherwise: Move,
        about: str = "",
        note: str = "",
        also: str = "",
    ) -> Html:
        """A thing with several moves: it opens a list of them, each drawn by `option`, with its results.

        With none of them legal, it says why `otherwise` is not.
        """
        moves = [move for move in moves if move in self._legal]
        if not moves:
            return self._unavailable(
                children, id_, title, f"{about or title}\n{self.why_not(otherwise)}", also, {}
            )
        if opened := id_ == self.opened:
            self.panel = self._panel(id_, title, note, moves, option)
        return h(
            "button.legal",
            _name(title),
            children,
            self._badge(moves),
            type="button",
            also=also,
            id=id_,
            aria_expanded=opened,
            data_do="choose",
            data_arg=id_,
            data_holds=f"|{'|'.join([move.notation for move in moves])}|",
            data_tip=None if opened else about or title,
        )

    def look_at(self, seat: int, *children: Child, also: str = "") -> Html:
        """Brings another player's area to the large place."""
        label = self.t.say("table.look-at", seat=self.t.name(seat))
        more = {"data_do": "look-at", "data_arg": seat, "data_tip": label}
        return h("button", _name(label), children, type="button", id=f"look-at-{seat}", also=also, **more)

    def unplaced(self) -> Html:
        """Every legal move has a control in the page, those of closed choosers too."""
        rest = (move for move in self.legal if move not in self.placed)
        return h("div", (h("button", type="button", data_move=move.notation) for move in rest), hidden=True)

    def _unavailable(
        self, children: Child, id_: str, label: str, tip: str, also: str, more: Mapping[str, object]
    ) -> Html:
        state = {"aria_disabled": True, "tabindex": -1, "data_tip": tip}
        return h(
            "button.unavailable", _name(label), children, type="button", id=id_, also=also, **state, **more
        )

    def _badge(self, moves: Sequence[Move]) -> Html | None:
        text = next((text for move, text in self.badges.items() if move in moves), "")
        return h("span.badge", text) if text else None

    def _panel(
        self, id_: str, title: str, note: str, moves: Sequence[Move], option: Callable[[Move], Child]
    ) -> Html:
        self.placed.update(moves)
        options = (
            h(
                "button.option.legal",
                option(move),
                self._badge([move]),
                type="button",
                id="move-" + move.notation.replace(" ", "_"),
                data_move=move.notation,
            )
            for move in moves
        )
        close = tool("choose", "close", self.t.say("app.close"), arg="", data_tip=None)
        return h(
            ".chooser",
            h("header", h("h2", title, id="chooser-title"), close),
            h(".options", note and h("p", note), options),
            id=f"chooser-{id_}",
            role="group",
            aria_labelledby="chooser-title",
            data_anchor=id_,
        )


def _name(label: str, *, shown: bool = False) -> Html:
    """In the control rather than its label, so that a screen reader also gets the previews that it shows."""
    return h("span" if shown else "span.sr-only", label, " ")


# For a pure function of a speaker and plain values: most of a board is the same after a move.
remembered = lru_cache(maxsize=256)


def thing(about: str, *children: Child, also: str = "", **more: object) -> Html:
    """A piece that plays no move. It explains itself on hover, focus and touch."""
    return h("span.thing", children, role="img", aria_label=about, data_tip=True, also=also, **more)
