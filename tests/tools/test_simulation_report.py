"""What `ilha simulate` says of points and choices."""

import random
import re
from collections import Counter

import pytest

import ilha
from ilha.formosa_tea.rules.effects import GainToken
from ilha.formosa_tea.rules.process import Rush, Step
from ilha.registry import GAMES, rules_of
from ilha.text import Translator, languages
from ilha_tools.simulation.games import Choice, ChoiceCount, ChoiceCounter, Match, Outcome, play
from ilha_tools.simulation.report import BoxResult, choices_table
from ilha_tools.simulation.summary import summarise
from ilha_tools.statistics import RunningMean, RunningRatio, mean_interval, wilson

TEA = ("simulate", "formosa-tea", "--bots", "beginner", "--games", "2", "--jobs", "1")


def test_a_choice_is_offered_only_beside_an_alternative():
    counter = ChoiceCounter({GainToken: "token"})
    dry, boost = GainToken("dry"), GainToken("boost")
    for move, legal in [(Rush(), [Step(), Rush(), dry]), (dry, [dry, boost]), (dry, [dry, Step()])]:
        counter.add(move, legal)
    assert counter.counts == {
        Choice("rush"): ChoiceCount(made=1, offered=1, chosen=1, even_share=1 / 3),
        Choice("step"): ChoiceCount(made=0, offered=2, chosen=0, even_share=1 / 3 + 1 / 2),
        Choice("gain-token"): ChoiceCount(made=2, offered=2, chosen=1, even_share=1 / 3 + 1 / 2),
        Choice("gain-token", "token", "dry"): ChoiceCount(made=2, offered=1, chosen=1, even_share=1 / 2),
        Choice("gain-token", "token", "boost"): ChoiceCount(made=0, offered=1, chosen=0, even_share=1 / 2),
    }


def test_an_outcome_agrees_with_the_same_game_played_by_hand():
    game = ilha.new_game("formosa-tea", 2, seed=5)
    bots = [ilha.bot("beginner", seed=10 + seat) for seat in range(2)]
    while not game.is_over:
        game.play(bots[game.player].choose(game))
    outcome = play(Match(game.setup.box, ("beginner",) * 2, seed=5, shift=1))
    assert outcome.score_sheets == [game.view().score_sheet(seat) for seat in (1, 0)]
    made = Counter(
        {choice.kind: count.made for choice, count in outcome.choices.items() if not choice.option}
    )
    assert made == Counter(move.kind for move in game.moves)


def test_a_summary_weighs_points_and_counts_a_game_without_a_choice_as_zero():
    def outcome(sheets, choices):
        return Outcome([sum(sheet.values()) for sheet in sheets], [0], 1, 1, 1, sheets, choices)

    summary = summarise(
        [
            outcome([{"a": 6, "b": 0}, {"a": 2, "b": 2}], {Choice("rush"): ChoiceCount(4, 4, 3, 2.0)}),
            outcome([{"a": 0, "b": 20}, {"a": 0, "b": 10}], {}),
        ]
    )
    assert [(one.category, one.points.mean, one.share.mean) for one in summary.points] == [
        ("a", 2, 0.2),
        ("b", 8, 0.8),
    ]
    assert [one.points.mean for one in summary.seats[1].points] == [1, 6]
    (rush,) = summary.choices
    assert (rush.per_player.mean, rush.rate.mean, rush.rate.low, rush.even_share) == (1, 0.75, None, 0.5)


def test_running_sums_give_the_interval_of_the_whole_sample():
    values, mean, ratio = [3, 0, 9, 4, 0, 11], RunningMean(), RunningRatio()
    for value in values:
        ratio.add(value, 20)
        if value:
            mean.add(value)
    assert mean.interval(len(values)) == pytest.approx(mean_interval(values))
    assert ratio.interval() == pytest.approx(mean_interval(value / 20 for value in values))


def test_a_rates_interval_holds_the_truth_though_choices_within_a_game_hang_together():
    dice, held, held_if_independent = random.Random(1), 0, 0
    for _ in range(400):
        rate = RunningRatio()
        for _ in range(30):
            habit, offers = dice.choice((0.05, 0.55)), dice.randint(5, 25)
            rate.add(sum(dice.random() < habit for _ in range(offers)), offers)
        _, low, high = rate.proportion_interval()
        held += low < 0.3 < high
        low, high = wilson(rate.part, rate.whole)
        held_if_independent += low < 0.3 < high
    assert held_if_independent < 300 and 365 <= held <= 393


def test_a_choice_that_is_never_made_still_has_an_interval():
    rate = RunningRatio()
    for _ in range(10):
        rate.add(0, 7)
    assert rate.proportion_interval() == (0, *wilson(0, 10))


def test_the_json_adds_up_and_the_text_shows_the_same_figures(run, facts):
    (result,) = facts(*TEA)["results"]
    assert sum(source["share"]["mean"] for source in result["points"]) == pytest.approx(1)
    for seat in result["seats"]:
        assert sum(one["points"]["mean"] for one in seat["points"]) == pytest.approx(seat["score"]["mean"])
    kinds = {kind["name"]: kind for kind in result["choices"]}
    made = sum(kind["per_player"]["mean"] for kind in kinds.values())
    assert 2 * made == pytest.approx(result["decisions"]["mean"])
    assert [option["name"] for option in kinds["make"]["options"]] == ["black", "green", "oolong"]
    rate = "{mean:.1%} [{low:.1%}, {high:.1%}]".format(**kinds["rush"]["rate"])
    for language, rush in (("en", "Rush"), ("zh", "直達終點")):
        assert re.search(rf"^  {rush} .*{re.escape(rate)}$", run(*TEA, "--lang", language)[1], re.M)


def test_a_token_of_your_own_is_reported_by_its_label(tmp_path):
    tokens = '[tokens]\n"Charcoal Roast" = { effect = "dry 4", count = 9 }\n'
    tokens += 'boost = { effect = "boost", count = 9 }\n'
    (path := tmp_path / "own.toml").write_text(f'game = "formosa-tea"\nextends = "standard"\n{tokens}')
    box = ilha.load_box(path)
    summary = summarise([play(Match(box, ("beginner",) * 2, seed=1))])
    assert "\n    Charcoal Roast " in choices_table(BoxResult("own", box, summary), "en")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_move_has_a_name(name, language):
    t = Translator(language, name)
    assert [kind for kind in rules_of(name).moves if not t.knows(f"move-kind.{kind.kind}")] == []
