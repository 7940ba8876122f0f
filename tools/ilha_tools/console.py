"""A game at the terminal: one person types, and bots hold the other seats."""

import sys
import unicodedata
from collections.abc import Callable, Mapping

import ilha
from ilha.bots.thinking import finish
from ilha.coach.advice import hints
from ilha.core.events import NothingToUndo, TurnStarted
from ilha.text import Translator
from ilha_tools import narration, players


class Console:
    """The loop that reads one person's moves and commands, and plays the bots' turns."""

    def __init__(self, game: ilha.Game, seat: int, bots: Mapping[int, players.Player], language: str) -> None:
        self._game, self._seat, self._bots = game, seat, bots
        self._translator = Translator(language, game.name, game.tags.names, labels=game.setup.box.labels())
        self._printed = len(game.moves)  # the number of the history's moments that have been printed
        self._commands: dict[str, Callable[[], None]] = {
            "board": self._show_board,
            "moves": self._show_moves,
            "hint": self._hint,
            "undo": self._undo,
            "help": self._help,
        }

    def play(self) -> None:
        """Play until the person quits. However that happens, print the link, so that no game is lost."""
        try:
            self._help()
            self._play_bots_and_prompt(whole=True)
            while (line := self._read()) != "quit":
                try:
                    self._run_line(line)
                except ilha.IllegalMove as refusal:
                    print(self._translator.words(refusal.reason))
        finally:
            print("\n" + self._translator.say("cli.link", link=players.link_to(self._game)))

    def _read(self) -> str:
        try:
            line = input("> ")
        except EOFError:
            return "quit"
        except UnicodeDecodeError:
            return "help"
        # A Chinese keyboard types full-width digits.
        return unicodedata.normalize("NFKC", line[:200]).strip().lower()

    def _run_line(self, line: str) -> None:
        legal = self._game.legal_moves()
        if line in self._commands or not line:
            self._commands[line or "moves"]()
        elif line.isdecimal() and legal and not 1 <= int(line) <= len(legal):
            print(self._translator.say("cli.no-such-number", most=len(legal)))
        else:
            self._game.play(legal[int(line) - 1] if line.isdecimal() and legal else line)
            self._play_bots_and_prompt()

    def _play_bots_and_prompt(self, whole: bool = False) -> None:
        game, first = self._game, self._printed
        self._print_new_events()
        while game.player is not None and game.player != self._seat:
            game.play(self._bots[game.player](game))
            self._print_new_events()
        if game.is_over:
            narration.print_standing(game, self._translator)
            print(self._translator.say("cli.after-the-end"))
            return
        news = [event for moment in game.history()[first:] for event in moment.events]
        if whole or TurnStarted(self._seat) in news:
            self._show_board()
        else:  # inside a turn the log has said what changed
            print("\n" + self._translator.words(game.view().prompt()))
        self._show_moves()

    def _print_new_events(self) -> None:
        history = self._game.history()
        narration.print_log(history[self._printed :], self._translator)
        self._printed = len(history)
        sys.stdout.flush()

    def _show_board(self) -> None:
        print("\n" + self._game.board(self._translator.language))

    def _show_moves(self) -> None:
        legal = self._game.legal_moves()
        width = max((len(str(move)) for move in legal), default=0)
        for number, move in enumerate(legal, 1):
            print(f"{number:4}  {move!s:{width}}  {self._translator.words(move)}")

    def _hint(self) -> None:
        t, contrasts = self._translator, finish(hints(self._game))
        for rank, (better, worse, reasons) in enumerate(contrasts):
            for option in (worse,) if rank else (better, worse):
                number = self._game.legal_moves().index(option.move) + 1
                print(t.say("cli.hint", number=number, move=t.words(option.move), chance=option.chance))
            said = (
                t.say("advice.later", reason=t.words(why.claim)) if why.is_later else t.words(why.claim)
                for why in reasons
            )
            print("  ", t.say("cli.why", reason=t.sentences(said)) if reasons else t.say("advice.close"))

    def _undo(self) -> None:
        """Take back the person's last decision, and whatever the bots did since."""
        seats = [moment.seat for moment in self._game.history()]
        if self._seat not in seats:
            raise ilha.IllegalMove(NothingToUndo())
        for _ in range(seats[::-1].index(self._seat) + 1):
            self._game.undo()
        self._printed = len(self._game.moves) + 1
        print(self._translator.say("cli.undone", move=self._translator.words(self._game.undone[0])))
        self._play_bots_and_prompt()

    def _help(self) -> None:
        print(self._translator.say("cli.how-to-play", seat=self._translator.name(self._seat)))
