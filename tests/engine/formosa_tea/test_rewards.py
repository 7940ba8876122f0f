"""Technology, tokens and skills, by example. The expected values are worked from docs/formosa-tea.md."""

import pytest

from engine.formosa_tea.tea_table import NONE, Table, batch, harbour
from engine.playing import kinds_of
from ilha.formosa_tea.bot.move_filters import silly_kind
from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.turn import UseToken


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
