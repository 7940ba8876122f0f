"""Online play in three browsers, through real relays on loopback."""

import json
import time

import pytest
from playwright.sync_api import expect

import ilha
from accessibility import violations
from ilha.registry import GAMES
from ilha_web.features.online.protocol.invitation import Invitation
from playing import open_game, played
from rooms import ALERTS, NAMES, PUBLISH, Party, game_at, sent_events, short_game
from run_length import short_or_full
from stand_in_relay import StandInRelay

MINUTE_MS = 60_000


def delivery(page):
    return expect(page.locator("#room"))


def go_to(page, link):
    page.evaluate("code => { location.hash = code; }", link.partition("#")[2])


def relay_states(page, *states):
    page.click("#room")
    page.click("#room-details")
    for row, state in enumerate(states):
        expect(page.locator("[data-relay]").nth(row)).to_have_attribute("data-relay", state)
    page.keyboard.press("Escape")


def test_nothing_is_loaded_or_contacted_until_an_invitation_is_accepted(phones, site):
    invitation = Invitation.to(ilha.new_game("jungle-rumble"), "a" * 64)
    page = phones.open(f"{site.url}#{invitation.code}")
    expect(page.locator("#joining")).to_contain_text("Public relays")
    assert not page.sockets and not [url for url in page.asked if "nostr" in url or "online.js" in url]
    assert violations(page) == []
    page.click("#watch")
    page.wait_for_selector("#room-details")
    assert violations(page) == []
    page.click("#room-details")
    expect(page.locator('[data-relay="ready"]')).to_have_count(2)
    assert invitation.code not in page.url
    assert violations(page) == []
    phones.close(page)


def test_one_relay_dies_and_then_both_and_they_return_empty(phones, unreliable_relays, site):
    party, relays = Party(phones, played("formosa-tea", 3, 20)), unreliable_relays
    relays[0].stop()
    party.turns(2)
    party.agree()
    relay_states(phones[0], "down", "ready")
    relays[1].stop()
    mover = party.turn()
    expect(mover.locator("#dock")).to_contain_text("Your move is saved")
    mover.click("#send")
    message, receiver = mover.input_value("#share-text"), phones[party.game.player]
    assert Invitation.within(message) is None
    mover.keyboard.press("Escape")
    go_to(receiver, message)
    party.agree(receiver)
    for relay in relays:
        relay.start()
    delivery(mover).to_have_attribute("data-delivery", "sent")
    party.agree()

    # All that a newcomer sees was put back by the devices. The single file is as good as the site.
    newcomer = phones.open((site.root / "ilha.html").as_uri() + f"#{party.code}")
    newcomer.click("#watch")
    party.agree(newcomer)
    expect(newcomer.locator("[data-move]")).to_have_count(0)
    phones.close(newcomer)


def test_a_relay_that_allows_eight_events_a_minute(phones, unreliable_relays):
    unreliable_relays[0].stop()
    unreliable_relays[1].restart(events_a_minute=8)
    party = Party(phones[:2], played("jungle-rumble", 2, 10))
    for _ in range(20):
        mover = party.turn()
        mover.wait_for_selector('#room:not([data-delivery="sending"])')
        if mover.get_attribute("#room", "data-delivery") == "held-up":
            break
    expect(mover.locator("#dock")).to_contain_text("No relay has accepted it yet")
    mover.sent.clear()
    party.agree()
    assert len(sent_events(mover.sent)) <= 5


class TestTwoPlayersAndAWatcher:
    """These share one room, since seating three phones takes seconds."""

    @pytest.fixture(scope="class")
    @staticmethod
    def party(shared):
        return Party(shared, played("jungle-rumble", 2, 0))

    def test_a_relay_that_demands_authentication(self, party, phones, unreliable_relays):
        unreliable_relays[0].stop()
        unreliable_relays[1].restart(authenticates=True)
        party.turns(2)
        party.agree()
        assert any(frame.startswith('["AUTH"') for frame in phones[1].sent)

    def test_a_phone_sleeps_through_several_turns(self, party, phones, relays):
        sleeper = phones[2].context.new_cdp_session(phones[2])
        sleeper.send("Page.setWebLifecycleState", {"state": "frozen"})
        for relay in relays:
            relay.restart()  # which cuts its sockets, as sleep does
        for page in phones[:2]:
            page.evaluate("haste = 8")
        party.turns(short_or_full(4, 10))
        sleeper.send("Page.setWebLifecycleState", {"state": "active"})
        party.agree()

    def test_a_reload_and_a_second_tab_keep_the_seat(self, party, phones):
        seat = party.game.player
        first = phones[seat]
        first.reload()
        expect(first).to_have_title("● Your turn · Jungle Rumble · Ilha")
        second = phones.open(party.link, first.context)
        party.turn(second)
        party.turn()
        party.turn(first)
        party.agree(*phones, second)
        expect(first.locator("#room-news")).to_have_count(0)
        second.close()

    def test_a_seat_is_taken_over_and_taken_back(self, party, phones):
        seat = party.game.player
        old, rival, new = phones[seat], phones[1 - seat], phones[2]
        new.click("#room")
        new.click(f'[data-take-over="{seat}"]')
        rival.click('[data-news="request"] .primary')
        new.wait_for_selector("[data-move]", state="attached")
        old.click('[data-do^="reclaim-seat"]')
        expect(new.locator("[data-move]")).to_have_count(0)
        party.turn()
        party.agree()


