"""The score sheet, and the winner's podium above it."""

from ilha.core.state import State
from ilha.text import Speaker
from ilha_web.game_view import GameView
from ilha_web.markup import Html, classes, h
from ilha_web.widgets import player, seat_mark, sprite


def verdict(t: Speaker, state: State) -> str:
    winners = state.winners()
    key = "scores.winner" if len(winners) == 1 else "scores.winners"
    return t.say(key, seat=t.join(map(t.name, winners)), points=state.scores()[winners[0]])


def score_sheet(t: Speaker, state: State, view: GameView) -> Html:
    seats = range(state.players)
    sheets = [state.score_sheet(seat) for seat in seats]
    rows = (
        h(
            "tr",
            h(
                "th",
                h("span.player", sprite(view.category_sprites[name]), t.term("category", name)),
                scope="row",
            ),
            (h("td", sheet[name]) for sheet in sheets),
            data_category=name,
        )
        for name in sheets[0]
    )
    return h(
        "table.score-sheet",
        h("thead", h("tr", h("td"), (h("th", player(t, seat), scope="col") for seat in seats))),
        h("tbody", rows),
        h(
            "tfoot",
            h("tr", h("th", t.say("scores.total"), scope="row"), (h("td", sum_) for sum_ in state.scores())),
        ),
    )


def ending(t: Speaker, state: State, view: GameView) -> Html:
    scores, winners = state.scores(), state.winners()
    ranked = sorted(range(state.players), key=lambda seat: (seat not in winners, -scores[seat]))
    steps = (
        h(
            "li",
            seat in winners and sprite("crown", "crown"),
            h("bdi", t.name(seat)),
            h("span.step", seat_mark(seat), h("b", scores[seat])),
            also=f"seat-{seat} {classes(winner=seat in winners)}",
            style=f"--share:{max(scores[seat], 0) / max(*scores, 1):.2f}",
        )
        for seat in ranked
    )
    return h(
        "section.ending",
        h(".podium", sprite(f"{t.game}-cover", "cover"), h("h2", verdict(t, state)), h("ol", steps)),
        score_sheet(t, state, view),
        id="ending",
    )
