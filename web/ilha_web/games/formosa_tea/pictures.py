"""The game's pieces in pictures."""

from collections.abc import Iterable
from functools import cache

from ilha.core.message import Event
from ilha.formosa_tea.components import SCENTED, TEAS, Effect, History
from ilha.formosa_tea.estate import Batch
from ilha.text import Speaker
from ilha_web.ui.markup import Child, Html, group, h
from ilha_web.ui.widgets import amount, seat_mark, sprite

CATEGORY_SPRITES = {
    "exports": "ft-ship",
    "good": "ft-grade-good",
    "scented": "ft-cube-scented",
    "rewards": "ft-effect-points",
    "domestic": "ft-effect-domestic",
    "technology": "ft-effect-tech",
    "events": "ft-event-other",
}
_EVENT_SPRITES = {
    "round-started": "start",
    "passed": "pass",
    "picked": "basket",
    "discarded": "bag",
    "master-arrived": "track-end",
    "master-moved": "effect-advance",
    "rushed": "effect-boost",
    "dried": "effect-dry",
    "aroma-raised": "effect-aroma",
    "bud-taken": "effect-bud",
    "bud-laid": "effect-bud",
    "batch-started": "factory",
    "scenting-started": "cube-scented",
    "batch-finished": "store",
    "scenting-finished": "teapot",
    "scored": "effect-points",
    "exported": "ship",
    "berth-blocked": "pier",
    "merchant-arrived": "steamer",
    "sold-at-home": "cart",
    "domestic-moved": "effect-domestic",
    "tech-rose": "effect-tech",
    "token-gained": "effect-token",
    "token-used": "effect-token",
    "skill-gained": "effect-skill",
    "skill-placed": "effect-skill",
    "history-happened": "event-other",
    "weather-changed": "weather-1",
    "leaves-grew": "effect-harvest",
}
_FINAL_SPRITES = {"scented": "ft-cube-scented", "good": "ft-grade-good", "skills": "ft-effect-skill"}
_PORTRAITS = 6


def event_sprite(event: Event) -> str:
    return f"ft-{_EVENT_SPRITES[event.kind]}" if event.kind in _EVENT_SPRITES else ""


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
def worker(seat: int, role: str, piece: str = "") -> Html:
    return h(
        "span.ft-worker", sprite(f"ft-{role}"), seat_mark(seat), also=f"seat-{seat}", data_piece=piece or None
    )


def cubes(order: Iterable[tuple[str, int]], kind: str = "cube") -> Html:
    return h("span.ft-cubes", (sprite(f"ft-{kind}-{tea}") for tea, count in order for _ in range(count)))


def counted(order: Iterable[tuple[str, int]], kind: str = "cube") -> Child:
    return [amount(f"ft-{kind}-{tea}", count) for tea, count in order if count]


@cache
def lot(piece: str, count: int, condition: str) -> Html:
    """Some cubes alike, with the sign of their moisture, aroma or grade."""
    return h("span.ft-lot", amount(piece, count), sprite(condition, "condition"))


def batch_lots(track: str, batch: Batch) -> Child:
    cube = f"ft-cube-{batch.tea}"
    if track == SCENTED:
        return amount(cube, batch.size)
    counts = {
        "moisture-2": batch.wet,
        "moisture-1": batch.damp,
        "moisture-0": batch.dry,
        "effect-aroma": batch.aroma,
    }
    return [lot(cube, count, f"ft-{condition}") for condition, count in counts.items() if count]


def grade(t: Speaker, name: str) -> Html:
    return h("span.ft-grade", sprite(f"ft-grade-{name}"), t.term("grade", name))


def portrait(merchant: int) -> Html:
    return sprite(f"ft-merchant-{merchant % _PORTRAITS}", "portrait")


def history_sprite(t: Speaker, card: History) -> str:
    return f"ft-event-{card.name if t.knows(f'history.{card.name}') else 'other'}"


def final_sprite(card: History) -> str:
    tea = card.final.split()[-1]
    return f"ft-chest-{tea}" if tea in TEAS else _FINAL_SPRITES[card.final]
