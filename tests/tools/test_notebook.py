"""`ilha_tools.show`, as a notebook would ask it for its picture."""

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha_tools
from engine.playing import replay, worked_games
from ilha.core.tags import Tags
from ilha.registry import GAMES


def framed(picture):
    frame = LexborHTMLParser(picture._repr_html_()).css_first("iframe")
    assert "sandbox" in frame.attributes and not frame.attributes["sandbox"]
    return LexborHTMLParser(frame.attributes["srcdoc"])


@pytest.mark.parametrize("steps", [0, 60, None])
@pytest.mark.parametrize("name", GAMES)
def test_it_is_the_pages_board_with_all_that_it_needs(name, steps):
    game = replay(worked_games(name)[0], steps)
    game.tags = Tags(names=('"><script>', *[""] * (game.players - 1)))
    page = framed(ilha_tools.show(game, "zh-TW"))
    assert page.css_first("html").attributes["lang"] == "zh-Hant"
    assert '"><script>' in page.css_first(".board").text() and not page.css("script")
    assert bool(page.css(".board .legal")) != game.is_over
    used = {node.attributes["href"] for node in page.css(".board use")}
    assert used and used <= {f"#{node.id}" for node in page.css("#sprites [id]")}
    assert "../art" not in page.css_first("style").text()
    assert repr(ilha_tools.show(game)) == game.board()
