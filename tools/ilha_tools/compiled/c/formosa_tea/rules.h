/* The rules of Formosa Tea. Legal moves come in the engine's order. */

/* boxes.py names some kinds by their numbers, for bans and for styles. */
enum {
    SCENT,
    SELL,
    HARVEST_SPACE,
    MAKE,
    FINISH,
    BLOCK,
    EXPORT,
    USE_TOKEN,
    PLACE_SKILL,
    PASS,
    END,
    STEP,
    RUSH,
    LAY_BUD,
    SKIP,
    PICK,
    TAKE_BUD,
    DISCARD,
    TREAT,
    ADVANCE_MASTER,
    RESEARCH,
    GAIN_TOKEN,
    GAIN_SKILL,
};

#define OFFER(kind, a, b, c) (*out++ = MOVE(kind, a, b, c))

static void push(State *state, int kind, int seat, int what, int amount, int source) {
    state->pending[state->depth++] = (Pending){kind, seat, what, amount, source};
}

static void give(State *state, int seat, Effect effect, int source) {
    if (effect.name) push(state, REWARD, seat, effect.name, effect.amount, source);
}

/* Chance and the set-up */

static void hide_secrets(State *state) { state->is_hidden = true; }
static bool drew_a_secret(const State *state) { return state->drew_secret; }

static void deal_secrets(State *state, uint64_t seed) {
    bool is_in_deck[MOST_MERCHANTS + 1] = {0};
    int count = 0;
    EACH(at, state->deck_count) is_in_deck[state->deck[at]] = true;
    state->is_hidden = false, state->chance = seed;
    EACH(level, 10) {
        int first = count;
        EACH(number, box.merchant_count + 1)
            if (is_in_deck[number] && box.merchants[number].level == level) state->deck[count++] = number;
        shuffle(&state->chance, state->deck + first, count - first);
    }
}

static int draw_cube(State *state) {
    int place = below(&state->chance, sum3(state->bag));
    int tea = (place >= state->bag[OOLONG]) + (place >= state->bag[OOLONG] + state->bag[BLACK]);
    state->drew_secret |= state->is_hidden;
    state->bag[tea]--;
    return tea;
}

static void draw_merchant(State *state, uint8_t *queue) {
    if (queue[QUEUE_LENGTH - 1] || !state->deck_count) return;
    state->drew_secret |= state->is_hidden;
    queue[strlen((char *)queue)] = state->deck[0];
    memmove(state->deck, state->deck + 1, --state->deck_count);
}

static void grow_leaves(State *state, int space, int wanted) {
    int count = min(wanted, min(box.space_limit - sum3(state->bushes[space]), sum3(state->bag)));
    EACH(each, count) state->bushes[space][draw_cube(state)]++;
}

static void start_turn(State *state, int seat) {
    state->active = seat, state->acted = false;
    push(state, TURN, seat, 0, 0, 0);
}

static void resolve(State *state);

static void start(State *state, int players, uint32_t seed) {
    uint8_t tiles[] = {0, 1, 2, 3}, buds[90], events[40];
    int bud_count = 0;
    state->players = players, state->round = 1, state->chance = seed;
    shuffle(&state->chance, tiles, 4);
    EACH(at, 4) {
        int is_flipped = below(&state->chance, 2);
        EACH(face, 2) state->weather[at][face] = box.weather[tiles[at]][face ^ is_flipped];
    }
    EACH(tea, TEAS)
        EACH(each, box.buds[tea]) buds[bud_count++] = tea + 1;
    shuffle(&state->chance, buds, bud_count);
    memcpy(state->buds, buds, TRACKS * box.columns);
    EACH(at, box.merchant_count) state->deck[state->deck_count++] = at + 1;
    deal_secrets(state, state->chance);
    EACH(at, QUEUES * QUEUE_LENGTH) draw_merchant(state, state->queues[at % QUEUES]);
    EACH(at, box.event_count) events[at] = at;
    shuffle(&state->chance, events, box.event_count);
    memset(event_points, 0, sizeof event_points);
    EACH(round, box.rounds) {
        const Event *event = box.events + events[round];
        int place = round;
        for (; place && box.events[state->timeline[place - 1]].year > event->year; place--)
            state->timeline[place] = state->timeline[place - 1];
        state->timeline[place] = events[round];
        event_points[event->final] += event->points;
    }
    EACH(tea, TEAS) state->bag[tea] = box.cubes[tea];
    EACH(space, TRACKS * box.columns) grow_leaves(state, space, box.space_limit);
    EACH(seat, players) {
        state->estates[seat].farmers = box.farmers, state->estates[seat].masters = box.masters;
        EACH(each, box.starting_cubes) state->estates[seat].baskets[draw_cube(state)][1]++;
    }
    EACH(kind, MOST_PERKS) {
        state->token_supply[kind] = box.tokens.kinds[kind].copies;
        state->skill_supply[kind] = box.skills.kinds[kind].copies;
    }
    start_turn(state, 0);
    resolve(state);
}

