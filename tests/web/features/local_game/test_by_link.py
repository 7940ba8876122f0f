"""Sharing a game, and playing it by sending links to and fro."""

import json
import random
import re
from dataclasses import replace
from statistics import mean

import pytest

import ilha
from ilha.core.state import State
from ilha.links.envelope import LONGEST_TEXT, seal
from ilha.registry import GAMES, rules_of
from ilha_web.features.setup import commands as setup
from ilha_web.features.sharing import dialog
from ilha_web.features.sharing.dialog import SaveAsFile, Send
from ilha_web.games.registry import view_of
from ilha_web.table import commands as do
from ilha_web.table.session.drivers import Driver
from ilha_web.table.session.session import Session
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Copy, Play
from run_length import short_or_full
from web.fake_browser import SITE, Tab
from web.seating import (
    RUMBLE,
    TEA,
    choose_sitter,
    decider,
    game_after,
    go_home,
    go_to_saves,
    notice,
    paste,
    play_first,
    rename,
    saved_codes,
    say,
    tab_at,
)

NAMES = ("Ana", "小林")


def message_from(tab, button="#share"):
    tab.click(button)
    tab.press(Send())
    tab.press(Close())
    return tab.shared[-1]


def sent_by_ana():
    tab = tab_at(game_after(0, names=NAMES, receiver=0))
    while decider(tab) == "here":
        play_first(tab)
    return tab, message_from(tab, "#send")


def differing_from(game, count):
    other = game.after(count)
    other.play(next(move for move in other.legal_moves() if move != game.moves[count]))
    return other


@pytest.mark.parametrize(("name", "with_orders"), [(RUMBLE, False), (TEA, True)])
def test_two_people_finish_a_game(name, with_orders):
    tabs, player = [Tab(), Tab()], ilha.bot("novice")
    tab = tabs[0]
    tab.press(routes.Setup(name))
    choose_sitter(tab, 1)
    tab.fill(setup.SetMeeting("link"))
    tab.fill(setup.SetStarter(0))
    if name == TEA:
        tab.fill(setup.SetBox(short_or_full("short", "standard")))
    for row, called in enumerate(NAMES):
        tab.fill(setup.SetName(row, called))
    tab.submit(setup.Start())
    seat, game = 0, tab.game
    while not game.is_over:
        if with_orders and not game.tags.orders_at(seat):
            tab.press(do.OpenMenu())
            for order in rules_of(name).suggested_orders:
                tab.fill(do.GiveOrder(seat, order, True))
            tab.press(Close())
        while decider(tab) == "here":
            tab.play(player.choose(tab.app.screen.table.game))
        seat = 1 - seat
        assert tab.text("#send") == f"Send to {NAMES[seat]}"
        message, tab = message_from(tab, "#send"), tabs[seat]
        paste(tab, message)
        if tab.all("#dialog-which-player"):
            tab.press(do.TakeSeat(1))
        game = tab.game
        assert not tab.all(".notice")
        assert game.is_over or f"round {game.view().round}: {NAMES[seat]} to play" in message
    assert not tab.all("#send")
    assert tabs[0].text("#ending tbody") == tabs[1].text("#ending tbody") != ""
    tab.click("#open-log")
    assert tab.all("#recap")
    assert [saved_codes(tab) for tab in tabs] == [[tab.fragment] for tab in tabs]
    assert all(game.tags.orders_at(seat) for seat in (0, 1)) == with_orders


def count_messages(name, seed, orders):
    """Between two regular bots that stand in for people, the one with the result included."""
    game = game_after(0, name, seed=seed, orders=(frozenset(orders),) * 2)
    session, player, messages = Session(game, Driver()), ilha.bot("regular", seed=seed), 0
    while not game.is_over:
        seat = game.player
        game.play(player.choose(game))
        session.carry_on()
        messages += game.player != seat
    return messages


@pytest.mark.parametrize("name", GAMES)
def test_set_up_says_how_many_messages_a_game_takes(name):
    tab = Tab()
    tab.press(routes.Setup(name))
    tab.fill(setup.SetMeeting("link"))
    for stated, orders in zip(
        view_of(name).link_messages, ((), rules_of(name).suggested_orders), strict=True
    ):
        assert f"about {stated}" in tab.text("form")
        counts = [count_messages(name, seed, orders) for seed in range(short_or_full(1, 4))]
        assert mean(counts) == pytest.approx(stated, rel=0.3)


def test_the_link_asks_for_the_phones_browser_and_opens_on_what_is_new():
    ana, message = sent_by_ana()
    assert f"\n{SITE}?openExternalBrowser=1#ILHA" in message
    lin = Tab(message.partition("#")[2])
    lin.press(do.TakeSeat(1))
    assert (decider(lin), lin.game.tags.receiver) == ("here", 1)
    assert lin.all(".turn.unseen") == lin.all(".turn") != []
    assert lin.reloaded().all("#recap")
    while decider(lin) == "here":
        play_first(lin)
    seen = len(ana.game.moves)
    paste(ana, message_from(lin, "#send"))
    assert ana.all(".turn-card")
    assert ana.find(".turn.unseen").id == f"turn-{seen + 1}"
    assert ana.attribute("#undo", "aria-disabled") == "true"


