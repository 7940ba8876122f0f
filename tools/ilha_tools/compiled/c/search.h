/* How each level chooses: `ilha.bots.tree`, `endgame`, `search` and `one_move`, in that order. */

#define CURIOSITY 3
#define FIRST_WEIGHT 3
#define DEEPEST 60
#define UNFORCED_DISCOUNT 20
#define SOLVED_SLOTS (1 << 17)

typedef struct Branch Branch;

typedef struct {
    State *state;
    Forecast forecast;
    Branch *branches;
    int count;
} Node;

struct Branch {
    Move move;
    Node nodes[MOST_DECKS];
    Forecast forecast;
    uint64_t key;
    int decks, worth, bonus, visits, urge;
    int64_t total, weight;
    int64_t chance_total, lead_total; /* of its player, kept only for first moves */
};

/* Makes a branch for each move that leads somewhere new, best first. Returns how many. */
static int branch_out(const State *state, const Move *moves, int count, bool is_root, Branch **made) {
    Branch *branches = *made = allocate(count * sizeof(Branch));
    int seat = state->player, found = 0;
    EACH(at, count) {
        size_t mark = arena_used;
        State *afters[MOST_DECKS];
        Forecast forecasts[MOST_DECKS];
        Branch branch = {.move = moves[at], .visits = 1, .weight = FIRST_WEIGHT};
        branch.decks = after(state, moves[at], afters);
        EACH(deck, branch.decks) {
            forecasts[deck] = forecast_of(afters[deck], &branch.key);
            branch.nodes[deck] = (Node){afters[deck], forecasts[deck], NULL, 0};
        }
        if (branch.decks > 1) branch.key = 0;
        bool is_twin = false;
        EACH(other, found) is_twin |= branch.key && branches[other].key == branch.key;
        if (is_twin) {
            arena_used = mark;
            continue;
        }
        branch.forecast = mean(forecasts, branch.decks);
        branch.bonus = is_root ? liking_of_move(branch.move) : 0;
        branch.worth = worth_of(&branch.forecast, seat) + branch.bonus;
        branch.total = branch.worth * FIRST_WEIGHT;
        int place = found++;
        for (; place && branches[place - 1].worth < branch.worth; place--)
            branches[place] = branches[place - 1];
        branches[place] = branch;
    }
    int doubt = point_worth(&branches[0].forecast, seat) * judge.player->doubt / 100;
    int64_t odds[MOST_MOVES], total = 0;
    EACH(at, found)
        total += odds[at] = power(floor_div((branches[at].worth - branches[0].worth) * UNIT, doubt));
    EACH(at, found) branches[at].urge = doubt * CURIOSITY * odds[at] / total;
    return found;
}

static Branch *most_urgent(Branch *branches, int count) {
    int visits = 0, best = 0, highest = INT32_MIN;
    EACH(at, count) visits += branches[at].visits;
    int root = sqrt(16 * (visits - count + 1));
    EACH(at, count) {
        int urge = branches[at].worth + branches[at].urge * root / (4 * branches[at].visits);
        if (urge > highest) highest = urge, best = at;
    }
    return branches + best;
}

/* Follows the most urgent line from the seat's branch, and grows the tree at its end. */
static Forecast visit(int seat, Branch *branch) {
    Node *node = &branch->nodes[branch->visits % branch->decks];
    Forecast found;
    if (node->state->player == NOBODY) {
        judge.positions++;
        found = node->forecast;
    } else {
        bool is_new = !node->count;
        if (is_new) {
            Move moves[MOST_MOVES];
            int count = without_banned(node->state, moves, candidates(node->state, moves));
            node->count = branch_out(node->state, moves, count, false, &node->branches);
        }
        if (is_new && node->count > 1) found = node->branches[0].forecast;
        else found = visit(node->state->player, most_urgent(node->branches, node->count));
    }
    int weight = FIRST_WEIGHT + branch->visits++;
    branch->weight += weight;
    branch->total += (int64_t)(worth_of(&found, seat) + branch->bonus) * weight;
    branch->worth = floor_div(branch->total, branch->weight);
    return found;
}

