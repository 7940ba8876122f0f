"""Games recorded by a separate model of the rules, replayed step by step."""

import pytest

from engine.playing import assert_translated, replay, worked_games
from ilha.registry import GAMES, rules_of

WORKED = [
    pytest.param(worked, id=f"{name}-seed-{worked['seed']}")
    for name in GAMES
    for worked in worked_games(name)
]


@pytest.mark.parametrize("worked", WORKED)
def test_every_step_has_the_recorded_seat_choices_and_scores(worked):
    game = replay(worked, steps=0)
    for number, (seat, move, choices, scores) in enumerate(worked["steps"]):
        assert (game.player, len(game.legal_moves())) == (seat, choices), (number, move)
        game.play(move)
        assert game.scores() == scores, (number, move)
    assert game.is_over and game.scores() == worked["scores"]


@pytest.mark.parametrize("name", GAMES)
def test_the_whole_log_can_be_said_in_every_language(name):
    moments = [moment for worked in worked_games(name) for moment in replay(worked).history()]
    said = {event for moment in moments for event in moment.events}
    said |= {moment.move for moment in moments if moment.move}
    said |= {moment.view.prompt() for moment in moments if moment.view.player is not None}
    for message in said:
        assert_translated(message, name)


@pytest.mark.parametrize("name", GAMES)
def test_they_cover_every_player_count_and_kind_of_move(name):
    rules, kinds = rules_of(name), set()
    for worked in worked_games(name):
        for moment in replay(worked).history()[1:]:
            kinds |= {type(moment.move), *(type(e.move) for e in moment.events if e.kind == "forced")}
    assert kinds == set(rules.moves)
    assert {worked["players"] for worked in worked_games(name)} == set(rules.players)
