"""Short walks, which must find nothing, and planted faults, which a walk must find."""

import json

import pytest

from web.walk.starts import addresses
from web.walk.walker import Walk, WalkingTab

STEPS = 40


@pytest.mark.parametrize("start", addresses())
def test_a_walk_breaks_nothing_and_loses_nothing(start):
    Walk(start).run(addresses()[start], STEPS)


def edit(tab, kind, field, value):
    for key, text in tab.storage.items():
        if key.startswith(kind):
            tab.storage[key] = json.dumps(json.loads(text) | {field: value})


def drop(tab, kind):
    for key in [key for key in tab.storage if key.startswith(kind)]:
        del tab.storage[key]


def blank(tab):
    tab.html = "<p>Loading</p>"


def crash(tab):
    tab.app.screen.render = lambda: 1 / 0


ENDING, ANOTHER_GAME = addresses()["ending"], addresses()["people"]
FAULTS = {
    "game.gone": lambda tab: drop(tab, "game:"),
    "game.title": lambda tab: edit(tab, "game:", "title", "Another"),
    "game.(game|moves|names)": lambda tab: edit(tab, "game:", "code", ANOTHER_GAME),
    "box.gone": lambda tab: drop(tab, "box:"),
    "pad.box": lambda tab: edit(tab, "pad:", "box", "standard"),
    "result.scores": lambda tab: edit(tab, "result:", "scores", [0, 0]),
    "no control can be used": blank,
    "ZeroDivisionError": crash,
}
ENTRIES = {"box:a": {"title": "Mine"}, "pad:a": {"box": "a"}, "result:a": {"scores": [3, 1]}}


@pytest.mark.parametrize("message", FAULTS)
def test_a_walk_finds_a_planted_fault(message, monkeypatch):
    """Whichever command comes first goes wrong."""
    send = WalkingTab.send

    def faulty_send(tab, *command):
        send(tab, *command)
        FAULTS[message](tab)

    monkeypatch.setattr(WalkingTab, "send", faulty_send)
    walk = Walk(0)
    walk.storage.update({key: json.dumps(entry) for key, entry in ENTRIES.items()})
    with pytest.raises(AssertionError, match=message):
        walk.run(ENDING, STEPS)


def test_a_walk_finds_a_screen_that_never_leads_home(monkeypatch):
    send = WalkingTab.send
    monkeypatch.setattr(WalkingTab, "send", lambda tab, *command: command == ("home",) or send(tab, *command))
    with pytest.raises(AssertionError, match="no control leads home"):
        Walk(0).run(addresses()["pad"], 0)


def test_a_walk_finds_what_a_backup_leaves_out(monkeypatch):
    def download(tab, name, text):
        tab.downloads[name] = json.dumps(json.loads(text) | {"games": []})

    monkeypatch.setattr(WalkingTab, "download", download)
    with pytest.raises(AssertionError, match="A restored backup lacks"):
        Walk(0).run(ENDING, 0)


def test_one_seed_gives_one_walk():
    first, second = Walk(1), Walk(1)
    for walk in (first, second):
        walk.run("", 30)
    assert (first.trail, first.storage) == (second.trail, second.storage)
