"""What is kept beside a game: a writer's title and comments, and the mark of having had help."""

import json
import time

import pytest

import ilha
from ilha_web.features.saves import screen as shelf
from ilha_web.features.sharing import dialog
from ilha_web.table import commands as do
from ilha_web.ui.app_commands import Erase, Restore
from ilha_web.ui.bin import AskToErase
from ilha_web.ui.commands import Close
from web.fake_browser import Tab
from web.seating import game_after, go_to_saves, tab_at


def write(tab, comment):
    tab.click("#share")
    tab.fill(dialog.ChooseOffer("replay"))
    tab.fill(dialog.CommentHere(comment))
    tab.press(Close())


def comments(tab):
    tab.click("#share")
    tab.fill(dialog.ChooseOffer("replay"))
    shared = ilha.load(tab.text("#share-text"))
    tab.press(Close())
    return dict(shared.tags.showing.comments)


def annotated(**tags):
    """At home, after a game that has had a comment and an undo."""
    tab = tab_at(game_after(4, **tags))
    tab.click("#undo")
    write(tab, "好棋")
    go_to_saves(tab)
    return tab


def beside(tab):
    return sorted(key.partition(":")[0] for key in tab.storage if key.startswith(("notes:", "aided:")))


def restore_from_bin(tab, row=1):
    tab.click("#bin")
    tab.click(f'.binned li:nth-child({row}) [data-do^="restore"]')
    tab.press(Close())


@pytest.mark.parametrize(("id_", "trouble"), [("c0ffee123456", ""), ("c0ffee123456", "blocked"), ("", "")])
def test_a_comment_stays_with_its_own_decision(id_, trouble):
    tab = tab_at(game_after(0, id=id_))
    tab.storage.trouble = trouble
    one, other = tab.game.legal_moves()[:2]
    write(tab, "start")
    tab.play(one)
    write(tab, "one")
    tab.click("#undo")
    tab.play(other)
    assert comments(tab) == {0: "start"}
    write(tab, "other")
    tab.click("#undo")
    tab.play(one)
    assert comments(tab) == {0: "start", 1: "one"}


def test_two_tabs_that_part_each_keep_their_own_comments():
    first = tab_at(game_after(0))
    tabs = {"first": first, "second": first.reloaded()}
    for (words, tab), move in zip(tabs.items(), first.game.legal_moves(), strict=False):
        tab.play(move)
        write(tab, words)
    assert [comments(tab.reloaded()) for tab in tabs.values()] == [{1: "first"}, {1: "second"}]


def test_comments_that_were_stored_by_number_alone_still_show():
    tab = tab_at(game_after(4))
    tab.storage["notes:c0ffee123456"] = json.dumps({"format": 1, "title": "", "comments": {"2": "old"}})
    write(tab, "new")
    tab.signal(do.Show(2))
    assert comments(tab) == {2: "old", 4: "new"}


@pytest.mark.parametrize("id_", ["c0ffee123456", ""])
def test_they_go_to_the_bin_with_the_game_and_come_back_with_it(id_):
    tab = annotated(id=id_)
    before = dict(tab.storage)
    assert beside(tab) == (["aided", "notes"] if id_ else ["aided"])
    tab.press(shelf.DeleteSave)
    assert not beside(tab) and tab.text("#bin") == "Bin (1)"
    tab.press(Restore)
    assert tab.storage == before


@pytest.mark.parametrize("how", ["erased", "expired", "no room in the bin"])
def test_nothing_is_left_of_a_game_that_has_gone_for_good(how, monkeypatch):
    tab = annotated()
    if how == "no room in the bin":
        put = tab.write
        tab.write = lambda key, text: "full" if key.startswith("bin") and text else put(key, text)
    tab.press(shelf.DeleteSave)
    if how == "expired":
        later = time.time() + 31 * 86_400
        monkeypatch.setattr(time, "time", lambda: later)
        Tab(storage=tab.storage)
    else:
        if how == "erased":
            tab.click("#bin")
        if tab.all("#dialog-bin"):
            tab.press(AskToErase)
        tab.press(Erase)
    assert [*tab.storage] == ["settings"]


@pytest.mark.parametrize("row", [1, 2])
def test_two_saves_of_one_game_share_them(row):
    tab = annotated()
    tab.go_to(game_after(6, seed=2).code())
    go_to_saves(tab)
    tab.press(shelf.DeleteSave)
    assert beside(tab) == ["aided", "notes"]
    tab.press(shelf.DeleteSave)
    assert not beside(tab)
    restore_from_bin(tab, row)
    assert beside(tab) == ["aided", "notes"]


def test_comments_written_while_the_game_was_in_the_bin_join_the_old_ones():
    tab = annotated()
    tab.press(shelf.DeleteSave)
    tab.go_to(game_after(4).code())
    write(tab, "later")
    go_to_saves(tab)
    restore_from_bin(tab)
    tab.go_to(game_after(4).code())
    assert comments(tab) == {3: "好棋", 4: "later"}


def test_earlier_comments_come_before_the_buttons_and_empty_fields_after_them():
    tab, firsts = tab_at(game_after(None)), []
    for _ in range(2):
        tab.click("#share")
        firsts.append(tab.all("#share-comment, #share-text")[0].id)
        tab.fill(dialog.CommentHere("Well played"))
        tab.signal(Close())
    assert firsts == ["share-text", "share-comment"]


@pytest.mark.parametrize("id_", ["c0ffee123456", ""])
def test_comments_are_said_to_be_saved_only_if_they_are(id_):
    tab = tab_at(game_after(None, id=id_))
    write(tab, "Well played")
    tab.click("#share")
    assert ("are saved with this game" in tab.text("dialog")) == bool(comments(tab.reloaded())) == bool(id_)
