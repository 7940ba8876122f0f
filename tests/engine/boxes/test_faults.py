"""Each fault names the entry, what is wrong and what is allowed."""

import pickle

import pytest

from engine.boxes.editing import JUNGLE, REMOVED, TEA, box_with, file_of, refusal_of, standard
from ilha.boxes.faults import MOST_TOLD, Fault

DRY = {"effect": "dry 1", "count": 1}
REWARDS = "dry N, aroma N, bud, advance, boost, harvest, tech, token, skill, domestic N, points N"

# fmt: off
MESSAGES = [
    (JUNGLE, {"start.food": REMOVED},
     "start.food is missing. Add it, or copy it from the standard box."),
    (JUNGLE, {"tiger": REMOVED},
     'The table [tiger] is missing. Add it, or write extends = "standard" at the top to keep the standard '
     "tables that you leave out."),
    (JUNGLE, {"start.Food": 5}, "start.Food is given twice. Keep one."),
    (JUNGLE, {"monkey.xyz": 1}, "monkey.xyz: “xyz” is not allowed here. Allowed: price."),
    (JUNGLE, {"monkey.price": REMOVED, "monkey.prize": 1},
     "monkey.prize: “prize” is not allowed here. Did you mean “price”? Allowed: price."),
    (JUNGLE, {"tiger.food[2]": 2.5}, "tiger.food[2]: “2.5” is not a whole number from 1 to 99."),
    (JUNGLE, {"monkey.price": True}, "monkey.price: “true” is not a whole number from 0 to 99."),
    (JUNGLE, {"rulings.dismiss_only_when_short": 1},
     "rulings.dismiss_only_when_short: “1” is not allowed here. Allowed: true, false."),
    (JUNGLE, {"tiger.food": 3}, "tiger.food: “3” should be a list in square brackets, such as [1, 2, 3]."),
    (JUNGLE, {"tiger": [1]}, "tiger: “[…]” should be a table of named entries."),
    (JUNGLE, {"tiger.food": [1]}, "tiger.food has 1 entry, and needs exactly 6."),
    (JUNGLE, {"supply.rivers[3]": 4},
     "supply.rivers[3]: 4 is too few. A game for 4 players needs at least 5."),
    (JUNGLE, {"start.helpers": 7},
     "start.helpers is 7, but may be at most 6, the number of pieces.cats_of_a_kind."),
    (TEA, {"domestic.rewards[4]": "tokn"},
     f"domestic.rewards[4]: “tokn” is not allowed here. Did you mean “token”? Allowed: {REWARDS}."),
    (TEA, {"domestic.rewards[4]": "tech 2"},
     "domestic.rewards[4]: “tech 2” takes no number. Write just “tech”."),
    (TEA, {"tokens.dry.effect": "dry"},
     "tokens.dry.effect: “dry” needs a number from 1 to 20, as in “dry 1”."),
    (TEA, {"events.cards[1].name": " "},
     "events.cards[1].name: “ ” is not a name. Use 1 to 40 characters of text."),
    (TEA, {"tokens.a/b": DRY},
     "tokens: the name “a/b” may hold only letters, digits and hyphens, and may not be “source”."),
    (TEA, {"process.green": [{"step": "rolling"}] * 11},
     "process.green has 11 entries, and may have 0 to 10."),
    (TEA, {"workers.farmers": 0, "workers.masters[2]": 0},
     "workers.masters[2]: with 3 players nobody would have a worker. "
     "Give them at least one farmer or master."),
    (TEA, {"workers.extra_master_round[1]": 1},
     "workers.extra_master_round[1]: an extra master comes in round 2 or later. Write 0 for never."),
    (TEA, {"merchants.cards[3].wants": {"green": 0}},
     "merchants.cards[3].wants: a merchant must want at least one tea."),
    (TEA, {"rules.basket_limit": 8},
     "grading.good_batch scores batches of up to 6, but the baskets can hold 8. It needs 8 entries."),
    (TEA, {"events.cards[3].points": REMOVED},
     "events.cards[3]: final scoring needs both “final” and “points” of at least 1. Give both, or neither."),
    (TEA, {"domestic.points": [0, 1]},
     "domestic.points has 2 entries and domestic.rewards has 16. They must be equally long."),
]

