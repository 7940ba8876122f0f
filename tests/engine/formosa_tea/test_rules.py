"""Each rule and ruling of docs/formosa-tea.md by example. The expected values are worked from the text."""

from collections import Counter

import pytest

import ilha
from engine.playing import box_with, first_box, kinds_of, offered, play, refusal
from ilha.core.box import shipped_box
from ilha.core.chance import Chance
from ilha.formosa_tea.bot.move_filters import silly_kind
from ilha.formosa_tea.definition import RULES
from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.estate import Batch, Worker
from ilha.formosa_tea.rules.process import harvest_calls
from ilha.formosa_tea.rules.prospects import overnight_losses
from ilha.formosa_tea.rules.turn import UseToken

GAME = "formosa-tea"
NONE = (0, 0, 0)
ENDS = {"oolong": 6, "black": 5, "green": 4, "scented": 4}
FOUR_WORKERS = shipped_box(RULES, "four-workers", 1)


def batch(tea, position=0, dry=0, damp=0, wet=0, aroma=0, skills=()):
    return Batch(tea, position, dry, damp, wet, aroma, skills)


class Table:
    """A game with empty baskets, moisture 0, 1 and 2 in the columns, and no event that does anything."""

    def __init__(self, players=2, box=None, **estate):
        self.state = state = (
            ilha.new_game(GAME, players, seed=1, box=box or first_box(GAME)).view().with_secrets(1)
        )
        self.estates, self.own = state.estates, state.estates[0]
        state.weather = ((0, 1), (1, 2), (2, 0), (1, 2))
        state.timeline = tuple(card._replace(effect=None, final="") for card in state.timeline)
        for seat in range(players):
            self.give(seat, baskets=dict.fromkeys(TEAS, NONE))
        self.give(0, **estate)

    def give(self, seat, **values):
        estate = self.estates[seat]
        for name, value in values.items():
            setattr(estate, name, getattr(estate, name) | value if isinstance(value, dict) else value)
        estate.masters -= len(values.get("batches", ()))
        return self.set()

    def set(self, **values):
        for name, value in values.items():
            setattr(self.state, name, value)
        self.state.pending.append(self.state.deciding)
        self.state.resolve()
        return self

    def bush(self, space, cubes, bud=""):
        index = self.state.box.spaces.index(space)
        self.state.bushes[index], self.state.buds[index] = cubes, bud
        return self.set()

    def occupy(self, *spaces):
        for space in spaces:
            self.state.pickers[self.state.box.spaces.index(space)] = Worker(1, "farmer")
        return self.set()

    def events(self, *names):
        cards = {card.name: card for card in self.state.box.events}
        return self.set(timeline=(*map(cards.get, names), *self.state.timeline[len(names) :]))

    def play(self, *moves):
        return play(self.state, *moves)

    def end_round(self):
        return self.play(*["pass"] * self.state.players)

    def why(self, move):
        return refusal(self.state, GAME, move)

    def moves(self, prefix=""):
        return {move.removeprefix(prefix) for move in offered(self.state) if move.startswith(prefix)}

    @property
    def player(self):
        return self.state.player


