"""Saves, where it takes a real browser: reloads, its history, tabs, files and a quota."""

from playwright.sync_api import expect

import ilha
from hosting import address, new_code, play_a_move, reload
from ilha.text import catalogue

say = catalogue("en").say
HOSTILE = "<img src=x onerror=f()>"
WATCH_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_a_game_survives_back_forward_and_a_reload(visit):
    page = visit(prepare=lambda page: page.add_init_script(WATCH_PERSIST))
    page.click('[data-do="setup"][data-arg="jungle-rumble"]')
    page.select_option("#sitter-1", "")
    page.click("#start")
    for _ in range(3):
        play_a_move(page)
    latest = address(page)
    assert page.evaluate("askedToPersist")

    page.go_back()
    expect(page.locator(".saves li")).to_have_count(1)
    page.go_forward()
    expect(page.locator("#table")).to_have_attribute("data-decision", "3")

    page.click("#undo")
    reload(page)
    page.click("#redo")
    assert address(page) == latest
    expect(page.locator(".notice")).to_have_count(0)


def test_back_never_leaves_the_site_from_a_dialog_or_a_screen_without_a_link(visit):
    page = visit()
    for opener in ("about", "setup", "edit-box", "learn"):
        page.locator(f'[data-do="{opener}"]').first.click()
        if opener == "learn":
            page.click("#scores")
            page.go_back()
            expect(page.locator("dialog")).to_have_count(0)
            expect(page.locator(".lesson")).to_be_visible()
        page.go_back()
        expect(page.locator("#home")).to_be_visible()
        expect(page.locator("dialog")).to_have_count(0)

    page = visit(new_code())
    code = address(page)
    page.click("#menu")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#table")).to_be_visible()
    assert address(page) == code


def test_two_tabs_keep_both_games_and_see_each_others_saves(visit):
    first = visit(new_code())
    second = visit(new_code(), context=first.context)
    for page, move in zip((first, second), ilha.load(new_code()).legal_moves(), strict=False):
        page.locator(f'[data-move="{move}"]').first.click()
    expect(second.locator("#notice-storage")).to_contain_text(say("saves.other-tab"))
    first.click('[data-do="home"]')
    expect(first.locator(".saves li")).to_have_count(2)
    second.click('[data-do="home"]')
    second.locator('[data-do="delete"]').first.click()
    expect(first.locator(".saves li")).to_have_count(1)


def test_rename_export_delete_import_and_a_full_storage(visit):
    page = visit(new_code())
    play_a_move(page)
    code = address(page)
    page.click('[data-do="home"]')
    page.click('[data-do="rename"]')
    page.keyboard.type(f"{HOSTILE}\n")
    with page.expect_download() as download:
        page.click('[data-do="export"]')
    page.click('[data-do="delete"]')
    expect(page.locator(".saves li")).to_have_count(0)
    page.set_input_files('[data-file="import"]', download.value.path())
    expect(page.locator(".saves strong")).to_have_text(HOSTILE)
    page.click('[data-do="resume"]')
    assert address(page) == code

    page.evaluate(FILL_STORAGE)
    for _ in range(20):  # until the save has outgrown the few bytes that are left
        play_a_move(page)
    expect(page.locator("#notice-storage")).to_contain_text(say("saves.full"))
