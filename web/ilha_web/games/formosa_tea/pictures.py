"""The game's pieces in pictures. Those that come by the dozen are bare elements, which the styles paint."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from ilha.formosa_tea.rules.components import GRADES, SCENTED, TEAS, Effect, History, Merchant
from ilha.formosa_tea.rules.estate import Batch
from ilha.formosa_tea.rules.prospects import Offer, Prospect
from ilha.text import Translator
from ilha_web.ui.markup import Child, Html, classes, group, h
from ilha_web.ui.widgets import amount, seat_mark, signed, sprite

Order = Iterable[tuple[str, int]]
Kind = Literal["leaf", "chest", "bud"]  # a chest is a cube of finished tea

_FINAL_SPRITES = {"scented": "ft-cube-scented", "good": "ft-grade-good", "skills": "ft-effect-skill"}
_SPENT_AT = {"chest": f"berth road track-{SCENTED}", "bud": f"track-{SCENTED}"}
_FACES = 12
_MOST_DRAWN = 6


@cache
def effect(what: Effect | None) -> Html:
    if what is None:
        return group()
    return h("span.ft-effect", sprite(f"ft-effect-{what.name}"), what.amount > 0 and h("b", what.amount))


@cache
def perk(kind: str, what: Effect) -> Html:
    """A token is round, a skill square."""
    return h("span.ft-perk", effect(what), also=kind)


@cache
def worker(seat: int, role: str, key: str) -> Html:
    """Out at work: it walks from home, and back there."""
    face, home = [sprite(f"ft-{role}"), seat_mark(seat)], f"home-{seat}"
    return h("span.ft-worker", face, also=f"seat-{seat}", data_piece=key, data_from=home, data_to=home)


def workers(farmers: int, masters: int) -> Child:
    return [sprite("ft-farmer")] * farmers + [sprite("ft-master")] * masters


@lru_cache(maxsize=512)
def piece(
    kind: Kind, tea: str, condition: str = "", key: str | None = None, source: str | None = None
) -> Html:
    travel = {"data_piece": key, "data_from": source, "data_spent_at": key and _SPENT_AT.get(kind)}
    return h(f"i.ft-{kind}", also=f"{tea} {condition}".strip(), **travel)


def heap(
    kind: Kind, order: Order, most: int = _MOST_DRAWN, key: str = "", source: str | None = None
) -> Child:
    """Every piece, or one of each with its number. With a key, new ones come from `source`."""
    lots = [(tea, count) for tea, count in order if count]
    if sum(count for _, count in lots) > most:
        return [_counted(piece(kind, tea), count) for tea, count in lots]
    return [
        piece(kind, tea, "", f"{key}-{tea}-{nth}", source) if key else piece(kind, tea)
        for tea, count in lots
        for nth in range(count)
    ]


def _counted(picture: Html, count: int) -> Html:
    return h("span.amount", picture, h("b", count))


def buds(held: tuple[str, ...], most: int = _MOST_DRAWN, key: str = "") -> Child:
    return heap("bud", ((tea, held.count(tea)) for tea in TEAS), most, key)


def batch(track: str, held: Batch) -> Child:
    """Each cube wears its drops of moisture, or its wisp of aroma."""
    if track == SCENTED:
        return heap("chest", [(held.tea, held.size)])
    counts = {"wet": held.wet, "damp": held.damp, "": held.dry, "fragrant": held.aroma}
    lots = [(piece("leaf", held.tea, condition), count) for condition, count in counts.items() if count]
    return [_counted(leaf, count) if held.size > _MOST_DRAWN else [leaf] * count for leaf, count in lots]


def leaves(order: Order, moisture: int) -> Child:
    return [[piece("leaf", tea, ("", "damp", "wet")[moisture])] * count for tea, count in order]


def grade(t: Translator, name: str) -> Html:
    return h("span.ft-grade", sprite(f"ft-grade-{name}"), t.term("grade", name))


def points(count: int | str) -> Html:
    return h("b.ft-points", count)


def prospect(t: Translator, promised: Prospect) -> Html:
    return grade(t, promised.grade) if promised.grade else points(promised.points)


def portrait(merchant: int) -> Html:
    return h("i.ft-face", style=f"--face:{merchant % _FACES}")


@lru_cache(maxsize=128)
def merchant(t: Translator, card: Merchant, offer: Offer | None) -> Html:
    """A shop front: who, what they want, and what each grade pays. A price that can be had is ticked."""
    prices = (
        h("span", t.term("grade", name), h("b", pays), also=classes(met=offer == (name, pays)))
        for name, pays in zip(GRADES, card.points, strict=True)
    )
    return group(
        piece("leaf", card.tea),
        portrait(card.number),
        h("span.number", card.number),
        h("span.wants", heap("chest", card.wants, 4)),
        h("span.prices", prices),
    )


def gives(card: History) -> Child:
    """An event's effect, and what it scores at the end."""
    return [effect(card.effect), bool(card.final) and amount(_final_sprite(card), signed(card.points))]


def history_sprite(t: Translator, card: History) -> str:
    return f"ft-event-{card.name if t.knows(f'history.{card.name}') else 'other'}"


def _final_sprite(card: History) -> str:
    tea = card.final.split()[-1]
    return f"ft-chest-{tea}" if tea in TEAS else _FINAL_SPRITES[card.final]