class TestSetUp:
    def test_chance_is_splitmix64(self):
        chance = Chance(1234567)  # the test vector published with the generator
        outputs = [chance.below(2**64) for _ in range(3)]
        assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]

    @pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 7), (4, 2**32 - 1)])
    def test_the_deal_follows_the_six_steps(self, players, seed):
        below, tables = Chance(seed).below, shipped_box(RULES).tables

        def shuffled(items):
            items = list(items)
            for i in reversed(range(1, len(items))):
                j = below(i + 1)
                items[i], items[j] = items[j], items[i]
            return items

        def draw(count):
            drawn = Counter(bag.pop(below(len(bag))) for _ in range(count))
            return tuple(drawn[tea] for tea in TEAS)

        spaces, (oolong, black, green) = (16, (6, 5, 5)) if players == 4 else (12, (5, 4, 3))
        faces = [tile[below(2)] for tile in shuffled([(0, 1), (1, 2), (2, 0), (2, 1)])]
        buds = shuffled(["oolong"] * oolong + ["black"] * black + ["green"] * green)
        deck = [card for first in (1, 9, 17) for card in shuffled(range(first, first + 8))]
        years = sorted(card["year"] for card in shuffled(tables["events"]["cards"])[: 8 - players])
        bag = ["oolong"] * 35 + ["black"] * 28 + ["green"] * 21
        bushes, baskets = [draw(3) for _ in range(spaces)], [draw(2) for _ in range(players)]

        state = ilha.new_game(GAME, players, seed=seed)._state
        assert [state.moisture(column) for column in range(4)] == faces
        assert (state.buds, state.bushes, [card.year for card in state.timeline]) == (buds, bushes, years)
        assert state.queues == tuple((deck[row], deck[row + 4], deck[row + 8]) for row in range(4))
        assert list(state.deck) == deck[12:]
        for estate, cubes in zip(state.estates, baskets, strict=True):
            assert list(estate.baskets.values()) == [(0, count, 0) for count in cubes]
            assert (estate.farmers, estate.masters) == (2, 3)

    @pytest.mark.parametrize(("players", "masters"), [(2, [2, 2, 3, 3]), (3, [2] * 4), (4, [2] * 4)])
    def test_with_four_workers_only_two_players_get_a_third_master_in_round_3(self, players, masters):
        table = Table(players, FOUR_WORKERS)
        for expected in masters:
            assert (table.own.farmers, table.own.masters) == (2, expected)
            table.end_round()


class TestTurns:
    def test_a_pass_may_be_followed_by_an_action_and_only_passes_in_a_row_end_the_phase(self):
        table = Table(3)
        table.play("pass", "pass", "export 1 none", "export 2 none", "pass", "pass")
        assert (table.state.round, table.player) == (1, 0)
        table.play("pass")
        assert table.state.round == 2

    def test_one_action_a_turn_with_tokens_before_and_after_and_then_end(self):
        table = Table(tokens=("dry", "dry"), batches={"black": batch("black", wet=4)})
        assert table.why("end") == "not-acted-yet"
        table.play("token dry", "export 1 none")
        assert table.moves() == {"token dry", "end"}
        assert table.why("export 2 none") == table.why("pass") == "already-acted"
        table.play("end")
        assert table.player == 1

    def test_a_turn_without_an_action_is_a_pass_whatever_was_used(self):
        table = Table(tokens=("dry",), batches={"black": batch("black", wet=4)})
        table.play("token dry", "pass", "pass")
        assert table.state.round == 2

    def test_farmers_go_before_masters_and_without_workers_the_pass_plays_itself(self):
        table, left = Table(), []
        for space in ("a1", "a2", "a3", "b1", "b2"):
            table.play(f"harvest {space} none")
            left.append((table.own.farmers, table.own.masters))
            table.play("pass")
        assert left == [(1, 3), (0, 3), (0, 2), (0, 1), (0, 0)] and table.state.round == 2

    @pytest.mark.parametrize(
        ("orders", "farmers", "move"), [({"pass"}, 1, None), ({"pass"}, 0, "pass"), ({"end"}, 0, None)]
    )
    def test_a_standing_order_passes_only_when_no_action_is_left(self, orders, farmers, move):
        table = Table(farmers=farmers, tokens=("harvest",)).give(0, masters=0)
        assert str(table.state.standing_move(orders)) == str(move)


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


def harbour(**estate):
    """m1 wants 2 oolong for 3, 5 or 8; m3 wants an oolong and a black for 4, 6 or 9."""
    return Table(**estate).set(queues=((1, 2, 9), (3, 5, 10), (7, 6, 11), (15, 8, 12)), deck=(17, 18))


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


