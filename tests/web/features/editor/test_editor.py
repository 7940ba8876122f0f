"""The box editor, used through what it paints."""

import json
import random
import re
import tomllib

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA, standard
from engine.boxes.test_any_box import any_box
from engine.playing import FIXTURES
from ilha.boxes import faults as box_faults
from ilha.boxes.check import changed_box
from ilha.boxes.file import read_box
from ilha.registry import rules_of
from ilha.text import Translator, languages
from ilha_web.features.editor import OpenDifferences
from ilha_web.features.editor import commands as edit
from ilha_web.features.editor.dialogs import KeepBox
from ilha_web.features.editor.differences import differences
from ilha_web.features.setup import commands as setup
from ilha_web.platform import signals
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Restore
from ilha_web.ui.commands import Close, Redo, Undo
from ilha_web.ui.feature_commands import OpenRules
from web.fake_browser import FakeStorage, Tab
from web.seating import go_home

FIXTURE = FIXTURES / "drafts" / "format-1.json"
TIGER = {"food": [3, 6, 10, 14, 18, 22]}


def open_editor(tab):
    """From the home screen."""
    tab.click("#tools")
    tab.press(routes.Editor)


def editor(game=JUNGLE, table="", storage=None, **facts):
    tab = Tab(storage=storage, **facts)
    open_editor(tab)
    tab.fill(edit.EditGame(game))
    if table:
        unfold(tab, table)
    return tab


def unfold(tab, table):
    if tab.attribute(f"#table-{table}", "aria-expanded") == "false":
        tab.press(edit.OpenTable(table))


def typed(tab, path):
    return tab.attribute(f'[id="entry-{path}"]', "value")


def fault(tab, path):
    return tab.text(f'[id="fault-{path}"]')


def exported(tab):
    tab.downloads.clear()
    tab.press(edit.ExportBox())
    (text,) = tab.downloads.values()
    return read_box(text.encode())


def box_with(game, **tables):
    return changed_box(rules_of(game), standard(game), tables)


@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_provisional_tables_come_first_and_are_marked(game):
    tab, tables = editor(game), standard(game).tables
    provisional = [name for name, table in tables.items() if table["source"] == "provisional"]
    shown = [(node.id.removeprefix("table-"), node.css_first(".tag").text()) for node in tab.all("h2 button")]
    assert shown[: len(provisional)] == [(name, "Provisional") for name in provisional]
    assert sorted(name for name, _ in shown) == sorted(tables)
    assert tab.storage == {}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_every_value_has_a_labelled_field_and_no_key_shows(game, language):
    tab, draft = editor(game, language=language), Draft.of(standard(game))
    for table in standard(game).tables:
        unfold(tab, table)
        labelled = {node.attributes.get("for") for node in tab.all(".table-body label")}
        labelled |= {node.attributes["id"] for node in tab.all(".table-body label input")}
        assert {f"entry-{e.path}" for e in draft.table(table).fields() if e.key != "label"} <= labelled
        assert not re.search("_" if language == "en" else "[A-Za-z]", tab.text(".box-table"))
        ids = [node.attributes["id"] for node in tab.all("[id]")]
        assert len(ids) == len(set(ids))


def test_a_typed_value_reaches_the_preview_the_rules_and_the_game():
    tab = editor()
    tab.resize(1000, 600)  # A narrow board shows only the yield that is within reach.
    tab.fill(edit.SetText("tiger.food.5", " ７７ "))
    tab.ring(edit.TypingPaused())
    assert "77" in tab.text(".preview .board")
    tab.press(edit.UseBox("rules"))
    assert "77" in tab.text("dialog")
    tab.press(Close())
    tab.press(edit.UseBox("play"))
    assert tab.text("#box [selected]") == "My box 1"
    tab.submit(setup.Start())
    assert tab.game.setup.box == box_with(JUNGLE, tiger={"food": [2, 6, 10, 14, 18, 77]})


def test_an_untouched_box_plays_as_the_shipped_one():
    tab = editor(TEA)
    tab.press(edit.UseBox("play"))
    tab.submit(setup.Start())
    assert tab.game.setup.box == standard(TEA)
    assert not tab.all("#own-box")


def test_a_box_may_start_from_another_shipped_one():
    tab = editor(TEA, "weather")
    tab.fill(edit.SetText("weather.tiles.0.0", "2"))
    tab.fill(edit.Extend("four-workers"))
    box = exported(tab)
    assert (box.name, box.changed, box.tables["workers"]["masters"]) == (
        "four-workers",
        ("weather",),
        [2, 2, 2],
    )


