"""Wording that players found wrong stays out of the catalogues."""

import re

import pytest

from ilha.text import Translator, catalogue

ENGLISH, CHINESE = catalogue("en").sentences, catalogue("zh-Hant").sentences


def keys_with(pattern, sentences):
    return {key for key, text in sentences.items() if re.search(pattern, text)}


@pytest.mark.parametrize(
    "phrase",
    [
        "event happens",
        r"\{tea\}: \{grade\}",
        "last decided",
        "by itself$",
        "Go on by link|^Go on$",
        r"\brung\b",
        r"\} at best",
        "Just look",
        "[Ss]cratch board",
        "newer release",
        "flower (factory|track)",
    ],
)
def test_english_says_what_players_say(phrase):
    assert keys_with(phrase, ENGLISH) == set()


@pytest.mark.parametrize(
    "phrase", ["不派工人", "一律", "新手電腦", "共用這台", "終局倒數", "請\\{seat\\}(選|把|讓)", "叫醒"]
)
def test_chinese_says_what_players_say(phrase):
    assert keys_with(phrase, CHINESE) == set()


def test_a_round_is_never_called_a_turn_in_chinese():
    assert keys_with(r"(第 \S+ |最後一|本)回合|回合(數|上限)", CHINESE) == set()
    only_of_rounds = keys_with(r"(?i)\brounds?\b", ENGLISH) - keys_with(r"(?i)\bturns?\b", ENGLISH)
    # Its Chinese says "pass in the remaining turns of this round".
    assert keys_with("回合", CHINESE) & only_of_rounds == {"formosa-tea.order.rest"}


def test_only_set_up_and_the_rules_speak_of_stand_ins():
    keys = keys_with("stand-in|[Oo]ur ruling", ENGLISH)
    assert {key for key in keys if not re.search(r"\.stand-ins$|source\.|^about\.ruling", key)} == set()


def test_only_programmers_are_told_of_a_seed():
    keys = keys_with(r"(?i)(?<!\{)\bseed\b", ENGLISH)
    assert {key for key in keys if not key.startswith("cli.")} == {"reason.wrong-seed"}


@pytest.mark.parametrize(
    ("language", "seats", "sentence"),
    [
        ("en", [0, 1], "You and Ana share the win with 9 points each!"),
        ("en", [0, 1, 2], "You, Ana and Bo share the win with 9 points each!"),
        ("zh-Hant", [0, 1], "你和Ana並列第一，各得 9 分！"),
    ],
)
def test_a_list_of_winners_begins_with_the_reader(language, seats, sentence):
    t = Translator(language, names=["Ana", "", "Bo"], you=1)
    assert t.say("scores.winners", seat=t.names(seats), points=9) == sentence