class TestTechnology:
    @pytest.mark.parametrize(
        ("level", "after", "gain", "points"),
        [
            (0, 2, None, 0),
            (1, 3, "skill", 0),
            (2, 4, "token", 0),
            (6, 8, None, 4),
            (7, 8, None, 4),
            (8, 8, None, 0),
        ],
    )
    def test_only_the_level_where_the_marker_stops_rewards_it(self, level, after, gain, points):
        table = Table(baskets={"green": (5, 0, 0)}, tech={"green": level})
        table.play("make green")
        assert (table.own.tech["green"], table.state.scores()[0]) == (after, points)
        assert {move.split()[0] for move in table.moves("gain ")} == {gain} - {None}

    def test_a_track_at_its_top_is_not_offered_and_with_all_there_the_reward_lapses(self):
        table = harbour(store={"oolong": (2, 0, 0)}, tech={"black": 8})
        table.play("export 3 m1 poor")
        assert table.moves() == {"tech oolong", "tech green"} and table.why("tech black") == "no-change"
        table = harbour(store={"oolong": (2, 0, 0)}, tech=dict.fromkeys(TEAS, 8))
        assert "lapsed" in kinds_of(table.play("export 3 m1 poor")) and table.player == 1


class TestTokens:
    def test_any_kind_that_is_left_is_gained_and_may_be_used_at_once_and_leaves_the_game(self):
        table = Table(baskets={"black": (0, 3, 0)})
        table.set(token_supply={"harvest": 0, "boost": 0, "dry": 1, "aroma": 2}).play("make black")
        assert table.moves("gain token ") == {"dry", "aroma"} and table.why("gain token boost") == "none-left"
        table.play("gain token dry", "token dry")
        assert (table.own.batches["black"].dry, table.own.tokens) == (3, ())
        assert table.state.token_supply["dry"] == 0

    def test_with_none_left_the_reward_lapses(self):
        table = Table(baskets={"black": (0, 3, 0)})
        table.set(token_supply=dict.fromkeys(table.state.token_supply, 0))
        assert "lapsed" in kinds_of(table.play("make black"))

    def test_one_is_legal_only_if_it_could_change_something(self):
        batches = {"black": batch("black", 5, aroma=2), "scented": batch("black", 4, dry=2)}
        table = Table(tokens=("aroma", "boost", "dry", "harvest"), batches=batches).set(bushes=[NONE] * 12)
        assert {table.why(f"token {token}") for token in table.own.tokens} == {"no-change"}
        assert Table().why("token dry") == "not-owned"

    @pytest.mark.parametrize(
        ("before", "after"),
        [
            ({"damp": 2, "wet": 2}, {"dry": 2, "damp": 1, "wet": 1}),
            ({"wet": 2}, {"dry": 1, "damp": 1}),
            ({"damp": 1}, {"dry": 1}),
        ],
    )
    def test_drying_takes_the_driest_cube_first_in_the_batch_chosen(self, before, after):
        batches = {"oolong": batch("oolong", dry=1), "black": batch("black", 5, **before)}
        table = Table(tokens=("dry",), batches=batches | {"green": batch("green", wet=1)})
        table.play("token dry")
        assert table.moves() == {"dry black", "dry green"}
        table.play("dry black")
        assert (table.own.batches["black"], table.own.batches["green"].wet) == (batch("black", 5, **after), 1)

    @pytest.mark.parametrize(("dry", "after"), [(3, {"dry": 1, "aroma": 2}), (1, {"aroma": 1})])
    def test_aroma_takes_only_dry_cubes(self, dry, after):
        table = Table(tokens=("aroma",), batches={"black": batch("black", dry=dry, damp=2)})
        table.play("token aroma")
        assert table.own.batches["black"] == batch("black", damp=2, **after)

    def test_a_boost_moves_one_space_with_its_effect_twice(self):
        table = Table(tokens=("boost",), batches={"oolong": batch("oolong", damp=5)})
        table.play("token boost")
        assert table.own.batches["oolong"] == batch("oolong", 1, dry=4, damp=1)

    def test_a_boost_onto_the_end_space_has_no_effect(self):
        table = Table(tokens=("boost",), batches={"black": batch("black", 4, dry=1, damp=2)})
        table.play("token boost")
        assert table.own.batches["black"] == batch("black", 5, dry=1, damp=2)
        assert "finish black" in table.moves()

    def test_a_boost_asks_for_a_bud_again_even_after_a_skip(self):
        table = Table(tokens=("boost",), batches={"scented": batch("black")}, reserve=("black", "green"))
        table.play("token boost", "skip")
        assert table.moves() == {"lay black", "lay green", "skip"}
        assert table.why("lay oolong") == "not-in-reserve"
        table.play("lay green")
        assert (table.own.laid_buds, table.own.reserve, table.moves("lay")) == (("green",), ("black",), set())

    def test_the_scented_factory_holds_three_buds(self):
        buds = ("black", "black")
        table = Table(tokens=("boost",), batches={"scented": batch("black")}, reserve=buds, laid_buds=buds)
        table.play("token boost", "lay black")
        assert (len(table.own.laid_buds), table.own.reserve, table.moves("lay")) == (3, ("black",), set())

    def test_a_free_harvest_picks_any_space_with_cubes_and_moves_no_master(self):
        table = Table(tokens=("harvest",), baskets={"green": (5, 0, 0)}, batches={"black": batch("black")})
        table.set(bushes=[NONE] * 12).bush("b3", (0, 2, 0), "oolong").occupy("b3").play("token harvest")
        assert table.moves() == {"pick b3 black", "pick b3 mixed", "skip"}
        table.play("pick b3 black", "bud", "discard green 0")
        assert (table.own.baskets["black"], table.own.reserve) == ((0, 0, 2), ("oolong",))
        assert (table.own.farmers, table.own.batches["black"].position) == (2, 0)
        assert "harvest a1 none" in table.moves()

    @pytest.mark.parametrize(
        ("tokens", "held", "wasteful"),
        [
            (("aroma",), batch("green", 4, dry=2), False),
            (("aroma",), batch("green", 4, dry=2, damp=1), True),
            (("dry",), batch("green", 4, dry=2, damp=1), True),
            (("dry",), batch("green", 2, dry=2, damp=1), False),
            (("dry", "aroma"), batch("green", 4, dry=2, damp=1), False),
            (("dry",), batch("green", 4, wet=2), False),
        ],
    )
    def test_a_token_is_wasted_where_it_can_change_no_grade(self, tokens, held, wasteful):
        table = Table(batches={"green": held}, tokens=tokens)
        assert bool(silly_kind(table.state, UseToken(tokens[0]))) == wasteful


