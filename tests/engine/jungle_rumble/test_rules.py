"""Each rule and ruling of docs/jungle-rumble.md by example. The expected values are worked from the text."""

import pytest

import ilha
from engine.playing import box_with, kinds_of, offered, play, refusal
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha.jungle_rumble.rules.turn import coming_turns
from ilha.jungle_rumble.rules.village import Shop

GAME = "jungle-rumble"
TAKES = {"take tiger", "take raccoon", "take buffalo", "take beaver", "take monkey"}
OPEN_SHOP = Shop("", 0, 1)


def table(players=2, box=None, **village):
    """Seat 0's first decision, and its village with the given changes."""
    state = ilha.new_game(GAME, players, box=box).view()
    return state, arrange(state.villages[0], **village)


def arrange(village, fields=(), rivers=(), **values):
    for name, value in values.items():
        setattr(village, name, value)
    for square in fields:
        village.land = village.land.with_field(Square.parse(square))
    for edge in rivers:
        village.land = village.land.with_river(Edge.parse(edge))
    return village


def why(state, move):
    return refusal(state, GAME, move)


def starting(prefix, state):
    return {move.removeprefix(prefix) for move in offered(state) if move.startswith(prefix)}


def only(events, kind):
    (event,) = [event for event in events if event.kind == kind]
    return event


def idle(state, until):
    """Take the first free card for one helper, rest and go hungry, so that nothing gets built."""
    events = []
    wishes = ["take tiger", "take raccoon", "send 1", "rest", "starve"]
    while state.player is not None and not until():
        events += play(state, next(move for move in wishes if move in offered(state)))
    return events


class TestSetUp:
    @pytest.mark.parametrize(
        ("players", "fields", "rivers", "cats"), [(2, 18, 20, 8), (3, 19, 22, 12), (4, 22, 24, 16)]
    )
    def test_the_starting_pieces_come_out_of_the_supply(self, players, fields, rivers, cats):
        state, _ = table(players)
        assert (state.fields_left, state.rivers_left) == (fields, rivers)
        assert (state.cats_left, state.shops_left) == (cats, 10)

    def test_a_village(self):
        village = table()[0].villages[1]
        assert (village.awake, village.asleep, village.shops, village.food, village.gold) == (2, 0, (), 4, 1)
        assert set(map(str, village.land.fields)) == set(map(str, village.land.watered)) == {"0,0", "1,0"}
        assert set(map(str, village.land.rivers)) == {"1,0 w"}

    def test_seat_0_starts_with_one_more_food_and_one_for_having_nobody_to_wake(self):
        state, village = table()
        assert (state.player, state.round, village.food, offered(state)) == (0, 1, 4 + 1 + 1, TAKES)


class TestWaking:
    def test_one_sleeper_wakes_for_free_without_being_asked(self):
        state, _ = table()
        other = arrange(state.villages[1], awake=1, asleep=2)
        play(state, "take tiger", "send 1", "send 1")
        assert (state.player, other.awake, other.asleep, other.food) == (1, 1, 2, 4 + 2)

    def test_each_further_one_costs_a_food(self):
        state, village = table(awake=1, asleep=3, food=2)
        play(state, "wake", "wake")
        assert (village.awake, village.asleep, village.food) == (3, 1, 0)
        assert why(state, "wake") == "lacks"

    def test_needs_a_sleeper(self):
        assert why(table()[0], "wake") == "nobody-asleep"

    def test_taking_a_card_ends_the_phase(self):
        state, _ = table(asleep=1, shops=(OPEN_SHOP,))
        play(state, "take tiger")
        assert offered(state) == {"send 1", "send 2"}


