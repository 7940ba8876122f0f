"""What an owner does in the editor beyond typing: ticks, labels, faulty files, links and trials."""

import random

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA, standard
from engine.coach.games import careless
from ilha.text import languages
from ilha_web.features.editor import commands as edit
from ilha_web.features.editor import trial_job
from ilha_web.features.editor.dialogs import KeepBox
from ilha_web.features.editor.trial import StopTrial
from ilha_web.features.sharing.dialog import CopyMoves
from ilha_web.storage.boxes.draft import Draft
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.feature_commands import OpenRules
from web.fake_browser import Tab
from web.features.editor.test_editor import TIGER, box_with, editor, exported, fault, typed, unfold


def test_a_merchant_is_one_row_whose_figures_have_a_number_pad_and_lead_on():
    rows = editor(TEA, "merchants").all(".card-row:not(.heads)")
    assert [len(row.css('input[inputmode="numeric"][enterkeyhint="next"]')) for row in rows] == [7] * 24


def test_a_tick_is_kept_counted_and_exported_and_opens_the_next_table():
    tab = editor()
    tab.fill(edit.TickTable("tiger", True))
    assert tab.attribute("#table-monkey", "aria-expanded") == "true"
    tab = tab.reloaded()
    assert "1 of 9" in tab.text("#checked-tables")
    assert exported(tab) == standard(JUNGLE)
    assert tab.downloads["My box 1.toml"].startswith("# Checked against a printed copy: tiger\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("slip", ["", "[tigr]"])
def test_ticks_come_back_from_an_exported_file(encoding, slip):
    tab = editor()
    tab.fill(edit.TickTable("tiger", True))
    tab.fill(edit.TickTable("monkey", True))
    exported(tab)
    file = (tab.downloads["My box 1.toml"] + slip).replace("\n", "\r\n").encode(encoding)
    has_the_box = editor()
    has_the_box.fill(edit.TitleDraft("Unticked"))
    for other in (editor(), has_the_box):
        other.upload(file)
        assert "2 of 9" in other.text("#checked-tables")


def test_what_has_no_field_is_marked_in_its_table_until_it_is_dismissed():
    tab = editor()
    tab.upload(
        'game = "formosa-tea"\nextends = "standard"\nowner = "Mei"\n[merchnts]\n'
        '[tokens]\nfire = { effect = "dry 1", count = 1, lable = "Big Fire" }'
    )
    tab = tab.reloaded()
    assert "owner = Mei" in tab.text("#unknown-") and "“merchants”" in tab.text("#unknown-")
    assert "1 left out" in tab.text("#table-tokens")
    unfold(tab, "tokens")
    assert tab.text("#unknown-tokens li") == "tokens.fire.lable = Big Fire Did you mean “label”?"
    tab.press(edit.ForgetUnknownFields("tokens"))
    assert [node.id for node in tab.all(".unknown-fields")] == ["unknown-"]
    tab.click("#undo")
    assert tab.all("#unknown-tokens")


def test_an_own_name_shows_as_typed_and_is_one_word_in_the_notation():
    tab = editor(TEA, "tokens")
    tab.press(edit.AddEntry("tokens"))
    tab.fill(edit.SetOwnName("tokens.3.name", "Charcoal Roast"))
    box = exported(tab)
    assert box.tables["tokens"]["charcoal-roast"] == {
        "effect": "dry 1",
        "count": 1,
        "label": "Charcoal Roast",
    }
    assert Draft.of(box).entry("tokens.3.name").value == "Charcoal Roast"
    table = Tab(ilha.new_game(TEA, box=box).code())
    table.click(".ft-supply")
    assert "Charcoal Roast" in table.text("#sheet")
    table.press(OpenRules())
    assert "Charcoal Roast" in table.text("dialog") and "charcoal-roast" not in table.text()
    game, chance = ilha.new_game(TEA, 4, seed=1, box=box), random.Random(1)
    while not (named := [move for move in game.legal_moves() if "charcoal-roast" in move.notation]):
        game.play(careless(game.legal_moves(), chance))
    game.play(named[0])
    table = Tab(game.code())
    table.click("#share")
    table.press(CopyMoves())
    assert "Charcoal Roast" in table.copied[0]


def test_a_faulty_file_opens_with_its_faults_marked():
    tab = editor()
    tab.upload(
        'game = "formosa-tea"\nextends = "standard"\n[grading]\ngood_batch = [0, "x", 2, 4, 6, 9]\n'
        '[tokens]\n"Big Fire" = { effect = "steal 2", cont = 1 }\n'
        '[domestic]\npoints = [0]\nrewards = ["", ""]'
    )
    assert "Did you mean “count”" in tab.text("dialog")
    tab = tab.reloaded()
    unfold(tab, "grading")
    assert typed(tab, "grading.good_batch.1") == "x" and "4 to fix" in tab.text("#find-fault")
    tab.fill(edit.SetText("grading.good_batch.1", "1"))
    unfold(tab, "domestic")
    tab.fill(edit.SetText("domestic.1.points", "5"))
    unfold(tab, "tokens")
    assert "cannot play “steal 2”" in fault(tab, "tokens.0.effect")
    tab.fill(edit.SetWord("tokens.0.effect", "bud"))
    tab.fill(edit.SetText("tokens.0.count", "2"))
    assert exported(tab).changed == ("tokens", "domestic")


@pytest.mark.parametrize("junk", ["7", "[]", "[[{ a = 1 }]]", "{ a = [] }", "1979-05-27", '"<b>"'])
def test_whatever_stands_for_a_files_values_it_opens_and_is_drawn(junk):
    tables = standard(TEA).tables
    body = "".join(f"[{name}]\n" + "".join(f"{key} = {junk}\n" for key in tables[name]) for name in tables)
    tab = editor()
    tab.upload(f'game = "{TEA}"\n{body}')
    tab.press(Close())
    for name in tables:
        unfold(tab, name)
    assert Draft.read(*tab.storage.values()) and tab.all("#find-fault")


@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_the_preview_shows_a_game_under_way(game):
    tab = editor(game)
    before = tab.find(".preview .board").html
    tab.fill(edit.PreviewStage("middle"))
    assert tab.find(".preview .board").html != before


def test_a_friend_keeps_a_box_from_its_link():
    tab = editor()
    tab.fill(edit.SetText("tiger.food.0", "3"))
    tab.fill(edit.TitleDraft("阿美 / 100%"))
    tab.press(edit.UseBox("link"))
    friend = Tab(tab.shared[0].partition("#")[2])
    assert "阿美 / 100%" in friend.text("h1") and friend.storage == {}
    friend.press(KeepBox())
    friend.press(routes.Editor)
    assert exported(friend) == box_with(JUNGLE, tiger=TIGER)
    assert Tab(tab.shared[0].partition("#")[2][:40]).all(".notice")


@pytest.mark.parametrize("language", languages())
def test_a_trial_charts_both_boxes_as_it_goes_and_stops(language):
    tab = editor(table="points", language=language)
    tab.fill(edit.SetText("points.cat", "30"))
    tab.press(edit.UseBox("trial"))
    tab.hear(1)
    assert tab.attribute("dialog progress", "max") == str(trial_job.GAMES_EACH)
    cats = tab.all(".trial-chart")[2].css("tbody tr")[0]
    shipped, own = (float(cats.css_first(side).text()) for side in (".standard", ".own"))
    assert own >= 30 > shipped >= 3
    tab.press(StopTrial())
    assert tab.job is None and not tab.all("dialog progress") and tab.all(".trial-chart")
