"""The box editor in a real browser: typing, focus, files, links and accessibility."""

import pytest
from playwright.sync_api import expect

import ilha
from accessibility import violations
from hosting import address, wait_until_live
from playing import command, press
from run_length import short_or_full

PHONE = (390, 844)
SMALL_TARGETS = """() => [...document.querySelectorAll(".editor :is(button, select, input, label.button)")]
  .filter((control) => control.checkVisibility() && !control.matches(".board *, .sr-only"))
  .filter((control) => {
    const { width, height } = (control.closest(".check") ?? control).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  }).map((control) => control.outerHTML)"""


def by_id(page, id_):
    return page.locator(f'[id="{id_}"]')


def open_editor(page, game="jungle-rumble", table=""):
    page.click("#tools")
    page.click(command("editor"))
    page.check(f"input[value={game}]")
    if table:
        page.click(f"#table-{table}")
    return page


def test_a_box_is_typed_kept_played_and_received_on_another_device(visit):
    page = open_editor(visit(size=PHONE, touch=True))
    field = page.get_by_label("2 cats", exact=True)
    field.clear()
    field.press_sequentially("7x")
    expect(field).to_be_focused()
    expect(field).to_have_accessible_description("2 cats: enter a whole number from 1 to 99.")

    page.reload()
    wait_until_live(page)
    press(page, "#table-points", "#play")
    expect(field).to_be_focused()
    expect(field).to_be_in_viewport()
    expect(field).to_have_value("7x")
    field.fill("77")
    press(page, "#show-board")
    expect(page.locator(".preview .board")).to_contain_text("77")
    press(page, "#play", "#start")
    page.wait_for_selector("#table")

    friend = visit(address(page), locale="zh-TW")
    friend.click("#own-box")
    expect(friend.locator("dialog tbody td")).to_have_text(["77", "6"])
    press(friend, command("keep-box"), f"dialog {command('editor')}")
    expect(friend.get_by_label("2 隻貓", exact=True)).to_have_value("77")


def test_the_keyboard_moves_adds_and_removes_spaces_and_the_focus_follows(live):
    page = live("/editor/formosa-tea")
    page.click("#table-process")
    page.click("#arrange")
    by_id(page, "later-process.black.0").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(by_id(page, "entry-process.black.2.step")).to_have_value("withering")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(by_id(page, "add-process.black")).to_be_focused()
    page.keyboard.press("Enter")
    for key in ("Tab", "End", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("drying slowly")
    expect(by_id(page, "name-process.black.2.step")).to_have_value("drying slowly")
    expect(page.locator(".preview .board [aria-label*='drying slowly' i]").first).to_be_attached()
    for _ in range(3):
        page.click("#undo")
    expect(by_id(page, "entry-process.black.2.step")).to_have_value("withering")


def test_an_exported_file_is_read_by_python_and_by_another_browser(live, tmp_path):
    page = live("/editor/jungle-rumble")
    page.click("#table-monkey")
    page.get_by_label("Gold for each cat hired").fill("3")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert (path.name, ilha.load_box(path).tables["monkey"]["price"]) == ("My box 1.toml", 3)

    path.write_text(path.read_text("utf-8"), "utf-16", newline="\r\n")
    other = live("/editor/formosa-tea", touch=True)
    other.set_input_files("[data-file]", path)
    other.click("#table-monkey")
    expect(other.get_by_label("Gold for each cat hired")).to_have_value("3")


def test_a_field_with_the_cursor_in_it_shows_what_another_tab_stored(visit):
    page = open_editor(visit(), table="monkey")
    price = "Gold for each cat hired"
    page.get_by_label(price).fill("3")
    other = visit(address(page), context=page.context)
    other.click("#table-monkey")
    other.get_by_label(price).fill("9")
    expect(page.get_by_label(price)).to_have_value("9")
    assert page.evaluate("document.activeElement.id") == "entry-monkey.price"


@pytest.mark.parametrize(
    ("scheme", "size", "locale"),
    [*short_or_full([], [("light", (1366, 768), "en-US")]), ("dark", PHONE, "zh-TW")],
)
def test_it_passes_axe_fits_the_screen_and_has_large_targets(visit, scheme, size, locale):
    page = open_editor(visit(scheme=scheme, size=size, locale=locale), table="rulings")

    def audit():
        assert violations(page, has_sticky_bar=True) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
        assert page.evaluate(SMALL_TARGETS) == []

    audit()
    page.check("input[value=formosa-tea]")
    page.click("#table-tokens")
    by_id(page, "entry-tokens.0.name").select_option(" ")
    audit()
    by_id(page, "name-tokens.0.name").fill("炭焙")
    page.click("#show-board")
    audit()
    press(page, command("use-box differences"))
    audit()