class TestSelling:
    def test_moves_one_good_onto_the_shop_once_a_turn(self):
        state, village = table(shops=(OPEN_SHOP, OPEN_SHOP))
        assert starting("sell ", state) == {"1 food", "1 gold", "2 food", "2 gold"}
        play(state, "sell 2 food")
        assert (village.food, village.shops[1].good, village.shops[1].stock) == (5, "food", 1)
        assert starting("sell ", state) == {"1 food", "1 gold"}
        assert (why(state, "sell 2 food"), why(state, "sell 3 food")) == ("shop-has-bought", "no-such-shop")

    def test_the_first_sale_sets_what_a_shop_buys(self):
        state, village = table(shops=(Shop("gold", 7, 1),))
        assert why(state, "sell 1 food") == "shop-wants"
        play(state, "sell 1 gold")
        assert (village.gold, village.shops[0].stock) == (0, 8)

    def test_needs_the_good(self):
        assert why(table(shops=(OPEN_SHOP,), gold=0)[0], "sell 1 gold") == "lacks"

    def test_a_shop_buys_only_from_the_round_after_it_opened(self):
        state, _ = table()
        state.villages[1].food = 20
        play(state, "take monkey", "hire helper", "hire shop")
        assert (state.player, state.round, why(state, "sell 1 food")) == (1, 1, "shop-is-new")
        idle(state, lambda: state.round == 2)
        assert state.player == 1 and "sell 1 food" in offered(state)

    @pytest.mark.parametrize("most", [5, 1])
    def test_the_box_limits_the_sales_of_a_turn(self, most):
        box = box_with(GAME, rulings={"sales_per_turn": most})
        state, _ = table(box=box, shops=(OPEN_SHOP,) * 6, food=9)
        play(state, *[f"sell {shop + 1} food" for shop in range(most)])
        assert why(state, "sell 6 food") == "sales-used-up"


