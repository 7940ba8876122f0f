"""Whole games by real clicks, with the engine in CPython as the judge."""

import pytest

import ilha
from hosting import wait_until_live
from ilha.registry import GAMES
from ilha_web.games.view import lesson_of
from playing import click_move, open_game, played, score_sheets, wait_for_decision

DESKTOP = {"size": (1366, 768)}
PHONE = {"size": (390, 844), "touch": True, "locale": "zh-TW"}
FITS = """() => {
  const board = document.getElementById("board");
  return document.documentElement.scrollWidth <= innerWidth && board.scrollWidth <= board.clientWidth;
}"""


@pytest.mark.parametrize(
    ("name", "players", "device"),
    [
        ("jungle-rumble", 4, DESKTOP),
        ("jungle-rumble", 2, PHONE),
        ("formosa-tea", 4, DESKTOP),
        ("formosa-tea", 2, PHONE),
    ],
    ids=["jungle-desktop", "jungle-phone", "tea-desktop", "tea-phone"],
)
def test_a_whole_game_from_the_home_screen(visit, name, players, device):
    page, touch, record = visit(**device), device.get("touch", False), played(name, players)
    page.click(f'[data-do="setup"][data-arg="{name}"]')
    page.check(f'[data-set="players"][value="{players}"]')
    for row in range(players):
        page.select_option(f"#sitter-{row}", "")
    if record.setup.rules.has_chance:
        page.fill("#seed", "1")
    page.click("#start")
    nested = (
        n for n, moment in enumerate(record.history()) if n > 20 and moment.view.player != moment.view.active
    )
    reload_at = next(nested)
    for number, move in enumerate(record.moves):
        if number == reload_at:
            prompt = page.inner_text(".prompt")
            page.reload()
            wait_until_live(page)
            assert page.inner_text(".prompt") == prompt
        for click in click_move(page, move, touch):
            assert click["side"] >= 44 if touch else not click["scrolled"], (number, move, click)
        wait_for_decision(page, number + 1)
        assert page.evaluate(FITS), number
    assert score_sheets(page, players) == [record.view().score_sheet(seat) for seat in range(players)]
    assert ilha.load(page.url).moves == record.moves


@pytest.mark.parametrize("name", GAMES)
def test_a_tutorial_to_its_end(visit, name):
    page = visit(**PHONE)
    page.tap(f'[data-do="learn"][data-arg="{name}"]')
    for step in lesson_of(name).steps:
        page.wait_for_selector(f'[data-step="{step.key}"]')
        for move in step.moves:
            assert not any(click["scrolled"] for click in click_move(page, move, touch=True)), step.key
        if not step.moves:
            page.tap("#lesson-next")
    page.wait_for_selector('#table[data-decider="here 0"]:not(:has([data-step]))')
    assert ilha.load(page.url).tags.bots == ("", "novice")


def test_a_double_tap_does_not_play_the_next_players_move(visit):
    game = ilha.new_game("jungle-rumble", 3)
    for move in ("take tiger", "send 1"):
        game.play(move)
    page = visit(game.code())
    page.dblclick('[data-move="rest"]', delay=60)
    assert len(ilha.load(page.url).moves) == 3
    page.click('[data-move="rest"]')
    wait_for_decision(page, 4)


def test_the_log_and_the_arrow_keys_show_the_past_without_changing_the_game(visit):
    game = played("jungle-rumble", 2, 12)
    page = visit(game.code())
    page.click("#log-5 button")
    assert "After decision 5 of 12" in page.inner_text(".prompt")
    page.keyboard.press("ArrowLeft")
    assert page.locator(".chip b").all_inner_texts() == [str(score) for score in game.after(4).scores()]
    assert page.locator("[data-move]").count() == 0
    page.keyboard.press("Escape")
    assert page.locator("[data-move]").count() == len(game.legal_moves())
    assert ilha.load(page.url).moves == game.moves


def test_things_explain_themselves_on_hover_focus_and_touch(visit):
    page = visit(size=(1366, 768), touch=True)
    open_game(page, played("jungle-rumble", 2, 0))
    page.hover("#move-take_beaver")
    assert "digs a river" in page.inner_text("#tip")
    page.tap(".jr-bill")
    assert "2 cats eat 2 each" in page.inner_text("#tip")
    page.tap("#explain")
    page.tap("#move-take_monkey")
    assert "hires a cat" in page.inner_text("#tip")
    page.keyboard.press("Tab")
    assert page.inner_text("#tip").startswith("Food: 6.")
    assert not ilha.load(page.url).moves


def test_scores_keep_their_chips_colour_after_animations_and_dialogs(visit):
    game = played("jungle-rumble", 2)
    page = visit(game.after(10).code(), size=(390, 844), touch=True, reduced_motion="no-preference")
    for number, move in enumerate(game.moves[10:40]):
        if number % 6 == 5:
            page.tap("#menu")
            page.keyboard.press("Escape")
        click_move(page, move, touch=True)
        page.wait_for_function("!document.getAnimations().length")
        colours = page.eval_on_selector_all(
            ".chip :is(bdi, b)", "all => all.map((e) => getComputedStyle(e).color)"
        )
        assert colours[::2] == colours[1::2]


def test_ticking_an_order_beside_the_prompt_leaves_a_phone_where_it_is(visit):
    page = visit(played("formosa-tea", 2, 1, until="rush").code(), **PHONE)
    page.evaluate("scrollTo(0, 0); document.querySelector('#dock .check input').focus()")
    assert page.evaluate("scrollY") == 0
