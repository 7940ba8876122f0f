"""Games that begin from a line-up, or from another game."""

import os
from dataclasses import replace

import ilha
from ilha import Game
from ilha.core.tags import ID_BYTES, Tags


def new_id() -> str:
    return os.urandom(ID_BYTES).hex()


def seated_from(tags: Tags, first: int, players: int) -> Tags:
    """The same table for a new game, turned so that seat `first` becomes seat 0."""
    names, bots, orders = tags.names, tags.bots, tags.orders
    return replace(
        tags,
        id=new_id(),
        names=names[first:] + names[:first] if any(names) else (),
        bots=bots[first:] + bots[:first] if any(bots) else (),
        orders=orders[first:] + orders[:first],
        receiver=None if tags.receiver is None else (tags.receiver - first) % players,
    )


def rematch(game: Game) -> Game:
    """The same players and box; the next player starts."""
    again = ilha.new_game(game.name, game.players, box=game.setup.box)
    again.tags = seated_from(game.tags, 1, game.players)
    return again


def branch(game: Game, decisions: int) -> Game:
    """An earlier position, as a new game beside this one, played at this screen."""
    earlier = game.after(decisions)
    earlier.tags = replace(earlier.tags, id=new_id(), receiver=None, is_unaided=False)
    return earlier
