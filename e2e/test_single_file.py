"""Ilha from a disk."""

import shutil

from playwright.sync_api import expect

from hosting import new_code, play_a_move, wait_for_offline_state
from ilha.text import catalogue


def test_the_single_file_plays_alone(visit, site_dir, tmp_path):
    copy = tmp_path / "島嶼 桌遊 (1).html"
    shutil.copy(site_dir / "ilha.html", copy)
    page = visit(new_code(), url=copy.as_uri())
    play_a_move(page)
    build = page.evaluate("ilhaHost.build")
    assert (build["single"], build["singleFileUrl"]) == (True, "")
    assert page.evaluate("async () => typeof await ilhaHost.qrcode()") == "function"
    assert "Apache License" in page.evaluate("ilhaHost.asset('licences/pyscript.txt')")
    wait_for_offline_state(page, "unavailable")


def test_the_site_offers_the_single_file(visit, site_dir, site_url):
    page = visit()
    offered = page.request.get(site_url + page.evaluate("ilhaHost.build.singleFileUrl"))
    assert offered.body() == (site_dir / "ilha.html").read_bytes()


def test_the_folder_opened_from_a_disk_points_to_the_single_file(visit, site_dir):
    page = visit(url=(site_dir / "index.html").as_uri(), wait=False)
    expect(page.locator("#boot-message")).to_have_text(catalogue("en").say("boot.from_disk"))
    expect(page.locator("#boot-retry")).to_be_hidden()
