"""What a release saved or exported opens for ever. If one of these fails, mend the reader, not them."""

import json

import pytest

from ilha_tools import release
from ilha_web.features.backup import dialogs as files
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from web.fake_browser import FakeStorage, Tab
from web.frozen_saves import FOLDER, shelf
from web.seating import RUMBLE

each_release = pytest.mark.parametrize("folder", sorted(FOLDER.glob("*/")), ids=lambda folder: folder.name)


def read(path):
    return json.loads(path.read_bytes())


def test_a_release_is_frozen_and_a_version_in_development_is_not():
    version = release.version()
    assert (FOLDER / version).is_dir() == (".dev" not in version), "see frozen_saves.py"


@each_release
def test_a_releases_storage_opens_as_it_did(folder):
    tab = Tab(storage=FakeStorage(read(folder / "storage.json")))
    assert shelf(tab) == read(folder / "opens.json")
    assert tab.app.services.store.settings.pace == "quick"
    tab.press(routes.Setup(RUMBLE))
    assert tab.attribute("#name-0", "value") == "小林"


@each_release
def test_a_releases_export_opens_as_it_did(folder):
    tab = Tab("/saves")
    tab.upload((folder / "ilha-games.json").read_bytes())
    tab.press(files.ImportAs(True))
    tab.press(Close())
    lost = {"redo": 0} if read(folder / "ilha-games.json")["format"] == 1 else {}
    assert shelf(tab) == [entry | lost for entry in read(folder / "opens.json")]
