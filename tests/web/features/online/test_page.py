"""What players see of a room."""

import random
from itertools import pairwise

import pytest

import ilha
from ilha.core.tags import Tags
from ilha_web.features.backup.dialogs import DownloadBackup, ImportAs
from ilha_web.features.online import commands as do
from ilha_web.features.online.commands import SetGuestName
from ilha_web.features.online.home_panel import DeleteRoom
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.transport import PageShown
from ilha_web.features.setup.commands import SetMeeting, SetName, SetStarter, Start
from ilha_web.storage.record import ResultStore
from ilha_web.storage.saves import Saves
from ilha_web.table.commands import GiveOrder
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Restore
from ilha_web.ui.commands import Close, Play
from web.features.online.network import Network


@pytest.fixture
def network():
    return Network()


def invitation_of(phone):
    return phone.attribute("[data-invitation]", "data-invitation").partition("#")[2]


def sit(phone, seat, name):
    if phone.all("#joining"):
        phone.click("#watch"), phone.network.run()
    phone.fill(SetGuestName(name))
    phone.click(f'[data-take-seat="{seat}"]')


def party(network, game=None, **tags):
    """A phone for each person: Ana's, Bo's and Cy's."""
    game = game or ilha.new_game("jungle-rumble", len(tags.get("bots", "..")))
    game.tags = Tags(**tags)
    opener = network.phone(game.code())
    opener.click("[data-online]")
    seats = [seat for seat in range(game.players) if not game.tags.bot_at(seat)]
    phones = [opener, *(network.phone(invitation_of(opener)) for _ in seats[1:])]
    for phone, seat, name in zip(phones, seats, ("Ana", "Bo", "Cy"), strict=False):
        sit(phone, seat, name)
        network.run(8)
    return phones


def turn(phone, which=0):
    seat = phone.game.player
    while phone.game.player == seat:
        count = len(phone.game.moves)
        phone.signal(Play(str(phone.game.legal_moves()[which])))
        assert len(phone.game.moves) > count


def nearly_over():
    game, chance = ilha.new_game("jungle-rumble"), random.Random(1)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game.after(-2), game.moves[-1]


def test_set_up_seats_the_opener_and_a_guest_takes_any_free_seat(network):
    ana = network.phone(routes.Setup("formosa-tea").address())
    ana.fill(SetMeeting("online")), ana.fill(SetName(0, "Ana")), ana.fill(SetStarter(0))
    assert "Public relays" in ana.text("#meeting") and not ana.has_transport
    ana.submit(Start())
    assert "You" in ana.text("#room-seat-0") and not ana.all("[data-relay]")
    ana.press(do.Invite)
    bo = network.phone(ana.shared[-1].partition("#")[2])
    assert not bo.has_transport and "Ana invites you" in bo.text("#joining")
    bo.fill(SetGuestName("<i>Bo</i>")), bo.click("#any-seat"), network.run(8)
    assert ana.game.tags.names == bo.game.tags.names == ("Ana", "<i>Bo</i>")
    assert not ana.all("dialog") and not [node for node in ana.all("i") if node.text() == "Bo"]
    assert ana.all("[data-move], [data-holds]") and not bo.all("[data-move], [data-holds]")


def test_of_two_who_grab_one_seat_one_chooses_again(network):
    ana = network.phone(ilha.new_game("jungle-rumble", 3).code())
    ana.click("[data-online]"), sit(ana, 0, "Ana")
    guests = [network.phone(invitation_of(ana)) for _ in range(2)]
    for guest in guests:
        guest.click("#watch"), network.run()
    for guest in guests:
        sit(guest, 1, "")
    network.run(8)
    (loser,) = (guest for guest in guests if "choose again" in guest.text("#notices"))
    assert [node.attributes["data-take-seat"] for node in loser.all("[data-take-seat]")] == ["2"]


def test_sent_only_once_accepted_and_the_rival_is_called(network):
    ana, bo = party(network)
    turn(ana)
    assert ana.text(".receipt") == "Sending…" and "Your turn" not in bo.title
    network.run()
    assert ana.text(".receipt") == "Sent"
    assert (bo.title.startswith("● Your turn"), bo.badged, bo.vibrations) == (True, 1, 1)


