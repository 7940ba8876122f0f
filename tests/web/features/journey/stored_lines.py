"""The three-star line of each chapter, as `python -m ilha_tools.journey` keeps it."""

import json

from engine.playing import FIXTURES
from ilha.registry import GAMES
from ilha_web.features.journey.chapter import chapters_of

CHAPTERS = [chapter for game in GAMES for chapter in chapters_of(game)]


def name_of(chapter):
    return f"{chapter.game}-{chapter.number}"


def line_for(chapter):
    """Every seat's moves after the opening."""
    lines = json.loads((FIXTURES / "journey" / f"{chapter.game}.json").read_bytes())
    return lines[str(chapter.number)].split("; ")