def test_the_other_seat_waits_unless_asked_to_play_here():
    ana, _ = sent_by_ana()
    ana, waiting = ana.reloaded(), ana.fragment
    assert not ana.all("[data-move]")
    ana.signal(Play(str(ana.game.legal_moves()[0])))
    assert ana.fragment == waiting
    ana.press(do.TakeSeat), ana.click("#take-seat-too")
    play_first(ana)
    assert ana.fragment != waiting


def test_opening_the_link_that_one_sent_does_not_swap_ones_seat():
    ana, message = sent_by_ana()
    own = ana.fragment
    paste(ana, message)
    assert (ana.fragment, decider(ana), saved_codes(ana)) == (own, "link", [own])


def test_ones_own_link_after_an_undo_does_not_swap_ones_seat():
    ana, message = sent_by_ana()
    own = ana.fragment
    ana.click("#undo")
    paste(ana, message)
    assert (ana.fragment, decider(ana), saved_codes(ana)) == (own, "link", [own])


def for_seat(receiver, player):
    """A link of one three-player game, at a position in which `player` must decide."""
    games = (
        game_after(count, players=3, names=("Ana", "Bo", "Cy"), receiver=receiver) for count in range(50)
    )
    return next(game for game in games if game.player == player)


def test_a_link_meant_for_somebody_else_leaves_one_in_ones_own_seat():
    ana = tab_at(for_seat(0, 0))
    ana.go_to(for_seat(2, 2).code())
    assert (decider(ana), ana.all("dialog, [data-move]")) == ("link", [])
    assert saved_codes(ana) == [ana.fragment] == [for_seat(0, 2).code()]


def test_a_device_with_no_seat_is_asked_and_offered_the_receiver_first():
    tab = Tab(for_seat(2, 2).code())
    assert [node.text() for node in tab.all("dialog .choices button")] == [
        "Cy",
        "Ana",
        "Bo",
        say("which-player.watch"),
    ]
    assert not tab.all("[data-move]")
    tab.press(do.TakeSeat(1))
    again = Tab(for_seat(2, 2).code(), tab.storage)
    assert (decider(again), again.game.tags.receiver, again.all("dialog")) == ("link", 1, [])


def test_a_watcher_has_no_seat_and_nothing_to_send():
    tab = Tab(for_seat(2, 2).code())
    tab.press(Close())
    assert (decider(tab), tab.all("[data-move], #send")) == ("link", [])
    assert tab.reloaded().all("#dialog-which-player")


def test_a_seat_that_was_played_here_is_remembered():
    ana, _ = sent_by_ana()
    ana.click("#play-here")
    assert decider(ana) == "link"
    ana.click("#take-seat-too")
    assert decider(ana.reloaded()) == "here"
    ana.click("#menu"), ana.click("#return-seat-1")
    assert decider(ana) == decider(ana.reloaded()) == "link"


def test_whoever_took_the_wrong_seat_can_choose_again():
    tab = tab_at(for_seat(2, 2))
    tab.click("#menu"), tab.click("#return-seat-2"), tab.press(do.TakeSeat(1))
    assert (decider(tab.reloaded()), tab.game.tags.receiver) == ("link", 1)


def test_a_save_with_no_seats_has_its_codes_receiver():
    tab = tab_at(for_seat(1, 1))
    (key,) = (key for key in tab.storage if key.startswith("game:"))
    first_fields = json.loads(tab.storage[key])
    del first_fields["seats"], first_fields["decisions"]
    tab.storage[key] = json.dumps(first_fields)
    again = Tab(for_seat(2, 2).code(), tab.storage)
    assert (decider(again), saved_codes(again)) == ("link", [for_seat(1, 2).code()])


def test_two_people_can_pass_links_in_one_browser():
    tab, message = sent_by_ana()
    paste(tab, message)
    tab.click("#play-here"), tab.click("#take-seat-too")
    play_first(tab)
    assert saved_codes(tab) == [tab.fragment]


def test_bots_between_two_people_play_before_the_link_is_sent():
    tab = tab_at(game_after(0, players=3, bots=("", "novice", ""), receiver=0))
    while decider(tab) != "link":
        tab.hear() if tab.job else play_first(tab)
    assert ilha.load(message_from(tab, "#send")).tags == replace(tab.game.tags, receiver=2)


def test_a_link_that_continues_a_save_updates_it_and_keeps_its_name():
    tab = tab_at(game_after(5))
    go_home(tab)
    rename(tab, "Sunday")
    paste(tab, game_after(9).code())
    assert saved_codes(tab) == [game_after(9).code()]
    go_to_saves(tab)
    assert tab.text(".saves strong") == "Sunday"


