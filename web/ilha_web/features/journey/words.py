"""A chapter's sentences. They may quote its box, so that no printed value is written in a catalogue."""

from functools import cache

from ilha.text import Translator
from ilha_web.features.journey.chapter import Chapter, Goal
from ilha_web.features.journey.conditions import Facts


def title(t: Translator, chapter: Chapter) -> str:
    return t.say(f"journey.{chapter.number}.title")


def when(t: Translator, chapter: Chapter) -> str:
    """The season or the year of the chapter's story."""
    return t.say(f"journey.{chapter.number}.when")


def dateline(t: Translator, chapter: Chapter) -> str:
    return f"{t.say('journey.chapter', number=chapter.number)} · {when(t, chapter)}"


def story(t: Translator, chapter: Chapter, part: str) -> str:
    """One of the chapter's own texts: its `story`, its `twist`, its `ending`, or a `tip` after a failure."""
    return t.say(f"journey.{chapter.number}.{part}", **_values(t, chapter))


def goal(t: Translator, chapter: Chapter, goal: Goal, facts: Facts) -> str:
    """What the goal asks for. `{count}` is the number in its first condition."""
    return t.say(f"goal.{goal.key}", count=goal.needs[0].target.read(facts), **_values(t, chapter))


def progress(goal: Goal, facts: Facts) -> str:
    """How far a goal that counts up has come, such as "3/5". It is empty for any other goal."""
    measure, sign, target = goal.needs[0]
    if sign != ">=" or measure.name == "lead" or target.read(facts) < 2:
        return ""
    return f"{measure.read(facts)}/{target.read(facts)}"


def remark(t: Translator, chapter: Chapter, key: str) -> str:
    return t.say(f"remark.{key}", **_values(t, chapter))


def _values(t: Translator, chapter: Chapter) -> dict[str, object]:
    rival = chapter.rivals[0].name(t)
    return {**_box_values(chapter), "rival": rival, "last_round": chapter.last_round}


@cache
def _box_values(chapter: Chapter) -> dict[str, int]:
    """The box's numbers as `TABLE_KEY`, and those in a list as `TABLE_KEY_N`, from 1."""
    values = {}
    for table, entries in chapter.box.tables.items():
        for key, value in entries.items():
            if isinstance(value, int):
                values[f"{table}_{key}"] = value
            elif isinstance(value, list):
                numbered = enumerate(value, 1)
                values |= {f"{table}_{key}_{at}": item for at, item in numbered if isinstance(item, int)}
    return values
