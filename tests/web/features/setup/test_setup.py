import pytest

from ilha.core.tags import LONGEST_NAME
from ilha_web.features.editor import commands as edit
from ilha_web.features.setup import screen
from ilha_web.platform import signals
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from web.fake_browser import Tab
from web.seating import (
    RUMBLE,
    TEA,
    game_after,
    notice,
    saved_codes,
    say,
    tab_at,
)


def setting_up(name=RUMBLE, storage=None):
    tab = Tab(storage=storage)
    tab.press(routes.Setup(name))
    return tab


def seat_three(tab):
    tab.fill(screen.SetPlayers(3))
    tab.fill(screen.SetName(0, "  Ana \n"))
    tab.fill(screen.SetSitter(1, ""))
    tab.fill(screen.SetName(1, "小林"))
    tab.fill(screen.SetSitter(2, "master"))


def test_by_default_one_person_meets_a_novice_in_a_saved_game():
    tab = setting_up()
    tab.submit(screen.Start())
    assert sorted(tab.game.tags.bots) == ["", "novice"]
    assert saved_codes(tab) == [tab.fragment]
    assert tab.warmed


def test_whoever_starts_takes_seat_0_and_the_order_is_kept():
    tab = setting_up()
    seat_three(tab)
    tab.fill(screen.SetMeeting("link"))
    tab.fill(screen.SetStarter(1))
    tab.submit(screen.Start())
    tags = tab.game.tags
    assert (tags.names, tags.bots, tags.receiver) == (("小林", "", "Ana"), ("", "master", ""), 2)


def test_the_starter_is_random_by_default_and_every_game_has_its_own_id():
    tabs = [setting_up() for _ in range(30)]
    for tab in tabs:
        tab.submit(screen.Start())
    assert {tab.game.tags.bots for tab in tabs} == {("", "novice"), ("novice", "")}
    assert len({tab.game.tags.id for tab in tabs}) == len(tabs)


def test_a_starter_who_leaves_the_table_is_forgotten():
    tab = setting_up()
    tab.fill(screen.SetPlayers(4))
    tab.fill(screen.SetStarter(3))
    tab.fill(screen.SetPlayers(2))
    assert tab.text("#starter [selected]") == say("setup.random")


def test_the_line_up_is_remembered_for_either_game():
    tab = setting_up()
    seat_three(tab)
    tab.submit(screen.Start())
    again = setting_up(TEA, tab.storage)
    again.fill(screen.SetStarter(0))
    again.submit(screen.Start())
    assert (again.game.tags.names, again.game.tags.bots) == (("Ana", "小林", ""), ("", "", "master"))


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"players": 9}', '{"players": [2], "names": [1, null], "bots": [{}, "god"]}']
)
def test_a_damaged_line_up_or_setting_is_ignored(text):
    storage = Tab().storage
    storage.update({"line-up": text, "settings": text})
    tab = setting_up(storage=storage)
    tab.submit(screen.Start())
    assert tab.game.players == 2


def test_a_long_name_is_shortened():
    tab = setting_up()
    tab.fill(screen.SetName(0, "x" * 100_000))
    tab.submit(screen.Start())
    assert "x" * LONGEST_NAME in tab.game.tags.names


def test_a_seed_deals_that_game():
    tab = setting_up(TEA)
    tab.fill(screen.SetSeed(" ４２ "))
    tab.submit(screen.Start())
    assert tab.game.setup.seed == 42


@pytest.mark.parametrize("seed", ["tea", "-1", "1.5", "9" * 20, "9" * 5000])
def test_a_bad_seed_is_quoted_and_starts_nothing(seed):
    tab = setting_up(TEA)
    tab.fill(screen.SetSeed(seed))
    tab.submit(screen.Start())
    assert seed[:20] in notice(tab, "setup")
    assert tab.all("#setup")


def test_play_again_rotates_the_starter_and_keeps_the_finished_game():
    finished = game_after(None, players=3, names=("A", "B", "C"))
    tab = tab_at(finished)
    tab.click("#again")
    assert (tab.game.tags.names, tab.game.moves) == (("B", "C", "A"), ())
    assert saved_codes(tab) == sorted([finished.code(), tab.fragment])


def test_the_language_follows_the_browser_until_it_is_chosen():
    tab = Tab(language="zh-Hant")
    assert tab.language == "zh-Hant"
    tab.press(Choose)
    assert tab.reloaded().language == "en"


def test_typing_a_name_for_a_bots_seat_makes_it_a_persons():
    tab = setting_up()
    tab.fill(screen.SetName(1, "Bo"))
    tab.submit(screen.Start())
    assert tab.game.tags.bots == ()


def test_names_outlast_a_trip_to_the_editor_and_its_box_and_the_link_outlast_the_game():
    tab = setting_up()
    tab.fill(screen.SetName(0, "Ana"))
    tab.fill(screen.SetMeeting("link"))
    tab.press(routes.Editor(RUMBLE))
    tab.press(edit.OpenTable("monkey"))
    tab.fill(edit.SetText("monkey.price", "2"))
    tab.press(edit.UseBox("play"))
    assert tab.attribute("#name-0", "value") == "Ana"
    tab.submit(screen.Start())
    again = setting_up(storage=tab.storage)
    again.submit(screen.Start())
    assert (again.game.setup.box.changed, again.game.tags.receiver) == (("monkey",), 0)
    assert not again.all("dialog")


def test_two_tabs_keep_each_others_settings():
    one = Tab()
    other = Tab(storage=one.storage)
    one.signal(Choose("theme", "dark"))
    other.signal(Choose("pace", "slow"))
    assert one.reloaded().theme == "dark"
    other.signal(signals.StorageChanged())
    assert (other.theme, other.app.services.store.settings.pace) == ("dark", "slow")
