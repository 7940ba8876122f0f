"""A puzzle on the real board. It is not among the saved games."""

from dataclasses import replace
from typing import Any, assert_never

from ilha import Move
from ilha.core.rules import Rules
from ilha.core.tags import BOT_LEVELS, Tags
from ilha.puzzle.attempt import Attempt
from ilha.puzzle.shipped import every_puzzle, numbered
from ilha.registry import rules_of
from ilha_web.features.puzzles import words
from ilha_web.features.puzzles.policy import PuzzlePolicy
from ilha_web.games.registry import table_for
from ilha_web.platform.browser import WriteError
from ilha_web.platform.wire import Command
from ilha_web.storage import solved
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.session import Session
from ilha_web.table.table import Place, Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.cards import LEGAL, clear_of, close_button
from ilha_web.ui.commands import Close, Copy, Undo
from ilha_web.ui.feature_commands import AskHint
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Services
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, capital, icon


class FoldPuzzle(Command):
    """Hides or shows the puzzle's card."""


class PlayOut(Command):
    """Plays the next move of the line that shows why the attempt failed."""


SolvingCommand = FoldPuzzle | PlayOut | AskHint | Undo


def todays_number(services: Services, rules: Rules) -> int | None:
    day = services.browser.today()
    return solved.number_of(day, len(every_puzzle(rules))) if solved.game_of(day) == rules.name else None


def open_daily(services: Services) -> TableScreen:
    day = services.browser.today()
    rules = rules_of(solved.game_of(day))
    return open_puzzle(services, rules, solved.number_of(day, len(every_puzzle(rules))))


def open_puzzle(services: Services, rules: Rules, number: int) -> TableScreen:
    """A table for the puzzle with this number."""
    attempt = Attempt(numbered(rules, number))
    game = attempt.game
    # The policy plays the rivals. A level seats them, and plays them if the position is shared.
    game.tags = Tags(
        bots=tuple("" if seat == attempt.seat else BOT_LEVELS[-1] for seat in range(game.players))
    )
    table = table_for(services, Session(game, Rivals(), policy=PuzzlePolicy(attempt)))
    solving = Solving(table, attempt)
    return TableScreen(table, [solving], solving.address)


