"""A village too large to touch spot by spot, on a phone."""

import ilha
from hosting import address
from playing import PHONE, SIDEWAYS, middle_of, tap_at

INSIDE = """([inner, outer]) => {
  const room = document.querySelector(outer).getBoundingClientRect();
  return [...document.querySelectorAll(inner)].every((one) => {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    return Math.min(left - room.left, room.right - right, top - room.top, room.bottom - bottom) > -1;
  });
}"""


def tall_village():
    """The first player is about to lay a field, with a column of eight already laid."""
    game = ilha.new_game("jungle-rumble", 2, seed=0)
    while True:
        moves = {str(move): move for move in game.legal_moves()}
        south = f"field 0,{len(game.view().villages[0].land.fields) - 1}"
        if game.player == 0 and south == "field 0,8" and south in moves:
            return game
        wanted = (south, "take buffalo") if game.player == 0 else ("rest", "take tiger", "take raccoon")
        game.play(next(filter(moves.__contains__, wanted), game.legal_moves()[0]))


def test_a_tall_village_fits_and_zooms_to_the_spot_touched(live):
    game = tall_village()
    page = live(game.code(), size=SIDEWAYS, touch=True, reduced_motion="no-preference")
    for width, height in (SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        address(page)  # which waits for the paint
        assert page.evaluate(INSIDE, [".jr-spot", "#area-land-0"])
    spot = '.jr-spot[data-key="spot-0,8"]'
    tap_at(page, *middle_of(page, f"#board {spot}"))
    page.wait_for_selector(f"#sheet {spot}")
    page.wait_for_function("!sheet.getAnimations({ subtree: true }).length")
    assert page.evaluate(INSIDE, ["#sheet .jr-spot", "#area-land-0"])
    assert not page.locator('#sheet [data-move="field 0,-1"]').count()
    tap_at(page, *middle_of(page, f"#sheet {spot}"))
    page.wait_for_selector("#sheet", state="detached")
    assert str(ilha.load(address(page)).moves[len(game.moves)]) == "field 0,8"
