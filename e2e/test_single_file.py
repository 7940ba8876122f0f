"""Ilha from a disk."""

import shutil

from playwright.sync_api import expect

from hosting import address, new_code, play_a_move, wait_for_decider
from ilha.text import catalogue


def test_the_single_file_plays_alone(visit, site_dir, tmp_path):
    copy = tmp_path / "島嶼 桌遊 (1).html"
    shutil.copy(site_dir / "ilha.html", copy)
    page = visit(new_code(bots=("novice", "")), url=copy.as_uri())
    wait_for_decider(page, "here")
    play_a_move(page)
    page.click("#share")
    expect(page.locator("dialog .qr")).to_be_visible()
    assert page.input_value("#share-text").splitlines()[1] == address(page)
    assert "Apache License" in page.evaluate("ilhaHost.asset('licences/pyscript.txt')")
    page.keyboard.press("Escape")
    page.click('[data-do="home"]')
    expect(page.locator("[data-play]").first).to_contain_text("Continue")
    page.wait_for_function("document.fonts.size > 0")
    page.click("#tools")
    expect(page.locator("#dialog-tools")).to_be_visible()
    expect(page.locator('[data-do="download-single-file"]')).to_have_count(0)


def test_the_site_offers_the_single_file(live, site_dir):
    page = live("/saves")
    page.evaluate("location.hash = ''")
    page.click("#tools")
    with page.expect_download() as download:
        page.click('[data-do="download-single-file"]')
    assert download.value.suggested_filename == "ilha.html"
    assert download.value.path().read_bytes() == (site_dir / "ilha.html").read_bytes()


def test_the_folder_opened_from_a_disk_points_to_the_single_file(visit, site_dir):
    page = visit(url=(site_dir / "index.html").as_uri(), wait=False)
    expect(page.locator("#boot-message")).to_have_text(catalogue("en").say("boot.from_disk"))
    expect(page.locator("#boot-retry")).to_be_hidden()
