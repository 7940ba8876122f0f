"""Choosing the players, who starts, and the box."""

import json
import os
import unicodedata
from dataclasses import replace
from typing import TYPE_CHECKING

import ilha
from ilha import Box, Game
from ilha.core.box import STANDARD, shipped_box, shipped_versions
from ilha.core.chance import SEEDS
from ilha.core.errors import BadSetup
from ilha.core.rules import WrongSeed
from ilha.core.tags import BOT_LEVELS, ID_BYTES, LONGEST_NAME, Tags, clean_name
from ilha.registry import rules_of
from ilha.text import Speaker
from ilha_web.game_view import view_of
from ilha_web.markup import Child, Html, h
from ilha_web.names import sitters, speaker_for
from ilha_web.own_boxes import sort_drafts
from ilha_web.parts import Notice, Screen
from ilha_web.settings import read_object
from ilha_web.widgets import button, checkbox, icon, segments, select, sprite, tool

if TYPE_CHECKING:
    from ilha_web.app import App

_REMEMBERED = "line-up"


class SetupScreen(Screen):
    def __init__(self, app: "App", name: str, box: str = STANDARD) -> None:
        super().__init__(app)
        self.rules = rules_of(name)
        most = self.rules.players[-1]
        self.players = self.rules.players[0]
        self.names = [""] * most
        self.bots = ["", *[BOT_LEVELS[0]] * (most - 1)]
        self.starter = ""  # a row's number, or empty for a random one
        self.by_link = False
        self.seed = ""
        self.own_boxes, self.faulty_boxes = sort_drafts(app.drafts, self.rules)
        self.box = box
        self._recall()

    @property
    def t(self) -> Speaker:
        return Speaker(self.app.language, self.rules.name)

    def title(self) -> str:
        return self.t.say("title")

    def render(self) -> Html:
        t, name = self.t, self.rules.name
        counts: dict[str, Child] = {str(count): count for count in self.rules.players}
        called = speaker_for(t.language, name, self.names[: self.players], self.bots[: self.players])
        starters = {"": t.say("setup.random")} | {str(row): called.name(row) for row in range(self.players)}
        form = h(
            "form.panel",
            segments("players", t.say("setup.players"), counts, str(self.players)),
            h(".seats", (self._row(row) for row in range(self.players))),
            self._link_choice(called),
            h("label.field", t.say("setup.starter"), select("starter", starters, self.starter, id="starter")),
            self._box_choice(),
            self.rules.has_chance and self._seed_field(),
            h(
                ".row",
                h("button.button.primary.large", icon("play"), t.say("setup.start"), id="start"),
                button("learn", icon("learn"), t.say("setup.learn-first"), arg=name),
            ),
            data_submit="start",
        )
        return h(
            ".screen.setup",
            h("header.bar", tool("home", "home", t.say("app.home")), h("h1", t.say("title"))),
            h("main", h(".poster", sprite(f"{name}-cover", "cover"), h("p", t.say("blurb"))), form),
            id="setup",
        )

    def set_players(self, _: str, count: str) -> None:
        self.players = int(count)
        self.by_link &= len(self._people()) > 1
        if self.starter and int(self.starter) >= self.players:
            self.starter = ""

    def set_name(self, row: str, name: str) -> None:
        self.names[int(row)] = clean_name(name)

    def set_sitter(self, row: str, level: str) -> None:
        self.bots[int(row)] = level
        self.by_link &= len(self._people()) > 1

    def set_starter(self, _: str, row: str) -> None:
        self.starter = row

    def set_by_link(self, _: str, ticked: str) -> None:
        self.by_link = bool(ticked)
        if self.by_link and len(self._people()) < 2:
            self.bots[:2] = "", ""
        if self.by_link and not self.starter:
            self.starter = str(self._people()[0])  # so that the first message already holds a turn

    def set_box(self, _: str, box: str) -> None:
        self.box = box

    def set_seed(self, _: str, text: str) -> None:
        self.seed = unicodedata.normalize("NFKC", text).strip()

    def set_start(self, _: str, __: str) -> None:
        try:
            game = ilha.new_game(
                self.rules.name, self.players, seed=self._chosen_seed(), box=self._chosen_box()
            )
        except BadSetup as refusal:
            self.app.tell(Notice("setup", refusal.say(self.app.language)))
            return
        people = self._people()
        receiver = people[0] if self.by_link else None
        rows = Tags("", tuple(self.names[: self.players]), tuple(self.bots[: self.players]), (), receiver)
        first = int(self.starter) if self.starter else int.from_bytes(os.urandom(2)) % self.players
        game.tags = seated_from(rows, first, self.players)
        line_up = {"players": self.players, "names": self.names, "bots": self.bots}
        self.app.browser.write(_REMEMBERED, json.dumps(line_up))
        self.app.sit_down(game)

    def _people(self) -> list[int]:
        return [row for row in range(self.players) if not self.bots[row]]

    def _chosen_seed(self) -> int | None:
        if self.seed and not (self.seed.isascii() and self.seed.isdigit() and len(self.seed) < 30):
            raise BadSetup(WrongSeed(self.seed[:30], SEEDS[-1]))
        return int(self.seed) if self.seed else None

    def _chosen_box(self) -> Box:
        return (
            self.own_boxes[self.box].box if self.box in self.own_boxes else shipped_box(self.rules, self.box)
        )

    def _recall(self) -> None:
        last = read_object(self.app.browser.read(_REMEMBERED))
        players, names, bots = (last.get(key) for key in ("players", "names", "bots"))
        if players in self.rules.players and isinstance(players, int):
            self.players = players
        if isinstance(names, list) and isinstance(bots, list):
            for row, name, level in zip(range(len(self.names)), names, bots, strict=False):
                self.names[row] = clean_name(str(name))
                self.bots[row] = level if level in BOT_LEVELS else ""

    def _row(self, row: int) -> Html:
        t, level = self.t, self.bots[row]
        whose = "name" if not self.by_link else "you" if row == self._people()[0] else "friend"
        name = h(
            "input",
            id=f"name-{row}",
            value=self.names[row],
            placeholder=t.say(f"level.{level}" if level else f"setup.unnamed-{whose}"),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            aria_label=t.say("setup.name", number=row + 1),
            data_set="name",
            data_arg=row,
        )
        label = t.say("setup.sitter", number=row + 1)
        sitter = select("sitter", sitters(t), level, row, id=f"sitter-{row}", aria_label=label)
        return h(".seat-row", icon("bot" if level else "person"), name, sitter)

    def _link_choice(self, called: Speaker) -> Child:
        t, (plain, with_orders) = self.t, view_of(self.rules.name).link_messages
        said = [
            t.say("setup.you-are", seat=called.name(self._people()[0])) if self.by_link else "",
            t.say("setup.messages", count=plain),
            t.say("setup.fewer-messages", count=with_orders) if with_orders < plain else "",
        ]
        return h(
            "div", checkbox("by-link", t.say("setup.by-link"), self.by_link), h("p.small", t.sentences(said))
        )

    def _box_choice(self) -> Child:
        t = self.t
        boxes = {name: t.term("box-name", name) for name in shipped_versions(self.rules)}
        boxes |= {key: own.title or t.say("home.own-box") for key, own in self.own_boxes.items()}
        edit = button("edit-box", t.say("setup.edit-box"), arg=self.rules.name, also="link")
        return [
            len(boxes) > 1 and h("label.field", t.say("setup.box"), select("box", boxes, self.box, id="box")),
            (
                h("p.small", t.say("setup.faulty-box", title=title or t.say("home.own-box")))
                for title in self.faulty_boxes
            ),
            h("p.small", t.say("stand-ins"), " ", edit),
        ]

    def _seed_field(self) -> Html:
        t = self.t
        field = h(
            "input",
            id="seed",
            value=self.seed,
            inputmode="numeric",
            placeholder=t.say("setup.random"),
            data_set="seed",
        )
        return h("label.field", t.say("setup.seed"), field)


def seated_from(tags: Tags, first: int, players: int) -> Tags:
    """The same table for a new game, turned so that seat `first` becomes seat 0."""
    names, bots, orders = tags.names, tags.bots, tags.orders
    return replace(
        tags,
        id=os.urandom(ID_BYTES).hex(),
        names=names[first:] + names[:first] if any(names) else (),
        bots=bots[first:] + bots[:first] if any(bots) else (),
        orders=orders[first:] + orders[:first],
        receiver=None if tags.receiver is None else (tags.receiver - first) % players,
    )


def rematch(game: Game) -> Game:
    """The same players and box; the next player starts."""
    again = ilha.new_game(game.name, game.players, box=game.setup.box)
    again.tags = seated_from(game.tags, 1, game.players)
    return again
