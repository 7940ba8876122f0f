"""Draws a pad: a column of fields for each player, and the result."""

from dataclasses import dataclass

from ilha import Box
from ilha.core.tags import LONGEST_NAME
from ilha.text import Translator
from ilha_web.features.score_pad import commands as do
from ilha_web.features.score_pad.scoring import PadScores, typed_points
from ilha_web.games.registry import view_of
from ilha_web.games.tally import Count, Section
from ilha_web.games.writing import source_tag
from ilha_web.storage.pads import NAME, Pad, cell
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.widgets import checkbox, cover, icon, seat_mark, sprite, text_field


@dataclass(frozen=True)
class PadSheet:
    """Draws the parts of a pad that has been scored."""

    t: Translator
    pad: Pad
    box: Box
    scored: PadScores

    @property
    def seats(self) -> range:
        return range(self.pad.players)

    def names(self) -> Html:
        """The fields for the players' names."""

        def field(seat: int) -> Html:
            unnamed = self.t.say("seat.default", number=seat + 1)
            command = do.SetCell(NAME, seat, self.pad.text(NAME, seat))
            more = {"maxlength": LONGEST_NAME, "placeholder": unnamed, "aria_label": unnamed}
            return h("label.player", seat_mark(seat), text_field(command, enterkeyhint="next", **more))

        return h("fieldset.pad-names", h("legend", self.t.say("pad.names")), map(field, self.seats))

    def totals(self) -> Html:
        """The columns' heads, which stay in view."""
        heads = (
            h("span", h("span.player", seat_mark(seat), h("bdi", self.t.name(seat))), h("b", score))
            for seat, score in enumerate(self.scored.scores)
        )
        return h(".pad-row.pad-totals", h("span", self.t.say("scores.total")), heads, aria_hidden=True)

    def section(self, section: Section) -> Html:
        """One section: its cards to tick, and a row of fields for each count."""
        t, points = self.t, typed_points(self.box, section)
        cards = (
            checkbox(do.TickCard(at, at in self.pad.ticked), card.label)
            for at, card in enumerate(section.cards)
        )
        return h(
            "section.pad-section",
            h("h2", t.say(f"pad.section.{section.key}"), points and source_tag(t, "provisional")),
            bool(section.cards) and h("fieldset", h("legend.small", t.say("pad.in-play")), cards),
            (self._row(count, t.say(f"pad.count.{count.key}")) for count in section.counts),
            points and self._row(points, t.say("pad.or-points"), section.key),
            id=f"pad-{section.key}",
        )

    def result(self, box_title: str, sections: list[Section]) -> Html:
        """The winner, and the table of points by category."""
        t, (sheets, _), scores = self.t, self.scored, self.scored.scores
        winners = [seat for seat in self.seats if scores[seat] == max(scores)]
        key, who = "scores.winner" if len(winners) == 1 else "scores.winners", t.names(winners)
        pictures = view_of(t.game).category_sprites
        guessed = {section.key for section in sections if self._rests_on_stand_ins(section)}
        heads = (h("th", seat_mark(seat), h("bdi", t.name(seat)), scope="col") for seat in self.seats)

        def row(name: str) -> Html:
            words = h("span", t.term("category", name), name in guessed and source_tag(t, "provisional"))
            head = h("th", h("span", sprite(pictures.get(name, "icon-flag")), words), scope="row")
            return h("tr", head, (h("td", sheet[name]) for sheet in sheets))

        return h(
            "section.panel.pad-result",
            h("header", cover(t.game), h("div", h("h2", t.say("title")), h("p.small", box_title))),
            any(scores) and h("p.verdict", t.say(key, seat=who, points=max(scores))),
            h(
                "table.score-sheet",
                h("thead", h("tr", h("td"), heads)),
                h("tbody", map(row, sheets[0])),
                h(
                    "tfoot",
                    h("tr", h("th", t.say("scores.total"), scope="row"), (h("td", one) for one in scores)),
                ),
            ),
            id="pad-result",
        )

    def _rests_on_stand_ins(self, section: Section) -> bool:
        points, sheets = typed_points(self.box, section), self.scored.sheets
        return points is not None and any(
            sheets[seat][section.key] and not self.pad.text(points.key, seat).strip() for seat in self.seats
        )

    def _row(self, count: Count, label: str, category: str = "") -> Child:
        t, faults = self.t, self.scored.faults

        def field(seat: int) -> Html:
            id_ = cell(count.key, seat)
            return text_field(
                do.SetCell(count.key, seat, self.pad.text(count.key, seat)),
                id=id_,
                inputmode="numeric",
                enterkeyhint="next",
                maxlength=6,
                placeholder=self.scored.sheets[seat][category] if category else 0,
                aria_label=t.say("editor.field", label=t.name(seat), value=label),
                aria_invalid=id_ in faults or None,
                aria_describedby=f"fault-{id_}" if id_ in faults else None,
            )

        messages = (
            h(
                "p.fault",
                icon("warning"),
                t.say("editor.field", label=t.name(seat), value=faults[id_]),
                id=f"fault-{id_}",
            )
            for seat in self.seats
            if (id_ := cell(count.key, seat)) in faults
        )
        head = h("span", sprite(count.sprite), label)
        return [h(".pad-row", head, map(field, self.seats), id=f"row-{count.key}"), messages]
