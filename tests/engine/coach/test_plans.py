"""A hint's plan says what its move is for."""

from collections import Counter

import pytest

from engine.coach.games import GAMES, played
from engine.formosa_tea.tea_table import Table, batch
from ilha.bots.thinking import finish
from ilha.coach.claims import Plan
from ilha.coach.lines import play_line
from ilha.coach.reasons import coach_definition
from ilha.registry import folder_name
from ilha.text import Translator, languages


def plan_of(name, state, first, *rest):
    """The plan of a turn of these moves. It is finished with the last legal move of each later decision."""
    moves = iter(rest)

    def choose(position, _):
        yield
        return next(moves, position.legal_moves()[-1])

    return coach_definition(name).plan(finish(play_line(state, first, 1, choose)), state.player)


@pytest.mark.parametrize(
    ("estate", "move", "said"),
    [
        ({}, "harvest a1 green", "After this, another 1 green tea would fill Mr Cole’s order, for up to 8."),
        (
            {"baskets": {"green": (1, 0, 0)}},
            "harvest a1 green",
            "Once it is made, your tea is on course to fill Mr Cole’s order, for 8.",
        ),
        (
            {"batches": {"green": batch("green", 4, dry=2)}},
            "finish green",
            "Then your store can fill Mr Cole’s order, for 5.",
        ),
        ({"store": {"green": (2, 0, 0)}}, "export 2 m7 poor", "Fill Mr Cole’s order now, for 3."),
        (
            {"store": {"green": (2, 0, 0)}},
            "sell green",
            "Sell at home: your place on the domestic track is then worth 4, up from 0.",
        ),
    ],
)
def test_a_tea_plan_names_the_order_and_its_points(estate, move, said):
    state = Table(**estate).bush("a1", (0, 0, 1)).set(queues=((7,), (), (), ())).state
    plan = plan_of("formosa-tea", state, {str(one): one for one in state.legal_moves()}[move])
    assert Translator("en", "formosa-tea").words(plan) == said


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_plan_comes_up_and_can_be_said(name):
    made = Counter()
    for seed in range(3):
        game = played(name, 2 + seed, seed)
        for at, moment in enumerate(game.history()[:-1]):
            if plan := plan_of(name, moment.view, *game.moves[at:]):
                made[type(plan)] += 1
                assert all(Translator(tag, name).words(plan)[-1] in ".。" for tag in languages())

    def leaves(kind):
        return {leaf for sub in kind.__subclasses__() for leaf in leaves(sub)} or {kind}

    assert made.keys() == {kind for kind in leaves(Plan) if folder_name(name) in kind.__module__}
