"""Files in two encodings, what an import says that it did, and what restoring must not lose or double."""

import json
import sys

import pytest

from ilha.text import Translator
from ilha_web.features.backup import dialogs as files
from ilha_web.features.backup.file_format import KIND, MOST_GAMES
from ilha_web.features.editor import commands as edit
from ilha_web.features.editor.csv_columns import write_csv
from ilha_web.features.saves import screen as shelf
from ilha_web.storage.bin import Bin
from ilha_web.storage.boxes.draft import Draft
from ilha_web.ui.app_commands import Erase, Restore
from ilha_web.ui.bin import AskToErase
from ilha_web.ui.encoding import ReadAs
from web.fake_browser import Tab
from web.seating import TEA, game_after, go_home, notice, rename, saved_codes
from web.storage.test_saves import exported, imported, saves_with, used_device

BOX = 'game = "formosa-tea"\nextends = "standard"\n[tokens]\n"{}" = {{ effect = "bud", count = 1 }}'


def boxes(tab):
    return [Draft.read(text) for key, text in tab.storage.items() if key.startswith("box:")]


def backup(games=(), **entries):
    return json.dumps({"kind": KIND, "format": 2, "games": games, "entries": entries})


@pytest.mark.parametrize(("name", "encoding"), [("包種", "cp950"), ("許功蓋", "cp950"), ("Ändern", "cp1252")])
def test_a_box_with_two_readings_shows_both_and_takes_the_chosen_one(name, encoding):
    tab = Tab(f"/editor/{TEA}")
    tab.upload(BOX.format(name).encode(encoding))
    assert len(tab.all("dialog li")) == 2 and name in tab.text("dialog") and not boxes(tab)
    tab.press(ReadAs(encoding))
    assert name in str(boxes(tab)[0].forms) and not tab.all("dialog")


@pytest.mark.parametrize("comment", ["Soë Fâbü-Goçlôvâ", "撅简慷程", "Баге Тамизи", "57 ℃, № 92 ✅"])
def test_utf8_is_read_without_a_question(comment):
    tab = Tab(f"/editor/{TEA}")
    tab.upload(f"# {comment}\n{BOX.format('包種')}")
    assert "包種" in str(boxes(tab)[0].forms) and not tab.all("dialog")


def test_the_english_skills_table_saved_as_big5_comes_back_unchanged():
    text = write_csv(Translator("en", TEA), Draft(TEA, "standard", 2).table("skills")).removeprefix("\ufeff")
    tab = Tab(f"/editor/{TEA}")
    tab.press(edit.OpenTable("skills"))
    tab.press(edit.OpenSpreadsheet("skills"))
    tab.upload(text.encode("cp950"))
    assert "Dry × 2" in tab.text("dialog") and "Dry ¡Ñ 2" in tab.text("dialog")
    tab.press(ReadAs("cp950"))
    assert not tab.all("dialog") and boxes(tab)[0].forms == {}


