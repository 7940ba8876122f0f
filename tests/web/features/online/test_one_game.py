"""A room's game stays one game, its seats stay with their people, and everybody hears what happened."""

import json
import time

import pytest

import ilha
from ilha.core.tags import Tags
from ilha_web.features.online import commands as do
from ilha_web.features.online.home_panel import DeleteRoom
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.transport import PageShown
from ilha_web.features.sharing.dialog import ChooseOffer
from ilha_web.storage.rooms import Rooms
from ilha_web.storage.saves import Saves
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Play
from web.fake_browser import FakeStorage
from web.features.online.network import Network
from web.features.online.test_page import invitation_of, nearly_over, party, sit, turn
from web.features.online.test_room import before_a_draw

CAN_PLAY = "[data-move], [data-holds]"


@pytest.fixture
def network():
    return Network()


def shared_link(phone, button="#share", offer=None):
    phone.click(button)
    if offer:
        phone.fill(ChooseOffer(offer))
    link = phone.text("#share-text").partition("#")[2]
    phone.press(Close())
    return link


def opened(network, players=2, **tags):
    """Ana's phone, seated in a room that waits for the others."""
    game = ilha.new_game("jungle-rumble", players)
    game.tags = Tags(**tags)
    ana = network.phone(game.code())
    ana.click("[data-online]"), sit(ana, 0, "Ana"), network.run()
    return ana


def reopened(network, phone, address):
    if phone in network.phones:
        network.close(phone)
    return network.phone(address, phone.storage)


def outcomes(code, move):
    """What twelve people who play ahead in that code would see."""
    games = [ilha.load(code) for _ in range(12)]
    for game in games:
        game.play(move)
    return {game.steps[-1] for game in games}


class TestDraws:
    def test_no_link_or_stored_code_foretells_one(self, network):
        game, move = before_a_draw()
        ana, _ = party(network, game)
        (stored,) = Rooms(ana).entries().values()
        codes = [ana.fragment, stored.save.code, stored.invitation, ana.attribute("#room", "data-watch-link")]
        codes += [shared_link(ana, offer=offer) for offer in ("play", "position", "replay")]
        assert all(len(outcomes(code, move)) > 1 for code in codes)

    def test_one_is_stored_before_it_is_shown(self, network):
        game, move = before_a_draw()
        mover = party(network, game)[game.player]
        mover.is_cut_off = True
        network.run(), mover.receive(Play(str(move)).wire())  # The frame is never reported as shown.
        again = network.phone(mover.fragment, FakeStorage(mover.storage))
        assert again.game.steps == mover.game.steps and len(again.game.moves) == len(game.moves) + 1


