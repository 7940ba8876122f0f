"""Two moves compared, as the worker reports them, and put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ilha import Game, Move
from ilha.core.move import parse_move
from ilha.text import Translator
from ilha_web.games.registry import extras_of
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.table.table import TablePlugin
from ilha_web.ui.cards import LEGAL, at_move, clear_of, close_button
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import capital

_NOTABLE_FALL = 5  # per cent; a smaller fall in the chance of winning is told in points
_OF_SCORES = ("why.more-points", "why.rival-scores-less")


class Option(NamedTuple):
    """A candidate move, with its likely continuation and outcome."""

    line: tuple[Move, ...]  # the move, and what may follow
    chance: int  # per cent
    margin: float
    plan: "ReportedReason | None" = None  # what the move is for

    @property
    def move(self) -> Move:
        return self.line[0]

    def named(self, t: Translator) -> str:
        return capital(t.words(self.move))


@dataclass(frozen=True)
class ReportedReason:
    """One reason for a move as the worker sent it: a catalogue key and its values."""

    key: str
    fields: dict[str, Any]
    is_later: bool

    def message_key(self) -> str:
        return self.key

    def values(self) -> dict[str, Any]:
        return self.fields


class Contrast(NamedTuple):
    """A better and a worse move in one position, and the reasons for the difference."""

    better: Option
    worse: Option
    claims: Sequence[ReportedReason]

    @classmethod
    def read(cls, game: Game, answer: Sequence[Any]) -> "Contrast":
        """Parses the worker's JSON for a comparison."""
        *options, claims = answer
        better, worse = (
            Option(
                tuple(read_move(game, move) for move in line), chance, margin, plan and _read_message(*plan)
            )
            for line, chance, margin, plan in options
        )
        return cls(better, worse, [ReportedReason(*claim) for claim in claims])

    def why(self, t: Translator) -> str:
        """The reasons as sentences, with the immediate ones first."""
        now, later = (
            t.sentences(capital(t.words(claim)) for claim in self.claims if claim.is_later is is_later)
            for is_later in (False, True)
        )
        return t.sentences([now, later and t.say("advice.later", reason=later)]) or t.say("advice.no-reason")

    def instead(self, t: Translator) -> str:
        """A sentence that names the better move. If both moves read the same, it says "elsewhere"."""
        if self.better.named(t) == self.worse.named(t):
            return t.say("advice.elsewhere")
        return t.say("advice.better", move=self.better.named(t))

    def cost(self, t: Translator) -> str:
        """A sentence that says what the worse move loses, in chance of winning or in points."""
        better, worse = self.better, self.worse
        points = round(better.margin - worse.margin)
        if better.chance - worse.chance < _NOTABLE_FALL and points > 0:
            return t.say("advice.cost-points", points=points)
        return t.say("advice.cost-chance", before=better.chance, after=worse.chance)

    def places(self, game: str) -> str:
        """The parts of the board that its reasons speak of."""
        forms = extras_of(game).claim_places
        told = filter(None, (*self.claims, self.better.plan))
        return " ".join(forms.get(one.key.partition(".")[2], "").format_map(one.fields) for one in told)

    def scores(self) -> list[str]:
        """Selectors of the scores that they compare."""
        seats = (one.fields["seat"] for one in self.claims if one.key in _OF_SCORES)
        return [f'#board [data-score="{seat}"]' for seat in seats]

    def marked(self, scene: Scene[Any]) -> Scene[Any]:
        """Adds a badge to each of the two moves. The scene must show the position of the choice."""
        return marked(scene, {self.better.move: "★", self.worse.move: "✕"})


def _read_message(key: str, fields: dict[str, Any]) -> ReportedReason:
    values = {
        name: tuple(_read_message(*item) for item in value) if isinstance(value, list) else value
        for name, value in fields.items()
    }
    return ReportedReason(key, values, is_later=False)


def marked(scene: Scene[Any], badges: dict[Move, str]) -> Scene[Any]:
    """Adds badges to moves, and shows the scene from the seat that had to decide."""
    viewer = scene.state.decider
    return replace(scene, viewer=viewer, legal=scene.legal or tuple(badges), badges=badges)


def advice_card(
    t: Translator,
    id_: str,
    label: str,
    head: Child,
    close: Command | None,
    *body: Child,
    about: Contrast | None = None,
    offered: Option | None = None,
) -> Html:
    """A card for a hint or a mistake. It avoids the moves with badges, and what its reasons mention.

    Where not all of those fit, it shows the move that is `offered`.
    """
    return h(
        "section.card.advice",
        h("header", head, close is not None and close_button(t, close)),
        any(body) and h(".sheet-body", body, tabindex=0, role="group", aria_label=label),
        aria_label=label,
        id=id_,
        **clear_of(
            f"{LEGAL} > .badge",
            *(about.scores() if about else ()),
            places=about.places(t.game) if about else "",
            chiefly=at_move(offered.move) if offered else "",
        ),
    )


def report_worker_crash(plugin: TablePlugin[Any], ending: JobEnd) -> None:
    if ending == "died":
        plugin.services.notices.tell_briefly(plugin.t.say("table.bots-stopped"))


def read_move(game: Game, notation: str) -> Move:
    """Parses a move's notation, or raises ValueError."""
    move = parse_move(game.setup.rules.moves, notation)
    if move is None:
        raise ValueError(notation)
    return move
