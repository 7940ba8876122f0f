"""The page's half of Pebbles, the tests' tiny third game. It shows all that a new game must provide."""

from contextlib import contextmanager
from unittest.mock import patch

from engine import pebbles
from engine.pebbles import releases
from ilha_web.games.box_pictures import BoxPictures
from ilha_web.games.definition import GameExtras, PageGame
from ilha_web.games.manual import Chapter, Manual
from ilha_web.games.registry import PAGE_GAMES
from ilha_web.games.tally import Count, Section, Tally
from ilha_web.table.game_view import GameView
from ilha_web.ui.markup import h

WORDS = {
    "en": {
        "blurb": "Take pebbles.",
        "facts": "2 players",
        "stand-ins": "",
        "category.pebbles": "Pebbles",
        "rule": "Take one or two.",
    },
    "zh-Hant": {
        "blurb": "輪流拿石子。",
        "facts": "2 人",
        "stand-ins": "",
        "category.pebbles": "石子",
        "rule": "拿一到兩顆。",
    },
}


def board(scene):
    takes = (scene.button(move, scene.t.words(move)) for move in scene.legal)
    return h("div", h("p", scene.t.say("left", count=scene.state.left), id="heap"), takes)


def manual(t, setup):
    chapters = [Chapter("play", t.say("title"), h("p", t.say("rule")))]
    return Manual(chapters, chapters, [])


def tally(t, box, players, ticked):
    return Tally(
        [Section("pebbles", [Count("pebbles", "crown")])], lambda counts: {"pebbles": counts["pebbles"]}
    )


VIEW = GameView(
    board=board,
    actions=lambda scene: None,
    event_sprite=lambda event: "",
    category_sprites={"pebbles": "crown"},
    is_quiet=lambda move: False,
    is_routine=lambda event: False,
    round_label=lambda t, state: t.say("title"),
    link_messages=(4, 4),
)
EXTRAS = GameExtras(manual, tally, BoxPictures())
GAME = PageGame("pebbles", lambda: VIEW, lambda: EXTRAS)


@contextmanager
def added():
    """Adds the game to the engine's list and the page's. No other shared file is touched."""
    words = {tag: pebbles.WORDS[tag] | own for tag, own in WORDS.items()}
    with releases.release(words=words), patch.dict(PAGE_GAMES, pebbles=GAME):
        yield
