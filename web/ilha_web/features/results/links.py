"""The links that were pasted into Compare results: how they are found, stored and sorted into deals."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

import ilha
from ilha import BadLink, Game
from ilha.core.rules import Setup
from ilha.links.envelope import find_codes
from ilha.text import languages
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import is_list, read_object

FORMAT = 1
KEY = "compared"


class Link(NamedTuple):
    """A link in the pasted text. The rest of a chat is private, and is never stored."""

    number: int  # among all the links in the text, from 1
    code: str  # empty if it is damaged
    damage: dict[str, str]  # what is wrong with it, by language


class Comparison(NamedTuple):
    """The finished games of each deal, and what was left out, by the number of its link."""

    deals: list[list[Game]]
    unfinished: dict[int, Game]
    damaged: dict[int, dict[str, str]]


def find_links(text: str, most: int) -> tuple[list[Link], bool]:
    """The last `most` different links, since finished games come last in a chat, and whether it has more."""
    numbers: dict[str | BadLink, int] = {}
    for number, found in enumerate(find_codes(text), 1):
        numbers.setdefault(found, number)
    links = [
        Link(number, found, {}) if isinstance(found, str) else Link(number, "", _in_each_language(found))
        for found, number in [*numbers.items()][-most:]
    ]
    return links, len(numbers) > most


def read_links(storage: Storage) -> list[Link]:
    """The links that were last pasted, or none if their entry is damaged."""
    entry = read_object(storage.read(KEY))
    rows = entry.get("links")
    if entry.get("format") != FORMAT or not isinstance(rows, list) or not is_list(rows, list):
        return []
    return [Link(*row) for row in rows if [*map(type, row)] == [int, str, dict]]


def write_links(storage: Storage, links: Sequence[Link]) -> WriteError:
    return storage.write(KEY, json.dumps({"format": FORMAT, "links": links}) if links else "")


def compare(links: Sequence[Link]) -> Comparison:
    """Sorts the links. A deal's own link, and an earlier link to a game that is there, are not left out."""
    games: dict[int, Game] = {}
    damaged = {link.number: link.damage for link in links if not link.code}
    for link in links:
        try:
            if link.code:
                games[link.number] = ilha.load(link.code)
        except BadLink as refusal:
            damaged[link.number] = _in_each_language(refusal)
    finished = _each_once([game for game in games.values() if game.is_over])
    unfinished: dict[int, Game] = {}
    for number, game in sorted(games.items(), key=lambda entry: -len(entry[1].moves)):
        is_deal = not game.moves and not game.tags.id
        if not (game.is_over or is_deal or _is_part_of(game, [*finished, *unfinished.values()])):
            unfinished[number] = game
    deals: dict[Setup, list[Game]] = {}
    for game in finished:
        deals.setdefault(game.setup, []).append(game)
    return Comparison([*deals.values()], unfinished, damaged)


def _in_each_language(refusal: BadLink) -> dict[str, str]:
    return {language: refusal.say(language) for language in languages()}


def _is_part_of(game: Game, others: Sequence[Game]) -> bool:
    return any(_continues(other, game) for other in others)


def _continues(later: Game, game: Game) -> bool:
    """Whether `later` is the same game, at the same point or further on. A replay has no id to compare."""
    ids = {game.tags.id, later.tags.id} - {""}
    return len(ids) < 2 and later.setup == game.setup and later.moves[: len(game.moves)] == game.moves


def _each_once(finished: Sequence[Game]) -> list[Game]:
    """Each game once, with the latest name that any of its links gives each seat."""
    once: list[Game] = []
    for game in finished:
        copies = [known for known in once if _continues(game, known)]
        if not copies:
            once.append(game)
            continue
        known = next((one for one in copies if one.tags.id == game.tags.id), copies[0])
        names = tuple(new or old for new, old in zip_longest(game.tags.names, known.tags.names, fillvalue=""))
        known.tags = replace(known.tags, id=known.tags.id or game.tags.id, names=names)
    return once
