"""The home screen's tiles: the turns that wait, and the puzzles and the record."""

from collections.abc import Mapping

from ilha.text import Translator
from ilha_web.features.home.commands import TakeTurn
from ilha_web.features.home.visitor import Practice
from ilha_web.platform.wire import Command
from ilha_web.storage import solved
from ilha_web.storage.saves import Save
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import button, icon


def waiting_turns(t: Translator, turns: Mapping[str, Save]) -> Child:
    """A tile for each game by link in which this device must move."""

    def tile(slot: str, save: Save) -> Html:
        own = translator_for(t.language, save.game, save.names, save.bots, styles=save.styles)
        others = t.join(own.name(seat) for seat in range(len(save.scores)) if seat not in (save.seats or ()))
        about = " · ".join(filter(None, [save.title or own.say("title"), others]))
        return _tile(TakeTurn(slot), "send", t.say("home.your-turn"), about, "turn")

    return [tile(slot, save) for slot, save in turns.items()]


def practice_tiles(t: Translator, practice: Practice, game: str) -> Html:
    """A puzzle, the record, and any mistakes to retry. `game` is the one that was played last."""
    mistakes = t.say("home.mistakes-count", count=practice.mistakes)
    return h(
        "nav.practice",
        _puzzle_tile(t, practice, game),
        _tile(routes.Record(), "person", t.say("record.title"), t.say("home.record-about")),
        practice.has_solved_any
        and _tile(routes.Puzzles(game), "list", t.say("puzzle.title"), t.say("home.puzzles-about")),
        practice.mistakes > 0 and _tile(routes.Exercise(), "review", t.say("home.mistakes"), mistakes),
        aria_label=t.say("home.practice"),
        id="practice",
    )


def _puzzle_tile(t: Translator, practice: Practice, game: str) -> Html:
    if not practice.has_solved_any:  # Today's may be a hard one.
        return _tile(
            routes.Puzzle(game, solved.EASIEST), "hint", t.say("puzzle.first"), t.say("home.easy-one")
        )
    if practice.streak:
        news = t.say(
            "home.streak" if practice.is_today_solved else "home.streak-at-stake", count=practice.streak
        )
    else:
        news = translator_for(t.language, solved.game_of(practice.day)).say("title")
    return _tile(routes.Daily(), "check" if practice.is_today_solved else "hint", t.say("puzzle.today"), news)


def _tile(command: Command, picture: str, title: str, about: str, also: str = "") -> Html:
    words = h("span", h("strong", title), h("bdi", about))
    return button(command, icon(picture), words, also=f"tile {also}".strip())