class Solving(TablePlugin[SolvingCommand]):
    """The table's plug-in for a puzzle: its aim, hint and result."""

    commands = SolvingCommand

    def __init__(self, table: Table, attempt: Attempt) -> None:
        super().__init__(table)
        self._attempt, self._rules = attempt, table.game.setup.rules
        self._solved = solved.Solved(self.services.store.storage)
        is_todays = todays_number(self.services, self._rules) == attempt.puzzle.number
        self._day = self.services.browser.today() if is_todays else None
        self._is_folded = self._is_aided = self._is_kept = False
        self._hint: Move | None = None
        self._language = self._announced = ""

    def address(self) -> str:
        return routes.Puzzle(self._rules.name, self._attempt.puzzle.number).address()

    def handle(self, command: SolvingCommand) -> Outcome:
        """Folds the card, gives a hint, takes a move back, or plays out a failure."""
        attempt = self._attempt
        match command:
            case FoldPuzzle():
                self._is_folded = not self._is_folded
            case AskHint():
                if attempt.is_open:
                    self._hint, self._is_aided, self._is_folded = attempt.hint(), True, False
                    self._warn(self._solved.note_hint(self._rules.name, attempt.puzzle.number))
                    self.table.show(None)
                return Close()
            case Undo():
                attempt.take_back()
                self.table.show(None)
            case PlayOut():
                for move in attempt.unplayed[:1]:
                    attempt.game.play(move)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        """Names the rivals in the current language, and records the puzzle once it is solved."""
        game, attempt = self.table.game, self._attempt
        if self._language != self.services.language:
            self._language, rival = self.services.language, self.t.say("puzzle.rival")
            rivals = [seat for seat in range(game.players) if seat != attempt.seat]
            names = {seat: f"{rival} {at}" if rivals[1:] else rival for at, seat in enumerate(rivals, 1)}
            game.tags = replace(game.tags, names=tuple(names.get(seat, "") for seat in range(game.players)))
        if attempt.is_solved and not self._is_kept:
            self._is_kept = True
            self._warn(self._solved.add(game.name, attempt.puzzle.number, self._is_aided, self._day))

    def position_changed(self) -> None:
        """Hides the card while the solver plays, and while a failure is played out."""
        attempt, self._hint = self._attempt, None
        is_playing_out = attempt.failure and 0 < len(attempt.unplayed) < len(attempt.failure.sequel)
        self._is_folded = attempt.is_open or bool(is_playing_out)

    def after_paint(self) -> None:
        if not self._is_folded and self._announced != (said := self.t.sentences(self._words())):
            self._announced = said
            self.services.browser.announce(said)

    def close(self) -> bool:
        was_open, self._is_folded = not self._is_folded, True
        return was_open

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """Marks the hinted move, or says that the attempt is over."""
        if self.table.shown is not None:
            return scene
        if not self._attempt.is_open:
            return replace(scene, waiting=scene.t.say(PuzzlePolicy.refusal))
        return replace(scene, badges={self._hint: "★"}) if self._hint else scene

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        """The game's prompt during the attempt, and afterwards the buttons to retry or go on."""
        if self.table.shown is not None:
            return None
        t, attempt = scene.t, self._attempt
        lead = button(
            FoldPuzzle(),
            icon("flag"),
            attempt.puzzle.target,
            id="puzzle-aim",
            aria_label=t.say("puzzle.aim"),
            aria_expanded=not self._is_folded,
        )
        if attempt.is_open:
            view = self.table.view
            return Prompt(view.prompt(scene) or t.words(scene.state.prompt()), view.actions(scene), lead)
        if attempt.is_solved:
            onward = button(self._next(), t.say("puzzle.next"), also="primary", id="onward", data_next=True)
            return Prompt(t.say("puzzle.solved"), onward, lead)
        play_out = bool(attempt.unplayed) and button(PlayOut(), t.say("puzzle.play-out"), id="play-out")
        retry = button(Undo(), t.say("puzzle.retry"), also="primary", id="retry", data_next=True)
        return Prompt("", [play_out, retry], lead)

    def card(self, scene: Scene[Any]) -> Child:
        """The card with the aim, the hint or the result."""
        t, attempt, puzzle = scene.t, self._attempt, self._attempt.puzzle
        if self._is_folded or self.table.shown is not None or self.table.sheet:
            return None
        is_todays = self._day == self.services.browser.today()
        name = t.say("puzzle.today") if is_todays else t.say("puzzle.numbered", number=puzzle.number)
        stage = "open" if attempt.is_open else "solved" if attempt.is_solved else "failed"
        picture = {"open": "flag", "solved": "check", "failed": "warning"}[stage]
        first, *rest = self._words()
        return h(
            "section.card.puzzle",
            h(
                "header",
                h("h2", icon(picture), f"{name} · {t.say(f'puzzle.{puzzle.grade}')}", id="puzzle-name"),
                attempt.is_open and button(AskHint(), t.say("table.hint"), also="link", id="puzzle-hint"),
                close_button(t, FoldPuzzle()),
            ),
            h("p", h("strong", first), " ", t.sentences(rest)),
            attempt.is_solved and h(".row", self._links()),
            id="puzzle",
            also=stage,
            aria_labelledby="puzzle-name",
            **clear_of(
                f"{LEGAL} > .badge" if self._hint else LEGAL,
                places=self.table.view.own_places(scene.viewer),
                spares="#board [data-score]",
            ),
        )

    def buttons(self, place: Place) -> Child:
        return place == "menu" and self._links()

    def _links(self) -> Child:
        t, link = self.t, self.services.facts.link_to(self.address(), self.t)
        return [
            button(routes.Puzzles(self._rules.name), icon("flag"), t.say("puzzle.all")),
            button(Copy(link), icon("link"), t.say("puzzle.copy"), id="puzzle-link"),
        ]

    def _warn(self, error: WriteError) -> None:
        if error:
            self.services.notices.tell(Notice("storage", self.t.say(f"saves.{error}")))

    def _words(self) -> list[str]:
        t, attempt = self.t, self._attempt
        if attempt.failure:
            return [words.verdict(t, attempt, attempt.failure), words.example(t, attempt, attempt.failure)]
        if attempt.is_solved:
            streak = 0 if self._day is None else self._solved.streak(self._day)
            running = t.say("puzzle.streak-now", count=streak) if streak else ""
            return [words.success(t, attempt), words.idea(t, attempt), running]
        if self._hint:
            return [t.say("puzzle.hint", move=capital(t.words(self._hint)))]
        return [words.aim(t, attempt)]

    def _next(self) -> routes.Route:
        """The first that is unsolved after this one, or else before it."""
        name, done = self._rules.name, self._solved.of_game(self._rules.name)
        numbers, own = [one.number for one in every_puzzle(self._rules)], self._attempt.puzzle.number
        left = (number for number in numbers[own:] + numbers[: own - 1] if number not in done)
        return next((routes.Puzzle(name, number) for number in left), routes.Puzzles(name))
