"""Choosing the players, who starts, and the box."""

import os
import unicodedata
from dataclasses import replace
from typing import assert_never, get_args

import ilha
from ilha import Game
from ilha.core.box import STANDARD
from ilha.core.chance import SEEDS
from ilha.core.errors import BadSetup
from ilha.core.rules import Rules, Setup, WrongSeed
from ilha.core.tags import LONGEST_NAME, Tags, clean_name
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_web.games.registry import view_of
from ilha_web.platform.wire import Command
from ilha_web.storage.line_up import LineUp, Meeting
from ilha_web.table.session.new_games import seated_from
from ilha_web.ui import routes
from ilha_web.ui.box_choice import BoxChoice
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import sitters, translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import button, checkbox, cover, icon, segments, select, text_field, tool

_ANYBODY = -1


class SetPlayers(Command):
    count: int


class SetName(Command):
    row: int
    name: str


class SetSitter(Command):
    row: int
    level: str  # empty for a person


class SetStarter(Command):
    row: int


class SetMeeting(Command):
    meeting: Meeting


class SetUnaided(Command):
    is_unaided: bool


class SetMatch(Command):
    is_match: bool


class SetBox(Command):
    box: str


class SetSeed(Command):
    text: str


class Start(Command):
    pass


SetupCommand = (SetPlayers | SetName | SetSitter | SetStarter | SetMeeting) | (
    SetUnaided | SetMatch | SetBox | SetSeed | Start
)


def open_setup(services: Services, route: routes.Setup | routes.Deal | routes.Open) -> "SetupScreen":
    """Set-up for a game, or for the deal in a link."""
    if isinstance(route, routes.Setup):
        return SetupScreen(services, rules_of(route.game), route.box)
    setup = ilha.load(route.code if isinstance(route, routes.Deal) else route.text).setup
    return SetupScreen(services, setup.rules, deal=setup)