def test_a_decoder_that_could_not_be_fetched_is_said(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert "could not be fetched" in imported(Tab(), backup())


def test_many_links_to_three_games_count_as_three_and_show_progress():
    codes = [game_after(moves, id=f"{n:012x}").code() for moves in range(1, 21) for n in range(3)]
    tab = Tab("/saves")
    tab.upload("\n".join(codes * 2))
    assert tab.all("dialog progress") and not saved_codes(tab)
    while files.ImportMore() in tab.timers:
        tab.ring(files.ImportMore())
    assert tab.text("#imported").endswith("Games imported: 3. Already here: 0.")
    assert saved_codes(tab) == sorted(codes[-3:])


def test_a_backup_of_puzzles_alone_says_that_it_restored_them():
    said = imported(Tab(), backup(**{f"puzzle:{TEA}:{n}": "solved" for n in (1, 2)}), is_own=True)
    assert said == "This file is a backup. Puzzles restored: 2."


def test_a_backup_with_too_many_games_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr("ilha_web.features.backup.file_format.read_object", None)
    tab = Tab("/saves")
    tab.upload(backup([{}] * (MOST_GAMES + 1)))
    assert notice(tab, "import") == "This file has too many games: the limit is 20,000."


@pytest.mark.parametrize(("typed", "is_restored"), [("", True), ("7", False)])
def test_a_backups_pad_replaces_only_an_empty_one(typed, is_restored):
    def pad(text):
        return json.dumps(
            {"format": 1, "id": "a", "players": 2, "box": "standard", "texts": {"x.0": text}, "ticked": []}
        )

    tab, key = Tab(), f"pad:{TEA}"
    tab.storage[key] = pad(typed)
    said = imported(tab, backup(**{key: pad("31")}), is_own=True)
    assert tab.storage[key] == pad("31" if is_restored else typed)
    assert ("Score pads restored: 1" if is_restored else "Score pads left out") in said


def test_an_older_backup_leaves_a_newer_title():
    tab = saves_with(game_after(3))
    rename(tab, "Old")
    file = exported(tab)
    rename(tab, "New")
    assert "keep this device’s title: 1" in imported(tab, file, is_own=True)
    assert tab.text(".saves strong") == "New"


@pytest.mark.parametrize(("binned", "in_file"), [(3, 3), (9, 3), (3, 9)])
def test_restoring_a_game_that_was_imported_again_leaves_one(binned, in_file):
    tab = saves_with(game_after(binned, id="c0ffee123456"))
    rename(tab, "Sunday")
    tab.press(shelf.DeleteSave)
    imported(tab, game_after(in_file, id="c0ffee123456").code())
    tab.press(shelf.OpenBin())
    tab.press(Restore)
    assert saved_codes(tab) == [game_after(max(binned, in_file), id="c0ffee123456").code()]
    assert tab.text(".saves strong") == "Sunday"


def test_a_box_is_never_doubled_by_importing_or_restoring():
    tab = used_device()
    file = exported(tab)
    tab.go_to("/editor/jungle-rumble")
    tab.fill(edit.TitleDraft("New"))
    go_home(tab)
    imported(tab, file, is_own=True)
    assert [box.title for box in boxes(tab)] == ["New"]
    tab.go_to("/editor/jungle-rumble")
    tab.press(edit.DeleteDraft())
    go_home(tab)
    imported(tab, file, is_own=True)
    tab.press(shelf.OpenBin())
    tab.press(Restore)
    assert [box.title for box in boxes(tab)] == ["New"]


def test_another_version_of_a_box_comes_once_and_under_another_title():
    tab = used_device()
    file = exported(tab)
    tab.go_to("/editor/jungle-rumble")
    tab.press(edit.OpenTable("monkey"))
    tab.fill(edit.SetText("monkey.price", "3"))
    go_home(tab)
    for _ in range(2):
        imported(tab, file, is_own=True)
    assert len(boxes(tab)) == len({box.title for box in boxes(tab)}) == 2


def test_erasing_for_good_asks_first():
    tab = saves_with(game_after(3))
    tab.press(shelf.DeleteSave)
    tab.press(shelf.OpenBin())
    before = dict(tab.storage)
    assert not tab.all('[data-do^="erase"]')
    tab.press(AskToErase)
    tab.press(AskToErase(""))
    assert tab.storage == before
    tab.press(AskToErase)
    tab.press(Erase)
    assert "The bin is empty" in tab.text("dialog")


@pytest.mark.parametrize(("imported_again", "left_in_bin"), [("binned", []), ("other", ["other"])])
def test_restoring_a_result_never_counts_its_game_twice(imported_again, left_in_bin):
    tab = Tab()
    tab.storage["result:a"] = "binned"
    key, _ = Bin(tab).throw("result:a")
    tab.storage["result:a"] = imported_again
    Bin(tab).restore(key)
    assert json.loads(tab.stored("result:")) == {"result:a": "binned"}
    assert [binned.text for binned in Bin(tab).contents()] == left_in_bin
