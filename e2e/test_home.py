"""The front page on a phone: what fits, and that nothing moves when Python starts."""

from playwright.sync_api import expect

from hosting import new_code, play_a_move, wait_for_decider, wait_until_live
from playing import PHONE, command, press

PLACES = """() => [...document.querySelectorAll("[data-play], .cover")].map((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return { game: one.closest("section").id, x, y, width, bottom: y + height };
})"""


def places_before_and_after_python(page):
    page.wait_for_selector("[data-play]")
    assert not page.locator("[data-ready]").count()
    before = page.evaluate(PLACES)
    wait_until_live(page)
    page.wait_for_function("document.fonts.size === 2")
    return before, page.evaluate(PLACES)


def test_both_games_and_start_are_in_view_and_nothing_jumps_for_a_newcomer_or_on_a_return(visit, site_url):
    page = visit(size=PHONE, touch=True, wait=False)
    before, after = places_before_and_after_python(page)
    assert before == after and max(place["bottom"] for place in after) <= PHONE[1]

    press(page, command("setup formosa-tea"), command("add-seat"), '[value="online"]', "#more")
    expect(page.locator("#start")).to_be_in_viewport(ratio=1)

    page.evaluate("code => { location.hash = code }", new_code("formosa-tea", bots=("", "master")))
    wait_for_decider(page, "here")
    play_a_move(page)
    page.goto("about:blank")
    page.goto(site_url, wait_until="commit")
    before, after = places_before_and_after_python(page)
    assert before == after and after[0]["game"] == "box-formosa-tea"
    expect(page.locator("[data-play]").first).to_contain_text("Captain Hai")
