"""A box: every number printed on a game's components."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from ilha.core.rules import Rules

STANDARD = "standard"
LABEL = "label"  # what a kind of piece is called, where its key is only its word in the notation
Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Box:
    """A shipped box, or one that differs from it in some tables. Never change its tables in place."""

    game: str
    name: str  # of the shipped box that it is, or starts from
    version: int
    tables: Tables
    changed: tuple[str, ...] = ()  # the tables that differ from the shipped box's

    def __hash__(self) -> int:
        return hash((self.game, self.name, self.version, self.changed))

    def labels(self) -> tuple[tuple[str, str], ...]:
        """Return the names that this box gives its own pieces, as (key, name) pairs for a Translator.

        A key starts with the singular of its table's name: `tokens` gives `token.KEY`.
        """
        return tuple(
            (f"{table.removesuffix('s')}.{key}", kind[LABEL])
            for table in self.changed
            for key, kind in self.tables[table].items()
            if isinstance(kind, dict) and LABEL in kind
        )


@cache
def shipped_versions(rules: Rules) -> dict[str, list[int]]:
    """Return the versions of each box that ships with the game, oldest first."""
    versions: dict[str, list[int]] = {STANDARD: []}
    for path in sorted(rules.boxes_folder.glob("*.toml")):
        name, _, version = path.stem.rpartition("-")
        versions.setdefault(name, []).append(int(version))
    return {name: sorted(found) for name, found in versions.items()}


@cache
def shipped_box(rules: Rules, name: str = STANDARD, version: int | None = None) -> Box:
    """Load a box that ships with the game, in its newest version unless one is given.

    A box that `extends` another inherits the tables that it leaves out.
    """
    if version is None:
        return shipped_box(rules, name, shipped_versions(rules)[name][-1])
    data = tomllib.loads((rules.boxes_folder / f"{name}-{version}.toml").read_text("utf-8"))
    inherited = shipped_box(rules, data["extends"], version).tables if "extends" in data else {}
    own = {key: table for key, table in data.items() if isinstance(table, dict)}
    return Box(rules.name, name, version, inherited | own)
