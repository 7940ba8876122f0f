"""The optional coach: after a blunder against bots it holds them, says why, and offers to take it back."""

from typing import Any, assert_never

from ilha import Move
from ilha.text import Translator
from ilha_web.features.analysis import is_coached
from ilha_web.features.analysis.advice import Contrast, advice_card
from ilha_web.features.analysis.scratch import show_line
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.table.table import Prompt, Table, TablePlugin
from ilha_web.ui.commands import Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon


class TakeBack(Command):
    """Undoes the blunder."""


class PlayOn(Command):
    """Keeps the blunder, and lets the bots go on."""


class ShowBetter(Command):
    """Shows the better move's line on a scratch board."""


CoachCommand = TakeBack | PlayOn | ShowBetter


class Coach(TablePlugin[CoachCommand]):
    """Has the worker judge each of the player's moves, and warns of a blunder.

    The bots wait meanwhile, since the worker runs one job at a time.
    """

    commands = CoachCommand

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._seen = table.game.moves  # Only moves after these are judged.
        self._due: list[int] = []  # the decisions that the worker is judging
        self._warned: set[tuple[Move, ...]] = set()  # A move is warned about only once.
        self._blunder: tuple[int, Contrast] | None = None

    def handle(self, command: CoachCommand) -> Outcome:
        """Carries out the player's answer to a warning."""
        if self._blunder is None:
            return None
        session, (decision, contrast) = self.table.session, self._blunder
        match command:
            case TakeBack():
                while (session.undo_to() or 0) > decision and not session.undo_reveals():
                    session.undo()
                return Undo()
            case PlayOn():
                self.close()
            case ShowBetter():
                show_line(self.table, decision, contrast.better.line)
            case _:
                assert_never(command)
        return None

    def position_changed(self) -> None:
        """Asks the worker to judge the player's new moves."""
        table, moves, seen = self.table, self.table.game.moves, self._seen
        due, self._seen = self._due, moves
        self.close()
        if not is_coached(table) or moves[: len(seen)] != seen:
            return
        history, seat = table.game.history(), table.session.lone_player()
        due += [
            decision
            for decision in range(len(seen), table.session.last_choice())
            if history[decision + 1].seat == seat and moves[: decision + 1] not in self._warned
        ]
        if due:
            self._due, table.session.is_aided = due, True
            table.session.stop()
            self.services.worker.ask(self, "coach", code=table.code, decisions=due)

    def on_answer(self, answer: tuple[int, list[Any]]) -> None:
        """Shows the blunder that the worker found, and pauses the bots."""
        table, decision = self.table, answer[0]
        self._blunder = decision, Contrast.read(table.game, answer[1])
        self._warned.add(table.game.moves[: decision + 1])
        table.session.bots.pause(True)
        self.services.browser.announce(self.t.sentences(self._words(self.t, self._blunder[1])))

    def job_ended(self, ending: JobEnd) -> None:
        self._due = []  # if it was never judged, the game simply goes on

    def close(self) -> bool:
        """Removes the warning, and lets the bots go on."""
        blunder, self._blunder, self._due = self._blunder, None, []
        self.services.worker.cancel(self)
        if blunder:
            self.table.session.bots.pause(False)
        return blunder is not None

    def leave(self) -> None:
        self.close()

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        """During a warning, the choice between taking the move back and playing on."""
        if self._blunder is None or self.table.shown is not None:
            return None
        t = scene.t
        take_back = button(TakeBack(), t.say("coach.take-back"), also="primary", data_next=True)
        return Prompt(t.say("coach.ask"), [button(PlayOn(), t.say("coach.play-on")), take_back])

    def card(self, scene: Scene[Any]) -> Child:
        """During a warning, the card that explains the blunder."""
        if self._blunder is None or self.table.shown is not None or self.table.sheet:
            return None
        t = scene.t
        head, *said = self._words(t, self._blunder[1])
        body = h("p.why", t.sentences(said)), h(".row", button(ShowBetter(), t.say("advice.better-line")))
        return advice_card(
            t,
            "coach",
            t.say("coach.title"),
            h("h2", icon("learn"), head),
            None,
            *body,
            about=self._blunder[1],
        )

    def _words(self, t: Translator, contrast: Contrast) -> list[str]:
        head = t.say("coach.blunder", move=contrast.worse.named(t))
        return [
            head,
            contrast.cost(t),
            contrast.instead(t),
            contrast.why(t),
        ]
