"""The version of Ilha that the page's benchmarks compare this one with.

It is used only through the command line and the documented Python functions, so any git ref will do.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import ilha
from ilha_tools import git_refs
from ilha_tools.site import programs

_MAKE_GAME = """
import sys, ilha
name, players, seed, level = sys.argv[1:]
game = ilha.new_game(name, int(players), seed=int(seed))
bot = level and ilha.bot(level, seed=int(seed))
while bot and not game.is_over:
    game.play(bot.choose(game))
print(game.code())
"""


@dataclass(frozen=True)
class Baseline:
    """Ilha as it was at one git ref."""

    ref: str

    def build_site(self, folder: Path, relay: str) -> None:
        """Build its site with its own builder. `relay` replaces the public relays, if it has online play."""
        build = ("-m", "ilha_tools", "build")
        options = ("--relay", relay) if "--relay" in self._python(*build, "--help") else ()
        self._python(*build, str(folder), *options)

    def game(self, name: str, players: int, seed: int, played_by: str = "") -> ilha.Game:
        """A new game, played to its end if a bot's level is given.

        The baseline makes it, because it could not open a game that has a newer box or newer rules.
        """
        return ilha.load(self._python("-c", _MAKE_GAME, name, str(players), str(seed), played_by))

    def _python(self, *arguments: str) -> str:
        tree = git_refs.check_out(self.ref)
        environment = git_refs.environment_for(tree) | {"ILHA_QUICK": "1"}
        return programs.run([sys.executable, *arguments], f"run Ilha at {self.ref}", tree, environment)