/* Legal moves */

static bool can_treat(const Estate *estate, int track, Effect effect) {
    const Batch *batch = estate->batches + track;
    return track != SCENTED && effect.amount && (effect.name == DRY ? moisture_of(batch) : batch->dry);
}

static Move *leaf_moves(int kind, int space, const uint8_t *cubes, Move *out) {
    EACH(tea, TEAS)
        if (cubes[tea]) OFFER(kind, space, tea, 0);
    if (sum3(cubes) > 1) OFFER(kind, space, MIXED, 0);
    return out;
}

/* Lists where an effect with a choice would change something. */
static Move *places(const State *state, int seat, Effect effect, Move *out) {
    const Estate *estate = state->estates + seat;
    switch (effect.name) {
    case DRY:
    case AROMA:
        EACH(tea, TEAS)
            if (can_treat(estate, tea, effect)) OFFER(TREAT, tea, 0, 0);
        break;
    case BUD:
        EACH(tea, TEAS)
            if (estate->reserve[tea] && sum3(estate->laid) < box.bud_limit) OFFER(LAY_BUD, tea, 0, 0);
        break;
    case ADVANCE:
    case BOOST:
        EACH(track, TRACKS)
            if (spaces_left(estate, track)) OFFER(ADVANCE_MASTER, track, 0, 0);
        break;
    case HARVEST:
        EACH(space, TRACKS * box.columns) out = leaf_moves(PICK, space, state->bushes[space], out);
        break;
    case TECH:
        EACH(tea, TEAS)
            if (estate->tech[tea] < box.top_level) OFFER(RESEARCH, tea, 0, 0);
        break;
    case TOKEN:
        EACH(kind, box.tokens.count)
            if (state->token_supply[kind]) OFFER(GAIN_TOKEN, kind, 0, 0);
        break;
    case SKILL:
        EACH(kind, box.skills.count)
            if (state->skill_supply[kind]) OFFER(GAIN_SKILL, kind, 0, 0);
    }
    return out;
}

static Move *perk_moves(const State *state, int seat, Move *out) {
    const Estate *estate = state->estates + seat;
    Move scratch[MOST_MOVES];
    EACH(at, box.tokens.count) {
        int kind = box.tokens.alphabetical[at];
        if (estate->tokens[kind] && places(state, seat, box.tokens.kinds[kind].effect, scratch) > scratch)
            OFFER(USE_TOKEN, kind, 0, 0);
    }
    EACH(at, box.skills.count) {
        int kind = box.skills.alphabetical[at];
        Effect effect = box.skills.kinds[kind].effect;
        EACH(each, estate->skills[kind] ? estate->batch_count : 0) {
            int track = estate->batch_order[each];
            bool works = effect.name == ADVANCE ? spaces_left(estate, track) > 0
                                                : effect.name == SCORE || can_treat(estate, track, effect);
            if (works && perk_count(estate->batches[track].skills) < box.skills_per_factory)
                OFFER(PLACE_SKILL, kind, track, 0);
        }
    }
    return out;
}

static Move *batch_moves(const Estate *estate, Move *out) {
    EACH(at, estate->batch_count)
        if (!spaces_left(estate, estate->batch_order[at])) OFFER(FINISH, estate->batch_order[at], 0, 0);
    if (!estate->masters) return out;
    EACH(tea, TEAS)
        if (sum3(estate->baskets[tea]) && !size_of(estate->batches + tea)) OFFER(MAKE, tea, 0, 0);
    if (size_of(estate->batches + SCENTED)) return out;
    EACH(tea, TEAS)
        EACH(fewer, min(sum3(estate->store[tea]), 6)) OFFER(SCENT, tea, fewer + 1, 0);
    return out;
}