# "What a box must satisfy" on each rules page: the changes, and the entry that the refusal must name.
DEAD_ENDS = [
    (JUNGLE, {"start.helpers": 0}, "start.helpers"),
    (JUNGLE, {"pieces.cats_of_a_kind": 1}, "start.helpers"),
    (JUNGLE, {"supply.fields": [4, 25, 30]}, "supply.fields[1]"),
    (JUNGLE, {"supply.fields": [22, 25, 8]}, "supply.fields[3]"),
    (JUNGLE, {"supply.rivers": [22, 3, 28]}, "supply.rivers[2]"),
    (JUNGLE, {"supply.rivers": [22, 25]}, "supply.rivers"),
    (JUNGLE, {"tiger.food": [2, 6, 10, 14, 18]}, "tiger.food"),
    (JUNGLE, {"raccoon.gold": [1] * 7}, "raccoon.gold"),
    (JUNGLE, {"tiger.food[1]": 0}, "tiger.food[1]"),
    (JUNGLE, {"raccoon.gold[6]": 0}, "raccoon.gold[6]"),
    (JUNGLE, {"points.food_per_point": 0}, "points.food_per_point"),
    (JUNGLE, {"upkeep.food_per_cat": 0}, "upkeep.food_per_cat"),
    (JUNGLE, {"points.penalty": 3}, "points.penalty"),
    (TEA, {"rules.rounds[1]": 0}, "rules.rounds[1]"),
    (TEA, {"rules.rounds[3]": 12}, "rules.rounds[3]"),
    (TEA, {"events.cards": standard(TEA).tables["events"]["cards"][:5]}, "rules.rounds[1]"),
    (TEA, {"workers.farmers": 0, "workers.masters[3]": 0}, "workers.masters[3]"),
    (TEA, {"workers.extra_master_round[2]": 1}, "workers.extra_master_round[2]"),
    (TEA, {"weather.tiles": [[0, 1]] * 3}, "weather.tiles"),
    (TEA, {"weather.tiles[4]": [0, 1, 2]}, "weather.tiles[4]"),
    (TEA, {"weather.tiles[2][1]": 3}, "weather.tiles[2][1]"),
    (TEA, {"rules.growth": [1, 1]}, "rules.growth"),
    (TEA, {"plantation.columns[3]": 5}, "plantation.columns[3]"),
    (TEA, {"plantation.columns[1]": 0}, "plantation.columns[1]"),
    (TEA, {"plantation.columns[1]": 4}, "plantation.buds[1]"),
    (TEA, {"plantation.buds[3].green": 4}, "plantation.buds[3]"),
    (TEA, {"plantation.cubes.oolong": 6}, "plantation.cubes"),
    (TEA, {"grading.good_batch": [0, 1, 2, 4, 6]}, "grading.good_batch"),
    (TEA, {"plantation.starting_cubes": 7}, "grading.good_batch"),
    (TEA, {"technology.per_merchant": [0] * 8}, "technology.per_merchant"),
    (TEA, {"domestic.points": [0] * 17}, "domestic.points"),
    (TEA, {"domestic.points": [], "domestic.rewards": []}, "domestic.points"),
    (TEA, {"rules.export_rewards": ["tech", "tech"]}, "rules.export_rewards"),
    (TEA, {"tokens.dry.effect": "points 2"}, "tokens.dry.effect"),
    (TEA, {"tokens.dry.effect": "domestic 1"}, "tokens.dry.effect"),
    (TEA, {"tokens.dry.effect": ""}, "tokens.dry.effect"),
    (TEA, {"tokens.dry.effect": "dry 0"}, "tokens.dry.effect"),
    (TEA, {"tokens.dry.effect": "dry -1"}, "tokens.dry.effect"),
    (TEA, {"tokens.dry.effect": "dry 1000000000000"}, "tokens.dry.effect"),
    (TEA, {"process.oolong[1].effect": "advance"}, "process.oolong[1].effect"),
    (TEA, {"process.green[2].effect": "bud"}, "process.green[2].effect"),
    (TEA, {"process.scented[1].effect": "dry 1"}, "process.scented[1].effect"),
    (TEA, {"skills.brand.effect": "harvest"}, "skills.brand.effect"),
    (TEA, {"skills.brand.effect": "skill"}, "skills.brand.effect"),
]

