"""An owner's tools on a phone: the rules, the score pad, and entering values."""

from playwright.sync_api import expect

import ilha
from accessibility import violations
from playing import command, press

PHONE = {"size": (390, 664), "touch": True}


def audit(page):
    assert violations(page, has_sticky_bar=True) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["size"][0]


def test_a_rule_is_found_from_the_board_and_a_real_game_is_scored(live):
    page = live(ilha.new_game("formosa-tea", seed=1).code(), **PHONE)
    press(page, "#menu", f"dialog {command('explain')}", "#bush-a1")
    expect(page.locator("#tip")).to_be_visible()
    press(page, "#read-rule")
    expect(page.locator(".manual h3")).to_have_text(["Action: harvest"])
    page.locator("#rules-search").press_sequentially("直達")
    expect(page.locator(".manual h3")).to_have_text(["Action: start a batch"])
    audit(page)

    page.evaluate("location.hash = '/score-pad/formosa-tea'")
    press(page, '[id="in-play.0"]')
    page.keyboard.type("31\n28\n5\n")
    expect(page.locator("#pad-result tfoot td")).to_have_text(["51", "28"])
    audit(page)
    with page.expect_download() as download:
        press(page, "#share-pad")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_merchants_are_typed_in_a_run_imported_and_tried(live, tmp_path):
    page = live("/editor/formosa-tea", **PHONE)
    press(page, "#table-merchants", '[id="entry-merchants.cards.0.level"]')
    page.keyboard.type("2\n1\n\n3\n4\n7\n11\n3")
    figures = page.locator("#section-merchants .card-row input")
    assert figures.evaluate_all("all => all.slice(0, 8).map((one) => one.value)") == [
        *"21",
        "",
        *"347",
        "11",
        "3",
    ]
    cells = page.locator("#section-merchants .card-row :is(input, select)")
    assert min(cells.evaluate_all("all => all.map((one) => one.getBoundingClientRect().width)")) >= 44
    audit(page)

    path = tmp_path / "merchants.csv"
    path.write_text("等級;茶種;烏龍茶;紅茶;綠茶;劣;普;良\n1;綠茶;;;2;3;5;8\n", "utf-16")
    press(page, command("open-spreadsheet"))
    page.set_input_files("dialog [data-file]", path)
    page.get_by_role("button", name="Replace them with only 1").click()
    expect(figures).to_have_count(7)

    press(page, "#try-box")
    expect(page.locator(".trial-chart")).to_have_count(3, timeout=180_000)
    press(page, "#trial")
    expect(page.locator("#trial-status")).to_contain_text("Stopped")
    audit(page)
