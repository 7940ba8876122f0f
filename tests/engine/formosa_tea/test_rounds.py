"""Set-up, turns and scoring, by example. The expected values are worked from docs/formosa-tea.md."""

from collections import Counter

import pytest

import ilha
from engine.formosa_tea.tea_table import FOUR_WORKERS, GAME, NONE, Table, batch, harbour
from ilha.core.box import shipped_box
from ilha.core.chance import Chance
from ilha.formosa_tea.definition import RULES
from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.estate import Worker
from ilha.formosa_tea.rules.prospects import overnight_losses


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
