"""The table as a screen: its companions, what is being looked at, and the dialogs that open from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar, assert_never

from ilha_web.games.view import chapter_about
from ilha_web.screens import routes
from ilha_web.screens.parts import Outcome, Part, Screen
from ilha_web.screens.table import commands as do
from ilha_web.screens.table.ending import Ending, Scores
from ilha_web.screens.table.layout import layout
from ilha_web.screens.table.log import Log
from ilha_web.screens.table.match import standing
from ilha_web.screens.table.narrator import Narrator
from ilha_web.screens.table.playing import Playing
from ilha_web.screens.table.table import Companion, Table
from ilha_web.ui import sheets
from ilha_web.ui.commands import Close, OpenScores, OpenSheet, TurnPlace
from ilha_web.ui.markup import Html
from ilha_web.ui.scene import Scene

TableCommand = (OpenSheet | OpenScores | TurnPlace | do.OpenPage | do.Explain | do.GoOnline) | (
    do.AskAbout | do.Show | do.ShowPresent | do.Step | do.AskHint | do.TryOut
)

Loaded = TypeVar("Loaded", bound=Companion[Any])


class TableScreen(Screen[TableCommand]):
    commands = TableCommand

    def __init__(self, table: Table, own: Sequence[Companion[Any]], page: do.Page | None = None) -> None:
        """`own` are the companions of this kind of table. `page` is a dialog to open with."""
        super().__init__(table.services)
        self.table = table
        self.log = Log(table)
        ending = [] if table.session.policy.is_guided else [Ending(table)]
        self.companions: list[Companion[Any]] = [*own, self.log, *ending, Narrator(table)]
        # What a scratch board does not take, such as the bots' pace, is for the game beneath.
        self._playing = [] if table.is_scratch else [Playing(table)]
        self._page = page
        self._settled = table.game.moves
        self._aside: TableScreen | None = None

    @property
    def aside(self) -> "TableScreen | None":
        """A scratch board is drawn in place of this table, and offered commands first. The game goes on."""
        lead, aside = self.table.aside, self._aside
        if aside and aside.companions[0] is not lead:
            for part in aside.parts():
                part.leave()
            self._aside = None
        if lead and not self._aside:
            self._aside = TableScreen(lead.table, [lead])
        return self._aside

    def parts(self) -> Sequence[Part[Any]]:
        return (*(aside.parts() if (aside := self.aside) else ()), *self.companions, *self._playing, self)

    def address(self) -> str:
        return (
            next(filter(None, (companion.address() for companion in self.companions)), "") or self.table.code
        )

    def title(self) -> str:
        headlines = (companion.headline() for companion in self.companions)
        return " · ".join(filter(None, (*headlines, self.table.t.say("title"))))

    def begin(self) -> Outcome:
        table = self.table
        if any(table.game.tags.bots) and not table.session.policy.is_guided:
            self.services.browser.warm_bots()
        is_unaided = table.game.tags.is_unaided and not table.session.allows_analysis
        terms = [standing(table.t, table.game), table.t.say("unaided.notice") if is_unaided else ""]
        if any(terms) and not table.game.is_over:
            self.services.notices.tell_briefly(table.t.sentences(terms), topic="terms")
        dialogs = [companion.begin() for companion in self.companions]
        if self._page == "review" and not self.services.browser.is_whole():
            # As a command of its own, it waits until its code has arrived.
            self.services.browser.later(do.OpenPage("review").wire(), 0)
            self._page = None
        return next(filter(None, dialogs), self._page and do.OpenPage(self._page))

    def handle(self, command: TableCommand) -> Outcome:
        table = self.table
        match command:
            case OpenSheet():
                table.sheet = sheets.toggled(table.sheet, command)
            case OpenScores():
                return Scores(table)
            case TurnPlace(seat):
                table.turned ^= {seat}
            case do.OpenPage(page):
                return self._open(page)
            case do.GoOnline():
                game, self.is_passing = table.game.copy(), True
                game.tags = replace(game.tags, receiver=None)
                return routes.Open(game.code() + routes.NEW_ROOM, is_own=True)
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
            case do.AskHint() if table.can_hint:
                from ilha_web.screens.table.hints import Hints

                self._adviser(Hints).ask()
                return Close()
            case do.TryOut() if table.can_try_out:
                from ilha_web.screens.table.scratch import show_line

                table.is_aided |= not table.game.is_over
                show_line(table, len(table.game.moves[: table.shown]))
                return Close()
            case do.AskHint() | do.TryOut():
                pass
            case _:
                assert_never(command)
        return None

    def settle(self) -> None:
        self._note_moves()  # first, so that a hint which a move has outdated gives the worker back
        self.table.session.carry_on()
        self._note_moves()

    def _note_moves(self) -> None:
        table = self.table
        if table.game.moves != self._settled:
            if table.is_coached and self.services.browser.is_whole():
                from ilha_web.screens.table.coach import Coach

                if not any(isinstance(one, Coach) for one in self.companions):
                    self.companions.append(Coach(table, self._settled))
            self._settled = table.game.moves
            table.show(table.shown)
            for companion in self.companions:
                companion.moved()

    def scene(self) -> Scene[Any]:
        if aside := self.aside:
            return aside.scene()
        scene = self.table.scene()
        for companion in self.companions:
            scene = companion.dress(scene)
        return scene

    def render(self) -> Html:
        if aside := self.aside:
            return aside.render()
        return layout(self.table, self.companions, self.scene())

    def tip(self, subject: str, move: str) -> str:
        return sheets.tip(self.scene(), subject, move)

    def is_covered(self) -> bool:
        return self.table.sheet is not None or self.log.is_open or self.table.aside is not None

    def uncover(self) -> None:
        table = self.table
        if aside := self.aside:
            aside.uncover()
        elif table.sheet or table.is_explaining:
            table.sheet, table.is_explaining = None, False
        elif not self.log.close() and not any(one.close() for one in reversed(self.companions)):
            table.show(None)

    def _show(self, decisions: int) -> None:
        table = self.table
        table.show(decisions)
        if table.shown is not None:
            events = table.game.history()[table.shown].events
            self.services.browser.announce(table.t.sentences(map(table.t.words, events)))

    def _adviser(self, kind: type[Loaded]) -> Loaded:
        """The hints or the review, which joins the table when it is first asked for."""
        self.table.is_aided |= not self.table.game.is_over
        for companion in self.companions:
            companion.give_way()
        found = next((one for one in self.companions if isinstance(one, kind)), None)
        if found is None:
            self.companions.append(found := kind(self.table))
        return found

    def _open(self, page: do.Page) -> Outcome:
        """None of these is needed for the first board, so each loads when it is opened."""
        table = self.table
        match page:
            case "menu":
                from ilha_web.screens.table.menu import Menu

                return Menu(table, self.companions)
            case "rules":
                from ilha_web.screens.rules.book import RulesDialog

                chapter = chapter_about(table.game.name, *table.asked) if table.is_explaining else ""
                return RulesDialog(self.services, table.game.setup, chapter)
            case "share":
                from ilha_web.screens.table.share import Share

                return Share(table)
            case "review" if not table.can_review:
                return None
            case "review":
                from ilha_web.screens.table.review import Reviewer

                return self._adviser(Reviewer).open()
            case "differences":
                from ilha_web.screens.editor.dialogs import Differences

                return Differences(self.services, table.game.setup.box)
