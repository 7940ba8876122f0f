"""How a match stands."""

from ilha import Game
from ilha.text import Translator
from ilha_web.table.session import match
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import seat_mark


def standing(t: Translator, game: Game) -> str:
    """Who has won the match, or else which game this is and the points so far. Empty outside a match."""
    if game.tags.match is None:
        return ""
    totals, played = match.totals(game), len(match.results(game))
    if winners := [t.name(seat) for seat in match.winners(game)]:
        if len(winners) > 1:
            return t.say("match.winners", seat=t.join(winners), points=max(totals))
        return t.say("match.winner", seat=winners[0], points=max(totals))
    points = t.join(t.say("match.points", seat=t.name(seat), points=one) for seat, one in enumerate(totals))
    return t.sentences([_stage(t, game), t.say("match.so-far", points=points) if played else ""])


def match_sheet(t: Translator, game: Game, heading: str = "") -> Child:
    if game.tags.match is None:
        return None
    seats, results = range(game.players), match.results(game)
    heads = (h("th", seat_mark(seat), h("bdi", t.name(seat)), scope="col") for seat in seats)
    rows = (
        h("tr", h("th", t.say("match.row", number=number), scope="row"), (h("td", one) for one in scores))
        for number, scores in enumerate(results, 1)
    )
    total = h("tr", h("th", t.say("match.total"), scope="row"), (h("td", one) for one in match.totals(game)))
    table = h("table.score-sheet", h("thead", h("tr", h("td"), heads)), h("tbody", rows), h("tfoot", total))
    return h(
        "section.match",
        h("h3", heading or (standing(t, game) if match.winners(game) else _stage(t, game))),
        table,
        id="match",
    )


def _stage(t: Translator, game: Game) -> str:
    return t.say("match.game", number=match.number(game), count=game.players)
