"""The decoder of files arrives only when it is needed, and is there offline and in the single file."""

import pytest
from playwright.sync_api import expect

from hosting import wait_until_live

BOX = 'game = "formosa-tea"\nextends = "standard"\n[tokens]\n"包種" = { effect = "bud", count = 1 }'


@pytest.mark.parametrize("where", ["offline", "single file"])
def test_a_big5_box_is_shown_both_ways_and_read_as_chosen(visit, site_dir, where):
    if where == "offline":
        page = visit("/editor/formosa-tea", size=(390, 844), service_workers="allow")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.context.set_offline(True)
        page.reload()
        wait_until_live(page)
    else:
        page = visit("/editor/formosa-tea", url=(site_dir / "ilha.html").as_uri())
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": BOX.encode("cp950")}
    page.set_input_files("[data-file]", file)
    expect(page.locator("dialog li")).to_contain_text(["¥]ºØ", "包種"])
    page.get_by_role("button", name="Read it as Big5").click()
    expect(page.locator("#box-title")).to_have_value("mine")
    assert "\\u5305\\u7a2e" in page.evaluate("Object.values(localStorage).join()")