def test_a_ruling_can_be_switched():
    tab = editor(table="rulings")
    tab.fill(edit.SetFlag("rulings.dismiss_only_when_short", False))
    assert exported(tab).tables["rulings"]["dismiss_only_when_short"] is False


@pytest.mark.parametrize("text", ["", "0", "100", "2.5", "two", "<b>", "9" * 20])
def test_a_wrong_value_is_kept_explained_and_not_played(text):
    tab = editor()
    tab.fill(edit.SetText("tiger.food.1", text))
    tab.ring(edit.TypingPaused())
    assert fault(tab, "tiger.food.1") == tab.announced[-1] == "2 cats: enter a whole number from 1 to 99."
    tab = editor(table="points", storage=tab.storage)
    for command in (edit.UseBox("play"), edit.ExportBox(), edit.UseBox("rules"), edit.UseBox("differences")):
        tab.press(command)
        assert tab.attribute("[data-seek]", "id") == "entry-tiger.food.1"
    assert (typed(tab, "tiger.food.1") or "", tab.downloads) == (text, {})
    go_home(tab)
    tab.press(routes.Setup(JUNGLE))
    assert not tab.all("#box")
    assert "“My box 1” cannot be played until its errors are fixed" in tab.text("form")


def test_every_wrong_field_is_marked_however_many_there_are():
    tab = editor(TEA, "merchants")
    for card in range(24):
        tab.fill(edit.SetText(f"merchants.cards.{card}.level", ""))
    assert len(tab.all(".fault")) == 24 > box_faults.MOST_TOLD


@pytest.mark.parametrize(
    ("game", "path", "text", "beside", "words"),
    [
        (JUNGLE, "pieces.cats_of_a_kind", "1", "start.helpers", "› Cats of each kind” has only 1"),
        (JUNGLE, "supply.fields.2", "8", "supply.fields.2", "4 players needs at least 9"),
        (TEA, "rules.rounds.0", "12", "rules.rounds.0", "“Events › Event cards” has only 11"),
        (TEA, "rules.basket_limit", "7", "grading.good_batch", "can have 7 cubes"),
        (TEA, "rules.space_limit", "6", "plantation.cubes", "4 players needs at least 104"),
        (TEA, "plantation.buds.1.green", "0", "plantation.buds.1", "9 in all is too few"),
        (TEA, "workers.extra_master_round.0", "1", "workers.extra_master_round.0", "round 2 or later"),
        (TEA, "merchants.cards.0.wants.oolong", "", "merchants.cards.0.wants", "at least one tea"),
        (TEA, "events.cards.0.points", "2", "events.cards.0", "choose what it counts"),
    ],
)
@pytest.mark.parametrize("language", languages())
def test_a_conflict_shows_beside_its_entry_in_plain_words(game, path, text, beside, words, language):
    tab = editor(game, path.partition(".")[0], language=language)
    tab.fill(edit.SetText(path, text))
    tab.press(edit.FindFault())
    said = fault(tab, beside)
    assert words in said if language == "en" else re.fullmatch("[^A-Za-z]+", said)


def test_cards_are_added_moved_and_removed_and_each_step_is_undone():
    tab, shipped = editor(TEA, "merchants"), standard(TEA).tables["merchants"]["cards"]
    tab.press(edit.AddEntry("merchants.cards"))
    tab.fill(edit.SetText("merchants.cards.24.wants.green", "5"))
    tab.press(edit.MoveEntry("merchants.cards.24", "earlier"))
    tab.press(edit.MoveEntry("merchants.cards.1", "later"))
    tab.press(edit.RemoveEntry("merchants.cards.0"))
    added = {"level": 1, "tea": "oolong", "wants": {"green": 5}, "points": [0, 0, 0]}
    wanted = [shipped[2], shipped[1], *shipped[3:23], added, shipped[23]]
    assert exported(tab).tables["merchants"]["cards"] == wanted
    assert typed(tab, "merchants.cards.22.wants.green") == "5"
    for _ in range(5):
        tab.press(Undo())
    assert exported(tab) == standard(TEA)
    for _ in range(5):
        tab.press(Redo())
    assert exported(tab).tables["merchants"]["cards"] == wanted


