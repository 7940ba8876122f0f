"""The journey on the page: its map, a chapter's cards, and the progress that it stores."""

import json
import random
import time
from dataclasses import replace

import pytest

from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_web.features.backup.file_format import write_backup
from ilha_web.features.journey.chapter import load_chapter
from ilha_web.storage.journey import Progress
from ilha_web.storage.record import Result, ResultStore
from ilha_web.ui.commands import Play
from ilha_web.ui.feature_commands import ImportText
from run_length import short_or_full
from web.fake_browser import Tab
from web.features.journey.stored_lines import CHAPTERS, line_for, name_of
from web.seating import RUMBLE, TEA, game_after


def chapter_tab(game, number, storage=None, **facts):
    """A tab at the chapter's board, past its story."""
    tab = Tab(f"/journey/{game}/{number}", storage, **facts)
    tab.click("#chapter-onward")
    return tab


def game_in(tab):
    return tab.app.screen.table.game


def play_line(tab, chapter, leaving=0):
    """Plays the stored line by its controls. The rivals' moves are the line's, whatever the bots now do."""
    line, game = line_for(chapter), game_in(tab)
    while (done := len(game.moves) - len(chapter.opening)) < len(line) - leaving:
        if game.player == chapter.seat:
            tab.play(line[done])
        else:
            tab.app.screen.table.session.stop()
            game.play(line[done])
            tab.signal(Play("", "another position"))  # It plays nothing, and the page is painted.
    if game.is_over and tab.all("#interlude"):  # The last round's end comes before the result.
        tab.click("#skip-interlude")


def stars(tab, game=RUMBLE):
    return Progress(tab, game).stars()


@pytest.mark.parametrize("game", GAMES)
def test_learn_opens_the_first_story_and_one_tap_gives_every_legal_choice(game):
    tab = Tab(f"/learn/{game}")
    assert (tab.fragment, tab.storage) == (f"/journey/{game}/1", {})
    tab.click("#chapter-story [data-next]")
    assert not tab.all(".chapter-card") and tab.all(".guide-remark [data-next]")
    assert tab.attribute("#table", "data-legal").split("|") == [*map(str, game_in(tab).legal_moves())]


@pytest.mark.parametrize("chapter", [one for one in CHAPTERS if one.number in (1, 3)], ids=name_of)
def test_a_won_chapter_stores_its_stars_and_leads_to_the_next(chapter):
    tab = chapter_tab(chapter.game, chapter.number, language="zh-Hant")
    play_line(tab, chapter)
    assert len(tab.all("#chapter-passed .chapter-stars .won")) == 3
    assert not tab.all("[data-move]") and not tab.job
    tab.click("#chapter-passed [data-next]")
    assert [*tab.storage] == [f"stars:{chapter.game}:{chapter.number}:3"]
    assert tab.fragment == f"/journey/{chapter.game}/{chapter.number + 1}"


def test_a_result_survives_a_reload_but_a_later_visit_starts_afresh():
    tab = chapter_tab(TEA, 1)
    play_line(tab, load_chapter(TEA, 1))
    tab = tab.reloaded()
    assert len(tab.all("#chapter-passed .chapter-stars .won")) == 3
    assert Progress(tab, TEA).next_chapter() == 2
    tab.click("#chapter-map")
    tab.click("#stop-1")
    assert tab.all("#chapter-story") and game_in(tab).moves == ()


def test_a_remark_that_asks_for_a_tap_on_a_factory_points_at_it():
    tab = chapter_tab(TEA, 3)
    for move in ("rush", "finish oolong"):
        tab.play(move)
        tab.wait_for_bots()
    assert tab.all("#remark-scent") and tab.find("#board .spot").id == "scented-factory"


@pytest.mark.parametrize("chapter", [one for one in CHAPTERS if one.teaches], ids=name_of)
def test_whatever_is_hidden_each_legal_move_has_its_control_and_each_remark_its_subject(chapter):
    tab, dice = chapter_tab(chapter.game, chapter.number), random.Random(chapter.number)
    remarks = {f"remark-{remark.key}": remark for remark in chapter.remarks}
    for _ in range(short_or_full(20, 200)):
        tab.wait_for_bots()
        if tab.all(".chapter-card"):
            break
        legal = {*map(str, game_in(tab).legal_moves())}
        held = (node.attributes["data-holds"].strip("|").split("|") for node in tab.all("[data-holds]"))
        assert {node.attributes["data-move"] for node in tab.all("[data-move]")}.union(*held) == legal
        for card in tab.all(".guide-remark"):
            assert bool(tab.all("#board .spot")) == bool(remarks[card.id].spot), card.id
        tab.play(dice.choice(sorted(legal)))


def test_a_chapter_in_play_survives_a_reload_and_a_backup():
    chapter, tab = load_chapter(TEA, 2), chapter_tab(TEA, 2)
    play_line(tab, chapter, leaving=4)
    Progress(tab, TEA).add_stars(1, 2)
    restored = Tab()
    Progress(restored, TEA).add_stars(1, 1)
    restored.signal(ImportText(write_backup(tab)))
    restored.click('[data-do="import-as on"]')
    restored.go_to(tab.fragment)
    for other in (tab.reloaded(), restored):
        assert game_in(other).moves == game_in(tab).moves
        assert (stars(other, TEA), other.all(".chapter-card")) == ({1: 2}, [])


