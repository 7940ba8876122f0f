/* Puts Formosa Tea's features together. The engine's evaluator names each of them, in this order. */

#define FEATURES 288
#define WORKS_FEATURES 127
#define SCENTING_FEATURES 15
#define HILL_FEATURES 12
#define TABLE_FEATURES 19

/* An estate without its workers and baskets, once the decisions that it is owed are settled. */
typedef struct {
    uint64_t key;
    int face, stored;
    Help help;
    Batch batches[TRACKS];
    Store coming;
    uint8_t features[WORKS_FEATURES];
} Works;

static uint8_t *describe_perks(const Estate *estate, int left, Works *works, uint8_t *out) {
    int tokens[SCORE + 1] = {0}, skills[SCORE + 1] = {0}, amounts[SCORE + 1] = {0};
    EACH(kind, MOST_PERKS) {
        Effect token = box.tokens.kinds[kind].effect, skill = box.skills.kinds[kind].effect;
        tokens[token.name] += estate->tokens[kind],
            amounts[token.name] += estate->tokens[kind] * token.amount;
        skills[skill.name] += estate->skills[kind],
            amounts[skill.name] += estate->skills[kind] * skill.amount;
    }
    int held = perk_count(estate->tokens), owned = owned_skills(estate);
    PUT(held), PUT(tokens[HARVEST]), PUT(tokens[BOOST]), PUT(tokens[DRY]), PUT(tokens[AROMA]), PUT(owned);
    PUT(owned * left), PUT(skills[DRY]), PUT(skills[AROMA]), PUT(skills[ADVANCE]),
        PUT(halves(POINT * amounts[SCORE]));
    works->face += scale * (held * (left ? 3 : 1) / 2 + owned * left);
    works->help = (Help){min(amounts[DRY], 8), min(amounts[AROMA], 2)};
    return out;
}

static void describe_works(Estate estate, const Pending *owed, int count, int left, Works *works) {
    int rewards[SCORE + 1] = {0}, may_rush = false, is_night = false;
    works->face = POINT * estate_score(&estate) + scale * sum3(estate.tech) * (left > 0), works->stored = 0;
    EACH(at, count) {
        Pending each = owed[at];
        if (each.kind == OFFER_BUD) estate.reserve[each.amount]++;
        if (each.kind == OFFER_SCENTING) lay_best_bud(estate.batches + SCENTED, estate.laid, estate.reserve);
        if (each.kind == MOVE_MASTER || each.kind == WALK)
            step_master(each.what, estate.batches + each.what, each.amount, estate.laid, estate.reserve);
        if (each.kind == REWARD)
            rewards[each.what]++, works->face += reward_price((Effect){each.what, each.amount});
        may_rush |= each.kind == MOVE_MASTER, is_night |= each.kind == NEXT_ROUND;
    }
    memcpy(works->batches, estate.batches, sizeof estate.batches);
    memcpy(works->coming, estate.store, sizeof estate.store);
    uint8_t *scenting = describe_perks(&estate, min(left, 3), works, works->features),
            *out = scenting + SCENTING_FEATURES;
    EACH(tea, TEAS) {
        out = describe_batch(&estate, tea, works->help, !left, &works->face, works->coming, out);
        out = describe_stock(&estate, tea, &works->stored, out);
    }
    describe_scenting(&estate, works->coming, !left, &works->face, scenting);
    for (int name = HARVEST; name <= BUD; name++) PUT(rewards[name]);
    PUT(may_rush), PUT(is_night);
}

static const Works *works_of(const State *state, int seat) {
    static Works cache[CACHE_SLOTS];
    Pending owed[65];
    int count = 0, left = box.rounds - state->round;
    EACH(at, state->deciding.kind == TURN ? 0 : state->depth + 1) {
        Pending each = at ? state->pending[at - 1] : state->deciding;
        if (each.seat == seat && each.kind != TURN) owed[count++] = each;
    }
    uint64_t key = hash_bytes(hash_word(game_number, left), state->estates + seat, offsetof(Estate, farmers));
    key = hash_bytes(key, owed, count * sizeof *owed);
    Works *works = cache + key % CACHE_SLOTS;
    if (works->key != key) describe_works(state->estates[seat], owed, count, left, works);
    works->key = key;
    return works;
}

