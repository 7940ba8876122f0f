"""The table as a screen: its plugins, what is being looked at, and the dialogs that open from it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, assert_never

from ilha_web.table import commands as do
from ilha_web.table.drawing_ahead import DrawingAhead
from ilha_web.table.ending import Ending, Scores
from ilha_web.table.interludes import Interludes
from ilha_web.table.layout import layout
from ilha_web.table.log import Log
from ilha_web.table.match_sheet import standing
from ilha_web.table.menu import Menu
from ilha_web.table.narrator import Narrator
from ilha_web.table.playing import Playing
from ilha_web.table.session.drivers import Decider
from ilha_web.table.session.policy import Can
from ilha_web.table.speech import Speech
from ilha_web.table.table import Table, TablePlugin
from ilha_web.table.turn_cards import TurnCards
from ilha_web.ui import sheets
from ilha_web.ui.commands import Close, OpenScores, OpenSheet, TurnPlace
from ilha_web.ui.markup import Child, Html
from ilha_web.ui.parts import Ahead, Outcome, Part, Screen
from ilha_web.ui.scene import Scene

TableCommand = (OpenSheet | OpenScores | TurnPlace | do.OpenMenu | do.Explain) | (
    do.AskAbout | do.Show | do.ShowPresent | do.Step
)

P = TypeVar("P", bound=TablePlugin[Any])


class TableScreen(Screen[TableCommand]):
    """A table and its plug-ins, as a screen."""

    commands = TableCommand

    def __init__(
        self, table: Table, plugins: Sequence[TablePlugin[Any]], address: Callable[[], str] | None = None
    ) -> None:
        """`address` gives the screen's address, if that is not simply the game's code."""
        super().__init__(table.services)
        self.table = table
        self.log = Log(table)
        self._turn_cards, self._interludes = TurnCards(table), Interludes(table)
        ending = [Ending(table, self._ending_buttons)] if table.session.allows(Can.SEE_RESULT) else []
        self._drawing_ahead = DrawingAhead(table)
        self.plugins: list[TablePlugin[Any]] = [
            self._drawing_ahead,
            *plugins,
            self.log,
            *ending,
            self._turn_cards,
            self._interludes,
            Speech(table),
            Narrator(table),
        ]
        self._playing = Playing(table)
        self._address = address
        self._moves_seen = table.game.moves
        self._overlay: TableScreen | None = None

    @property
    def overlay(self) -> "TableScreen | None":
        """The screen of `Table.overlay`, which is drawn in place of this one and offered commands first."""
        plugin, screen = self.table.overlay, self._overlay
        if screen and plugin not in screen.plugins:
            for part in screen.parts():
                part.leave()
            self._overlay = None
        if plugin and not self._overlay:
            plugin.table.feature_buttons = self.table.feature_buttons
            self._overlay = TableScreen(plugin.table, [plugin])
        return self._overlay

    @property
    def uppermost(self) -> "TableScreen":
        """The screen that is drawn: this one, or the last overlay over it."""
        return overlay.uppermost if (overlay := self.overlay) else self

    def plugin(self, kind: type[P]) -> P:
        """The plug-in of that class, which joins the table now if it has not yet."""
        found = next((one for one in self.plugins if isinstance(one, kind)), None)
        if found is None:
            self.plugins.append(found := kind(self.table))
        return found

    def parts(self) -> Sequence[Part[Any]]:
        # What an overlay's plug-ins do not take, such as the bots' pace, is for the game beneath.
        above = overlay.parts() if (overlay := self.overlay) else ()
        return (
            *(part for part in above if not isinstance(part, Playing)),
            *self.plugins,
            self._playing,
            self,
        )

    def address(self) -> str:
        return self._address() if self._address else self.table.code

    def title(self) -> str:
        return " · ".join(filter(None, (self.table.headline, self.table.t.say("title"))))

    def begin(self) -> None:
        table = self.table
        if any(table.game.tags.bots):
            table.session.bots.warm_up()
        is_unaided = table.game.tags.is_unaided and not table.session.allows(Can.GET_HINTS)
        terms = [standing(table.t, table.game), table.t.say("unaided.notice") if is_unaided else ""]
        if any(terms) and not table.game.is_over:
            self.services.notices.tell_briefly(table.t.sentences(terms), topic="terms")

    def handle(self, command: TableCommand) -> Outcome:
        table = self.table
        match command:
            case OpenSheet():
                table.handing_over = None
                # A sheet that was waiting behind an interlude is not closed by its own opener.
                table.sheet = sheets.toggled(None if self._interludes.close() else table.sheet, command)
            case OpenScores():
                return Scores(table)
            case TurnPlace(seat):
                table.turned ^= {seat}
            case do.OpenMenu():
                return Menu(table, self.plugins)
            case do.Explain():
                table.is_explaining, table.asked = not table.is_explaining, ("", "")
                return Close()
            case do.AskAbout(subject, move):
                table.asked = subject, move
            case do.Show(decisions):
                self._show(decisions)
                return Close()
            case do.ShowPresent():
                table.show(None)
                return Close()
            case do.Step(by):
                self._show((len(table.game.moves) if table.shown is None else table.shown) + by)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        self._note_moves()  # first, so that a hint which a move has outdated gives the worker back
        session, is_paced = self.table.session, self.services.store.settings.pace != "instant"
        # The bots wait for an interlude, or their turns would be played behind it.
        if not (
            self.table.has_interlude
            and session.decider is Decider.BOT
            and is_paced
            and not session.bots.is_hurried
        ):
            session.carry_on()
        self._note_moves()
        self._drawing_ahead.end_if_outdated()

    def _ending_buttons(self) -> Child:
        own = [plugin.buttons("ending") for plugin in self.plugins]
        return [own, self.table.feature_buttons(self.table, "ending")]

    def _note_moves(self) -> None:
        table = self.table
        if table.game.moves != self._moves_seen:
            is_onward = len(table.game.moves) > len(self._moves_seen)
            self._moves_seen = table.game.moves
            table.show(table.shown)
            # Not after an undo, since a tap outside a sheet only closes it, and Undo is often tapped twice.
            if is_onward and table.shown is None and table.session.legal_moves():
                table.sheet = table.view.chooser_due(table.game.history()[-1].view)
            for plugin in self.plugins:
                plugin.position_changed()
        if self.table.session.allows(Can.SEE_INTERLUDES):
            self._interludes.notice_progress(is_quietly=self._turn_cards.replayed is not None)

    def scene(self) -> Scene[Any]:
        if overlay := self.overlay:
            return overlay.scene()
        return self._decorated(self.table.scene())

    def _decorated(self, scene: Scene[Any]) -> Scene[Any]:
        for plugin in self.plugins:
            scene = plugin.decorate_scene(scene)
        return scene

    def render(self) -> Html:
        if overlay := self.overlay:
            return overlay.render()
        # The result fills the board, so it makes way for the log.
        plugins = [one for one in self.plugins if not (self.log.is_open and isinstance(one, Ending))]
        return layout(self.table, self._turn_cards, plugins, self.scene())

    def tip(self, subject: str, move: str) -> str:
        return sheets.tip(self.scene(), subject, move)

    def draw_ahead(self, move: str) -> Ahead | None:
        # What a plug-in or an overlay will make of the next position is not known until it is reached.
        scene = self.table.scene()
        if self.table.overlay or self._decorated(scene).inputs() != scene.inputs():
            return None
        return self._drawing_ahead.draw(scene, move)

    def note_shown_ahead(self) -> None:
        self._drawing_ahead.note_shown()

    def render_with_sheet(self, subject: str) -> Html | None:
        table, opened = self.table, self.table.sheet
        if table.overlay or table.has_interlude or table.handing_over:
            return None
        try:
            table.sheet = sheets.toggled(opened, OpenSheet(subject))
            return self.render()
        finally:
            table.sheet = opened

    def is_covered(self) -> bool:
        return self.table.sheet is not None or self.log.is_open or self.table.overlay is not None

    def uncover(self) -> None:
        table = self.table
        if overlay := self.overlay:
            overlay.uncover()
        elif table.has_interlude:
            self._interludes.close()
        elif table.sheet or table.is_explaining:
            table.sheet, table.is_explaining = None, False
        elif not self.log.close() and not any(one.close() for one in reversed(self.plugins)):
            table.show(None)

    def _show(self, decisions: int) -> None:
        table = self.table
        table.show(decisions)
        if table.shown is not None:
            events = table.game.history()[table.shown].events
            self.services.browser.announce(table.t.sentences(map(table.t.words, events)))