class TestSeats:
    def test_any_seat_is_never_a_friends(self, network):
        ana = opened(network, 3, names=("", "Bo", ""))
        cy, dee = (network.phone(invitation_of(ana)) for _ in range(2))
        for phone, name in ((cy, "Cy"), (dee, "Dee")):
            phone.fill(do.SetGuestName(name)), phone.click("#any-seat"), network.run(8)
        assert ana.game.tags.names == ("Ana", "Bo", "Cy") and "Choose your own seat" in dee.text("#notices")

    def test_an_invitation_never_shows_a_taken_seat_as_free(self, network):
        ana = opened(network, 3)
        code = invitation_of(ana)
        sit(network.phone(code), 1, "Bo"), network.run(8)
        late = network.phone(code)
        assert late.all("#any-seat") and not late.all("[data-take-seat]")
        late.click("#watch")
        assert "Connecting" in late.text("dialog") and not late.all("[data-take-seat]")
        network.run()
        assert [node.attributes["data-take-seat"] for node in late.all("[data-take-seat]")] == ["2"]
        assert "Bo" in late.text("#room-seat-1") and late.all('[data-take-over="1"]')

    def test_joining_under_a_seated_players_name_offers_that_seat_and_takes_no_other(self, network):
        ana = opened(network, 3)
        again = network.phone(invitation_of(ana))
        again.fill(do.SetGuestName("ana")), again.click("#any-seat"), network.run(8)
        assert again.all('[data-take-over="0"]') and ana.game.tags.names == ("Ana", "", "")

    def test_a_player_who_sat_down_with_no_name_can_give_one(self, network):
        ana = opened(network)
        bo = network.phone(invitation_of(ana))
        bo.click("#any-seat"), network.run(8), bo.click("#room")
        bo.submit(do.NameSeat(1, "Bo")), network.run()
        assert ana.game.tags.names == ("Ana", "Bo") and not bo.all("#seat-name")
        bo.signal(do.NameSeat(0, "Mine")), network.run()
        assert ana.game.tags.names == ("Ana", "Bo")

    def test_nobody_is_called_away_before_they_could_answer(self, network):
        ana, bo = party(network, ilha.new_game("jungle-rumble", seed=1))
        network.close(ana), network.close(bo)
        again = network.phone(bo.fragment, bo.storage)
        again.signal(PageShown())
        assert "away" not in again.text("#dock") and not again.all("#nudge")
        network.run()
        assert "Ana, who is away" in again.text("#dock") and again.all("#nudge")

    def test_a_second_seat_is_confirmed_and_can_be_given_back(self, network):
        ana = opened(network, 3, names=("", "Bo", ""))
        assert not ana.all("[data-take-seat]")
        ana.click("#also-1"), ana.click("#take-second-seat"), ana.click("#stand-1"), network.run()
        bo = network.phone(invitation_of(ana))
        sit(bo, 1, ""), network.run(8), ana.press(Close()), turn(ana), network.run()
        assert bo.all(CAN_PLAY) and bo.game.tags.names[1] == "Bo"

    def test_a_link_for_watching_offers_no_seat_and_never_shows_the_invitation(self, network):
        ana = opened(network)
        code = invitation_of(ana)
        watcher = network.phone(ana.attribute("#room", "data-watch-link").partition("#")[2])
        assert not watcher.all("[data-take-seat]")
        watcher.click("#watch"), ana.press(Close()), turn(ana), network.run(), watcher.click("#room")
        assert watcher.game.moves == ana.game.moves and not watcher.all("[data-take-seat], [data-take-over]")
        assert code not in watcher.html + json.dumps(watcher.storage)
        watcher.go_to(code), network.run(), sit(watcher, 1, "Bo"), network.run()
        assert watcher.all(CAN_PLAY)

    def test_take_over_works_after_a_rematch_and_the_old_phone_takes_the_seat_back(self, network):
        game, last = nearly_over()
        phones = ana, bo = party(network, game)
        phones[game.player].signal(Play(str(last))), network.run()
        ana.click("#again"), network.run(), bo.click("#join-next")
        new = network.phone(invitation_of(ana))
        new.click("#watch"), network.run()
        assert "Bo" in new.text("#room-seat-0")
        new.click('[data-take-over="0"]'), network.run(), ana.click("#room-news .primary"), network.run()
        assert new.all(CAN_PLAY) and not bo.all(CAN_PLAY)
        bo.press(do.ReclaimSeat), network.run()
        assert bo.all(CAN_PLAY) and "taken the seat back" in ana.text("#room-news") + _next_news(ana)

    def test_among_three_both_others_are_asked(self, network):
        _, bo, cy = party(network, ilha.new_game("jungle-rumble", 3))
        bo.click("#room"), bo.click("#to-bot-0"), bo.press(do.HandToBot(0, "novice")), network.run()
        assert "Waiting for Cy" in bo.text("#room-news") and "to a bot" in cy.text("#room-news")
        cy.press(do.AnswerProposal(False)), network.run()
        assert "declined" in bo.text("#room-news") and not bo.game.tags.bots

    def test_whoever_has_been_away_for_a_day_is_not_waited_for(self, network, monkeypatch):
        ana, bo, cy = party(network, ilha.new_game("jungle-rumble", 3))
        network.close(ana), network.close(cy)
        tomorrow = time.time() + 25 * 3600
        monkeypatch.setattr(time, "time", lambda: tomorrow)
        bo = reopened(network, bo, bo.fragment)
        bo.click("#room"), bo.click("#to-bot-0"), bo.press(do.HandToBot(0, "novice"))
        assert bo.game.tags.bot_at(0) == "novice"

    def test_with_storage_full_nobody_is_seated_until_the_key_is_stored(self, network):
        ana = opened(network)
        bo = network.phone(invitation_of(ana))
        bo.storage.trouble = "full"
        sit(bo, 1, "Bo"), network.run(8)
        assert "not seated" in bo.text("#notices") and "Free" in ana.text("#room-seat-1")
        bo.go_to(""), network.run(12)
        bo.storage.trouble = ""
        bo.click("#notice-way-back .primary"), sit(bo, 1, "Bo"), network.run(8), turn(ana), network.run()
        assert reopened(network, bo, bo.fragment).all(CAN_PLAY)

    def test_with_storage_full_no_room_is_opened(self, network):
        ana = network.phone(ilha.new_game("jungle-rumble").code())
        ana.storage.trouble = "full"
        ana.click("[data-online]")
        assert (
            "cannot go online" in ana.text("#notices") and ana.all("[data-online]") and not network.channels
        )

    def test_a_deleted_room_finds_its_key_in_the_bin(self, network):
        ana, _ = party(network)
        code = invitation_of(ana)
        ana.go_to(""), ana.press(DeleteRoom)
        assert reopened(network, ana, code).all(CAN_PLAY)

    @pytest.mark.parametrize("kind", ["", "app", "safari"])
    def test_a_browser_with_storage_of_its_own_warns_before_seating(self, network, kind):
        guest = network.phone(invitation_of(opened(network)), separateStorage=kind)
        assert bool(guest.all("#browser-warning")) == bool(kind)

    @pytest.mark.parametrize("has_watched", [False, True])
    def test_a_seat_is_carried_to_another_browser_with_nobodys_help(self, network, has_watched):
        ana, bo = party(network)
        other = network.phone(invitation_of(ana))
        if has_watched:
            other.click("#watch"), network.run()
        network.close(bo), ana.click("#room"), ana.click("#room-details"), ana.click("#carry-seat")
        link = ana.attribute("#seat-link", "value").partition("#")[2]
        other.go_to(link), other.click("#take-carried-seat"), network.run(), turn(other), network.run()
        assert ana.game.moves == other.game.moves != ()
        assert invitation_of(other) == invitation_of(ana) and not Invitation.within(other.fragment)


