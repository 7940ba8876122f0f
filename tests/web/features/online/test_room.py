import random
from dataclasses import replace

import pytest

import ilha
from ilha.core.tags import Tags
from ilha.links import envelope
from ilha.links.packing import pack
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.entries import (
    Answer,
    Bot,
    Decline,
    Give,
    Next,
    Orders,
    Play,
    Sit,
    Undo,
    Wish,
)
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.positions import Position
from ilha_web.features.online.protocol.room import Room
from web.features.online.devices import (
    Signer,
    finish_run,
    forged,
    key,
    legal,
    meet,
    pass_on,
    record,
    rooms,
    seated,
    written,
)


def holders(room):
    return "".join(seat.key[:1] or "-" for seat in room.state.seats)


def played_until(name, players, wanted):
    game, chance = ilha.new_game(name, players, seed=1), random.Random(1)
    while not wanted(game):
        game.play(chance.choice(game.legal_moves()))
    return game


class TestInvitation:
    def test_it_survives_a_message_and_no_position_holds_its_secret(self):
        game = ilha.new_game("formosa-tea", 3, seed=4)
        invitation = Invitation.to(game, key("a"))
        assert Invitation.within(f"Join us! https://example.org/#{invitation.code}.") == invitation
        assert ilha.load(invitation.code).code() == game.code()
        assert Invitation.within(game.code()) is None

    def test_its_tag_is_even_so_that_older_releases_ask_for_an_update(self):
        game = ilha.new_game("jungle-rumble")
        added = envelope.unseal(Invitation.to(game, key("a")).code).removeprefix(envelope.unseal(game.code()))
        assert added[0] == 6

    def test_a_short_secret_is_refused(self):
        code = envelope.seal(envelope.unseal(ilha.new_game("jungle-rumble").code()) + pack(6, b"short"))
        with pytest.raises(ilha.BadLink):
            Invitation.within(code)


class TestClaims:
    def test_of_two_at_once_the_lowest_key_wins_and_the_other_is_told(self):
        a, b, c = rooms("abc")
        a.write(Sit(0, "A"))
        meet(a, b, c)
        b.write(Sit(1, "B")), c.write(Sit(1, "C"))
        assert meet(b, c) == [[], [Sit(1, "C")]]
        assert holders(c) == "ab-"

    def test_claims_to_different_seats_all_stand(self):
        devices = rooms("abc")
        for seat, device in enumerate(devices):
            device.write(Sit(seat, ""))
        assert meet(*devices) == [[], [], []]
        assert holders(devices[0]) == "abc"

    @pytest.mark.parametrize("late", "0a")
    def test_an_acknowledged_claim_stands_against_a_lower_key_and_the_opener(self, late):
        opener, b, c, low = rooms("abc0")
        b.write(Sit(0, "B"))
        meet(b, c)
        c.write(Sit(1, "C"))
        meet(b, c)
        latecomer = opener if late == "a" else low
        latecomer.write(Sit(0, "Late"))
        finish_run(latecomer)
        meet(opener, b, c, low)
        assert holders(b) == "bc-"

    def test_it_stands_although_its_branch_lost_while_its_device_was_closed(self):
        a, b, c, low = rooms("abc0")
        a.write(Sit(0, "A")), pass_on(a, b), b.write(Sit(1, "B"))
        meet(a, b, c, low)
        c.write(Sit(2, "C"))
        meet(b, c)
        finish_run(a), pass_on(a, low), low.write(Sit(2, "Late"))
        meet(b, low)
        assert holders(b) == "abc" and record(b) == record(a)

    def test_a_name_is_cleaned(self):
        (a,) = rooms("a")
        a.write(Sit(0, "\u202eA\nB" + "c" * 99))
        assert a.state.tags().names[0] == "A B" + "c" * 21


