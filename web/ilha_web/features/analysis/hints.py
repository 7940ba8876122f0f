"""A hint for the position on show: the best few moves, what to expect of each, and why."""

from collections.abc import Sequence
from typing import Any, assert_never

from ilha import Move
from ilha.text import Translator
from ilha_web.features.analysis import can_hint
from ilha_web.features.analysis.advice import Contrast, Option, advice_card, marked, report_worker_crash
from ilha_web.features.analysis.scratch import show_line
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import JobEnd
from ilha_web.table.table import TablePlugin
from ilha_web.ui.commands import Play
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon, signed

_SLIGHT = 0.5  # points
_WIDE_MARGIN = 10  # From this many points on, tenths are left out, so that the three figures fit in a row.


class CloseHint(Command):
    """Closes the hint."""


class PickHint(Command):
    """Shows another of the suggested moves."""

    rank: int  # 0 is the best


class FollowHint(Command):
    """Shows the chosen move's line on a scratch board."""


HintCommand = CloseHint | PickHint | FollowHint


class Hints(TablePlugin[HintCommand]):
    """Asks the worker for the best moves, and shows them on the board and in a card."""

    commands = HintCommand
    _asked: tuple[Move, ...] | None = None  # the decisions that lead to the position
    _contrasts: Sequence[Contrast] = ()  # the best move against each other; none while the worker thinks
    _rank = 0

    def ask(self) -> None:
        """Asks the worker for a hint for the position on show."""
        table = self.table
        self._asked, self._contrasts, self._rank = self._on_show(), (), 0
        table.sheet, table.is_explaining = None, False
        self.services.worker.ask(self, "hint", code=table.game.after(len(self._asked)).code())

    def handle(self, command: HintCommand) -> Outcome:
        """Closes the hint, picks one of its moves, or follows that move's line."""
        match command:
            case CloseHint():
                self.close()
            case PickHint(rank):
                if rank in range(len(self._options)):
                    self._rank = rank
                    self._announce()
            case FollowHint():
                if self._asked is not None and self._contrasts:
                    show_line(self.table, len(self._asked), self._options[self._rank].line)
            case _:
                assert_never(command)
        return None

    def on_answer(self, answer: list[Any]) -> None:
        self._contrasts = [Contrast.read(self.table.game, contrast) for contrast in answer]
        self._announce()

    def job_ended(self, ending: JobEnd) -> None:
        self._asked = self._asked if self._contrasts else None
        report_worker_crash(self, ending)

    def close(self) -> bool:
        was_open, self._asked, self._contrasts = self._asked is not None, None, ()
        self.services.worker.cancel(self)
        return was_open

    def before_render(self) -> None:
        if self._asked is not None and (self._asked != self._on_show() or not can_hint(self.table)):
            self.close()

    def position_changed(self) -> None:
        self.before_render()

    def leave(self) -> None:
        self.close()

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        """Adds badges to the two moves that are being compared."""
        if not self._contrasts:
            return scene
        pair = self._contrast.better, self._contrast.worse
        return marked(scene, {option.move: self._badge(option) for option in pair})

    def card(self, scene: Scene[Any]) -> Child:
        """The card with the suggested moves, and the reasons for the chosen one."""
        t, table = scene.t, self.table
        if self._asked is None or table.sheet:
            return None
        if not self._contrasts:
            thinking = h("p", icon("hint"), t.say("hint.thinking"))
            return advice_card(t, "hints", t.say("table.hint"), thinking, CloseHint())
        option = self._options[self._rank]
        chips = (
            button(
                PickHint(rank),
                self._badge(one),
                h("span.sr-only", " ", one.named(t)),
                aria_pressed=rank == self._rank,
            )
            for rank, one in enumerate(self._options)
        )
        play = Play(option.move.notation, table.position)
        doing = (
            button(FollowHint(), t.say("hint.line"), data_tip=t.say("advice.step-through")),
            table.shown is None and button(play, t.say("hint.play"), also="primary"),
        )
        return advice_card(
            t,
            "hints",
            t.say("table.hint"),
            [h(".chips", chips), h(".chips", doing)],
            CloseHint(),
            h("p", h("strong", option.named(t)), " · ", h("span.small", _outlook(t, option))),
            h("p.why", self._why(t)),
            about=self._contrast,
            offered=option,
        )

    @property
    def _options(self) -> list[Option]:
        return [one.better for one in self._contrasts[:1]] + [one.worse for one in self._contrasts]

    @property
    def _contrast(self) -> Contrast:
        """The comparison to show. For the best move, it is the first one that has a reason."""
        if self._rank:
            return self._contrasts[self._rank - 1]
        return next((one for one in self._contrasts if one.claims), self._contrasts[0])

    def _on_show(self) -> tuple[Move, ...]:
        return self.table.game.moves[: self.table.shown]

    def _badge(self, option: Option) -> str:
        """The chance of winning, or the margin where that is all that differs."""
        is_decided = len({one.chance for one in self._options}) == 1
        places = 1 if abs(self._options[0].margin) < _WIDE_MARGIN else 0
        figure = signed(option.margin, places) if is_decided else f"{option.chance}%"
        return f"★ {figure}" if option == self._options[0] else figure

    def _why(self, t: Translator) -> str:
        """The move's plan. The comparison is added where the plan alone does not say why the best is best."""
        better, worse, _ = self._contrast
        plan = self._options[self._rank].plan
        is_enough = plan is not None and not self._rank and better.plan != worse.plan
        return t.sentences([t.words(plan) if plan else "", "" if is_enough else self._comparison(t)])

    def _comparison(self, t: Translator) -> str:
        better, worse, claims = contrast = self._contrast
        other = better if self._rank else worse
        is_close = better.chance - worse.chance <= 1 and better.margin - worse.margin < _SLIGHT
        key = "close" if is_close or not claims else "behind" if self._rank else "ahead"
        head = t.say(f"hint.{key}", move=other.named(t), figure=self._badge(other))
        reason = (
            t.say("hint.for-the-best", reason=contrast.why(t)) if claims and is_close else contrast.why(t)
        )
        return t.sentences([head, reason])

    def _announce(self) -> None:
        t, option = self.t, self._options[self._rank]
        head = t.say("hint.move", move=option.named(t), outlook=_outlook(t, option))
        self.services.browser.announce(t.sentences([head, self._why(t)]))


def _outlook(t: Translator, option: Option) -> str:
    points = round(option.margin)
    key = "level" if not points else "lead" if points > 0 else "trail"
    return t.say(f"hint.{key}", chance=option.chance, points=abs(points))
