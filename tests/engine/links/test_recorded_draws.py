"""Games whose draws are made on the spot and recorded, so that nothing foretells them."""

import pickle
import random
from collections import Counter
from itertools import islice

import pytest

import ilha
from engine.playing import assert_sayable, decisions, play_out, snapshot
from ilha.coach.review import Review, reviewing
from ilha.core.draws import SystemSource
from ilha.core.tags import Tags
from ilha.links import envelope
from ilha.links.packing import pack

TEA = "formosa-tea"


@pytest.fixture(autouse=True)
def seeded_system(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)


def recorded(game):
    game = game.copy()
    game.record_draws()
    return game


def finished(players=4, seed=1):
    return play_out(recorded(ilha.new_game(TEA, players, seed=seed)), seed)


def past(game):
    return [(moment.move, moment.events, snapshot(moment.view)) for moment in game.history()]


@pytest.fixture(scope="module")
def seeded():
    """A finished game between bots, which sell to merchants as random play seldom does."""
    game, bot = ilha.new_game(TEA, 4, seed=3), ilha.bot("beginner")
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.fixture(params=["leaves-grew", "merchant-arrived"])
def number(request, seeded):
    """How many decisions come before the first one that draws cubes, or a merchant."""
    kinds = [{event.kind for event in moment.events} for moment in seeded.history()[1:]]
    return next(at for at, found in enumerate(kinds) if request.param in found)


def futures(start, move, count=12):
    """The different steps that the move gives in games that `start` makes."""
    games = [start() for _ in range(count)]
    for game in games:
        game.play(move) if move else game.redo()
    return {game.steps[-1] for game in games}


def test_switching_keeps_the_past_and_gives_one_code_whenever_it_is_done(seeded):
    game = recorded(seeded)
    assert past(game) == past(ilha.load(game.code())) == past(seeded)
    assert game.steps == seeded.steps and game.records_draws and not seeded.records_draws
    for count in (0, 1, 90):
        twin = recorded(seeded.after(count))
        for step in seeded.steps[count:]:
            twin.play_step(step)
        assert twin.code() == game.code() != seeded.code()


def test_nothing_foretells_a_draw(seeded, number):
    game, move, whole = recorded(seeded.after(number)), seeded.moves[number], recorded(seeded)
    undone = whole.after(number + 5)
    for _ in range(5):
        undone.undo()
    assert len(futures(lambda: seeded.after(number), move)) == 1
    for start in (
        game.copy,
        lambda: ilha.load(game.code()),
        lambda: pickle.loads(pickle.dumps(game)),
        lambda: whole.after(number),
        undone.copy,
    ):
        assert len(futures(start, move)) > 3
    assert len(futures(undone.copy, None)) > 3


def test_no_position_that_the_game_holds_has_a_secret(seeded):
    game = seeded.after(30)
    game.record_draws()
    game.undo()
    for state in (game._state, *(state for _, state in game._past)):
        assert snapshot(state) == snapshot(state.without_secrets())


def test_redo_ends_at_a_draw(seeded, number):
    game = recorded(seeded.after(number + 3))
    for _ in range(4):
        game.undo()
    assert game.undone == seeded.moves[number - 1 : number + 1]
    game.redo()
    game.redo()
    assert game.moves == seeded.moves[: number + 1] and not game.undone


def test_the_engine_says_whether_an_undo_passes_a_draw(seeded):
    game = recorded(seeded)
    for count, moment in enumerate(seeded.history()[1:]):
        assert ("@" in game.steps[count]) == moment.reveals
    last = max(count for count, step in enumerate(game.steps) if "@" in step)
    for one in (game, seeded):
        assert one.has_drawn_since(last) and not one.has_drawn_since(last + 1)


