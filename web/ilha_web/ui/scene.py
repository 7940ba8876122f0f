"""A position as one person sees it, and the controls that a board is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from ilha import Move
from ilha.core.events import Forced, TurnStarted
from ilha.core.state import Preview, State
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.platform.wire import Serializable
from ilha_web.ui.commands import OpenScores, Play, TurnPlace
from ilha_web.ui.geometry import BoardSize, Rect
from ilha_web.ui.markup import Child, Html, h, region
from ilha_web.ui.pieces import position, tone
from ilha_web.ui.widgets import button, capital, tool

S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


class Sheet(NamedTuple):
    """What opens over the board: a chooser, or an area in full."""

    title: str
    body: Child
    also: str = ""
    over: str = ""  # the id of a part of the board to cover exactly; otherwise it keeps clear of its opener
    shows: str = ""  # a selector for what else it should leave in view


class Subject(Serializable):
    """Something on a board that can be asked about, or opened. It is worded only then."""

    def about(self, scene: "Scene[Any]") -> str:
        return ""

    def sheet(self, scene: "Scene[Any]") -> Sheet | None:
        return None

    @classmethod
    def _named(cls) -> str:
        """With its game's package, since two games may each have a `Rival`."""
        return f"{cls.__module__.split('.')[-2]}.{super()._named()}"