SLIPS = [
    (JUNGLE, {"raccoon": REMOVED, "racoon": {"gold": [1] * 6}}, "raccoon"),
    (JUNGLE, {"upkeep.wakecost": 2}, "wake_cost"),
    (JUNGLE, {"tiger.source": "documentd"}, "documented"),
    (JUNGLE, {"tiger.source": "documented."}, "documented"),
    (TEA, {"events.cards[1].efect": "tech"}, "effect"),
    (TEA, {"events.cards[3].final": "merchant oolong"}, "merchants oolong"),
    (TEA, {"merchants.cards[1].wants.olong": 1}, "oolong"),
    (TEA, {"merchants.cards[1].tea": "blak"}, "black"),
    (TEA, {"process.black[3].effect": "arome 2"}, "aroma"),
    (TEA, {"process.black[3].effect": "dri 2"}, "dry"),
    (TEA, {"rules.export_rewards[1]": "harvset"}, "harvest"),
]
# fmt: on


def numbers(value, entry=""):
    if isinstance(value, dict):
        return [found for key, item in value.items() for found in numbers(item, f"{entry}.{key}")]
    if isinstance(value, list):
        return numbers(value[-1], f"{entry}[{len(value)}]")
    return [entry.lstrip(".")] if type(value) is int else []


@pytest.mark.parametrize(("game", "changes", "message"), MESSAGES)
def test_message(game, changes, message):
    refusal = refusal_of(file_of(game, changes))
    assert str(refusal) == message
    assert refusal.reason.entry in refusal.say("zh-Hant") != message


def test_every_kind_of_fault_has_its_message_tested():
    seen = {type(refusal_of(file_of(game, changes)).reason) for game, changes, _ in MESSAGES}
    assert seen == set(Fault.__subclasses__())


@pytest.mark.parametrize(("game", "changes", "entry"), DEAD_ENDS)
def test_a_box_that_could_not_be_set_up_or_finished_is_refused(game, changes, entry):
    assert str(refusal_of(file_of(game, changes))).startswith(entry)


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (JUNGLE, {"supply.fields": [5, 7, 9], "supply.rivers": [3, 4, 5]}),
        (JUNGLE, {"start.helpers": 6}),
        (TEA, {"rules.rounds": [11, 1, 1]}),
        (TEA, {"plantation.cubes.oolong": 7}),
        (TEA, {"workers.farmers": 0, "workers.masters": [1, 1, 1], "workers.extra_master_round": [2, 2, 2]}),
    ],
)
def test_a_box_at_the_very_limit_is_accepted(game, changes):
    assert box_with(game, changes).changed == (next(iter(changes)).partition(".")[0],)


@pytest.mark.parametrize(("game", "changes", "meant"), SLIPS)
def test_a_slip_gets_one_message_with_a_suggestion(game, changes, meant):
    (fault,) = refusal_of(file_of(game, changes)).faults
    assert fault.meant == meant


@pytest.mark.parametrize("game", [JUNGLE, TEA])
@pytest.mark.parametrize("wrong", [-1, 10**6])
def test_no_number_is_huge_and_only_the_penalty_is_negative(game, wrong):
    entries = [entry for entry in numbers(standard(game).tables) if (entry, wrong) != ("points.penalty", -1)]
    assert len(entries) > 15
    for entry in entries:
        assert [fault.entry for fault in refusal_of(file_of(game, {entry: wrong})).faults] == [entry]


def test_all_faults_are_listed_at_once_up_to_a_limit():
    refusal = refusal_of(file_of(JUNGLE, {"start.gold": -1, "monkey.price": "free"}))
    assert [fault.entry for fault in refusal.faults] == ["start.gold", "monkey.price"]
    many = refusal_of(file_of(JUNGLE, {f"start.key{number}": 1 for number in range(5000)}))
    assert len(str(many).splitlines()) == MOST_TOLD


def test_a_refusal_survives_the_way_back_from_another_process():
    refusal = refusal_of(file_of(TEA, {"workers.extra_master_round": [1, 1, 1]}))
    assert str(pickle.loads(pickle.dumps(refusal))) == str(refusal)