def test_draws_are_as_likely_as_at_the_table(seeded):
    """The first cube follows the bag's counts, and a merchant is any of the lowest level left."""
    first = next(at for at, step in enumerate(seeded.steps) if step.count(" ") > 8)
    game, trials = recorded(seeded.after(first)), 600
    bag = game.preview(seeded.moves[first]).after.bag
    cubes = Counter()
    for _ in range(trials):
        [step] = futures(game.copy, seeded.moves[first], 1)
        cubes[int(step.partition("@")[2].split()[0])] += 1
    assert [cubes[tea] / trials for tea in range(3)] == pytest.approx([n / sum(bag) for n in bag], abs=0.06)

    for seed in range(5):
        state = seeded.after(0).view().with_secrets(seed)
        levels = [state.box.merchant(number).level for number in state.deck]
        state = state.without_secrets()
        state.chance = SystemSource()
        assert [state.box.merchant(state.draw_merchant()).level for _ in levels] == levels


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_link_has_the_true_past(players):
    game = finished(players, seed=players)
    assert past(ilha.load(game.code())) == past(game)


def test_a_finished_game_fits_in_a_short_link(seeded):
    for game in (recorded(seeded), *(finished(4, seed) for seed in range(5))):
        orders = (frozenset(game.setup.rules.standing_orders),) * 4
        game.tags = Tags("c0ffee123456", bots=("", "", "", "master"), orders=orders, receiver=1)
        assert len(f"https://example.github.io/ilha/?openExternalBrowser=1#{game.code()}") < 400


def test_a_link_with_draws_to_spare_is_refused():
    for name in (TEA, "jungle-rumble"):
        with pytest.raises(ilha.BadLink):
            ilha.load(envelope.seal(envelope.unseal(ilha.new_game(name).code()) + pack(10, b"\1")))


def test_impossible_draws_are_refused_and_change_nothing(seeded, number):
    step = seeded.steps[number]
    move, _, drawn = step.partition(" @")
    rest = drawn.partition(" ")[2]
    view = seeded.after(number).view()
    last_level = max(view.deck, key=lambda card: view.box.merchant(card).level)
    wrong = [f"{first} {rest}".strip() for first in (99, -1, "x", "０", "00", last_level)]
    wrong += ["", f"{drawn} 0", f"{drawn} ", f"{drawn} @0", rest, "9" * 5000]
    for game in (seeded.after(number), recorded(seeded.after(number))):
        code = game.code()
        for text in (move, *(f"{move} @{one}" for one in wrong)):
            with pytest.raises(ilha.IllegalMove) as refusal:
                game.play_step(text)
            assert_sayable(refusal.value.reason)
            assert game.code() == code
        game.play_step(step)
        assert past(game) == past(seeded.after(number + 1)) and game.records_draws


def test_a_move_that_draws_nothing_takes_no_draws(seeded):
    assert seeded.steps[0] == str(seeded.moves[0])
    with pytest.raises(ilha.IllegalMove):
        seeded.after(0).play_step(f"{seeded.moves[0]} @0")


def test_games_part_where_their_draws_do(seeded, number):
    game = recorded(seeded.after(number))
    assert game.shared_steps(seeded) == seeded.shared_steps(game) == number
    assert recorded(seeded).shared_steps(seeded) == len(seeded.moves)
    game.play(seeded.moves[number])
    while game.steps[-1] == seeded.steps[number]:
        game.undo()
        game.redo()
    assert game.shared_steps(seeded) == game.shared_steps(recorded(seeded)) == number


def test_bots_previews_and_fair_copies_see_what_they_see_in_a_seeded_game(seeded, number):
    def seen(game):
        fair = play_out(game.fair_copy(5))
        fair.undo()
        preview = game.preview(seeded.moves[number])
        return ilha.bot("novice").choose(game), preview.events, preview.stopped_at_secret, fair.scores()

    assert seen(recorded(seeded.after(number))) == seen(seeded.after(number))


def test_a_review_finds_what_it_finds_in_a_seeded_game(seeded):
    def review(game):
        return next(step for step in reviewing(game, len(game.moves) - 3) if isinstance(step, Review))

    assert review(ilha.load(recorded(seeded).code())) == review(seeded)


def test_a_game_without_chance_is_left_as_it_is():
    game = ilha.new_game("jungle-rumble")
    list(islice(decisions(game, 1), 20))
    twin = game.after(0)
    for step in game.steps:
        twin.play_step(step)
    assert twin.code() == game.code() and not twin.records_draws and not twin.has_drawn_since(0)
