"""Compare results: what it counts, what it leaves out, and what it keeps."""

from dataclasses import replace

import pytest

from ilha.core.tags import Showing
from ilha.text import languages
from ilha_web.features.results.screen import ClearResults, Tabulate
from ilha_web.features.sharing import dialog
from ilha_web.ui import routes
from web.fake_browser import SITE, Tab
from web.seating import TEA, game_after, tab_at

FINISHED = game_after(None, TEA, names=("Ana", "Bo"))


def link(**tags):
    game = FINISHED.after(len(FINISHED.moves))
    game.tags = replace(game.tags, **tags)
    return f"{SITE}#{game.code()}"


def compared(*messages, **facts):
    tab = Tab(routes.Results().address(), **facts)
    tab.submit(Tabulate("\n".join(messages)))
    return tab


def names(tab):
    return [cell.text() for cell in tab.all("tbody td:nth-child(3)")]


@pytest.mark.parametrize("first", [{}, {"id": "", "showing": Showing()}], ids=["game", "replay"])
@pytest.mark.parametrize("again", [{}, {"id": "", "showing": Showing()}], ids=["game", "replay"])
def test_a_game_that_is_sent_again_counts_once_under_its_corrected_names(first, again):
    tab = compared(link(**first), link(names=("Anna", "Bo"), **again), link(names=(), **again), link(**first))
    assert names(tab) == ["Anna", "Bo"]


def test_the_deals_own_link_and_a_games_earlier_links_are_not_unfinished_games():
    table = tab_at(FINISHED)
    table.click("#share")
    table.fill(dialog.ChooseOffer("deal"))
    tab = compared(table.text("#share-text"), FINISHED.after(9).code(), link())
    assert "/deal/" in table.text("#share-text") and tab.text("[role=status] li") == "Finished games: 1."


@pytest.mark.parametrize("language", languages())
def test_each_link_that_is_left_out_is_named_and_all_survives_a_reload(language):
    unfinished = game_after(9, TEA, id="2" * 12, names=("Mei", "Lin"))
    tab = compared(f"a secret {link()}", unfinished.code(), link()[:-9] + "。", language=language)
    _, second, third = (line.text() for line in tab.all("[role=status] li"))
    assert " 2 " in second and "Mei" in second and " 3 " in third
    assert tab.reloaded().text("main") == tab.text("main") and "secret" not in str(tab.storage)
    tab.submit(Tabulate("no link here"))
    assert names(tab) == ["Ana", "Bo"]
    tab.press(ClearResults())
    assert names(tab.reloaded()) == []


def test_results_that_cannot_be_stored_are_shown_with_a_warning():
    tab = Tab(routes.Results().address())
    tab.storage.trouble = "full"
    tab.submit(Tabulate(link()))
    assert names(tab) == ["Ana", "Bo"] and "could not save" in tab.text("[role=status]")
