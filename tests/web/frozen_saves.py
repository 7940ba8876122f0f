"""A browser's storage and an exported file as a release wrote them. Every later release must open them.

To add this release's, run this from the tests folder:

    python -m web.frozen_saves

It writes tests/fixtures/saves/VERSION/, and never replaces one.
"""

import json
import sys

from engine.playing import FIXTURES
from ilha.registry import GAMES, rules_of
from ilha_tools import release
from ilha_web.saves import Saves
from web.fake_browser import Tab
from web.seating import RUMBLE, game_after, tab_at

FOLDER = FIXTURES / "saves"


def shelf(tab):
    """Each listed game as it opens, in plain data."""
    found = []
    for slot in Saves(tab).entries():
        title = tab.text(f"#save-{slot} strong")
        tab.press("resume", slot)
        game = tab.app.screen.game
        found.append(
            {
                "id": game.tags.id,
                "title": title if Saves(tab).get(slot).title else "",
                "game": game.name,
                "names": [*game.tags.names],
                "decisions": len(game.moves),
                "scores": game.scores(),
                "redo": len(game.undone),
            }
        )
        tab.press("home")
    return sorted(found, key=lambda entry: entry["id"])


def used_browser():
    tab = Tab()
    tab.press("setup", RUMBLE)
    tab.fill("name", "小林", 0)
    tab.fill("starter", "0")
    tab.submit("start")
    tab.play(tab.game.legal_moves()[0])
    tab.click("#undo")
    tab.press("home")
    tab.press("rename")
    tab.submit("title", "週日 🐈")
    for number, name in enumerate(GAMES):
        orders = (frozenset(rules_of(name).standing_orders),) * 3
        tags = {"names": ("小林", "Zoë", ""), "bots": ("", "", "regular"), "orders": orders, "receiver": 1}
        tab_at(game_after(40, name, 3, id=f"a{number:011}", **tags), tab.storage)
        tab = tab_at(game_after(None, name, id=f"b{number:011}"), tab.storage, pace="quick")
    tab.press("home")
    return tab


def freeze():
    folder = FOLDER / release.version()
    if folder.exists():
        sys.exit(f"{folder} is frozen already.")
    tab = used_browser()
    tab.press("export")
    files = {"storage.json": json.dumps(tab.storage, indent=1) + "\n"} | tab.downloads
    files["opens.json"] = json.dumps(shelf(tab), indent=1) + "\n"
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    print(f"Saves frozen in {folder}")


if __name__ == "__main__":
    freeze()