class TestSkills:
    def test_each_goes_where_a_master_is_and_it_would_change_something(self):
        batches = {
            "oolong": batch("oolong", 6, wet=1),
            "black": batch("black", dry=1),
            "scented": batch("green", dry=1),
        }
        table = Table(skills=("advance", "aroma", "brand", "dry"), batches=batches)
        assert table.moves("skill ") == {
            *("dry oolong", "aroma black", "advance black", "advance scented"),
            *("brand oolong", "brand black", "brand scented"),
        }
        assert (table.why("skill brand green"), table.why("skill dry black")) == ("no-batch", "no-change")

    @pytest.mark.parametrize(
        ("skill", "after", "points"),
        [
            ("dry", batch("black", dry=3, damp=1), 0),
            ("aroma", batch("black", damp=3, aroma=1), 0),
            ("advance", batch("black", 1, dry=2, damp=2), 0),
            ("brand", batch("black", dry=1, damp=3), 1),
        ],
    )
    def test_it_works_once_at_once_and_stays_in_the_factory(self, skill, after, points):
        table = Table(skills=(skill,), batches={"black": batch("black", dry=1, damp=3)})
        table.play(f"skill {skill} black")
        assert (table.own.batches["black"], table.own.skills) == (after._replace(skills=(skill,)), ())
        assert table.state.scores()[0] == points

    def test_a_factory_takes_two_which_may_be_alike(self):
        table = Table(skills=("brand",) * 3, batches={"black": batch("black")})
        table.play("skill brand black", "skill brand black")
        assert (table.state.scores()[0], table.why("skill brand black")) == (2, "factory-full")


