"""The position in words."""

from ilha.core.text_board import Section
from ilha.formosa_tea.rules.components import TEAS, TRACKS
from ilha.formosa_tea.rules.prospects import best_offer
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.text import words
from ilha.text import Translator


def sections(t: Translator, state: TeaState) -> list[Section]:
    """Describe the whole position, starting with the deciding seat's estate."""
    box, mine = state.box, state.estates[state.deciding.seat]
    plantation = [words.weather(t, state, column) for column in range(box.columns)]
    for row, track in enumerate(TRACKS):
        plantation.append(words.row_workers(t, state, row))
        plantation += [words.bush(t, state, row * box.columns + column) for column in range(box.columns)]
        plantation.append(t.sentences(words.stage(t, box, track, at) for at in range(1, box.ends[track])))
    harbour = [words.berth(t, state, index) for index in range(len(state.berths))]
    queued = sorted((place, number) for queue in state.queues for place, number in enumerate(queue))
    for place, number in queued:
        card = box.merchant(number)
        harbour.append(words.merchant(t, card, best_offer(card, mine), place))
    supply = [
        t.sentences([words.perk(t, box, kind, name), t.say("text.left", count=count)])
        for kind, stock in (("token", state.token_supply), ("skill", state.skill_supply))
        for name, count in stock.items()
    ]
    return [
        *(_estate(t, state, seat) for seat in state.clockwise_from(state.deciding.seat)),
        Section(t.say("text.plantation"), plantation),
        Section(t.say("text.harbour"), harbour),
        Section(t.say("text.domestic"), [t.say("text.cart"), words.rewards(t, box.domestic_rewards)]),
        Section(t.say("text.supply"), supply),
        Section(words.round_label(t, state), [words.history(t, card) for card in state.timeline]),
    ]


def _estate(t: Translator, state: TeaState, seat: int) -> Section:
    box, estate = state.box, state.estates[seat]
    lines = [
        t.say("text.workers", farmers=estate.farmers, masters=estate.masters),
        *(
            words.basket(t, tea, moisture, count)
            for tea in TEAS
            for moisture, count in enumerate(estate.baskets[tea])
            if count
        ),
        *(words.batch(t, state, estate, track, batch) for track, batch in estate.batches.items()),
        *(words.store(t, estate, tea) for tea in TEAS if any(estate.store[tea])),
        words.buds(t, estate),
        *(words.perk(t, box, "token", name) for name in estate.tokens),
        *(words.perk(t, box, "skill", name) for name in estate.skills),
        *(words.technology(t, box, estate, tea) for tea in TEAS),
        t.say("text.road-space", space=estate.domestic, points=box.domestic_points[estate.domestic]),
    ]
    return Section(t.say("text.estate-points", seat=t.name(seat), points=state.scores()[seat]), lines)