class TestActing:
    def test_a_card_is_taken_once_a_round(self):
        state, _ = table()
        play(state, "take tiger", "send 1", "rest")
        assert offered(state) == TAKES - {"take tiger"} and why(state, "take tiger") == "already-taken"

    def test_the_taker_gains_the_food_on_it(self):
        state, village = table()
        state.card_food["beaver"] = 3
        play(state, "take beaver")
        assert (village.food, state.card_food["beaver"]) == (9, 0)

    @pytest.mark.parametrize(("helpers", "food"), [(1, 2), (2, 6), (3, 10), (4, 14), (5, 18), (6, 22)])
    def test_the_tiger_gives_food_and_the_raccoon_gold(self, helpers, food):
        for card, gained in (("tiger", (food, 0)), ("raccoon", (0, helpers))):
            state, village = table(awake=6, food=0, gold=0)
            play(state, f"take {card}", f"send {helpers}")
            assert (village.food, village.gold) == gained
            assert (village.awake, village.asleep, state.player) == (6 - helpers, helpers, 1)

    def test_one_to_six_helpers_go(self):
        state, _ = table(awake=7)
        play(state, "take tiger")
        assert starting("send ", state) == set("123456") and why(state, "send 7") == "too-many-helpers"
        assert why(state, "send 0") == why(state, "done") == "send-one-first"

    def test_six_at_most_lay_fields_too(self):
        state, village = table(awake=7)
        play(state, "take buffalo", *[f"field {x},0" for x in range(2, 8)])
        assert (village.awake, village.asleep, state.player) == (1, 6, 1)

    def test_a_card_does_only_its_own_work(self):
        state, _ = table()
        play(state, "take tiger")
        assert why(state, "field 2,0") == "other-card"

    def test_a_field_goes_on_an_empty_square_that_shares_an_edge(self):
        state, village = table()
        play(state, "take buffalo")
        assert starting("field ", state) == {"-1,0", "2,0", "0,-1", "1,-1", "0,1", "1,1"}
        assert (why(state, "field 2,1"), why(state, "field 0,0")) == ("not-beside-field", "already-laid")
        play(state, "field 2,0")
        assert (village.awake, village.asleep, state.fields_left) == (1, 1, 17)
        assert {"field 2,1", "field 3,0"} < offered(state)

    def test_done_is_legal_once_a_helper_has_gone(self):
        state, village = table()
        play(state, "take buffalo")
        assert "done" not in offered(state)
        play(state, "field 2,0", "done")
        assert (village.awake, state.player) == (1, 1)

    def test_a_river_goes_on_a_fields_free_edge_that_shares_a_corner_with_a_river(self):
        state, _ = table()
        play(state, "take beaver")
        assert starting("river ", state) == {"0,0 n", "1,0 n", "0,1 n", "1,1 n"}
        refusals = [why(state, f"river {edge}") for edge in ("0,0 w", "1,-1 w", "1,0 w")]
        assert refusals == ["not-joined", "not-beside-field", "already-laid"]
        play(state, "river 0,0 n")
        assert starting("river ", state) == {"0,0 w", "1,0 n", "0,1 n", "1,1 n"} and state.rivers_left == 19

    def test_rivers_may_branch_and_form_loops(self):
        state, village = table(awake=4)
        play(state, "take beaver", "river 0,0 n", "river 1,0 n", "river 0,0 w", "river 0,1 n")
        assert len(village.land.rivers) == 5

    def test_a_field_laid_beside_a_river_is_watered_and_opens_its_edges(self):
        state, village = table(rivers=["0,0 n"], fields=["0,-1", "2,0"])
        assert set(map(str, village.land.watered)) == {"0,0", "1,0", "0,-1"}
        play(state, "take beaver")
        assert {"0,-1 w", "1,-1 w"} < starting("river ", state)

    def test_hiring_costs_a_gold_and_a_helper_for_each_cat(self):
        state, village = table(gold=3)
        play(state, "take monkey", "hire shop", "hire helper")
        assert (village.gold, village.awake, village.asleep, len(village.shops)) == (1, 1, 2, 1)
        assert (state.cats_left, state.shops_left) == (6, 9)

    def test_a_cat_just_hired_cannot_be_sent_in_the_same_action(self):
        state, village = table(gold=5)
        play(state, "take monkey", "hire helper", "hire helper")
        assert (village.awake, village.gold, state.player) == (2, 3, 1)

    def test_the_shop_markers_can_run_out(self):
        state, _ = table(gold=2)
        state.shops_left = 1
        play(state, "take monkey", "hire shop")
        assert offered(state) == {"hire helper", "done"} and why(state, "hire shop") == "supply-empty"

    def test_a_card_that_gives_nothing_still_tires_a_helper_and_may_be_followed(self):
        state, village = table(gold=0)
        events = play(state, "take monkey")
        assert (village.awake, village.asleep, only(events, "idled").reason.kind) == (1, 1, "lacks")
        assert offered(state) == {"hire helper", "hire shop", "rest"}

    def test_the_beaver_gives_nothing_without_a_free_edge(self):
        state, village = table(rivers=["0,0 n", "1,0 n", "0,1 n", "1,1 n", "0,0 w", "2,0 w"])
        events = play(state, "take beaver")
        assert (village.asleep, only(events, "idled").reason.kind, state.player) == (1, "no-free-edge", 1)

    @pytest.mark.parametrize(
        ("card", "supply"), [("buffalo", "fields_left"), ("beaver", "rivers_left"), ("monkey", "cats_left")]
    )
    def test_an_empty_supply_gives_nothing_and_nobody_follows(self, card, supply):
        state, village = table()
        setattr(state, supply, 0)
        events = play(state, f"take {card}")
        assert (village.asleep, village.gold, only(events, "idled").reason.kind) == (1, 1, "supply-empty")
        assert (only(events, "rested-for-food").seat, state.active) == (1, 1)


