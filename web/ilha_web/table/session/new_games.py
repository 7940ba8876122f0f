"""Games that begin from a line-up, or from another game."""

import os
import zlib
from collections.abc import Container
from dataclasses import replace

import ilha
from ilha import Game
from ilha.core.tags import ID_BYTES, Tags
from ilha_web.table.session import match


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
        styles=tags.styles[first:] + tags.styles[:first],
        orders=orders[first:] + orders[:first],
        receiver=None if tags.receiver is None else (tags.receiver - first) % players,
        match=tags.match and tuple(scores[first:] + scores[:first] for scores in tags.match),
    )


def with_lasting_orders(game: Game, seats: Container[int | None] | None = None) -> Tags:
    """The game's tags, without the orders that those seats (or any) gave only for a round."""
    view = game.view()
    orders = tuple(
        view.lasting_orders(given) if seats is None or seat in seats else given
        for seat, given in enumerate(game.tags.orders)
    )
    return replace(game.tags, orders=orders if any(orders) else ())


def rematch(game: Game) -> Game:
    """The next game, with the same players and box and the next player starting.

    After a match comes a new match.
    """
    if match.goes_on(game):
        return _next_in_match(game)
    again = ilha.new_game(game.name, game.players, box=game.setup.box)
    again.tags = seated_from(
        replace(with_lasting_orders(game), match=game.tags.match and ()), 1, game.players
    )
    return again


def _next_in_match(game: Game) -> Game:
    """The match's next game.

    Its id is derived from this game, so every device gets the same one. So is its seed, unless draws are
    recorded: then the deal is random, so that nobody can foresee it.
    """
    mark = zlib.crc32(" ".join([game.tags.id, *map(str, game.moves)]).encode())
    seed = mark if game.setup.rules.has_chance and not game.records_draws else None
    following = ilha.new_game(game.name, game.players, seed=seed, box=game.setup.box)
    tags = seated_from(replace(with_lasting_orders(game), match=tuple(match.results(game))), 1, game.players)
    following.tags = replace(tags, id=f"{mark:08x}{game.tags.id[8:]}".ljust(2 * ID_BYTES, "0"))
    return following


def branch(game: Game, decisions: int) -> Game:
    """An earlier position, as a new game beside this one, played at this screen."""
    earlier = game.after(decisions)
    earlier.tags = replace(
        with_lasting_orders(game), id=new_id(), receiver=None, is_unaided=False, showing=None
    )
    return earlier
