"""A game that is only watched. Nothing is stored unless it is kept."""

import zlib
from dataclasses import replace
from typing import Any, assert_never

import ilha
from ilha.core.tags import Showing, clean_name
from ilha_web.games.registry import table_for
from ilha_web.platform.wire import Command
from ilha_web.storage.saves import Save
from ilha_web.storage.settings import PAUSE_MS
from ilha_web.table import commands as do
from ilha_web.table import turns
from ilha_web.table.ending import ShowResult
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.policy import Can, Policy
from ilha_web.table.session.session import Session
from ilha_web.table.table import Place, Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.cards import clear_of, close_button
from ilha_web.ui.commands import DialogOpened
from ilha_web.ui.feature_commands import TryOut
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Services
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon, slider, tool

_SHORTEST_PAUSE_MS = 500  # or the pieces would not have arrived
_READING_MS = 60  # a letter


class StepTurn(Command):
    """Goes to the start of the next turn, or of the one before."""

    by: int


class Autoplay(Command):
    """Starts or stops playing the game through."""

    is_on: bool


class AutoplayDue(Command):
    """The pause before the next decision has passed."""


class KeepShown(Command):
    """Saves the watched game on this device."""


class FoldComment(Command):
    """Closes the comment's card."""


ViewerCommand = StepTurn | Autoplay | AutoplayDue | KeepShown | FoldComment | DialogOpened


class Watching(Policy):
    """The policy of a game that is only watched: nobody here has a seat."""

    capabilities = frozenset({Can.GET_HINTS, Can.REVIEW, Can.BRANCH, Can.SEE_RESULT, Can.SEE_INTERLUDES})


def open_viewer(services: Services, route: routes.Open) -> TableScreen:
    """A table for the game in a link, at the position that its sender chose."""
    game = ilha.load(route.text)
    showing = game.tags.showing or Showing()
    table = table_for(services, Session(game, Rivals(), policy=Watching()))
    table.headline = showing.title
    table.show(showing.opens_at)
    return TableScreen(table, [Viewer(table, showing)])