def test_events_leave_a_second_apart_even_after_one_that_left_late(network):
    ana, _ = party(network)
    for network.lag in (0.5, 0):
        ana.signal(Play(str(ana.game.legal_moves()[0])))
        network.run(1)
    network.run()
    departures = network.channels[0].departures
    assert ana.text(".receipt") == "Sent" and min(b - a for a, b in pairwise(departures)) >= 1


def test_the_secret_is_in_no_address_position_or_report(network):
    ana, _ = party(network)
    code = invitation_of(ana)
    ana.click("#share")
    assert Invitation.within(ana.text("#share-text")) is None is Invitation.within(ana.fragment)
    guest = network.phone(code)
    guest.expects_trouble, guest.load_script = True, lambda _: 1 / 0
    guest.click("#watch")
    assert "ZeroDivision" in guest.text("dialog") and code not in guest.text("dialog")


def test_over_days_home_checks_and_lists_your_turn_first(network):
    ana, bo = party(network)
    first = invitation_of(ana)
    network.close(bo), network.run(60)
    turn(ana)
    ana.press(do.Nudge)
    assert first in ana.shared[-1]
    ana.go_to(""), network.run(), network.close(ana)  # the last decisions leave after the table has been left
    bo = network.phone(ilha.new_game("formosa-tea").code(), bo.storage)
    bo.click("[data-online]"), bo.go_to(""), network.run(12)
    assert ["Your turn" in row.text() for row in bo.all("#rooms li")] == [True, False]
    bo.go_to("/saves")
    assert not bo.all("[id^=save-]")
    bo.click("#to-rooms")
    bo.click("#rooms .resume"), network.run()
    assert invitation_of(bo) == first and bo.game.player == 1


def test_home_updates_while_it_is_open_and_hangs_up_when_it_is_left(network):
    ana, bo = party(network)
    bo.go_to(""), network.run(12), bo.signal(PageShown())
    assert not bo.all("#rooms .call")
    turn(ana), network.run()
    assert bo.text("#rooms .call") == "Your turn"
    bo.go_to("/record"), network.run(12)
    assert [channel.phone for channel in network.channels] == [ana]


def test_a_room_carries_a_games_tags_into_its_rematch(network):
    game, last = nearly_over()
    phones = party(network, game, is_unaided=True)
    phones[game.player].signal(Play(str(last))), network.run()
    phones[0].click("#again"), network.run(), phones[1].click("#join-next")
    assert all(phone.game.tags.is_unaided and not phone.game.moves for phone in phones)


def test_a_move_made_with_no_relay_survives_a_reload(network):
    ana, bo = party(network)
    ana.is_cut_off = True
    network.run(), turn(ana), network.close(ana)
    assert "No relay can be reached. Your move is saved" in ana.text("#dock")
    network.phone(ana.fragment, ana.storage)
    assert bo.game.moves == ana.game.moves


class TestUndo:
    def test_within_ones_run_and_redo(self, network):
        ana, bo = party(network)
        turn(ana), network.run()
        moves = ana.game.moves
        ana.click("#undo"), network.run()
        assert bo.game.moves == moves[:-1]
        ana.click("#redo"), network.run()
        assert bo.game.moves == moves

    @pytest.mark.parametrize("agrees", [True, False])
    def test_further_back_is_asked(self, network, agrees):
        ana, bo = party(network)
        turn(ana), network.run()
        kept = ana.game.moves[:-1]
        turn(bo), network.run()
        moves = bo.game.moves
        ana.click("#undo"), ana.click("#ask"), network.run()
        assert "Ana asks to take back" in bo.text("#room-news") and "Bo" in ana.text("#room-news")
        bo.press(do.AnswerProposal(agrees)), network.run()
        assert ana.game.moves == bo.game.moves == (kept if agrees else moves)
        assert ("Everybody agreed" if agrees else "declined") in ana.text("#room-news")

    def test_one_that_comes_too_late_keeps_both_games(self, network):
        ana, bo = party(network)
        turn(ana), network.run()
        ana.is_cut_off = True
        network.run(), turn(bo), ana.click("#undo"), turn(ana, -1)
        other, ana.is_cut_off = ana.game.moves, False
        network.run()
        assert ana.game.moves == bo.game.moves and "split in two" in bo.text("#room-news")
        assert "moved first" in ana.text("#notices")
        ana.press(do.KeepCopy), ana.go_to("")
        assert len(ana.all("#rooms li")) == 1
        ana.go_to("/saves")
        assert len(ana.all("[id^=save-]")) == 1
        ana.click("[id^=save-] .resume")
        assert ana.game.moves == other