class TestPreparation:
    def test_a_master_moves_by_its_rows_workers_and_gains_only_where_it_stops(self):
        batches = {tea: batch(tea, dry=2, damp=2) for tea in TEAS} | {"green": batch("green", 2, dry=2)}
        table = Table(batches=batches).occupy("a1", "a2", "c1", "c2", "c3", "d1")
        table.end_round()
        assert table.own.batches == {
            "oolong": batch("oolong", 2, dry=1, damp=2, aroma=1),
            "black": batches["black"],
            "green": batch("green", 4, dry=2),
        }

    def test_masters_move_row_by_row_from_the_start_player_and_then_comes_the_event(self):
        table = Table(3).events("anxi-seedlings").set(start_player=2).occupy("a1", "d1")
        for seat in range(3):
            table.give(
                seat, batches={"scented": batch("black"), "oolong": batch("oolong")}, reserve=("black",)
            )
        moved = [(event.seat, event.track) for event in table.end_round() if event.kind == "master-moved"]
        assert moved == [(2, "oolong"), (0, "oolong"), (1, "oolong"), (2, "scented")]
        for move in ("lay black", "tech black"):
            for seat in (2, 0, 1):
                assert table.player == seat
                table.play(move, *(["gain token dry"] if move == "tech black" else []))
        assert (table.state.round, table.player) == (2, 0)

    def test_an_event_may_move_the_domestic_marker_with_its_reward(self):
        table = Table(domestic=2).events("export-slump")
        table.end_round()
        table.play("gain token dry")
        assert [estate.domestic for estate in table.estates] == [3, 1]

    def test_workers_come_home_except_masters_on_tracks(self):
        table = Table(batches={"green": batch("green", 4, dry=1)}, store={"black": (2, 0, 0)})
        table.play("harvest a1 none", "pass", "export 1 none", "pass", "sell black")
        table.end_round()
        assert (table.own.farmers, table.own.masters, table.player) == (2, 2, 1)
        assert table.moves() > {"harvest a1 none", "export 1 none"}

    def test_the_weather_shifts_left_and_the_first_tile_turns_over(self):
        table = Table()
        table.end_round()
        assert table.state.weather == ((1, 2), (2, 0), (1, 2), (1, 0))

    def test_bushes_grow_by_the_new_moisture_up_to_three_cubes(self):
        table = Table().set(weather=((2, 1), (0, 1), (1, 2), (2, 0)))
        table.set(bushes=[NONE] * 3 + [(1, 0, 0)] * 3 + [(0, 2, 0)] * 3 + [(1, 1, 1)] * 3).end_round()
        assert list(map(sum, table.state.bushes)) == [1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3]

    @pytest.mark.parametrize(("cubes", "grown"), [(0, []), (2, [1, 1]), (4, [1, 2, 1])])
    def test_the_bag_empties_in_reading_order(self, cubes, grown):
        table = Table().set(bushes=[NONE] * 12, bag=(0, cubes, 0))
        table.end_round()
        assert table.state.bushes == [(0, count, 0) for count in grown] + [NONE] * (12 - len(grown))
        assert (table.state.bag, table.state.round) == (NONE, 2)

    @pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 5), (4, 4)])
    def test_the_start_moves_clockwise_for_all_the_rounds(self, players, rounds):
        table = Table(players)
        for number in range(rounds):
            assert table.player == number % players
            table.end_round()
        assert table.player is None

    def test_the_last_round_has_only_the_masters_move_and_the_event(self):
        table = Table(4, batches={"black": batch("black", damp=1)}).events(*["export-slump"] * 4)
        table.set(round=4, bushes=[NONE] * 16).occupy("b1")
        weather = table.state.weather
        table.end_round()
        assert (table.player, table.own.batches["black"]) == (None, batch("black", 1, dry=1))
        assert (table.state.scores(), table.state.weather) == ([2] * 4, weather)
        assert table.state.bushes == [NONE] * 16 and table.state.workers_in_row(1) == 1

    @pytest.mark.parametrize(
        ("workers", "round_", "losses"),
        [(0, 1, []), (2, 1, []), (3, 1, [("green", "good", "fair")]), (3, 6, [])],
        ids=["it stays", "it stops on drying", "it jumps over drying", "the last round"],
    )
    def test_a_grade_that_the_rounds_end_would_cost_is_foreseen(self, workers, round_, losses):
        held = batch("green", dry=2, damp=1)
        table = Table(batches={"green": held})
        table.state.pickers[6 : 6 + workers] = [Worker(1, "farmer")] * workers
        table.set(round=round_)
        foreseen = overnight_losses(table.state, 0)
        assert [(track, now.grade, then.grade) for track, now, then in foreseen] == losses
        assert table.own.batches["green"] == held


