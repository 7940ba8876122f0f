"""Every kind of claim, checked by playing both lines again in the real game."""

import random
from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from engine.coach.games import GAMES, careless, played
from ilha.bots.thinking import finish
from ilha.coach.claims import Claim
from ilha.coach.lines import play_line
from ilha.coach.reasons import coach_definition, differences, reasons
from ilha.core.events import TurnStarted
from ilha.formosa_tea.rules import events as tea
from ilha.formosa_tea.rules.components import GRADES
from ilha.formosa_tea.rules.process import MoveMaster, is_moving, outlook, walk
from ilha.formosa_tea.rules.prospects import best_offer, prospect
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import Export, order_refusal
from ilha.jungle_rumble.rules import events as jungle
from ilha.text import Translator, languages

PLAYED = 18  # games of each
POSITIONS = 8  # of each at random, beside its last three and as many rare ones


class Replay:
    """A line in the game itself, secrets and all, up to the end of one of its turns."""

    def __init__(self, game, line, turn):
        state = game._state.copy()
        self.start, self.first, self.events, self.awake = state.copy(), line.moves[0], [], {}
        state.log, moves = self.events, iter(line.moves)
        while state.player is not None and len(self.events_of(TurnStarted)) <= turn:
            legal = state.legal_moves()
            move = legal[0] if len(legal) == 1 else next(moves)
            assert move in legal
            if str(move).startswith("take "):
                self.awake[state.player, move.card, state.round] = state.villages[state.player].awake
            # Where the round turns, the line stops at the first draw: no claim may read what was drawn.
            move.play(state)
            if any(event.reveals for event in self.events):
                break
        self.state = state

    def events_of(self, kind, seat=None):
        return [one for one in self.events if type(one) is kind and (seat is None or one.seat == seat)]

    def sheet(self, claim):
        return self.state.score_sheet(claim.seat)

    def own(self, claim):
        return (getattr(self.state, "villages", None) or self.state.estates)[claim.seat]

    def batch(self, claim):
        return self.own(claim).batches[claim.track]

    def lead(self, claim):
        scores = self.state.scores()
        return scores[claim.seat] - max(score for seat, score in enumerate(scores) if seat != claim.seat)

    def laid(self):
        """The village's river points, and its bill, after the first move."""
        state = self.start.copy()
        self.first.play(state)
        seat = self.start.player
        points = state.score_sheet(seat)["rivers"] - self.start.score_sheet(seat)["rivers"]
        return points, state.villages[seat].bill(state.box)

    def grade(self, claim):
        done = [one.grade for one in self.events_of(tea.BatchFinished, claim.seat) if one.tea == claim.track]
        return done[0] if done else outlook(self.state.box, claim.track, self.batch(claim)).grade

    def steps_to_go(self, claim):
        state, steps = self.state.copy(), 0
        while is_moving(state, claim.seat, claim.track):
            walk(state, claim.seat, claim.track, 1)
            steps += 1
        return steps

    def paid(self, seat):
        scored = [one.points for one in self.events_of(tea.Scored, seat) if one.category == "exports"]
        return dict(zip([one.merchant for one in self.events_of(tea.Exported, seat)], scored, strict=True))

    def kept_leaves(self, claim):
        used = sum(one.count for one in self.events_of(tea.BatchStarted, claim.seat))
        return self.own(claim).basket_cubes + used - self.start.estates[claim.seat].basket_cubes


def between_two_fields(land):
    return [edge for edge in land.open_edges if all(bank in land.fields for bank in edge.banks)]