def test_an_older_link_offers_the_latest_position_and_never_shortens_it():
    latest = game_after(9)
    tab = tab_at(latest)
    paste(tab, game_after(5).code())
    assert notice(tab, "link") == say("link.older", count=4)
    tab.press(routes.Open)
    assert tab.fragment == latest.code()
    paste(tab, game_after(5).code())
    tab.click("#undo")
    for move in latest.moves[4:]:
        tab.play(move)
        assert saved_codes(tab) == [latest.code()]
    play_first(tab)
    assert saved_codes(tab) == [tab.fragment]


def test_playing_otherwise_from_an_older_link_keeps_both():
    latest = game_after(9)
    tab = tab_at(latest)
    paste(tab, game_after(5).code())
    tab.play(differing_from(latest, 5).moves[-1])
    assert notice(tab, "storage") == say("saves.forked")
    assert saved_codes(tab) == sorted([latest.code(), tab.fragment])


@pytest.mark.parametrize("name", GAMES)
def test_a_link_that_contradicts_a_save_says_where_and_keeps_both(name):
    saved = game_after(9, name, names=NAMES)
    other = differing_from(saved, 5)
    tab = tab_at(saved)
    paste(tab, other.code())
    t = tab.app.screen.table.naming
    for words in (
        "move 6",
        NAMES[saved.after(5).player],
        t.words(other.moves[5]),
        t.words(saved.moves[5]),
    ):
        assert words in notice(tab, "link")
    tab.press(routes.Open)
    assert tab.fragment == saved.code()
    assert saved_codes(tab) == sorted([saved.code(), other.code()])


def test_games_with_other_ids_are_strangers():
    tab = tab_at(game_after(9))
    paste(tab, game_after(5, id="0" * 12).code())
    assert len(saved_codes(tab)) == 2
    assert not tab.all(".notice")


@pytest.mark.parametrize(
    "wrapping", ["輪到你：「{}」。", "<{}>, see you", "{}&utm_source=line", "\n  {}\n> old"]
)
def test_a_link_is_found_in_what_is_pasted_or_in_the_address(wrapping):
    code = game_after(9).code()
    tab = Tab()
    paste(tab, wrapping.format(f"{SITE}?fbclid=x%23{code[:20]}\r\n{code[20:]}"))
    assert tab.fragment == Tab(wrapping.format(code)).fragment == code


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda code: code[:-9], "cut"),
        (lambda code: code[:20] + code[20:].swapcase(), "changed"),
        (lambda code: "hello", "no game"),
        (lambda code: seal(b"\x63"), "newer"),
        (lambda code: code + "x" * LONGEST_TEXT, "too long"),
    ],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(spoil, cause):
    code, bad = game_after(3).code(), spoil(game_after(9).code())
    tab = Tab(code)
    tab.go_to(bad)
    assert cause in notice(tab, "link")
    assert [tab.fragment] == saved_codes(tab) == [code]
    play_first(tab)
    fresh = Tab(bad)
    assert cause in notice(fresh, "link")
    assert fresh.all("#home")


def test_the_message_can_be_copied_or_scanned_without_a_share_sheet():
    tab = tab_at(game_after(3), canShare=False)
    tab.click("#share")
    assert tab.all("dialog .qr") and not tab.all('dialog [data-do="send"]')
    tab.press(Copy)
    assert tab.copied == [tab.text("#share-text")]
    assert ilha.load(tab.copied[0]).code() == tab.fragment
    assert notice(tab, "brief") == say("share.copy-done")


@pytest.mark.parametrize(
    ("public", "start"),
    [("https://a.example/", "https://a.example/en/jungle-rumble/open.html?open"), ("", "ILHA")],
)
def test_the_single_file_links_to_the_public_site_or_shares_the_bare_code(public, start):
    tab = tab_at(game_after(3), pageUrl="file:///ilha.html", build={"single": True, "publicUrl": public})
    tab.click("#share")
    assert tab.text("#share-text").splitlines()[1].startswith(start)
    assert (say("share.bare") in tab.text("dialog")) == (not public)


def test_a_very_long_link_can_travel_as_a_file(monkeypatch):
    monkeypatch.setattr(dialog, "LONGEST_SAFE_LINK", 50)
    tab, other = tab_at(game_after(3)), Tab("/saves")
    tab.click("#share")
    tab.press(SaveAsFile())
    other.upload(tab.downloads["jungle-rumble.txt"])
    assert saved_codes(other) == [tab.fragment]


def test_the_work_of_opening_a_link_grows_in_step_with_its_record(monkeypatch):
    game, dice = ilha.new_game(RUMBLE, 4), random.Random(1)
    while not game.is_over:
        moves = game.legal_moves()
        dawdling = [move for move in moves if not re.search("buffalo|beaver|field|river|hire", str(move))]
        game.play(dice.choice(dawdling or moves))
    advance, steps = State.advance, []
    monkeypatch.setattr(State, "advance", lambda state, move: steps.append(move) or advance(state, move))
    for count in (len(game.moves) // 10, len(game.moves)):
        code = game.after(count).code()
        steps.clear()
        assert Tab(code).fragment == code
        assert count <= len(steps) < 3 * count
