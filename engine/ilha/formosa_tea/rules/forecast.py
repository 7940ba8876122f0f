"""What a move would bring about, with the forced moves after it. Nothing here depends on a secret."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ilha.core.events import TurnStarted
from ilha.core.message import Event
from ilha.core.move import Move
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.batches import Scent
from ilha.formosa_tea.rules.components import ROWS, SCENTED, TEAS, TRACKS, Effect
from ilha.formosa_tea.rules.estate import Batch
from ilha.formosa_tea.rules.harvest import Harvest, OfferBud, Pick
from ilha.formosa_tea.rules.process import is_moving
from ilha.formosa_tea.rules.prospects import BasketOutlook, Prospect, basket_outlook, prospect, scented_points
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import Block
from ilha.formosa_tea.rules.turn import Pass

Ending = Literal["", "round", "game"]

# Enough for a batch to be finished and then sold, and few enough to look at while a page waits.
_MOST_POSITIONS = 40


class Picking(NamedTuple):
    """The leaves that a harvest would bring."""

    cubes: tuple[events.Cubes, ...]
    moisture: int
    bud: str  # the one that it offers, or ""
    overflow: int  # cubes that must go back to the bag,
    returned: tuple[str, ...]  # and the teas of those that go with no choice


class Forecast(NamedTuple):
    """What a move would change for its player, up to the next decision by anybody."""

    gain: int  # in its score, final scoring included
    ends: Ending
    picking: Picking | None
    batches: dict[str, tuple[Batch, Prospect]]  # those that it starts or changes, by track
    baskets: dict[str, BasketOutlook]  # what each tea whose leaves it changes would then make
    scented: int  # what its scented batch is worth once the buds that the move offers are laid
    levels: dict[str, int]  # the technologies that rise, and to where
    spaces: int  # travelled on the domestic track
    rewards: tuple[Effect, ...]  # of the levels and domestic spaces reached
    next_moves: tuple[Move, ...]  # those open to the player straight afterwards, in the same turn


class Opening(NamedTuple):
    """Points that a seat can score by moves of its own, before anybody else decides."""

    points: int
    line: tuple[Move, ...]


def forecast(state: TeaState, seat: int, move: Move) -> Forecast:
    """Work out what a legal move would change for the seat that plays it."""
    after, log = _played(_with_dummy_secrets(state), move)
    box, old, new = state.box, state.estates[seat], after.estates[seat]
    rises = [event for event in log if isinstance(event, events.TechRose) and event.seat == seat]
    reached = (
        *box.domestic_rewards[old.domestic + 1 : new.domestic + 1],
        *(box.tech_rewards[rise.level] for rise in rises),
    )
    return Forecast(
        gain=_score(after, seat) - _score(state, seat),
        ends=_ending(state, log),
        picking=_picking(state, after, log) if isinstance(move, Harvest | Pick) else None,
        batches={
            track: (batch, prospect(after, seat, track))
            for track, batch in new.batches.items()
            if batch != old.batches.get(track) or (track == SCENTED and new.laid_buds != old.laid_buds)
        },
        baskets={
            tea: leaves
            for tea in TEAS
            if new.baskets[tea] != old.baskets[tea] and (leaves := basket_outlook(after, seat, tea))
        },
        scented=scented_points(after, seat) if SCENTED in new.batches else 0,
        levels={rise.tea: rise.level for rise in rises},
        spaces=new.domestic - old.domestic,
        rewards=tuple(filter(None, reached)),
        next_moves=after.options if after.player == seat and not _turn_ends(log) else (),
    )


def points_left(state: TeaState, seat: int) -> Opening | None:
    """Search briefly for points that the seat would give up by passing now.

    The points found can always be scored, but a longer search might find more.
    """
    start = _with_dummy_secrets(state)
    # The end of the round may score too, but it does so after a pass as well.
    now, after_pass = _score(state, seat), _score(_played(start, Pass())[0], seat)
    best, budget = Opening(0, ()), _MOST_POSITIONS
    lines: deque[tuple[TeaState, tuple[Move, ...]]] = deque([(start, ())])
    while lines and budget > 0:
        position, line = lines.popleft()
        for move in _promising(position, seat):
            budget -= 1
            after, log = _played(position, move)
            ends_round = bool(_ending(position, log))
            points = _score(after, seat) - (after_pass if ends_round else now)
            if points > best.points:
                best = Opening(points, (*line, move))
            if after.player == seat and not ends_round:
                lines.append((after, (*line, move)))
    return best if best.line else None


def _promising(state: TeaState, seat: int) -> Iterator[Move]:
    """Yield the moves worth trying. Picking scores nothing, so one harvest stands for its whole row."""
    rows = {row for row, track in zip(ROWS, TRACKS, strict=True) if is_moving(state, seat, track)}
    for move in state.options:
        if isinstance(move, Harvest):
            if move.leaves == "none" and move.space[0] in rows:
                rows.remove(move.space[0])
                yield move
        elif isinstance(move, Scent):
            if Scent(move.tea, move.count + 1) not in state.options:
                yield move
        elif not isinstance(move, Pass | Block | Pick):
            yield move


def _with_dummy_secrets(state: TeaState) -> TeaState:
    """Copy a state with made-up secrets, so that forced moves can go on past a draw.

    No draw changes which moves are forced.
    """
    return state.with_secrets(0)


def _played(state: TeaState, move: Move) -> tuple[TeaState, list[Event]]:
    after = state.copy()
    log: list[Event] = []
    after.log = log
    after.advance(move)
    return after, log


def _score(state: TeaState, seat: int) -> int:
    return sum(state.score_sheet(seat).values())


def _turn_ends(log: list[Event]) -> bool:
    return any(isinstance(event, TurnStarted | events.WorkEnded) for event in log)


def _ending(state: TeaState, log: list[Event]) -> Ending:
    if not any(isinstance(event, events.WorkEnded) for event in log):
        return ""
    return "game" if state.round == state.box.rounds else "round"


def _picking(state: TeaState, after: TeaState, log: list[Event]) -> Picking | None:
    picked = next((event for event in log if isinstance(event, events.Picked) and event.cubes), None)
    if picked is None:
        return None
    held = state.estates[picked.seat].basket_cubes + sum(cubes.count for cubes in picked.cubes)
    return Picking(
        picked.cubes,
        picked.moisture,
        after.deciding.tea if isinstance(after.deciding, OfferBud) else "",
        max(held - state.box.basket_limit, 0),
        tuple(event.tea for event in log if isinstance(event, events.Discarded)),
    )
