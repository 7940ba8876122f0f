"""The catalogues agree with each other, and with what the engine can say."""

import pkgutil
import re
from collections import Counter
from importlib import import_module

import pytest

import ilha
from ilha.core.box import shipped_versions
from ilha.core.message import Message
from ilha.formosa_tea.rules.components import Effect
from ilha.formosa_tea.rules.effects import Reward
from ilha.formosa_tea.rules.preparation import HistoryDue
from ilha.formosa_tea.rules.process import Walk
from ilha.formosa_tea.rules.turn import ChooseAction, NextRound, Turn
from ilha.jungle_rumble.rules.components import CARDS
from ilha.jungle_rumble.rules.reasons import Work
from ilha.registry import GAMES, folder_name, rules_of
from ilha.text import catalogue, languages
from ilha.text.catalogue import PLACEHOLDER, entries

ENGLISH, CHINESE = catalogue("en").sentences, catalogue("zh-Hant").sentences
HAN = "[\u4e00-\u9fff]"

NEVER_SAID = {HistoryDue, NextRound, Walk, Turn}  # they resolve without asking, or have a fuller prompt
CHOICES = ("dry", "aroma", "bud", "advance", "boost", "harvest", "tech", "token", "skill")
KEYED_BY_VALUE = {
    Work: [Work(0, card, 1) for card in CARDS],
    ChooseAction: [ChooseAction(0, ("harvest",))],
    Effect: [Effect(name, 1) for name in (*CHOICES, "domestic", "points")],
    Reward: [Reward(0, Effect(name, 1), "event") for name in CHOICES],
}


def placeholders(sentence):
    return {match[1] for match in PLACEHOLDER.finditer(sentence)}


def shown(sentence):
    """Without the placeholders that only pick a plural, which Chinese has no need of."""
    return {match[1] for match in PLACEHOLDER.finditer(sentence) if match[2] is None}


def leaves(kind):
    below = [sub for sub in kind.__subclasses__() if sub.__module__.startswith("ilha.")]
    return {leaf for sub in below for leaf in leaves(sub)} or {kind}


def engine_messages():
    """Each kind of message, the game whose table may hold its sentence, and the sentence's key."""
    for module in pkgutil.walk_packages(ilha.__path__, "ilha."):
        import_module(module.name)
    packages = {folder_name(game): game for game in GAMES}
    for kind in leaves(Message) - NEVER_SAID:
        keys = [value.message_key() for value in KEYED_BY_VALUE.get(kind, ())]
        for key in keys or [f"{kind.group}.{kind.kind}"]:
            yield (
                kind,
                next((packages[part] for part in kind.__module__.split(".") if part in packages), ""),
                key,
            )


def test_the_languages():
    assert languages()[0] == "en" and "zh-Hant" in languages()


@pytest.mark.parametrize("language", languages())
def test_no_key_stands_in_two_files(language):
    assert [key for key, count in Counter(key for key, _ in entries(language)).items() if count > 1] == []


@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_the_same_keys_and_placeholders(language):
    sentences = catalogue(language).sentences
    assert sentences.keys() ^ ENGLISH.keys() == set()
    assert [key for key in ENGLISH if shown(sentences[key]) != shown(ENGLISH[key])] == []
    assert [key for key in ENGLISH if placeholders(sentences[key]) - placeholders(ENGLISH[key])] == []


@pytest.mark.parametrize("language", languages())
def test_every_sentence_is_text_with_well_formed_placeholders(language):
    sentences = catalogue(language).sentences
    assert [key for key, text in sentences.items() if not isinstance(text, str)] == []
    assert [key for key, text in sentences.items() if re.search("[{}]", PLACEHOLDER.sub("", text))] == []
    assert [key for key, text in sentences.items() if not text and not key.startswith("punctuation.")] == []


def test_every_event_refusal_move_and_prompt_has_a_sentence_that_its_fields_can_fill():
    faults = []
    for kind, game, key in engine_messages():
        sentence = ENGLISH.get(f"{game}.{key}", ENGLISH.get(key))
        if sentence is None or not placeholders(sentence) <= set(kind.field_names):
            faults.append((game, key))
    assert faults == []


def test_no_sentence_of_a_games_rules_is_left_over():
    said = {f"{own}.{key}" for _, game, key in engine_messages() for own in ([game] if game else GAMES)}
    tables = tuple(
        f"{game}.{group}." for game in GAMES for group in ("event", "move", "prompt", "reason", "why", "plan")
    )
    assert [key for key in ENGLISH if key.startswith(tables) and key not in said] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_names_itself_its_boxes_its_standing_orders_and_its_score_sheet(game):
    rules = rules_of(game)
    keys = [
        *("title", "credit"),
        *(f"box-name.{name}" for name in shipped_versions(rules)),
        *(
            f"order.{order}"
            for order in ilha.new_game(game).view().open_orders(rules.standing_orders).values()
        ),
        *(f"category.{name}" for name in ilha.new_game(game).view().score_sheet(0)),
    ]
    assert [key for key in keys if f"{game}.{key}" not in ENGLISH] == []


@pytest.mark.parametrize(
    "fault",
    [
        rf"{HAN}[,;:!?()\"']|[,;:!?()\"']{HAN}|{HAN}\.(?!\w)",
        r"\}[,;:!?.]( |$)",
        r"[“”]|\.\.\.",
        r" [，。；：！？、）」]|[，。；：！？、（「] ",
        "[这个们为说对戏时开关选择动单发现么链载录档设导盘错误轮猫]",
    ],
    ids=["beside a character", "after a placeholder", "quotes and dots", "spaces", "simplified characters"],
)
def test_chinese_is_traditional_with_full_width_punctuation(fault):
    assert {key: text for key, text in CHINESE.items() if re.search(fault, text)} == {}


def test_no_chinese_sentence_is_left_in_english():
    def is_prose(text):
        return re.search(r"[a-z]+ [a-z]+ [a-z]+", text) and not re.search(HAN, text)

    assert [key for key, text in CHINESE.items() if is_prose(text)] == []