class TestFollowing:
    def test_each_other_player_clockwise_sends_exactly_one_helper_or_rests(self):
        state, _ = table(4)
        play(state, "take raccoon", "send 2")
        for seat in (1, 2, 3):
            assert (state.player, state.active, offered(state)) == (seat, 0, {"send 1", "rest"})
            play(state, "send 1")
        assert [village.gold for village in state.villages] == [3, 2, 2, 2]

    def test_a_follower_builds_once_in_their_own_village(self):
        state, _ = table(3)
        play(state, "take buffalo", "field 2,0", "done")
        assert "field 3,0" not in offered(state) and "done" not in offered(state)
        play(state, "field 2,0")
        assert (state.player, state.villages[1].asleep, len(state.villages[1].land.fields)) == (2, 1, 3)

    def test_a_follower_pays_the_usual_price(self):
        state, _ = table(3)
        play(state, "take monkey", "hire helper", "hire helper")
        assert (state.villages[1].gold, state.villages[1].awake, state.villages[1].asleep) == (0, 2, 1)

    @pytest.mark.parametrize(("asleep", "after"), [(2, (2, 1, 4)), (0, (1, 0, 5))])
    def test_resting_wakes_one_helper_or_else_gives_a_food(self, asleep, after):
        state, _ = table(3)
        other = arrange(state.villages[1], awake=1, asleep=asleep)
        play(state, "take tiger", "send 1")
        assert "wake" not in offered(state)
        play(state, "rest")
        assert (other.awake, other.asleep, other.food) == after

    def test_with_nobody_awake_the_rest_plays_itself_and_says_why(self):
        state, _ = table(3)
        arrange(state.villages[1], awake=0, asleep=2)
        forced = only(play(state, "take tiger", "send 1"), "forced")
        assert (forced.seat, str(forced.move), forced.reason.kind) == (1, "rest", "nobody-awake")

    def test_nobody_follows_an_action_that_can_give_them_nothing(self):
        state, _ = table(3)
        state.villages[1].gold = 0
        play(state, "take monkey", "hire helper")
        assert (state.player, state.villages[1].awake, state.villages[1].food) == (2, 2, 5)


def feeding(box=None, **village):
    """Seat 0 sends one helper for gold, which brings no food, and then must feed."""
    state, own = table(box=box, **village)
    play(state, "take raccoon")
    if state.player == 0:
        play(state, "send 1")
    return state, own, play(state, "rest")


class TestFeeding:
    def test_two_food_a_cat_less_one_a_watered_field_and_only_the_active_player_pays(self):
        state, village, events = feeding(awake=3, shops=(OPEN_SHOP,), fields=["2,0"], food=6)
        assert (only(events, "fed").food, village.food, village.penalties) == (4 * 2 - 2, 0, 0)
        assert state.villages[1].food == 4 + 1 + 1  # a rest, and a free waking, with nobody asleep

    def test_a_field_with_several_rivers_saves_only_one(self):
        _, _, events = feeding(rivers=["0,0 n", "0,1 n"])
        assert only(events, "fed").food == 2

    def test_the_bill_is_never_negative(self):
        _, village, _ = feeding(awake=1, rivers=["0,0 n"], fields=["0,-1"], food=3)
        assert village.food == 3

    @pytest.mark.parametrize(("food", "penalties"), [(5, 1), (4, 1), (3, 2), (1, 3), (0, 3)])
    def test_starving_pays_all_food_and_a_penalty_for_each_cat_not_fully_fed(self, food, penalties):
        state, village, _ = feeding(awake=4, food=food)
        assert offered(state) == {"starve", "dismiss awake", "dismiss asleep"}
        assert why(state, "feed") == "lacks"
        play(state, "starve")
        assert (village.food, village.penalties, village.cats) == (0, penalties, 4)

    @pytest.mark.parametrize(("cat", "left"), [("awake", (2, 1)), ("asleep", (3, 0))])
    def test_a_dismissed_cat_brings_three_food_and_is_not_fed(self, cat, left):
        state, village, _ = feeding(awake=4, food=2)
        play(state, f"dismiss {cat}")
        assert (village.awake, village.asleep) == left
        assert (village.food, state.cats_left, state.active) == (2 + 3 - 4, 9, 1)

    def test_a_dismissed_shop_returns_its_goods_and_marker_and_the_numbers_close_up(self):
        shops = (Shop("food", 1, 1), Shop("gold", 2, 1), Shop("food", 4, 1))
        state, village, _ = feeding(shops=shops, food=0, gold=0)
        play(state, "dismiss shop 2")
        assert (village.food, village.gold, state.shops_left) == (3, 1 + 2, 11)
        assert starting("dismiss shop ", state) == {"1", "2"}
        play(state, "dismiss shop 2")
        assert (village.shops, village.food) == (shops[:1], 3 + 3 + 4 - 4)

    def test_the_last_helper_cannot_be_dismissed(self):
        state, _, _ = feeding(awake=1, shops=(OPEN_SHOP,), food=0)
        assert offered(state) == {"starve", "dismiss shop 1"}
        assert why(state, "dismiss asleep") == "last-helper"

    def test_with_enough_food_the_feeding_plays_itself(self):
        _, _, events = feeding(food=2)
        assert (str(only(events, "forced").move), only(events, "fed").food) == ("feed", 2)

    def test_a_box_may_allow_dismissing_with_enough_food(self):
        state, _, _ = feeding(box_with(GAME, rulings={"dismiss_only_when_short": False}))
        assert offered(state) == {"feed", "dismiss awake", "dismiss asleep"}
        assert why(state, "starve") == "enough-food"


