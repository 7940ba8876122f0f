"""The saved games, in storage and in exported files."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ilha
from engine.playing import examples
from ilha_web.features.backup import dialogs as files
from ilha_web.features.backup.file_format import LARGEST_FILE
from ilha_web.features.editor import commands as edit
from ilha_web.features.home.commands import Paste
from ilha_web.features.saves import screen as shelved
from ilha_web.platform import signals
from ilha_web.storage import saves
from ilha_web.storage.saves import Save, Saves
from ilha_web.ui.app_commands import Erase, Restore
from ilha_web.ui.commands import Close, Dismiss
from ilha_web.ui.feature_commands import OpenBackup
from web.fake_browser import Tab
from web.seating import (
    TEA,
    game_after,
    go_home,
    go_to_saves,
    notice,
    play_first,
    rename,
    saved_codes,
    say,
    tab_at,
)

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


def saves_with(*games):
    tab = Tab("/saves")
    for number, game in enumerate(games):
        Saves(tab).put(f"slot{number}", Save.of(game, game.code()))
    return tab.reloaded()


def exported(tab):
    go_to_saves(tab)
    tab.press(OpenBackup())
    tab.press(files.DownloadBackup())
    tab.press(Close())
    return tab.downloads["ilha-games.json"]


def imported(tab, content, is_own=False):
    """What the page says of it."""
    go_to_saves(tab)
    tab.upload(content)
    while (is_asked := tab.all('[data-do^="import-as"]')) or files.ImportMore() in tab.timers:
        assert is_asked or tab.all("dialog progress")
        tab.press(files.ImportAs(is_own)) if is_asked else tab.ring(files.ImportMore())
    if not tab.all("dialog"):
        return notice(tab, "import")
    words = tab.text(".dialog-body :is(p, li)")
    tab.press(Close())
    return words


def test_a_game_is_listed_and_resumed():
    game = game_after(30, names=("Ana", "Bo"))
    tab = tab_at(game)
    go_to_saves(tab)
    assert tab.fragment == "/saves"
    assert f"Round {game.view().round}, {game.tags.names[game.player]}’s turn" in tab.text(".saves li")
    tab.press(shelved.Resume)
    assert [tab.fragment] == saved_codes(tab) == [game.code()]


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ({"bots": ("", "novice")}, "Round 1, your turn"),
        ({"receiver": 0}, "Round 1, your turn"),
        ({}, "Player 1’s turn"),
        ({"names": ("Ana", ""), "bots": ("", "novice")}, "Ana’s turn"),
    ],
)
def test_the_list_calls_a_lone_player_you_unless_they_gave_a_name(tags, words):
    tab = tab_at(game_after(0, **tags))
    play_first(tab)
    go_to_saves(tab)
    assert words in tab.text(".saves")


def test_a_long_list_is_folded():
    tab = saves_with(*(game_after(id=f"{number:012x}") for number in range(23)))
    assert len(tab.all(".saves li")) == 20
    tab.press(shelved.ShowMore())
    assert len(tab.all(".saves li")) == 23


def test_a_name_given_in_one_tab_outlasts_play_in_another():
    playing = tab_at(game_after(3))
    home = Tab("/saves", playing.storage)
    rename(home, "  Sunday\n茶 ")
    play_first(playing)
    home.signal(signals.StorageChanged())
    assert home.text(".saves strong") == "Sunday 茶"


def test_delete_can_be_undone():
    tab = saves_with(game_after(3))
    before = dict(tab.storage)
    tab.press(shelved.DeleteSave)
    assert not tab.all(".saves li")
    tab.press(Restore)
    assert tab.storage == before
    assert not tab.all(".notice")


def test_undoing_a_delete_never_writes_over_a_later_position():
    playing = tab_at(game_after(3))
    home = Tab("/saves", playing.storage)
    home.press(shelved.DeleteSave)
    play_first(playing)
    home.press(Restore)
    assert saved_codes(home) == [playing.fragment]


def test_two_tabs_that_play_differently_keep_both_games():
    first = tab_at(game_after(0))
    second = first.reloaded()
    one, other = first.game.legal_moves()[:2]
    first.play(one)
    second.play(other)
    assert notice(second, "storage") == say("saves.other-tab")
    for tab in (first, second):
        play_first(tab)
    assert saved_codes(first) == sorted([first.fragment, second.fragment])


def test_a_tab_that_lags_never_shortens_the_save():
    first = tab_at(game_after(3))
    second = first.reloaded()
    play_first(first, 3)
    second.click("#undo")
    second.click("#redo")
    play_first(second)
    assert saved_codes(first) == [first.fragment]
    play_first(second, 3)
    assert saved_codes(first) == [second.fragment]


def test_a_save_from_a_newer_release_is_never_written_over():
    tab = tab_at(game_after(3))
    (key,) = (key for key in tab.storage if key.startswith("game:"))
    tab.storage[key] = newer = '{"format": 2}'
    play_first(tab)
    assert (tab.storage[key], saved_codes(tab)) == (newer, [tab.fragment])


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_trouble_with_storage_is_said_once_and_play_goes_on(trouble):
    tab = tab_at(game_after(3))
    tab.storage.trouble = trouble
    play_first(tab)
    assert notice(tab, "storage") == say(f"saves.{trouble}")
    tab.press(Dismiss("storage"))
    play_first(tab)
    assert not tab.all(".notice")
    assert len(tab.reloaded().game.moves) == 5
    tab.storage.trouble = ""
    play_first(tab)
    assert saved_codes(tab) == [tab.fragment]


def test_a_delete_that_fails_does_not_claim_success():
    tab = saves_with(game_after(3))
    tab.storage.trouble = "blocked"
    tab.press(shelved.DeleteSave)
    assert tab.text(".notice p") == say("saves.blocked")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:50],
        lambda text: "[" * 100_000,
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace("ILHA0", "ILHA1"),
        lambda text: text.replace("jungle-rumble", "chess"),
    ],
)
def test_one_corrupt_save_is_said_and_harms_no_other(spoil):
    good = game_after(3, id="0" * 12)
    tab = saves_with(game_after(3), good)
    tab.storage["game:slot0"] = spoil(tab.storage["game:slot0"])
    tab = tab.reloaded()
    assert tab.text("#save-slot0") == say("saves.damaged")
    backup = json.loads(exported(tab))
    assert [entry["code"] for entry in backup["games"]] == [good.code()]
    assert backup["entries"]["game:slot0"] == tab.storage["game:slot0"]
    tab.press(shelved.DeleteSave("slot0"))
    tab.press(shelved.Resume)
    assert tab.fragment == good.code()


@examples(150)
@given(st.sampled_from(Save._fields), ANYTHING)
def test_no_value_in_a_save_breaks_the_page(field, value):
    game = game_after(3)
    tab = saves_with(game)
    tab.storage["game:slot0"] = json.dumps(json.loads(tab.storage["game:slot0"]) | {field: value})
    tab = tab.reloaded()
    assert tab.all("#save-slot0")
    tab.go_to(game.code())
    assert game.code() in saved_codes(tab)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5", "cp1252"])
def test_an_export_brings_games_names_and_dates_to_another_browser(encoding):
    tab, other = saves_with(game_after(3), game_after(None, TEA)), Tab()
    tab.storage["game:slot0"] = json.dumps(json.loads(tab.storage["game:slot0"]) | {"time": 86_400})
    rename(tab, "週日 🐈")
    said = imported(other, exported(tab).replace("\n", "\r\n").encode(encoding))
    assert said == f"{say('import.was-backup')} {say('saves.imported', added=2, known=0)}"
    assert other.text(".saves li") == tab.text(".saves li")
    assert "1970-01-02" in other.text(".saves li")


@pytest.mark.parametrize(("here", "added", "kept"), [(3, 1, 6), (6, 0, 6), (9, 0, 9)])
def test_an_import_lengthens_a_game_but_never_shortens_or_doubles_it(here, added, kept):
    tab = saves_with(game_after(here))
    said = imported(tab, exported(saves_with(game_after(6), game_after(6))))
    assert said.endswith(say("saves.imported", added=added, known=1 - added))
    assert saved_codes(tab) == [game_after(kept).code()]


@pytest.mark.parametrize("with_ids", [True, False])
def test_an_import_replays_each_game_once_however_many_there_are(monkeypatch, with_ids):
    games = [game_after(12, seed=0, id=f"{n:012x}" * with_ids, names=(str(n), "")) for n in range(60)]
    file, tab, load, loads = exported(saves_with(*games)), Tab(), ilha.load, []
    monkeypatch.setattr(ilha, "load", lambda text: loads.append(text) or load(text))
    assert say("saves.imported", added=60, known=0) in imported(tab, file)
    assert say("saves.imported", added=0, known=60) in imported(tab, file)
    assert len(loads) == 120


def test_the_home_screen_reads_only_the_saves_that_it_shows(monkeypatch):
    tab, read, reads = saves_with(*(game_after(id=f"{n:012x}") for n in range(50))), Save.read, []
    monkeypatch.setattr(Save, "read", lambda text: reads.append(text) or read(text))
    saves._listed.cache_clear()
    Tab(storage=tab.storage)
    assert len(reads) == 12  # those searched for a turn, among which is the one to continue


@pytest.mark.parametrize("id_", ["", "c0ffee123456"])
def test_opening_a_game_reads_no_save_of_the_other_game(id_):
    games = [game_after(3, id=id_), game_after(3, TEA, id=id_)]
    assert list(Saves(saves_with(*games)).with_same_id(games[1])) == ["slot1"]


def test_a_text_gives_every_link_in_it_and_names_the_bad_one():
    codes = [game_after(5, id=f"{n:012x}").code() for n in range(4)]
    text = f"Ana: https://a.example/#{codes[0]}\nBo: {codes[1][:-9]} oops\n{codes[2]}, and <{codes[3]}>"
    tab = Tab()
    said = imported(tab, text)
    assert said.startswith(say("import.was-text")) and "Game 2: This link is cut" in said
    assert saved_codes(tab) == sorted([codes[0], *codes[2:]])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_backup_survives_a_word_processors_quotes(encoding):
    tab, other = saves_with(game_after(3), game_after(4, TEA)), Tab()
    rename(tab, "Sunday “tea”")
    said = imported(other, exported(tab).replace('"', "”").encode(encoding))
    assert said.startswith(say("import.was-backup"))
    assert other.text(".saves li") == tab.text(".saves li")


def test_a_backup_that_is_cut_short_gives_the_games_that_are_whole():
    file, tab = exported(saves_with(game_after(3), game_after(4, TEA))), Tab()
    assert imported(tab, file[:-30]).startswith(say("import.was-damaged-backup"))
    assert len(saved_codes(tab)) == 2


def test_a_time_that_is_no_time_is_left_out_and_the_game_is_readable():
    code, tab = game_after(3).code(), Tab()
    imported(tab, json.dumps({"kind": "ilha-games", "format": 1, "games": [{"code": code, "time": True}]}))
    assert saved_codes(tab) == [code]


def test_a_new_title_for_a_known_game_is_taken():
    source, tab = saves_with(game_after(3)), saves_with(game_after(9))
    rename(source, "Sunday")
    assert say("import.renamed", count=1) in imported(tab, exported(source))
    assert (tab.text(".saves strong"), saved_codes(tab)) == ("Sunday", [game_after(9).code()])


def used_device():
    tab = tab_at(game_after(3, receiver=1), pace="slow")
    tab.go_to("/editor/jungle-rumble")
    tab.press(edit.OpenTable("monkey"))
    tab.fill(edit.SetText("monkey.price", "2"))
    tab.storage.update({"of-a-later-release": "kept", "cache:board:1": "made again"})
    go_home(tab)
    return tab


def test_ones_own_backup_brings_back_everything_but_the_caches():
    tab, other = used_device(), Tab()
    imported(other, exported(tab), is_own=True)
    del tab.storage["cache:board:1"]
    assert sorted(other.storage.values()) == sorted(tab.storage.values())
    imported(other, exported(tab), is_own=True)
    assert len(other.storage) == len(tab.storage)


def test_a_friends_backup_brings_games_and_boxes_but_no_seat():
    other = Tab()
    assert say("import.not-personal") in imported(other, exported(used_device()))
    assert sorted(key.partition(":")[0] for key in other.storage) == ["box", "game"]
    other.press(shelved.Resume)
    assert other.all("#dialog-which-player")


@pytest.mark.parametrize("is_own", [True, False])
def test_no_import_changes_a_seat_that_the_device_has(is_own):
    tab = tab_at(game_after(3, receiver=0))
    go_home(tab)
    imported(tab, exported(saves_with(game_after(9, receiver=1))), is_own)
    tab.press(shelved.Resume)
    assert tab.fragment == game_after(9, receiver=0).code()


def test_a_backup_can_be_sent_or_copied_and_pasted_back():
    tab, other = saves_with(game_after(3)), Tab()
    tab.press(OpenBackup())
    tab.press(files.ShareBackup())
    tab.press(files.CopyBackup())
    assert tab.shared == tab.copied
    other.submit(Paste(tab.copied[0].replace("\n", "")))
    assert saved_codes(other) == saved_codes(tab)


def test_the_bin_keeps_games_and_boxes_with_their_names_for_30_days(monkeypatch):
    tab = used_device()
    rename(tab, "Sunday")
    before = dict(tab.storage)
    tab.press(shelved.DeleteSave)
    tab.go_to("/editor/jungle-rumble")
    title = tab.attribute("#box-title", "value")
    tab.press(edit.DeleteDraft())
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29.9 * 86_400)
    tab = Tab("/saves", tab.storage)
    tab.click("#bin")
    assert sorted(node.text() for node in tab.all(".binned strong")) == sorted(["Sunday", title])
    tab.press(Restore)
    tab.press(Restore)
    assert tab.storage == before
    tab.press(Close())
    tab.press(shelved.DeleteSave)
    monkeypatch.setattr(time, "time", lambda: now + 60 * 86_400)
    Tab(storage=tab.storage)
    assert not tab.reloaded().all("#bin") and len(tab.storage) == len(before) - 1


def test_in_full_storage_a_game_stays_until_it_is_erased_for_good():
    tab = saves_with(game_after(3))
    write = tab.write
    tab.write = lambda key, text: "full" if key.startswith("bin:") else write(key, text)
    tab.press(shelved.DeleteSave)
    assert len(saved_codes(tab)) == 1
    tab.press(Erase)
    assert not tab.storage


@pytest.mark.parametrize(
    "cancel", [lambda tab: tab.press(shelved.Rename("")), lambda tab: tab.signal(signals.Uncover())]
)
def test_renaming_can_be_cancelled(cancel):
    tab = saves_with(game_after(3))
    tab.press(shelved.Rename("slot0"))
    cancel(tab)
    assert not tab.all(".saves form")


def test_saves_that_look_alike_are_told_apart():
    tab = saves_with(game_after(3), game_after(3))
    tab.storage["game:slot1"] = tab.storage["game:slot0"]
    assert len({node.text() for node in tab.reloaded().all(".saves li")}) == 2


@pytest.mark.parametrize(
    ("lasts", "decisions", "is_said"), [(False, 60, True), (True, 60, False), (False, 1, False)]
)
def test_storage_that_may_not_last_is_said_once_there_is_something_to_lose(lasts, decisions, is_said):
    tab = Tab(storage=saves_with(game_after(decisions)).storage)
    tab.signal(signals.StorageLasts(lasts))
    assert (say("lasting.ios") in tab.text()) == is_said
    again = tab.reloaded()
    again.signal(signals.StorageLasts(lasts))
    assert not again.all("#lasting")


def test_a_failed_download_of_the_single_file_is_said():
    tab = Tab()
    tab.click("#tools")
    tab.click('[data-do="download-single-file"]')
    assert list(tab.downloads) == ["ilha.html"]
    tab.signal(signals.DownloadFailed())
    assert say("home.download-failed") in tab.text("#notice-download")


def test_a_bad_game_in_a_file_is_named_and_the_rest_are_imported():
    bad, good = game_after(3), game_after(3, id="0" * 12)
    tab = Tab()
    source = saves_with(bad, good)
    rename(source, "Sunday")
    said = imported(tab, exported(source).replace(bad.code(), bad.code()[:-5]))
    assert say("saves.refused", count=1) in said and "Game 1, “Sunday”: This link is cut" in said
    assert saved_codes(tab) == [good.code()]


def test_an_import_into_full_storage_says_so():
    tab = Tab()
    tab.storage.trouble = "full"
    assert say("saves.full") in imported(tab, exported(saves_with(game_after(3))))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "unknown"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "unknown"),
        (b"[" * 100_000, "unknown"),
        (b'{"kind": "ilha-games", "format": 1, "games": [{"code": "ILHA', "damaged"),
        (b'{"kind": "ilha-games", "format": 1, "games": [3]}', "damaged"),
        (b'{"kind": "ilha-games", "format": 3}', "newer"),
        (b" " * (LARGEST_FILE + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    tab = Tab("/saves")
    tab.upload(content)
    assert notice(tab, "import") == say(f"saves.file-{cause}", most=12)
    assert not tab.storage


@examples(150)
@given(st.sampled_from(["kind", "format", "games", "title", "time", "code", "seats", "undone"]), ANYTHING)
def test_no_value_in_a_file_breaks_the_page_or_opens_another_game(field, value):
    code = game_after(3).code()
    archive = {"kind": "ilha-games", "format": 1, "games": [{"code": code}]}
    (archive if field in archive else archive["games"][0])[field] = value
    tab = Tab()
    assert imported(tab, json.dumps(archive))
    assert saved_codes(tab) == [code] * len(tab.storage)


@pytest.mark.parametrize("counts", [(3, 9), (9, 3)])
def test_two_saves_of_a_backup_stay_two_though_one_continues_the_other(counts):
    source, tab = Tab(), Tab()
    for slot, game in zip("ab", map(game_after, counts), strict=True):
        Saves(source).put(slot, Save.of(game, game.code(), slot))
    for _ in range(2):
        imported(tab, exported(source))
        titles = {save.title: save.decisions for save in Saves(tab).entries().values()}
        assert titles == dict(zip("ab", counts, strict=True)) and len(saved_codes(tab)) == 2


def test_a_new_device_is_warned_of_its_own_storage_after_a_backup_is_restored():
    source, tab = Tab(storage=saves_with(game_after(None)).storage), Tab()
    source.signal(signals.StorageLasts(False))
    assert source.all("#lasting")
    imported(tab, exported(source), is_own=True)
    tab = Tab(storage=tab.storage)
    tab.signal(signals.StorageLasts(False))
    assert tab.all("#lasting")
