"""Turn alerts between two browsers. `ILHA_REAL_NTFY=1` runs these against the real ntfy server."""

import json

from playwright.sync_api import expect

import ilha
from accessibility import violations
from ntfy_servers import alerts_at
from rooms import NAMES, Party

# Notes each system notification, with the page out of focus.
NOTIFICATIONS = """() => {
  globalThis.notified = [];
  document.hasFocus = () => false;
  globalThis.Notification = class {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title, { body }) { notified.push([title, body]); }
    close() {}
  };
}"""


def turn_on(page):
    page.dispatch_event("[data-alerts]", "click")
    return page.get_attribute("[data-alert-topic]", "data-alert-topic")


def test_a_closed_page_is_alerted_once_and_a_tap_opens_its_table(phones, ntfy):
    party = Party(phones[:2], ilha.new_game("jungle-rumble", seed=1))
    mover, absent = party.pages
    assert not [url for page in phones for url in page.asked if url.startswith(ntfy)]
    topic = turn_on(absent)
    absent.click("#test-alert")
    expect(absent.locator("#test-outcome")).to_contain_text("Sent")
    assert "Alerts work" in alerts_at(topic, 1)[0]["message"]
    assert violations(absent) == []
    absent.wait_for_selector('#room[data-delivery="sent"]', state="attached")
    absent.goto("about:blank")
    expect(mover.locator("#room .present")).to_have_count(1)

    party.turn()
    alert = alerts_at(topic, 2)[1]
    assert (alert["title"], alert["message"]) == ("Jungle Rumble", "Your turn")
    assert not [word for word in ("ILHA", *NAMES) if word in json.dumps(alert, ensure_ascii=False)]
    mover.click("#nudge")
    expect(mover.locator("#notice-alerts")).to_contain_text("An alert has been sent")
    mover.dispatch_event("#nudge", "click")
    expect(mover.locator("#notice-alerts")).to_contain_text("nudged them already")

    absent.goto(alert["click"])
    party.turns(3)
    party.agree()
    assert len(alerts_at(topic)) == 3


def test_an_open_page_that_is_out_of_focus_shows_a_notification(phones):
    party = Party(phones[:2], ilha.new_game("jungle-rumble", seed=2))
    waiting = phones[1]
    waiting.evaluate(NOTIFICATIONS)
    turn_on(waiting)
    waiting.click("#allow-notifications")
    expect(waiting.locator("dialog")).to_contain_text("You get a notification")
    waiting.keyboard.press("Escape")
    party.turn()
    waiting.wait_for_function("() => notified.length")
    assert waiting.evaluate("notified") == [["Jungle Rumble", "Your turn"]]
    waiting.evaluate("delete document.hasFocus")