def test_a_tracks_points_and_rewards_grow_together_up_to_its_limit():
    tab = editor(TEA, "technology")
    for _ in range(12):
        tab.press(edit.AddEntry("technology"))
    tab.fill(edit.SetWord("technology.20.rewards", "points"))
    tab.fill(edit.SetAmount("technology.20.rewards", "21"))
    assert "from 1 to 20" in fault(tab, "technology.20.rewards")
    tab.fill(edit.SetAmount("technology.20.rewards", "7"))
    table = exported(tab).tables["technology"]
    assert (table["rewards"][20:], table["per_merchant"][20:]) == (["points 7"], [0])
    assert tab.attribute("#add-technology", "aria-disabled") == "true"


def test_a_token_takes_a_name_of_its_own_and_two_may_not_share_one():
    tab = editor(TEA, "tokens")
    tab.press(edit.AddEntry("tokens"))
    tab.fill(edit.SetText("tokens.3.name", " "))
    for name, words in [("", "type a name"), ("DRY", "another kind"), ("a/b", "only letters")]:
        tab.fill(edit.SetOwnName("tokens.3.name", name))
        assert words in fault(tab, "tokens.3.name")
    tab.fill(edit.SetOwnName("tokens.3.name", "炭焙"))
    tab.fill(edit.SetWord("tokens.3.effect", "tech"))
    tab.fill(edit.SetText("tokens.3.count", "2"))
    assert exported(tab).tables["tokens"]["炭焙"] == {"effect": "tech", "count": 2}
    assert "Only the effects in the lists" in tab.text(".table-body")
    tab.ring(edit.TypingPaused())
    tab.click(".ft-supply")
    assert any(
        "炭焙" in pile.text() and pile.css('[href="#ft-effect-tech"]') for pile in tab.all(".ft-list li")
    )


def test_a_table_is_reset_alone_and_the_reset_is_undone():
    tab = editor()
    tab.fill(edit.SetText("tiger.food.0", "3"))
    unfold(tab, "monkey")
    tab.fill(edit.SetText("monkey.price", "2"))
    tab.press(edit.ResetTable)
    assert exported(tab).changed == ("tiger",)
    unfold(tab, "points")
    tab.press(Undo())
    assert typed(tab, "monkey.price") == "2"


def test_drafts_are_kept_apart_and_a_deleted_one_comes_back():
    tab = editor()
    tab.fill(edit.SetText("tiger.food.0", "3"))
    (first,) = tab.storage
    tab.press(edit.NewDraft())
    tab.fill(edit.SetText("tiger.food.0", "4"))
    assert {node.text() for node in tab.all("#box-draft option")} == {"My box 1", "My box 2"}
    tab.fill(edit.EditDraft(first.removeprefix("box:")))
    tab.press(edit.DeleteDraft())
    assert first not in tab.storage and typed(tab, "tiger.food.0") == "4"
    tab.press(Restore)
    assert first in tab.storage and typed(tab, "tiger.food.0") == "3"


def test_a_change_in_another_tab_is_taken_up():
    one = editor()
    one.fill(edit.SetText("tiger.food.0", "3"))
    other = editor(storage=one.storage)
    other.fill(edit.SetText("tiger.food.1", "7"))
    one.signal(signals.StorageChanged())
    one.fill(edit.SetText("tiger.food.2", "11"))
    assert exported(one).tables["tiger"]["food"][:3] == [3, 7, 11]


@pytest.mark.parametrize(("trouble", "words"), [("full", "storage is full"), ("blocked", "does not let")])
def test_a_box_that_cannot_be_saved_says_so_and_still_plays(trouble, words):
    storage = FakeStorage()
    storage.trouble = trouble
    tab = editor(storage=storage)
    tab.fill(edit.SetText("tiger.food.0", "3"))
    assert words in tab.text(".notice") and "Not saved" in tab.text("footer")
    tab.press(edit.UseBox("play"))
    tab.submit(setup.Start())
    assert tab.game.setup.box == box_with(JUNGLE, tiger=TIGER)
    go_home(tab)
    open_editor(tab)
    assert typed(tab, "tiger.food.0") == "3"
    storage.trouble = ""
    tab.fill(edit.SetText("tiger.food.0", "4"))
    assert "Saved" in tab.text("footer") and typed(editor(storage=storage), "tiger.food.0") == "4"


