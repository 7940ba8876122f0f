"""Harvests and batches, by example. The expected values are worked from docs/formosa-tea.md."""

import pytest

from engine.formosa_tea.tea_table import ENDS, NONE, Table, batch
from ilha.formosa_tea.rules.process import harvest_calls


class TestHarvest:
    @pytest.mark.parametrize(
        ("cubes", "choices"),
        [
            ((2, 0, 1), {"oolong", "green", "mixed", "none"}),
            ((0, 2, 0), {"black", "mixed", "none"}),
            ((0, 1, 0), {"black", "none"}),
            (NONE, {"none"}),
        ],
    )
    def test_the_choices(self, cubes, choices):
        assert Table().bush("b2", cubes).moves("harvest b2 ") == choices

    @pytest.mark.parametrize(
        ("move", "oolong", "green", "left"),
        [
            ("a1 oolong", (2, 0, 0), NONE, (0, 0, 1)),
            ("a2 green", NONE, (0, 1, 0), (2, 0, 0)),
            ("a3 mixed", (0, 0, 1), (0, 0, 1), (1, 0, 0)),
            ("a3 none", NONE, NONE, (2, 0, 1)),
        ],
    )
    def test_cubes_go_to_the_basket_of_the_columns_moisture(self, move, oolong, green, left):
        table = Table().bush(move[:2], (2, 0, 1))
        table.play(f"harvest {move}")
        assert table.own.baskets == {"oolong": oolong, "black": NONE, "green": green}
        assert table.state.bushes[int(move[1]) - 1] == left

    def test_a_space_takes_one_worker_and_the_fourth_column_needs_four_players(self):
        table = Table(3).occupy("a1").bush("a2", (1, 0, 0))
        moves = ("a1 none", "a4 none", "a2 black", "a2 mixed")
        refusals = [table.why(f"harvest {move}") for move in moves]
        assert refusals == ["occupied", "no-such-place", "none-there", "too-few-to-mix"]
        assert "harvest a4 none" in Table(4).moves()

    @pytest.mark.parametrize(("move", "reserve", "left"), [("bud", ("green",), ""), ("skip", (), "green")])
    def test_the_last_cube_offers_the_bud(self, move, reserve, left):
        table = Table().bush("a1", (1, 1, 0), "green")
        table.play("harvest a1 mixed")
        assert table.moves() == {"bud", "skip"}
        table.play(move)
        assert (table.own.reserve, table.state.buds[0]) == (reserve, left)

    @pytest.mark.parametrize(
        ("cubes", "bud", "leaves"),
        [(NONE, "green", "none"), ((1, 1, 0), "green", "black"), ((1, 0, 0), "", "oolong")],
        ids=["none on an empty space", "a cube is left", "the bud has gone"],
    )
    def test_no_bud_is_offered(self, cubes, bud, leaves):
        table = Table().bush("a1", cubes, bud)
        table.play(f"harvest a1 {leaves}")
        assert (table.player, table.own.reserve, table.state.buds[0]) == (1, (), bud)

    def test_overfull_baskets_return_old_or_new_cubes_after_the_bud_and_before_the_masters_move(self):
        table = Table(baskets={"black": (1, 0, 4)}, batches={"oolong": batch("oolong", wet=1)})
        table.bush("a2", (3, 0, 0), "black")
        oolong, black, green = table.state.bag
        table.play("harvest a2 oolong", "bud")
        assert table.moves() == {"discard oolong 1", "discard black 0", "discard black 2"}
        assert table.why("discard black 1") == "not-in-that-basket"
        table.play("discard black 0", "discard oolong 1")
        assert table.own.baskets == {"oolong": (0, 2, 0), "black": (0, 0, 4), "green": NONE}
        assert (table.state.bag, table.moves()) == ((oolong + 1, black + 1, green), {"step", "rush"})

    def test_the_rows_masters_move_the_active_players_first_then_clockwise(self):
        table = Table(4).occupy("b1", "c1")
        for seat, position in enumerate((0, 5, 0, 1)):
            table.give(seat, batches={"black": batch("black", position), "green": batch("green")})
        assert harvest_calls(table.state, 2, row=1) == [(2, 2), (3, 2), (0, 2)]
        table.play("pass", "pass", "harvest b2 none")
        for seat in (2, 3, 0):
            assert (table.player, table.state.active, table.moves()) == (seat, 2, {"step", "rush"})
            table.play("step")
        assert [estate.batches["black"].position for estate in table.estates] == [2, 5, 2, 3]
        assert all(estate.batches["green"].position == 0 for estate in table.estates)

    @pytest.mark.parametrize(
        ("move", "after"),
        [("step", batch("oolong", 3, dry=2, wet=1, aroma=1)), ("rush", batch("oolong", 6, damp=3, wet=1))],
    )
    def test_a_step_has_the_effect_of_every_space_and_a_rush_of_none(self, move, after):
        table = Table(batches={"oolong": batch("oolong", damp=3, wet=1)}).occupy("a1", "a2")
        table.play("harvest a3 none", move)
        assert table.own.batches["oolong"] == after

    @pytest.mark.parametrize("others", [["c1"], ["c1", "c2"]])
    def test_steps_that_reach_the_end_anyway_are_taken_without_asking(self, others):
        table = Table(batches={"green": batch("green", 2, dry=3)}).occupy(*others)
        table.play("harvest c3 none")
        assert (table.own.batches["green"], table.player) == (batch("green", 4, dry=1, aroma=2), 1)


