"""What lies over a chapter's board: its story and goals, its result, and the guide's remarks."""

from ilha.text import Translator
from ilha_web.features.journey import commands as do
from ilha_web.features.journey import words
from ilha_web.features.journey.attempt import Attempt
from ilha_web.features.journey.chapter import Chapter, Remark, chapter_count
from ilha_web.platform.wire import Command
from ilha_web.storage.journey import MOST_STARS, TEACHING_CHAPTERS
from ilha_web.ui import routes
from ilha_web.ui.cards import LEGAL, at_places, clear_of, close_button
from ilha_web.ui.commands import OpenScores, Undo
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.widgets import button, face, icon, portrait, sprite, tool


def star_row(t: Translator, count: int) -> Html:
    """Three stars, of which `count` have been won."""
    stars = (_star(is_won=number < count) for number in range(MOST_STARS))
    label = t.say("journey.stars", count=count, total=MOST_STARS)
    return h("span.star-row", stars, role="img", aria_label=label)


def story_card(t: Translator, attempt: Attempt) -> Html:
    """The chapter's story, rivals and goals. It opens the chapter, and can be opened again at any time."""
    chapter, is_new = attempt.chapter, attempt.is_at_start
    rivals = (
        h("span.player", portrait(rival), h("span", h("b", rival.name(t)), t.say(f"level.{rival.level}")))
        for rival in chapter.rivals
    )
    onward = t.say("journey.begin" if is_new else "journey.resume")
    first_challenge = routes.Journey(chapter.game, TEACHING_CHAPTERS + 1)
    return _card(
        t,
        chapter,
        "story",
        h(".chapter-rivals", rivals, role="group", aria_label=t.say("journey.rivals")),
        h("p.chapter-text", words.story(t, chapter, "story")),
        not chapter.teaches and h("p.chapter-twist", words.story(t, chapter, "twist")),
        chapter.last_round and h("p.chapter-twist", t.say("journey.round-limit", count=chapter.last_round)),
        _goal_list(t, attempt),
        footer=[
            _primary(do.ToggleChapterCard(), onward),
            _link(routes.Journey(chapter.game), t.say("journey.map"), "chapter-map"),
            not is_new and _link(do.RestartChapter(), t.say("journey.restart"), "chapter-restart"),
            chapter.teaches and _link(first_challenge, t.say("journey.skip"), "skip-teaching"),
        ],
    )


def result_card(t: Translator, attempt: Attempt, *, is_best: bool, is_invited: bool) -> Html:
    """The stars that were won, how the story ends, and the way on."""
    chapter, stars = attempt.chapter, attempt.stars()
    scores = attempt.standing.facts.state.scores()
    score_line = (
        h("span.player", face(t, seat), h("bdi", t.name(seat)), h("b", points))
        for seat, points in enumerate(scores)
    )
    label, command = onward(t, attempt, is_invited=is_invited)
    is_retried = isinstance(command, do.RestartChapter)
    told = words.story(t, chapter, "ending" if stars else "tip")
    has_next = chapter.number < chapter_count(chapter.game)
    return _card(
        t,
        chapter,
        "passed" if stars else "failed",
        h(".chapter-stars", star_row(t, stars), is_best and h("b.chapter-best", t.say("journey.best"))),
        h("p.chapter-text", h("strong", verdict(t, attempt)), " ", told),
        not chapter.ends_at_goal
        and button(OpenScores(), score_line, also="chapter-scores", data_tip=t.say("scores.title")),
        _goal_list(t, attempt),
        footer=[
            _primary(command, label),
            _link(routes.Journey(chapter.game), t.say("journey.map"), "chapter-map"),
            not is_retried
            and stars < MOST_STARS
            and _link(do.RestartChapter(), t.say("journey.retry"), "chapter-restart"),
            not stars and _link(Undo(), t.say("journey.take-back"), "chapter-undo"),
            is_invited
            and has_next
            and _link(
                routes.Journey(chapter.game, chapter.number + 1), t.say("journey.next"), "chapter-next"
            ),
        ],
    )


def verdict(t: Translator, attempt: Attempt) -> str:
    return t.say("journey.passed" if attempt.stars() else "journey.failed")


def onward(t: Translator, attempt: Attempt, *, is_invited: bool) -> tuple[str, Command]:
    """The label and the command of the main way on from a chapter that has ended."""
    chapter = attempt.chapter
    if is_invited:
        return t.say("journey.back-to-invitation"), do.BackToInvitation()
    if not attempt.stars():
        return t.say("journey.retry"), do.RestartChapter()
    if chapter.number < chapter_count(chapter.game):
        return t.say("journey.next"), routes.Journey(chapter.game, chapter.number + 1)
    return t.say("journey.new-game"), routes.Setup(chapter.game)


def remark_card(t: Translator, chapter: Chapter, remark: Remark, own_places: str) -> Html:
    """What the guide says. It keeps clear of what it speaks of, the moves and the player's own places."""
    guide, spared = chapter.guide, ", ".join(filter(None, (LEGAL, at_places(own_places))))
    return h(
        "section.card.guide-remark",
        guide and portrait(guide),
        h("p", words.remark(t, chapter, remark.key)),
        close_button(t, do.DismissRemark()),
        id=f"remark-{remark.key}",
        also=classes(warns=remark.is_warning),
        aria_label=guide and guide.name(t),
        **clear_of("#board .spot", places=chapter.in_view, spares=spared, near=at_places(chapter.guide_near)),
    )


def _card(t: Translator, chapter: Chapter, stage: str, *body: Child, footer: Child) -> Html:
    heading = h(
        "div", h("p", words.dateline(t, chapter)), h("h2", words.title(t, chapter), id="chapter-title")
    )
    close = tool(do.ToggleChapterCard(), "close", t.say("app.close"), data_tip=None)
    card = h(
        "section.card.chapter-card",
        h("header", h("span.emblem", sprite(chapter.emblem)), heading, close, also=f"journey-{chapter.game}"),
        h(".chapter-body", body, tabindex=0, role="group", aria_labelledby="chapter-title"),
        h("footer", footer),
        id=f"chapter-{stage}",
        role="dialog",
        aria_modal=True,
        aria_labelledby="chapter-title",
    )
    return h(".chapter-backdrop", card, id=f"backdrop-{stage}")


def _goal_list(t: Translator, attempt: Attempt) -> Html:
    """The goals. Before the end each shows how far it has come, and afterwards whether it gave a star."""
    chapter, facts, stars = attempt.chapter, attempt.standing.facts, attempt.stars()
    items = (
        h(
            "li",
            _star(is_won=is_met and stars > 0),
            h("span", words.goal(t, chapter, goal, facts)),
            is_met and stars > 0 and h("span.sr-only", t.say("journey.star-won")),
            not attempt.is_at_start and h("small", words.progress(goal, facts)),
        )
        for goal, is_met in zip(chapter.goals, attempt.goals_met(), strict=True)
    )
    return h("ol.chapter-goals", items, aria_label=t.say("journey.goals"))


def _star(*, is_won: bool) -> Html:
    return sprite("star", "won" if is_won else "unwon")


def _primary(command: Command, label: str) -> Html:
    """The way on. It takes the focus, since everything behind the card is covered."""
    shown = label, icon("forward")
    return button(command, shown, also="primary large", id="chapter-onward", data_next=True, data_seek="card")


def _link(command: Command, label: str, id_: str) -> Html:
    return button(command, label, also="link", id=id_)
