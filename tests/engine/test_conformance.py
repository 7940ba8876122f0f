"""What every game must do, with every shipped box and player count. Registering a game enrols it."""

import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ilha
from engine.playing import (
    TABLES,
    assert_sayable,
    assert_translated,
    choose,
    decisions,
    examples,
    snapshot,
)
from ilha.core.chance import SEEDS, HiddenDraw
from ilha.core.events import GameEnded, GameIsOver
from ilha.core.move import parse_move
from ilha.links.codec import LONGEST_RECORD
from ilha.registry import rules_of
from run_length import short_or_full

pytestmark = pytest.mark.parametrize(("box", "players"), TABLES[:: short_or_full(2, 1)])


def games(count):
    """Run a test on that many seeds, each of which deals a game and chooses its moves."""
    return lambda test: examples(count, shrink=False)(given(seed=st.integers(0, SEEDS[-1]))(test))


def new(box, players, seed):
    return ilha.new_game(box.game, players, seed=seed, box=box)


def position(game):
    """Secrets included: no public name shows them, and they too must be copied and restored."""
    return snapshot(game._state), tuple(game.legal_moves()), game.moves


@cache
def vocabulary(box):
    """Moves by kind: those that were legal somewhere, and the same with one word made wrong."""
    rules, seen = rules_of(box.game), set()
    for seed in range(4):
        game = new(box, rules.players[-1], seed)
        for _ in decisions(game, seed):
            seen.update(map(str, game.legal_moves()))
    texts = seen | {kind.form for kind in rules.moves}
    for words in map(str.split, seen):
        for at in range(1, len(words)):
            wrongs = ("0", "-1", "9999", "nonsense", "m0", "m9999", "99,99")
            texts |= {" ".join([*words[:at], wrong, *words[at + 1 :]]) for wrong in wrongs}
    kinds = {}
    for move in filter(None, (parse_move(rules.moves, text) for text in sorted(texts))):
        kinds.setdefault(type(move), []).append(move)
    return list(kinds.values())


@games(6)
def test_a_game_ends_with_no_dead_end_and_no_piece_lost(box, players, seed):
    game = new(box, players, seed)
    pieces = _counter(game)
    for number, _ in enumerate(decisions(game, seed)):
        notations = [str(move) for move in game.legal_moves()]
        assert game.player in range(players) and number < LONGEST_RECORD
        assert len(set(notations)) == len(notations) >= 2
        assert _counter(game) == pieces
    assert game.player is None and not game.legal_moves() and _counter(game) == pieces
    assert isinstance(game.history()[-1].events[-1], GameEnded)
    assert game.why_not(game.moves[-1]) == GameIsOver()


def _counter(game):
    return Counter(game.view().pieces())


@games(3)
def test_every_score_sheet_has_the_same_lines_of_whole_points_and_the_history_keeps_it(box, players, seed):
    """What the points should be is in test_worked_games.py and each game's own tests."""
    game = new(box, players, seed)
    live = [*(game.scores() for _ in decisions(game, seed)), game.scores()]
    categories = list(game.view().score_sheet(0))
    assert [moment.view.scores() for moment in game.history()] == live
    for sheet in (moment.view.score_sheet(seat) for moment in game.history() for seat in range(players)):
        assert list(sheet) == categories and {*map(type, sheet.values())} == {int}


@pytest.mark.parametrize(("points", "winners"), [([5, 9, 9, 2], [1, 2]), ([-3, -4, -9, -5], [0])])
def test_the_highest_total_wins_and_a_tie_is_shared(box, players, points, winners, monkeypatch):
    view = new(box, players, 0).view()
    monkeypatch.setattr(type(view), "score_sheet", lambda _, seat: {"a": points[seat] + seat, "b": -seat})
    assert (view.scores(), view.winners()) == (points[:players], [w for w in winners if w < players])


@games(2)
def test_notation_round_trips_and_every_move_has_words(box, players, seed):
    game, seen = new(box, players, seed), set()
    for _ in decisions(game, seed):
        seen.update(game.legal_moves())
        assert_translated(game.view().prompt(), box.game)
    for move in seen:
        assert str(move) == " ".join(str(move).lower().split())
        assert [kind.parse(str(move)) for kind in game.setup.rules.moves if kind.parse(str(move))] == [move]
        assert_translated(move, box.game)