class Viewer(TablePlugin[ViewerCommand]):
    """The controls that step through a watched game, and its comments."""

    commands = ViewerCommand

    def __init__(self, table: Table, showing: Showing) -> None:
        super().__init__(table)
        self._showing = showing
        self._comments = dict(showing.comments)
        self._starts = [turn.start - 1 for turn in turns.turns(table.view, table.game.history())]
        self._playing_at: int | None = None  # the decision that autoplay has reached
        self._folded: int | None = None  # the decision whose card was closed

    @property
    def _at(self) -> int:
        return len(self.table.game.moves[: self.table.shown])

    def begin(self) -> None:
        """Says that a live online game is read-only here. Only a link to an online game has an id."""
        if self.table.game.tags.id and self._showing.is_live:
            self.services.notices.tell(Notice("read-only", self.t.say("viewer.online")))

    def handle(self, command: ViewerCommand) -> Outcome:
        """Steps through the game, runs autoplay, or saves the game."""
        at, last = self._at, len(self.table.game.moves)
        match command:
            case StepTurn(by) if by > 0:
                return do.Show(min((start for start in self._starts if start > at), default=last))
            case StepTurn():
                return do.Show(max((start for start in self._starts if start < at), default=0))
            case Autoplay(True):
                return self._play_from(0 if at == last else at + 1)
            case Autoplay() | DialogOpened():
                self._playing_at = None
            case AutoplayDue() if self.table.has_interlude:
                self.services.browser.later(command.wire(), _SHORTEST_PAUSE_MS)
            case AutoplayDue():
                return None if self._playing_at is None else self._play_from(at + 1)
            case KeepShown():
                self._keep()
            case FoldComment():
                self.close()
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        """Stops autoplay if the user has stepped elsewhere, or opened a sheet or a scratch board."""
        table = self.table
        if self._playing_at != self._at or table.shown is None or table.sheet or table.overlay:
            self._playing_at = None

    def close(self) -> bool:
        """Hides the comment and stops autoplay.

        It always returns true, or Escape would jump to the result.
        """
        self._folded, self._playing_at = self._at, None
        return True

    def prompt(self, scene: Scene[Any]) -> Prompt:
        """The slider, and the buttons that step and play."""
        t, is_playing = scene.t, self._playing_at is not None

        def step(command: Command, picture: str, key: str, id_: str) -> Html:
            return tool(command, picture, t.say(key), id=id_, data_repeats=True)

        play = step(
            Autoplay(not is_playing),
            *(("pause", "table.pause") if is_playing else ("play", "viewer.play")),
            "autoplay",
        )
        steps = [
            step(StepTurn(-1), "first", "viewer.turn-back", "turn-back"),
            step(do.Step(-1), "back", "table.back", "back"),
            play,
            step(do.Step(1), "forward", "table.forward", "forward"),
            step(StepTurn(1), "last", "viewer.turn-on", "turn-on"),
        ]
        return Prompt("", self._slider(scene), steps)

    def buttons(self, place: Place) -> Child:
        return self._bar_buttons() if place == "bar" else place == "menu" and self._menu_buttons()

    def _bar_buttons(self) -> Child:
        t, table = self.t, self.table
        # The game goes on elsewhere. Playing on here could show its draws, or pass for the online game.
        if self._showing.is_live and (table.game.setup.rules.has_chance or table.game.tags.id):
            onward = table.session.allows(Can.REVIEW) and tool(
                TryOut(), "edit", t.say("scratch.open"), id="try-out"
            )
        else:
            is_open = table.shown is not None or not table.game.is_over
            label = t.say("table.branch")
            onward = tool(do.Branch(self._at), "person", label, id="branch", aria_disabled=not is_open)
        return [
            tool(KeepShown(), "download", t.say("viewer.keep"), id="keep"),
            onward,
        ]

    def _menu_buttons(self) -> Child:
        t = self.t
        result = self.table.game.is_over and button(ShowResult(), icon("flag"), t.say("viewer.result"))
        keep = button(KeepShown(), icon("download"), t.say("viewer.keep"))
        return [keep, button(do.Show(0), icon("first"), t.say("viewer.from-start")), result]

    def card(self, scene: Scene[Any]) -> Child:
        """The title or the comment for the position on show, if there is one."""
        at, showing = self._at, self._showing
        title, comment = showing.title if at in (0, showing.opens_at) else "", self._comments.get(at, "")
        if not (title or comment) or self._folded == at:
            return None
        words = h("p", bool(title) and h("strong", h("bdi", title)), bool(comment) and h("bdi", comment))
        close = close_button(scene.t, FoldComment())
        lately = turns.places(self.table.view, scene.history[-1:])
        return h(".card.comment", words, close, id="comment", role="note", **clear_of(places=lately))

    def _slider(self, scene: Scene[Any]) -> Html:
        t, history = scene.t, self.table.game.history()
        last = len(history) - 1
        rounds = (at for at in range(1, last) if history[at].view.round != history[at - 1].view.round)
        marks = [(at, "round") for at in rounds] + [(at, "said") for at in self._comments if at <= last]
        label = t.say("table.position", number=self._at, count=last)
        return h(
            ".timeline",
            (h("i", also=kind, style=f"--at:{at / max(last, 1):.3f}") for at, kind in marks),
            slider(
                do.Show(self._at), last, id="slider", aria_label=t.say("viewer.slider"), aria_valuetext=label
            ),
            h("span", f"{self._at} / {last}", aria_hidden=True),
        )

    def _play_from(self, at: int) -> Command:
        self._playing_at = at
        pause = max(PAUSE_MS[self.services.store.settings.pace], _SHORTEST_PAUSE_MS)
        self.services.browser.later(
            AutoplayDue().wire(), pause + _READING_MS * len(self._comments.get(at, ""))
        )
        return do.Show(at)

    def _keep(self) -> None:
        t, table, notices = self.t, self.table, self.services.notices
        saves, game = self.services.store.saves, table.game.copy()
        game.tags = replace(game.tags, id="")  # What is kept is a copy, and no longer leads to a room.
        code = game.code()
        slot = f"shown{zlib.crc32(code.encode()):08x}"  # so that keeping it twice keeps it once
        title = (
            kept.title
            if (kept := saves.get(slot))
            else clean_name((game.tags.showing or self._showing).title)
        )
        if error := saves.put(slot, Save.of(game, code, title)):
            notices.tell(Notice("storage", t.say(f"saves.{error}")))
        else:
            notices.tell_briefly(t.say("viewer.kept"))
