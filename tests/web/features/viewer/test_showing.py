"""Positions and replays to watch, one deal for many, and their results."""

import csv
import io
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.core.errors import BadSetup
from ilha.core.tags import LONGEST_COMMENT, MOST_COMMENTS, Showing
from ilha.registry import GAMES
from ilha_web.features.results.screen import ExportResults, Tabulate
from ilha_web.features.saves import screen as shelf
from ilha_web.features.setup import commands as setup
from ilha_web.features.sharing import dialog
from ilha_web.features.viewer.viewer import AutoplayDue
from ilha_web.platform import signals
from ilha_web.storage.saves import Save, Saves
from ilha_web.table import commands as do
from ilha_web.table.ending import ShowResult
from ilha_web.ui import routes
from ilha_web.ui.commands import Undo
from ilha_web.ui.feature_commands import OpenShare
from web.fake_browser import SITE, Tab
from web.seating import (
    RUMBLE,
    TEA,
    game_after,
    go_home,
    go_to_saves,
    look_back_to,
    paste,
    rename,
    saved_codes,
    say,
    tab_at,
)

NAMES = ("Ana", "小林")
HOSTILE = '"><img src=x onerror=f()>{0}'


def sharing(game, at=None, **facts):
    tab = tab_at(game, **facts)
    if at is not None:
        look_back_to(tab, at)
    tab.click("#share")
    return tab


def watching(game, **showing):
    game = game.copy()
    game.tags = replace(game.tags, id="", showing=Showing(**showing))
    return Tab(game.code())


def shown(tab):
    return int(tab.attribute("#slider", "value"))


def test_share_gives_the_position_on_the_screen_and_nothing_later():
    game = game_after(None, names=NAMES)
    tab = sharing(game, 20)
    message = tab.text("#share-text")
    assert "wins" not in message and "move 20" in message
    assert (ilha.load(message).moves, ilha.load(message).tags.names) == (game.moves[:20], NAMES)
    tab.fill(dialog.ChooseOffer("replay"))
    assert tab.all("#position-picture")
    tab.fill(dialog.LeaveOutNames(True))
    assert not tab.all("#position-picture")
    whole = ilha.load(tab.text("#share-text"))
    assert (whole.moves, whole.tags.names, whole.tags.id) == (game.moves, (), "")
    assert shown(Tab(whole.code())) == 20


def test_a_finished_game_is_shared_from_its_start_with_no_winner_named():
    message = sharing(game_after(None, names=NAMES)).text("#share-text")
    viewer = Tab(message)
    assert "wins" not in message + viewer.text() and shown(viewer) == 0


def test_a_title_and_comments_travel_and_stay_text():
    tab = sharing(game_after(30), 5)
    tab.fill(dialog.TitleLink(HOSTILE))
    tab.fill(dialog.CommentHere("x" * 999))
    tab.back()
    tab.signal(do.Show(9))
    tab.click("#share")
    tab.fill(dialog.CommentHere(HOSTILE))
    viewer = Tab(tab.text("#share-text").splitlines()[1])
    assert viewer.text("#comment p") == HOSTILE * 2 and not viewer.all("img")
    assert len(viewer.all(".timeline .said")) == 2 and viewer.title.startswith(HOSTILE)
    viewer.fill(do.Show(5))
    assert viewer.text("#comment p") == "x" * LONGEST_COMMENT


def test_many_comments_bring_a_warning_and_then_a_limit():
    game = game_after(60)
    comments = tuple((at, "茶" * 50) for at in range(MOST_COMMENTS))
    tab = watching(game, opens_at=50, comments=comments)
    tab.signal(OpenShare())
    assert tab.all("dialog .warning") and "disabled" in tab.find("#share-comment").attributes
    game.tags = replace(game.tags, showing=Showing(comments=(*comments, (50, "one more"))))
    with pytest.raises(BadSetup):
        game.code()


