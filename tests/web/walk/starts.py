"""Where a walk begins: a device, and the addresses that its user follows."""

import json
from dataclasses import replace
from functools import cache

from engine.playing import FIXTURES
from ilha.core.tags import Showing
from web.seating import RUMBLE, TEA, game_after

MARKUP = '"><img src=x>{0}'  # It must stay text wherever it is typed or shown.
SAVES = "/saves"  # The address of the screen with Back up and Import.
RELEASES = sorted((FIXTURES / "saves").iterdir())


def used_device(dice):
    """The storage that some release left behind."""
    return json.loads((dice.choice(RELEASES) / "storage.json").read_text("utf-8"))


def old_backups():
    return [(release / "ilha-games.json").read_text("utf-8") for release in RELEASES]


@cache
def addresses():
    """By name. Every other screen is reached from these by its controls."""
    watched = game_after(30, TEA)
    watched.tags = replace(watched.tags, id="", showing=Showing(5, MARKUP, ((6, MARKUP),)))
    ending = game_after(None, id="c0ffee000001", names=("小林", ""), bots=("", "beginner"))
    recorded = game_after(45, TEA, id="c0ffee000006", bots=("beginner", ""))
    recorded.record_draws()
    return {
        "home": "",
        "saves": SAVES,
        "bots": game_after(20, TEA, id="c0ffee000002", bots=("", "beginner")).code(),
        "recorded": recorded.code(),
        "people": game_after(10, id="c0ffee000003", names=("Ann", MARKUP)).code(),
        "link": game_after(20, players=3, id="c0ffee000004", receiver=1).code(),
        "match": game_after(None, id="c0ffee000005", match=()).code(),
        "ending": ending.after(len(ending.moves) - 2).code(),
        "viewer": watched.code(),
        "chapter": f"/learn/{RUMBLE}",
        "journey": f"/journey/{TEA}",
        "puzzle": "/daily",
        "pad": f"/score-pad/{TEA}",
        "editor": f"/editor/{RUMBLE}",
    }
