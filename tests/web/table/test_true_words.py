"""What the log, the previews, Share, the viewer and the review say is what happens."""

import re
from itertools import groupby

import pytest

import ilha
from engine.coach.games import little_effort, played, steps_of_review  # noqa: F401
from ilha.core.tags import Tags
from ilha.jungle_rumble.rules.turn import ACT
from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.app.global_commands import SendPicture
from ilha_web.features.analysis.advice import Contrast, Option
from ilha_web.features.analysis.review import RunReview, ShowMistake
from ilha_web.features.sharing import dialog
from ilha_web.games.registry import view_of
from ilha_web.table import commands as do
from ilha_web.table import turns
from ilha_web.table.ending import SharePicture, ShowResult
from ilha_web.table.story import events_of
from ilha_web.ui.commands import OpenSheet, Play
from ilha_web.ui.widgets import capital
from web.fake_browser import Tab
from web.features.viewer.test_showing import sharing, watching
from web.seating import RUMBLE, TEA, game_after, go_to_saves, notice, open_log, say, tab_at

# The log


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_a_line_of_the_log_counts_only_what_happened_that_many_times(name, language):
    t, view, counted = Translator(language, name, pictured=True), view_of(name), 0
    for seed in range(6):
        history = game_after(None, name, 2 + seed % 3, seed).history()
        for turn in turns.turns(view, history):
            moments = history[turn.start : turn.stop]
            happened = [capital(t.words(event)) for moment in moments for event in moment.events]
            for line in (turns.summary(t, view, moments), turns.in_brief(t, events_of(moments))):
                for words, same in groupby(sorted(happened)):
                    times = len([*same])
                    for count in range(2, 9):
                        if t.say("table.run", first=words, count=count) in line:
                            counted += 1
                            assert count <= times, line
    assert counted


def test_two_harvests_of_different_teas_are_both_in_the_log():
    tab = Tab("ILHA01B05Yii19NKMN8LGyhrURLEZ0GqIEqpq9RJ38XxNofExMYIcSr88GHWAV000491pLXMr")
    open_log(tab)
    assert re.search("black tea at b3[^×]*oolong[^×]* at c3", tab.text("#log"))


# Previews


def previewed_points(tab):
    """Each move on the page that shows a change in points, with that change."""
    for control in tab.all("[data-move]"):
        stars = [node.text() for node in control.css(".ft-points")]
        stars += [node.text() for node in control.css(".amount") if '#star"' in node.html]
        move = control.attributes["data-move"]
        for shown in stars:
            # A figure with no sign is what a batch is worth, which its last move must not show instead.
            if shown[0] in "+−-" or move == "finish scented":
                yield move, int(shown.replace("−", "-"))


def points_given(game, notation):
    """Jungle Rumble tells the meal that may follow a move apart from it, as the bill."""
    if game.name == TEA:
        after = game.copy()
        after.play(notation)
        return after.scores()[game.player] - game.scores()[game.player]
    state = game.view().copy()
    next(move for move in game.legal_moves() if str(move) == notation).play(state)
    while state.phase == ACT and len(forced := state.legal_moves()) == 1:
        forced[0].play(state)
    return state.scores()[game.player] - game.scores()[game.player]


@pytest.mark.parametrize(
    ("name", "seed", "kinds"), [(RUMBLE, 1, {"sell", "hire"}), (TEA, 11, {"finish", "sell"})]
)
def test_every_preview_shows_the_points_that_playing_gives(name, seed, kinds):
    whole, seen = game_after(None, name, seed=seed), set()
    tab = tab_at(whole.after(0))
    for played_move in whole.moves:
        game, previews = tab.game, {*previewed_points(tab)}
        for subject in {node.attributes["data-opens"] for node in tab.all(".legal[data-opens]")}:
            tab.signal(OpenSheet(subject))
            previews.update(previewed_points(tab))
        for move, points in sorted(previews):
            assert (move, points) == (move, points_given(game, move))
            seen.add(move.split()[0])
        tab.signal(Play(str(played_move), ""))
    assert tab.game.is_over and seen >= kinds