@pytest.mark.parametrize("code", ["nonsense", game_after(9).code()])
def test_a_stored_game_that_is_not_the_chapters_starts_it_afresh(code):
    tab = Tab()
    Progress(tab, RUMBLE).keep_in_play(4, code)
    tab.go_to(f"/journey/{RUMBLE}/4")
    assert tab.all("#chapter-story") and game_in(tab).moves == ()


def test_a_failed_chapter_gives_a_tip_and_can_be_taken_back_or_tried_again():
    tab = chapter_tab(RUMBLE, 1)
    while not tab.all(".chapter-card"):
        moves = tab.attribute("#table", "data-legal").split("|")
        tab.play(next((move for move in ("take raccoon", "take monkey", "rest") if move in moves), moves[-1]))
        tab.wait_for_bots()
    assert "Not this time. The tiger gives" in tab.text("#chapter-failed") and stars(tab) == {}
    decisions = len(game_in(tab).moves)
    tab.click("#chapter-undo")
    assert 0 < len(game_in(tab).moves) < decisions and tab.all("[data-move]")
    tab.click("#redo")
    tab.click("#chapter-failed [data-next]")
    assert (game_in(tab).moves, tab.all(".chapter-card"), tab.storage) == ((), [], {})


def test_undo_in_a_finished_game_stays_in_the_chapter_and_keeps_its_stars():
    tab = chapter_tab(RUMBLE, 4)
    play_line(tab, load_chapter(RUMBLE, 4))
    tab.click("#chapter-passed header .tool")
    tab.click("#undo")
    assert (tab.fragment, game_in(tab).is_over, stars(tab)) == (f"/journey/{RUMBLE}/4", False, {4: 3})


def test_an_opening_cannot_be_undone_and_is_not_reviewed():
    tab = chapter_tab(TEA, 8)
    session = tab.app.screen.table.session
    assert tab.attribute("#undo", "aria-disabled") == "true"
    assert session.policy.given_decisions == len(session.game.moves) > 0


def test_a_rival_who_starts_waits_for_the_story_to_be_read():
    tab = Tab(f"/journey/{RUMBLE}/8")
    tab.wait_for_bots()
    assert game_in(tab).moves == ()
    tab.click("#chapter-onward")
    tab.wait_for_bots()
    assert game_in(tab).player == 1


def test_one_tap_skips_the_teaching():
    tab = Tab(f"/learn/{TEA}")
    tab.click("#skip-teaching")
    assert tab.fragment == f"/journey/{TEA}/4" and not tab.all("#skip-teaching")


@pytest.mark.parametrize("ending", ["", "/11", "/-1"])
def test_the_map_locks_nothing_and_shows_the_stars_and_the_way_on(ending):
    tab = Tab()
    for chapter, count in ((1, 3), (2, 1), (2, 2)):
        Progress(tab, RUMBLE).add_stars(chapter, count)
    tab.go_to(f"/journey/{RUMBLE}{ending}")
    assert tab.text(".journey-tally") == "5/30"
    assert (len(tab.all("#stop-2 .won")), tab.find("[aria-current]").id) == (2, "stop-3")
    tab.click("#stop-10")
    assert tab.fragment == f"/journey/{RUMBLE}/10"


def test_a_finished_lesson_still_opens_and_keeps_its_credit_when_its_game_is_gone():
    game = game_after(12)
    game.tags = Tags(id="1e55c0ffee00", bots=("", "novice"))
    tab = Tab(game.code())
    assert game_in(tab).moves[:12] == game.moves
    assert (stars(tab), stars(tab, TEA)) == ({1: 1, 2: 1, 3: 1}, {})
    tab.go_to(f"/journey/{RUMBLE}")
    for key in [key for key in tab.storage if key.startswith("game:")]:
        tab.write(key, "")
    assert Progress(tab, RUMBLE).next_chapter() == 4


def test_a_lesson_that_is_only_in_the_record_counts_and_another_game_does_not():
    tab = Tab()
    ResultStore(tab).add("1e55c0ffee00", Result(TEA, [3, 2], seats=[0]))
    ResultStore(tab).add("c0ffee001e55", Result(RUMBLE, [3, 2], seats=[0]))
    assert (stars(tab), stars(tab, TEA)) == ({}, {1: 1, 2: 1, 3: 1})


def test_a_chapters_end_leads_back_to_a_recent_invitation_once():
    table = game_after(5)
    table.tags = replace(table.tags, id="c0ffee000001")
    tab = chapter_tab(RUMBLE, 1)
    Progress(tab, RUMBLE).keep_way_back(table.code())
    play_line(tab, load_chapter(RUMBLE, 1))
    assert tab.all("#chapter-next")
    tab.click("#chapter-passed [data-next]")
    assert (tab.game.moves, Progress(tab, RUMBLE).way_back()) == (table.moves, "")


def test_an_invitation_of_yesterday_is_forgotten():
    tab = Tab()
    tab.write(f"cache:way-back:{RUMBLE}", json.dumps({"address": "x", "time": int(time.time()) - 86_400}))
    assert Progress(tab, RUMBLE).way_back() == ""