class TestStartingABatch:
    def test_all_cubes_of_the_tea_move_at_their_moisture_with_a_master(self):
        table = Table(baskets={"green": (1, 0, 1), "black": (0, 1, 0)})
        assert table.moves("make ") == {"green", "black"} and table.why("make oolong") == "not-in-baskets"
        table.play("make green")
        assert table.own.batches == {"green": batch("green", dry=1, wet=1)}
        assert (table.own.baskets["green"], table.own.farmers, table.own.masters) == (NONE, 2, 2)

    @pytest.mark.parametrize(("cubes", "levels"), [(2, 0), (3, 1), (4, 1), (5, 2), (6, 2)])
    def test_a_large_batch_raises_technology(self, cubes, levels):
        table = Table(baskets={"black": (0, cubes, 0)})
        table.play("make black")
        assert table.own.tech == {"oolong": 0, "black": levels, "green": 0}

    def test_players_share_a_track_but_each_has_one_batch_on_it(self):
        busy = {"black": batch("black", 5), "scented": batch("green")}
        stock = {"baskets": {"black": (1, 0, 0)}, "store": {"black": (1, 0, 0)}}
        table = Table(batches=busy, **stock).give(1, **stock)
        assert table.why("make black") == table.why("scent black 1") == "track-in-use"
        table.play("pass")
        assert table.moves() > {"make black", "scent black 1"}

    def test_a_farmer_cannot_start_one(self):
        table = Table(masters=0, baskets={"black": (1, 0, 0)}, store={"black": (1, 0, 0)})
        assert table.why("make black") == table.why("scent black 1") == "no-master"

    def test_scenting_takes_one_to_six_cubes_lowest_grade_first_and_gives_no_technology(self):
        table = Table(store={"black": (2, 2, 4), "green": (0, 0, 1)})
        assert table.moves("scent ") == {"green 1", *(f"black {count}" for count in range(1, 7))}
        assert (table.why("scent black 7"), table.why("scent green 2")) == ("scenting-size", "store-lacks")
        table.play("scent black 5")
        assert (table.own.store["black"], table.own.batches["scented"].size) == ((0, 0, 3), 5)
        assert (table.own.tech["black"], table.own.masters) == (0, 2)


class TestFinishing:
    @pytest.mark.parametrize("track", ENDS)
    def test_needs_the_master_at_the_end(self, track):
        assert Table().why(f"finish {track}") == "no-batch"
        early = Table(batches={track: batch("green", ENDS[track] - 1)})
        assert early.why(f"finish {track}") == "not-at-end"
        assert f"finish {track}" in Table(batches={track: batch("green", ENDS[track])}).moves()

    def test_needs_no_worker_and_returns_the_master_and_the_skills(self):
        done = batch("green", 4, dry=1, skills=("aroma", "dry"))
        table = Table(farmers=0, masters=1, batches={"green": done})
        assert table.why("harvest a1 none") == "no-worker"
        table.play("finish green", "pass")
        assert (table.own.masters, table.own.skills) == (1, ("aroma", "dry"))
        assert "harvest a1 none" in table.moves()

    @pytest.mark.parametrize(
        ("cubes", "store", "points"),
        [
            ({"damp": 1, "wet": 1, "aroma": 2}, (4, 0, 0), 0),
            ({"damp": 3}, (3, 0, 0), 0),
            ({"wet": 1}, (0, 1, 0), 0),
            ({"damp": 1, "aroma": 3}, (0, 4, 0), 0),
            ({"dry": 3, "aroma": 1}, (0, 4, 0), 0),
            ({"aroma": 2}, (0, 0, 2), 1),
            ({"dry": 2, "aroma": 2}, (0, 0, 4), 4),
            ({"dry": 4, "aroma": 2}, (0, 0, 6), 9),
        ],
    )
    def test_grading(self, cubes, store, points):
        table = Table(batches={"black": batch("black", 5, **cubes)})
        table.play("finish black")
        assert (table.own.store["black"], table.state.scores()[0]) == (store, points)

    @pytest.mark.parametrize(("buds", "aroma"), [((), 0), (("green",), 1), (("black", "black", "green"), 5)])
    def test_scented_tea_scores_aroma_times_cubes_leaves_the_game_and_raises_technology(self, buds, aroma):
        table = Table(batches={"scented": batch("black", 4, dry=4)}, laid_buds=buds, reserve=("black",))
        bag = table.state.bag
        table.play("finish scented")
        assert (table.state.scores()[0], table.own.tech["black"]) == (aroma * 4, 1)
        assert (table.own.laid_buds, table.own.reserve) == ((), ("black",))
        assert (table.own.store["black"], table.state.bag, table.own.scented_batches) == (NONE, bag, 1)
