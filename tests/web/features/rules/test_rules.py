"""Looking things up in the rules."""

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA
from ilha.registry import GAMES
from ilha.text import Translator, languages
from ilha_web.features.editor import commands as edit
from ilha_web.features.rules.book import ClearTicks, LookUp, TickStep, TurnTo
from ilha_web.features.rules.opening import chapter_about
from ilha_web.features.rules.screen import RulesFor, RulesOfBox
from ilha_web.games.registry import manual_of
from ilha_web.table import commands as do
from web.fake_browser import Tab


def sections(tab):
    return [node.id.removeprefix("rule-") for node in tab.all(".manual section")]


@pytest.mark.parametrize(
    ("game", "section", "source", "words"),
    [
        (TEA, "finish", "provisional", "1 / 3 / 5 / 8 / 11 / 14"),
        (TEA, "end", "provisional", "up to 60 points"),
        (TEA, "history", "provisional", "1862"),
        (TEA, "technology", "provisional", "brand"),
        (TEA, "aim", "ruling", "act again after passing"),
        (TEA, "aid", "ruling", "else 1"),
        (JUNGLE, "act", "provisional", "2, 6, 10"),
        (JUNGLE, "aid", "provisional", "hires a cat for 1 gold"),
        (JUNGLE, "feed", "ruling", "If you are short"),
    ],
)
def test_what_is_ours_is_marked_where_it_stands(game, section, source, words):
    assert words.lower() in Tab(f"/rules/{game}/{section}").text(f".manual .marked.{source}").lower()


@pytest.mark.parametrize("game", GAMES)
def test_every_language_has_the_same_marks(game):
    def marks(language, page):
        tab = Tab(f"/rules/{game}/{page}", language=language)
        assert "[" not in tab.text(".manual")
        return sorted(node.attributes["class"] for node in tab.all(".manual .marked"))

    for page in ("", "aid", "set-up"):
        assert all(marks(language, page) == marks("en", page) for language in languages())


@pytest.mark.parametrize("page", ["", "aid", "set-up"])
@pytest.mark.parametrize("game", GAMES)
def test_a_mark_shows_no_words_and_opens_a_note_that_explains_it(game, page):
    tab = Tab(f"/rules/{game}/{page}")
    marks = tab.all(".manual .source-mark")
    assert marks and not tab.all(".manual .source")
    for mark in marks:
        name = mark.css_first(".sr-only").text()
        assert mark.text() == name
        assert name.strip(" ()") in tab.text(f"#{mark.attributes['popovertarget']}[popover]")


def test_an_own_value_is_no_longer_called_a_stand_in():
    tab = Tab(f"/editor/{JUNGLE}")
    tab.fill(edit.SetText("tiger.food.0", "3"))
    tab.go_to(f"/rules/{JUNGLE}/act")
    tab.fill(RulesOfBox(next(iter(tab.storage)).removeprefix("box:")))
    assert "3, 6, 10" in tab.reloaded().text(".marked.own")


def test_a_section_has_an_address_and_neighbours():
    tab = Tab(f"/rules/{TEA}")
    assert "2019" in tab.text(".edition") and len(sections(tab)) == len(tab.all(".contents li"))
    tab.press(TurnTo("scent"))
    assert (tab.fragment, sections(tab.reloaded())) == (f"/rules/{TEA}/scent", ["scent"])
    tab.click("#section-link")
    assert tab.copied[0].endswith(f"#/rules/{TEA}/scent")
    tab.click("#later-section")
    assert sections(tab) == ["technology"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("query", "found"), [("RUSH  straight", ["make"]), ("直達終點", ["make"]), ("<b>(", [])]
)
def test_a_search_in_either_language_finds_the_section(language, query, found):
    tab = Tab(f"/rules/{TEA}", language=language)
    tab.fill(LookUp(query))
    assert sections(tab) == found
    assert bool(tab.all("mark")) == bool(found and query.isascii() == (language == "en"))


def test_the_checklist_follows_the_players_and_the_box():
    tab = Tab(f"/rules/{TEA}/set-up")
    tab.fill(RulesFor("4"))
    tab.fill(RulesOfBox("four-workers"))
    tab.fill(TickStep(1, True))
    assert len(tab.all(".checklist [checked]")) == 1
    text = tab.reloaded().text(".checklist")
    assert all(words in text for words in ("4 columns", "draw 4,", "2 farmers and 2 masters"))


@pytest.mark.parametrize("game", GAMES)
def test_every_move_on_a_board_has_its_chapter(game):
    played = ilha.new_game(game, seed=1)
    ids = {chapter.id for chapter in manual_of(Translator("en", game), played.setup).chapters}
    assert {chapter_about(game, "", move.notation) for move in played.legal_moves()} <= ids


def test_what_is_this_leads_to_the_section():
    tab = Tab(ilha.new_game(TEA, seed=1).code())
    tab.press(do.Explain())
    tab.signal(do.AskAbout(tab.attribute("#bush-a1", "data-about"), ""))
    tab.click("#read-rule")
    assert sections(tab) == ["harvest"]


def ticks(tab):
    return len(tab.all(".checklist [checked]"))


def test_the_checklists_ticks_last_until_they_are_cleared():
    tab = Tab(f"/rules/{TEA}/set-up")
    tab.fill(TickStep(0, True))
    tab.reloaded().fill(TickStep(1, True))
    tab.fill(TickStep(2, True))
    tab.fill(RulesFor("3"))
    assert ticks(tab) == 0
    tab.fill(RulesFor("2"))
    assert ticks(tab) == ticks(tab.reloaded()) == 3
    tab.press(ClearTicks())
    assert ticks(tab) == 0 and not tab.storage


def test_with_storage_full_a_tick_shows_and_is_said_to_be_unsaved():
    tab = Tab(f"/rules/{TEA}/set-up")
    tab.storage.trouble = "full"
    tab.fill(TickStep(0, True))
    assert ticks(tab) == 1 and "not saved" in tab.text("#notice-storage")


@pytest.mark.parametrize("box", ["", "gone"])
def test_the_list_of_boxes_always_shows_the_one_in_use(box):
    tab = Tab(f"/rules/{TEA}/set-up/2/{box}")
    tab.fill(RulesFor("3"))
    assert tab.attribute("#box [selected]", "value") == "standard"
    assert tab.fragment == f"/rules/{TEA}/set-up/3"


@pytest.mark.parametrize("query", ["shuffle weather tiles", "洗勻四張天氣卡"])
def test_a_search_finds_the_set_up(query):
    tab = Tab(f"/rules/{TEA}")
    tab.fill(LookUp(query))
    assert "set-up" in sections(tab)
