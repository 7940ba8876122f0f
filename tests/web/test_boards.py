"""Each game's board, in every position of whole games."""

import random
from collections import Counter

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.registry import GAMES
from ilha.text import Speaker, languages
from ilha_tools.site.app import WEB
from ilha_web.game_view import manual_of, view_of
from ilha_web.markup import group
from ilha_web.scene import Scene
from ilha_web.table.reader import reader

SPRITES = {
    f"#{node.id}"
    for sheet in (WEB / "art").glob("*.svg")
    for node in LexborHTMLParser(sheet.read_text("utf-8")).css("symbol")
}


def scene_of(game, language="en", **more):
    history = game.history()
    before = history[max(len(history) - 9, 0)].view
    t = Speaker(language, game.name)
    return Scene(t, history[-1].view, before, game.player or 0, game.legal_moves(), history=history, **more)


def drawn(game, language="en", **more):
    scene = scene_of(game, language, **more)
    board = view_of(game.name).board(scene)
    return LexborHTMLParser(group(board.html, board.actions, scene.panel))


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


def moves_in(page):
    return {node.attributes["data-move"] for node in page.css("[data-move]")}


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (4, "zh-Hant")])
@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_and_no_other_is_on_a_named_thing(name, players, language):
    for number, game in enumerate(positions(name, players, seed=players)):
        page = drawn(game, language)
        offered = moves_in(page)
        choosers = page.css("[data-holds]")
        for chooser in choosers:
            offered |= set(chooser.attributes["data-holds"].strip("|").split("|"))
        assert offered == {str(move) for move in game.legal_moves()}
        assert all(node.attributes.get("aria-label") or node.text() for node in page.css("button, .thing"))
        assert {node.attributes["href"] for node in page.css("use")} <= SPRITES
        for chooser in {choosers[-1], choosers[number % len(choosers)]} if choosers else ():
            page = drawn(game, language, opened=chooser.id)
            assert moves_in(page.css_first(".chooser")) == set(
                chooser.attributes["data-holds"].strip("|").split("|")
            )
        assert set(Counter(node.id for node in page.css("[id]")).values()) == {1}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_text_board_lists_every_move_and_every_player(name, language):
    view = view_of(name)
    for number, game in enumerate(positions(name, 3, seed=5)):
        if number % 7 == 0 or game.is_over:
            scene = scene_of(game, language)
            page = LexborHTMLParser(reader(scene, view).html)
            assert moves_in(page) == {str(move) for move in game.legal_moves()}
            headings = " ".join(node.text() for node in page.css("h2"))
            assert all(scene.t.name(seat) in headings for seat in range(3))
    pictured = {view.event_sprite(event) for moment in game.history() for event in moment.events}
    assert {f"#{picture}" for picture in (*pictured, *view.category_sprites.values()) if picture} <= SPRITES


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_rules_are_illustrated(name, language):
    manual = manual_of(Speaker(language, name), ilha.new_game(name, seed=0).setup)
    for pages in manual:
        pictures = {node.attributes["href"] for node in LexborHTMLParser(group(pages)).css("use")}
        assert len(pictures) > 10
        assert pictures <= SPRITES


def test_the_rules_quote_the_box_in_play(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text('game = "jungle-rumble"\nextends = "standard"\n[monkey]\nprice = 7\n')
    game = ilha.new_game("jungle-rumble", box=ilha.load_box(path))
    assert "hires a cat for 7 gold" in group(manual_of(Speaker("en", game.name), game.setup).chapters)


def test_the_food_bill_shows_before_each_hire():
    page = drawn(after("jungle-rumble", "take monkey"))
    assert "Food bill 2" in page.css_first(".jr-bill").text()
    assert "bill becomes 4" in page.css_first('[data-move="hire shop"]').text()


def test_a_card_that_can_give_nothing_asks_first():
    game = after(
        "jungle-rumble", "take tiger", "send 2", "rest", "take monkey", "hire helper", "take buffalo"
    )
    while (
        str(game.legal_moves()[0]).split()[0] not in ("take", "wake")
        or game.view().villages[game.player].gold
    ):
        game.play(game.legal_moves()[0])
    page = drawn(game)
    assert "take monkey" not in moves_in(page)
    assert "No gain" in page.css_first("#idle-monkey").text()
    assert "gets nothing" in drawn(game, opened="idle-monkey").css_first(".chooser").text()


def test_a_taken_card_says_who_took_it():
    page = drawn(after("jungle-rumble", "take tiger", "send 1", "rest"))
    assert "Player 1 has taken the tiger" in page.css_first("#move-take_tiger").attributes["data-tip"]


@pytest.mark.parametrize(("shortcut", "kind"), [("#wake-2", "wake"), ("#same-sales", "sell")])
def test_a_shortcut_is_several_legal_moves_of_its_own_player(shortcut, kind):
    controls = (
        (game, drawn(game).css_first(shortcut))
        for seed in range(20)
        for game in positions("jungle-rumble", 2, seed)
        if any(move.kind == kind for move in game.legal_moves())
    )
    game, control = next(found for found in controls if found[1])
    seat, moves = game.player, control.attributes["data-arg"].split(";")
    assert len(moves) > 1
    for move in moves:
        assert (game.player, move.split()[0]) == (seat, kind)
        game.play(move)


BREWING = ("harvest a1 green", "bud", "make green", "make green", "gain token aroma", "end")
PUSHED = (*BREWING, "harvest c1 mixed", "step", "step")


def test_a_harvest_says_whose_masters_it_moves_and_how_far():
    chooser = drawn(after("formosa-tea", *PUSHED), opened="bush-c2").css_first(".chooser")
    assert "It moves the green tea masters: Player 1 by 2, Player 2 by 2." in chooser.text()


def test_step_and_rush_each_show_the_grade_that_they_lead_to():
    page = drawn(after("formosa-tea", *PUSHED, "harvest c2 mixed"))
    grades = {move: page.css_first(f'[data-move="{move}"] .ft-grade').text() for move in ("step", "rush")}
    assert grades == {"step": "good", "rush": "fair"}


def test_a_merchant_says_what_the_store_would_earn():
    rest = (
        "harvest c2 mixed",
        "step",
        "step",
        "end",
        "harvest c3 mixed",
        "bud",
        "finish green",
        "finish green",
    )
    game = after("formosa-tea", *PUSHED, *rest)
    offer, before = int(drawn(game).css_first("#merchant-7 .offer").text()), game.view().score_sheet(0)
    game.play("export 1 m7 good")
    assert game.view().score_sheet(0)["exports"] - before["exports"] == offer


@pytest.mark.parametrize("language", languages())
def test_every_shipped_event_has_its_line_of_history(language):
    events = ilha.new_game("formosa-tea", seed=0).view().box.events
    assert all(Speaker(language, "formosa-tea").knows(f"story.{card.name}") for card in events)
