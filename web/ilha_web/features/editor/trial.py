"""Try this box: the bots' games with it, charted beside their games with the standard box."""

from math import fsum, sqrt
from typing import Any

import ilha
from ilha import Box
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import button, icon, segments, signed

_SIDES = ("standard", "own")
_FEWEST_TO_JUDGE = 10
_ERRORS = 2.3  # Student's t at 95% for that many games, and a little cautious for more


class RunTrial(Command):
    """Starts the bots' games, with this many players."""

    players: int


class StopTrial(Command):
    """Stops the bots' games, and keeps the figures so far."""


class Trial(Dialog[RunTrial | StopTrial]):
    """The dialog that compares the bots' games with a box and with the standard box."""

    name = "trial"
    commands = RunTrial | StopTrial

    def __init__(self, services: Services, box: Box, players: int) -> None:
        super().__init__(services)
        self._box = box
        self._start(players)

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self._box.game)

    def handle(self, command: RunTrial | StopTrial) -> Outcome:
        """Starts or stops the games."""
        if isinstance(command, RunTrial):
            self._start(command.players)
        else:
            self.leave()
        return None

    def on_answer(self, answer: Any) -> None:
        self._pairs.append(answer["pair"])
        self._planned = answer["of"]

    def job_ended(self, ending: JobEnd) -> None:
        self._state = "done" if ending == "done" else "failed"
        self.services.browser.announce(self._status())

    def leave(self) -> None:
        self.services.worker.cancel(self)
        self._state = "stopped"

    def body(self) -> Child:
        """The progress, and charts of the games that have finished."""
        t, done = self.t, len(self._pairs)
        counts: dict[str, Child] = {
            str(n): t.say("editor.place.players", number=n) for n in rules_of(t.game).players
        }
        progress = h("progress", value=done or None, max=self._planned, aria_labelledby="trial-status")
        return [
            segments(RunTrial(self._players), t.say("setup.players"), counts),
            h("p", self._status(), id="trial-status"),
            h(".row", progress, button(StopTrial(), t.say("trial.stop"), id="trial"))
            if self._state == "running"
            else self._state != "done"
            and h(".row", button(RunTrial(self._players), icon("play"), t.say("trial.again"), id="trial")),
            done > 0
            and [
                *map(self._chart, self._pairs[0][0]),
                h("p.small", t.say("trial.caution", fewest=_FEWEST_TO_JUDGE)),
            ],
        ]

    def _start(self, players: int) -> None:
        self._players, self._state, self._planned = players, "running", 1
        self._pairs: list[list[dict[str, dict[str, float]]]] = []
        code = ilha.new_game(self._box.game, players, seed=0, box=self._box).code()
        self.services.worker.ask(self, "trial", code=code)

    def _status(self) -> str:
        state = "starting" if self._state == "running" and not self._pairs else self._state
        return self.t.say(f"trial.state.{state}", count=len(self._pairs), planned=self._planned)

    def _chart(self, part: str) -> Html:
        t = self.t
        figures = {
            name: [[pair[side][part][name] for pair in self._pairs] for side in range(len(_SIDES))]
            for name in self._pairs[0][0][part]
        }
        longest = {name: max(abs(_mean(side)) for side in sides) for name, sides in figures.items()}

        def row(name: str, standard: list[float], own: list[float]) -> Html:
            scale = (longest[name] if part == "length" else max(longest.values())) or 1
            bars = (
                h(
                    "td",
                    h("i", style=f"--share:{abs(mean) / scale:.3f}"),
                    signed(mean, 1).lstrip("+"),
                    also=side,
                )
                for side, mean in zip(_SIDES, map(_mean, (standard, own)), strict=True)
            )
            words = t.term("category", name) if part == "ways" else t.say(f"trial.figure.{name}")
            return h("tr", h("th", words, scope="row"), bars, h("td", _clear_change(standard, own)))

        heads = (
            h("th", t.say(f"trial.column.{name}"), scope="col", also=name) for name in (*_SIDES, "change")
        )
        return h(
            "table.trial-chart",
            h("thead", h("tr", h("th", t.say(f"trial.part.{part}"), scope="col"), heads)),
            h("tbody", (row(name, *sides) for name, sides in figures.items())),
        )


def _mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def _clear_change(standard: list[float], own: list[float]) -> str:
    """The mean difference, unless chance could explain it."""
    changes = [after - before for before, after in zip(standard, own, strict=True)]
    if len(changes) < _FEWEST_TO_JUDGE:
        return ""
    mean = _mean(changes)
    error = sqrt(_mean([(change - mean) ** 2 for change in changes]) / (len(changes) - 1))
    return signed(mean, 1) if abs(mean) > _ERRORS * error else ""