def test_standing_orders_belong_to_their_seat(network):
    ana, bo = party(network, ilha.new_game("formosa-tea", seed=1))
    ana.click("#menu"), bo.click("#menu")
    assert not ana.all('[data-set^="give-order 1"], [data-set^="give-seat"]')
    ana.fill(GiveOrder(0, "end", True)), bo.fill(GiveOrder(1, "bud", True)), network.run()
    ana.press(Close()), bo.press(Close())
    assert ana.game.tags.orders == bo.game.tags.orders == ({"end"}, {"bud"})


class TestLostPhone:
    def test_its_seat_is_taken_over_and_everyone_is_told(self, network):
        ana, bo = party(network)
        new = network.phone(invitation_of(bo))
        new.fill(SetGuestName("Ana 2")), new.click("#watch"), network.run()
        new.click('[data-take-over="0"]'), network.run()
        bo.click("#room-news .primary"), network.run()
        assert all("now played by Ana 2" in phone.text("#room-news") for phone in (ana, bo))
        assert "You now play as Ana 2" in new.text("#room-news")
        assert not ana.all("[data-move], [data-holds]")
        turn(new), network.run()
        assert bo.game.moves == new.game.moves

    def test_or_given_to_a_bot(self, network):
        ana, bo = party(network)
        network.close(ana)
        bo.click("#room"), bo.click("#to-bot-0"), bo.press(do.HandToBot(0, "novice"))
        bo.wait_for_bots(), network.run()
        ana = network.phone(ana.fragment, ana.storage)
        assert ana.game.player == 1 and "given to a bot" in ana.text("#room-news")

    @pytest.mark.parametrize("is_own", [True, False])
    def test_a_backup_brings_its_key_only_to_its_owner(self, network, is_own):
        ana, _ = party(network)
        code = invitation_of(ana)
        ana.go_to("/saves"), ana.click("#backup"), ana.press(DownloadBackup), network.close(ana)
        new = network.phone(code)
        new.click("#watch"), network.run(), new.go_to("")
        new.go_to("/saves"), new.upload(*ana.downloads.values()), new.press(ImportAs(is_own)), network.run()
        new.go_to(code), network.run()
        assert bool(new.all("[data-move], [data-holds]")) == is_own


def test_bots_go_on_whichever_device_is_open(network):
    ana, cy = party(network, bots=("", "novice", ""))
    turn(ana), network.run()
    assert ana.job and not cy.job
    network.close(ana), cy.ring(do.BotsOverdue()), cy.wait_for_bots()
    assert cy.game.player == 2


def test_a_rematch_keeps_the_room_and_whoever_was_away_learns_the_result(network):
    game, last = nearly_over()
    phones = party(network, game)
    mover, away = phones[game.player], phones[1 - game.player]
    code = invitation_of(mover)
    network.close(away), mover.signal(Play(str(last))), mover.click("#again"), network.run()
    assert invitation_of(mover) == code and mover.game.tags.names == ("Bo", "Ana") and not mover.game.moves
    away = network.phone("", away.storage)
    away.click("#rooms .resume"), network.run()
    assert away.game.code() == mover.game.code() and "The last one" in away.text("#room-news")


def test_a_match_goes_on_in_the_room_and_each_device_records_its_own_seat(network):
    game, last = nearly_over()
    phones = party(network, game, match=())
    phones[game.player].signal(Play(str(last))), network.run()
    scores = phones[0].game.scores()
    phones[0].click("#again"), network.run(), phones[1].click("#join-next")
    for seat, phone in enumerate(phones):
        assert phone.game.tags.names == ("Bo", "Ana") and phone.game.tags.match == (tuple(scores[::-1]),)
        assert [(one.scores, one.seats) for one in ResultStore(phone).results(game.name)] == [
            (scores, [seat])
        ]


def test_back_to_links(network):
    ana, bo = party(network)
    turn(ana), ana.click("#room"), ana.click("#room-details"), ana.click("#by-link"), network.run()
    assert ana.game.tags.receiver == 0 and ana.all("#send")
    assert "Ana has gone back" in bo.text("#room-news")


