import pytest

import ilha
from ilha.core.tags import LONGEST_NAME
from ilha_web.features.editor import commands as edit
from ilha_web.features.setup import commands as setup
from ilha_web.platform import signals
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from web.fake_browser import Tab
from web.seating import (
    RUMBLE,
    TEA,
    choose_sitter,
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
    tab.press(setup.AddSeat())
    tab.fill(setup.SetName(0, "  Ana \n"))
    choose_sitter(tab, 1)
    tab.fill(setup.SetName(1, "小林"))
    choose_sitter(tab, 2, "sesame")


def test_by_default_one_person_meets_a_novice_in_a_saved_game():
    tab = setting_up()
    tab.submit(setup.Start())
    assert sorted(tab.game.tags.bots) == ["", "novice"]
    assert saved_codes(tab) == [tab.fragment]
    assert tab.warmed


def test_whoever_starts_takes_seat_0_and_the_order_is_kept():
    tab = setting_up()
    seat_three(tab)
    tab.fill(setup.SetMeeting("link"))
    tab.fill(setup.SetStarter(1))
    tab.submit(setup.Start())
    tags = tab.game.tags
    assert (tags.names, tags.bots, tags.receiver) == (("小林", "", "Ana"), ("", "master", ""), 2)


def test_the_starter_is_random_by_default_and_every_game_has_its_own_id():
    tabs = [setting_up() for _ in range(30)]
    for tab in tabs:
        tab.submit(setup.Start())
    assert {tab.game.tags.bots for tab in tabs} == {("", "novice"), ("novice", "")}
    assert len({tab.game.tags.id for tab in tabs}) == len(tabs)


def test_a_starter_who_leaves_the_table_is_forgotten():
    tab = setting_up()
    tab.press(setup.AddSeat()), tab.press(setup.AddSeat())
    tab.fill(setup.SetStarter(3))
    tab.press(setup.ChooseSitter(3)), tab.press(setup.RemoveSeat(3))
    assert tab.text("#starter [selected]") == say("setup.random")


def test_the_line_up_is_remembered_for_either_game():
    tab = setting_up()
    seat_three(tab)
    tab.submit(setup.Start())
    again = setting_up(TEA, tab.storage)
    again.fill(setup.SetStarter(0))
    again.submit(setup.Start())
    assert (again.game.tags.names, again.game.tags.bots) == (("Ana", "小林", ""), ("", "", "master"))


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"players": 9}', '{"players": [2], "names": [1, null], "bots": [{}, "god"]}']
)
def test_a_damaged_line_up_or_setting_is_ignored(text):
    storage = Tab().storage
    storage.update({"line-up": text, "settings": text})
    tab = setting_up(storage=storage)
    tab.submit(setup.Start())
    assert tab.game.players == 2


def test_a_long_name_is_shortened():
    tab = setting_up()
    tab.fill(setup.SetName(0, "x" * 100_000))
    tab.submit(setup.Start())
    assert "x" * LONGEST_NAME in tab.game.tags.names


def test_a_seed_deals_that_game():
    tab = setting_up(TEA)
    tab.fill(setup.SetSeed(" ４２ "))
    tab.submit(setup.Start())
    assert tab.game.setup.seed == 42


@pytest.mark.parametrize("seed", ["tea", "-1", "1.5", "9" * 20, "9" * 5000])
def test_a_bad_seed_is_quoted_and_starts_nothing(seed):
    tab = setting_up(TEA)
    tab.fill(setup.SetSeed(seed))
    tab.submit(setup.Start())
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


def test_the_characters_that_were_shown_are_seated():
    tab = setting_up()
    tab.press(setup.AddSeat()), tab.press(setup.AddSeat())
    choose_sitter(tab, 1, "pearl")
    tab.press(setup.ChooseSitter(2)), tab.press(setup.RemoveSeat(2))
    assert tab.text(".chair b") == "Pearl Pudding"
    tab.fill(setup.SetStarter(2))
    tab.submit(setup.Start())
    assert [tab.app.screen.table.t.name(seat) for seat in range(3)] == ["Pudding", "You", "Pearl"]


@pytest.mark.parametrize(("one", "other"), [("Mei", " ｍｅｉ"), ("Player 2", ""), ("sesame", "Bo")])
def test_two_players_of_one_name_are_refused(one, other):
    tab = setting_up()
    seat_three(tab)
    tab.fill(setup.SetName(0, one)), tab.fill(setup.SetName(1, other))
    tab.submit(setup.Start())
    assert one in notice(tab, "setup") and tab.attribute("#name-0", "aria-invalid") == "true"
    tab.go_to(routes.NewGame(RUMBLE).address())
    assert one in tab.text("#setup .warning") and not saved_codes(tab)


def test_people_with_no_name_keep_the_numbers_that_were_shown():
    tab = setting_up()
    choose_sitter(tab, 1)
    tab.fill(setup.SetStarter(1))
    tab.submit(setup.Start())
    assert tab.game.tags.names == ("Player 2", "Player 1")


@pytest.mark.parametrize("tempo", ["live", "days"])
def test_a_room_gets_the_openers_seat_and_keeps_no_seat_for_a_default_name(tempo):
    tab = setting_up()
    tab.fill(setup.SetMeeting("online")), tab.fill(setup.SetTempo(tempo)), tab.fill(setup.SetStarter(1))
    route = tab.app.screen.plan.start()
    tags = ilha.load(route.text).tags
    assert (tags.receiver, tags.names) == (1, ())


def test_the_short_box_is_suggested_for_play_over_days_and_named_beside_more():
    for name, is_suggested in ((RUMBLE, False), (TEA, True)):
        tab = setting_up(name)
        tab.fill(setup.SetMeeting("link"))
        assert not tab.all("#short")
        tab.fill(setup.SetTempo("days"))
        assert bool(tab.all("#short")) == is_suggested
    tab.fill(setup.SetShort(True))
    assert "Short game" in tab.text("#more")
    tab.submit(setup.Start())
    assert tab.game.setup.box.name == "short"


def test_ones_own_bot_may_take_several_seats_and_has_no_characters_face():
    tab = Tab()
    tab.app.services.facts.build = tab.app.services.facts.build | {"ownBots": ["mine"]}
    tab.press(routes.Setup(RUMBLE))
    tab.press(setup.AddSeat())
    for row in (1, 2):
        tab.press(setup.ChooseSitter(row))
        # The style sheet stretches a candidate's last span, which must be its words and not its face.
        assert "Your own bot" in tab.text(".candidate > span:last-child")
        tab.press(setup.SetSitter(row, "regular", "mine"))
    tab.fill(setup.SetStarter(0))
    tab.submit(setup.Start())
    tags = tab.game.tags
    assert (tags.names, tags.bots, tags.styles) == (("", "mine", "mine"), ("", "regular", "regular"), ())
    assert not tab.all('[class*="avatar-"]')


def test_names_outlast_a_trip_to_the_editor_and_its_box_and_the_link_outlast_the_game():
    tab = setting_up()
    tab.fill(setup.SetName(0, "Ana"))
    tab.fill(setup.SetMeeting("link"))
    tab.press(routes.Editor(RUMBLE))
    tab.press(edit.OpenTable("monkey"))
    tab.fill(edit.SetText("monkey.price", "2"))
    tab.press(edit.UseBox("play"))
    assert tab.attribute("#name-0", "value") == "Ana"
    tab.submit(setup.Start())
    again = setting_up(storage=tab.storage)
    again.submit(setup.Start())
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
