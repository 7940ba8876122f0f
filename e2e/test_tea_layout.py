"""Formosa Tea's table, where only a browser can tell: what covers what, and what moves."""

from itertools import combinations

import ilha
from engine.formosa_tea import tea_positions
from engine.playing import box_with
from playing import LONG_NAMES, open_game, played, press, tap_move

PHONE = (390, 664)
SIZES = (PHONE, (844, 340), (768, 1024), (1366, 657))
THREE_RIVALS_HARVESTED = "ILHA01H05Yii19NKMN8LGyhrURLIiLbgHgXICsQGGIeDbcmZsqiEl71nXjtvxR05K6D140i3s1JyBlx"


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def boxes(page, selector):
    found = page.eval_on_selector_all(
        selector,
        "all => all.map((one) => ({ ...one.getBoundingClientRect().toJSON(), name: one.className }))",
    )
    assert found, selector
    return found


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def test_choosers_keep_their_options_apart_and_a_harvest_keeps_the_table_in_view(live):
    page = live(tea_positions.MANY_SCENTINGS, size=PHONE, touch=True)
    for size in SIZES:
        resize(page, size)
        press(page, "#scented-factory")
        options = boxes(page, "#sheet .option")
        assert len(options) == 8 and not any(overlap(*pair) for pair in combinations(options, 2))
        page.keyboard.press("Escape")
        press(page, "#bush-a2")
        (sheet,) = boxes(page, "#sheet")
        needed = boxes(page, "#bush-a2, #board .ft-merchant")
        assert not any(overlap(sheet, one) for one in needed), size
        page.keyboard.press("Escape")


def test_each_of_three_turn_cards_shows_all_three_teas_of_a_mixed_harvest(live):
    page = live(THREE_RIVALS_HARVESTED, size=PHONE)
    page.wait_for_selector(".turn-card.of-3 .got > :nth-child(3)")
    spills = "all => all.map((one) => one.scrollWidth - one.clientWidth)"
    assert page.eval_on_selector_all(".turn-card .got", spills) == [0, 0, 0]


def test_a_junk_sails_with_an_export(live):
    page = live(tea_positions.MANY_SCENTINGS, size=PHONE, reduced_motion="no-preference")
    page.evaluate("""() => document.querySelector("#berth-2 .junk")
        .addEventListener("transitionrun", () => { document.body.dataset.sailed = "" })""")
    tap_move(page, "export 2 m3 fair")
    page.wait_for_selector("body[data-sailed]")


def test_an_outsize_box_or_large_text_only_scrolls_down(live):
    box = box_with(
        "formosa-tea",
        process={"oolong": [{"step": "fermenting", "effect": "dry 12"}] * 10},
        workers={"farmers": 6, "masters": [6, 6, 6]},
        domestic={"points": [199] * 41, "rewards": ["points 20"] * 41},
    )
    page = live(tea_positions.FULL_OF_BLACK_TEA)
    for game in (ilha.load(tea_positions.MANY_SCENTINGS), ilha.new_game("formosa-tea", 4, seed=1, box=box)):
        open_game(page, game)
        for size, text in [((320, 568), "100%"), (PHONE, "200%"), (SIZES[-1], "200%")]:
            page.evaluate("text => { document.documentElement.style.fontSize = text }", text)
            resize(page, size)
            parts = boxes(page, ".ft-bush, .ft-bay, .ft-merchant, .ft-berth, .ft-cart, .ft-factory")
            assert not [pair for pair in combinations(parts, 2) if overlap(*pair)], size
            assert all(part["left"] >= 0 and part["right"] <= size[0] for part in parts), size


# Words that are drawn smaller than 11 px, and scores that do not show whole.
ILLEGIBLE = """() => {
  const scale = Number(document.querySelector("#board .stage").style.scale) || 1;
  const small = [...document.querySelectorAll("#board .stage *:not(.sr-only)")].filter((one) =>
    [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    && parseFloat(getComputedStyle(one).fontSize) * scale < 10.95);
  const cut = [...document.querySelectorAll("#board [data-score]")].filter((score) =>
    score.getBoundingClientRect().right > score.closest("button").getBoundingClientRect().right + 1);
  return [...small, ...cut].map((one) => one.outerHTML);
}"""


def test_nothing_is_under_11_px_and_long_names_leave_the_scores_whole(live):
    page = live(played("formosa-tea", 4, 280, names=LONG_NAMES).code())
    for size in (*SIZES, (360, 560)):
        resize(page, size)
        assert page.evaluate(ILLEGIBLE) == [], size
