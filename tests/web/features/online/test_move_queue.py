"""Trying out the next turn while you wait, and the queued move."""

import pytest

import ilha
from ilha_web.features.online.planning.move_queue import PlanTurn
from ilha_web.ui.commands import Play
from web.features.online.network import Network
from web.features.online.test_page import party, turn


@pytest.fixture
def network():
    return Network()


def tea(network, **tags):
    return party(network, ilha.new_game("formosa-tea", seed=1), **tags)


def harvest(phone, space):
    """A harvest of that space, among the moves on show."""
    legal = phone.attribute("#table", "data-legal").split("|")
    return next(move for move in legal if move.startswith(f"harvest {space}"))


def queue(phone, space):
    phone.click("#plan-turn")
    phone.play(move := harvest(phone, space))
    phone.click("#queue-move")
    return move


def take_turn(phone, space):
    seat = phone.game.player
    phone.signal(Play(harvest(phone, space)))
    if phone.game.player == seat:
        turn(phone, -1)
    phone.network.run()


def moves_of(phone, seat):
    return [str(moment.move) for moment in phone.game.history() if moment.seat == seat]


def reloaded(phone):
    phone.network.close(phone)
    return phone.network.phone(phone.fragment, phone.storage)


def test_it_is_secret_until_its_turn_and_then_plays_once_and_so_does_the_next(network):
    ana, bo = tea(network)
    assert not ana.all("#plan-turn")
    entries, screen = len(network.stored[network.channels[0].topic]), ana.text("#table")
    first = queue(bo, "c1")
    network.run()
    assert "only while you keep this game open" in bo.text("#queued-move")
    assert (len(network.stored[network.channels[0].topic]), ana.text("#table")) == (entries, screen)
    assert not bo.game.moves
    take_turn(ana, "a1")
    assert moves_of(ana, 1)[0] == first and "was played" in bo.text("#notices")
    assert not bo.all("#queued-move")
    if bo.game.player == 1:
        turn(bo, -1), network.run()
    second = queue(bo, "b2")
    take_turn(ana, "a2")
    assert [move for move in moves_of(ana, 1) if move.startswith("harvest")] == [first, second]
    assert ana.game.steps == bo.game.steps


def test_one_that_is_no_longer_legal_asks(network):
    ana, bo = tea(network)
    queue(bo, "a1"), take_turn(ana, "a1")
    assert "no longer possible" in bo.text("#queue-question") and not bo.all("#play-queued")
    bo.click("#choose-another")
    assert not moves_of(bo, 1) and not bo.all("#queue-question")


def test_one_that_would_give_something_else_asks(network):
    ana, bo = tea(network)
    bo.click("#plan-turn"), bo.play("pass"), bo.click("#queue-move")
    ana.signal(Play("pass")), network.run()  # A second pass would now end the round.
    assert "so has its result" in bo.text("#queue-question") and not moves_of(bo, 1)
    bo.click("#play-queued"), network.run()
    assert moves_of(ana, 1) == ["pass"]


def test_it_survives_a_reload_and_can_be_seen_and_cancelled(network):
    ana, bo = tea(network)
    queue(bo, "c1")
    bo = reloaded(bo)
    bo.click("#plan-turn"), bo.click("#cancel-queued")
    move = queue(bo, "c2")
    bo = reloaded(bo)
    take_turn(ana, "a1")
    assert moves_of(ana, 1)[0] == move


def test_it_waits_for_a_tap_if_the_turn_came_while_the_page_was_closed(network):
    ana, bo = tea(network)
    move = queue(bo, "c1")
    network.close(bo), take_turn(ana, "a1")
    bo = network.phone(bo.fragment, bo.storage)
    assert "was not open" in bo.text("#queue-question") and not moves_of(bo, 1)
    bo.click("#play-queued")
    assert moves_of(bo, 1) == [move]


def test_a_take_back_does_not_set_it_off(network):
    ana, bo = tea(network)
    take_turn(ana, "a1"), take_turn(bo, "b1"), queue(bo, "c1")
    bo.click("#undo"), network.run()
    while bo.game.player == 1 and not bo.game.view().is_turn_open:
        bo.click("#undo"), network.run()
    assert bo.all("#queue-question") and not moves_of(ana, 1)


def test_the_board_follows_the_game_and_gives_way_to_a_real_decision(network):
    ana, bo = party(network)
    bo.click("#plan-turn"), bo.play("take tiger")
    assert bo.all("#queue-move") and not bo.game.moves
    bo.click("#undo")
    assert not bo.all("#queue-move")
    ana.play("take tiger"), network.run()
    assert bo.all("#plan-board") and "take tiger" not in bo.attribute("#table", "data-legal")
    turn(ana), network.run()
    assert not bo.all("#plan-board")


def test_a_decision_in_anothers_turn_leaves_it_queued(network):
    ana, bo = party(network)
    bo.click("#plan-turn"), bo.play("take raccoon"), bo.click("#queue-move")
    ana.play("take tiger")
    while "take raccoon" not in moves_of(bo, 1):
        assert not bo.all("#queue-question")
        phone = (ana, bo)[ana.game.player]
        phone.signal(Play(str(phone.game.legal_moves()[0]))), network.run()
    assert not moves_of(bo, 1)[0].startswith("take")


def test_an_unaided_game_queues_a_move_without_trying_it(network):
    _, bo = party(network, is_unaided=True)
    bo.click("#menu"), bo.press(PlanTurn), bo.play("take tiger")
    assert bo.all("#queued-move") and not bo.all("#plan-board")
    assert not bo.app.screen.table.session.is_aided


def test_a_watcher_has_nothing_to_plan(network):
    ana, _ = tea(network)
    watcher = network.phone(ana.attribute("#room", "data-watch-link").partition("#")[2])
    watcher.click("#watch"), network.run()
    assert watcher.all("#room") and not watcher.all("#plan-turn")