@games(2)
def test_every_listed_move_plays_and_its_preview_agrees(box, players, seed):
    game = new(box, players, seed)
    for number, chosen in enumerate(decisions(game, seed)):
        before = position(game)
        for move in game.legal_moves() if number % 8 == 0 else [chosen]:
            preview, state = game.preview(move), game._state.copy()
            state.log = events = []
            state.advance(move)
            shown = next((at for at, event in enumerate(events) if event.reveals), len(events))
            assert list(preview.events) == events[:shown]
            assert preview.stopped_at_secret == (shown < len(events))
            if not preview.stopped_at_secret:
                assert snapshot(preview.after) == snapshot(state.without_secrets())
        assert position(game) == before


@games(2)
def test_every_other_move_is_refused_with_a_reason_and_changes_nothing(box, players, seed):
    game, dice = new(box, players, seed), random.Random(seed)
    for _ in decisions(game, seed):
        before = position(game)
        for move in {dice.choice(moves) for moves in vocabulary(box)}.difference(game.legal_moves()):
            with pytest.raises(ilha.IllegalMove) as refusal:
                game.play(move)
            assert_sayable(refusal.value.reason, box.game)
        assert position(game) == before


@games(2)
def test_a_copy_is_equal_and_independent(box, players, seed):
    game, untouched, dice = new(box, players, seed), new(box, players, seed), random.Random(seed)
    for move in decisions(game, seed):
        twin = game.copy()
        assert position(twin) == position(game)
        for _ in range(6):
            if not twin.is_over:
                twin.play(choose(twin, dice))
        assert position(game) == position(untouched)
        untouched.play(move)


@games(2)
def test_undo_redo_and_the_history_restore_each_position(box, players, seed):
    game = new(box, players, seed)
    positions = [position(game) for _ in decisions(game, seed)]
    end, seats = position(game), [moment.seat for moment in game.history()[1:]]
    for number in range(0, len(positions), 9):
        assert position(game.after(number)) == positions[number]
    for earlier, seat in zip(reversed(positions), reversed(seats), strict=True):
        game.undo()
        assert position(game) == earlier and game.player == seat
    for later in [*positions[1:], end]:
        game.redo()
        assert position(game) == later


@games(2)
def test_no_view_or_preview_depends_on_a_secret(box, players, seed):
    game = new(box, players, seed)
    for move in decisions(game, seed):
        real, view = game._state, game.view()
        other = view.with_secrets(seed + 1)
        assert snapshot(other.without_secrets()) == snapshot(view)
        assert snapshot(real.with_secrets(seed + 1)) == snapshot(other)
        assert (other.key(), other.legal_moves()) == (real.key(), real.legal_moves())
        ours, theirs = game.preview(move), other.preview(move)
        assert (ours.events, snapshot(ours.after)) == (theirs.events, snapshot(theirs.after))
        if ours.stopped_at_secret:
            with pytest.raises(HiddenDraw):
                view.advance(move)
    for moment in game.history():
        assert snapshot(moment.view) == snapshot(moment.view.with_secrets(0).without_secrets())


@games(2)
def test_positions_with_one_key_play_on_alike(box, players, seed):
    game, seen = new(box, players, seed), {}
    for _ in decisions(game, seed):
        for move in game.legal_moves()[:8]:
            state = game._state.copy()
            legal = set(state.advance(move))
            outlook = state.player, legal, state.scores()
            assert seen.setdefault(state.key(), outlook) == outlook
            assert state.key() != game.view().key()


@games(2)
def test_a_standing_order_chooses_a_legal_move_or_none(box, players, seed):
    game = new(box, players, seed)
    for _ in decisions(game, seed):
        assert game.view().standing_move(()) is None
        assert game.view().standing_move(game.setup.rules.standing_orders) in (None, *game.legal_moves())


@games(3)
def test_a_code_opens_the_same_position(box, players, seed):
    def check():
        code = game.code()
        opened = ilha.load(code)
        assert code.isascii() and code.isalnum()
        assert (opened.setup, position(opened), opened.code()) == (game.setup, position(game), code)

    game = new(box, players, seed)
    for number, _ in enumerate(decisions(game, seed)):
        if number % 23 == 0:
            check()
    check()
