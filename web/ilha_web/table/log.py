"""The log: a line a turn, which opens to its steps. What the viewer has not seen is marked, as the recap."""

from collections.abc import Iterator, Sequence
from typing import Any, assert_never

from ilha.core.message import Event
from ilha.game import Moment
from ilha_web.platform.wire import Command
from ilha_web.table import turns
from ilha_web.table.commands import Show, ToggleLog
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Table, TablePlugin
from ilha_web.ui.cards import clear_of, close_button
from ilha_web.ui.markup import Child, Html, classes, h, region
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon, seat_mark, sprite

_RECENT = 12  # turns


class OpenTurn(Command):
    first: int  # the number of its first decision


class ShowWholeLog(Command):
    pass


LogCommand = ToggleLog | OpenTurn | ShowWholeLog


class Log(TablePlugin[LogCommand]):
    commands = LogCommand

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.is_open = False
        self._is_whole = False
        self._opened_turn = 0

    def handle(self, command: LogCommand) -> Outcome:
        match command:
            case ToggleLog():
                # A log that was waiting behind an interlude is not closed by its own button.
                self.is_open, self.table.has_interlude = self.table.has_interlude or not self.is_open, False
                self._opened_turn, self.table.sheet = 0, None
            case OpenTurn(first):
                self._opened_turn = 0 if first == self._opened_turn else first
            case ShowWholeLog():
                self._is_whole = True
            case _:
                assert_never(command)
        return None

    def open_at_news(self) -> None:
        """Opens it if the others have moved. In a finished game the result is the news."""
        game = self.table.game
        self.is_open = not game.is_over and self.table.seen() < len(game.moves)

    def before_render(self) -> None:
        self.is_open &= self.table.sheet is None

    def position_changed(self) -> None:
        """It stays open while the others play."""
        self.is_open &= self.table.seen() < len(self.table.game.moves)

    def close(self) -> bool:
        was_open, self.is_open = self.is_open, False
        return was_open

    def card(self, scene: Scene[Any]) -> Child:
        if not self.is_open or self.table.has_interlude:
            return None
        t, table, history = scene.t, self.table, self.table.game.history()
        if not table.session.allows(Can.PLAY):
            history = list(scene.history)  # or it would give away what is to come
        every, seen = turns.turns(table.view, history), table.seen()
        opened = next((turn for turn in every if turn.start == self._opened_turn), range(0))
        lit = turns.places(table.view, history[opened.start : opened.stop])
        inputs = (t, history[-1], seen, table.shown, self._opened_turn, self._is_whole)
        return region(
            "section.card.log",
            "log",
            lambda: self._contents(history, every, seen),
            inputs,
            aria_labelledby="log-title",
            data_lights=lit,
            **clear_of(places=lit),
        )

    def _contents(self, history: Sequence[Moment], every: list[range], seen: int) -> Child:
        t, shown = self.t, self.table.shown
        earliest = seen if shown is None else min(seen, shown - 1)
        recent = [turn for at, turn in enumerate(every) if at >= len(every) - _RECENT or turn[-1] > earliest]
        listed = every if self._is_whole else recent
        earlier = len(listed) < len(every) and button(ShowWholeLog(), t.say("table.whole-log"), also="link")
        lines = h("ol", self._lines(history, listed, seen))
        return [
            h(
                "header",
                h("h2", icon("log"), t.say("table.log"), id="log-title"),
                close_button(t, ToggleLog()),
            ),
            h(".scroller", h("div", earlier, lines), tabindex=0, role="group", aria_labelledby="log-title"),
        ]

    def _lines(self, history: Sequence[Moment], listed: list[range], seen: int) -> Iterator[Html]:
        t, view, round_, is_marked = self.t, self.table.view, 0, False
        for turn in listed:
            before, seat, is_new = history[turn.start - 1].view, history[turn.start].seat, turn[-1] > seen
            assert seat is not None
            if is_new and not is_marked:
                is_marked = True
                yield h("li.heading.unseen", t.say("table.recap" if seen else "table.so-far"), id="recap")
            if before.round != round_:
                round_ = before.round
                yield h("li.heading", view.round_label(t, before))
            is_open = turn.start == self._opened_turn
            words = turns.summary(t, view, history[turn.start : turn.stop])
            yield h(
                "li.turn",
                button(
                    OpenTurn(turn.start),
                    seat_mark(seat),
                    h("span", words),
                    also="line",
                    aria_expanded=is_open,
                ),
                is_open and [self._moment(history[number], number) for number in turn],
                also=f"seat-{seat} {classes(unseen=is_new)}",
                id=f"turn-{turn.start}",
            )

    def _moment(self, moment: Moment, number: int) -> Html:
        steps = turns.steps(self.t, self.table.view, moment)
        lines = (h("span.line", self._picture(event), h("span", words)) for event, words in steps)
        is_shown = number == self.table.shown or None
        return button(Show(number), lines, also="moment", id=f"log-{number}", aria_current=is_shown)

    def _picture(self, event: Event | None) -> Html:
        picture = event and self.table.view.event_sprite(event)
        return sprite(picture) if picture else icon("forward")