class TestWhoMayWrite:
    def test_a_decision_counts_whoever_forwards_it(self):
        a, b, _, watcher = seated("abcd")
        finish_run(a), pass_on(a, watcher), pass_on(watcher, b)
        assert record(b) == record(a) != []

    def test_only_the_holder_decides_and_only_legally(self):
        a, b, _ = seated("abc")
        move = Play(0, (legal(a),))
        a.receive([forged(b, move), forged(b, move, author=a.key), forged(a, Play(0, ("send 9",)))])
        a.receive([forged(a, Play(1, move.moves))])
        assert record(a) == []

    def test_a_watcher_can_change_nothing(self):
        a, b, watcher = seated("ab0", bots=("", "", "novice"))
        finish_run(a), pass_on(a, b), finish_run(b), meet(a, b, watcher)
        before = a.state
        actions = [Play(0, (legal(a),)), Sit(0, ""), Give(0, watcher.key, ""), Bot(0, "novice"), Undo(0)]
        actions += [entries.Ask(0), Orders(0, ()), Wish(0, ""), entries.Leave(), Decline("x")]
        a.receive(forged(watcher, action) for action in actions)
        assert a.state == before

    def test_nor_can_watchers_who_seat_each_other_from_the_start(self):
        a, b = seated("ab", players=2)
        one, two = (Room(a.invitation, Signer(key(digit))) for digit in "01")
        one.write(Sit(0, "")), pass_on(one, two), two.write(Sit(1, "")), meet(one, two)
        finish_run(one), one.write(Bot(1, "novice"))
        meet(a, b, one, two)
        assert holders(a) == "ab" and record(a) == []

    def test_standing_orders_belong_to_their_seat_and_anybody_seated_carries_them_out(self):
        game = played_until("formosa-tea", 2, lambda game: game.view().standing_move({"end"}))
        devices = seated("ab", game=game)
        owner, rival = devices[game.player], devices[1 - game.player]
        ordered = str(game.view().standing_move({"end"}))
        assert not rival.write(Orders(game.player, ("end",))) and not rival.play(ordered)
        owner.write(Orders(game.player, ("end",))), rival.write(Orders(1 - game.player, ("pass",)))
        meet(*devices)
        assert rival.state.tags().orders[game.player] == {"end"}
        assert rival.state.tags().orders[1 - game.player] == {"pass"}
        assert rival.play(ordered)

    @pytest.mark.parametrize(
        "body", ["", "[]", "{}", '["x"]', "[" * 9000, '["x","play",0,[1]]', '["x","sit","0",""]']
    )
    def test_a_garbled_entry_is_nothing(self, body):
        assert entries.read(body) is None


class TestTakingBack:
    def test_within_ones_own_run_it_needs_nobody_and_the_stale_move_stays_undone(self):
        a, b, _ = seated("abc")
        a.play(legal(a))
        stale = written(a)
        a.take_back(0), meet(a, b), b.receive(stale)
        assert record(b) == [] and b.state.epoch == 1 and not b.forks()

    def test_a_rivals_move_beats_an_undo_and_what_followed_it_is_a_fork(self):
        a, b, c = seated("abc")
        finish_run(a), meet(a, b, c), finish_run(b)
        agreed = record(b)
        a.take_back(0), finish_run(a, -1)
        other = record(a)
        assert meet(a, b, c)[0] == [Undo(0)]
        assert record(a) == agreed
        assert [[str(move) for move in fork.game.moves] for fork in c.forks()] == [other]

    def test_past_a_rivals_decision_everybody_must_agree(self):
        a, b, c = seated("abc")
        finish_run(a), meet(a, b, c), finish_run(b), meet(a, b, c)
        before = record(a)
        a.take_back(0), meet(a, b, c), b.write(Answer(False)), meet(a, b, c)
        assert record(a) == before and not a.state.proposal
        a.take_back(0), meet(a, b, c), b.write(Answer(True)), c.write(Answer(True))
        assert record(b) == before
        meet(a, b, c)
        assert record(a) == []

    def test_past_a_draw_too(self):
        game = played_until("formosa-tea", 2, lambda game: game.moves and game.history()[-1].reveals)
        move, start = str(game.moves[-1]), game.after(-2)
        mover = seated("ab", game=start)[start.player]
        mover.play(move), mover.take_back(len(start.moves))
        assert mover.state.proposal and record(mover)[-1] == move

    def test_a_draw_is_what_the_history_calls_one(self):
        game = played_until("formosa-tea", 4, lambda game: game.is_over)
        found = [position.reveals for position in Position.of(game).since(0)]
        assert found[::-1] == [moment.reveals for moment in game.history()[1:]]


