"""The type that each game fills in to join the engine."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from ilha.core.move import Move
from ilha.core.rules import Rules, Setup
from ilha.core.state import State
from ilha.core.text_board import Section
from ilha.text import Translator

if TYPE_CHECKING:
    from ilha.bots.evaluator import BotDefinition
    from ilha.boxes.schema import BoxSchema
    from ilha.coach.claims import CoachDefinition
    from ilha.puzzle.aim import PuzzleDefinition

S = TypeVar("S", bound=State)


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[S]):
    """Everything that the engine needs from one game, whose positions are of type `S`.

    Only `rules` is needed to play. The fields that are functions import their code when they are
    called, so that the browser can show a first board before it has downloaded the rest.
    """

    rules: Rules
    # The read-only snapshot that `Game.position` returns.
    position: Callable[[S], object]
    # The position in sentences, for a terminal or a screen reader.
    text_board: Callable[[Translator, S], list[Section]]
    # Every move that could ever be legal with a set-up, in a fixed order.
    action_space: Callable[[Setup], tuple[Move, ...]]
    load_schema: Callable[[], BoxSchema]
    # The kinds of move that `ilha simulate` counts option by option, each with the field that holds it.
    reported_options: Mapping[type[Move], str] = field(default_factory=dict)
    # Without a bot, a game has no computer players, analysis, hints or review.
    load_bot: Callable[[], BotDefinition[S]] | None = None
    # Without a coach, hints give only the reasons that hold in any game, such as more points.
    load_coach: Callable[[], CoachDefinition[S]] | None = None
    load_puzzles: Callable[[], PuzzleDefinition] | None = None
