/* The moves that no sensible player makes, and the shortlist of those worth a thought. */

/* A tea's batch as it will be at the end, if its master enters every space that is left. */
static Batch outlook(Batch batch) {
    for (int at = batch.position; at < box.ends[batch.tea] - 1; at++)
        treat(&batch, box.process[batch.tea][at]);
    return batch;
}

/* The grade that a batch is heading for, with so much drying now and so much aroma at the end. */
static int helped(Batch batch, int dry, int aroma) {
    treat(&batch, (Effect){DRY, dry});
    batch = outlook(batch);
    treat(&batch, (Effect){AROMA, aroma});
    return grade_of(&batch);
}

static int effects_in_hand(const Estate *estate, Effect *effects) {
    int count = 0;
    EACH(kind, box.tokens.count)
        EACH(each, estate->tokens[kind]) effects[count++] = box.tokens.kinds[kind].effect;
    EACH(kind, box.skills.count)
        EACH(each, estate->skills[kind]) effects[count++] = box.skills.kinds[kind].effect;
    return count;
}

/* Whether the effect betters the batch's coming grade, alone or with some of the others. */
static bool raises_grade(Batch batch, Effect effect, const Effect *others, int count, int dry, int aroma) {
    if (!count) {
        int more_dry = effect.amount * (effect.name == DRY), more_aroma = effect.amount - more_dry;
        return helped(batch, dry + more_dry, aroma + more_aroma) > helped(batch, dry, aroma);
    }
    Effect other = others[--count];
    if (raises_grade(batch, effect, others, count, dry, aroma)) return true;
    if (other.name == DRY) return raises_grade(batch, effect, others, count, dry + other.amount, aroma);
    return other.name == AROMA && raises_grade(batch, effect, others, count, dry, aroma + other.amount);
}

static bool wastes_token(const State *state, Move move) {
    Estate estate = state->estates[state->player];
    Effect effect = {state->deciding.what, state->deciding.amount}, others[40 * MOST_PERKS];
    if (KIND(move) == USE_TOKEN) effect = box.tokens.kinds[FIRST(move)].effect, estate.tokens[FIRST(move)]--;
    else if (state->deciding.source != BY_TOKEN) return false;
    if (effect.name != DRY && effect.name != AROMA) return false;
    int count = effects_in_hand(&estate, others);
    EACH(tea, TEAS) {
        Batch batch = estate.batches[tea];
        if (!size_of(&batch) || (KIND(move) == TREAT && tea != FIRST(move))) continue;
        if (effect.name == AROMA && moisture_of(&batch)) continue;
        if (raises_grade(batch, effect, others, count, 0, 0)) return false;
    }
    return true;
}

static bool forgets_skill(const Estate *estate, int track) {
    const Batch *batch = estate->batches + track;
    EACH(kind, perk_count(batch->skills) < box.skills_per_factory ? box.skills.count : 0) {
        Effect effect = box.skills.kinds[kind].effect;
        Batch treated = *batch;
        treat(&treated, effect);
        bool helps = (effect.name == SCORE && effect.amount) ||
                     (track != SCENTED && grade_of(&treated) != grade_of(batch));
        if (estate->skills[kind] && helps) return true;
    }
    return false;
}

static bool scores_at_once(const State *state, Move move) {
    State next;
    Move legal[MOST_MOVES];
    memcpy(&next, state, state_size(state));
    next.is_hidden = true;
    do play(&next, move);
    while (!next.drew_secret && legal_moves(&next, legal) == 1 && (move = legal[0], true));
    return estate_score(next.estates + state->player) > estate_score(state->estates + state->player);
}

static bool has_work(const State *state) {
    const Estate *estate = state->estates + state->player;
    Move legal[MOST_MOVES];
    int count = legal_moves(state, legal), rivals_as_high = 0;
    if (state->round < box.rounds) {
        EACH(at, count)
            if (KIND(legal[at]) == FINISH || KIND(legal[at]) == MAKE || KIND(legal[at]) == EXPORT)
                return true;
        if (!workers_home(estate) || basket_cubes(estate) >= box.basket_limit) return false;
        EACH(space, TRACKS * box.columns)
            if (sum3(state->bushes[space]) && !state->pickers[space]) return true;
        return false;
    }
    EACH(seat, state->players)
        rivals_as_high +=
            seat != state->player && estate_score(state->estates + seat) >= estate_score(estate);
    if (state->passes == state->players - 1 && !rivals_as_high) return false;
    EACH(at, count) {
        int kind = KIND(legal[at]);
        if ((kind == EXPORT || kind == SELL || kind == FINISH) && scores_at_once(state, legal[at]))
            return true;
    }
    return false;
}