@dataclass(frozen=True, eq=False)
class Scene(Generic[S]):
    t: Translator
    state: S
    before: S  # as the viewer last left it: what differs is marked
    viewer: int = 0  # whose own area is drawn large
    legal: Sequence[Move] = ()  # none while nobody here may decide
    waiting: str = ""  # why a move that the rules allow is not among them
    history: Sequence[Moment] = ()
    badges: Mapping[Move, str] = field(default_factory=dict)  # from a hint or a review
    spot: str = ""  # the part that a chapter points at
    is_guided: bool = False  # If so there are no shortcuts, since a guide may speak at any decision.
    offers_orders: bool = False  # If so, the board offers the standing orders that spare others a wait.
    people_here: tuple[int, ...] = ()  # with several, each keeps a place of their own on a large screen
    turned: frozenset[int] = frozenset()  # the seats whose places face the other way
    hidden: frozenset[str] = frozenset()  # The names of areas that are not drawn. "yard" hides "yard-2" too.
    size: BoardSize = BoardSize()  # noqa: RUF009

    # Reading

    def inputs(self) -> object:
        """Equal for two scenes that are drawn alike."""
        marks = (self.spot, self.is_guided, tuple(self.badges.items()), self.people_here, self.turned)
        legal = self.legal, self.offers_orders
        return self.t, self.state, self.before, self.viewer, legal, marks, self.hidden, self.size

    @property
    def room(self) -> Rect:
        """The board in the units of its layout. Large text leaves fewer of them, and each is drawn larger."""
        width, height, text_scale = self.size
        return Rect(0, 0, width / text_scale, height / text_scale)

    def shows(self, name: str) -> bool:
        """Whether an area, or any other part that the view has a name for, is to be drawn."""
        return not self.hidden or not {name, name.rstrip("-0123456789")} & self.hidden

    def others(self) -> list[int]:
        """In seat order, so that they keep their places as the turn passes."""
        return [seat for seat in range(self.state.players) if seat != self.viewer]

    def allows(self, move: Move) -> bool:
        return move in self.legal

    def offered(self, *kinds: type[M]) -> tuple[M, ...]:
        return tuple([move for move in self.legal if isinstance(move, kinds)])

    def preview(self, move: Move) -> Preview[S]:
        return _preview(self.state, move)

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

    def tip(self, subject: Subject | None, move: Move | None) -> str:
        """What a thing is, and what its move would do or why it cannot be played."""
        t = self.t
        about = (subject and subject.about(self)) or (capital(t.words(move)) if move else "")
        if move is None:
            return about
        if not self.allows(move):
            return "\n".join(filter(None, (about, self.why_not(move))))
        outcome = t.sentences(self.outcome(move))
        return "\n".join(filter(None, (about, outcome and t.say("table.if-played", outcome=outcome))))

    def lit(self, part: str) -> str:
        """The class of a part that a chapter may point at."""
        return "spot" if part == self.spot else ""

    # Drawing

    def stage(self, room: Rect, *areas: Child, also: str = "", **attributes: object) -> Html:
        """A whole board. `room` is scaled to the board's width, and scrolls if it is then too tall."""
        scale = round(self.size.width / room.width, 4)
        style = f"width:{room.width:.0f}px;height:{room.height:.0f}px" + f";scale:{scale}" * (scale != 1)
        stage = h(".stage", areas, also=also, style=style, **attributes)
        return h(".stage-frame", stage, style=f"height:{room.height * scale:.0f}px")

    def area(
        self,
        name: str,
        rect: Rect,
        draw: Callable[[Rect], Child],
        *inputs: object,
        bright: bool | None = None,
        **attributes: object,
    ) -> Html | None:
        """A part of the stage that holds pieces, and clips them. It is left out if its name is hidden.

        `draw` is given the area's inside, and returns the pieces, the lowest first. It is called again only
        when `inputs` change, so they must hold all that it reads of the position and the legal moves.
        `bright` makes the area stand out if true, and step back if false.
        """
        if not self.shows(name):
            return None
        rect = rect.rounded()  # Its pieces then end where it does, and are not clipped by a pixel.
        marks = (self.t, self.spot, self.is_guided, self.badges, self.hidden, rect.width, rect.height)
        return region(
            ".area",
            f"area-{name}",
            lambda: draw(rect.inside),
            (inputs, marks),
            holds_pieces=True,
            style=position(rect),
            data_tone=tone(bright),
            **attributes,
        )

    def move(
        self, move: Move, *children: Child, about: Subject | None = None, label: str = "", **more: object
    ) -> Html:
        """The thing that plays a move, or that says why it cannot."""
        name = _name(label or capital(self.t.words(move)))
        more = {"id": _id_of(move), "data_about": about.wire() if about else True} | more
        if not self.allows(move):
            return _unavailable(move, [name, children], more)
        badge = self._badge([move])
        return h("button.legal", name, children, badge, type="button", data_move=move.notation, **more)

    def button(self, move: Move, *children: Child, also: str = "", label: str = "") -> Html | None:
        """A plain button beside the prompt, shown only while its move is legal."""
        if not self.allows(move):
            return None
        words = h("span", label or capital(self.t.words(move)), " ")
        return self._control(move, [words, children], also=f"button {also}", data_about=True)

    def option(self, move: Move, *children: Child, also: str = "", **more: object) -> Html:
        """A legal move in a chooser. What it shows is its name."""
        return self._control(move, children, also=f"option {also}", **more)

    def shortcut(self, id_: str, moves: Sequence[Move], label: str, *children: Child) -> Html:
        """Several decisions in one tap."""
        play = Play(";".join(move.notation for move in moves)).wire(without=1)
        return h("button.button", label, children, type="button", id=id_, data_do=play, data_tip=label)

    def chooser(
        self,
        subject: Subject,
        label: str,
        moves: Sequence[Move],
        *children: Child,
        otherwise: Move,
        **more: object,
    ) -> Html:
        """A thing that opens the subject's sheet, which must offer the legal ones among `moves`.

        With none of them legal, it says why `otherwise` is not.
        """
        moves = [move for move in moves if self.allows(move)]
        face = [_name(label), children]
        if not moves:
            return _unavailable(otherwise, face, {"data_about": subject.wire()} | more)
        holds = f"|{'|'.join([move.notation for move in moves])}|"
        return _opener("button.legal", subject, [face, self._badge(moves)], data_holds=holds, **more)

    def opener(self, subject: Subject, label: str, *children: Child, **more: object) -> Html:
        """A thing that opens a sheet only to be looked at, such as a rival's whole area."""
        return _opener("button", subject, [_name(label), children], **more)

    def score(self, seat: int, points: int) -> Html:
        """Points that are gained fly to this."""
        return h("b.score", points, data_score=seat)

    def scores_button(self, *children: Child, **more: object) -> Html:
        return button(OpenScores(), _name(self.t.say("scores.title")), children, **more)

    def turn_button(self, seat: int) -> Html:
        label = self.t.say("table.turn-place", seat=self.t.name(seat))
        return tool(TurnPlace(seat), "turn", label, aria_pressed=seat in self.turned)

    def _control(self, move: Move, children: Child, **more: object) -> Html:
        more = {"id": _id_of(move), "data_move": move.notation} | more
        return h("button.legal", children, self._badge([move]), type="button", **more)

    def _badge(self, moves: Sequence[Move]) -> Html | None:
        text = next((text for move, text in self.badges.items() if move in moves), "")
        return h("span.badge", text) if text else None


def thing(label: str, *children: Child, about: Subject | None = None, **more: object) -> Html:
    """A piece that plays no move. On hover, focus and touch it says its subject's words, or its label."""
    tip = {"data_about": about.wire()} if about else {"data_tip": True}
    return h("span.thing", children, role="img", aria_label=label, **tip, **more)


# For a pure function of a translator and plain values: most of a board is the same after a move.
remembered = lru_cache(maxsize=256)


@lru_cache(maxsize=128)
def _preview(state: State, move: Move) -> Preview[Any]:
    return state.preview(move)


def _id_of(move: Move) -> str:
    return "move-" + move.notation.replace(" ", "_")


def _name(label: str) -> Html:
    """In the control rather than its label, so that a screen reader also gets the previews that it shows."""
    return h("span.sr-only", label, " ")


def _opener(selector: str, subject: Subject, children: Child, **more: object) -> Html:
    wire = subject.wire()
    return h(selector, children, type="button", data_opens=wire, data_about=wire, aria_expanded=False, **more)


def _unavailable(move: Move, children: Child, more: Mapping[str, object]) -> Html:
    state = {"aria_disabled": True, "tabindex": -1, "data_why": move.notation}
    return h("button.unavailable", children, type="button", **state, **more)
