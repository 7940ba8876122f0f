"""Draws a move's result while the finger is still on its control, which saves the tap most of its Python."""

from copy import copy

from ilha_web.table.layout import main_regions
from ilha_web.table.table import Table
from ilha_web.table.turn_cards import TurnCards
from ilha_web.ui.markup import Html, group


def regions_after(table: Table, notation: str) -> Html | None:
    """The table's main regions as the move would leave them, or None if it cannot be played here.

    The move is played in a copy of the game, so the table does not change, and nothing is shown.
    """
    if table.shown is not None or notation not in map(str, table.session.legal_moves()):
        return None
    twin, session = copy(table), copy(table.session)
    twin.session = session
    twin.game = session.game = table.game.copy()
    twin.game.play(notation)
    while move := session.ordered_move():
        twin.game.play(move)
    _ = twin.code  # This writes the code into the cache that the two tables share.
    return group(main_regions(twin, TurnCards(twin), twin.scene()))
