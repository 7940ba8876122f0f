"""Exports and domestic sales, by example. The expected values are worked from docs/formosa-tea.md."""

import pytest

from engine.formosa_tea.tea_table import GAME, Table, batch, harbour
from engine.playing import box_with
from ilha.formosa_tea.rules.components import TEAS


class TestExport:
    @pytest.mark.parametrize(
        ("oolong", "grades"),
        [
            ((1, 0, 0), set()),
            ((1, 0, 1), {"poor"}),
            ((0, 1, 1), {"fair"}),
            ((0, 0, 2), {"good"}),
            ((1, 0, 2), {"poor", "good"}),
            ((1, 1, 2), {"poor", "fair", "good"}),
        ],
    )
    def test_a_grade_is_legal_if_the_lowest_cube_paid_has_it(self, oolong, grades):
        assert harbour(store={"oolong": oolong}).moves("export 1 m1 ") == grades

    def test_one_tea_of_that_grade_is_enough(self):
        table = harbour(store={"oolong": (0, 0, 1), "black": (0, 1, 0)})
        assert table.moves("export 1 m3 ") == {"fair"}
        refusals = [table.why(f"export 1 {order}") for order in ("m3 poor", "m3 good", "m1 good")]
        assert refusals == ["better-grade", "store-lacks-grade", "store-lacks"]

    @pytest.mark.parametrize(
        ("grade", "points", "left"), [("poor", 3, (0, 0, 2)), ("fair", 5, (1, 0, 1)), ("good", 8, (1, 1, 0))]
    )
    def test_the_lowest_cubes_at_or_above_the_grade_go_to_the_bag(self, grade, points, left):
        table = harbour(store={"oolong": (1, 1, 2)})
        bag = table.state.bag[0]
        table.play(f"export 2 m1 {grade}")
        assert (table.state.scores()[0], table.own.store["oolong"]) == (points, left)
        assert (table.own.merchants, table.state.bag[0], table.own.farmers) == ((1,), bag + 2, 1)

    def test_only_the_rightmost_column_buys(self):
        assert harbour(store={"oolong": (2, 0, 0)}).why("export 1 m2 poor") == "not-at-quay"

    @pytest.mark.parametrize(("space", "move"), [(1, "skip"), (2, "advance green"), (3, "tech black")])
    def test_each_space_has_its_reward(self, space, move):
        table = harbour(store={"oolong": (2, 0, 0)}, batches={tea: batch(tea) for tea in ("black", "green")})
        table.play(f"export {space} m1 poor")
        assert move in table.moves()

    @pytest.mark.parametrize(("deck", "row"), [((17, 18), (2, 9, 17)), ((), (2, 9))])
    def test_the_row_slides_at_once_and_refills_at_the_end_of_the_turn_while_the_deck_lasts(self, deck, row):
        table = harbour(store={"oolong": (2, 0, 0)}).set(deck=deck)
        table.play("export 1 m1 poor")
        assert table.state.queues[0] == (2, 9)
        table.play("skip")
        assert (table.state.queues[0], table.state.deck, table.player) == (row, deck[1:], 1)

    def test_a_row_may_run_empty(self):
        table = harbour(store={"oolong": (4, 0, 0)}).set(queues=((1,), (), (), (2,)), deck=())
        table.play("export 2 m1 poor", "pass")
        assert table.moves("export 1 ") == {"m2 poor", "none"}

    def test_blocking_gives_nothing_and_lasts_the_round(self):
        table = harbour().give(1, store={"oolong": (2, 0, 0)})
        table.play("export 3 none")
        assert (table.state.scores()[0], sum(table.own.tech.values()), table.own.farmers) == (0, 0, 1)
        assert table.why("export 3 m1 poor") == table.why("export 3 none") == "occupied"
        table.end_round()
        assert "export 3 m1 poor" in table.moves()


class TestDomesticSale:
    def test_two_of_a_tea_move_two_spaces_lowest_grade_first_into_the_bag(self):
        table = Table(store={"black": (1, 1, 1), "green": (1, 0, 0)}).give(1, store={"green": (2, 0, 0)})
        bag = table.state.bag[1]
        assert table.moves("sell ") == {"black"}
        table.play("sell black", "sell green")
        assert (table.own.store["black"], table.state.bag[1], table.own.farmers) == ((0, 0, 1), bag + 2, 1)
        assert table.state.scores() == [4, 4]

    def test_one_of_each_moves_three(self):
        table = Table(store=dict.fromkeys(TEAS, (0, 1, 1)))
        table.play("sell mixed")
        assert (table.own.domestic, table.own.store) == (3, dict.fromkeys(TEAS, (0, 0, 1)))
        assert table.moves("gain token ") == {"harvest", "boost", "dry", "aroma"}

    def test_the_marker_stops_at_the_last_space_and_then_nothing_sells(self):
        table = Table(domestic=14, store={"black": (4, 0, 0)})
        table.play("sell black", "pass")
        assert (table.own.domestic, table.state.scores()[0]) == (15, 48)
        assert table.why("sell black") == "road-ended"

    def test_the_marker_moves_at_once_and_a_chain_of_rewards_ends_before_the_next_begins(self):
        rewards = ["", "tech", "skill", "points 5", *[""] * 12]
        box = box_with(GAME, domestic={"rewards": rewards})
        table = Table(box=box, store=dict.fromkeys(TEAS, (1, 0, 0)))
        table.play("sell mixed")
        assert table.own.domestic == 3
        table.play("tech green", "gain token aroma")
        assert table.own.points["rewards"] == 0
        table.play("gain skill dry")
        assert (table.own.tokens, table.own.skills, table.own.points["rewards"]) == (("aroma",), ("dry",), 5)