def test_a_stranger_only_looks_a_watcher_cannot_sit_and_a_seat_is_carried(phones):
    party = Party(phones[:2], played("formosa-tea", 2, 20))
    other = phones[2]
    party.turn()
    party.agree()
    holder = phones[party.game.player]
    go_to(other, holder.url)
    expect(other.locator("#notices")).to_contain_text("for watching only")
    go_to(other, holder.get_attribute("[data-watch-link]", "data-watch-link"))
    other.click("#watch")
    expect(other.locator("#room .present")).to_have_count(2)
    party.agree(other)
    other.click("#room")
    expect(other.locator("[data-take-seat], [data-take-over], [data-move]")).to_have_count(0)
    for control in ("#room", "#room-details", "#carry-seat"):
        holder.click(control)
    go_to(other, holder.input_value("#seat-link"))
    other.click("#take-carried-seat")
    other.wait_for_selector("[data-move]", state="attached")
    party.turn(other)
    party.agree()


def test_wrong_clocks_are_corrected_by_the_sites(phones, unreliable_relays, site):
    unreliable_relays[0].stop()
    unreliable_relays[1].restart(leeway=60)
    fast = phones.open(site.url)
    fast.evaluate("ms => { skew = ms; }", 20 * MINUTE_MS)
    party = Party([fast, phones[1]], played("jungle-rumble", 2, 10))
    assert all(abs(event["created_at"] - time.time()) < 60 for event in sent_events(fast.sent))
    fast.evaluate("ms => { skew = ms; }", -2 * MINUTE_MS)  # set anew while the page is open
    party.turns(2)
    party.agree()
    phones.close(fast)


def test_the_single_file_has_no_site_to_ask_and_blames_the_clock(phones, unreliable_relays, site):
    unreliable_relays[0].stop()
    unreliable_relays[1].restart(leeway=60)
    page = phones.open((site.root / "ilha.html").as_uri() + f"#{ilha.new_game('jungle-rumble').code()}")
    page.evaluate("ms => { skew = ms; }", 20 * MINUTE_MS)
    page.dispatch_event("[data-online]", "click")
    page.click('[data-take-seat="1"]')
    expect(page.locator("#dock")).to_contain_text("clock is wrong")
    phones.close(page)


def test_a_relay_that_accepts_and_drops_never_counts_as_sent(phones, unreliable_relays):
    for relay in unreliable_relays:
        relay.stop()
    with StandInRelay().running(unreliable_relays[0].port) as stand_in:
        open_game(page := phones[0], ilha.new_game("jungle-rumble"))
        page.dispatch_event("[data-online]", "click")
        page.click('[data-take-seat="1"]')
        delivery(page).to_have_attribute("data-delivery", "held-up")
        assert stand_in.events


def test_ones_turn_shows_in_the_title_and_the_badge_and_all_rooms_share_one_socket_to_each_relay(
    phones, relays, site
):
    called = phones.open(site.url)  # with no other room to count
    party = Party([phones[0], called], ilha.new_game("jungle-rumble"))
    called.evaluate(ALERTS)
    expect(called).to_have_title("Jungle Rumble · Ilha")
    party.turn()
    expect(called).to_have_title("● Your turn · Jungle Rumble · Ilha")
    party.turn()
    party.agree()
    expect(called).to_have_title("Jungle Rumble · Ilha")
    assert called.evaluate("alerts") == [["vibrate", [90, 60, 90]], ["setAppBadge", 1], ["setAppBadge", 0]]

    for seed in range(2):
        open_game(called, ilha.new_game("jungle-rumble", seed=seed))
        called.dispatch_event("[data-online]", "click")
        called.wait_for_selector('#room[data-delivery="sent"]', state="attached")
    called.evaluate("location.hash = ''")
    expect(called.locator("#rooms li")).to_have_count(3)
    assert sorted(url.rstrip("/") for url in called.sockets) == sorted(relay.url for relay in relays)
    phones.close(called)


def test_repeated_stale_garbled_oversize_and_newer_messages(phones, relays):
    party = Party(phones[:2], ilha.new_game("jungle-rumble"))
    invitation, mover = Invitation.within(party.code), phones[0]
    mover.dispatch_event('[data-move="take tiger"]', "click")
    phones[1].wait_for_selector('#table[data-decision="1"]')
    stale = {"content": sent_events(mover.sent)[-1]["content"]}
    mover.click("#undo")
    party.agree()
    newer = json.dumps({"v": 3})
    items = [
        stale,
        stale,
        {"content": "garbled"},
        {"message": "[" * 30_000},
        {"message": '{"v": 1, "entries": 7}'},
    ]
    items += [{"content": "A" * 65_000}, {"message": newer + " " * 32_000}]
    room = [relays[0].url, invitation.topic, invitation.secret]
    mover.evaluate(PUBLISH, [*room, items])
    party.turns(2)
    party.agree()
    expect(phones[1].locator("#room-news")).to_have_count(0)
    mover.evaluate(PUBLISH, [*room, [{"message": newer}]])
    expect(phones[1].locator("#room-news")).to_contain_text("newer version")


@pytest.mark.parametrize("name", short_or_full(["jungle-rumble"], GAMES))
def test_three_browsers_finish_a_game_and_start_a_rematch(phones, name):
    party = Party(phones, short_game(name, last_decisions=15))
    for page in phones:
        page.sent.clear()
        page.evaluate("haste = 8")
    while not party.game.is_over:
        party.turn()
    party.agree()
    assert {game_at(page).tags.names for page in phones} == {NAMES}
    secret = Invitation.within(party.code).secret
    for page in phones:
        seen_by_relays = "".join(page.sent)
        assert not [
            word for word in (secret, "ILHA", *NAMES[1:], str(party.game.moves[0])) if word in seen_by_relays
        ]
        assert 0 < len(seen_by_relays) < 1_000_000
    phones[1].click("#again")
    for page in (phones[0], phones[2]):
        page.click("#join-next")
    party.game, party.pages = game_at(phones[1]), [*phones[1:], phones[0]]
    assert not party.game.moves
    party.turns(2)
    party.agree()
