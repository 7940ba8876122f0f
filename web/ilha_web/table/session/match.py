"""A match: as many games as players, so that everybody starts once, and the points add up."""

from ilha import Game


def results(game: Game) -> list[tuple[int, ...]]:
    """The scores of each of the match's finished games, by this game's seats."""
    return [*(game.tags.match or ()), *([tuple(game.scores())] if game.is_over else [])]


def totals(game: Game) -> list[int]:
    return [sum(scores[seat] for scores in results(game)) for seat in range(game.players)]


def number(game: Game) -> int:
    """Which of the match's games this is."""
    return len(game.tags.match or ()) + 1


def goes_on(game: Game) -> bool:
    """Whether a match has a game after this one."""
    return game.tags.match is not None and number(game) < game.players


def winners(game: Game) -> list[int]:
    """The seats with the highest total. It is empty until the match's last game is over."""
    if game.tags.match is None or len(results(game)) < game.players:
        return []
    points = totals(game)
    return [seat for seat, own in enumerate(points) if own == max(points)]