def test_drafts_of_format_1_still_open():
    """Never edit the fixture: users hold such drafts."""
    kept = json.loads(FIXTURE.read_text("utf-8"))
    storage = FakeStorage(kept["storage"])
    for slot, file in kept["files"].items():
        box = read_box(file.encode())
        tab = editor(box.game, storage=storage)
        tab.signal(edit.EditDraft(slot))
        assert exported(tab) == box and len(box.changed) == len(box.tables)
    tab = editor(storage=storage)
    tab.fill(edit.EditDraft("unfinished"))
    assert typed(tab, "tiger.food.0") == "three"


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"game": "chess"},
        {"version": 99},
        {"title": None},
        {"forms": {"lion": {}}},
        {"forms": {"tiger": {"food": ["1"]}}},
        {"forms": {"monkey": {"price": [1]}}},
    ],
)
def test_an_unreadable_draft_is_reported_and_left_alone(damage):
    text = json.dumps(json.loads(Draft.of(standard(JUNGLE)).text()) | damage)
    tab = editor(storage=FakeStorage({"box:a": text, "box:b": text[:20]}))
    tab.fill(edit.SetText("tiger.food.0", "3"))
    assert "2 saved boxes are damaged" in tab.text(".draft")
    assert tab.storage["box:a"] == text


def test_a_file_opens_in_its_own_game_and_only_once():
    tab = editor(TEA)
    file = 'game = "jungle-rumble"\r\nextends = "standard"\r\n[monkey]\r\nprice = ２ # 猴\r\n'.encode(
        "utf-16"
    )
    for _ in range(2):
        tab.upload(file, "我家的.toml")
    assert len(tab.storage) == 1
    assert exported(tab) == box_with(JUNGLE, monkey={"price": 2})
    assert tomllib.loads(tab.downloads["我家的.toml"])["monkey"] == {"source": "own", "price": 2}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b'game = "jungle-rumble"\n[monkey', "not valid TOML"),
        (b"", "does not say which game"),
        (b"#" * 200_001, "too large"),
    ],
    ids=["syntax", "empty", "large"],
)
def test_a_refused_file_says_why_and_changes_nothing(file, words):
    tab = editor()
    tab.upload(file, "mine.toml")
    assert words in tab.text("dialog, #notices") and tab.storage == {}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_any_box_survives_storage_and_is_drawn_listed_and_explained(game, seed):
    box = any_box(game, random.Random(seed))
    assert check(Draft.read(Draft.of(box).text())).box == box
    tab = Tab(ilha.new_game(game, 2 + seed % 3, seed=seed, box=box).code(), language=languages()[seed % 2])
    tab.press(OpenRules())
    tab.press(Close())
    tab.press(OpenDifferences())
    assert len(tab.all("dialog caption")) == len(box.changed)
    assert all(table.css("td") for table in tab.all("dialog table"))
    tab.press(KeepBox())
    tab.press(routes.Editor)
    for table in box.changed:
        unfold(tab, table)
    assert exported(tab) == box


def test_the_receiver_of_a_link_sees_what_differs_and_keeps_the_box():
    box = box_with(JUNGLE, tiger=TIGER)
    tab = Tab(ilha.new_game(JUNGLE, box=box).code())
    tab.press(do.OpenMenu())
    tab.press(OpenDifferences())
    assert [cell.text() for cell in tab.all("dialog tbody :is(th, td)")] == [
        "Food gained for sending › 1 cat",
        "3",
        "2",
    ]
    tab.press(KeepBox())
    assert "Saved as “Received box 1”" in tab.text("dialog")
    assert exported(editor(storage=tab.storage)) == box


def test_a_removed_card_is_one_difference_and_a_longer_track_lists_its_new_space():
    tables = standard(TEA).tables
    green = [*tables["process"]["green"], {"step": "Cooling", "effect": "dry 4"}]
    box = box_with(
        TEA,
        merchants={"cards": tables["merchants"]["cards"][1:]},
        process=tables["process"] | {"green": green},
    )
    card = "Level: 1, Tea: Oolong, Cubes wanted (Oolong: 2), Points by grade (Poor: 1, Fair: 4, Good: 7)"
    assert differences(Translator("en", TEA), box) == {
        "process": [("Green tea track › Space 3", "Step: Cooling, Effect: Dry × 4", "Not there")],
        "merchants": [("Merchant cards › Card 1", "Not there", card)],
    }
