"""The page says only what the catalogues hold, and they hold nothing that nobody says."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from ilha.registry import GAMES, folder_name
from ilha.text import catalogue
from ilha.text.catalogue import file_entries

ROOT = Path(__file__).parents[2]
KEYS = catalogue("en").sentences.keys()
GAME = "|".join(GAMES)
# test_catalogues.py holds these against the engine's messages.
MESSAGES = ("event", "move", "prompt", "reason", "fault", "place", "effect", "amount", "why", "plan")


@cache
def parsed(path):
    return ast.parse(path.read_text("utf-8"))


def sources(*folders):
    return [(path, parsed(path)) for one in folders for path in (ROOT / one).rglob("*.py")]


def patterns(node):
    """What an expression for a key may come to, as regular expressions. None, for a plain variable."""
    match node:
        case ast.Constant(str(text)):
            return [re.escape(text)]
        case ast.JoinedStr(parts):
            return [
                "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in parts)
            ]
        case ast.IfExp(_, one, other):
            return patterns(one) + patterns(other)
    return []


def asked_for(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
            if node.func.attr == "say":
                yield from ((pattern, node) for pattern in patterns(node.args[0]))
            elif node.func.attr in ("term", "table"):
                yield from ((rf"{pattern}\..+", node) for pattern in patterns(node.args[0]))


def without_game(key):
    return re.sub(rf"^({GAME})\.(pictured\.)?", "", key)


@pytest.fixture(scope="module")
def every_key():
    return "\n".join({without_game(key) for key in KEYS})


def test_every_key_that_the_page_asks_for_exists(every_key):
    missing = [
        f"{path.name}:{node.lineno} {pattern}"
        for path, tree in sources("web")
        for pattern, node in asked_for(tree)
        if not re.search(f"(?m)^{pattern}$", every_key)
    ]
    assert missing == []


def test_every_sentence_is_given_the_values_that_it_names():
    unfilled = []
    for path, tree in sources("web"):
        for _, call in asked_for(tree):
            given, key = {keyword.arg for keyword in call.keywords}, call.args[0]
            if call.func.attr == "say" and isinstance(key, ast.Constant) and None not in given:
                texts = (
                    catalogue("en").sentences.get(f"{own}{key.value}", "")
                    for own in ("", *(f"{game}." for game in GAMES if folder_name(game) in path.parts))
                )
                if not set(re.findall(r"\{(\w+)", "".join(texts))) <= given:
                    unfilled.append(f"{path.name}:{call.lineno}")
    assert unfilled == []


def test_every_key_is_said_somewhere():
    trees = [tree for _, tree in sources("web", "engine", "tools")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    built = {pattern for node in nodes if isinstance(node, ast.JoinedStr) for pattern in patterns(node)}
    # A key that is put together counts if it begins with its table, or is a dialog's title.
    open_ended = {pattern for pattern in built if re.match(r"[a-z][a-z\\-]+\\\.", pattern)}
    open_ended |= {pattern for tree in trees for pattern, _ in asked_for(tree) if pattern[0].isalpha()}
    said = re.compile("|".join(sorted(open_ended)))
    # The translator looks a message's field up in the table of the field's name.
    fields = {
        node.target.id
        for node in nodes
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name)
    }

    def is_said(key):
        table, _, rest = key.partition(".")
        return (
            key in texts or said.fullmatch(key) or table in MESSAGES or (rest == "title" and table in texts)
        )

    unsaid = [key for key in KEYS if not is_said(without_game(key))]
    assert [key for key in unsaid if not re.fullmatch(rf"({GAME})\.({'|'.join(fields)})\.[^.]+", key)] == []


def test_a_features_words_are_said_by_no_other_folder():
    """So that deleting a feature's folder leaves a page that works."""
    features = ROOT / "web/ilha_web/features"
    homes = {key: path.parents[1] for path in features.rglob("*.en.toml") for key, _ in file_entries(path)}
    borrowed = [
        f"{path.name}: {node.value}"
        for path, tree in sources("web", "engine")
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in homes and homes[node.value] not in path.parents
    ]
    assert homes and borrowed == []