static bool rival_can_export(const State *state) {
    EACH(seat, state->players) {
        const Estate *rival = state->estates + seat;
        EACH(row, seat != state->player && workers_home(rival) ? QUEUES : 0)
            if (payable_grades(box.merchants[state->queues[row][0]].wants, rival->store)) return true;
    }
    return false;
}

static bool is_silly(const State *state, Move move) {
    const Estate *estate = state->estates + state->player;
    switch (KIND(move)) {
    case HARVEST_SPACE:
        return SECOND(move) == NO_LEAVES && !spaces_left(estate, FIRST(move) / box.columns);
    case PASS:
        return has_work(state);
    case DISCARD:
        for (int wetter = SECOND(move) + 1; wetter < 3; wetter++)
            if (estate->baskets[FIRST(move)][wetter]) return true;
        return false;
    case USE_TOKEN:
    case TREAT:
        return wastes_token(state, move);
    case FINISH:
        return forgets_skill(estate, FIRST(move));
    case SKIP:
        return state->deciding.kind == OFFER_BUD;
    case BLOCK:
        return !rival_can_export(state);
    default:
        return false;
    }
}

/* Lists the picks from some spaces that no other matches in every tea, in dryness and in buds. */
static Move *best_picks(const State *state, int kind, int from, int to, Move *out) {
    struct {
        Move move;
        int total, merits[5];
    } picks[4 * MOST_SPACES], pick;
    int count = 0, kept = 0;
    for (int space = from; space < to; space++) {
        const uint8_t *cubes = state->bushes[space];
        EACH(leaves, kind == PICK || !state->pickers[space] ? MIXED + 1 : 0) {
            int taken = 0;
            EACH(tea, TEAS) taken += pick.merits[tea] = leaves_taken(cubes, leaves, tea);
            if (!taken) continue;
            pick.merits[3] = state->buds[space] && taken == sum3(cubes);
            pick.merits[4] = -state->weather[space % box.columns][0];
            pick.move = MOVE(kind, space, leaves, 0), pick.total = taken + pick.merits[3] + pick.merits[4];
            int place = count++;
            for (; place && picks[place - 1].total < pick.total; place--) picks[place] = picks[place - 1];
            picks[place] = pick;
        }
    }
    EACH(at, count) {
        bool is_matched = false;
        EACH(other, kept) {
            bool matches = true;
            EACH(merit, 5) matches &= picks[other].merits[merit] >= picks[at].merits[merit];
            is_matched |= matches;
        }
        if (!is_matched) picks[kept++] = picks[at], *out++ = picks[at].move;
    }
    return out;
}

static int free_berths(const State *state) {
    return !state->berths[0] + !state->berths[1] + !state->berths[2];
}

static int candidates(const State *state, Move *moves) {
    Move legal[MOST_MOVES], *out = moves;
    int count = legal_moves(state, legal);
    if (KIND(legal[0]) == PICK) out = best_picks(state, PICK, 0, TRACKS * box.columns, out);
    EACH(at, count) {
        int kind = KIND(legal[at]);
        if (kind == HARVEST_SPACE || kind == PICK || (kind == BLOCK && free_berths(state) != 1)) continue;
        if (!is_silly(state, legal[at])) *out++ = legal[at];
    }
    EACH(row, KIND(legal[0]) == HARVEST_SPACE ? TRACKS : 0) {
        int from = row * box.columns, barest = NOBODY;
        out = best_picks(state, HARVEST_SPACE, from, from + box.columns, out);
        for (int space = from; space < from + box.columns; space++)
            if (!state->pickers[space] &&
                (barest == NOBODY || sum3(state->bushes[space]) < sum3(state->bushes[barest])))
                barest = space;
        if (barest != NOBODY && spaces_left(state->estates + state->player, row))
            OFFER(HARVEST_SPACE, barest, NO_LEAVES, 0);
    }
    return out > moves ? out - moves : legal_moves(state, moves);
}
