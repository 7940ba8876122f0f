"""What the screen and the dialog share: pages, contents, search and the checklist."""

from typing import assert_never

from ilha.core.rules import Setup
from ilha.text import Translator
from ilha_web.features.rules import search
from ilha_web.features.rules.checklist import Ticks
from ilha_web.features.rules.search import SET_UP
from ilha_web.games.manual import Chapter, Manual
from ilha_web.games.registry import manual_of
from ilha_web.games.writing import MARKED_SOURCES, source_note_id, source_tag
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.commands import Copy, Print
from ilha_web.ui.markup import Child, Html, group, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome, Part, Services
from ilha_web.ui.widgets import button, checkbox, icon, segments, text_field, tool

AID = "aid"


class TurnTo(Command):
    """Shows one section of the rules."""

    section: str  # a chapter's id, AID or SET_UP; anything else is the whole of the rules


class LookUp(Command):
    """Searches the rules."""

    query: str


class TickStep(Command):
    """Marks a step of the set-up checklist as done, or not."""

    step: int
    is_done: bool


class ClearTicks(Command):
    """Unticks the whole checklist."""


BookCommand = TurnTo | LookUp | TickStep | ClearTicks


class Book(Part[BookCommand]):
    """The rule book's state and pages, for the screen and the dialog alike."""

    commands = BookCommand

    def __init__(self, services: Services, setup: Setup, section: str = "") -> None:
        super().__init__(services)
        self.section, self.query = section, ""
        self.use(setup)

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self.setup.rules.name, labels=self.setup.box.labels())

    def use(self, setup: Setup) -> None:
        self.setup = setup
        self._ticks = Ticks(self.services.browser, setup)
        self._index: search.Index | None = None

    def handle(self, command: BookCommand) -> Outcome:
        """Changes the section, the search or the checklist."""
        match command:
            case TurnTo(section):
                self.section, self.query = section, ""
            case LookUp(query):
                self.section, self.query = "", query
            case TickStep(step, is_done):
                done = self._ticks.read()
                self._tick(done | {step} if is_done else done - {step})
            case ClearTicks():
                self._tick(set())
            case _:
                assert_never(command)
        return None

    def pages(self, heading_tag: str) -> Child:
        """Draws the chosen page: the rules, the player aid or the checklist."""
        t, manual = self.t, manual_of(self.t, self.setup)
        page = self.section if self.section in (AID, SET_UP) else "full"
        pages = {name: t.say(f"rules.{name}") for name in ("full", AID, SET_UP)}
        shown: Child
        if page == SET_UP:
            shown = self._checklist(manual)
        elif page == AID:
            shown = h(".prose.manual.aid", (_section(chapter, heading_tag) for chapter in manual.aid))
        else:
            shown = [self._search_field(), self._rules(manual, heading_tag)]
        return [
            h(
                ".rules-tools.no-print",
                segments(TurnTo(page), t.say("rules.title"), pages),
                tool(Print(), "print", t.say("rules.print")),
            ),
            shown,
            sources_key(t, manual, self.setup),
        ]

    def _tick(self, steps: set[int]) -> None:
        if error := self._ticks.write(steps):
            self.services.notices.tell(Notice("storage", self.t.say(f"saves.{error}")))

    def _search_field(self) -> Html:
        words = self.t.say("rules.search")
        return text_field(
            LookUp(self.query),
            type="search",
            id="rules-search",
            also="no-print",
            maxlength=search.LONGEST_QUERY,
            placeholder=words,
            aria_label=words,
        )

    def _rules(self, manual: Manual, tag: str) -> Child:
        t, chapters = self.t, manual.chapters
        ids = [chapter.id for chapter in chapters]
        if not search.is_blank(self.query):
            self._index = self._index or search.Index(self.setup)
            found = self._index.find(self.query)
            count = t.say("rules.found", count=len(found)) if found else t.say("rules.none-found")
            hits = (one for one in search.searched(t, manual) if one.id in found)
            lit = (search.highlighted(_section(one, tag), self.query) for one in hits)
            return [h("p.small", count, role="status", id="rules-found"), h(".prose.manual", lit)]
        if self.section in ids:
            at = ids.index(self.section)
            return [self._steps(manual, at), h(".prose.manual", _section(chapters[at], tag))]
        contents = (h("li", button(TurnTo(one.id), one.heading)) for one in chapters)
        return [
            manual.edition and h("p.edition.no-print", manual.edition),
            h("nav.contents.no-print", h("ol", contents), aria_label=t.say("rules.contents")),
            h(".prose.manual", (_section(chapter, tag) for chapter in chapters)),
        ]

    def _steps(self, manual: Manual, at: int) -> Html:
        t, chapters = self.t, manual.chapters
        earlier, later = chapters[at - 1], chapters[(at + 1) % len(chapters)]
        link = self.services.facts.link_to(routes.Rules(t.game, self.section).address())
        return h(
            "nav.rules-tools.no-print",
            button(TurnTo(""), icon("list"), t.say("rules.contents"), id="rules-contents"),
            h(
                ".tools",
                tool(Copy(link), "link", t.say("rules.copy-link"), id="section-link"),
                tool(TurnTo(earlier.id), "back", earlier.heading, id="earlier-section"),
                tool(TurnTo(later.id), "forward", later.heading, id="later-section"),
            ),
            aria_label=t.say("rules.contents"),
        )

    def _checklist(self, manual: Manual) -> Html:
        done = self._ticks.read()
        steps = (
            h("li", checkbox(TickStep(at, at in done), h("span", step)))
            for at, step in enumerate(manual.set_up)
        )
        intro = self.t.say("rules.set-up-for", players=self.setup.players)
        clear = bool(done) and button(ClearTicks(), self.t.say("rules.clear-ticks"), also="no-print")
        return h(".prose.manual", h("p", intro), h("ol.checklist", steps), clear)


class RulesDialog(Book, Dialog[BookCommand]):
    """The rule book as a dialog over another screen."""

    name = "rules"
    has_address = True

    def heading(self) -> str:
        return self.t.say("title")

    def body(self) -> Child:
        return self.pages("h3")


def sources_key(t: Translator, manual: Manual, setup: Setup) -> Html:
    """What the marks in the rules mean: as a list, and as the notes that a tap on a mark opens."""
    meanings = {
        source: group(source_tag(t, source), " ", t.say(f"rules.source.{source}"))
        for source in MARKED_SOURCES
        if source != "own" or setup.box.changed
    }
    key = h("ul", (h("li", meaning) for meaning in meanings.values()))
    notes = (
        h("div.source-note", meaning, id=source_note_id(source), popover="auto")
        for source, meaning in meanings.items()
    )
    return h("aside.sources.small", manual.edition and h("p", manual.edition), key, notes, id="sources")


def _section(chapter: Chapter, heading_tag: str) -> Html:
    return h("section", h(heading_tag, chapter.heading), chapter.body, id=f"rule-{chapter.id}")
