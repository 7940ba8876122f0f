"""How many taps an action of Formosa Tea takes, over the same recorded games in both versions."""

from collections.abc import Iterator

from ilha.formosa_tea.rules.action import Action
from ilha_tools.benchmark.bench import PLAYERS, Bench, visit
from ilha_tools.benchmark.row import Row

_GAME = "formosa-tea"
_SEEDS = (1, 2, 3)
_TARGET = 0.75  # of the baseline's taps

# Plays the moves by the fewest taps on controls that show, and returns how many that took.
# A button that plays several of the moves is one tap. So is opening a chooser, or closing one that is in the
# way. A card or a moment goes by itself, so skipping it is not counted.
_COUNT_TAPS = """async (moves) => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const playedBy = ({ dataset }) =>
    dataset.move ? [dataset.move] : decodeURIComponent(dataset.do.split(" ")[1]).split(";");
  let taps = 0;
  for (let at = 0, opened = 0; at < moves.length; taps += 1) {
    await afterPaint();
    for (const next of shown("[data-next]")) next.click();
    const within = document.getElementById("sheet") ? "#sheet" : "#table";
    const [control] = shown(`${within} :is([data-move], [data-do^="play "])`)
      .filter((one) => playedBy(one).every((move, later) => move === moves[at + later]))
      .sort((one, other) => playedBy(other).length - playedBy(one).length);
    const [way] = shown(within === "#sheet" ? "#sheet header button" : `[data-holds*="|${moves[at]}|"]`);
    if (!control && (!way || opened > 2)) throw new Error(`decision ${at}, ${moves[at]}, cannot be reached`);
    [at, opened] = control ? [at + playedBy(control).length, 0] : [at, opened + 1];
    (control ?? way).click();
  }
  return taps;
}"""
_OPEN_GAME = """async (code) => {
  location.hash = code;
  while (!document.querySelector('#table[data-decision="0"]')) await afterPaint();
}"""


def measure(bench: Bench) -> Iterator[Row]:
    """Play whole four-player games on a phone's screen, every seat by hand, and count the taps."""
    games = [bench.baseline.game(_GAME, PLAYERS, seed, played_by="regular") for seed in _SEEDS]
    actions = sum(isinstance(move, Action) for game in games for move in game.moves)
    counts = []
    with bench.browser(service_workers=False) as context:
        for server in (bench.site, bench.baseline_site):
            page, taps = visit(context, server.url), 0
            page.emulate_media(reduced_motion="reduce")
            for game in games:
                page.evaluate(_OPEN_GAME, game.after(0).code())
                taps += page.evaluate(_COUNT_TAPS, [move.notation for move in game.moves])
                page.wait_for_selector(f'#table[data-decision="{len(game.moves)}"]')
            counts.append(taps / actions)
            page.close()
    what = f"{_GAME}, {actions} actions in {len(games)} games"
    yield Row(what, counts[0], "taps an action", bench.baseline.ref, counts[1], _TARGET, more_is_better=False)