class TestRounds:
    def test_untaken_cards_gather_food_the_cards_return_and_the_start_moves_on(self):
        state, _ = table()
        for finished, start in ((1, 1), (2, 0)):
            idle(state, lambda finished=finished: state.round > finished)
            assert list(state.card_food.values()) == [0, 0, finished, finished, finished]
            assert state.player == start and offered(state) >= TAKES

    def test_the_coming_turns(self):
        state, _ = table(3)
        play(state, "take tiger", "send 1", "rest", "rest")
        assert coming_turns(state) == [[1, 2], [1, 2, 0]]


class TestTheEnd:
    @pytest.mark.parametrize(
        ("supply", "moves"),
        [
            ("fields_left", ["take buffalo", "field 2,0"]),
            ("rivers_left", ["take beaver", "river 0,0 n"]),
        ],
    )
    @pytest.mark.parametrize("by_follower", [False, True])
    def test_laying_the_last_piece_makes_this_round_the_last(self, supply, moves, by_follower):
        state, _ = table()
        setattr(state, supply, 1 + by_follower)
        play(state, *moves, *(["done", moves[-1]] if by_follower else []))
        assert (state.player, state.active) == (1, 1)
        idle(state, lambda: False)
        assert (state.player, state.round) == (None, 1)

    @pytest.mark.parametrize(("cats", "ends"), [(5, False), (6, True)])
    def test_a_seventh_cat_is_of_another_kind(self, cats, ends):
        state, _ = table(awake=cats - 1, shops=(OPEN_SHOP,), food=30)
        play(state, "take monkey", "hire shop", "rest")
        idle(state, lambda: state.round == 2)
        assert (state.player is None) == ends

    def test_a_followers_seventh_cat_counts_and_dismissing_it_undoes_nothing(self):
        state, _ = table()
        other = arrange(state.villages[1], awake=6, food=0)
        play(state, "take monkey", "hire helper", "hire helper", "take raccoon", "send 1", "rest")
        play(state, "dismiss awake", "starve")
        assert (other.cats, state.player, state.round) == (6, None, 1)

    def test_a_table_that_never_builds_stops_after_round_50(self):
        state, _ = table()
        assert kinds_of(idle(state, lambda: False)).count("turn-started") == 50 * 2 - 1
        assert (state.player, state.round) == (None, 50)


class TestScoring:
    def test_every_category(self):
        state, _ = table(
            awake=2,
            asleep=1,
            shops=(Shop("food", 3, 1), Shop("gold", 2, 1), OPEN_SHOP),
            rivers=["0,0 n", "1,0 n"],
            fields=["0,-1"],
            food=5,
            gold=4,
            penalties=2,
        )
        assert state.score_sheet(0) == {
            "cats": 6 * 3,
            "shops": 3 * 2 + 2 * 3,
            "rivers": 2 + 2 + 1,
            "food": 3,  # 5 and one for each awake helper, but none for a shop, halved and rounded down
            "gold": 4,
            "penalties": -6,
        }

    def test_the_highest_score_wins_and_equal_ones_share(self):
        state, _ = table(3)
        assert (state.scores(), state.winners()) == ([13, 12, 12], [0])
        state.villages[2].gold += 1
        assert state.winners() == [0, 2]
