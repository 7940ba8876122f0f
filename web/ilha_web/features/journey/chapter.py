"""A chapter, as it is read from its file in a game's `chapters` folder. docs/journey.md gives the format."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import ilha
from ilha import Box, Game
from ilha.boxes.check import changed_box
from ilha.boxes.inheriting import with_inherited
from ilha.core.tags import Tags
from ilha.registry import definition_of, rules_of
from ilha_web.features.journey.conditions import Condition
from ilha_web.games.registry import PAGE_GAMES
from ilha_web.storage.journey import TEACHING_CHAPTERS
from ilha_web.ui.cast import Character, cast_of


class Goal(NamedTuple):
    """What wins one star. Its words are `goal.KEY`."""

    key: str
    needs: Sequence[Condition]


class Remark(NamedTuple):
    """Something that the guide says at one of the player's decisions. Its words are `remark.KEY`."""

    key: str
    when: Sequence[Condition]
    spot: str  # The part of the board that it points at.
    is_warning: bool  # If so, it may be said again in a later round. Any other is said once.


@dataclass(frozen=True, eq=False)
class Chapter:
    """A game with a goal, rivals and a story. Its words are `journey.NUMBER` in the game's catalogue."""

    game: str
    number: int
    emblem: str  # The sprite that stands for it on the map.
    rivals: Sequence[Character]
    guide: Character | None  # Who makes the remarks.
    in_view: str  # The words of `data-place` for the parts of the board that no remark covers.
    guide_near: str  # The word of `data-place` for the part that remarks stand nearest to.
    seat: int  # The player's. The rivals have the others, in order.
    seed: int
    box_tables: Mapping[str, Any]  # As in a box file.
    opening: Sequence[str]  # The moves that have been played when it begins.
    orders: frozenset[str]  # The player's standing orders.
    goals: Sequence[Goal]  # The first passes the chapter, and only then do the others count.
    ends_at_goal: bool
    last_round: int | None  # It ends after this round, even if the game would go on.
    hidden: Mapping[str, Sequence[Condition]]  # Each area of the board stays hidden until one of these holds.
    remarks: Sequence[Remark]  # Of those that are due, the first is said.

    @property
    def teaches(self) -> bool:
        return self.number <= TEACHING_CHAPTERS

    @cached_property
    def box(self) -> Box:
        """The shipped box of the version that the file names, with the file's changes."""
        tables = dict(self.box_tables)
        base = ilha.shipped_box(self.game, tables.pop("extends"), tables.pop("version"))
        shapes = definition_of(self.game).load_schema().tables
        return changed_box(rules_of(self.game), base, with_inherited(tables, base.tables, shapes))

    def new_game(self) -> Game:
        """The chapter's first position. The game has no id, so its bots answer the same moves alike."""
        levels, styles = [rival.level for rival in self.rivals], [rival.style for rival in self.rivals]
        seat, players = self.seat, len(self.rivals) + 1
        game = ilha.new_game(self.game, players, seed=self.seed, box=self.box)
        game.tags = Tags(
            bots=(*levels[:seat], "", *levels[seat:]),
            styles=(*styles[:seat], "", *styles[seat:]),
            orders=tuple(self.orders if other == seat else frozenset() for other in range(players)),
        )
        for move in self.opening:
            game.play(move)
        return game

    def is_played_in(self, game: Game) -> bool:
        """Whether the game has this chapter's set-up and opening."""
        opening = [move.notation for move in game.moves[: len(self.opening)]]
        return game.setup == self.new_game().setup and opening == [*self.opening]


@cache
def _files(game: str) -> list[Path]:
    folder = PAGE_GAMES[game].chapters_folder
    return sorted(folder.glob("*.toml")) if folder else []


def chapter_count(game: str) -> int:
    return len(_files(game))


def chapters_of(game: str) -> list[Chapter]:
    return [load_chapter(game, number) for number in range(1, chapter_count(game) + 1)]


@cache
def load_chapter(game: str, number: int) -> Chapter:
    """The game's chapter of this number, from 1."""
    data = tomllib.loads(_files(game)[number - 1].read_text("utf-8"))
    cast = {character.id: character for character in cast_of(game)}
    return Chapter(
        game=game,
        number=number,
        emblem=data["emblem"],
        rivals=[cast[rival] for rival in data["rivals"]],
        guide=cast[data["guide"]] if "guide" in data else None,
        in_view=data.get("in_view", ""),
        guide_near=data.get("guide_near", ""),
        seat=data.get("seat", 0),
        seed=data.get("seed", 0),
        box_tables=data["box"],
        opening=data.get("opening", ()),
        orders=frozenset(data.get("orders", ())),
        goals=[Goal(key, _parsed(needs)) for key, needs in data["goals"].items()],
        ends_at_goal=data.get("ends_at_goal", False),
        last_round=data.get("last_round"),
        hidden={area: _parsed(until) for area, until in data.get("hidden", {}).items()},
        remarks=[
            Remark(key, _parsed(entry["when"]), entry.get("spot", ""), entry.get("warns", False))
            for key, entry in data.get("remarks", {}).items()
        ],
    )


def _parsed(texts: Sequence[str]) -> list[Condition]:
    return [*map(Condition.parse, texts)]
