"""A chapter on the real board. It is not among the saved games, and is kept with the journey's progress."""

from dataclasses import replace
from typing import Any, assert_never

import ilha
from ilha import BadLink, Game
from ilha_web.features.journey import cards, words
from ilha_web.features.journey import commands as do
from ilha_web.features.journey.attempt import Attempt, Standing
from ilha_web.features.journey.chapter import Chapter, Remark
from ilha_web.features.journey.session import ChapterSession
from ilha_web.games.registry import bots_for, table_for
from ilha_web.platform.browser import WriteError
from ilha_web.storage.journey import Progress
from ilha_web.table.prompts import usual_prompt
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Prompt, Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.commands import Undo
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Services
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon

ChapterCommand = do.ToggleChapterCard | do.DismissRemark | do.RestartChapter | do.BackToInvitation | Undo


def open_chapter(services: Services, chapter: Chapter) -> TableScreen:
    """The chapter's table, with its game as it was left, if it is in play or its result was on show."""
    attempt = Attempt(chapter, _game_left(Progress(services.store.storage, chapter.game), chapter))
    session = ChapterSession(attempt, bots_for(services, attempt.game))
    table = table_for(services, session)
    address = routes.Journey(chapter.game, chapter.number).address
    return TableScreen(table, [ChapterPlugin(table, session, attempt)], address)


def _game_left(progress: Progress, chapter: Chapter) -> Game | None:
    kept = progress.in_play().get(chapter.number)
    code = kept.code if kept else progress.ended()
    try:
        game = ilha.load(code) if code else None
    except BadLink:
        return None
    return game if game and chapter.is_played_in(game) else None


class ChapterPlugin(TablePlugin[ChapterCommand]):
    """Shows a chapter's story, goals, remarks and result at a table, and stores its progress."""

    commands = ChapterCommand

    def __init__(self, table: Table, session: ChapterSession, attempt: Attempt) -> None:
        super().__init__(table)
        self._session, self._attempt, self._chapter = session, attempt, attempt.chapter
        self._progress = Progress(self.services.store.storage, self._chapter.game)
        self._is_card_open = attempt.is_at_start or attempt.standing.has_ended
        self._dismissed: Standing | None = None  # The standing whose remark was closed.
        self._stored_code = table.code
        self._best = self._progress.stars().get(self._chapter.number, 0)  # Before this try.
        self._announced = ""

    def begin(self) -> Outcome:
        self._session.bots.pause(self._is_card_open)  # A rival who starts waits until the story is read.
        return None

    def leave(self) -> None:
        self._progress.keep_ended("")

    def handle(self, command: ChapterCommand) -> Outcome:
        session = self._session
        match command:
            case do.ToggleChapterCard():
                self._set_card(not self._is_card_open)
                self.table.show(None)
            case do.DismissRemark():
                self._dismissed = self._attempt.standing
            case do.RestartChapter():
                self._go_back_to(len(self._chapter.opening))
            case Undo():
                if (kept := session.undo_to()) is not None:
                    self._go_back_to(kept)
            case do.BackToInvitation():
                address = self._progress.way_back()
                self._progress.keep_way_back("")
                return routes.route_of(address)
            case _:
                assert_never(command)
        return None

    def position_changed(self) -> None:
        if (has_ended := self._attempt.standing.has_ended) != self._is_card_open:
            self._set_card(has_ended)

    def after_paint(self) -> None:
        if self._stored_code != self.table.code:
            self._stored_code = self.table.code
            if trouble := self._store():
                self.services.notices.tell(Notice("storage", self.t.say(f"saves.{trouble}")))
        if self._announced != (said := self._announcement()):
            self._announced = said
            if said:
                self.services.browser.announce(said)

    def close(self) -> bool:
        if self._is_card_open:
            self._set_card(False)
            return True
        was_speaking, self._dismissed = self._remark() is not None, self._attempt.standing
        return was_speaking

    def decorate_scene(self, scene: Scene[Any]) -> Scene[Any]:
        standing, remark = self._attempt.standing, self._remark()
        waiting = scene.t.say("journey.over") if standing.has_ended else scene.waiting
        return replace(
            scene,
            spot=remark.spot if remark else "",
            waiting=waiting,
            hidden=standing.hidden,
            is_guided=self._chapter.teaches,
        )

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        if self.table.shown is not None:
            return None
        t, attempt, standing = scene.t, self._attempt, self._attempt.standing
        main_goal = self._chapter.goals[0]
        lead = button(
            do.ToggleChapterCard(),
            icon("flag"),
            h("span.sr-only", t.say("journey.goals"), " "),
            words.progress(main_goal, standing.facts),
            id="chapter-goal",
            aria_expanded=self._is_card_open,
            data_tip=words.goal(t, self._chapter, main_goal, standing.facts),
        )
        if not standing.has_ended:
            return usual_prompt(self.table, scene, self.table.view.actions(scene))._replace(lead=lead)
        label, command = cards.onward(t, attempt, is_invited=bool(self._progress.way_back()))
        onward = not self._is_card_open and button(command, label, also="primary", id="onward")
        review = self._session.allows(Can.REVIEW) and self.table.feature_buttons(self.table, "result")
        return Prompt(cards.verdict(t, attempt), [review, onward], lead)

    def card(self, scene: Scene[Any]) -> Child:
        t, attempt = scene.t, self._attempt
        if remark := self._remark():
            return cards.remark_card(t, self._chapter, remark, self.table.view.own_places(scene.viewer))
        if not self._is_card_open or self.table.has_interlude or self.table.shown is not None:
            return None
        if not attempt.standing.has_ended:
            return cards.story_card(t, attempt)
        is_best, is_invited = 0 < self._best < attempt.stars(), bool(self._progress.way_back())
        return cards.result_card(t, attempt, is_best=is_best, is_invited=is_invited)

    def buttons(self, place: Place) -> Child:
        map_route = routes.Journey(self._chapter.game)
        return place == "menu" and button(map_route, icon("flag"), self.t.say("journey.map"))

    def _remark(self) -> Remark | None:
        """The remark that is on show. It gives way to whatever else lies over the board."""
        standing, table = self._attempt.standing, self.table
        is_hidden = self._is_card_open or table.sheet or table.has_interlude or table.shown is not None
        return None if is_hidden or standing is self._dismissed else standing.remark

    def _set_card(self, is_open: bool) -> None:
        self._is_card_open = is_open
        self._session.bots.pause(is_open)

    def _go_back_to(self, decisions: int) -> None:
        self._best = max(self._best, self._attempt.stars())
        self._session.go_back_to(decisions)
        self._set_card(False)
        self.table.show(None)

    def _store(self) -> WriteError:
        attempt, number = self._attempt, self._chapter.number
        if (stars := attempt.stars()) and (trouble := self._progress.add_stars(number, stars)):
            return trouble
        self._progress.keep_ended(self.table.code if attempt.standing.has_ended else "")
        is_in_play = not attempt.is_at_start and not attempt.standing.has_ended
        return self._progress.keep_in_play(number, self.table.code if is_in_play else "")

    def _announcement(self) -> str:
        t, attempt = self.t, self._attempt
        if remark := self._remark():
            return words.remark(t, self._chapter, remark.key)
        if attempt.standing.has_ended:
            return cards.verdict(t, attempt)
        return words.story(t, self._chapter, "story") if self._is_card_open else ""
