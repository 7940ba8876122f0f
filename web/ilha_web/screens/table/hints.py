"""A hint: the best few moves, with what they gain and lead to."""

from dataclasses import replace
from typing import Any, NamedTuple

from ilha import Game, Move
from ilha.core.move import parse_move
from ilha.text import Speaker
from ilha_web.platform.wire import Command
from ilha_web.screens.parts import Outcome
from ilha_web.screens.table.commands import AskHint
from ilha_web.screens.table.table import Companion, Table
from ilha_web.session.drivers import Decider
from ilha_web.session.thinker import Ending
from ilha_web.ui.commands import Close, Play
from ilha_web.ui.markup import Child, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, icon, signed, tool


class CloseHint(Command):
    pass


class Advice(NamedTuple):
    rank: int
    move: Move
    gain: float  # in points
    line: list[Move]

    @property
    def badge(self) -> str:
        return f"{'★' if self.rank == 1 else ''}{signed(self.gain, 1)}"

    def sentence(self, t: Speaker) -> str:
        first = t.say("hint.move", move=capital(t.words(self.move)), gain=signed(self.gain, 1))
        return t.sentences([first, self.sequel(t)])

    def sequel(self, t: Speaker) -> str:
        return t.say("hint.then", moves=" → ".join(map(t.words, self.line))) if self.line else ""


class Hints(Companion[AskHint | CloseHint]):
    commands = AskHint | CloseHint

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._advice: list[Advice] | None = None  # empty while the worker thinks

    def handle(self, command: AskHint | CloseHint) -> Outcome:
        table = self.table
        if isinstance(command, CloseHint):
            self.close()
        elif table.session.decider is Decider.HERE and table.session.allows_analysis:
            table.show(None)
            self._advice, table.is_explaining = [], False
            table.is_aided = True
            self.services.thinker.ask(self, "hint", code=table.code)
        return Close()

    def hear(self, answer: list[tuple[str, int, list[str]]]) -> None:
        game, t = self.table.game, self.t
        self._advice = [
            Advice(rank, read_move(game, move), gain / 100, [read_move(game, later) for later in line])
            for rank, (move, gain, line) in enumerate(answer, 1)
        ]
        self.services.browser.announce(t.sentences(advice.sentence(t) for advice in self._advice))

    def job_ended(self, ending: Ending) -> None:
        self._advice = self._advice or None
        if ending == "died":
            self.services.notices.tell_briefly(self.t.say("table.bots-stopped"))

    def close(self) -> bool:
        was_open, self._advice = self._advice is not None, None
        self.services.thinker.cancel(self)
        return was_open

    def moved(self) -> None:
        self.close()

    def leave(self) -> None:
        self.close()

    def dress(self, scene: Scene[Any]) -> Scene[Any]:
        if not self._advice or self.table.shown is not None:
            return scene
        return replace(scene, badges={advice.move: advice.badge for advice in self._advice})

    def card(self, scene: Scene[Any]) -> Child:
        if self._advice is None or self.table.shown is not None:
            return None
        t = scene.t
        rows = (
            button(
                Play(advice.move.notation, self.table.position),
                h("span.badge", advice.badge),
                h("span", h("strong", capital(t.words(advice.move))), h("span.small", advice.sequel(t))),
            )
            for advice in self._advice
        )
        return h(
            "section.card.hints",
            h(
                "header",
                h("p.small", icon("hint"), t.say("hint.legend" if self._advice else "hint.thinking")),
                tool(CloseHint(), "close", t.say("app.close"), data_tip=None),
            ),
            h(".choices", rows),
            aria_label=t.say("table.hint"),
            id="hints",
            data_avoids="#board .legal:has(> .badge)",
        )


def read_move(game: Game, notation: str) -> Move:
    move = parse_move(game.setup.rules.moves, notation)
    if move is None:
        raise ValueError(notation)
    return move
