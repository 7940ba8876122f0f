"""How Formosa Tea joins the engine. Imports inside functions keep a first board's download small."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ilha.core.move import Move
from ilha.core.rules import Rules, Setup
from ilha.core.text_board import Section
from ilha.definition import GameDefinition
from ilha.formosa_tea.rules import batches, effects, harvest, process, trade, turn
from ilha.formosa_tea.rules.orders import STANDING_ORDERS, SUGGESTED_ORDERS
from ilha.formosa_tea.rules.state import TeaState
from ilha.text import Translator

if TYPE_CHECKING:
    from ilha.bots.evaluator import BotDefinition
    from ilha.boxes.schema import BoxSchema
    from ilha.coach.claims import CoachDefinition
    from ilha.puzzle.aim import PuzzleDefinition

RULES = Rules(
    name="formosa-tea",
    boxes_folder=Path(__file__).with_name("boxes"),
    version=1,
    players=range(2, 5),
    moves=(*turn.MOVES, *harvest.MOVES, *batches.MOVES, *process.MOVES, *trade.MOVES, *effects.MOVES),
    start=TeaState,
    has_chance=True,
    standing_orders=STANDING_ORDERS,
    suggested_orders=SUGGESTED_ORDERS,
    bot_styles=("scenter", "pedlar", "artisan", "exporter"),
)


def _position(state: TeaState) -> object:
    from ilha.formosa_tea.position import position

    return position(state)


def _text_board(t: Translator, state: TeaState) -> list[Section]:
    from ilha.formosa_tea.text.text_board import sections

    return sections(t, state)


def _action_space(setup: Setup) -> tuple[Move, ...]:
    from ilha.formosa_tea.rules.action_space import every_move

    return every_move(setup)


def _load_schema() -> BoxSchema:
    from ilha.formosa_tea.schema import SCHEMA

    return SCHEMA


def _load_bot() -> BotDefinition[TeaState]:
    from ilha.formosa_tea.bot import BOT

    return BOT


def _load_coach() -> CoachDefinition[TeaState]:
    from ilha.formosa_tea.coach import COACH

    return COACH


def _load_puzzles() -> PuzzleDefinition:
    from ilha.formosa_tea.puzzles import PUZZLES

    return PUZZLES


DEFINITION = GameDefinition[TeaState](
    rules=RULES,
    position=_position,
    text_board=_text_board,
    action_space=_action_space,
    load_schema=_load_schema,
    reported_options={
        batches.Make: "tea",
        batches.Scent: "tea",
        effects.Research: "tea",
        effects.GainToken: "token",
        effects.GainSkill: "skill",
    },
    load_bot=_load_bot,
    load_coach=_load_coach,
    load_puzzles=_load_puzzles,
)