# What a tally counts in a line. Its `count` must be the better line's, and its `other` the worse line's.
MORE = {
    "more-points": lambda c, line: line.state.scores()[c.seat],
    "more-watered": lambda c, line: len(line.own(c).land.watered),
    "river-points": lambda c, line: line.sheet(c)["rivers"],
    "shop-points": lambda c, line: line.sheet(c)["shops"],
    "more-helpers": lambda c, line: line.own(c).cats - len(line.own(c).shops),
    "more-shops": lambda c, line: len(line.own(c).shops),
    "more-awake": lambda c, line: line.own(c).awake,
    "more-food": lambda c, line: line.own(c).food,
    "more-gold": lambda c, line: line.own(c).gold,
    "more-fields": lambda c, line: len(line.own(c).land.fields),
    "room-for-rivers": lambda c, line: len(between_two_fields(line.own(c).land)),
    "bigger-batch": lambda c, line: line.batch(c).size,
    "more-aroma": lambda c, line: line.batch(c).aroma,
    "merchants-pay": lambda c, line: sum(line.paid(c.seat).values()),
    "category-points": lambda c, line: line.sheet(c)[c.category],
    "more-of-tea": lambda c, line: sum(line.own(c).baskets[c.tea]),
    "higher-tech": lambda c, line: line.own(c).tech[c.tea],
    "more-leaves": lambda c, line: line.kept_leaves(c),
    "richer-scent": lambda c, line: prospect(line.state, c.seat, "scented").points,
    "more-stored": lambda c, line: sum(sum(stock) for stock in line.own(c).store.values()),
    "more-buds": lambda c, line: len(line.own(c).reserve) + len(line.own(c).laid_buds),
    "more-perks": lambda c, line: len(line.own(c).tokens) + len(line.own(c).skills),
    "more-workers": lambda c, line: line.own(c).farmers + line.own(c).masters,
}
FEWER = {
    "rival-scores-less": MORE["more-points"],
    "smaller-bill": lambda c, line: line.own(c).bill(line.state.box),
    "drier-batch": lambda c, line: line.batch(c).moisture,
    "master-nearer": lambda c, line: line.steps_to_go(c),
    "drier-leaves": lambda c, line: sum(
        moisture * count for basket in line.own(c).baskets.values() for moisture, count in enumerate(basket)
    ),
}


def grades_are(claim, better, worse, way):
    rise = GRADES.index(claim.grade) - GRADES.index(claim.other_grade)
    return (better.grade(claim), worse.grade(claim)) == (claim.grade, claim.other_grade) and rise * way > 0


def can_serve(claim, line):
    card = line.state.box.merchant(claim.merchant)
    payable = [grade for grade in GRADES if not order_refusal(line.own(claim).store, card.wants, grade)]
    return max((card.points[GRADES.index(grade)] for grade in payable), default=None)


HOLDS = {
    "wins": lambda c, a, b: a.state.player is None and a.lead(c) > 0 > b.lead(c) and b.state.player is None,
    "field-watered": lambda c, a, b: (
        a.first.square in a.state.villages[a.start.player].land.watered
        and (a.laid()[0], b.laid()[0], b.laid()[1] - a.laid()[1]) == (c.points, 0, c.food)
    ),
    "river-scores": lambda c, a, b: c.points == a.laid()[0] > b.laid()[0] == c.other,
    "goes-hungry": lambda c, a, b: (
        b.events_of(jungle.Starved, c.seat) and a.sheet(c)["penalties"] - b.sheet(c)["penalties"] == c.points
    ),
    "leaves-card": lambda c, a, b: (
        (a.start.player, c.card, a.start.round) in a.awake
        and b.awake[c.seat, c.card, a.start.round] == c.helpers
    ),
    "ends-ahead": lambda c, a, b: (
        a.events_of(jungle.EndTriggered)
        and not b.events_of(jungle.EndTriggered)
        and a.lead(c) == c.points > 0
    ),
    "ends-behind": lambda c, a, b: (
        b.events_of(jungle.EndTriggered)
        and not a.events_of(jungle.EndTriggered)
        and -b.lead(c) == c.points > 0
    ),
    "finishes-better": lambda c, a, b: (
        grades_are(c, a, b, 1)
        and a.events_of(tea.BatchFinished, c.seat)
        and b.events_of(tea.BatchFinished, c.seat)
    ),
    "heads-better": lambda c, a, b: grades_are(c, a, b, 1),
    "rival-heads-worse": lambda c, a, b: grades_are(c, a, b, -1),
    "starts-batch": lambda c, a, b: a.batch(c).size == c.count and c.track not in b.own(c).batches,
    "exports": lambda c, a, b: a.paid(c.seat)[c.merchant] == c.points and not b.paid(c.seat),
    "leaves-merchant": lambda c, a, b: (
        b.paid(c.seat)[c.merchant] == c.points and c.merchant in a.paid(a.start.player)
    ),
    "can-serve": lambda c, a, b: (
        c.merchant in a.state.buyers() and (can_serve(c, a), can_serve(c, b)) == (c.points, None)
    ),
    "wastes-workers": lambda c, a, b: (
        (str(b.first), len(a.events_of(tea.WorkEnded)), len(b.events_of(tea.WorkEnded))) == ("pass", 0, 1)
        and b.start.estates[c.seat].farmers + b.start.estates[c.seat].masters == c.count > 0
    ),
}
OF_A_RIVAL = {"rival-scores-less", "leaves-card", "rival-heads-worse", "leaves-merchant"}


