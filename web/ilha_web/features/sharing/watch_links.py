"""A game made ready for others to watch."""

from collections.abc import Sequence

from ilha import Game
from ilha.core.tags import Showing, Tags


def for_watching(game: Game, showing: Showing, names: Sequence[str], *, is_cut: bool) -> Game:
    """A copy to watch. It has no id, so that it is nobody's save, and keeps its bots for whoever plays on."""
    shown = game.after(showing.opens_at) if is_cut else game.copy()
    was = game.tags.showing
    is_live = not game.is_over and (was is None or was.is_live)
    comments = tuple((at, text) for at, text in showing.comments if text and at <= len(shown.moves))
    shown.tags = Tags(
        names=tuple(names),
        bots=game.tags.bots,
        styles=game.tags.styles,
        is_unaided=game.tags.is_unaided and is_live,
        showing=showing._replace(comments=comments, is_live=is_live),
    )
    return shown
