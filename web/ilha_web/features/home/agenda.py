"""What to do now, at the top of the home screen. The build draws it too, knowing nothing of the device."""

from collections.abc import Sequence
from typing import NamedTuple

from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.storage import exercises, solved
from ilha_web.storage.saves import Save
from ilha_web.storage.store import Store
from ilha_web.ui import routes
from ilha_web.ui.markup import Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import button, icon

_SEARCHED = 12  # the latest unfinished saves
_TURNS_SHOWN = 3


class Agenda(NamedTuple):
    turns: Sequence[Save] = ()  # games by link that wait for this device
    latest: Save | None = None  # the latest other game that can go on here
    day: int | None = None
    is_solved: bool = False
    streak: int = 0
    mistakes: int = 0  # that wait as exercises

    @classmethod
    def read(cls, store: Store, day: int) -> "Agenda":
        saves, puzzles = store.saves.in_play(_SEARCHED), solved.Solved(store.storage)
        turns = [save for save in saves if save.player in (save.seats or ())]
        latest = next((save for save in saves if not save.seats), None)
        mistakes = exercises.count(store.storage)
        return cls(turns[:_TURNS_SHOWN], latest, day, puzzles.has_day(day), puzzles.streak(day), mistakes)

    def render(self, t: Translator) -> Html:
        first_game = next(iter(GAMES))
        turns = (_game(t, save, "agenda.your-turn", "send", "turn primary") for save in self.turns)
        if self.latest:
            onward = _game(t, self.latest, "agenda.continue", "forward", "" if self.turns else "primary")
        else:
            title = translator_for(t.language, first_game).say("title")
            onward = _tile(routes.Setup(first_game), "play", t.say("agenda.new-game"), title)
        return h(
            "nav.agenda",
            turns,
            onward,
            _tile(
                routes.Daily(), "check" if self.is_solved else "flag", t.say("puzzle.today"), self._news(t)
            ),
            h(
                ".row",
                button(routes.Puzzles(first_game), t.say("puzzle.title")),
                self.mistakes > 0
                and button(routes.Exercise(), t.say("agenda.mistakes", count=self.mistakes)),
                button(routes.Record(), t.say("record.title")),
            ),
            aria_label=t.say("agenda.title"),
            id="agenda",
        )

    def _news(self, t: Translator) -> str:
        if self.streak:
            return t.say("agenda.streak" if self.is_solved else "agenda.streak-at-stake", count=self.streak)
        return "" if self.day is None else translator_for(t.language, solved.game_of(self.day)).say("title")


def _game(t: Translator, save: Save, key: str, picture: str, also: str) -> Html:
    own = translator_for(t.language, save.game, save.names, save.bots, styles=save.styles)
    others = [own.name(seat) for seat in range(len(save.scores)) if save.seats and seat not in save.seats]
    about = " · ".join(filter(None, [save.title or own.say("title"), t.join(others)]))
    return _tile(routes.Open(save.code), picture, t.say(key), about, also)


def _tile(command: Command, picture: str, title: str, about: str, also: str = "") -> Html:
    return button(command, h("strong", icon(picture), title), h("bdi", about), also=f"tile {also}".strip())
