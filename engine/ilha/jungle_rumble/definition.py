"""How Jungle Rumble joins the engine. Imports inside functions keep a first board's download small."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ilha.core.move import Move
from ilha.core.rules import Rules, Setup
from ilha.core.text_board import Section
from ilha.definition import GameDefinition
from ilha.jungle_rumble.rules import act, feed, wake
from ilha.jungle_rumble.rules.state import JungleState
from ilha.text import Translator

if TYPE_CHECKING:
    from ilha.bots.evaluator import BotDefinition
    from ilha.boxes.schema import BoxSchema
    from ilha.coach.claims import CoachDefinition
    from ilha.puzzle.aim import PuzzleDefinition

RULES = Rules(
    name="jungle-rumble",
    boxes_folder=Path(__file__).with_name("boxes"),
    version=1,
    players=range(2, 5),
    moves=(*wake.MOVES, *act.MOVES, *feed.MOVES),
    start=JungleState,
    bot_styles=("shopkeeper", "miner", "hunter", "farmer"),
)


def _position(state: JungleState) -> object:
    from ilha.jungle_rumble.position import position

    return position(state)


def _text_board(t: Translator, state: JungleState) -> list[Section]:
    from ilha.jungle_rumble.text.text_board import sections

    return sections(t, state)


def _action_space(setup: Setup) -> tuple[Move, ...]:
    from ilha.jungle_rumble.rules.action_space import every_move

    return every_move(setup)


def _load_schema() -> BoxSchema:
    from ilha.jungle_rumble.schema import SCHEMA

    return SCHEMA


def _load_bot() -> BotDefinition[JungleState]:
    from ilha.jungle_rumble.bot import BOT

    return BOT


def _load_coach() -> CoachDefinition[JungleState]:
    from ilha.jungle_rumble.coach import COACH

    return COACH


def _load_puzzles() -> PuzzleDefinition:
    from ilha.jungle_rumble.puzzles import PUZZLES

    return PUZZLES


DEFINITION = GameDefinition[JungleState](
    rules=RULES,
    position=_position,
    text_board=_text_board,
    action_space=_action_space,
    load_schema=_load_schema,
    reported_options={wake.Take: "card", act.Hire: "cat"},
    load_bot=_load_bot,
    load_coach=_load_coach,
    load_puzzles=_load_puzzles,
)