def test_a_deleted_room_comes_back_from_the_bin_with_its_seat(network):
    ana, _ = party(network)
    ana.go_to(""), ana.press(DeleteRoom), network.run(12)
    assert not ana.all("#rooms")
    ana.press(Restore), ana.click("#rooms .resume"), network.run()
    turn(ana)


def test_with_no_storage_it_plays_on_and_says_so(network):
    ana, bo = party(network)
    bo.storage.trouble = "full"
    turn(ana), network.run(), turn(bo), network.run()
    assert ana.game.moves == bo.game.moves and "were not saved" in bo.text("#notices")


class TestRestoringARoomThatWasRejoined:
    @staticmethod
    def rejoined(network, phone):
        """As release 0.2.0 did, without looking in the bin."""
        code = invitation_of(phone)
        phone.go_to(""), phone.press(DeleteRoom), network.run(12)
        binned = {key: phone.storage.pop(key) for key in list(phone.storage) if key.startswith("bin:")}
        phone.go_to(code), phone.storage.update(binned)

    @staticmethod
    def restore(network, phone):
        """Just after home has checked the room with the key that it had."""
        phone.go_to("/saves"), phone.click("#bin"), phone.press(Restore), phone.press(Close())
        said, binned = phone.text("#notices"), bool(phone.all("#bin"))
        phone.go_to("")
        assert len(phone.all("#rooms li")) == 1
        phone.click("#rooms .resume"), network.run(12)
        return said, binned

    def test_a_watcher_gets_back_the_seat_and_the_moves_that_were_never_sent(self, network):
        ana, bo = party(network)
        ana.is_cut_off = True
        network.run(), turn(ana)
        moves = ana.game.moves
        self.rejoined(network, ana)
        ana.is_cut_off = False
        ana.click("#watch"), network.run()
        assert self.restore(network, ana) == ("", False)
        assert bo.game.moves == moves
        turn(bo), network.run(), turn(ana), network.run()
        assert bo.game.moves == ana.game.moves

    def test_a_seat_that_was_taken_over_stays_with_the_new_key(self, network):
        ana, bo = party(network)
        self.rejoined(network, ana)
        ana.click("#watch"), network.run(), ana.click('[data-take-over="0"]'), network.run()
        bo.click("#room-news .primary"), network.run()
        assert self.restore(network, ana) == ("", False)
        turn(ana)

    def test_of_two_seats_the_other_waits_in_the_bin(self, network):
        ana = network.phone(ilha.new_game("jungle-rumble", 3).code())
        ana.click("[data-online]"), sit(ana, 0, "Ana"), network.run()
        self.rejoined(network, ana)
        sit(ana, 1, "Ana"), network.run(8)
        for seat in (0, 1):
            said, binned = self.restore(network, ana)
            assert binned and "in the bin" in said and ana.game.player == seat
            turn(ana), network.run()

    def test_rejoining_before_its_connection_has_closed_keeps_it_again(self, network):
        ana, _ = party(network)
        code = invitation_of(ana)
        turn(ana), ana.go_to(""), ana.press(DeleteRoom), ana.go_to(code), network.run()
        ana.go_to("")
        assert ana.all("#rooms li")


def test_a_room_that_is_deleted_before_home_has_checked_it_stays_deleted(network):
    ana = network.phone()
    for _ in range(3):
        ana.go_to(ilha.new_game("jungle-rumble").code()), ana.click("[data-online]"), network.run()
    network.close(ana)
    ana = network.phone("/record", ana.storage)
    ana.go_to("")
    ana.click('#rooms li:last-child [data-do^="delete-room"]'), network.run(30)
    assert len(ana.all("#rooms li")) == 2


def test_a_device_with_two_seats_goes_on_by_link_with_both(network):
    ana = network.phone(ilha.new_game("jungle-rumble", 3).code())
    ana.click("[data-online]"), sit(ana, 0, "Ana"), network.run()
    ana.click("#also-1"), ana.click("#take-second-seat"), network.run()
    ana.click("#room-details"), ana.click("#by-link")
    assert [save.seats for save in Saves(ana).entries().values()] == [[0, 1]]