class SetupScreen(Screen[SetupCommand]):
    commands = SetupCommand
    is_passing = True

    def __init__(self, services: Services, rules: Rules, box: str = "", deal: Setup | None = None) -> None:
        super().__init__(services)
        self.rules = rules
        self.line_up = LineUp.read(services.store.storage)
        if box:
            self.line_up.boxes[rules.name] = box
            self.line_up.write(services.store.storage)
        self.deal = deal
        self.line_up.players = deal.players if deal else self.line_up.players
        self.seed = ""
        self.choice = BoxChoice(services, rules)
        self.starter = _ANYBODY
        self._meet(self.line_up.meeting)

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self.rules.name)

    @property
    def box(self) -> str:
        chosen = self.line_up.boxes.get(self.rules.name, STANDARD)
        return chosen if chosen in self.choice.boxes else STANDARD

    def address(self) -> str:
        return (routes.Deal(Game(self.deal).code()) if self.deal else routes.Setup(self.rules.name)).address()

    def title(self) -> str:
        return self.t.say("title")

    def handle(self, command: SetupCommand) -> Outcome:
        line_up = self.line_up
        match command:
            case SetPlayers(count):
                line_up.players = count
                self.starter = self.starter if self.starter < count else _ANYBODY
            case SetName(row, name):
                if clean_name(name) and not line_up.names[row]:
                    line_up.bots[row] = ""  # whoever types a name means a person
                line_up.names[row] = clean_name(name)
            case SetSitter(row, level):
                line_up.bots[row] = level
            case SetStarter(row):
                self.starter = row
            case SetMeeting(meeting):
                self._meet(meeting)
            case SetUnaided(is_unaided):
                line_up.is_unaided = is_unaided
            case SetMatch(is_match):
                line_up.is_match = is_match
            case SetBox(box):
                line_up.boxes[self.rules.name] = box
            case SetSeed(text):
                self.seed = unicodedata.normalize("NFKC", text).strip()
            case Start():
                return self._start()
            case _:
                assert_never(command)
        if len(line_up.people()) < 2:
            line_up.meeting = "here"
        line_up.write(self.services.store.storage)
        return None

    def render(self) -> Html:
        t, name, line_up = self.t, self.rules.name, self.line_up
        rows = range(line_up.players)
        called = translator_for(t.language, name, line_up.names[: len(rows)], line_up.bots[: len(rows)])
        starters = {str(_ANYBODY): t.say("setup.random")} | {str(row): called.name(row) for row in rows}
        seed = text_field(
            SetSeed(self.seed), id="seed", inputmode="numeric", placeholder=t.say("setup.random")
        )
        form = h(
            "form.panel",
            self._about_deal(self.deal)
            if self.deal
            else segments(
                SetPlayers(len(rows)), t.say("setup.players"), {str(n): n for n in self.rules.players}
            ),
            h(".seats", map(self._row, rows)),
            self._meeting_choice(called),
            len(line_up.people()) > 1 and checkbox(SetUnaided(line_up.is_unaided), t.say("unaided.choice")),
            checkbox(SetMatch(line_up.is_match), t.say("match.choice", count=len(rows)), id="match"),
            h(
                "label.field",
                t.say("setup.starter"),
                select(SetStarter(self.starter), starters, id="starter"),
            ),
            not self.deal and self._box_choice(),
            not self.deal and self.rules.has_chance and h("label.field", t.say("setup.seed"), seed),
            h(
                ".row",
                h("button.button.primary.large", icon("play"), t.say("setup.start"), id="start"),
                button(routes.Learn(name), icon("learn"), t.say("setup.learn-first")),
            ),
            data_submit=Start().wire(),
        )
        return h(
            ".screen.setup",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", t.say("title"))),
            h("main", h(".poster", cover(name), h("p", t.say("blurb"))), form),
            id="setup",
        )

    def _meet(self, meeting: Meeting) -> None:
        line_up = self.line_up
        line_up.meeting = meeting
        if meeting != "here" and len(line_up.people()) < 2:
            line_up.bots[:2] = "", ""
        if meeting == "link" and self.starter == _ANYBODY:
            self.starter = line_up.people()[0]  # so that the first message already holds a turn

    def _start(self) -> Outcome:
        line_up, players = self.line_up, self.line_up.players
        try:
            game = (
                Game(self.deal)
                if self.deal
                else ilha.new_game(
                    self.rules.name, players, seed=self._chosen_seed(), box=self.choice.named(self.box)
                )
            )
        except BadSetup as refusal:
            self.services.notices.tell(Notice("setup", refusal.say(self.services.language)))
            return None
        receiver = line_up.people()[0] if line_up.meeting != "here" else None
        rows = Tags("", tuple(line_up.names[:players]), tuple(line_up.bots[:players]), (), receiver)
        rows = replace(rows, is_unaided=line_up.is_unaided and len(line_up.people()) > 1)
        rows = _as_match(rows, self.t) if line_up.is_match else rows
        first = int.from_bytes(os.urandom(2)) % players if self.starter == _ANYBODY else self.starter
        game.tags = seated_from(rows, first, players)
        return routes.Open(
            game.code() + (routes.NEW_ROOM if line_up.meeting == "online" else ""), is_own=True
        )

    def _about_deal(self, deal: Setup) -> Html:
        t, box = self.t, deal.box
        named = t.say("home.own-box") if box.changed else t.term("box-name", box.name)
        number = t.say("deal.number", seed=deal.seed) if self.rules.has_chance else t.say("title")
        return h(
            "div",
            h("h2", number),
            h("p.small", t.say("deal.about", count=deal.players, box=named)),
            id="deal",
        )

    def _chosen_seed(self) -> int | None:
        if self.seed and not (self.seed.isascii() and self.seed.isdigit() and len(self.seed) < 30):
            raise BadSetup(WrongSeed(self.seed[:30], SEEDS[-1]))
        return int(self.seed) if self.seed else None

    def _row(self, row: int) -> Html:
        t, line_up = self.t, self.line_up
        level = line_up.bots[row]
        whose = "name" if line_up.meeting == "here" else "you" if row == line_up.people()[0] else "friend"
        name = text_field(
            SetName(row, line_up.names[row]),
            id=f"name-{row}",
            placeholder=t.say(f"level.{level}" if level else f"setup.unnamed-{whose}"),
            maxlength=LONGEST_NAME,
            aria_label=t.say("setup.name", number=row + 1),
        )
        label = t.say("setup.sitter", number=row + 1)
        sitter = select(SetSitter(row, level), sitters(t), id=f"sitter-{row}", aria_label=label)
        return h(".seat-row", icon("bot" if level else "person"), name, sitter)

    def _meeting_choice(self, called: Translator) -> Child:
        t, (plain, with_orders) = self.t, view_of(self.rules.name).link_messages
        meeting, said = self.line_up.meeting, []
        if meeting != "here":
            said.append(t.say("setup.you-are", seat=called.name(self.line_up.people()[0])))
        if meeting == "online":
            said += [t.say("setup.online"), t.say("online.privacy")]
        elif meeting == "link":
            said.append(t.say("setup.messages", count=plain))
            said.append(t.say("setup.fewer-messages", count=with_orders) if with_orders < plain else "")
        ways = {way: t.say(f"setup.meet-{way}") for way in get_args(Meeting)}
        choice = segments(SetMeeting(meeting), t.say("setup.meeting"), ways)
        return h("div", choice, bool(said) and h("p.small", t.sentences(said)), id="meeting")

    def _box_choice(self) -> Child:
        t = self.t
        edit = button(routes.Editor(self.rules.name), t.say("setup.edit-box"), also="link")
        return [
            self.choice.field(t, SetBox(self.box)),
            (h("p.small", t.say("setup.faulty-box", title=title)) for title in self.choice.faulty_titles(t)),
            h("p.small", t.say("stand-ins"), " ", edit),
        ]


def _as_match(rows: Tags, t: Translator) -> Tags:
    """The seats turn from game to game, so whoever would go by a seat's number keeps the first one."""
    called = translator_for(t.language, t.game, rows.names, rows.bots)
    names = (
        str(called.name(row)) if rows.bots.count(level) > 1 else rows.names[row]
        for row, level in enumerate(rows.bots)
    )
    return replace(rows, names=tuple(names), match=())