/* It also finds each row's fullest free space. */
static void describe_hills(const State *state, int *fullest, uint8_t *out) {
    int picks[TEAS] = {0}, drier_picks[TEAS] = {0};
    EACH(row, TRACKS)
        EACH(column, box.columns) {
            const uint8_t *cubes = state->bushes[row * box.columns + column];
            if (state->pickers[row * box.columns + column]) continue;
            fullest[row] = max(fullest[row], sum3(cubes));
            EACH(tea, TEAS) {
                picks[tea] = max(picks[tea], cubes[tea]);
                drier_picks[tea] = max(drier_picks[tea], cubes[tea] * (state->weather[column][0] < 2));
            }
        }
    EACH(tea, TEAS) {
        PUT(picks[tea]), PUT(drier_picks[tea]);
        EACH(column, 2) {
            int wanted = 0;
            EACH(row, QUEUES) wanted += box.merchants[state->queues[row][column]].wants[tea];
            PUT(wanted);
        }
    }
}

static void describe_table(const State *state, uint8_t *out) {
    int left = box.rounds - state->round, players = state->players, rewards[SCORE + 1] = {0};
    EACH(berth, BERTHS) rewards[box.export_rewards[berth].name] |= !state->berths[berth];
    PUT(left);
    EACH(step, 3) PUT(left > step);
    PUT(state->passes), PUT(state->passes == players - 1), PUT(players >= 3), PUT(players >= 4);
    EACH(step, 3) PUT(free_berths(state) > step);
    PUT(box.farmers + box.masters + (box.extra_master_round > 0)), PUT(halves(good_batch_price(2)));
    PUT(halves(good_batch_price(5)) / 2), PUT(halves(event_price(FINAL_SCENTED)) / 2),
        PUT(halves(event_price(FINAL_SKILLS)));
    PUT(rewards[HARVEST]), PUT(rewards[BOOST]), PUT(rewards[TECH]);
}

static uint8_t *describe_crew(const Estate *estate, bool is_last, uint8_t *out) {
    int home = workers_home(estate), room = box.basket_limit - basket_cubes(estate);
    PUT(estate->farmers), PUT(estate->masters), PUT(estate->batch_count);
    EACH(step, 3) PUT(home > step);
    EACH(step, 2) PUT(estate->masters > step);
    PUT(home * is_last), PUT(room), PUT(room <= 0), PUT(-room);
    return out;
}

static uint8_t *describe_turn(const State *state, int seat, uint8_t *out) {
    int players = state->players, acted = state->acted;
    int wait = modulo(seat - state->active, players), place = modulo(seat - state->start_player, players);
    PUT(wait == 0), PUT(wait == 0 && acted), PUT(wait == acted), PUT(modulo(wait - acted, players));
    PUT(place), PUT(place == 1);
    return out;
}

static uint8_t *append(uint8_t *out, const uint8_t *features, int count) {
    return (uint8_t *)memcpy(out, features, count) + count;
}

static void describe_seats(State *state, int *faces, uint8_t (*features)[FEATURES]) {
    uint8_t hills[HILL_FEATURES], table[TABLE_FEATURES];
    int fullest[TRACKS] = {0};
    bool is_last = state->round == box.rounds;
    describe_hills(state, fullest, hills);
    describe_table(state, table);
    EACH(seat, state->players) {
        const Estate *estate = state->estates + seat;
        const Works *works = works_of(state, seat);
        int home = workers_home(estate), face = works->face;
        uint8_t *out = describe_crew(estate, is_last, features[seat]);
        EACH(tea, TEAS)
            out = describe_basket(tea, estate->baskets[tea], works->help, size_of(works->batches + tea),
                                  is_last, &face, out);
        out = append(out, works->features, WORKS_FEATURES);
        EACH(track, TRACKS)
            out = describe_pace(track, works->batches[track], workers_in_row(state, track), fullest[track],
                                out);
        Trade trade = {.domestic = estate->domestic, .workers = home, .berths = free_berths(state)};
        memcpy(trade.store, estate->store, sizeof(Store)), memcpy(trade.coming, works->coming, sizeof(Store));
        memcpy(trade.queues, state->queues, sizeof trade.queues), memcpy(trade.tech, estate->tech, TEAS);
        out = append(append(out, hills, HILL_FEATURES), trade_features(&trade), TRADE_FEATURES);
        append(describe_turn(state, seat, out), table, TABLE_FEATURES);
        if (is_last) face += works->stored * min(home + estate->batch_count, 3) / 4;
        else face += works->stored + scale * (home - max(0, basket_cubes(estate) - box.basket_limit));
        faces[seat] = face;
    }
}

static int penalties(const State *state, int seat) { return 0; }

static bool is_ending(const State *state) {
    int home = 0;
    EACH(seat, state->players) home += workers_home(state->estates + seat);
    return state->round == box.rounds && home <= 2;
}