def _next_news(phone):
    phone.press(do.Note)
    return phone.text("#room-news")


class TestOneGame:
    def links(self, phone):
        return [phone.fragment, shared_link(phone), shared_link(phone, offer="position")]

    def test_any_link_takes_a_member_to_the_room_and_a_bare_code_merges_nothing(self, network):
        ana, bo = party(network)
        ahead = ana.game
        ahead.play(ahead.legal_moves()[0])
        for link in (*self.links(ana), ahead.code(), ahead.code() + routes.ONLINE):
            bo = reopened(network, bo, link)
            assert bo.all("#room") and not bo.game.moves and not Saves(bo).entries()

    def test_anybody_else_can_only_look_and_is_told(self, network):
        ana, _ = party(network)
        turn(ana), network.run()
        for link in self.links(ana):
            stranger = network.phone(link)
            for page in (stranger, stranger.reloaded()):
                assert "for watching only" in page.text("#notices") and page.game.moves == ana.game.moves
                assert not page.all(f"{CAN_PLAY}, [data-online], #branch")
            assert not stranger.has_transport and not Saves(stranger).entries()

    def test_with_no_relay_links_carry_the_signed_moves_round_the_table(self, network):
        phones = party(network, ilha.new_game("jungle-rumble", 3))
        for phone in phones:
            phone.is_cut_off = True
        network.run()
        for _ in range(5):
            mover = next(phone for phone in phones if phone.all(CAN_PLAY))
            turn(mover)
            receiver = phones[mover.game.player]
            receiver.go_to(shared_link(mover, "#send"))
            assert receiver.game.moves == mover.game.moves and receiver.all("#room")

    def test_a_cut_link_says_so(self, network):
        ana, bo = party(network)
        ana.is_cut_off = True
        network.run(), turn(ana), bo.go_to(shared_link(ana, "#send")[:-20])
        assert "cut or changed" in bo.text("#notices") and not bo.game.moves

    def test_a_game_by_link_that_goes_online_leaves_no_second_copy(self, network):
        game = ilha.new_game("jungle-rumble")
        game.tags = Tags(id="c0ffee123456", receiver=1)
        ana, bo = network.phone(game.code()), network.phone(game.code())
        ana.press(Close()), ana.click("[data-online]"), bo.go_to(invitation_of(ana)), sit(bo, 1, "Bo")
        assert not Saves(ana).entries() and not Saves(bo).entries()

    def test_a_move_that_could_not_be_stored_is_not_called_kept_and_is_stored_later(self, network):
        ana, _ = party(network)
        ana.is_cut_off, ana.storage.trouble = True, "full"
        network.run(), turn(ana), network.run()
        assert "could not be saved" in ana.text("#dock") and "is saved" not in ana.text("#dock")
        moves, address = ana.game.moves, ana.fragment
        ana.go_to("/record"), network.run(12)
        ana.storage.trouble = ""
        ana.go_to("")
        assert reopened(network, ana, address).game.moves == moves