static Move *trade_moves(const State *state, const Estate *estate, Move *out) {
    EACH(berth, BERTHS)
        if (!state->berths[berth]) OFFER(BLOCK, berth, 0, 0);
    EACH(row, QUEUES) {
        int number = state->queues[row][0],
            grades = payable_grades(box.merchants[number].wants, estate->store);
        EACH(grade, GRADES)
            EACH(berth, grades >> grade & 1 ? BERTHS : 0)
                if (!state->berths[berth]) OFFER(EXPORT, berth, row, grade);
    }
    if (estate->domestic < box.road_end)
        EACH(sale, TEAS + 1)
            if (payable_grades(SALES[sale], estate->store)) OFFER(SELL, sale, 0, 0);
    return out;
}

static Move *turn_moves(const State *state, int seat, Move *out) {
    const Estate *estate = state->estates + seat;
    if (!state->acted) {
        EACH(space, workers_home(estate) ? TRACKS * box.columns : 0) {
            if (state->pickers[space]) continue;
            out = leaf_moves(HARVEST_SPACE, space, state->bushes[space], out);
            OFFER(HARVEST_SPACE, space, NO_LEAVES, 0);
        }
        out = batch_moves(estate, out);
        if (workers_home(estate)) out = trade_moves(state, estate, out);
    }
    out = perk_moves(state, seat, out);
    OFFER(state->acted ? END : PASS, 0, 0, 0);
    return out;
}

static int legal_moves(const State *state, Move *moves) {
    if (state->player == NOBODY) return 0;
    Pending asked = state->deciding;
    const Estate *estate = state->estates + asked.seat;
    Effect effect = asked.kind == REWARD ? (Effect){asked.what, asked.amount} : (Effect){BUD, 0};
    Move *out = moves;
    switch (asked.kind) {
    case TURN:
        out = turn_moves(state, asked.seat, out);
        break;
    case REWARD:
    case OFFER_SCENTING:
        out = places(state, asked.seat, effect, out);
        if (out > moves && (effect.name == HARVEST || effect.name == BUD)) OFFER(SKIP, 0, 0, 0);
        break;
    case MOVE_MASTER:
        OFFER(STEP, 0, 0, 0);
        if (asked.amount < spaces_left(estate, asked.what)) OFFER(RUSH, 0, 0, 0);
        break;
    case OFFER_BUD:
        OFFER(TAKE_BUD, 0, 0, 0), OFFER(SKIP, 0, 0, 0);
        break;
    case TRIM_BASKETS:
        EACH(tea, TEAS)
            EACH(wet, 3)
                if (estate->baskets[tea][wet]) OFFER(DISCARD, tea, wet, 0);
    }
    return out - moves;
}

/* What happens by itself */

static void walk(State *state, int seat, int track, int spaces, int effects) {
    Batch *batch = state->estates[seat].batches + track;
    batch->position = min(batch->position + spaces, box.ends[track]);
    Effect effect = box.process[track][batch->position - 1];
    EACH(each, effects) {
        if (effect.name == BUD) push(state, OFFER_SCENTING, seat, 0, 0, 0);
        else treat(batch, effect);
    }
}

static void raise_tech(State *state, int seat, int tea, int levels) {
    uint8_t *tech = state->estates[seat].tech + tea;
    int level = min(*tech + levels, box.top_level);
    if (level > *tech) give(state, seat, box.tech_rewards[ *tech = level], BY_TECHNOLOGY);
}

static void travel(State *state, int seat, int spaces) {
    int from = state->estates[seat].domestic,
        to = state->estates[seat].domestic = min(from + spaces, box.road_end);
    for (int at = to; at > from; at--) give(state, seat, box.domestic_rewards[at], BY_DOMESTIC);
}

/* Calls the moving masters of a track, so that they answer clockwise from `first`. */
static void call_masters(State *state, int kind, int first, int track) {
    int workers = workers_in_row(state, track);
    for (int later = state->players - 1; workers && later >= 0; later--) {
        int seat = (first + later) % state->players;
        if (spaces_left(state->estates + seat, track))
            push(state, kind, seat, track, workers, kind == WALK ? 0 : first);
    }
}

static void start_round(State *state, int start_player) {
    state->round++;
    bool has_extra = box.extra_master_round && box.extra_master_round <= state->round;
    EACH(seat, state->players) {
        Estate *estate = state->estates + seat;
        estate->farmers = box.farmers, estate->masters = box.masters + has_extra - estate->batch_count;
    }
    memset(state->pickers, 0, MOST_SPACES), memset(state->berths, 0, BERTHS);
    state->passes = 0, state->start_player = start_player;
    int showing = state->weather[0][0], other = state->weather[0][1];
    memmove(state->weather, state->weather + 1, 3 * sizeof *state->weather);
    state->weather[3][0] = other, state->weather[3][1] = showing;
    EACH(space, TRACKS * box.columns)
        grow_leaves(state, space, box.growth[state->weather[space % box.columns][0]]);
    start_turn(state, start_player);
}

