"""Putting the engine's typed values into words."""

import re

import pytest

from ilha.core.events import Forced, NotAMove, TurnStarted
from ilha.formosa_tea.rules.events import Cubes, SoldAtHome, TokenGained
from ilha.jungle_rumble.rules.act import Rest, Send
from ilha.jungle_rumble.rules.reasons import NobodyAwake
from ilha.text import Translator, catalogue


def test_a_number_picks_its_word():
    translator = Translator("en", "jungle-rumble")
    assert [translator.words(Send(count)) for count in (1, 2)] == ["Send 1 helper", "Send 2 helpers"]


def test_a_seat_is_its_name_or_its_number_from_one():
    translator = Translator("en", "jungle-rumble", ["Lin", ""])
    assert [translator.name(seat) for seat in range(3)] == ["Lin", "Player 2", "Player 3"]


def test_a_message_inside_a_message_is_said_too():
    forced = Forced(0, Rest(), NobodyAwake(0))
    assert Translator("en", "jungle-rumble", ["Lin"]).words(forced) == "Lin has no cat awake."


@pytest.mark.parametrize(
    ("language", "words"), [("en", "1 oolong, 2 black tea"), ("zh-Hant", "1 份烏龍茶、2 份紅茶")]
)
def test_a_list_has_its_languages_comma(language, words):
    sale = SoldAtHome(0, (Cubes("oolong", 1), Cubes("black", 2)))
    assert words in Translator(language, "formosa-tea").words(sale)


def test_an_entry_of_somebodys_own_box_keeps_its_name():
    assert (
        Translator("en", "formosa-tea").words(TokenGained(0, "typhoon"))
        == "Player 1 takes the typhoon token."
    )


def test_braces_in_a_name_or_a_quotation_stay_text():
    assert Translator("en", names=["{seat}"]).words(TurnStarted(0)) == "{seat}’s turn."
    assert "“{0.__class__}”" in Translator("en").words(NotAMove("{0.__class__}"))


def test_a_right_to_left_name_is_isolated_from_its_sentence():
    assert Translator("en", names=["مريم"]).words(TurnStarted(0)) == "\u2068مريم\u2069’s turn."


def test_a_language_without_a_catalogue_gets_english():
    assert Translator("pt").words(TurnStarted(0)) == "Player 1’s turn."


def test_a_lone_player_is_spoken_to():
    t, chinese = (
        Translator(language, "jungle-rumble", ("Ana", "Bo"), you=0) for language in ("en", "zh-Hant")
    )
    assert [t.say("event.turn-started", seat=t.name(seat)) for seat in (0, 1)] == ["Your turn.", "Bo’s turn."]
    assert t.say("event.round-started", round=2, seat=t.name(0)) == "Round 2: you start."
    assert t.say("event.round-started", round=2, seat=t.name(1)) == "Round 2: Bo starts."
    assert t.say("prompt.choose-card", seat=t.name(0))[:4] == "Take"
    assert t.say("table.played", seat=t.name(0), move="rest") == "You: rest"
    tea = Translator("en", "formosa-tea", you=0)
    assert "You" not in tea.say("prompt.reward-token", seat=tea.name(0), source="Export reward")
    assert "你" in chinese.say("event.turn-started", seat=chinese.name(0))


def test_every_english_sentence_about_a_player_has_a_form_for_you():
    sentences = catalogue("en").sentences.items()
    third_person = r"\{\w*seat\}(’s| [a-z]+s\b)"
    assert [key for key, text in sentences if "cli." not in key and re.search(third_person, text)] == []
