"""What `game.position()` gives. docs/python.md promises these names, so only ever add to them."""

from collections.abc import Mapping
from dataclasses import dataclass

from ilha.formosa_tea.rules.components import SCENTED, TEAS, History
from ilha.formosa_tea.rules.process import outlook, spaces_left
from ilha.formosa_tea.rules.state import TeaState


@dataclass(frozen=True)
class Bush:
    """One space of the plantation."""

    leaves: Mapping[str, int]
    moisture: int
    bud: str  # its tea, or ""
    worker: int | None  # the seat


@dataclass(frozen=True)
class Merchant:
    """A merchant card."""

    number: int
    tea: str
    wants: Mapping[str, int]
    points: tuple[int, ...]  # by grade


@dataclass(frozen=True)
class Event:
    """An event card. Its `effect` and `final` are written as in a box file."""

    name: str
    effect: str
    final: str
    points: int


@dataclass(frozen=True)
class Batch:
    """The tea in one factory."""

    tea: str
    size: int
    moisture: int
    aroma: int
    spaces_left: int
    outlook: str  # its grade if it enters every space that is left; "" when scented
    skills: tuple[str, ...]


@dataclass(frozen=True)
class Estate:
    """What one player owns."""

    farmers: int  # at home
    masters: int
    baskets: Mapping[str, tuple[int, int, int]]  # by moisture
    batches: Mapping[str, Batch]  # by track
    store: Mapping[str, tuple[int, int, int]]  # by grade
    technology: Mapping[str, int]
    domestic: int
    buds: tuple[str, ...]
    laid_buds: tuple[str, ...]
    tokens: tuple[str, ...]
    skills: tuple[str, ...]
    merchants: tuple[Merchant, ...]


@dataclass(frozen=True)
class Position:
    """A read-only snapshot of all that the players can see."""

    round: int
    rounds: int
    start_player: int
    active: int
    has_acted: bool
    is_at_turn: bool  # rather than at a decision that an action or an event set off
    bushes: Mapping[str, Bush]
    bag: Mapping[str, int]
    queues: tuple[tuple[Merchant, ...], ...]
    berths: tuple[int | None, ...]
    token_supply: Mapping[str, int]
    skill_supply: Mapping[str, int]
    events: tuple[Event, ...]
    estates: tuple[Estate, ...]


def position(state: TeaState) -> Position:
    """Take a snapshot of a state."""
    return Position(
        round=state.round,
        rounds=state.box.rounds,
        start_player=state.start_player,
        active=state.active,
        has_acted=state.acted,
        is_at_turn=state.is_at_turn,
        bushes={space: _bush(state, index) for index, space in enumerate(state.box.spaces)},
        bag=dict(zip(TEAS, state.bag, strict=True)),
        queues=tuple(_merchants(state, queue) for queue in state.queues),
        berths=tuple(worker.seat if worker else None for worker in state.berths),
        token_supply={**state.token_supply},
        skill_supply={**state.skill_supply},
        events=tuple(map(_event, state.timeline)),
        estates=tuple(_estate(state, seat) for seat in range(state.players)),
    )


def _bush(state: TeaState, index: int) -> Bush:
    leaves, worker = dict(zip(TEAS, state.bushes[index], strict=True)), state.pickers[index]
    moisture = state.moisture(index % state.box.columns)
    return Bush(leaves, moisture, state.buds[index], worker.seat if worker else None)


def _merchants(state: TeaState, numbers: tuple[int, ...]) -> tuple[Merchant, ...]:
    cards = map(state.box.merchant, numbers)
    return tuple(Merchant(card.number, card.tea, dict(card.wants), card.points) for card in cards)


def _event(card: History) -> Event:
    effect = f"{card.effect.name} {card.effect.amount or ''}".strip() if card.effect else ""
    return Event(card.name, effect, card.final, card.points)


def _batch(state: TeaState, seat: int, track: str) -> Batch:
    own = state.estates[seat]
    batch = own.batches[track]
    return Batch(
        tea=batch.tea,
        size=batch.size,
        moisture=batch.moisture,
        aroma=batch.scent(own.laid_buds) if track == SCENTED else batch.aroma,
        spaces_left=spaces_left(state, seat, track),
        outlook="" if track == SCENTED else outlook(state.box, track, batch).grade,
        skills=batch.skills,
    )


def _estate(state: TeaState, seat: int) -> Estate:
    own = state.estates[seat]
    return Estate(
        farmers=own.farmers,
        masters=own.masters,
        baskets={**own.baskets},
        batches={track: _batch(state, seat, track) for track in own.batches},
        store={**own.store},
        technology={**own.tech},
        domestic=own.domestic,
        buds=own.reserve,
        laid_buds=own.laid_buds,
        tokens=own.tokens,
        skills=own.skills,
        merchants=_merchants(state, own.merchants),
    )
