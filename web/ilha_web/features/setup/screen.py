"""The set-up screen: faces round a table, how they play together, More, and Start."""

import unicodedata
from typing import assert_never, get_args

import ilha
from ilha import Game
from ilha.core.box import STANDARD
from ilha.core.rules import Setup
from ilha.core.tags import clean_name
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_web.features.setup import commands as do
from ilha_web.features.setup.plan import ANYBODY, SHORT_BOX, Plan
from ilha_web.features.setup.seats import SitterChoice, round_table
from ilha_web.games.registry import view_of
from ilha_web.storage.line_up import Meeting, Tempo
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import button, checkbox, cover, icon, segments, select, text_field, tool


def open_setup(
    services: Services, route: routes.Setup | routes.NewGame | routes.Deal | routes.Open
) -> Outcome:
    """Set-up for a game, or for the deal in a link. `NewGame` skips it, if the last set-up can be played."""
    if isinstance(route, routes.Deal | routes.Open):
        deal = ilha.load(route.code if isinstance(route, routes.Deal) else route.text).setup
        return SetupScreen(services, Plan(services, deal.rules, deal))
    plan = Plan(services, rules_of(route.game))
    if isinstance(route, routes.NewGame):
        return SetupScreen(services, plan) if plan.fault() else plan.start()
    if route.box:
        plan.line_up.boxes[route.game] = route.box
        plan.remember()
    return SetupScreen(services, plan)