@pytest.mark.parametrize("name", GAMES)
def test_watching_plays_nothing_stores_nothing_and_holds_the_result_back(name):
    game = game_after(None, name)
    tab = watching(game, opens_at=3)
    address = tab.fragment
    tab.click("#forward")
    tab.click("#open-log")
    assert shown(tab) == 4 and max(int(turn.id.removeprefix("turn-")) for turn in tab.all(".turn")) <= 4
    for _ in range(3):
        tab.signal(signals.Uncover())
    tab.click("#turn-on")
    assert shown(tab) > 4 and not tab.all("#ending, [data-move], [data-keep], #undo, [data-online]")
    tab.click("#menu")
    tab.press(ShowResult())
    assert tab.all("#ending") and not tab.all("dialog")
    assert (tab.fragment, tab.storage) == (address, {})


def test_autoplay_goes_to_the_end_unless_a_step_takes_over():
    tab = watching(game_after(6))
    tab.click("#autoplay")
    tab.ring(AutoplayDue())
    tab.click("#back")
    tab.ring(AutoplayDue())
    assert shown(tab) == 1
    tab.click("#autoplay")
    while AutoplayDue() in tab.timers:
        tab.ring(AutoplayDue())
    assert shown(tab) == 6


def test_keeping_keeps_it_once_and_playing_on_is_a_game_of_ones_own():
    game = game_after(None)
    tab = watching(game, opens_at=8, title="Final")
    for _ in range(2):
        tab.click("#keep")
    go_to_saves(tab)
    assert tab.text(".saves strong") == "Final"
    tab.press(shelf.Resume)
    tab.click("#branch")
    assert (tab.game.moves, len(saved_codes(tab))) == (game.moves[:8], 2)
    assert tab.all("[data-move]")


def test_a_game_in_progress_with_hidden_draws_can_be_tried_out_but_not_played_on():
    viewer = Tab(sharing(game_after(30, TEA), 10).text("#share-text"))
    assert viewer.all("#try-out") and not viewer.all("#branch")
    viewer.signal(OpenShare())
    assert ilha.load(viewer.text("#share-text")).tags.showing.is_live
    assert Tab(sharing(game_after(None, TEA), 10).text("#share-text")).all("#branch")


def test_the_moves_can_be_copied_and_the_game_embedded():
    game = game_after(9, names=NAMES)
    tab = sharing(game, 6)
    tab.fill(dialog.TitleLink(HOSTILE))
    tab.press(dialog.CopyMoves())
    tab.click("#embed")
    moves, frame = tab.copied
    assert [line.rpartition("[")[2][:-1] for line in moves.splitlines()[1:]] == list(map(str, game.moves[:6]))
    attributes = LexborHTMLParser(frame).css_first("iframe").attributes
    assert attributes["src"].startswith(f"{SITE}en/jungle-rumble/embed.html#ILHA")
    assert attributes["title"] == HOSTILE


def test_a_public_sites_link_names_the_game_and_the_senders_language():
    tab = sharing(game_after(3, TEA), language="zh-Hant", build={"publicUrl": SITE})
    assert f"{SITE}zh-Hant/formosa-tea/open.html?openExternalBrowser=1#ILHA" in tab.text("#share-text")


def test_each_game_from_a_shared_deal_is_its_own():
    teacher = game_after(12, TEA, 3, seed=77, names=("Teacher", "", ""))
    tab = sharing(teacher)
    tab.fill(dialog.ChooseOffer("deal"))
    message = tab.text("#share-text")
    groups = [Tab(message.partition("#")[2]), Tab()]
    paste(groups[1], message)
    for group in groups:
        assert group.reloaded().text("#deal h2") == say("deal.number", seed=77)
        group.submit(setup.Start())
        assert (group.game.setup, group.game.tags.names) == (teacher.setup, ())
    assert len({teacher.tags.id, *(group.game.tags.id for group in groups)}) == 3


