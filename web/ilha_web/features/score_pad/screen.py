"""The pad as a screen: it is stored at every key, and its result can be recorded and shared."""

from typing import assert_never

from ilha.core.box import STANDARD
from ilha.core.rules import Rules
from ilha.core.tags import clean_name
from ilha.text import Translator
from ilha_web.features.score_pad import commands as do
from ilha_web.features.score_pad.box_values import BoxCopy, opened, read_copy, with_box
from ilha_web.features.score_pad.scoring import compute_scores
from ilha_web.features.score_pad.sheet import PadSheet
from ilha_web.games.registry import extras_of
from ilha_web.games.tally import Tally
from ilha_web.storage.entries import new_slot
from ilha_web.storage.pads import NAME, Pad, cell, read_pad, write_pad
from ilha_web.storage.record import ResultStore
from ilha_web.ui import routes
from ilha_web.ui.box_choice import BoxChoice
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.preferences import language_button
from ilha_web.ui.widgets import button, icon, segments, tool

_COPY = ""  # in the list of boxes, the pad's own copy of a box that has changed or gone
_OFFER = "new-pad"

PadCommand = (do.PadPlayers | do.PadBox | do.SetCell | do.TickCard) | (
    do.RecordPad | do.SharePad | do.ClearPad | do.UnclearPad
)