class TestFinalScoring:
    def test_each_merchant_pays_by_the_technology_of_its_tea(self):
        table = Table(merchants=(1, 3, 4, 8), tech={"oolong": 4, "black": 1, "green": 8}, domestic=5)
        sheet = table.state.score_sheet(0)
        assert (sheet["technology"], sheet["domestic"], sum(sheet.values())) == (2 + 2 + 0 + 4, 11, 19)

    @pytest.mark.parametrize(
        ("event", "points"),
        [
            ("oolong-to-new-york", 2 * 2),
            ("assam-at-yuchi", 2 * 1),
            ("green-to-north-africa", 0),
            ("pouchong-scenting", 3 * 2),
            ("paris-exposition", 1 * 5),
            ("tea-inspection", 2 * 4),
            ("tea-guild", 0),
        ],
    )
    def test_this_games_events_count(self, event, points):
        placed = {"black": batch("black", skills=("dry", "dry"))}
        table = Table(
            merchants=(1, 3, 6), scented_batches=2, good_batches=5, skills=("dry",) * 2, batches=placed
        )
        assert table.events(event).state.scores() == [points, 0]

    def test_leftovers_are_worth_nothing(self):
        cubes = {"black": (1, 1, 1)}
        table = Table(store=cubes, baskets=cubes, reserve=("black",), tokens=("dry",))
        assert (table.state.scores(), table.state.winners()) == ([0, 0], [0, 1])


class TestSecrets:
    def test_a_view_holds_neither_the_generator_nor_the_order_of_the_deck(self):
        view = ilha.new_game(GAME, 2, seed=5).view()
        assert view.chance is None and list(view.deck) == sorted(view.deck)

    def test_dealing_afresh_keeps_the_lower_levels_on_top(self):
        view = ilha.new_game(GAME, 2, seed=5).view()
        decks = {view.with_secrets(seed).deck for seed in range(5)}
        assert len(decks) == 5 and all(max(deck[:4]) <= 16 < min(deck[4:]) for deck in decks)

    def test_a_preview_stops_before_a_new_merchant_or_new_leaves(self):
        table = harbour(store={"oolong": (2, 0, 0)}).bush("a1", NONE)
        for moves, last in ((["export 1 m1 poor"], "skip"), (["pass"], "pass")):
            table.play(*moves)
            (move,) = [move for move in table.state.legal_moves() if str(move) == last]
            preview = table.state.preview(move)
            assert preview.stopped_at_secret and not any(event.reveals for event in preview.events)
            assert any(event.reveals for event in table.play(last))