/* Orders moves by the chance of winning, to the nearest hundredth, and then by the lead. */
static int64_t rank(int chance, int lead) { return ((int64_t)(chance + 60) / 120 << 32) + lead; }

static Move grow(const State *state, const Move *moves, int count) {
    Branch *branches;
    int seat = state->player, start = judge.positions, most = 1;
    int64_t effort = judge.player->positions, spent;
    count = branch_out(state, moves, count, true, &branches);
    EACH(at, count) {
        branches[at].chance_total = FIRST_WEIGHT * branches[at].forecast.chances[seat];
        branches[at].lead_total = FIRST_WEIGHT * branches[at].forecast.leads[seat];
    }
    while (count > 1 && (spent = judge.positions - start) < effort) {
        Branch *branch = most_urgent(branches, count);
        int64_t weight = FIRST_WEIGHT + branch->visits;
        Forecast found = visit(seat, branch);
        branch->chance_total += weight * found.chances[seat];
        branch->lead_total += weight * found.leads[seat];
        int second = most = 0;
        EACH(at, count) {
            second = max(second, min(most, branches[at].visits));
            most = max(most, branches[at].visits);
        }
        if (spent * 5 > effort && (most - second) * spent * 2 > (effort - spent) * most) break;
    }
    Move best = 0;
    int64_t highest = INT64_MIN;
    EACH(at, count) {
        const Branch *branch = branches + at;
        int64_t own =
            rank(branch->chance_total / branch->weight, floor_div(branch->lead_total, branch->weight));
        if (judge.player->style->is_set) own = branch->worth;
        if (branch->visits * 3 >= most && own > highest) highest = own, best = branch->move;
    }
    return best;
}

typedef struct {
    Forecast forecast;
    int forced; /* the judging seat's chance if every rival plays against it */
} Ending;

static struct {
    uint64_t key, search;
    Ending ending;
} solved[SOLVED_SLOTS];
static uint64_t searches;
static int positions_left;

static int solved_slot(uint64_t key) {
    int slot = key % SOLVED_SLOTS;
    while (solved[slot].search == searches && solved[slot].key != key) slot = (slot + 1) % SOLVED_SLOTS;
    return slot;
}

static Ending solve_position(const State *state, int depth);

/* Its result means nothing once `positions_left` is below zero. */
static Ending solve_move(const State *state, Move move, int depth) {
    if (--positions_left < 0 || depth > DEEPEST) return positions_left = -1, (Ending){0};
    size_t mark = arena_used;
    State *afters[MOST_DECKS];
    Forecast forecasts[MOST_DECKS];
    int decks = after(state, move, afters), forced = 0;
    EACH(deck, decks) {
        Ending ending = solve_position(afters[deck], depth + 1);
        forecasts[deck] = ending.forecast;
        forced += ending.forced;
    }
    arena_used = mark;
    return (Ending){mean(forecasts, decks), forced / decks};
}

static Ending solve_position(const State *state, int depth) {
    int seat = state->player;
    if (seat == NOBODY) {
        Forecast end = outcome(state);
        return (Ending){end, end.chances[judge.seat]};
    }
    uint64_t key = state_key(state);
    if (solved[solved_slot(key)].search == searches) return solved[solved_slot(key)].ending;
    Move moves[MOST_MOVES];
    int count = without_banned(state, moves, legal_moves(state, moves));
    Ending best = solve_move(state, moves[0], depth);
    for (int at = 1; at < count && positions_left >= 0; at++) {
        Ending ending = solve_move(state, moves[at], depth);
        int gain = ending.forecast.chances[seat] - best.forecast.chances[seat];
        if (gain > 0 || (!gain && ending.forecast.leads[seat] > best.forecast.leads[seat]))
            best.forecast = ending.forecast;
        best.forced = (seat == judge.seat ? max : min)(best.forced, ending.forced);
    }
    int slot = solved_slot(key);
    solved[slot].key = key, solved[slot].search = searches, solved[slot].ending = best;
    return best;
}

