"""Legality is written twice: `legal_moves` lists moves quickly, and `refusal` explains the others.

A refusal's last reason is given without a check. So each reason is stated here as a claim about the position,
and a move must be legal exactly when its refusal's claim is false.
"""

import random
from collections import defaultdict

import pytest

import ilha
from engine.playing import BOXES, box_with, decisions
from ilha.formosa_tea.rules.components import GRADES, TEAS, TRACKS
from ilha.formosa_tea.rules.effects import Research, Target
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha.jungle_rumble.rules.act import LayField, LayRiver
from ilha.registry import GAMES, definition_of


def jungle_claims(state, move, why):
    own, box = state.villages[state.seat], state.box
    land = own.land
    limit = 1 if state.phase == "follow" else state.may_send

    def shop():
        return own.shops[move.shop - 1]

    def is_beside_a_field():
        return not land.fields.isdisjoint(
            move.square.neighbours if type(move) is LayField else move.edge.banks
        )

    def is_joined(edge):
        return not land.rivers.isdisjoint(edge.joined)

    return {
        "nobody-asleep": lambda: not own.asleep,
        "nobody-awake": lambda: not own.awake,
        "lacks": lambda: own.holds(why.good) == why.held < why.needed,
        "no-such-shop": lambda: move.shop > len(own.shops),
        "shop-is-new": lambda: shop().buys_from > state.round and not shop().stock,
        "shop-has-bought": lambda: shop().buys_from > state.round and shop().stock,
        "shop-wants": lambda: shop().good == why.good != move.good,
        "sales-used-up": lambda: state.sales == box.sales_per_turn,
        "already-taken": lambda: state.taken.get(move.card) == why.seat,
        "other-card": lambda: state.card not in move.cards,
        "too-many-helpers": lambda: move.helpers > limit == why.most,
        "all-helpers-sent": lambda: state.sent == limit,
        "send-one-first": lambda: not state.sent and len(state.legal_moves()) > 1,
        "supply-empty": lambda: not getattr(state, f"{why.piece}_left"),
        "no-free-edge": lambda: not any(is_joined(e) for f in land.fields for e in {*f.edges} - land.rivers),
        "already-laid": lambda: (
            move.square in land.fields if type(move) is LayField else move.edge in land.rivers
        ),
        "not-beside-field": lambda: not is_beside_a_field(),
        "not-joined": lambda: not is_joined(move.edge),
        "enough-food": lambda: own.food >= own.bill(box),
        "last-helper": lambda: own.awake + own.asleep == 1,
    }


def tea_claims(state, move, why):
    own, box = state.estates[state.player], state.box

    def bush():
        return state.bushes[box.spaces.index(move.space)]

    def worker():
        if hasattr(move, "berth"):
            return state.berths[move.berth - 1]
        return state.pickers[box.spaces.index(move.space)]

    def changes(effect, track):
        batch = own.batches.get(track)
        if effect.name in ("advance", "boost"):
            return batch and batch.position < box.ends[track]
        return batch and track in TEAS and batch.treated(effect) != batch

    def would_change(effect):
        if isinstance(move, Research):
            return own.tech[move.tea] < len(box.tech_rewards) - 1
        if isinstance(move, Target | PlaceSkill):
            return effect.name == "points" or changes(effect, move.track)
        assert isinstance(move, UseToken)
        if effect.name == "harvest":
            return any(map(any, state.bushes))
        return any(changes(effect, track) for track in TRACKS)

    def is_owned():
        return move.token in own.tokens if isinstance(move, UseToken) else move.skill in own.skills

    def supply():
        return state.token_supply[move.token] if hasattr(move, "token") else state.skill_supply[move.skill]

    return {
        "already-acted": lambda: state.acted,
        "not-acted-yet": lambda: not state.acted,
        "no-worker": lambda: not own.farmers and not own.masters,
        "no-master": lambda: not own.masters,
        "occupied": lambda: worker() and worker().seat == why.seat,
        "none-there": lambda: not bush()[TEAS.index(why.tea)],
        "too-few-to-mix": lambda: sum(bush()) < 2,
        "not-in-baskets": lambda: not any(own.baskets[move.tea]),
        "not-in-that-basket": lambda: not own.baskets[move.tea][move.moisture],
        "not-in-reserve": lambda: move.tea not in own.reserve,
        "track-in-use": lambda: why.track in own.batches,
        "no-batch": lambda: move.track not in own.batches,
        "not-at-end": lambda: box.ends[move.track] - own.batches[move.track].position == why.spaces > 0,
        "store-lacks": lambda: sum(own.store[why.tea]) == why.held < why.needed,
        "store-lacks-grade": lambda: sum(own.store[why.tea][GRADES.index(move.grade) :]) < why.needed,
        "better-grade": lambda: (
            not any(own.store[tea][GRADES.index(move.grade)] for tea, _ in box.merchant(move.merchant).wants)
        ),
        "not-at-quay": lambda: all(queue[:1] != (move.merchant,) for queue in state.queues),
        "road-ended": lambda: own.domestic == len(box.domestic_points) - 1,
        "not-owned": lambda: not is_owned(),
        "none-left": lambda: not supply(),
        "factory-full": lambda: len(own.batches[move.track].skills) == box.skills_per_factory,
        "no-change": lambda: not would_change(why.effect),
    }


CLAIMS = {"jungle-rumble": jungle_claims, "formosa-tea": tea_claims}
TIGHT = [
    box_with(
        "jungle-rumble",
        start={"gold": 9, "food": 30},
        pieces={"shops": 3},
        rulings={"sales_per_turn": 1, "dismiss_only_when_short": False},
    ),
    box_with("formosa-tea", rules={"skills_per_factory": 1}, workers={"masters": [3, 3, 3]}),
]


def test_every_game_has_its_claims():
    assert CLAIMS.keys() == GAMES.keys()


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("box", BOXES + TIGHT, ids=lambda box: "-".join([box.game, box.name, *box.changed]))
def test_a_move_is_legal_exactly_when_its_refusal_is_untrue(box, players):
    for seed in range(2):
        game, dice = ilha.new_game(box.game, players, seed=seed, box=box), random.Random(seed)
        every = {*definition_of(game.name).action_space(game.setup)}
        kinds = defaultdict(list)
        for move in sorted(every):
            kinds[type(move)].append(move)
        assert kinds.keys() == {*game.setup.rules.moves}
        for _ in decisions(game, seed):
            state, legal = game.view(), {*game.legal_moves()}
            assert legal <= every
            tried = [move for moves in kinds.values() for move in dice.sample(moves, min(len(moves), 4))]
            for move in {*legal, *tried, *_near(state)}:
                if why := move.refusal(state):
                    assert bool(CLAIMS[box.game](state, move, why)[why.kind]()) != (move in legal), (
                        move,
                        why,
                    )
                elif move not in legal:  # it is told "Not now", so no move of its kind may be open
                    assert type(move) not in map(type, legal), move


def _near(state):
    """Few of Jungle Rumble's thousands of places are near enough to the land to be interesting."""
    if getattr(state, "card", "") not in ("buffalo", "beaver"):
        return []
    land = state.villages[state.seat].land
    squares = [near for field in land.fields for near in field.neighbours]
    return [*map(LayField, squares), *(LayRiver(edge) for square in squares for edge in square.edges)]