class PadScreen(Screen[PadCommand]):
    """The score pad of one game."""

    commands = PadCommand

    def __init__(self, services: Services, rules: Rules, players: str = "", box: str = "") -> None:
        """`players` and `box` are those of the page that led here, if it had any."""
        super().__init__(services)
        self._rules = rules
        self._boxes = BoxChoice(services, rules)
        self._record = ResultStore(services.store.storage)
        self._asked_players = {str(count): count for count in rules.players}.get(players, 0)
        self._asked_box = box if box in self._boxes.boxes else ""
        self._pad = Pad(new_slot(), min(rules.players), STANDARD, {}, [])
        self._cleared: Pad | None = None  # what Undo brings back
        self._is_unsaved = False
        self._refreshes = services.store.refreshes
        self._load()

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self._rules.name, self._names())

    def address(self) -> str:
        return routes.ScorePad(self._rules.name).address()

    def title(self) -> str:
        return f"{self.t.say('pad.title')} · {self.t.say('title')}"

    def begin(self) -> Outcome:
        """A blank pad takes the players and box that were asked for. A used one only offers to."""
        t, pad = self.t, self._pad
        players, box = self._asked_players or pad.players, self._asked_box or pad.box
        if (players, box) == (pad.players, pad.box):
            return None
        if pad.is_blank:
            self._keep(with_box(t, pad._replace(players=players), self._boxes, box))
        else:
            offer = (t.say("pad.new-for", count=players), do.ClearPad(players, box))
            self.services.notices.tell(Notice(_OFFER, t.say("pad.in-use"), offer))
        return None

    def before_render(self) -> None:
        """Reloads the pad if another tab has changed the storage."""
        if self._refreshes != (refreshes := self.services.store.refreshes):
            self._refreshes, self._boxes = refreshes, BoxChoice(self.services, self._rules)
            if self._is_unsaved:
                self._keep(self._pad)  # another tab may have made room
            else:
                self._load()

    def handle(self, command: PadCommand) -> Outcome:
        """Changes and stores the pad, or records or shares its result."""
        pad = self._pad
        match command:
            case do.PadPlayers(count):
                self._keep(pad._replace(players=count))
            case do.PadBox(box):
                self._keep(with_box(self.t, pad, self._boxes, box))
            case do.SetCell(key, seat, text):
                self._keep(pad._replace(texts=pad.texts | {cell(key, seat): text}))
            case do.TickCard(card, is_in_play):
                self._keep(
                    pad._replace(ticked=[one for one in pad.ticked if one != card] + [card] * is_in_play)
                )
            case do.RecordPad():
                self._add_to_record()
            case do.SharePad():
                self.services.browser.draw_picture("#pad-result", f"{self._rules.name}.png")
            case do.ClearPad(players, box):
                names = {key: text for key, text in pad.texts.items() if key.startswith(f"{NAME}.")}
                blank = pad._replace(id=new_slot(), players=players or pad.players, texts=names, ticked=[])
                self._keep(with_box(self.t, blank, self._boxes, box or pad.box))
                self.services.notices.dismiss(_OFFER)
                self._cleared = pad
            case do.UnclearPad():
                self._keep(self._cleared or pad)
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        """Draws the choice of players and box, the counts and the result."""
        t, pad, copy = self.t, self._pad, read_copy(self._pad.values)
        counts: dict[str, Child] = {
            str(n): t.say("editor.place.players", number=n) for n in self._rules.players
        }
        rules = tool(routes.Rules(t.game, "end", str(pad.players), pad.box), "book", t.say("rules.title"))
        home = tool(routes.Home(), "home", t.say("app.home"))
        is_current = copy is not None and copy.box == self._boxes.boxes.get(pad.box)
        boxes = (
            self._boxes.field(t, do.PadBox(pad.box))
            if is_current
            else self._boxes.field(t, do.PadBox(_COPY), {_COPY: self._box_title(copy)})
        )
        choices = h(".rules-for", segments(do.PadPlayers(pad.players), t.say("setup.players"), counts), boxes)
        return h(
            ".screen.pad",
            h("header.bar", home, h("h1", self.title()), rules, language_button(t)),
            h(
                "main",
                self._body(choices, copy)
                if copy
                else h(".panel", choices, h("p.warning", t.say("pad.no-box"))),
                style=f"--players:{pad.players}",
            ),
            id="pad",
            also=self._is_unsaved and "unsaved",
        )

    def _body(self, choices: Html, copy: BoxCopy) -> Child:
        t, (tally, sheet) = self.t, self._score(copy)
        is_right = not sheet.scored.faults
        warning = self._is_unsaved and h("p.warning", icon("warning"), t.say("pad.not-saved"))
        head = h(".pad-head", h("div", warning, role="status"), sheet.totals())
        return [
            h(".panel", choices, sheet.names()),
            h(".pad-counts", head, map(sheet.section, tally.sections)),
            sheet.result(self._box_title(copy), [*tally.sections])
            if is_right
            else h("p.warning", t.say("editor.fix-first")),
            self._actions(is_right and any(sheet.scored.scores)),
        ]

    def _box_title(self, copy: BoxCopy | None) -> str:
        t, key = self.t, self._pad.box
        if copy is None:
            return t.say("pad.choose-box")
        if copy.box == self._boxes.boxes.get(key):
            return self._boxes.title(t, key)
        untitled = t.say("home.own-box") if copy.box.changed else t.term("box-name", copy.box.name)
        return t.say("pad.earlier-values", box=copy.title or untitled)

    def _actions(self, has_result: bool) -> Html:
        t, is_recorded = self.t, self._record.has(self._pad.id)
        record = t.say("pad.record-again" if is_recorded else "pad.record")
        return h(
            ".row",
            has_result and button(do.RecordPad(), icon("check"), record, also="primary", id="record-pad"),
            has_result and button(do.SharePad(), icon("share"), t.say("scores.picture"), id="share-pad"),
            is_recorded and button(routes.Record(), icon("list"), t.say("pad.see-record")),
            button(do.UnclearPad(), icon("undo"), t.say("pad.unclear"), id="clear-pad")
            if self._cleared
            else button(do.ClearPad(), icon("plus"), t.say("pad.clear"), id="clear-pad"),
        )

    def _score(self, copy: BoxCopy) -> tuple[Tally, PadSheet]:
        t, pad, box = self.t, self._pad, copy.box
        tally = extras_of(box.game).tally(t, box, pad.players, pad.ticked)
        return tally, PadSheet(t, pad, box, compute_scores(t, pad, box, tally))

    def _add_to_record(self) -> None:
        if (copy := read_copy(self._pad.values)) is None:
            return
        notices, points = self.services.notices, self._score(copy)[1].scored
        if self._record.add_real_game(
            self._pad.id,
            self._rules.name,
            self._names(),
            points.scores,
            bool(copy.box.changed),
            points.sheets,
        ):
            notices.tell(Notice("record", self.t.say("pad.not-recorded")))
        else:
            notices.tell_briefly(self.t.say("pad.recorded"), topic="record")

    def _names(self) -> list[str]:
        return [clean_name(self._pad.text(NAME, seat)) for seat in range(self._pad.players)]

    def _load(self) -> None:
        """Reads the stored pad. One of 0.2.0 is stored again at once, with its copy of the box."""
        stored = read_pad(self.services.store.storage, self._rules.name)
        pad = stored if stored and stored.players in self._rules.players else self._pad
        self._pad = opened(self.t, pad, self._rules, self._boxes)
        if self._pad != pad and not pad.is_blank:
            self._keep(self._pad)

    def _keep(self, pad: Pad) -> None:
        self._pad, self._cleared = pad, None
        self._is_unsaved = bool(write_pad(self.services.store.storage, self._rules.name, pad))
