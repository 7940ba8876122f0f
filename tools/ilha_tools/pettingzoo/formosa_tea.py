"""A position of Formosa Tea as numbers."""

from collections.abc import Iterable
from itertools import chain

from ilha.formosa_tea.rules.components import MERCHANT_COLUMNS, TEAS, TRACKS
from ilha.formosa_tea.rules.effects import Reward
from ilha.formosa_tea.rules.estate import Batch
from ilha.formosa_tea.rules.state import TeaState
from ilha_tools.pettingzoo import layout
from ilha_tools.pettingzoo.layout import Runs, counted, one_hot

_QUESTIONS = ("turn", "move-master", "offer-bud", "offer-scenting", "trim-baskets")
_REWARDS = ("dry", "aroma", "bud", "advance", "boost", "harvest", "tech", "token", "skill")
_NO_BATCH = Batch("", 0, 0, 0, 0, 0, ())


class Observer(layout.Observer):
    """Encodes a position of Formosa Tea."""

    def table(self, view: TeaState, seats: list[int]) -> Runs:
        """The numbers for what the players share."""
        box, asked = view.box, view.deciding
        effect = asked.effect if isinstance(asked, Reward) else None
        yield "turn", [view.acted, view.passes, len(view.pending)]
        yield "question", one_hot(asked.kind, _QUESTIONS) + one_hot(effect and effect.name, _REWARDS)
        yield "question_track", one_hot(getattr(asked, "track", None), TRACKS)
        yield "question_tea", one_hot(getattr(asked, "tea", None), TEAS)
        yield "question_amount", [effect.amount if effect else getattr(asked, "spaces", 0)]
        yield "weather", _flat(view.weather)
        yield "bushes", _flat(view.bushes)
        yield "buds", _flat(one_hot(bud, TEAS) for bud in view.buds)
        yield "pickers", _flat(one_hot(worker and worker.seat, seats) for worker in view.pickers)
        yield "berths", _flat(one_hot(worker and worker.seat, seats) for worker in view.berths)
        yield "bag", view.bag
        places = dict.fromkeys(view.deck, MERCHANT_COLUMNS + 1)
        places |= {number: place for queue in view.queues for place, number in enumerate(queue, 1)}
        yield "merchants", [places.get(card.number, 0) for card in box.merchants]
        rounds = {card: number for number, card in enumerate(view.timeline, 1)}
        yield "events", [rounds.get(card, 0) for card in box.events]
        yield "supply", [*view.token_supply.values(), *view.skill_supply.values()]

    def seat(self, view: TeaState, seat: int) -> Runs:
        """The numbers for one player's estate."""
        box, own, batches = view.box, view.estates[seat], []
        yield "estate", [own.farmers, own.masters, own.domestic, own.good_batches, own.scented_batches]
        yield "baskets", _flat(own.baskets.values())
        for track in TRACKS:
            batch = own.batches.get(track, _NO_BATCH)
            batches += [*one_hot(batch.tea, TEAS), batch.position, batch.dry, batch.damp, batch.wet]
            batches += [batch.aroma, *counted(batch.skills, box.skills)]
        yield "batches", batches
        yield "store", _flat(own.store.values())
        yield "technology", [*own.tech.values()]
        yield "buds", counted(own.reserve, TEAS) + counted(own.laid_buds, TEAS)
        yield "perks", counted(own.tokens, box.tokens) + counted(own.skills, box.skills)
        yield "merchants", counted([box.merchant(number).tea for number in own.merchants], TEAS)


def _flat(rows: Iterable[Iterable[int]]) -> list[int]:
    return [*chain.from_iterable(rows)]
