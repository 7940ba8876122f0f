"""Saves, where it takes a real browser: reloads, its history, tabs, files and a quota."""

from playwright.sync_api import expect

import ilha
from hosting import address, new_code, play_a_move, reload
from ilha.text import catalogue
from playing import command, go_to_saves, middle_of, open_game, played, press, seat_a_person

say = catalogue("en").say
HOSTILE = "<img src=x onerror=f()>"
WATCH_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
FILL_STORAGE = """(name) => {
  for (const key of Object.keys(localStorage)) if (key.includes(":cache:")) localStorage.removeItem(key);
  for (let size = 1 << 22, count = 0; size; count++) {
    const key = `ilha:${location.pathname}:${name}${count}`;
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_a_game_survives_back_forward_and_a_reload(visit):
    page = visit(prepare=lambda page: page.add_init_script(WATCH_PERSIST))
    press(page, command("setup jungle-rumble"))
    seat_a_person(page, 1)
    press(page, "#start")
    for _ in range(3):
        play_a_move(page)
    latest = address(page)
    page.wait_for_function("window.askedToPersist")

    page.go_back()
    expect(page.locator("[data-play]").first).to_contain_text(say("home.continue"))
    page.go_forward()
    expect(page.locator("#table")).to_have_attribute("data-decision", "3")

    page.click("#undo")
    reload(page)
    page.click("#redo")
    assert address(page) == latest
    expect(page.locator(".notice")).to_have_count(0)


# Chromium skips a page's entries once it has added one without a new tap.
COUNT_PUSHES = """
let isTapped = false;
addEventListener("click", (event) => { isTapped ||= event.isTrusted }, true);
addEventListener("popstate", () => { isTapped = false }, true);
window.untappedPushes = 0;
const push = history.pushState.bind(history);
history.pushState = (...given) => { untappedPushes += !isTapped; isTapped = false; push(...given) };
"""


def test_back_works_twice_running_and_never_adds_an_entry(visit):
    page = visit(prepare=lambda page: page.add_init_script(COUNT_PUSHES))
    for opener, screen in (("open-about", "dialog"), ("rules", "#rulebook"), ("saves", "#saves")):
        press(page, command(opener))
        expect(page.locator(screen)).to_be_visible()
        page.go_back()
        expect(page.locator(screen)).to_have_count(0)
        expect(page.locator("#home")).to_be_visible()

    press(page, command("setup formosa-tea"))
    seat_a_person(page, 1)
    press(page, "#start")
    for opener, cover in (("#menu", "dialog"), ('[data-holds*="|harvest"]', "#sheet"), ("#open-log", "#log")):
        press(page, opener)
        page.keyboard.press("Escape")
        play_a_move(page) if cover == "#log" else None
        code = address(page)
        press(page, opener)
        page.go_back()
        expect(page.locator(cover)).to_have_count(0)
        expect(page.locator("#table")).to_be_visible()
        assert address(page) == code
    page.go_back()
    expect(page.locator("#home")).to_be_visible()

    # A dialog that was closed by hand leaves no step for Back to waste.
    press(page, "[data-play]", "#menu", command("close"))
    page.go_back()
    expect(page.locator("#home")).to_be_visible()
    assert page.evaluate("untappedPushes") == 0


def test_a_double_click_on_one_bin_deletes_one_game_and_deep_nesting_is_refused(live, tmp_path):
    page = live("/saves")
    (links := tmp_path / "chat.txt").write_text("\n".join(new_code(id=f"{n:012}") for n in range(4)))
    page.set_input_files("[data-file]", links)
    press(page, "dialog .primary")
    page.wait_for_timeout(500)
    page.mouse.dblclick(*middle_of(page, command("delete-save")), delay=60)
    expect(page.locator("#bin")).to_have_text("Bin (1)")
    expect(page.locator(".saves li")).to_have_count(3)
    links.write_text("[" * 10_000)
    page.set_input_files("[data-file]", links)
    expect(page.locator("#notice-import")).to_contain_text(say("saves.file-unknown"))


def test_two_tabs_keep_both_games_and_see_each_others_saves(visit):
    first = visit(new_code())
    second = visit(new_code(), context=first.context)
    for page, move in zip((first, second), ilha.load(new_code()).legal_moves(), strict=False):
        page.locator(f'[data-move="{move}"]').first.dispatch_event("click")
        page.wait_for_function("Object.values(localStorage).join().includes(location.hash.slice(1))")
    expect(second.locator("#notice-storage")).to_contain_text(say("saves.other-tab"))
    go_to_saves(first)
    expect(first.locator(".saves li")).to_have_count(2)
    go_to_saves(second)
    press(second, command("delete-save"))
    expect(first.locator(".saves li")).to_have_count(1)


def test_rename_export_delete_import_and_a_full_storage(visit):
    page = visit(new_code())
    play_a_move(page)
    code = address(page)
    go_to_saves(page)
    press(page, command("rename"))
    page.keyboard.press("Escape")
    press(page, command("rename"))
    page.keyboard.type(f"{HOSTILE}\n")
    with page.expect_download() as download:
        press(page, "#backup", command("download-backup"))
    page.keyboard.press("Escape")
    press(page, command("delete-save"))
    expect(page.locator(".saves li")).to_have_count(0)
    page.set_input_files("[data-file]", download.value.path())
    expect(page.locator(".saves strong")).to_have_text(HOSTILE)
    page.keyboard.press("Escape")
    press(page, f".saves {command('resume')}")
    assert address(page) == code

    page.evaluate(FILL_STORAGE, "cache:old")
    open_game(page, played("formosa-tea", 2, 3))
    page.wait_for_function("Object.keys(localStorage).filter((key) => key.includes('/:game:')).length === 2")
    assert "cache:old" not in page.evaluate("Object.keys(localStorage).join()")
    expect(page.locator(".notice")).to_have_count(0)
    page.evaluate(FILL_STORAGE, "filler")
    open_game(page, played("formosa-tea", 3, 4))
    expect(page.locator("#notice-storage")).to_contain_text(say("saves.full"))