static Move search(const State *state) {
    Move legal[MOST_MOVES], sensible[MOST_MOVES], best = 0;
    int seat = state->player, count = without_banned(state, legal, legal_moves(state, legal)), kept = 0;
    EACH(at, count)
        if (!is_silly(state, legal[at])) sensible[kept++] = legal[at];
    if (!kept) memcpy(sensible, legal, (kept = count) * sizeof(Move));
    if (!is_ending(state)) return grow(state, sensible, kept);
    searches++;
    positions_left = 2 * judge.player->positions;
    int64_t highest = INT64_MIN;
    for (int at = 0, next = 0; at < count && positions_left >= 0; at++) {
        Ending ending = solve_move(state, legal[at], 0);
        if (next == kept || sensible[next] != legal[at]) continue;
        next++;
        int chance = ending.forecast.chances[seat];
        int64_t own =
            rank(chance - max(0, chance - ending.forced) / UNFORCED_DISCOUNT, ending.forecast.leads[seat]);
        if (own > highest) highest = own, best = legal[at];
    }
    return positions_left >= 0 ? best : grow(state, sensible, kept);
}

/* What a short-sighted player sees in a position that is not the end, beside its score. */
static int appeal(State *state) {
    Description description;
    describe(state, &description);
    return liking(judge.player->impulses, state, &description) +
           liking(judge.player->style, state, &description);
}

static Move look_one_move_ahead(State *state) {
    const Player *player = judge.player;
    Move moves[MOST_MOVES], chosen = 0;
    State *afters[MOST_MOVES][MOST_DECKS];
    int decks[MOST_MOVES], worths[MOST_MOVES], seat = state->player, fewest = INT32_MAX, kept = 0;
    int count = without_banned(state, moves, candidates(state, moves));
    /* If every candidate is banned, even a silly move is better than breaking the ban. */
    if (KIND(moves[0]) == judge.player->banned) count = without_banned(state, moves, legal_moves(state, moves));
    EACH(at, count) {
        decks[at] = after(state, moves[at], afters[at]);
        fewest = min(fewest, penalties(afters[at][0], seat));
    }
    int decent[MOST_MOVES], best_worth = INT32_MIN, point = POINT, highest = INT32_MIN;
    EACH(at, count)
        if (penalties(afters[at][0], seat) == fewest) decent[kept++] = at;
    if (kept == 1) return moves[decent[0]];
    EACH(each, kept) {
        Forecast forecasts[MOST_DECKS];
        uint64_t key;
        int at = decent[each];
        EACH(deck, decks[at]) forecasts[deck] = forecast_of(afters[at][deck], &key);
        Forecast forecast = mean(forecasts, decks[at]);
        worths[at] = worth_of(&forecast, seat);
        if (worths[at] > best_worth) best_worth = worths[at], point = point_worth(&forecast, seat);
    }
    int first_appeal = appeal(state);
    EACH(each, kept) {
        int at = decent[each];
        State *next = afters[at][0];
        bool is_over = next->player == NOBODY;
        int seen = POINT * score_of(next, seat) + (is_over ? first_appeal : appeal(next));
        int liked = liking_of_move(moves[at]), far = floor_div((worths[at] + liked) * POINT, point);
        int near = floor_div((int64_t)seen * POINT, scale) + liked;
        int value = floor_div(far * player->foresight + near * (100 - player->foresight), 100);
        value += is_over ? player->error / 2 : (int)below(&judge.chance, player->error);
        if (value > highest) highest = value, chosen = moves[at];
    }
    return chosen;
}

static Move choose(const Player *player, const State *state, int decisions) {
    State view;
    memcpy(&view, state, state_size(state));
    hide_secrets(&view);
    begin_judging(player, &view, decisions);
    return player->positions ? search(&view) : look_one_move_ahead(&view);
}
