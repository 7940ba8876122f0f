"""The shipped puzzles, checked through the public interface by a search of the test's own."""

import zlib
from collections import Counter
from random import Random

import pytest

import ilha
from ilha.puzzle.attempt import Attempt
from ilha.registry import GAMES
from run_length import short_or_full

each_game = pytest.mark.parametrize("name", GAMES)


def is_met(puzzle, game):
    scores = game.scores()
    own = scores.pop(puzzle.game.player)
    return game.is_over and own > max(scores) if puzzle.target is None else own >= puzzle.target


def is_closed(puzzle, game):
    since = game.history()[len(puzzle.game.moves) + 1 :]
    has_passed = any(event.kind == "turn-started" for moment in since for event in moment.events)
    return game.is_over or (puzzle.target is not None and has_passed)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def keeps(puzzle, game, move, known):
    game = after(game, move)
    if is_met(puzzle, game) or is_closed(puzzle, game):
        return is_met(puzzle, game)
    if (key := game.view().key()) not in known:
        enough = any if game.player == puzzle.game.player else all
        known[key] = enough(keeps(puzzle, game, later, known) for later in game.legal_moves())
    return known[key]


def greediest(game):
    def lead(move):
        scores = after(game, move).scores()
        return scores.pop(game.player) - max(scores)

    return max(game.legal_moves(), key=lead)


@each_game
def test_there_are_enough_and_a_third_are_long(name):
    puzzles = ilha.puzzles(name)
    assert len({puzzle.code for puzzle in puzzles}) == len(puzzles) >= 200
    assert 3 * sum(puzzle.decisions >= 3 for puzzle in puzzles) >= len(puzzles)
    assert [*dict.fromkeys(puzzle.grade for puzzle in puzzles)] == ["easy", "medium", "hard"]


@each_game
def test_every_solution_meets_the_aim_before_anything_is_drawn(name):
    for puzzle in ilha.puzzles(name):
        game, seat, has_drawn = puzzle.game.copy(), puzzle.game.player, False
        assert (puzzle.target is None) == (name == "jungle-rumble")
        assert puzzle.target is not None or game.players == 2
        for move in puzzle.solution:
            assert not is_met(puzzle, game) and not has_drawn, puzzle
            preview = game.preview(move)
            undrawn, has_drawn = preview.after, preview.stopped_at_secret
            game.play(move)
        assert is_met(puzzle, game) and undrawn.scores()[seat] == game.scores()[seat], puzzle


@each_game
def test_every_puzzle_is_forced_and_the_obvious_move_fails(name):
    for puzzle in ilha.puzzles(name)[:: short_or_full(5, 1)]:
        known = {}
        assert keeps(puzzle, puzzle.game, puzzle.solution[0], known), puzzle
        assert not keeps(puzzle, puzzle.game, greediest(puzzle.game), known), puzzle


@each_game
def test_any_move_that_keeps_the_aim_is_right_and_any_other_is_explained(name):
    random = Random(1)
    for puzzle in ilha.puzzles(name)[:: short_or_full(25, 8)]:
        attempt, known, tested = Attempt(puzzle), {}, 0
        game = attempt.game
        while not attempt.is_solved:
            right = [move for move in game.legal_moves() if keeps(puzzle, game, move, known)]
            wrong = [move for move in game.legal_moves() if move not in right]
            assert attempt.hint() in right
            if wrong:
                tested += 1
                game.play(random.choice(wrong))
                attempt.judge()
                check_failure(puzzle, game.copy(), attempt.failure)
                attempt.take_back()
            game.play(random.choice(right))
            attempt.judge()
            assert attempt.failure is None
        assert is_met(puzzle, game) and tested >= puzzle.decisions


def check_failure(puzzle, game, failure):
    for seat, move in failure.sequel:
        assert game.player == seat
        game.play(move)
    seat = puzzle.game.player
    assert is_closed(puzzle, game) and not is_met(puzzle, game)
    assert game.scores()[seat] == failure.end.scores()[seat]
    assert puzzle.target is None or game.scores()[seat] <= failure.best < puzzle.target


def test_playing_on_a_puzzle_spoils_no_later_one():
    first = ilha.puzzles("jungle-rumble")[0]
    for move in first.solution:
        first.game.play(move)
    assert first.game.is_over and not ilha.puzzles("jungle-rumble")[0].game.is_over
    with pytest.raises(ValueError, match="no game called"):
        ilha.puzzles("chess")


def test_formosa_teas_first_puzzles_keep_their_numbers_and_the_later_ones_have_ideas():
    puzzles = ilha.puzzles("formosa-tea")
    assert zlib.crc32(" ".join(puzzle.code for puzzle in puzzles[:204]).encode()) == 3330535631
    assert {puzzle.game.setup.box.version for puzzle in puzzles[204::25]} == {2}
    ideas = Counter(puzzle.idea for puzzle in puzzles[204:])
    assert "" not in ideas and sum(count >= 5 for count in ideas.values()) >= 6
