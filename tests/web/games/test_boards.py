"""Each game's board, in every position of whole games."""

import random
from collections import Counter
from itertools import islice

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.registry import GAMES
from ilha.text import Translator, languages
from ilha_tools.site.app import WEB
from ilha_web.games.registry import manual_of, view_of
from ilha_web.platform import signals
from ilha_web.table import commands as do
from ilha_web.table.drawing_ahead import HandOver
from ilha_web.table.interludes import EndInterlude
from ilha_web.table.reader import reader
from ilha_web.ui.commands import Play
from ilha_web.ui.markup import group
from ilha_web.ui.painter import filled
from ilha_web.ui.scene import Scene, Subject
from ilha_web.ui.sheets import tip
from run_length import short_or_full
from web.seating import decider, game_after, tab_at

SPRITES = {
    f"#{node.id}"
    for sheet in WEB.rglob("art/*.svg")
    for node in LexborHTMLParser(sheet.read_text("utf-8")).css("symbol")
}


def scene_of(game, language="en", **more):
    history = game.history()
    before = history[max(len(history) - 9, 0)].view
    t = Translator(language, game.name)
    return Scene(
        t,
        history[-1].view,
        before,
        0 if game.is_over else game.player,
        game.legal_moves(),
        history=history,
        **more,
    )


def drawn(game, language="en", **more):
    scene, view = scene_of(game, language, **more), view_of(game.name)
    return LexborHTMLParser(filled(group(view.board(scene), view.actions(scene))))


def sheet_of(scene, opener):
    return LexborHTMLParser(filled(group(Subject.read(opener.attributes["data-opens"]).sheet(scene).body)))


def held_by(chooser):
    return set(chooser.attributes["data-holds"].strip("|").split("|"))


def offered_in(page):
    return moves_in(page).union(*map(held_by, page.css("[data-holds]")))


def positions(name, players, seed):
    game, chance = ilha.new_game(name, players, seed=seed), random.Random(seed)
    novice = ilha.bot("novice", seed=seed)
    while not game.is_over:
        yield game
        game.play(chance.choice(game.legal_moves()) if chance.random() < 0.4 else novice.choose(game))
    yield game


def after(name, *moves, players=2, seed=677):
    game = ilha.new_game(name, players, seed=seed)
    for move in moves:
        game.play(move)
    return game


def pictures_in(page):
    bitmaps = {"#" + node.attributes["data-picture"].split()[0] for node in page.css("[data-picture]")}
    return bitmaps | {node.attributes["href"] for node in page.css("use")}


def moves_in(page):
    return {node.attributes["data-move"] for node in page.css("[data-move]")}


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (4, "zh-Hant")])
@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_and_no_other_is_on_a_named_thing(name, players, language):
    for number, game in enumerate(
        islice(positions(name, players, seed=players), 0, None, short_or_full(2, 1))
    ):
        page, scene = drawn(game, language), scene_of(game, language)
        assert offered_in(page) == {str(move) for move in game.legal_moves()}
        assert all(node.attributes.get("aria-label") or node.text() for node in page.css("button, .thing"))
        assert pictures_in(page) <= SPRITES
        assert set(Counter(node.id for node in page.css("[id]")).values()) <= {1}
        choosers = page.css("[data-holds]")
        for chooser in {choosers[-1], choosers[number % len(choosers)]} if choosers else ():
            assert offered_in(sheet_of(scene, chooser)) == held_by(chooser)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_every_tip_and_sheet_can_be_worded(name, language):
    for game in islice(positions(name, 3, seed=3), 0, None, 15):
        page, scene = drawn(game, language), scene_of(game, language)
        for node in page.css("[data-about]"):
            data = node.attributes
            words = tip(scene, data["data-about"] or "", data.get("data-move") or data.get("data-why") or "")
            assert words or node.css_first(".sr-only").text()
        for opener in page.css("[data-opens]"):
            assert sheet_of(scene, opener).text()


RIVALS = ("", "novice", "novice")
PAINTED_GAMES = short_or_full(
    [("jungle-rumble", ()), ("formosa-tea", RIVALS)],
    [(name, bots) for name in GAMES for bots in ((), RIVALS)],
)