def test_a_player_can_be_renamed_in_play():
    tab = tab_at(game_after(5))
    tab.click("#menu")
    tab.fill(do.RenameSeat(1, " Bo "))
    assert tab.game.tags.names == ("", "Bo") and saved_codes(tab) == [tab.fragment]


def test_a_chat_becomes_a_table_for_each_deal_and_no_name_a_formula():
    first, other_deal = game_after(None, TEA, names=("=1+1", "@Bo")), game_after(None, RUMBLE)
    second = game_after(None, TEA, id="1" * 12)
    links = [first.after(9), first, other_deal, second, first]
    tab = Tab()
    tab.signal(routes.Results())
    tab.submit(
        Tabulate("\n".join(f"10:02 Ana: {SITE}#{game.code()}" for game in links) + f" {first.code()[:-9]}")
    )
    assert [len(table.css("tbody tr")) for table in tab.all("table")] == [4, 2]
    assert "Link 6 could not be opened" in tab.text() and "cut short" in tab.text()
    tab.press(ExportResults(0))
    heads, *rows = csv.reader(io.StringIO(tab.downloads["formosa-tea-1.csv"]))
    assert [row[2] for row in rows] == ["'=1+1", "'@Bo", "Player 1", "Player 2"]
    assert rows[0][3:] == [
        str(points) for points in (first.scores()[0], *first.view().score_sheet(0).values())
    ]
    assert len(heads) == len(rows[0])


def test_neither_the_undo_key_nor_a_screen_reader_gives_a_replays_end_away():
    tab = watching(game_after(None), opens_at=3)
    tab.signal(Undo())
    assert shown(tab) == 3 and "wins" not in " ".join(tab.announced)


@pytest.mark.parametrize(
    ("control", "opened"), [("#menu", "dialog"), ("#try-out", "#scratch"), ("#board [data-opens]", "#sheet")]
)
def test_autoplay_stops_for_whatever_is_opened_over_it(control, opened):
    tab = watching(game_after(30, TEA), opens_at=10, is_live=True)
    tab.click("#autoplay")
    tab.click(control)
    page, timers = tab.html, {*tab.timers} - {AutoplayDue()}
    tab.ring(AutoplayDue())
    assert tab.all(opened) and (tab.html, {*tab.timers}) == (page, timers)


def test_a_writers_title_and_comments_survive_a_reload():
    tab = sharing(game_after(30), 5)
    tab.fill(dialog.TitleLink("Sunday"))
    tab.fill(dialog.CommentHere("好棋"))
    tab = tab.reloaded()
    tab.click("#share")
    tab.fill(dialog.ChooseOffer("replay"))
    assert ilha.load(tab.text("#share-text")).tags.showing[1:3] == ("Sunday", ((5, "好棋"),))


def test_keeping_keeps_what_was_written_in_the_viewer_and_a_title_given_since():
    tab = watching(game_after(30), opens_at=5)
    tab.signal(OpenShare())
    tab.fill(dialog.CommentHere("好棋"))
    tab.back()
    tab.click("#keep")
    go_home(tab)
    rename(tab, "Mine")
    tab.press(shelf.Resume)
    assert tab.text("#comment p") == "好棋"
    tab.click("#keep")
    go_to_saves(tab)
    assert tab.text(".saves strong") == "Mine"


def test_a_kept_position_is_not_what_home_offers_to_continue():
    tab = watching(game_after(30))
    tab.click("#keep")
    go_to_saves(tab)
    assert tab.all(".saves li")
    go_home(tab)
    assert say("home.continue") not in tab.text("#home")
    own = game_after(4)
    Saves(tab).put("older", Save.of(own, own.code())._replace(time=1))
    tab = tab.reloaded()
    tab.click("[data-play]")
    assert tab.fragment == own.code()


def test_a_game_and_its_replay_are_one_result():
    game, tab = game_after(None, TEA), Tab("/results")
    tab.submit(Tabulate(f"{sharing(game).text('#share-text')} {game.code()}"))
    assert len(tab.all("tbody tr")) == game.players