class TestNews:
    @pytest.mark.parametrize("agrees", [True, False])
    def test_a_verdict_waits_for_an_asker_who_was_away_until_it_is_dismissed(self, network, agrees):
        ana, bo = party(network)
        turn(ana), network.run(), turn(bo), network.run()
        ana.click("#undo"), ana.click("#ask"), network.run(), network.close(ana)
        bo.press(do.AnswerProposal(agrees)), network.run()
        for _ in range(2):
            ana = reopened(network, ana, ana.fragment)
            assert ("Everybody agreed" if agrees else "declined") in ana.text("#room-news")
        ana.press(do.Note)
        assert not reopened(network, ana, ana.fragment).all("#room-news")

    def test_a_declined_request_is_told_on_home_and_at_the_table(self, network):
        ana, bo = party(network)
        new = network.phone(invitation_of(ana))
        (
            new.click("#watch"),
            network.run(),
            new.click('[data-take-over="0"]'),
            network.run(),
            network.close(new),
        )
        bo.click("#room-news .button:last-child"), network.run()
        new = reopened(network, new, "")
        assert new.text("#rooms .call") == "News"
        new.click("#rooms .resume")
        assert "declined" in new.text("#room-news")

    def test_home_calls_when_the_page_was_closed_before_the_bot_had_played(self, network):
        ana, cy = party(network, bots=("", "novice", ""))
        network.close(cy), turn(ana), network.run(), network.close(ana)
        cy = reopened(network, cy, "")
        assert cy.text("#rooms .call") == "Your turn"
        cy.click("#rooms .resume"), network.run(), cy.wait_for_bots()
        assert cy.all(CAN_PLAY)

    def test_home_says_when_no_relay_answers(self, network):
        ana, _ = party(network)
        ana.go_to(""), network.run()
        assert "out of date" not in ana.text("#rooms")
        ana.is_cut_off = True
        network.run()
        assert "May be out of date" in ana.text("#rooms")

    def test_a_match_is_not_finished_after_its_first_game(self, network):
        game, last = nearly_over()
        mover = party(network, game, match=())[game.player]
        mover.signal(Play(str(last))), mover.go_to(""), network.run()
        assert "The match has another game" in mover.text("#rooms")


class TestLearningMeanwhile:
    def test_the_invitation_offers_the_rules_and_the_first_chapter_and_leads_back(self, network):
        guest = network.phone(code := invitation_of(opened(network)))
        guest.click("#rules-meanwhile")
        assert guest.all("#dialog-rules")
        guest.press(Close()), guest.click("#learn-meanwhile")
        assert guest.fragment.startswith("/") and not guest.has_transport
        guest.click("#back-to-room")
        assert guest.fragment == code and not guest.all("#notice-way-back")

    def test_a_seat_is_kept_and_its_player_is_called_back(self, network):
        ana = opened(network)
        bo = network.phone(invitation_of(ana))
        ana.click("#learn-meanwhile"), network.run(20), sit(bo, 1, "Bo"), network.run(8)
        assert "your turn" in ana.text("#notice-way-back")
        ana.click("#back-to-room")
        assert ana.all("#room") and ana.all(CAN_PLAY)


def test_a_room_opens_from_storage_at_its_present_game_and_lists_the_earlier_one(network):
    game, last = nearly_over()
    phones = ana, bo = party(network, game)
    phones[game.player].signal(Play(str(last))), network.run()
    ana.click("#again"), network.run(), bo.click("#join-next"), turn(bo), network.run()
    (stored,) = Rooms(ana).entries().values()
    assert '"next"' in stored.log[0][1]
    network.stored.clear(), network.close(bo)
    again = reopened(network, ana, invitation_of(ana))
    assert again.game.code() == bo.game.code() and again.all(CAN_PLAY)
    again.click("#room"), again.click("#room-details"), again.press(do.KeepCopy)
    assert again.game.is_over
