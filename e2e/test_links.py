"""A game by link between two browsers: the share sheet, the clipboard, the QR code and the address."""

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import ilha
from hosting import address, new_code, play_a_move
from playing import command, go_home, press

SHARE_SHEET = "navigator.share = async ({ text }) => (window.sent = text)"


def play_until_sent(page):
    while not page.locator("#send").count():
        play_a_move(page)
    press(page, "#send")


def test_a_game_goes_to_a_phone_and_back(visit, site_url, tmp_path):
    ana = visit(new_code(names=("Ana", "小林"), receiver=0), scheme="dark")
    press(ana, "#dialog-which-player .primary")
    ana.context.grant_permissions(["clipboard-read", "clipboard-write"])
    play_until_sent(ana)
    press(ana, command("copy"))
    expect(ana.locator("#notice-brief")).to_contain_text("Copied")
    words, link = ana.evaluate("navigator.clipboard.readText()").splitlines()
    assert words == "Jungle Rumble, round 1: 小林 to play."
    assert link.startswith(f"{site_url}?openExternalBrowser=1#ILHA")
    press(ana, "#notice-brief .tool")
    ana.locator(".qr").screenshot(path=tmp_path / "qr.png")
    assert zxingcpp.read_barcode(Image.open(tmp_path / "qr.png")).text == link
    ana.keyboard.press("Escape")

    lin = visit(url=f"{link}」。", size=(390, 844), prepare=lambda page: page.add_init_script(SHARE_SHEET))
    press(lin, "#dialog-which-player .primary")
    expect(lin.locator(".turn.unseen").first).to_contain_text("Ana")
    play_until_sent(lin)
    press(lin, command("send"))
    reply = lin.evaluate("sent")

    go_home(ana)
    ana.evaluate("text => navigator.clipboard.writeText(text)", reply)
    ana.focus("#paste")
    ana.keyboard.press("ControlOrMeta+V")
    ana.keyboard.press("Enter")
    expect(ana.locator(".turn.unseen").first).to_contain_text("小林")
    latest = address(ana)
    assert latest == ilha.load(reply).code()

    ana.goto(f"{site_url}#{latest[:-5]}")
    expect(ana.locator("#notice-link")).to_contain_text("cut")
    assert address(ana) == latest
    play_a_move(ana)
