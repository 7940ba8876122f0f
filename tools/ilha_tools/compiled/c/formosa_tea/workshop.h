/* The features of tea on its way to the store: the engine's `workshop`. */

#define PROSPECT_FEATURES 11
#define BASKET_FEATURES 19

/* The drying and the aroma that tokens and skills in hand could give. */
typedef struct {
    uint8_t dry, aroma;
} Help;

typedef struct {
    uint64_t key;
    int grade, worth;
    uint8_t features[PROSPECT_FEATURES];
} Prospect;

static Prospect prospect_of(Batch batch, Help help) {
    static Prospect cache[4 * CACHE_SLOTS];
    uint64_t key =
        hash_bytes(hash_word(game_number, help.dry * 256 + help.aroma), &batch, offsetof(Batch, skills));
    Prospect *found = cache + key % (4 * CACHE_SLOTS);
    if (found->key == key) return *found;
    Batch final = outlook(batch);
    int size = size_of(&batch), grade = grade_of(&final), best = helped(batch, help.dry, help.aroma),
        worths[GRADES];
    EACH(each, GRADES)
        worths[each] = size * cube_price(batch.tea, each, 3, 0) + good_batch_price(size) * (each == GOOD);
    uint8_t *out = found->features;
    PUT(size), PUT(size > 0), PUT(size > 0 && grade == GOOD), PUT(size * (grade == POOR)),
        PUT(size * (grade == GOOD));
    PUT(min(moisture_of(&final), 6)), PUT(size ? 2 - final.aroma : 0),
        PUT(halves(good_batch_price(size)) * (grade == GOOD));
    PUT(halves(worths[grade]) / 2), PUT(halves(worths[best] - worths[grade]) / 2),
        PUT(halves(worths[GOOD] - worths[best]) / 2);
    found->key = key, found->grade = grade, found->worth = (worths[grade] + worths[best]) / 2;
    return *found;
}

static uint8_t *describe_basket(int tea, const uint8_t *cubes, Help help, bool is_busy, bool is_last,
                                int *promise, uint8_t *out) {
    static struct {
        uint64_t key;
        int promise;
        uint8_t features[BASKET_FEATURES];
    } cache[CACHE_SLOTS], *found;
    uint8_t inputs[] = {tea, cubes[0], cubes[1], cubes[2], help.dry, help.aroma, is_busy, is_last},
            *start = out;
    uint64_t key = hash_bytes(game_number, inputs, sizeof inputs);
    found = cache + key % CACHE_SLOTS;
    if (found->key != key) {
        Batch batch = {.tea = tea, .dry = cubes[0], .damp = cubes[1], .wet = cubes[2]};
        Prospect prospect = prospect_of(batch, help);
        int size = size_of(&batch), levels = (size >= box.tech_batches[0]) + (size >= box.tech_batches[1]),
            drying = 0;
        EACH(at, box.ends[tea]) drying += box.process[tea][at].amount * (box.process[tea][at].name == DRY);
        out = (uint8_t *)memcpy(found->features, prospect.features, PROSPECT_FEATURES) + PROSPECT_FEATURES;
        PUT(moisture_of(&batch)), PUT(levels),
            PUT(size + 1 == box.tech_batches[0] || size + 1 == box.tech_batches[1]);
        PUT(size * !is_busy), PUT(min(drying - moisture_of(&batch), 8)), PUT(box.ends[tea]);
        PUT(helped((Batch){.tea = tea, .dry = 1, .damp = 2}, 0, 0) == GOOD), PUT(halves(exported[tea][GOOD]));
        found->key = key, found->promise = (prospect.worth * 3 / 10 + levels * scale) / (is_last ? 4 : 1);
    }
    *promise += found->promise;
    return (uint8_t *)memcpy(start, found->features, BASKET_FEATURES) + BASKET_FEATURES;
}

/* It also adds the batch to `coming`, the store as it will be once every batch is finished. */
static uint8_t *describe_batch(const Estate *estate, int tea, Help help, bool is_last, int *promise,
                               Store coming, uint8_t *out) {
    Batch batch = estate->batches[tea];
    batch.tea = tea;
    Prospect prospect = prospect_of(batch, help);
    batch.position = box.ends[tea];
    int left = spaces_left(estate, tea), worth = prospect.worth, rushed = prospect_of(batch, help).worth;
    *promise += max(worth * 6 / 10 - left * scale / 2, rushed / 2) / (is_last ? 2 : 1);
    coming[tea][prospect.grade] += size_of(&batch);
    out = (uint8_t *)memcpy(out, prospect.features, PROSPECT_FEATURES) + PROSPECT_FEATURES;
    PUT(left), PUT(size_of(&batch) && !left), PUT(halves(worth) / 2 * !left), PUT(halves(worth - rushed) / 2);
    PUT(halves(worth) / 2 * is_last), PUT(perk_count(batch.skills));
    return out;
}

