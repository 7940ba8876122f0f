"""What a bot of one's own may see: `position`, `board` and `fair_copy`."""

import dataclasses
import pickle
import re

import pytest

import ilha
from engine.playing import decisions, play_out, replay, snapshot, worked_games
from ilha.registry import GAMES
from ilha.text import languages

TEA = worked_games("formosa-tea")[0]


def played(name, *moves):
    game = ilha.new_game(name, seed=1)
    for move in moves:
        game.play(move)
    return game


def test_a_position_of_jungle_rumble():
    here = played("jungle-rumble", "take buffalo", "field 0,1").position()
    mine, theirs = here.villages
    assert (here.round, here.phase, here.card, here.taken) == (1, "act", "buffalo", {"buffalo": 0})
    assert here.supply == {"fields": 17, "rivers": 20, "cats": 8, "shops": 10}
    assert (mine.food, mine.gold, mine.awake, mine.asleep, mine.bill, theirs.food) == (6, 1, 1, 1, 2, 4)
    assert (mine.fields - mine.watered, mine.rivers) == ({(0, 1)}, {(1, 0, "w")})


def test_a_position_of_formosa_tea():
    game = played("formosa-tea", "harvest d1 mixed", "bud", "make green")
    here = game.position()
    assert here.is_at_turn and not played("formosa-tea", "harvest d1 mixed").position().is_at_turn
    batch = here.estates[1].batches["green"]
    assert (here.bushes["d1"].worker, here.bushes["d2"].worker, here.estates[0].buds) == (0, None, ("green",))
    assert (here.bushes["a3"].leaves, here.bushes["a3"].moisture) == (
        {"oolong": 3, "black": 0, "green": 0},
        2,
    )
    assert here.estates[0].baskets["oolong"] == (1, 1, 0)
    assert (batch.size, batch.moisture, batch.spaces_left, batch.outlook) == (2, 2, 3, "fair")
    assert next(queue[0] for queue in here.queues if queue[0].number == 3).wants == {"oolong": 1, "green": 1}
    assert (here.events[0].effect, here.events[2].final, here.events[2].points) == ("harvest", "scented", 3)


def spoil(value):
    """Changes all that can be changed, and checks that the rest cannot."""
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            spoil(getattr(value, field.name))
            with pytest.raises(AttributeError):
                setattr(value, field.name, None)
    elif isinstance(value, dict):
        spoil(tuple(value.values()))
        value.clear()
    elif isinstance(value, tuple | frozenset):
        for item in value:
            spoil(item)
    else:
        assert isinstance(value, int | str | None)


@pytest.mark.parametrize("name", GAMES)
def test_a_position_cannot_change_its_game_and_does_not_follow_it(name):
    game = replay(worked_games(name)[0], 70)
    before, here, kept = snapshot(game._state), game.position(), pickle.dumps(game.position())
    spoil(game.position())
    assert snapshot(game._state) == before
    assert play_out(game).position() != here == pickle.loads(kept)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_board_is_in_words_throughout_and_every_turn_changes_it(name, language):
    game = ilha.new_game(name, 3, seed=2)
    boards = [game.board(language) for number, _ in enumerate(decisions(game, 2)) if number % 10 == 0]
    boards.append(game.board(language))
    assert len({*boards}) == len(boards)
    assert not re.search(r"[{}]|None" if language == "en" else "[a-z]{2}", "".join(boards))


def test_the_board_sketches_a_village_and_ends_with_the_prompt():
    board = played(
        "jungle-rumble", "take buffalo", "field 0,1", "done", "rest", "take beaver", "river 1,0 n"
    ).board()
    assert "\n    0,0 | 1,0\n  \n   (0,1)\n" in board and "\n         ~~~~~\n    0,0 | 1,0\n" in board
    assert board.splitlines()[-1].startswith("Player 2: ")


def test_a_fair_copy_shows_the_same_and_leaves_its_game_alone():
    game = replay(TEA, 60)
    code, fair = game.code(), game.fair_copy(1)
    assert (fair.position(), fair.board(), fair.moves) == (game.position(), game.board(), game.moves)
    assert fair.legal_moves() == game.legal_moves()
    play_out(fair)
    assert game.code() == code and play_out(game).scores() == play_out(ilha.load(code)).scores()


def test_nothing_in_a_fair_copy_depends_on_the_true_secrets():
    game = replay(TEA, 61)
    game.undo()
    altered = game.copy()
    altered.history()
    altered.setup, altered._undone = dataclasses.replace(game.setup, seed=99), []
    altered._state = game._state.with_secrets(99)
    altered._past = [(moment, state.with_secrets(99)) for moment, state in altered._past]

    def everything(fair):
        states = [fair._state, *(state for _, state in fair._past)]
        return fair.setup, fair.undone, snapshot(states)

    assert everything(game.fair_copy(5)) == everything(altered.fair_copy(5)) != everything(game.fair_copy(6))


def test_undo_in_a_fair_copy_neither_deals_again_nor_brings_the_truth_back():
    game = replay(TEA, 60)
    fair = game.fair_copy(1)
    end = play_out(fair.copy())
    while len(end.moves) > 60:
        end.undo()
    assert snapshot(end._state) == snapshot(fair._state)
    earlier = fair.after(5)
    assert earlier.position() == game.after(5).position()
    assert play_out(earlier).moves != play_out(game.after(5)).moves


def test_a_fair_copy_has_a_link_only_if_nothing_was_dealt_afresh():
    game = played("jungle-rumble", "take tiger")
    assert game.fair_copy().code() == game.code()
    with pytest.raises(ilha.BadLink, match="dealt afresh"):
        replay(TEA, 9).fair_copy().copy().code()
