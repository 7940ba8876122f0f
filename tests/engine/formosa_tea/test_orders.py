import ilha
from engine.playing import decisions
from ilha.core.tags import Tags
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.orders import STANDING_ORDERS, SUGGESTED_ORDERS
from ilha.formosa_tea.rules.process import MoveMaster, outlook


def positions():
    for seed in range(4):
        game = ilha.new_game("formosa-tea", 4, seed=seed)
        for _ in decisions(game, seed):
            if not game.is_over:
                yield game.view()


def test_the_suggested_orders_choose_legal_moves_and_never_pass_up_an_action():
    used = set()
    for view in positions():
        if move := view.standing_move(SUGGESTED_ORDERS):
            assert move in view.legal_moves()
            assert not any(isinstance(one, Action) for one in view.legal_moves())
            used |= {order for order in SUGGESTED_ORDERS if view.standing_move([order])}
    assert used >= {"rush", "bud"}


def test_a_master_steps_only_towards_a_better_batch():
    chosen = set()
    for view in positions():
        if isinstance(call := view.deciding, MoveMaster) and call.track != "scented":
            batch = view.estates[call.seat].batches[call.track]
            improves = outlook(view.box, call.track, batch).grade != batch.grade
            chosen.add((improves, str(view.standing_move(["rush"]))))
    assert chosen == {(False, "rush"), (True, "rush"), (True, "step")}


def test_passing_for_the_rest_of_a_round_lapses_with_it_and_travels_in_the_link():
    game = ilha.new_game("formosa-tea", seed=1)
    [order] = [name for name, words in game.view().open_orders(()).items() if words == "rest"]
    game.tags = Tags(orders=(frozenset({order}), frozenset({STANDING_ORDERS[-1]})))
    assert ilha.load(game.code()).tags.orders == game.tags.orders
    assert str(game.view().standing_move([order])) == "pass"
    while game.view().round == 1:
        game.play(game.view().standing_move([order]) or game.legal_moves()[0])
    assert "pass" in map(str, game.legal_moves()) and game.view().standing_move([order]) is None


def test_the_released_orders_keep_their_places_in_links():
    assert STANDING_ORDERS[:4] == ("end", "pass", "bud", "step")
