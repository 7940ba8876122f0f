"""The faces round the table, and the dialog in which one of them is chosen."""

from typing import Never

from ilha.core.tags import BOT_LEVELS, LONGEST_NAME
from ilha.text import Translator
from ilha_web.features.setup import commands as do
from ilha_web.features.setup.plan import OWN_BOT_LEVEL, Plan
from ilha_web.ui.cast import cast_of
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Dialog, Services
from ilha_web.ui.widgets import button, difficulty, icon, portrait, text_field


def round_table(plan: Plan) -> Html:
    """Every player's face and name, and an empty chair for each one more that may join."""
    t, spare = plan.t, range(plan.players, max(plan.rules.players))
    chair = button(do.AddSeat(), h("span.avatar", icon("plus")), t.say("setup.add"), also="sitter spare")
    return h(
        ".round-table",
        h("p.felt", t.say("setup.tap-a-face"), aria_hidden=True),
        (h(".chair", _sitter(plan, row), id=f"chair-{row}") for row in range(plan.players)),
        plan.can_seat(plan.players + 1) and (h(".chair", chair, id=f"chair-{row}") for row in spare),
        role="group",
        aria_label=t.say("setup.players"),
    )


def _sitter(plan: Plan, row: int) -> Child:
    t, level, character = plan.t, plan.levels()[row], plan.characters()[row]
    label = f"{t.say('setup.sitter', number=row + 1)}: {plan.name(row)}"
    face = button(
        do.ChooseSitter(row),
        portrait(character),
        icon("edit"),
        also="sitter",
        id=f"sitter-{row}",
        aria_label=label,
    )
    if plan.own_bot(row):
        return [face, h("p", h("b", plan.name(row)))]
    if level:
        return [
            face,
            h("p", h("b.display", plan.name(row)), difficulty(t, character.level if character else level)),
        ]
    name = text_field(
        do.SetName(row, plan.line_up.names[row]),
        id=f"name-{row}",
        placeholder=plan.default_name(row),
        maxlength=LONGEST_NAME,
        aria_label=t.say("setup.name", number=row + 1),
        aria_invalid=row in plan.namesakes(),
    )
    return [face, name]


class SitterChoice(Dialog[Never]):
    """Offers a person and every character for one row."""

    name = "sitter"

    def __init__(self, services: Services, plan: Plan, row: int) -> None:
        super().__init__(services)
        self._plan, self._row = plan, row

    @property
    def t(self) -> Translator:
        return self._plan.t

    def body(self) -> Child:
        t, plan, row = self.t, self._plan, self._row
        is_person = row in plan.people()
        person = self._option("", "", portrait(None), t.say("level.person"), t.say("setup.person"), is_person)
        own_bots = (
            button(
                do.SetSitter(row, OWN_BOT_LEVEL, name),
                portrait(None),
                h("span", h("b", name), h("span.small", t.say("sitter.own-bot"))),
                also="candidate",
                aria_pressed=plan.own_bot(row) == name,
            )
            for name in plan.own_bots
        )
        remove = button(do.RemoveSeat(row), icon("minus"), t.say("setup.remove"))
        return h(
            ".sitters",
            plan.can_seat(plan.players - 1) and remove,
            person,
            plan.has_bots and [own_bots, self._bots()],
        )

    def _bots(self) -> Child:
        """The cast, or plain levels for a game that has none."""
        t, seated, level_now = self.t, self._plan.characters()[self._row], self._plan.levels()[self._row]
        return [
            self._option(one.level, one.style, portrait(one), one.name(t), one.about(t), one == seated)
            for one in cast_of(t.game)
        ] or [self._option(level, "", icon("bot"), "", "", level == level_now) for level in BOT_LEVELS]

    def _option(self, level: str, style: str, picture: Html, name: str, about: str, is_chosen: bool) -> Html:
        words = h(
            "span", h("b.display", name), bool(level) and difficulty(self.t, level), h("span.small", about)
        )
        return button(
            do.SetSitter(self._row, level, style), picture, words, also="candidate", aria_pressed=is_chosen
        )
