"""Any box that is accepted plays to its end. The boxes are drawn from the schema, and favour its limits."""

import copy
import os
import random
from contextlib import suppress

import pytest
import tomli_w

import ilha
from engine.boxes.editing import JUNGLE, TEA, standard
from engine.playing import assert_sayable, decisions
from ilha.boxes import schema
from ilha.boxes.check import changed_box
from ilha.boxes.file import read_box
from ilha.core.tags import BOT_LEVELS
from ilha.links.codec import LONGEST_RECORD
from ilha.registry import definition_of, rules_of
from run_length import short_or_full

BOXES = int(os.environ.get("ILHA_BOXES", short_or_full(20, 200)))  # of each game
NAMES = ("烘焙", "Old Master", "7", "thé", "none", "skip", "oolong", "x" * schema.LONGEST_NAME)
JUNK = (None, True, -1, 0, 10**30, 1.5, float("nan"), "", "7", "{seat}", "\ud800", [], [[]], {}, {"": {}})


def between(least, most, dice):
    return dice.choice([least, most, dice.randint(least, most), dice.randint(least, min(least + 4, most))])


def drawn(shape, dice, length=None):
    match shape:
        case schema.Whole(least, most):
            return between(least, most, dice)
        case schema.Flag():
            return dice.random() < 0.5
        case schema.Word(_, words, counted, most):
            word = dice.choice(words)
            return f"{word} {between(1, most, dice)}" if word in counted else word
        case schema.Name(_, known):
            return dice.choice(known + NAMES)
        case schema.Row(item, least, most):
            length = length if least <= (length or -1) <= most else between(least, most, dice)
            return [drawn(item, dice) for _ in range(length)]
        case schema.Kinds(name, item, most):
            return {drawn(name, dice): drawn(item, dice) for _ in range(between(0, most, dice))}
    # Entries that must agree do so more often with one length for all, and the optional ones taken together.
    length, is_full = between(1, 41, dice), dice.random() < 0.7
    return {
        key: drawn(field, dice, length if len(shape.fields) == 2 else None)
        for key, field in shape.fields.items()
        if is_full or key not in shape.optional
    }


def mended(name, table):
    """Among dozens of cards drawn at random one is nearly always faulty, so leave those out."""
    if name == "merchants":
        return {"cards": [card for card in table["cards"] if any(card["wants"].values())]}
    if name == "events":
        return {"cards": [c for c in table["cards"] if bool(c.get("final")) == bool(c.get("points"))]}
    return table


def any_box(game, dice):
    """Replaces table after table, keeping each replacement that validation accepts."""
    rules, box, tables = rules_of(game), standard(game), {}
    shapes = definition_of(rules.name).load_schema().tables
    for name in dice.choices([*shapes], k=dice.choice([6, 20, 50])):
        candidate = tables | {name: mended(name, drawn(shapes[name], dice))}
        with suppress(ilha.BadBox):
            box, tables = changed_box(rules, standard(game), candidate), candidate
    return box


@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_an_accepted_box_plays_to_its_end(game):
    changed = set()
    for seed in range(BOXES):
        dice = random.Random(seed)
        box = any_box(game, dice)
        changed.update(box.changed)
        played = ilha.new_game(game, 2 + seed % 3, seed=seed, box=box)
        pieces = played.view().pieces()
        for count, _ in enumerate(decisions(played, seed)):
            assert count < LONGEST_RECORD and len(played.legal_moves()) > 1, seed
            if count == 7:
                assert ilha.bot(BOT_LEVELS[seed % 2]).choose(played) in played.legal_moves(), seed
        assert played.view().pieces() == pieces, seed
        opened, head = ilha.load(played.code()), {"game": game, "version": box.version}
        assert (opened.setup.box, opened.scores()) == (box, played.scores()), seed
        assert read_box(tomli_w.dumps(head | dict(box.tables)).encode()) == box, seed
        if seed % 8 == 0:
            for moment in played.history():
                for event in moment.events:
                    assert_sayable(event, game)
    assert changed == set(standard(game).tables)


def places(parent):
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent[:1]):
        yield parent, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_junk_anywhere_is_refused_in_words_or_makes_a_game(game):
    refusals = []
    for name, table in standard(game).tables.items():
        tables = {name: copy.deepcopy(table)}
        for parent, key in [*places(tables)]:
            kept = parent[key]
            for parent[key] in JUNK:
                try:
                    box = changed_box(rules_of(game), standard(game), tables)
                except ilha.BadBox as refusal:
                    refusals.append(refusal)
                else:
                    assert len(ilha.new_game(game, 4, seed=0, box=box).legal_moves()) > 1
            parent[key] = kept
    assert len(refusals) > 400
    assert all(refusal.say("zh-Hant").encode() != str(refusal).encode() for refusal in refusals)
