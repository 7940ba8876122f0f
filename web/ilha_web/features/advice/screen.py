"""How to play well: advice with its reasons, and the figures behind it, which are folded away."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, Never

from ilha.registry import folder_name
from ilha.text import Translator, catalogue
from ilha_web.ui import routes
from ilha_web.ui.markup import Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Screen, Services
from ilha_web.ui.widgets import button, icon, tool


def statistics(game: str) -> Any:
    return json.loads(files(f"ilha_web.games.{folder_name(game)}").joinpath("advice.json").read_text("utf-8"))


class AdviceScreen(Screen[Never]):
    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._game, self._found = game, statistics(game)

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self._game)

    def address(self) -> str:
        return routes.Advice(self._game).address()

    def title(self) -> str:
        return f"{self.t.say('title')} · {self.t.say('advice.title')}"

    def render(self) -> Html:
        t = self.t
        pieces = (
            h("section.panel", h("h2", t.say(f"advice.{name}.title")), h("p", t.say(f"advice.{name}.why")))
            for name in _pieces_of_advice(t)
        )
        onward = (
            button(routes.Setup(t.game), icon("play"), t.say("home.play"), also="primary"),
            button(routes.Puzzles(t.game), icon("flag"), t.say("puzzle.title")),
        )
        home = tool(routes.Home(), "home", t.say("app.home"))
        return h(
            ".screen.playing-well",
            h("header.bar", home, h("h1", self.title())),
            h("main", pieces, h(".row", onward), _evidence(t, self._found)),
            id="playing-well",
        )


def _pieces_of_advice(t: Translator) -> list[str]:
    """The names of a game's pieces of advice, in the order of its catalogue. Some have no figures."""
    keys = catalogue(t.language).sentences
    return [key.split(".")[2] for key in keys if key.startswith(f"{t.game}.advice.") and key.endswith(".why")]


def _evidence(t: Translator, found: Any) -> Html:
    """How two levels of bot differ in the habits that are counted, for a reader who asks."""
    strong, weak = levels = [t.say(f"level.{level}") for level in found["levels"]]
    sample = t.say("advice.sample", count=found["games"], wins=found["wins"], strong=strong, weak=weak)
    tables = (
        _bars(t.say(f"advice.{habit}.counted"), levels, figures["means"])
        for habit, figures in found["habits"].items()
    )
    limits = h("p.small", t.say("advice.limits"))
    return h("details", h("summary", t.say("advice.evidence")), h("p", sample), tables, limits, id="evidence")


def _bars(counted: str, levels: Sequence[str], means: Sequence[float]) -> Html:
    rows = (
        h(
            "tr",
            h("th", level, scope="row"),
            h("td", h("b", f"{mean:.1f}"), style=f"--share:{mean / max(means):.2f}"),
        )
        for level, mean in zip(levels, means, strict=True)
    )
    return h("table.bars", h("caption", counted), h("tbody", rows))
