"""The characters: who they are, and who sits where."""

from itertools import product

import pytest

from ilha.core.tags import BOT_LEVELS
from ilha.registry import rules_of
from ilha.text import languages
from ilha_tools.site import app
from ilha_web.games.registry import PAGE_GAMES
from ilha_web.ui.cast import cast_of, seated_characters
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import player

GAMES = list(PAGE_GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_the_cast_covers_every_level_and_style_and_no_two_play_alike(game):
    cast = cast_of(game)
    assert list(dict.fromkeys(one.level for one in cast)) == list(BOT_LEVELS)
    assert {one.style for one in cast if one.level != "beginner"} == set(rules_of(game).bot_styles)
    assert len({(one.level, one.style) for one in cast}) == len(cast) >= 6


@pytest.mark.parametrize("game", GAMES)
def test_every_character_has_words_and_a_portrait(game):
    styles = b"".join(app.sources(".css").values()).decode()
    for one, language in product(cast_of(game), languages()):
        t = translator_for(language, game)
        assert one.name(t) and one.about(t) and f".avatar-{one.id} {{" in styles


@pytest.mark.parametrize("game", GAMES)
def test_characters_are_known_by_level_and_style_in_any_seats(game):
    for pair in product(cast_of(game), repeat=2):
        if pair[0] != pair[1]:
            bots, styles = ["", *(one.level for one in pair)], ["", *(one.style for one in pair)]
            assert seated_characters(game, bots, styles) == [None, *pair]


@pytest.mark.parametrize("game", GAMES)
def test_bots_without_styles_never_share_a_character_and_the_strongest_is_of_its_own_level(game):
    for bots in product(BOT_LEVELS, repeat=4):
        seated = seated_characters(game, bots)
        strongest = max(bots, key=BOT_LEVELS.index)
        assert len(set(seated)) == 4 and seated[bots.index(strongest)].level == strongest


def test_an_old_link_with_three_novices_shows_three_faces():
    t = translator_for("en", "jungle-rumble", (), ("", "novice", "novice", "novice"))
    assert [t.name(seat) for seat in range(4)] == ["Player 1", "Pudding", "Nugget", "Pearl"]
    assert "avatar-nugget seat-2" in player(t, 2) and "face-person" in player(t, 0)


def test_a_person_may_have_a_characters_name():
    t = translator_for("en", "jungle-rumble", ("mochi", ""), ("", "beginner"))
    assert [t.name(0), t.name(1)] == ["mochi", "Mochi (bot)"]


@pytest.mark.parametrize("names", [("", "Novice 2", "Novice 3"), ("", "2號新手電腦", "3號新手電腦")])
def test_the_numbered_bots_of_an_old_match_are_characters_too(names):
    t = translator_for("en", "jungle-rumble", names, ("", "novice", "novice"))
    assert [t.name(1), t.name(2)] == ["Pudding", "Nugget"]