static void resolve(State *state) {
    Move scratch[MOST_MOVES];
    while (state->depth) {
        Pending top = state->deciding = state->pending[--state->depth];
        state->player = top.seat;
        if (top.kind == WALK) walk(state, top.seat, top.what, top.amount, 1);
        else if (top.kind == NEXT_ROUND) start_round(state, top.seat);
        else if (top.kind == REWARD && top.what == SCORE)
            state->estates[top.seat].points[FROM_REWARDS] += top.amount;
        else if (top.kind == REWARD && top.what == DOMESTIC) travel(state, top.seat, top.amount);
        else if (top.kind == HISTORY_DUE) {
            Effect effect = box.events[state->timeline[state->round - 1]].effect;
            for (int later = state->players - 1; later >= 0; later--)
                give(state, (top.seat + later) % state->players, effect, BY_EVENT);
        } else if (top.kind == TURN || legal_moves(state, scratch)) return;
    }
    state->player = NOBODY;
}

/* Moves */

/* Returns a number that tells the seat and the kind of worker. */
static int send_worker(Estate *estate, int seat) {
    bool is_farmer = estate->farmers;
    *(is_farmer ? &estate->farmers : &estate->masters) -= 1;
    return 1 + 2 * seat + is_farmer;
}

static inline int leaves_taken(const uint8_t *cubes, int leaves, int tea) {
    return leaves == MIXED ? cubes[tea] > 0 : cubes[tea] * (leaves == tea);
}

static void check_baskets(State *state, int seat) {
    int excess = basket_cubes(state->estates + seat) - box.basket_limit;
    if (excess > 0) push(state, TRIM_BASKETS, seat, 0, excess, 0);
}

static void pick(State *state, int seat, int space, int leaves) {
    uint8_t *cubes = state->bushes[space];
    EACH(tea, TEAS) {
        int taken = leaves_taken(cubes, leaves, tea);
        state->estates[seat].baskets[tea][state->weather[space % box.columns][0]] += taken;
        cubes[tea] -= taken;
    }
    check_baskets(state, seat);
    if (!sum3(cubes) && state->buds[space]) push(state, OFFER_BUD, seat, space, state->buds[space] - 1, 0);
}

static void begin_batch(Estate *estate, int track, Batch batch) {
    estate->masters--;
    estate->batches[track] = batch;
    estate->batch_order[estate->batch_count++] = track;
}

static void finish_batch(State *state, int seat, int track) {
    Estate *estate = state->estates + seat;
    Batch batch = estate->batches[track];
    int size = size_of(&batch), kept = 0;
    EACH(at, estate->batch_count)
        if (estate->batch_order[at] != track) estate->batch_order[kept++] = estate->batch_order[at];
    estate->batch_count = kept, estate->batches[track] = (Batch){0}, estate->masters++;
    EACH(kind, MOST_PERKS) estate->skills[kind] += batch.skills[kind];
    if (track == SCENTED) {
        estate->points[FROM_SCENTED] += size * scent_of(&batch, estate->laid);
        estate->scented_batches++;
        memset(estate->laid, 0, TEAS);
        raise_tech(state, seat, batch.tea, 1);
        return;
    }
    estate->store[track][grade_of(&batch)] += size;
    if (grade_of(&batch) == GOOD)
        estate->good_batches++, estate->points[FROM_GOOD] += box.good_batch[size - 1];
}

static void pay(State *state, Estate *estate, const int *order, int lowest_grade) {
    EACH(tea, TEAS)
        take_from_stock(estate->store[tea], order[tea], lowest_grade), state->bag[tea] += order[tea];
}

static void export_order(State *state, int seat, int berth, uint8_t *queue, int grade) {
    Estate *estate = state->estates + seat;
    const Merchant *card = box.merchants + queue[0];
    state->berths[berth] = send_worker(estate, seat);
    pay(state, estate, card->wants, grade);
    estate->points[FROM_EXPORTS] += card->points[grade];
    estate->merchants[card->tea]++;
    estate->merchants_hash += hash_word(1, queue[0]);
    memmove(queue, queue + 1, QUEUE_LENGTH);
    give(state, seat, box.export_rewards[berth], BY_EXPORT);
}