class SetupScreen(Screen[do.SetupCommand]):
    """Shows a plan and changes it. Every change is remembered for next time."""

    commands = do.SetupCommand
    is_passing = True

    def __init__(self, services: Services, plan: Plan) -> None:
        super().__init__(services)
        self.plan = plan

    @property
    def t(self) -> Translator:
        return self.plan.t

    def address(self) -> str:
        deal = self.plan.deal
        return (routes.Deal(Game(deal).code()) if deal else routes.Setup(self.t.game)).address()

    def title(self) -> str:
        return self.t.say("title")

    def handle(self, command: do.SetupCommand) -> Outcome:
        plan, line_up = self.plan, self.plan.line_up
        self.services.notices.dismiss("setup")
        match command:
            case do.ChooseSitter(row):
                return SitterChoice(self.services, plan, row)
            case do.Start():
                if not (fault := plan.fault()):
                    return plan.start()
                self.services.notices.tell(Notice("setup", fault))
            case do.AddSeat():
                plan.add_seat()
            case do.RemoveSeat(row):
                plan.remove_seat(row)
            case do.SetSitter(row, level, style):
                plan.seat(row, level, style)
            case do.SetName(row, name):
                line_up.names[row] = clean_name(name)
            case do.SetStarter(row):
                plan.starter = row
            case do.SetMeeting(meeting):
                plan.meet(meeting)
            case do.SetTempo(tempo):
                line_up.tempo = tempo
            case do.SetUnaided(is_unaided):
                line_up.is_unaided = is_unaided
            case do.SetMatch(is_match):
                line_up.is_match = is_match
            case do.SetShort(is_short):
                line_up.boxes[plan.rules.name] = SHORT_BOX if is_short else STANDARD
            case do.SetBox(box):
                line_up.boxes[plan.rules.name] = box
            case do.SetSeed(text):
                plan.seed = unicodedata.normalize("NFKC", text).strip()
            case _:
                assert_never(command)
        plan.remember()
        return Close() if isinstance(command, do.SetSitter | do.RemoveSeat) else None

    def render(self) -> Html:
        t, plan = self.t, self.plan
        banner = h(
            "header.banner.shaded",
            cover(t.game),
            tool(routes.Home(), "home", t.say("app.home")),
            h("h1.cover-title", t.say("title")),
        )
        start = h(
            "footer",
            bool(plan.namesakes()) and h("p.warning", icon("warning"), plan.fault(), role="alert"),
            button(routes.Learn(t.game), icon("learn"), t.say("setup.learn-first")),
            h("button.button.primary.large", icon("play"), t.say("setup.start"), id="start"),
        )
        choices = h(
            ".setup-choices",
            self._about_deal(plan.deal) if plan.deal else None,
            round_table(plan),
            self._meeting(),
            self._more(),
        )
        form = h("form", choices, start, data_submit=do.Start().wire())
        return h(".screen.new-game", banner, h("main", form), id="setup")

    def _about_deal(self, deal: Setup) -> Html:
        t, box = self.t, deal.box
        named = t.say("home.own-box") if box.changed else t.term("box-name", box.name)
        number = t.say("deal.number", seed=deal.seed) if deal.rules.has_chance else t.say("title")
        return h(
            "div",
            h("h2", number),
            h("p.small", t.say("deal.about", count=deal.players, box=named)),
            id="deal",
        )

    def _meeting(self) -> Html:
        t, meeting = self.t, self.plan.line_up.meeting
        ways = {way: t.say(f"setup.meet-{way}") for way in get_args(Meeting)}
        choice = segments(do.SetMeeting(meeting), t.say("setup.meeting"), ways)
        return h("div", choice, meeting != "here" and self._on_several_devices(), id="meeting")

    def _on_several_devices(self) -> Child:
        t, plan, line_up = self.t, self.plan, self.plan.line_up
        if line_up.meeting == "online":
            said = [t.say("setup.online"), t.say("online.privacy")]
        else:
            plain, with_orders = view_of(t.game).link_messages
            said = [
                t.say("setup.you-are", seat=plan.name(plan.people()[0])),
                t.say("setup.messages", count=plain),
            ]
            said.append(t.say("setup.fewer-messages", count=with_orders) if with_orders < plain else "")
        tempos = {tempo: t.say(f"setup.tempo-{tempo}") for tempo in get_args(Tempo)}
        suggests_short = line_up.tempo == "days" and not plan.deal and SHORT_BOX in plan.boxes.boxes
        return [
            segments(do.SetTempo(line_up.tempo), t.say("setup.tempo"), tempos),
            suggests_short
            and h(
                "p.suggestion", checkbox(do.SetShort(plan.box == SHORT_BOX), t.say("setup.short"), id="short")
            ),
            h("p.small", t.sentences(said)),
        ]

    def _more(self) -> Html:
        t, plan, line_up = self.t, self.plan, self.plan.line_up
        starters = {str(ANYBODY): t.say("setup.random")} | {
            str(row): plan.name(row) for row in range(plan.players)
        }
        seed = text_field(
            do.SetSeed(plan.seed), id="seed", inputmode="numeric", placeholder=t.say("setup.random")
        )
        return h(
            "details.more",
            h("summary", h("b", t.say("setup.more")), h("span.small", self._unusual_choices()), id="more"),
            h(
                "label.field",
                t.say("setup.starter"),
                select(do.SetStarter(plan.starter), starters, id="starter"),
            ),
            not plan.deal and self._box_choice(),
            not plan.deal and plan.rules.has_chance and h("label.field", t.say("setup.seed"), seed),
            checkbox(do.SetMatch(line_up.is_match), t.say("match.choice", count=plan.players), id="match"),
            len(plan.people()) > 1 and checkbox(do.SetUnaided(line_up.is_unaided), t.say("unaided.choice")),
            id="more-choices",
        )

    def _unusual_choices(self) -> str:
        """What More holds that is not the default, so that nothing remembered comes as a surprise."""
        t, plan, line_up = self.t, self.plan, self.plan.line_up
        chosen = [
            plan.boxes.title(t, plan.box) if plan.box != STANDARD and not plan.deal else "",
            t.say("setup.a-match") if line_up.is_match else "",
            t.say("setup.no-hints") if line_up.is_unaided and len(plan.people()) > 1 else "",
        ]
        return t.join(filter(None, chosen))

    def _box_choice(self) -> Child:
        t, boxes = self.t, self.plan.boxes
        edit = button(routes.Editor(t.game), t.say("setup.edit-box"), also="link")
        return [
            boxes.field(t, do.SetBox(self.plan.box)),
            (h("p.small", t.say("setup.faulty-box", title=title)) for title in boxes.faulty_titles(t)),
            h("p.small", t.say("stand-ins"), " ", edit),
        ]
