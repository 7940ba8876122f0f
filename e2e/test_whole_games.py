"""Whole games by real taps, at every size, with the engine in CPython as the judge."""

import pytest

import ilha
from hosting import address, wait_until_live
from ilha.registry import GAMES
from playing import (
    LAPTOP,
    PHONE,
    SIDEWAYS,
    TABLET,
    command,
    open_game,
    played,
    press,
    quick_box,
    score_sheets,
    seat_a_person,
    skip_interlude,
    tap_move,
)
from run_length import short_or_full

# Everything that is wrong with the table as it stands.
MISFITS = """() => {
  const found = [];
  const tip = document.getElementById("tip"); // It is meant to hang out of its owner.
  tip?.style.setProperty("display", "none");
  for (const part of [document.documentElement, board, dock, document.querySelector(".bar")]) {
    const spill = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
    if (spill <= (part === document.documentElement ? 0 : 1)) continue;
    const room = part.getBoundingClientRect();
    const outside = [...part.querySelectorAll("*")].filter((one) => {
      const { right, bottom } = one.getBoundingClientRect();
      return right > room.right + 1 || bottom > room.bottom + 1;
    });
    const names = outside.slice(0, 5).map((one) => one.id || one.getAttribute("class"));
    found.push(`${part.id || part.tagName} scrolls by ${spill}, for ${names}`);
  }
  for (const control of document.querySelectorAll("#table :is([data-move], [data-holds]):not(#sheet *)")) {
    if (!control.checkVisibility()) continue;
    const { x, y, width, height } = control.getBoundingClientRect();
    const name = control.dataset.move ?? control.dataset.opens;
    const least = control.dataset.move ? 43.5 : 23.5;
    if (Math.min(width, height) < least) found.push(`${name}: ${width}×${height}`);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit) && !hit?.closest("#sheet")) found.push(`${name} is covered`);
  }
  tip?.style.removeProperty("display");
  return found;
}"""
BOARD = "JSON.stringify(board.getBoundingClientRect())"
# The most that a card hides of any one of the things that it speaks of.
COVERED = """([card, spoken]) => {
  const a = document.querySelector(card).getBoundingClientRect();
  return Math.max(0, ...[...document.querySelectorAll(spoken)].map((one) => {
    const b = one.getBoundingClientRect();
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return across > 0 && down > 0 ? (across * down) / (b.width * b.height) : 0;
  }));
}"""
DEVICES = {
    "phone": (4, PHONE, "en-US"),
    "phone for two": (2, PHONE, "en-US"),
    "sideways": (3, SIDEWAYS, "zh-TW"),
    "tablet": (4, TABLET, "zh-TW"),
    "laptop": (2, LAPTOP, "en-US"),
}
EVERY_TABLE = [(name, device) for name in GAMES for device in ("phone", "sideways", "tablet", "laptop")]
TAPPED_THROUGH = short_or_full([("jungle-rumble", "laptop"), ("formosa-tea", "phone for two")], EVERY_TABLE)
SAMPLES = 3


def check_and_tap(page, place, number, move):
    assert (page.evaluate(MISFITS), page.evaluate(BOARD)) == ([], place), number
    taps = tap_move(page, move)
    assert taps[-1]["side"] >= 43.5 and not any(tap["scrolled"] for tap in taps), (number, move, taps)
    assert page.get_attribute("#table", "data-decision") == str(number + 1)
    skip_interlude(page)


@pytest.mark.parametrize(("name", "device"), [table for table in EVERY_TABLE if table not in TAPPED_THROUGH])
def test_positions_from_all_through_a_game_fit_one_screen(live, name, device):
    players, size, locale = DEVICES[device]
    record = played(name, players)
    page = live(record.after(0).code(), size=size, locale=locale, touch=size != LAPTOP)
    place = page.evaluate(BOARD)
    for sample in range(1, SAMPLES + 1):
        number = sample * (len(record.moves) - 1) // SAMPLES
        open_game(page, record.after(number))
        address(page)  # which waits for the paint
        check_and_tap(page, place, number, record.moves[number])
    assert score_sheets(page, players) == [record.view().score_sheet(seat) for seat in range(players)]


@pytest.mark.parametrize(("name", "device"), TAPPED_THROUGH)
def test_a_whole_game_fits_one_screen(visit, name, device):
    players, size, locale = DEVICES[device]
    box = quick_box(name)
    page, record = visit(size=size, locale=locale, touch=size != LAPTOP), played(name, players, box=box)
    press(page, command(f"setup {name}"), *[command("add-seat")] * (players - 2))
    for row in range(1, players):
        seat_a_person(page, row)
    if record.setup.rules.has_chance:
        press(page, "#more")
        page.fill("#seed", "1")
        page.select_option('[data-set="set-box"]', box)
    press(page, "#start")
    history, place = record.history(), page.evaluate(BOARD)
    reload_at = next(
        n for n, moment in enumerate(history) if n > 20 and moment.view.player != moment.view.active
    )
    for number, move in enumerate(record.moves):
        if number == reload_at and size == PHONE:
            prompt = page.inner_text(".prompt")
            page.reload()
            wait_until_live(page)
            assert page.inner_text(".prompt") == prompt
        check_and_tap(page, place, number, move)
    assert score_sheets(page, players) == [record.view().score_sheet(seat) for seat in range(players)]
    assert ilha.load(address(page)).moves == record.moves


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_leaves_the_board_still_and_its_moves_in_view(live, name):
    page = live(played(name, 2, 0).code(), size=PHONE, touch=True)
    place = page.evaluate(BOARD)
    press(page, "#hint")
    page.wait_for_selector("#board .badge")
    assert page.evaluate(COVERED, ["#hints", "#board .legal:has(> .badge)"]) < 0.05
    assert page.evaluate(BOARD) == place
    page.keyboard.press("Escape")
    assert not page.locator("#hints").count()
