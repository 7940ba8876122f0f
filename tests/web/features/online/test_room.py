import json
import random
from dataclasses import replace

import pytest

import ilha
from ilha.core.tags import Tags
from ilha.links import envelope
from ilha.links.packing import pack
from ilha_web.features.online.claims import any_seat
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.game_actions import Ask, Checkpoint, Leave, Next, Orders, Play, Undo
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.news import news_for
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import DAY, Answer, Clash, Seat
from ilha_web.features.online.protocol.seat_actions import Bot, Decline, Give, Reclaim, Sit, Stand, Wish
from ilha_web.features.online.protocol.trimming import MOST_FROM_STRANGERS, MOST_WISHES
from web.features.online.devices import (
    Clock,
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
        game.record_draws()
        assert ilha.load(invitation.code).code() == game.code()
        assert Invitation.within(game.code()) is None

    def test_its_tag_is_even_so_that_older_releases_ask_for_an_update(self):
        game = ilha.new_game("jungle-rumble")
        added = envelope.unseal(Invitation.to(game, key("a")).code).removeprefix(envelope.unseal(game.code()))
        assert added[0] == 12

    def test_a_short_secret_is_refused(self):
        code = envelope.seal(envelope.unseal(ilha.new_game("jungle-rumble").code()) + pack(6, b"short"))
        with pytest.raises(ilha.BadLink):
            Invitation.within(code)


class TestClaims:
    def test_of_two_at_once_the_lowest_key_wins_and_the_other_is_told(self):
        a, b, c = rooms("abc")
        a.sit(0, "A")
        meet(a, b, c)
        b.sit(1, "B"), c.sit(1, "C")
        assert [[(one.seat, one.name) for one in lost] for lost in meet(b, c)] == [[], [(1, "C")]]
        assert holders(c) == "ab-"

    def test_claims_to_different_seats_all_stand(self):
        devices = rooms("abc")
        for seat, device in enumerate(devices):
            device.sit(seat, "")
        assert meet(*devices) == [[], [], []]
        assert holders(devices[0]) == "abc"

    @pytest.mark.parametrize("late", "0a")
    def test_an_acknowledged_claim_stands_against_a_lower_key_and_the_opener(self, late):
        opener, b, c, low = rooms("abc0")
        b.sit(0, "B")
        meet(b, c)
        c.sit(1, "C")
        meet(b, c)
        latecomer = opener if late == "a" else low
        latecomer.sit(0, "Late")
        finish_run(latecomer)
        meet(opener, b, c, low)
        assert holders(b) == "bc-"

    def test_it_stands_although_its_branch_lost_while_its_device_was_closed(self):
        a, b, c, low = rooms("abc0")
        a.sit(0, "A"), pass_on(a, b), b.sit(1, "B")
        meet(a, b, c, low)
        c.sit(2, "C")
        meet(b, c)
        finish_run(a), pass_on(a, low), low.sit(2, "Late")
        meet(b, low)
        assert holders(b) == "abc" and record(b) == record(a)

    def test_a_name_is_cleaned(self):
        (a,) = rooms("a")
        a.sit(0, "\u202eA\nB" + "c" * 99)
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
        a.receive([forged(a, Play(1, move.steps))])
        assert record(a) == []

    def test_a_watcher_can_change_nothing(self):
        a, b, watcher = seated("ab0", bots=("", "", "novice"))
        finish_run(a), pass_on(a, b), finish_run(b), meet(a, b, watcher)
        before = a.state
        actions = [Play(0, (legal(a),)), Sit(0, ""), Give(0, watcher.key, ""), Bot(0, "novice"), Undo(0)]
        actions += [Ask(0), Orders(0, ()), Wish(0, ""), Leave(), Decline("x")]
        a.receive(forged(watcher, action) for action in actions)
        assert a.state is before

    def test_nor_can_watchers_who_seat_each_other_from_the_start(self):
        a, b = seated("ab", players=2)
        one, two = (Room(a.invitation, Signer(key(digit)), Clock()) for digit in "01")
        one.sit(0, ""), pass_on(one, two), two.sit(1, ""), meet(one, two)
        finish_run(one), one.write(Bot(1, "novice"))
        meet(a, b, one, two)
        assert holders(a) == "ab" and record(a) == []

    def test_standing_orders_belong_to_their_seat_and_anybody_seated_carries_them_out(self):
        game = played_until("formosa-tea", 2, lambda game: game.view().standing_move({"end"}))
        devices = seated("ab", game=game)
        owner, rival = devices[game.player], devices[1 - game.player]
        played = owner.state.game()
        played.play(game.view().standing_move({"end"}))
        ordered = played.steps[-1]
        assert not rival.write(Orders(game.player, ("end",))) and not rival.play(ordered)
        owner.write(Orders(game.player, ("end",))), rival.write(Orders(1 - game.player, ("pass",)))
        meet(*devices)
        assert rival.state.tags().orders[game.player] == {"end"}
        assert rival.state.tags().orders[1 - game.player] == {"pass"}
        assert rival.play(ordered)

    @pytest.mark.parametrize(
        "body",
        [
            "",
            "[]",
            "{}",
            '["x"]',
            "[" * 9000,
            '["x","play",0,[1]]',
            '["x",1,1,"seen",0]',
            '["x",1,1,"next","",[],[0,[[1]]]]',
            '["x","sit","0",""]',
        ],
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
        move, start = game.steps[-1], game.after(-2)
        mover = seated("ab", game=start)[start.player]
        mover.play(move), mover.take_back(len(start.moves))
        assert mover.state.proposal and mover.state.game().steps[-1] == move


class TestTakeovers:
    def test_it_needs_consent_and_revokes_the_old_holder(self):
        lost, b, new = seated("abc", players=2)
        new.ask_for(0, "New"), meet(b, new)
        assert holders(b) == "ab"
        (request,) = b.requests()
        b.write(Give(request.seat, request.key, request.name))
        finish_run(lost)
        meet(lost, b, new)
        assert holders(lost) == "cb" and record(b) == [] and not b.requests()
        assert [node.seat_taken for node in news_for(lost)] == [0]
        assert len(lost.forks()) == 1 and not lost.play(legal(lost)) and new.play(legal(new))

    def test_a_revoked_device_cannot_rewrite_the_past(self):
        a, b = seated("0b", players=2)
        thief = Room(a.invitation, Signer(a.key), Clock())
        pass_on(a, thief), finish_run(a), meet(a, b), b.write(Bot(0, "novice"))
        thief.write(Give(1, key("1"), ""))
        pass_on(thief, b)
        assert holders(b) == "-b" and record(b) == record(a)

    def test_a_declined_wish_is_gone(self):
        a, _, new = seated("abc", players=2)
        new.ask_for(0, ""), meet(a, new), a.write(Decline(a.requests()[0].id)), meet(a, new)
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
        tab = Room(a.invitation, Signer(a.key), Clock())
        pass_on(a, tab), a.play(legal(a)), tab.play(legal(tab, -1))
        both = {*record(a), *record(tab)}
        meet(a, tab, b)
        assert {*record(b), str(b.forks()[0].game.moves[0])} == both

    def test_two_losing_games_that_begin_alike_are_both_shown(self):
        a, b, _ = seated("abc")
        tabs = [Room(a.invitation, Signer(a.key), Clock()) for _ in range(2)]
        for tab, count in zip(tabs, (1, 2), strict=True):
            pass_on(a, tab), tab.play("take tiger"), tab.play(f"send {count}")
        a.play("take beaver"), finish_run(a), meet(a, b), finish_run(b)
        meet(a, b, *tabs)
        assert sorted(str(fork.game.moves[1]) for fork in b.forks()) == ["send 1", "send 2"]


class TestRematch:
    def test_a_game_in_play_that_a_rival_rematch_replaces_is_shown_as_a_fork(self):
        one = seated("ab", game=played_until("jungle-rumble", 2, lambda game: game.is_over))
        other = [Room(room.invitation, Signer(room.key), Clock()) for room in one]
        for tab in other:
            pass_on(one[0], tab)
        records = []
        for (a, b), choice in ((one, 0), (other, -1)):
            following = ilha.new_game("jungle-rumble")
            following.tags = Tags(id=f"{len(records):012}")
            a.start_next(following, (0, 1))
            meet(a, b), finish_run(a, choice), meet(a, b), finish_run(b), meet(a, b)
            records.append(record(a))
        meet(*one, *other)
        records.remove(record(one[0]))
        shown = [[*map(str, fork.game.moves)] for room in (*one, *other) for fork in room.forks()]
        assert shown == records * 2

    def test_it_keeps_the_room_and_starts_the_given_game_with_its_tags(self):
        a, b = seated("ab", game=played_until("jungle-rumble", 2, lambda game: game.is_over))
        following = ilha.new_game("formosa-tea", 2, seed=9)
        following.tags = Tags(id="0123456789ab")
        a.start_next(following, (1, 0))
        b.start_next(ilha.new_game("formosa-tea", 2, seed=10), (1, 0))
        meet(a, b)
        assert holders(b) == "ba" and b.state.games == 2
        following.tags = replace(following.tags, names=("P1", "P0"))
        following.record_draws()
        assert b.state.game().code() == following.code()

    def test_not_before_the_end(self):
        a, _ = seated("ab", players=2)
        assert not a.start_next(ilha.new_game("jungle-rumble"), (0, 1))

    def test_a_game_from_a_newer_release_asks_for_an_update(self):
        a, b = seated("ab", game=played_until("jungle-rumble", 2, lambda game: game.is_over))
        b.receive([forged(a, Next(envelope.seal(pack(99)), (0, 1)))])
        assert b.log.needs_update and b.state.games == 1


def before_a_draw():
    """A game whose next decision draws the most, and that move."""
    whole = played_until("formosa-tea", 2, lambda game: game.is_over)
    number = whole.steps.index(max(whole.steps, key=lambda step: len(step.partition("@")[2])))
    return whole.after(number), whole.moves[number]


class TestDraws:
    def test_no_copy_foretells_one_and_everybody_gets_the_movers(self):
        game, move = before_a_draw()
        devices = seated("ab", game=game)
        mover, steps = devices[game.player], set()
        for copy in (ilha.load(mover.invitation.code) for _ in range(12)):
            copy.play(move)
            steps.add(copy.steps[-1])
        assert len(steps) > 1
        assert not mover.play(str(move)) and mover.play(step := min(steps))
        meet(*devices)
        assert {device.state.game().steps[-1] for device in devices} == {step}

    def test_a_move_that_is_written_again_keeps_its_draw(self):
        game, move = before_a_draw()
        mover = seated("ab", game=game)[game.player]
        own = mover.state.game()
        own.play(move), mover.play(own.steps[-1])
        clash = mover.log.head
        assert clash.action.retry(Clash(clash.before, clash.state, clash.before)).steps == own.steps[-1:]


class TestWhoMaySit:
    def test_a_link_for_watching_reads_the_room_but_has_no_ticket(self):
        a, b = rooms("ab")
        link = Invitation.within(a.watch_code)
        watcher = Room(link, Signer(key("0")), Clock())
        assert (link.topic, link.secret) == (a.invitation.topic, a.invitation.secret)
        assert bytes.fromhex(a.invitation.link_secret) not in envelope.unseal(a.watch_code)
        a.sit(0, "A"), finish_run(a), meet(a, b, watcher)
        assert record(watcher) == record(a) and not watcher.sit(1, "") and not watcher.ask_for(0, "")
        stolen = written(a)[0]
        old_form = json.dumps([a.log.head_id, "sit", 1, ""])
        a.receive([forged(watcher, Sit(1, "", entries.read(stolen.body).action.ticket))])
        a.receive([entries.Entry(watcher.key, old_form, Signer(watcher.key).sign(old_form))])
        assert holders(a) == "a--"

    def test_the_hosts_seat_is_kept_although_nothing_has_been_heard(self):
        host, guest = rooms("ab", receiver=0, names=("", "Bo", ""))
        assert not guest.sit(0, "") and host.sit(0, "")
        assert [any_seat(guest, name) for name in ("", "Cy", "bo")] == [2, 2, 1]

    def test_any_seat_is_none_while_the_openers_is_unknown(self):
        assert any_seat(rooms("ab")[1], "Bo") is None

    def test_a_seat_can_be_given_back(self):
        a, b, c = rooms("abc", names=("", "Bo", ""))
        a.sit(0, "A"), meet(a, b, c), c.sit(1, "Cy"), meet(a, b, c)
        assert not a.write(Stand(1)) and c.write(Stand(1))
        meet(a, b, c)
        assert any_seat(b, "Bo") == 1


class TestConsent:
    @pytest.fixture
    def clock(self):
        return Clock()

    @pytest.fixture(params=["device", "bot"])
    def takeover(self, request):
        return Give(0, key("d"), "New") if request.param == "device" else Bot(0, "novice")

    def test_every_other_person_must_agree(self, clock, takeover):
        _, b, c = seated("abc", clock=clock)
        b.write(takeover), meet(b, c)
        assert holders(b) == "abc" and c.is_asked
        c.write(Answer(False)), meet(b, c)
        assert holders(b) == "abc" and not b.state.proposal
        b.write(takeover), c.write(takeover), meet(b, c)
        assert holders(b)[0] != "a"

    @pytest.mark.parametrize("has_visited", [False, True])
    def test_unless_they_have_been_away_for_a_day(self, clock, takeover, has_visited):
        _, b, c = seated("abc", clock=clock)
        b.write(takeover)
        clock.now += DAY - 60
        meet(b, c) if has_visited else meet(b)
        assert holders(b) == "abc"
        clock.now += 60
        meet(b)
        assert (holders(b) == "abc") == has_visited

    def test_it_lapses_when_the_holder_plays(self, clock, takeover):
        a, b, c = seated("abc", clock=clock)
        b.write(takeover), meet(a, b, c), a.play(legal(a)), meet(a, b, c)
        assert not c.state.proposal and holders(c) == "abc"

    def test_the_old_device_takes_it_back_once(self, clock, takeover):
        a, b = seated("ab", players=2, clock=clock)
        b.write(takeover), meet(a, b)
        clock.now += 6 * DAY
        assert a.write(Reclaim(0))
        meet(a, b)
        assert holders(b) == "ab" and b.state.seats[0].name == "P0"
        b.write(takeover), meet(a, b)
        assert not a.write(Reclaim(0)) and not a.seats

    def test_but_not_after_a_week(self, clock, takeover):
        a, b = seated("ab", players=2, clock=clock)
        b.write(takeover), meet(a, b)
        clock.now += 8 * DAY
        assert not a.write(Reclaim(0))


def play_rematches(devices, count):
    """Finishes that many games, and has everybody move in the one after."""
    for number in range(count):
        while (seat := devices[0].state.position.game.player) is not None:
            mover = next(device for device in devices if seat in device.seats)
            finish_run(mover, -1), meet(*devices)
        following = ilha.new_game("jungle-rumble")
        following.tags = Tags(id=f"{devices[0].state.games:012x}")
        assert devices[number % 2].start_next(following, (1, 0))
        meet(*devices)
    for seat in (0, 1):
        finish_run(next(device for device in devices if seat in device.seats)), meet(*devices)


class TestBounded:
    @pytest.fixture
    def devices(self):
        return seated("abc", game=played_until("jungle-rumble", 2, lambda game: game.is_over))

    def test_a_finished_game_is_kept_as_its_code_alone(self, devices):
        a, b, _ = devices
        play_rematches([a, b], 1)
        size, old = len(a.log.nodes), written(a)
        play_rematches([a, b], 2)
        a.receive(old)
        assert len(a.log.nodes) == size and not a.log.has_gaps
        assert [ilha.load(game.code).is_over for game in a.earlier_games()] == [True] * 3

    def test_a_newcomer_and_a_watcher_who_was_away_begin_at_the_present_game(self, devices):
        a, b, watcher = devices
        play_rematches([a, b], 2)
        newcomer = Room(a.invitation, Signer(key("0")), Clock())
        meet(a, b, watcher, newcomer)
        assert newcomer.state.game().code() == watcher.state.game().code() == a.state.game().code()

    def test_a_stranger_cannot_move_the_room_to_a_game_of_their_own(self, devices):
        a, b, stranger = devices
        start = Next(ilha.new_game("jungle-rumble").code(), (0, 1), Checkpoint(9, (Seat(stranger.key),) * 2))
        text = entries.Body("unknown", 7, a.now, start).text()
        a.receive([entries.Entry(stranger.key, text, Signer(stranger.key).sign(text))])
        meet(a, b)
        assert holders(a) == "ab" and a.state.games == 1

    def test_strangers_can_add_only_a_little(self):
        a, b = seated("ab", players=2)
        size, past = len(a.log.nodes), written(a)
        for number in range(180):
            stranger = Room(a.invitation, Signer(f"{number:064x}"), Clock())
            stranger.sit(1, "x" * 99)
            a.receive(written(stranger))
            stranger.receive(past), stranger.ask_for(0, "x" * 99)
            a.receive([*written(stranger), forged(stranger, Wish(0, "x" * 29_000, stranger._ticket()))])
        meet(a, b)
        assert len(a.log.wishes) == MOST_WISHES and holders(a) == "ab"
        assert len(a.log.nodes) < size + MOST_WISHES + MOST_FROM_STRANGERS / 150
        assert max(len(entry.body) for entry in written(a)) < 400
