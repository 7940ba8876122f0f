"""A message's `kind` comes from its class's name, and programs read it in the commands' JSON.

So renaming such a class would break them. New kinds may be added freely. A released kind may be taken
out of the fixture only when nothing of its sort can happen any more.
"""

import json
import pkgutil
from importlib import import_module

import ilha
from engine.playing import FIXTURES
from ilha.core.message import Message
from ilha.registry import GAMES, folder_name


def subclasses(kind):
    return {kind}.union(*map(subclasses, kind.__subclasses__()))


def current_keys():
    """The catalogue key, `group.kind`, of every event, refusal, move and prompt, by game."""
    for module in pkgutil.walk_packages(ilha.__path__, "ilha."):
        import_module(module.name)
    games = {folder_name(game): game for game in GAMES}
    keys = {owner: set() for owner in ("shared", *GAMES)}
    for kind in subclasses(Message):
        package, _, module = kind.__module__.partition(".")
        if package == "ilha" and hasattr(kind, "group") and not kind.__subclasses__():
            keys[games.get(module.partition(".")[0], "shared")].add(f"{kind.group}.{kind.kind}")
    return keys


def test_every_released_kind_of_message_keeps_its_name():
    released, current = json.loads((FIXTURES / "message-kinds.json").read_text("utf-8")), current_keys()
    assert [(owner, key) for owner in released for key in released[owner] if key not in current[owner]] == []
