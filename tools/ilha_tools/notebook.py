"""A game's board as the page draws it, standing still in a notebook."""

import html
import re
from dataclasses import dataclass

from ilha import Game
from ilha.core.events import GameEnded
from ilha.text import Translator, languages
from ilha.text.catalogue import nearest_language
from ilha_tools.site import app, page, styles
from ilha_web.games.registry import view_of
from ilha_web.ui.geometry import BoardSize
from ilha_web.ui.markup import h
from ilha_web.ui.painter import filled
from ilha_web.ui.scene import Scene

_BOARD = BoardSize(900, 440)
_SIZE = f"width: 100%; max-width: {_BOARD.width}px; height: {_BOARD.height + 44}px; border: 0"
_PICTURE = re.compile(r'data-picture="([\w-]+) \d+ ?([^"]*)"[^>]*>')
_FILL = """
.shown { display: grid; grid-template: "board" minmax(0, 1fr) "caption" auto / 100%; height: 100vh; }
.shown > p { padding: 0.5em; }
.shown > .board { overflow: auto; }
.shown .stage-frame { width: fit-content; }
i[data-picture] { position: relative; }
[data-picture] > .drawn { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%; }
[data-picture] { isolation: isolate; }
"""


@dataclass(frozen=True, repr=False)
class Picture:
    """A board as an HTML document for a notebook, and as text for anywhere else."""

    document: str
    words: str

    def _repr_html_(self) -> str:
        """A frame keeps the page's styles and ids apart from the notebook's, and runs no script."""
        return f'<iframe title="Ilha" sandbox style="{_SIZE}" srcdoc="{html.escape(self.document)}"></iframe>'

    def __repr__(self) -> str:
        return self.words


def _with_sprites(markup: str) -> str:
    """Puts a sprite in each picture, since no script runs in a notebook's frame to draw its bitmap."""
    return _PICTURE.sub(r'\g<0><svg class="drawn" color="\2"><use href="#\1"/></svg>', markup)


def picture(game: Game, language: str) -> Picture:
    """Draw a game's current position with the page's own views and styles."""
    language = nearest_language(language) or languages()[0]
    t, history = (
        Translator(language, game.name, game.tags.names, labels=game.setup.box.labels()),
        game.history(),
    )
    state, view = history[-1].view, view_of(game.name)
    viewer = state.winners()[0] if game.player is None else game.player
    scene = Scene(t, state, state, viewer=viewer, legal=game.legal_moves(), history=history, size=_BOARD)
    caption = t.words(GameEnded() if game.is_over else state.prompt())
    shown = h(
        ".shown",
        h(".board", view.board(scene)),
        h("p", view.round_label(t, state), " · ", caption),
    )
    # A notebook keeps every picture, so each leaves out the covers, which are half of the art.
    art = app.images()
    images = page.inline_images({path: b"" if "-cover" in path else content for path, content in art.items()})
    document = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f"<style>{styles.unbundled_sheet(images)}{_FILL}</style>"
        f'{_with_sprites(filled(shown))}<div id="sprites">{page.sprites()}</div>'
    )
    return Picture(document, game.board(language))