def test_a_standing_orders_tick_names_the_move_that_it_plays():
    game, t, seen = game_after(None, TEA), Translator("en", TEA), set()
    for decision, moment in enumerate(game.history()[:-1]):
        for order in {"bud", "rush"} - seen:
            if moment.view.standing_move([order]):
                seen.add(order)
                tab = tab_at(game.after(decision))
                assert tab.text(".bar label").strip() == t.term("order", order)
                tab.fill(do.AcceptOrder(moment.view.decider, order, True))
                assert tab.game.moves[decision] == moment.view.standing_move([order])
    assert seen == {"bud", "rush"}


# Share


def comments_in_link(tab):
    return [words for _, words in ilha.load(tab.text("#share-text")).tags.showing.comments]


def test_share_shows_every_comment_that_its_link_carries_and_can_delete_it():
    tab = tab_at(game_after(30))
    for decision, words in ((5, "early"), (20, "<b>late")):
        tab.signal(do.Show(decision))
        tab.click("#share")
        tab.fill(dialog.CommentHere(words))
        tab.back()
    tab = tab.reloaded()
    tab.signal(do.Show(10))
    tab.click("#share")
    assert say("share.stored") in tab.text("dialog")
    for offer, carried in (("position", ["early"]), ("replay", ["early", "<b>late"])):
        tab.fill(dialog.ChooseOffer(offer))
        assert [node.text() for node in tab.all(".link-comments bdi")] == comments_in_link(tab) == carried
    tab.press(dialog.RemoveComment(5))
    assert comments_in_link(tab) == ["<b>late"] and "early" not in str(tab.storage)


def test_a_picture_is_drawn_first_and_shared_by_a_tap_of_its_own():
    tab = tab_at(game_after(None))
    tab.press(SharePicture())
    assert not tab.shared
    tab.press(SendPicture())
    assert tab.shared == ["#result"] and not tab.all("#notice-picture")


# The viewer


def test_playing_on_from_the_viewer_keeps_the_bots_and_claims_no_save():
    game = game_after(None, bots=("", "regular"))
    viewer = Tab(sharing(game, 10).text("#share-text"))
    assert viewer.job is None and viewer.game.moves == game.moves[:10]
    viewer.click("#branch")
    assert (viewer.game.tags.bots, any(viewer.game.tags.names)) == (("", "regular"), False)
    assert notice(viewer, "brief") == say("viewer.branched")


def test_a_kept_game_is_listed_without_its_result():
    tab = watching(game_after(None), opens_at=3)
    tab.click("#keep")
    go_to_saves(tab)
    assert len(tab.all(".saves .player")) == 2 and not tab.all(".saves .player b")


def test_the_review_asks_before_it_runs_ahead_of_a_watcher():
    tab = watching(played(RUMBLE), opens_at=3)
    tab.click("#review")
    assert tab.job is None and say("review.spoils") in tab.text("dialog")
    tab.press(RunReview(True))
    tab.hear()
    assert tab.all("dialog .graph")


def test_the_result_can_be_shown_again_and_again():
    tab = watching(game_after(None), opens_at=3)
    for steps_back in (0, 1, 0):
        tab.click("#menu")
        tab.press(ShowResult())
        assert not tab.all("dialog")
        tab.click("#ending [data-next]")
        assert not tab.all("#ending")
        for _ in range(steps_back):
            tab.click("#back")


# The review


@pytest.mark.parametrize("name", GAMES)
def test_the_review_marks_each_players_costliest_mistake(name):
    game = played(name).copy()
    game.tags = Tags(id="c0ffee123456")
    tab = tab_at(game)
    tab.click("#review")
    tab.hear()
    mistakes = steps_of_review(name)[-1].mistakes
    worst = {one.seat: one.decision for one in sorted(mistakes, key=lambda one: one.loss)}
    marked = [row.css_first("button").attributes["data-do"] for row in tab.all(".slips li:has(.worst)")]
    assert marked and sorted(marked) == sorted(ShowMistake(decision).wire() for decision in worst.values())


def test_a_mistake_with_no_clear_reason_is_not_called_close():
    line = game_after(1).moves
    contrast = Contrast(Option(line, 70, 5), Option(line, 30, -2), [])
    assert "close" not in contrast.why(Translator("en", RUMBLE))