@pytest.mark.parametrize(("name", "bots"), PAINTED_GAMES)
def test_painting_only_what_changed_gives_the_page_that_drawing_it_all_would(name, bots):
    """Fails for a region that reads something which is not among its inputs."""
    tab, chance = tab_at(game_after(0, name, 3, bots=bots), pace="quick"), random.Random(3)
    while not (game := tab.app.screen.table.game).is_over:
        if HandOver() in tab.timers:
            tab.ring(HandOver())
        elif EndInterlude() in tab.timers:
            tab.ring(EndInterlude())
        elif decider(tab) == "bot":
            tab.hear()
            tab.ring(signals.PaceOver())
        elif game.moves and chance.random() < 0.1:
            tab.signal(do.Show(chance.randrange(len(game.moves))))
            assert tab.html.startswith(filled(tab.app.screen.render()))
            tab.click("#present")
        else:
            player = ilha.bot("novice", seed=len(game.moves))
            move = chance.choice(game.legal_moves()) if chance.random() < 0.3 else player.choose(game)
            tab.play(move, by_finger=chance.random() < 0.5)
        assert tab.html.startswith(filled(tab.app.screen.render()))


def test_a_chooser_a_tip_and_the_log_draw_nothing_of_the_board(monkeypatch):
    tab = tab_at(game_after(0, "formosa-tea"))
    table = tab.app.screen.table
    monkeypatch.setattr(table, "view", table.view._replace(board=None, actions=None))
    tab.click("[data-holds]")
    assert tab.all("#sheet [data-move]") and tab.tip("[data-holds]") is not None
    tab.click("#open-log")
    assert tab.patched[-2:] == [["app"], ["app", "log"]]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_text_board_lists_every_move_and_every_player(name, language):
    view = view_of(name)
    for number, game in enumerate(positions(name, 3, seed=5)):
        if number % 7 == 0 or game.is_over:
            scene = scene_of(game, language)
            page = LexborHTMLParser(reader(scene, game.setup.rules))
            assert moves_in(page) == {str(move) for move in game.legal_moves()}
            headings = " ".join(node.text() for node in page.css("h2"))
            assert all(scene.t.name(seat) in headings for seat in range(3))
    pictured = {view.event_sprite(event) for moment in game.history() for event in moment.events}
    assert {f"#{picture}" for picture in (*pictured, *view.category_sprites.values()) if picture} <= SPRITES


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_rules_are_illustrated(name, language):
    manual = manual_of(Translator(language, name), ilha.new_game(name, seed=0).setup)
    for pages in (manual.chapters, manual.aid):
        pictures = pictures_in(LexborHTMLParser(group(pages)))
        assert len(pictures) > 10
        assert pictures <= SPRITES


def test_the_rules_quote_the_box_in_play(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text('game = "jungle-rumble"\nextends = "standard"\n[monkey]\nprice = 7\n')
    game = ilha.new_game("jungle-rumble", box=ilha.load_box(path))
    assert "hires a cat for 7 gold" in group(manual_of(Translator("en", game.name), game.setup).chapters)


def test_a_taken_card_says_who_took_it():
    tab = tab_at(after("jungle-rumble", "take tiger", "send 1", "rest"))
    assert "Player 1 has taken the tiger" in tab.tip("#move-take_tiger")


@pytest.mark.parametrize(("shortcut", "kind"), [("#wake-2", "wake"), ("#same-sales", "sell")])
def test_a_shortcut_is_several_legal_moves_of_its_own_player(shortcut, kind):
    controls = (
        (game, drawn(game).css_first(shortcut))
        for seed in range(20)
        for game in positions("jungle-rumble", 2, seed)
        if any(move.kind == kind for move in game.legal_moves())
    )
    game, control = next(found for found in controls if found[1])
    seat, moves = game.player, Play.read(control.attributes["data-do"]).moves.split(";")
    assert len(moves) > 1
    for move in moves:
        assert (game.player, move.split()[0]) == (seat, kind)
        game.play(move)
