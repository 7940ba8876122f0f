"""The players' names in a saved game, which a link or a file must not change unasked."""

from collections.abc import Sequence
from dataclasses import replace

from ilha import Game
from ilha_web.storage.compare_saves import RelatedSave, SaveRelation


def restore_names(game: Game, saved: RelatedSave, seats: frozenset[int]) -> None:
    """Gives the game its save's names, so that an old or nameless link does not undo a renaming.

    People at other devices rename themselves, so theirs come from the link unless it is older.
    """
    names = by_seat(game, game.tags.names)
    for seat, name in enumerate(by_seat(game, saved.saved_game.tags.names)):
        is_here = seat in seats or saved.saved_game.tags.receiver is None
        if name and (is_here or not names[seat] or saved.relation is SaveRelation.OLDER):
            names[seat] = name
    game.tags = replace(game.tags, names=as_tag(names))


def by_seat(game: Game, names: Sequence[str]) -> list[str]:
    return [*names, *[""] * game.players][: game.players]


def as_tag(names: list[str]) -> tuple[str, ...]:
    return tuple(names) if any(names) else ()