static void place_skill(State *state, int seat, int kind, int track) {
    Estate *estate = state->estates + seat;
    Effect effect = box.skills.kinds[kind].effect;
    estate->skills[kind]--, estate->batches[track].skills[kind]++;
    if (effect.name == SCORE) estate->points[FROM_REWARDS] += effect.amount;
    else if (effect.name == ADVANCE) walk(state, seat, track, 1, 1);
    else treat(estate->batches + track, effect);
}

static void pass(State *state, int seat) {
    if (++state->passes < state->players) {
        start_turn(state, (seat + 1) % state->players);
        return;
    }
    if (state->round < box.rounds)
        push(state, NEXT_ROUND, (state->start_player + 1) % state->players, 0, 0, 0);
    state->active = state->start_player, state->acted = false;
    push(state, HISTORY_DUE, state->start_player, 0, 0, 0);
    for (int track = TRACKS - 1; track >= 0; track--) call_masters(state, WALK, state->start_player, track);
}

static void play(State *state, Move move) {
    Pending asked = state->deciding;
    int seat = asked.seat, kind = KIND(move), first = FIRST(move), second = SECOND(move);
    Estate *estate = state->estates + seat;
    if (kind <= EXPORT) state->acted = true;
    if (kind <= PLACE_SKILL) state->pending[state->depth++] = asked; /* The turn goes on afterwards. */
    switch (kind) {
    case SCENT:
        take_from_stock(estate->store[first], second, POOR);
        begin_batch(estate, SCENTED, (Batch){.tea = first, .dry = second});
        break;
    case SELL:
        send_worker(estate, seat);
        pay(state, estate, SALES[first], POOR);
        travel(state, seat, first == MIXED ? 3 : 2);
        break;
    case HARVEST_SPACE:
        state->pickers[first] = send_worker(estate, seat);
        call_masters(state, MOVE_MASTER, seat, first / box.columns);
        if (second != NO_LEAVES) pick(state, seat, first, second);
        break;
    case MAKE: {
        uint8_t *cubes = estate->baskets[first];
        begin_batch(estate, first, (Batch){.tea = first, .dry = cubes[0], .damp = cubes[1], .wet = cubes[2]});
        raise_tech(state, seat, first,
                   (sum3(cubes) >= box.tech_batches[0]) + (sum3(cubes) >= box.tech_batches[1]));
        memset(cubes, 0, 3);
        break;
    }
    case FINISH:
        finish_batch(state, seat, first);
        break;
    case BLOCK:
        state->berths[first] = send_worker(estate, seat);
        break;
    case EXPORT:
        export_order(state, seat, first, state->queues[second], THIRD(move));
        break;
    case USE_TOKEN:
        estate->tokens[first]--, give(state, seat, box.tokens.kinds[first].effect, BY_TOKEN);
        break;
    case PLACE_SKILL:
        place_skill(state, seat, first, second);
        break;
    case PASS:
        pass(state, seat);
        break;
    case END:
        state->passes = 0;
        EACH(row, QUEUES) draw_merchant(state, state->queues[row]);
        start_turn(state, (seat + 1) % state->players);
        break;
    case STEP:
        EACH(each, min(asked.amount, spaces_left(estate, asked.what)))
            push(state, WALK, seat, asked.what, 1, 0);
        break;
    case RUSH:
        estate->batches[asked.what].position = box.ends[asked.what];
        break;
    case LAY_BUD:
        estate->reserve[first]--, estate->laid[first]++;
        break;
    case PICK:
        pick(state, seat, first, second);
        break;
    case TAKE_BUD:
        estate->reserve[asked.amount]++, state->buds[asked.what] = 0;
        break;
    case DISCARD:
        estate->baskets[first][second]--, state->bag[first]++, check_baskets(state, seat);
        break;
    case TREAT:
        treat(estate->batches + first, (Effect){asked.what, asked.amount});
        break;
    case ADVANCE_MASTER:
        walk(state, seat, first, 1, asked.what == BOOST ? 2 : 1);
        break;
    case RESEARCH:
        raise_tech(state, seat, first, 1);
        break;
    case GAIN_TOKEN:
        state->token_supply[first]--, estate->tokens[first]++;
        break;
    case GAIN_SKILL:
        state->skill_supply[first]--, estate->skills[first]++;
    }
    resolve(state);
}