class TestTakeovers:
    def test_it_needs_consent_and_revokes_the_old_holder(self):
        lost, b, new = seated("abc", players=2)
        new.write(Wish(0, "New")), meet(b, new)
        assert holders(b) == "ab"
        (request,) = b.requests()
        b.write(Give(request.seat, request.key, request.name))
        finish_run(lost)
        meet(lost, b, new)
        assert holders(lost) == "cb" and record(b) == [] and not b.requests()
        assert [(told.before.name, told.after.name) for told in lost.handovers()] == [("P0", "New")]
        assert len(lost.forks()) == 1 and not lost.play(legal(lost)) and new.play(legal(new))

    def test_a_revoked_device_cannot_rewrite_the_past(self):
        a, b = seated("0b", players=2)
        thief = Room(a.invitation, Signer(a.key))
        pass_on(a, thief), finish_run(a), meet(a, b), b.write(Bot(0, "novice"))
        thief.write(Give(1, key("1"), ""))
        pass_on(thief, b)
        assert holders(b) == "-b" and record(b) == record(a)

    def test_a_declined_wish_is_gone(self):
        a, _, new = seated("abc", players=2)
        new.write(Wish(0, "")), meet(a, new), a.write(Decline(a.requests()[0].id)), meet(a, new)
        assert not new.requests()

    def test_the_last_person_cannot_become_a_bot(self):
        (a,) = seated("a", players=2, bots=("", "novice"))
        assert not a.write(Bot(0, "novice"))


class TestBots:
    @pytest.fixture
    def devices(self):
        return seated("ab", bots=("novice", "", ""))

    def test_a_clash_goes_to_the_lowest_key_and_is_no_fork(self, devices):
        a, b = devices
        a.play(first := legal(a)), b.play(legal(b, -1))
        assert meet(a, b) == [[], []]
        assert record(b) == [first] and not b.forks()

    def test_a_persons_decision_upon_one_of_them_settles_it(self):
        a, b = seated("ba", bots=("novice", "", ""))
        finish_run(a), finish_run(b, -1), a.play(legal(a))
        mine = record(a)
        meet(a, b)
        assert record(b) == mine

    def test_two_tabs_that_decide_differently_show_a_fork(self):
        a, b, _ = seated("abc")
        tab = Room(a.invitation, Signer(a.key))
        pass_on(a, tab), a.play(legal(a)), tab.play(legal(tab, -1))
        both = {*record(a), *record(tab)}
        meet(a, tab, b)
        assert {*record(b), str(b.forks()[0].game.moves[0])} == both


class TestRematch:
    def test_it_keeps_the_room_and_starts_the_given_game_with_its_tags(self):
        a, b = seated("ab", game=played_until("jungle-rumble", 2, lambda game: game.is_over))
        following = ilha.new_game("formosa-tea", 2, seed=9)
        following.tags = Tags(id="0123456789ab")
        a.write(Next(following.code(), (1, 0)))
        b.write(Next(ilha.new_game("formosa-tea", 2, seed=10).code(), (1, 0)))
        meet(a, b)
        assert holders(b) == "ba" and b.state.games == 2
        following.tags = replace(following.tags, names=("P1", "P0"))
        assert b.state.game().code() == following.code()

    def test_not_before_the_end(self):
        a, _ = seated("ab", players=2)
        assert not a.write(Next(ilha.new_game("jungle-rumble").code(), (0, 1)))

    def test_a_game_from_a_newer_release_asks_for_an_update(self):
        a, b = seated("ab", game=played_until("jungle-rumble", 2, lambda game: game.is_over))
        b.receive([forged(a, Next(envelope.seal(pack(99)), (0, 1)))])
        assert b.log.needs_update and b.state.games == 1
