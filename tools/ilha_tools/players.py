"""The bots that a command can seat: our levels, and a user's function, named as module:function."""

import argparse
import os
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from operator import attrgetter

import ilha
from ilha.core.chance import SEEDS
from ilha.core.tags import BOT_LEVELS
from ilha.text import Translator
from ilha_tools import ToolError

DEFAULT_PORT = 8000  # The port of `ilha serve`.
HELP = f"{', '.join(BOT_LEVELS)}, or MODULE:FUNCTION for your own"
_OWN = re.compile(r"(\w+(?:\.\w+)*):(\w+(?:\.\w+)*)")

Player = Callable[[ilha.Game], ilha.Move]


def names(text: str) -> list[str]:
    """Parse the value of --bots into levels and module:function names."""
    found = []
    for name in text.replace(",", " ").split() or [text]:
        if name.lower() in BOT_LEVELS:
            found.append(name.lower())
        elif _OWN.fullmatch(name):
            found.append(name.replace(".py:", ":"))
        else:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {HELP}, in the current folder")
    return found


def own_name(text: str) -> str:
    """Parse the name of a user's bot."""
    if not _OWN.fullmatch(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not MODULE:FUNCTION, such as mybot:choose")
    return text.replace(".py:", ":")


def fill(given: list[str], seats: int, translator: Translator) -> list[str]:
    """One bot's name for each seat. A single name is used for all."""
    if len(given) not in (1, seats):
        raise ToolError(translator.say("cli.bots-do-not-fit", bots=len(given), players=seats))
    return given * (seats // len(given))


def label(name: str, translator: Translator) -> str:
    return translator.say(f"cli.{name}") if name in BOT_LEVELS else name


def link_to(game: ilha.Game) -> str:
    """The game's link to the page of `ilha serve`. Every command takes it too."""
    return f"http://127.0.0.1:{DEFAULT_PORT}/#{game.code()}"


def player(name: str, seed: int, language: str, style: str = "") -> Player:
    """The function that chooses the moves of a level, or of a user's bot."""
    return (
        ilha.bot(name, seed, style=style).choose
        if name in BOT_LEVELS
        else OwnBot(name, seed, language).choose
    )


class OwnBot:
    """A user's function as a bot. It sees only fair copies, and its failures become ToolErrors."""

    def __init__(self, name: str, seed: int, language: str) -> None:
        self._name, self._translator = name, Translator(language)
        self._dice = random.Random(f"{name} {seed}")  # text is hashed, so no draw gives the game's seed away
        module, _, path = name.partition(":")
        if os.getcwd() not in sys.path:
            sys.path.insert(0, os.getcwd())
        try:
            with redirect_stdout(sys.stderr):
                self._function: Callable[[ilha.Game], ilha.Move | str] = attrgetter(path)(
                    import_module(module)
                )
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
                raise self._failure("cli.bot-not-found", module=module, folder=os.getcwd()) from None
            raise self._failure("cli.bot-not-loaded", error=_traceback_text(error)) from None
        if not callable(self._function):
            raise self._failure("cli.bot-not-a-function")

    def choose(self, game: ilha.Game) -> ilha.Move:
        """Ask the function for a move, and check that it is legal."""
        copy = game.fair_copy(self._dice.randrange(len(SEEDS)))
        random.seed(self._dice.random())  # so that a bot that uses `random` is repeatable too
        try:
            with redirect_stdout(sys.stderr):  # what it prints must not spoil --json
                move = self._function(copy)
        except (Exception, SystemExit) as error:
            raise self._failure("cli.bot-raised", error=_traceback_text(error), link=link_to(game)) from None
        trial = game.copy()
        try:
            trial.play(move)
        except ilha.IllegalMove as refusal:
            why = refusal.say(self._translator.language)
            raise self._failure("cli.bot-illegal", move=str(move)[:60], why=why, link=link_to(game)) from None
        return trial.moves[-1]

    def _failure(self, key: str, **values: object) -> ToolError:
        return ToolError(self._translator.say(key, bot=self._name, **values))


def _traceback_text(error: BaseException) -> str:
    """The traceback, from the bot's own code on."""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [frame for frame in trace.stack[1:] if "importlib" not in frame.filename]
    return "".join(trace.format()).rstrip()
