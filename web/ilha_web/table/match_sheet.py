"""How a match stands."""

from collections.abc import Sequence

from ilha import Game
from ilha.text import Translator
from ilha_web.table.session import match
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import face


def standing(t: Translator, game: Game) -> str:
    """Who has won the match, or else which game this is and the points so far. Empty outside a match."""
    if game.tags.match is None:
        return ""
    totals, played = match.totals(game), len(match.results(game))
    if winners := match.winners(game):
        if len(winners) > 1:
            return t.say("match.winners", seat=t.names(winners), points=max(totals))
        return t.say("match.winner", seat=t.name(winners[0]), points=max(totals))
    points = t.join(t.say("match.points", seat=t.name(seat), points=one) for seat, one in enumerate(totals))
    return t.sentences([_stage(t, game), t.say("match.so-far", points=points) if played else ""])


def match_sheet(t: Translator, game: Game, seats: Sequence[int], podium: Child = None) -> Child:
    """Each game's points, in a column for each of `seats`. A podium takes the place of the headings."""
    if game.tags.match is None:
        return None

    def row(label: str, scores: Sequence[int]) -> Child:
        return h("tr", h("th", label, scope="row"), (h("td", scores[seat]) for seat in seats))

    heads = podium or [h("th", face(t, seat), h("bdi", t.name(seat)), scope="col") for seat in seats]
    rows = (
        row(t.say("match.row", number=number), scores) for number, scores in enumerate(match.results(game), 1)
    )
    total = row(t.say("match.total"), match.totals(game))
    return h(
        "section.match",
        not podium and h("h3", standing(t, game) if match.winners(game) else _stage(t, game)),
        h("table.score-sheet", h("thead", h("tr", h("td"), heads)), h("tbody", rows), h("tfoot", total)),
        id="match",
    )


def _stage(t: Translator, game: Game) -> str:
    return t.say("match.game", number=match.number(game), count=game.players)