def holds(claim, better, worse):
    seat = getattr(claim, "seat", better.start.player)
    if (seat != better.start.player) != (claim.kind in OF_A_RIVAL):
        return False
    if claim.kind in HOLDS:
        return HOLDS[claim.kind](claim, better, worse)
    read, way = (MORE[claim.kind], 1) if claim.kind in MORE else (FEWER[claim.kind], -1)
    counts = read(claim, better), read(claim, worse)
    return counts == (claim.count, claim.other) and (claim.count - claim.other) * way > 0


def line_of(game, move, chance):
    def choose(state, turns):
        yield
        return careless(state.legal_moves(), chance)

    return finish(play_line(game.view(), move, game.players + 1, choose))


def is_rare(state):
    """Two seats can serve one merchant, or a master's last steps decide a grade."""
    if not isinstance(state, TeaState) or state.player is None:
        return False
    if isinstance(state.deciding, MoveMaster):
        batch = state.estates[state.player].batches[state.deciding.track]
        return outlook(state.box, state.deciding.track, batch).grade != batch.grade
    cards = [state.box.merchant(move.merchant) for move in state.options if isinstance(move, Export)]
    return any(sum(bool(best_offer(card, estate)) for estate in state.estates) > 1 for card in cards)


@cache
def pairs_of_lines(name):
    chance, found = random.Random(1), []
    for seed in range(PLAYED):
        whole = played(name, 2 + seed % 3, seed)
        count = len(whole.moves)
        rare = [at for at, moment in enumerate(whole.history()) if is_rare(moment.view)][-POSITIONS:]
        for decision in [*chance.sample(range(count), POSITIONS), *rare, *range(count - 3, count)]:
            game = whole.after(decision)
            legal = game.legal_moves()
            moves = dict.fromkeys([whole.moves[decision], careless(legal, chance), legal[-1]])
            lines = [line_of(game, move, chance) for move in moves]
            found += [(game, *pair) for pair in permutations(lines, 2)]
    return found


def kinds_of_claim(name):
    def leaves(kind):
        return {leaf for sub in kind.__subclasses__() for leaf in leaves(sub)} or {kind}

    return {
        one.kind
        for one in leaves(Claim)
        if one.__module__ in (Claim.__module__, coach_definition(name).claims.__module__)
    }


@pytest.mark.parametrize("name", GAMES)
def test_every_claim_is_true_of_the_real_game_and_every_kind_is_made(name):
    made = Counter()
    for game, better, worse in pairs_of_lines(name):
        replays = {}
        for (claim, turns), _ in differences(name, better, worse, game.player):
            if turns not in replays:
                replays[turns] = Replay(game, better, turns[0]), Replay(game, worse, turns[1])
            assert holds(claim, *replays[turns]), (claim, turns, game.code(), better.moves, worse.moves)
            made[claim.kind] += 1
    assert made.keys() == kinds_of_claim(name)


@pytest.mark.parametrize("name", GAMES)
def test_a_line_has_nothing_to_claim_against_itself(name):
    assert not any(reasons(name, line, line, game.player) for game, line, _ in pairs_of_lines(name)[::5])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", GAMES)
def test_reasons_use_the_games_own_words(name, language):
    t = Translator(language, name, ["甲", "乙", "丙", "丁"])
    for game, better, worse in pairs_of_lines(name)[::5]:
        for claim, _ in reasons(name, better, worse, game.player):
            assert language == "en" or not any("a" <= letter <= "z" for letter in t.words(claim))
            assert t.words(claim)[-1] in ".。"


def test_a_line_ends_at_the_first_hidden_draw():
    stopped = 0
    for game, line, _ in pairs_of_lines("formosa-tea")[::5]:
        real = game.copy()
        for move in line.moves:
            real.play(move)
        assert not any(moment.reveals for moment in real.history()[len(game.moves) + 1 : -1])
        assert not any(event.reveals for event in line.stages[-1].events)
        stopped += real.history()[-1].reveals
    assert stopped
