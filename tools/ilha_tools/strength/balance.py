"""What self-play shows about a game: seats, length, endings, scoring routes and choices."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import ilha
from ilha_tools.strength.report import Finished, share_of_win, table, wins_text


def labels(move: ilha.Move) -> list[str]:
    """The move without its place or number, so "harvest b2 green" is "harvest green"; and its merchant."""
    words = [word for word in move.notation.split() if len(word) > 1 and not any(map(str.isdigit, word))]
    merchant = move.values().get("merchant")
    return [" ".join(words), *([] if merchant is None else [f"merchant {merchant:02}"])]


def choices(finished: Sequence[Finished]) -> dict[str, tuple[int, int]]:
    """How often each kind of move was chosen, and how often it was open beside another kind."""
    chosen, offered = Counter[str](), Counter[str]()
    for _, game, opening in finished:
        history = game.history()
        for move, before in zip(game.moves[opening:], history[opening:], strict=False):
            options = [labels(option) for option in before.view.legal_moves()]
            if len({option[0] for option in options}) > 1:
                offered.update({label for option in options for label in option})
                chosen.update(labels(move))
    return {label: (chosen[label], offered[label]) for label in sorted(offered)}


def ending(game: ilha.Game) -> str:
    events = (event for moment in game.history() for event in moment.events)
    return next((event.values()["ending"] for event in events if "ending" in event.field_names), "rounds")


def _spread(values: Sequence[int]) -> str:
    return f"{fmean(values):.1f} ({min(values)} to {max(values)})"


def balance(finished: Sequence[Finished]) -> str:
    """The games must have one player count."""
    games = [one.game for one in finished]
    seats = range(games[0].players)
    sheets = [game.view().score_sheet(seat) for game in games for seat in seats]
    ranked = [sorted(game.scores()) for game in games]
    endings = Counter(map(ending, games)).most_common()
    facts = [
        *[
            (f"seat {seat + 1} wins", wins_text([share_of_win(game, seat) for game in games]))
            for seat in seats
        ],
        ("winning margin", _spread([scores[-1] - scores[-2] for scores in ranked])),
        ("rounds", _spread([game.view().round for game in games])),
        ("decisions", _spread([len(game.moves) for game in games])),
        ("ended by", ", ".join(f"{cause} {count}" for cause, count in endings)),
    ]
    routes = [
        (
            route,
            _spread([sheet[route] for sheet in sheets]),
            f"{fmean(sheet[route] != 0 for sheet in sheets):.0%}",
        )
        for route in sheets[0]
    ]
    moves = [
        (
            label,
            f"{chosen} of {offered}",
            {0: "never", offered: "always"}.get(chosen, f"{chosen / offered:.0%}"),
        )
        for label, (chosen, offered) in choices(finished).items()
    ]
    return "\n\n".join(
        (
            table(("self-play", "result"), facts),
            table(("scoring route", "points", "players who had any"), routes),
            table(("move", "chosen, when open", "share"), moves),
        )
    )
