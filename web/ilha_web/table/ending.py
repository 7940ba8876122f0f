"""The score sheet, and the end of a game, when it is counted up."""

from itertools import accumulate
from typing import Any, Never

from ilha.core.state import State
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.table.commands import ToggleEnding
from ilha_web.table.game_view import GameView
from ilha_web.table.match_sheet import match_sheet, standing
from ilha_web.table.session import match
from ilha_web.table.table import TableDialog, TablePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, classes, h, region
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, cover, icon, seat_mark, sprite, tool


class SharePicture(Command):
    pass


class ShowResult(Command):
    """Goes to the end of the game and opens the result, even if it has been closed before."""


EndingCommand = ToggleEnding | ShowResult | SharePicture


def verdict(t: Translator, state: State) -> str:
    winners = state.winners()
    points = state.scores()[winners[0]]
    if len(winners) == 1:
        return t.say("scores.winner", seat=t.name(winners[0]), points=points)
    return t.say("scores.winners", seat=t.join(map(t.name, winners)), points=points)


def score_sheet(t: Translator, state: State, view: GameView, *, is_counted: bool = False) -> Html:
    """Counted, each row comes in its turn, and the totals keep up with them."""
    seats = range(state.players)
    sheets = [state.score_sheet(seat) for seat in seats]
    heads = (h("th", seat_mark(seat), h("bdi", t.name(seat)), scope="col") for seat in seats)
    rows = (
        h(
            "tr",
            h("th", h("span", sprite(view.category_sprites[name]), t.term("category", name)), scope="row"),
            (h("td", sheet[name]) for sheet in sheets),
            data_category=name,
            style=f"--row:{row}",
        )
        for row, name in enumerate(sheets[0])
    )

    def total(sheet: dict[str, int]) -> Html:
        *partial, whole = accumulate(sheet.values())
        running = (h("i", data_sum=sum_, style=f"--row:{row}") for row, sum_ in enumerate(partial))
        return h("td", is_counted and h("span", running, aria_hidden=True), h("b", whole))

    return h(
        "table.score-sheet",
        h("thead", h("tr", h("td"), heads)),
        h("tbody", rows),
        h("tfoot", h("tr", h("th", t.say("scores.total"), scope="row"), map(total, sheets))),
    )


class Scores(TableDialog[Never]):
    name = "scores"

    def body(self) -> Child:
        state = self.table.scene().state
        is_live = state.player is not None
        return [
            is_live and h("p", self.t.say("scores.live")),
            score_sheet(self.t, state, self.table.view),
            match_sheet(self.t, self.table.game),
        ]


class Ending(TablePlugin[EndingCommand]):
    commands = EndingCommand
    _is_closed = False
    _has_counted = False

    @property
    def is_open(self) -> bool:
        return self.table.game.is_over and self.table.shown is None and not self._is_closed

    def handle(self, command: EndingCommand) -> Outcome:
        if isinstance(command, ShowResult):
            self.table.show(None)
            self._is_closed = False
            return Close()
        if isinstance(command, SharePicture):
            self._has_counted = True
            self.services.browser.draw_picture("#result", f"{self.table.game.name}.png")
        else:
            self._is_closed, self._has_counted = not self._is_closed, True
        return None

    def close(self) -> bool:
        if was_open := self.is_open:
            self._is_closed = self._has_counted = True
        return was_open

    def card(self, scene: Scene[Any]) -> Child:
        if not self.is_open:
            return None
        # A picture is for others, so nobody in it is "you".
        t, state = self.table.naming if self._has_counted else scene.t, scene.state
        return region(
            "section.card.ending",
            "ending",
            lambda: self._contents(t, state),
            (t, state),
            aria_labelledby="verdict",
            data_fills=True,
            data_near="#board",
            also=classes(counting=not self._has_counted),
            style=f"--rows:{len(state.score_sheet(0))}",
        )

    def _contents(self, t: Translator, state: State) -> Child:
        game, said, aside = self.table.game, verdict(t, state), ""
        scores, winners = state.scores(), state.winners()
        if champions := match.winners(game):  # the crown is for the match, whoever won its last game
            scores, winners = match.totals(game), champions
            said, aside = standing(t, game), t.say("match.last-game", verdict=said)
        ranked = sorted(range(state.players), key=lambda seat: (seat not in winners, -scores[seat]))
        steps = (
            h(
                "li",
                seat in winners and sprite("crown", "crown"),
                h("bdi", t.name(seat)),
                h("span.step", seat_mark(seat), h("b", scores[seat])),
                also=f"seat-{seat}",
                style=f"--share:{max(scores[seat], 0) / max(*scores, 1):.2f}",
            )
            for seat in ranked
        )
        heading = h("h2", said, id="verdict", tabindex=-1)
        podium = h(".podium", cover(t.game), heading, h("ol", steps))
        sheet = score_sheet(t, state, self.table.view, is_counted=True)
        return [
            h(".result", podium, match_sheet(t, game, aside), sheet, id="result"),
            h(".row", button(SharePicture(), icon("share"), t.say("scores.picture"), id="picture")),
            tool(ToggleEnding(), "close", t.say("scores.see-board"), also="tool-corner", data_next="close"),
        ]
