"""The score sheet, and the end of a game, when it is counted up."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, Never

from ilha.core.state import State
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.table.commands import ToggleEnding
from ilha_web.table.game_view import GameView
from ilha_web.table.match_sheet import match_sheet, standing
from ilha_web.table.session import match
from ilha_web.table.story import HOME_HEIGHT, HOME_WIDTH
from ilha_web.table.table import Table, TableDialog, TablePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, classes, group, h, region
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import face, signed, sprite, tool


class SharePicture(Command):
    pass


class ShowResult(Command):
    """Goes to the end of the game and opens the result, even if it has been closed before."""


EndingCommand = ToggleEnding | ShowResult | SharePicture


def verdict(t: Translator, state: State) -> str:
    """Who has won, and with how many points."""
    winners = state.winners()
    points = state.scores()[winners[0]]
    if len(winners) == 1:
        return t.say("scores.winner", seat=t.name(winners[0]), points=points)
    return t.say("scores.winners", seat=t.names(winners), points=points)


def ranking(scores: Sequence[int], winners: Sequence[int] = ()) -> list[int]:
    """The seats from first to last. A winner comes before a seat that lost the tie-break."""
    return sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))


def score_sheet(
    t: Translator, state: State, view: GameView, seats: Sequence[int], podium: Child = None
) -> Html:
    """Each category's points, in a column for each of `seats`.

    With a podium for its headings, each row comes in its turn, and the totals keep up with them.
    """
    sheets = [state.score_sheet(seat) for seat in seats]
    columns, is_counted = [*zip(seats, sheets, strict=True)], podium is not None
    heads = podium or [h("th", face(t, seat), h("bdi", t.name(seat)), scope="col") for seat in seats]
    rows = (
        h(
            "tr",
            h("th", h("span", sprite(view.category_sprites[name]), t.term("category", name)), scope="row"),
            (h("td", _figure(sheet[name]), data_seat=seat) for seat, sheet in columns),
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
        data_seats=len(seats),
    )


def _figure(points: int) -> str:
    return signed(points) if points < 0 else str(points)


class Scores(TableDialog[Never]):
    """The score sheet at any time in a game."""

    name = "scores"

    def body(self) -> Child:
        state = self.table.scene().state
        is_live = state.player is not None
        seats = ranking(state.scores(), () if is_live else state.winners())
        return [
            is_live and h("p", self.t.say("scores.live")),
            score_sheet(self.t, state, self.table.view, seats),
            match_sheet(self.t, self.table.game, seats),
        ]


class Ending(TablePlugin[EndingCommand]):
    """The result: what the winner built, and the score sheet under a podium."""

    commands = EndingCommand

    def __init__(self, table: Table, added_buttons: Callable[[], Child]) -> None:
        """`added_buttons` gives what the features have for the place "ending"."""
        super().__init__(table)
        self._added_buttons = added_buttons
        self._is_closed = self._has_counted = False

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
        added = group(self._added_buttons())
        return region(
            "section.card.ending",
            "ending",
            lambda: self._contents(t, state, added),
            (t, state, added),
            aria_labelledby="verdict",
            data_fills=True,
            data_near="#board",
            also=classes(counting=not (self._has_counted or self.table.has_interlude), footed=bool(added)),
            style=f"--rows:{len(state.score_sheet(0))}",
        )

    def _contents(self, t: Translator, state: State, added: Html) -> Child:
        game, said, aside = self.table.game, verdict(t, state), ""
        scores, winners = state.scores(), state.winners()
        if champions := match.winners(game):  # the crown is for the match, whoever won its last game
            scores, winners = match.totals(game), champions
            said, aside = standing(t, game), t.say("match.last-game", verdict=said)
        ranked = ranking(scores, winners)
        ahead = [sum(other > points for other in scores) for points in scores]
        podium = [
            h(
                "th",
                seat in winners and sprite("crown", "crown"),
                face(t, seat),
                h("span.step", h("bdi", t.name(seat))),
                scope="col",
                also=f"seat-{seat}",
                style=f"--rank:{0 if seat in winners else max(ahead[seat], 1)}",
            )
            for seat in ranked
        ]
        shapes = self.table.view.story.home(state, ranked[0])
        home = shapes is not None and h(
            "svg.winners-home",
            shapes,
            viewBox=f"0 0 {HOME_WIDTH} {HOME_HEIGHT}",
            role="img",
            aria_label=t.say("scores.home", seat=t.name(ranked[0])),
        )
        winner = h(".winner", h("h2", said, id="verdict", tabindex=-1), home)
        sheets = h(
            ".sheets", score_sheet(t, state, self.table.view, ranked, podium), match_sheet(t, game, ranked)
        )
        if aside:  # A match's podium belongs over the match's totals.
            last_game = score_sheet(t, state, self.table.view, ranked)
            sheets = h(".sheets", match_sheet(t, game, ranked, podium), h("h3", aside), last_game)
        return [
            h(".result", winner, sheets, id="result"),
            tool(SharePicture(), "picture", t.say("scores.picture"), id="picture", also="tool-corner"),
            tool(ToggleEnding(), "close", t.say("scores.see-board"), also="tool-corner", data_next="close"),
            bool(added) and h("footer", added),
        ]
