"""Playing as a person does: by real clicks or keys, on things that show."""

import ilha
from ilha.core.tags import Tags

LONG_NAMES = ("Wolfeschlegelsteinhausen", "大稻埕永樂町錦記茶行的第三代老闆娘", "<b>&amp;</b> 🍵", "مريم")


def played(name, players, decisions=10_000, until=None, seed=1, names=()):
    """Played by novices for some decisions, and then until a legal move starts with `until`."""
    game, novice = ilha.new_game(name, players, seed=seed), ilha.bot("novice", seed=seed)
    while not game.is_over:
        if len(game.moves) >= decisions and any(
            str(move).startswith(until or "") for move in game.legal_moves()
        ):
            break
        game.play(novice.choose(game))
    game.tags = Tags(names=names[:players])
    return game


def open_game(page, game):
    """Enters the game's link in a page that is already live."""
    page.evaluate(
        """code => new Promise((done) => {
          addEventListener("hashchange", () => setTimeout(done), { once: true });
          location.hash = code;
        })""",
        game.code(),
    )
    assert page.get_attribute("#table", "data-decision") == str(len(game.moves))


# Where a finger would land: the control's middle, once in view and under nothing else.
AIM = """(move) => {
  const control = [...document.querySelectorAll(`[data-move="${move}"], [data-holds*="|${move}|"]`)]
    .filter((element) => element.offsetParent || element.closest(".chooser"))
    .sort((a, b) => b.hasAttribute("data-move") - a.hasAttribute("data-move"))[0];
  document.querySelector(".shield")?.remove();
  for (const scroll of [false, true]) {
    if (scroll) control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    if (control.contains(document.elementFromPoint(x, y))) {
      return { x, y, opens: !control.dataset.move, scrolled: scroll, side: Math.min(box.width, box.height) };
    }
  }
  throw new Error(`${move} is covered`);
}"""


def click_move(page, move, touch=False):
    """Returns what it took: one entry a click."""
    clicks = []
    while not clicks or clicks[-1]["opens"]:
        assert len(clicks) < 2, f"{move} is not in its chooser"
        clicks.append(page.evaluate(AIM, str(move)))
        (page.touchscreen.tap if touch else page.mouse.click)(clicks[-1]["x"], clicks[-1]["y"])
    return clicks


def wait_for_decision(page, number):
    page.wait_for_selector(f'#table[data-decision="{number}"]')


def score_sheets(page, players):
    rows = page.eval_on_selector_all(
        "#ending [data-category]",
        """rows => rows.map((row) =>
          [row.dataset.category, [...row.querySelectorAll("td")].map((cell) => +cell.textContent)])""",
    )
    return [{category: points[seat] for category, points in rows} for seat in range(players)]
