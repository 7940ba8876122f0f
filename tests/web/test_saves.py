"""The saved games, in storage and in exported files."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.playing import examples
from ilha_web.archive import LARGEST_FILE
from ilha_web.saves import Save, Saves
from web.fake_browser import Tab
from web.seating import TEA, game_after, notice, play_first, saved_codes, say, tab_at

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


def home_with(*games):
    tab = Tab()
    for number, game in enumerate(games):
        Saves(tab).put(f"slot{number}", Save.of(game, game.code()).text())
    return tab.reloaded()


def exported(tab):
    tab.press("export")
    return tab.downloads["ilha-games.json"]


def test_a_game_is_listed_and_resumed():
    game = game_after(30, names=("Ana", "Bo"))
    tab = tab_at(game)
    tab.press("home")
    assert tab.fragment == ""
    assert f"Round {game.view().round}, {game.tags.names[game.player]} to play" in tab.text(".saves li")
    tab.press("resume")
    assert [tab.fragment] == saved_codes(tab) == [game.code()]


def test_a_long_list_is_folded():
    tab = home_with(*(game_after(id=f"{number:012x}") for number in range(9)))
    assert len(tab.all(".saves li")) == 6
    tab.press("show-all")
    assert len(tab.all(".saves li")) == 9


def test_a_name_given_in_one_tab_outlasts_play_in_another():
    playing = tab_at(game_after(3))
    home = Tab(storage=playing.storage)
    home.press("rename")
    home.submit("title", "  Sunday\n茶 ")
    play_first(playing)
    home.signal("on", "storage")
    assert home.text(".saves strong") == "Sunday 茶"


def test_delete_can_be_undone():
    tab = home_with(game_after(3))
    before = dict(tab.storage)
    tab.press("delete")
    assert not tab.storage and not tab.all(".saves li")
    tab.press("restore")
    assert tab.storage == before
    assert not tab.all(".notice")


def test_undoing_a_delete_does_not_bring_an_older_position_back():
    playing = tab_at(game_after(3))
    home = Tab(storage=playing.storage)
    home.press("delete")
    play_first(playing)
    home.press("restore")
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
    tab.press("dismiss", "storage")
    play_first(tab)
    assert not tab.all(".notice")
    assert len(tab.reloaded().game.moves) == 5
    tab.storage.trouble = ""
    play_first(tab)
    assert saved_codes(tab) == [tab.fragment]


def test_a_delete_that_fails_does_not_claim_success():
    tab = home_with(game_after(3))
    tab.storage.trouble = "blocked"
    tab.press("delete")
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
    tab = home_with(game_after(3), good)
    tab.storage["game:slot0"] = spoil(tab.storage["game:slot0"])
    tab = tab.reloaded()
    assert tab.text("#save-slot0") == say("saves.damaged")
    assert [entry["code"] for entry in json.loads(exported(tab))["games"]] == [good.code()]
    tab.press("delete", "slot0")
    tab.press("resume")
    assert tab.fragment == good.code()


@examples(150)
@given(st.sampled_from([*vars(Save("", ""))]), ANYTHING)
def test_no_value_in_a_save_breaks_the_page(field, value):
    game = game_after(3)
    tab = home_with(game)
    tab.storage["game:slot0"] = json.dumps(json.loads(tab.storage["game:slot0"]) | {field: value})
    tab = tab.reloaded()
    assert tab.all("#save-slot0")
    tab.go_to(game.code())
    assert game.code() in saved_codes(tab)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5", "cp1252"])
def test_an_export_brings_games_names_and_dates_to_another_browser(encoding):
    tab, other = home_with(game_after(3), game_after(None, TEA)), Tab()
    tab.storage["game:slot0"] = json.dumps(json.loads(tab.storage["game:slot0"]) | {"time": 86_400})
    tab.press("rename", "slot0")
    tab.submit("title", "週日 🐈")
    other.upload("import", exported(tab).replace("\n", "\r\n").encode(encoding))
    assert notice(other, "import") == say("saves.imported", added=2, known=0)
    assert other.text(".saves li") == tab.text(".saves li")
    assert "1970-01-02" in other.text(".saves li")


@pytest.mark.parametrize(("here", "added", "kept"), [(3, 1, 6), (6, 0, 6), (9, 0, 9)])
def test_an_import_lengthens_a_game_but_never_shortens_or_doubles_it(here, added, kept):
    tab = home_with(game_after(here))
    tab.upload("import", exported(home_with(game_after(6), game_after(6))))
    assert notice(tab, "import") == say("saves.imported", added=added, known=2 - added)
    assert saved_codes(tab) == [game_after(kept).code()]


def test_an_import_reads_the_storage_once_however_many_games_it_holds(monkeypatch):
    file = exported(home_with(*(game_after(id=f"{number:012x}") for number in range(50))))
    tab, read, reads = Tab(), Save.read, []
    monkeypatch.setattr(Save, "read", lambda text: reads.append(text) or read(text))
    tab.upload("import", file)
    assert len(reads) == 50  # to paint the list


def test_a_bad_game_in_a_file_is_named_and_the_rest_are_imported():
    bad, good = game_after(3), game_after(3, id="0" * 12)
    tab = Tab()
    tab.upload("import", exported(home_with(bad, good)).replace(bad.code(), bad.code()[:-5]))
    assert say("saves.refused", count=1) in notice(tab, "import") and "cut" in notice(tab, "import")
    assert saved_codes(tab) == [good.code()]


def test_an_import_into_full_storage_says_so():
    tab = Tab()
    tab.storage.trouble = "full"
    tab.upload("import", exported(home_with(game_after(3))))
    assert say("saves.full") in notice(tab, "import")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "unknown"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "unknown"),
        (b"[" * 100_000, "unknown"),
        (b'{"kind": "ilha-games", "format": 1, "games": [{"code": "ILHA', "damaged"),
        (b'{"kind": "ilha-games", "format": 1, "games": [3]}', "damaged"),
        (b'{"kind": "ilha-games", "format": 2}', "newer"),
        (b" " * (LARGEST_FILE + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    tab = Tab()
    tab.upload("import", content)
    assert notice(tab, "import") == say(f"saves.file-{cause}", most=2)
    assert not tab.storage


@examples(150)
@given(st.sampled_from(["kind", "format", "games", "title", "time", "code"]), ANYTHING)
def test_no_value_in_a_file_breaks_the_page_or_opens_another_game(field, value):
    code = game_after(3).code()
    archive = {"kind": "ilha-games", "format": 1, "games": [{"code": code}]}
    (archive if field in archive else archive["games"][0])[field] = value
    tab = Tab()
    tab.upload("import", json.dumps(archive))
    assert notice(tab, "import")
    assert saved_codes(tab) == [code] * len(tab.storage)
