"""The positions in which puzzles are looked for."""

from collections.abc import Iterator, Set
from contextlib import suppress
from random import Random

import ilha
from ilha.core.chance import HiddenDraw
from ilha.game import Game
from ilha.puzzle.aim import Aim
from ilha.puzzle.proof import TooLarge
from ilha.puzzle.shipped import aim_of
from ilha.registry import rules_of
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.puzzles.ideas import likely_ideas
from ilha_tools.puzzles.vetting import Find, vetted

ENDINGS = 8
SLIPS = 0.15  # the share of random moves in those


def finds(name: str, seed: int, wanted: Set[str]) -> Iterator[Find]:
    """Yield the puzzles in one game between bots. Where the game names ideas, it looks for those wanted."""
    kind = aim_of(rules_of(name))
    game = ilha.new_game(name, kind.players[seed % len(kind.players)], seed=seed)
    # Good players spend tokens and skills at once. One who keeps them meets more kinds of puzzle.
    bans = ("token", "skill", "skill") if kind.has_target else ("",)
    bot = ilha.bot("regular", seed)
    play_out(game, [CompiledBot(bot, banned=bans[(seed + seat) % len(bans)]) for seat in range(game.players)])
    yield from _in_turns(game, kind, wanted) if kind.has_target else _in_endings(game, kind, Random(seed))


def _in_turns(game: Game, kind: type[Aim], wanted: Set[str]) -> Iterator[Find]:
    turn = None
    for number, moment in enumerate(game.history()):
        view = moment.view
        previous, turn = turn, (view.round, view.active)
        if turn != previous and view.player is not None and kind.suits(view):
            with suppress(TooLarge, HiddenDraw):
                is_promising = wanted & likely_ideas(game.name, kind(view.player), view)
                if is_promising and (find := vetted(game.after(number), kind)) and find.idea:
                    yield find


def _in_endings(played: Game, kind: type[Aim], random: Random) -> Iterator[Find]:
    """Good players end a game with its very last turn, so its last two rounds are played again, less well."""
    history = played.history()
    start = next(at for at, moment in enumerate(history) if moment.view.round >= history[-1].view.round - 1)
    for seed in range(ENDINGS):
        game, bot, suited = played.after(start), ilha.bot("novice", seed=seed), []
        while not game.is_over:
            if kind.suits(game.view()):
                suited.append(game.copy())
            game.play(random.choice(game.legal_moves()) if random.random() < SLIPS else bot.choose(game))
        with suppress(TooLarge):  # the earlier positions are larger still
            for position in reversed(suited):
                yield from filter(None, [vetted(position, kind)])
