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
from ilha_web.features.backup import dialogs as files
from ilha_web.features.saves import screen as shelved
from ilha_web.features.setup import commands as setup
from ilha_web.storage.saves import Saves
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.feature_commands import OpenBackup
from web.fake_browser import Tab
from web.seating import RUMBLE, game_after, go_home, go_to_saves, rename, tab_at

FOLDER = FIXTURES / "saves"


def shelf(tab):
    """Each listed game as it opens, in plain data."""
    found = []
    for slot in Saves(tab).entries():
        go_to_saves(tab)
        title = tab.text(f"#save-{slot} strong")
        tab.press(shelved.Resume(slot))
        assert not tab.all("dialog"), "the device has forgotten its seat"
        game = tab.app.screen.table.game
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
        go_home(tab)
    return sorted(found, key=lambda entry: entry["id"])


def used_browser():
    tab = Tab()
    tab.press(routes.Setup(RUMBLE))
    tab.fill(setup.SetName(0, "小林"))
    tab.fill(setup.SetStarter(0))
    tab.submit(setup.Start())
    tab.play(tab.game.legal_moves()[0])
    tab.click("#undo")
    go_home(tab)
    rename(tab, "週日 🐈")
    for number, name in enumerate(GAMES):
        orders = (frozenset(rules_of(name).suggested_orders),) * 3
        tags = {"names": ("小林", "Zoë", ""), "bots": ("", "", "regular"), "orders": orders, "receiver": 1}
        tab_at(game_after(40, name, 3, id=f"a{number:011}", **tags), tab.storage)
        tab = tab_at(game_after(None, name, id=f"b{number:011}"), tab.storage, pace="quick")
    go_to_saves(tab)
    return tab


def freeze():
    folder = FOLDER / release.version()
    if folder.exists():
        sys.exit(f"{folder} is frozen already.")
    tab = used_browser()
    tab.press(OpenBackup())
    tab.press(files.DownloadBackup())
    tab.press(Close())
    written = {"storage.json": json.dumps(tab.storage, indent=1) + "\n"} | tab.downloads
    written["opens.json"] = json.dumps(shelf(tab), indent=1) + "\n"
    folder.mkdir(parents=True)
    for name, text in written.items():
        (folder / name).write_bytes(text.encode())
    print(f"Saves frozen in {folder}")


if __name__ == "__main__":
    freeze()
