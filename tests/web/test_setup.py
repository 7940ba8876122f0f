import pytest

from ilha.core.tags import LONGEST_NAME
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, game_after, notice, saved_codes, tab_at


def setting_up(name=RUMBLE, storage=None):
    tab = Tab(storage=storage)
    tab.press("setup", name)
    return tab


def seat_three(tab):
    tab.fill("players", "3")
    tab.fill("name", "  Ana \n", 0)
    tab.fill("sitter", "", 1)
    tab.fill("name", "小林", 1)
    tab.fill("sitter", "master", 2)


def test_by_default_one_person_meets_a_novice_in_a_saved_game():
    tab = setting_up()
    tab.submit("start")
    assert sorted(tab.game.tags.bots) == ["", "novice"]
    assert saved_codes(tab) == [tab.fragment]
    assert tab.warmed


def test_whoever_starts_takes_seat_0_and_the_order_is_kept():
    tab = setting_up()
    seat_three(tab)
    tab.fill("by-link", "on")
    tab.fill("starter", "1")
    tab.submit("start")
    tags = tab.game.tags
    assert (tags.names, tags.bots, tags.receiver) == (("小林", "", "Ana"), ("", "master", ""), 2)


def test_the_starter_is_random_by_default_and_every_game_has_its_own_id():
    tabs = [setting_up() for _ in range(30)]
    for tab in tabs:
        tab.submit("start")
    assert {tab.game.tags.bots for tab in tabs} == {("", "novice"), ("novice", "")}
    assert len({tab.game.tags.id for tab in tabs}) == len(tabs)


def test_a_starter_who_leaves_the_table_is_forgotten():
    tab = setting_up()
    tab.fill("players", "4")
    tab.fill("starter", "3")
    tab.fill("players", "2")
    assert not tab.attribute("#starter [selected]", "value")


def test_the_line_up_is_remembered_for_either_game():
    tab = setting_up()
    seat_three(tab)
    tab.submit("start")
    again = setting_up(TEA, tab.storage)
    again.fill("starter", "0")
    again.submit("start")
    assert (again.game.tags.names, again.game.tags.bots) == (("Ana", "小林", ""), ("", "", "master"))


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"players": 9}', '{"players": [2], "names": [1, null], "bots": [{}, "god"]}']
)
def test_a_damaged_line_up_or_setting_is_ignored(text):
    storage = Tab().storage
    storage.update({"line-up": text, "settings": text})
    tab = setting_up(storage=storage)
    tab.submit("start")
    assert tab.game.players == 2


def test_a_long_name_is_shortened():
    tab = setting_up()
    tab.fill("name", "x" * 100_000, 0)
    tab.submit("start")
    assert "x" * LONGEST_NAME in tab.game.tags.names


def test_a_seed_deals_that_game():
    tab = setting_up(TEA)
    tab.fill("seed", " ４２ ")
    tab.submit("start")
    assert tab.game.setup.seed == 42


@pytest.mark.parametrize("seed", ["tea", "-1", "1.5", "9" * 20, "9" * 5000])
def test_a_bad_seed_is_quoted_and_starts_nothing(seed):
    tab = setting_up(TEA)
    tab.fill("seed", seed)
    tab.submit("start")
    assert seed[:20] in notice(tab, "setup")
    assert not tab.fragment


def test_play_again_rotates_the_starter_and_keeps_the_finished_game():
    finished = game_after(None, players=3, names=("A", "B", "C"))
    tab = tab_at(finished)
    tab.click("#again")
    assert (tab.game.tags.names, tab.game.moves) == (("B", "C", "A"), ())
    assert saved_codes(tab) == sorted([finished.code(), tab.fragment])


def test_the_language_follows_the_browser_until_it_is_chosen():
    tab = Tab(language="zh-Hant")
    assert tab.language == "zh-Hant"
    tab.press("language")
    assert tab.reloaded().language == "en"
