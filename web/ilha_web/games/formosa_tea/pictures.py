"""The game's pieces as pictures in a line of text, for choosers, cards and the manual."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from ilha.formosa_tea.rules.components import SCENTED, TEAS, Effect, History
from ilha.formosa_tea.rules.estate import Batch
from ilha.formosa_tea.rules.prospects import Prospect
from ilha.text import Translator
from ilha_web.ui.markup import Child, Html, group, h
from ilha_web.ui.widgets import amount, signed, sprite

Order = Iterable[tuple[str, int]]
Kind = Literal["leaf", "chest", "bud"]  # a chest is a cube of finished tea

_KIND_SPRITES = {"leaf": "ft-cube", "chest": "ft-chest", "bud": "ft-bud"}
_FINAL_SPRITES = {"scented": "ft-cube-scented", "good": "ft-grade-good", "skills": "ft-effect-skill"}
_FACES = 12
_MOST_DRAWN = 6


def lots(kind: Kind, order: Order) -> list[tuple[str, int]]:
    """The sprite for each tea of an order, with its count."""
    return [(f"{_KIND_SPRITES[kind]}-{tea}", count) for tea, count in order if count]


def piece(kind: Kind, tea: str) -> Html:
    return sprite(f"{_KIND_SPRITES[kind]}-{tea}")


def heap(kind: Kind, order: Order, most: int = _MOST_DRAWN) -> Child:
    """Every piece, or one of each with its number if there are more than `most`."""
    held = lots(kind, order)
    is_counted = sum(count for _, count in held) > most
    return [amount(name, count) if is_counted else [sprite(name)] * count for name, count in held]


@cache
def effect(what: Effect | None) -> Html:
    if what is None:
        return group()
    return h("span.ft-effect", sprite(f"ft-effect-{what.name}"), what.amount > 0 and h("b", what.amount))


@cache
def perk(kind: str, what: Effect) -> Html:
    """A token is round, and a skill square."""
    return h("span.ft-perk", sprite(f"ft-effect-{what.name}"), also=kind)


def batch(track: str, held: Batch) -> Child:
    """A batch's size, and what decides its grade: its moisture and its aroma."""
    if track == SCENTED:
        return amount(f"ft-chest-{held.tea}", held.size)
    return [
        amount(f"ft-cube-{held.tea}", held.size),
        amount("ft-moisture-1", held.moisture),
        amount("ft-effect-aroma", held.aroma),
    ]


def grade(t: Translator, name: str) -> Html:
    return h("span.ft-grade", sprite(f"ft-grade-{name}"), t.term("grade", name), also=name)


def points(count: int | str) -> Html:
    return h("b.ft-points", count)


def prospect(t: Translator, promised: Prospect) -> Html:
    return grade(t, promised.grade) if promised.grade else points(promised.points)


def portrait_sprite(merchant: int) -> str:
    return f"ft-merchant-{merchant % _FACES}"


def portrait(merchant: int) -> Html:
    return sprite(portrait_sprite(merchant), "ft-face")


def gives(card: History) -> Child:
    """An event's effect, and what it scores at the end."""
    return [effect(card.effect), bool(card.final) and amount(_final_sprite(card), signed(card.points))]


def history_sprite(t: Translator, card: History) -> str:
    return f"ft-event-{card.name if t.knows(f'history.{card.name}') else 'other'}"


def _final_sprite(card: History) -> str:
    tea = card.final.split()[-1]
    return f"ft-chest-{tea}" if tea in TEAS else _FINAL_SPRITES[card.final]