/* Lays the batch's own kind of bud if there is one, or else the first by its English name. */
static void lay_best_bud(const Batch *batch, uint8_t *laid, uint8_t *reserve) {
    if (!sum3(reserve) || sum3(laid) >= box.bud_limit) return;
    int bud = reserve[batch->tea] ? batch->tea : reserve[BLACK] ? BLACK : reserve[GREEN] ? GREEN : OOLONG;
    laid[bud]++, reserve[bud]--;
}

static void step_master(int track, Batch *batch, int spaces, uint8_t *laid, uint8_t *reserve) {
    for (int stop = min(batch->position + spaces, box.ends[track]); batch->position < stop;
         batch->position++) {
        Effect effect = box.process[track][batch->position];
        if (effect.name == BUD) lay_best_bud(batch, laid, reserve);
        else treat(batch, effect);
    }
}

static int scented_price(const Batch *batch, const uint8_t *buds) {
    return POINT * size_of(batch) * scent_of(batch, buds) + event_price(FINAL_SCENTED);
}

static uint8_t *describe_scenting(const Estate *estate, const Store coming, bool is_last, int *promise,
                                  uint8_t *out) {
    Batch batch = estate->batches[SCENTED];
    uint8_t laid[TEAS], reserve[TEAS];
    memcpy(laid, estate->laid, TEAS), memcpy(reserve, estate->reserve, TEAS);
    int size = size_of(&batch), left = spaces_left(estate, SCENTED), worth = 0, rushed = 0, following = 0,
        best = 0;
    int event = event_price(FINAL_SCENTED), has_stock = false;
    if (size) {
        rushed = scented_price(&batch, laid);
        step_master(SCENTED, &batch, left, laid, reserve);
        worth = scented_price(&batch, laid);
    }
    EACH(tea, TEAS) {
        if (!sum3(coming[tea])) continue;
        Batch fresh = {.tea = tea, .dry = min(sum3(coming[tea]), 5)};
        uint8_t buds[TEAS] = {0}, spare[TEAS];
        step_master(SCENTED, &fresh, box.ends[SCENTED], buds, memcpy(spare, reserve, TEAS));
        following = max(following, scented_price(&fresh, buds)), best = max(best, scent_of(&fresh, buds));
        has_stock = true;
    }
    PUT(size > 0), PUT(size), PUT(left), PUT(size && !left), PUT(halves(worth) / 2),
        PUT(halves(worth) / 2 * !left);
    PUT(halves(worth - rushed) / 2), PUT(halves(worth) / 2 * is_last), PUT(min(sum3(reserve), 5));
    PUT(min(max(reserve[0], max(reserve[1], reserve[2])), 3)), PUT(best), PUT(halves(following) / 2);
    PUT(halves(event) / 2 * has_stock), PUT(halves(event) / 2 * (has_stock && !size)), PUT(box.ends[SCENTED]);
    *promise += max(worth * 8 / 10 - left * scale / 2, rushed * 7 / 10);
    *promise += (event / 4 * has_stock + min(sum3(reserve), 3) * scale / 3) * !is_last;
    return out;
}

static uint8_t *describe_pace(int track, Batch batch, int workers, int leaves, uint8_t *out) {
    int vacant = box.columns - workers, left = size_of(&batch) ? box.ends[track] - batch.position : 0;
    int calls = 0, moved = 0, loss = 0;
    while (moved < left && calls < vacant) moved += workers + ++calls;
    if (left && workers && track != SCENTED) {
        Batch overnight = batch;
        overnight.position = min(batch.position + workers, box.ends[track]);
        treat(&overnight, box.process[track][overnight.position - 1]);
        loss = prospect_of(batch, (Help){0}).worth - prospect_of(overnight, (Help){0}).worth;
    }
    PUT(workers), PUT(vacant), PUT(leaves), PUT(left > 0), PUT(calls),
        PUT(vacant && left && left <= workers + 1);
    PUT(moved < left), PUT(left && !vacant), PUT(left && left <= workers), PUT(loss ? halves(loss) / 2 : 0);
    return out;
}
