"""The chapters' files: their words, their conditions, and the stars that they promise."""

import random

import pytest

import ilha
from ilha.core.message import Event
from ilha.registry import GAMES
from ilha.text import catalogue, languages
from ilha_tools.site.app import sprite_sheets
from ilha_web.features.journey import words
from ilha_web.features.journey.attempt import Attempt
from ilha_web.features.journey.chapter import chapters_of, load_chapter
from ilha_web.features.journey.conditions import Condition
from ilha_web.ui.names import translator_for
from web.features.journey.stored_lines import CHAPTERS, line_for, name_of
from web.seating import RUMBLE, TEA

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=name_of)


def attempt_after(chapter, *moves):
    attempt = Attempt(chapter)
    for move in moves:
        attempt.game.play(move)
    return attempt


def conditions_of(chapter):
    lists = [goal.needs for goal in chapter.goals] + [remark.when for remark in chapter.remarks]
    return [condition for conditions in (*lists, *chapter.hidden.values()) for condition in conditions]


@pytest.mark.parametrize("game", GAMES)
def test_a_journey_has_ten_chapters_and_ends_with_a_whole_game_against_the_grandmaster(game):
    *_, last = chapters = chapters_of(game)
    assert [len(chapter.goals) for chapter in chapters] == [3] * 10
    assert [rival.level for rival in last.rivals] == ["grandmaster"]
    assert (last.box.name, last.box.changed, last.opening, last.last_round) == ("standard", (), (), None)


@every_chapter
def test_its_stored_line_wins_every_star_with_its_last_move(chapter):
    *moves, last = line_for(chapter)
    attempt = attempt_after(chapter, *moves)
    assert (attempt.standing.has_ended, attempt.stars()) == (False, 0)
    attempt.game.play(last)
    assert attempt.stars() == 3
    assert chapter.is_played_in(ilha.load(attempt.game.code()))


@every_chapter
def test_its_conditions_can_be_read_and_name_real_events(chapter):
    fields = {kind.kind: kind.field_names for kind in Event.__subclasses__()}
    facts = attempt_after(chapter, *line_for(chapter)).standing.facts
    for condition in conditions_of(chapter):
        condition.holds(facts)
        if condition.measure.name == "events":
            kind, *filters = condition.measure.arguments
            assert kind in fields and all(text.startswith(fields[kind]) for text in filters)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_of_a_journey_can_be_said_and_none_is_left_over(game, language):
    t, said = translator_for(language, game), set()
    for chapter in chapters_of(game):
        facts = Attempt(chapter).standing.facts
        parts = ("story", "ending", "tip", *(() if chapter.teaches else ("twist",)))
        texts = [words.title(t, chapter), words.dateline(t, chapter)]
        texts += [words.story(t, chapter, part) for part in parts]
        texts += [words.goal(t, chapter, goal, facts) for goal in chapter.goals]
        texts += [words.remark(t, chapter, remark.key) for remark in chapter.remarks]
        assert [text for text in texts if "None" in text] == []
        said |= {f"{game}.goal.{goal.key}" for goal in chapter.goals}
        said |= {f"{game}.remark.{remark.key}" for remark in chapter.remarks}
    written = {
        key for key in catalogue(language).sentences if key.startswith((f"{game}.goal.", f"{game}.remark."))
    }
    assert written <= said


def test_every_emblem_is_a_sprite():
    sprites = "".join(path.read_text("utf-8") for path in sprite_sheets())
    assert [chapter.emblem for chapter in CHAPTERS if f'id="{chapter.emblem}"' not in sprites] == []


@pytest.mark.parametrize("chapter", [one for one in CHAPTERS if not one.teaches], ids=name_of)
def test_a_challenges_stars_need_its_first_goal(chapter):
    attempt, dice = Attempt(chapter), random.Random(1)
    while not attempt.game.is_over:
        attempt.game.play(dice.choice(attempt.game.legal_moves()))
    assert attempt.stars() == (
        sum(attempt.goals_met()) if attempt.game.view().winners() == [chapter.seat] else 0
    )


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("position villages.you.food = 10", True),
        ("position villages.*.fields = 4", True),
        ("position villages.you.food < position villages.you.bill", False),
        ("position card raccoon", True),
        ("events gathered good=food amount>=6", True),
        ("events gathered good=gold", False),
        ("events card-taken = 1", True),
        ("legal take *", False),
        ("points cats = 6", True),
        ("lead > 0", True),
        ("round = 1", True),
    ],
)
def test_a_condition_reads_the_players_own_side(text, holds):
    attempt = attempt_after(load_chapter(RUMBLE, 2), "take tiger", "send 2", "rest", "take raccoon")
    assert Condition.parse(text).holds(attempt.standing.facts) == holds


def test_an_unknown_measure_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'scroe' is not one of the measures: .*score"):
        Condition.parse("scroe >= 3")


def test_a_chapter_ends_after_its_last_round_though_the_game_goes_on():
    attempt = Attempt(load_chapter(RUMBLE, 1))
    while not attempt.standing.has_ended:
        moves = [str(move) for move in attempt.game.legal_moves()]
        attempt.game.play(next((move for move in ("take raccoon", "rest") if move in moves), moves[-1]))
    assert (attempt.game.view().round, attempt.game.is_over, attempt.stars()) == (9, False, 0)


def test_a_remark_is_said_once_and_again_after_an_undo():
    attempt = Attempt(load_chapter(RUMBLE, 1))
    said = [attempt.standing.remark.key]
    for move in line_for(attempt.chapter):
        attempt.game.play(move)
        said += [remark.key] if (remark := attempt.standing.remark) and not remark.is_warning else []
    assert len(said) == len(set(said)) > 3
    while attempt.game.moves:
        attempt.game.undo()
    assert attempt.standing.remark.key == said[0]


def test_the_third_tea_chapter_opens_on_a_batch_that_is_worth_rushing():
    attempt = Attempt(load_chapter(TEA, 3))
    assert attempt.game.position().estates[0].batches["oolong"].outlook == "poor"
    assert attempt.standing.remark.key == "rush"
