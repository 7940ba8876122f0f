/* Prices, and the features of finished tea and its buyers: the engine's `prices` and `market`. */

#define SALES_AHEAD 4
#define TRADE_FEATURES 15
#define CACHE_SLOTS 1024

static int scale, exported[TEAS][GRADES];
static uint64_t game_number; /* It goes into every cache key, so that no game reads another's entries. */

static int halves(int value) { return 2 * value / scale; }
static int event_price(int final) { return POINT * event_points[final]; }

static int good_batch_price(int size) {
    return size ? POINT * box.good_batch[min(size, box.good_batch_count) - 1] + event_price(FINAL_GOOD) : 0;
}

static int merchant_price(int tea, int level) {
    return POINT * box.per_merchant[min(level, box.top_level)] + event_price(tea);
}

static int road_price(int from, int spaces) {
    return floor_div(
        POINT * (box.domestic_points[min(from + spaces, box.road_end)] - box.domestic_points[from]), spaces);
}

static int cube_price(int tea, int grade, int level, int domestic) {
    return max(4 * (exported[tea][grade] + merchant_price(tea, level) / 3) / 5, road_price(domestic, 6));
}

static void prepare_evaluator(const State *state) {
    int trade = 8 * road_price(0, 8) + 4 * good_batch_price(4) + 20 * POINT;
    trade += 2 * event_price(FINAL_SKILLS) + 3 * event_price(FINAL_SCENTED);
    EACH(tea, TEAS) {
        EACH(grade, GRADES) {
            int paid = 0, cubes = 0;
            EACH(at, box.merchant_count) {
                const Merchant *card = box.merchants + at + 1;
                paid += POINT * card->points[grade] * card->wants[tea] /
                        (card->wants[0] + card->wants[1] + card->wants[2]);
                cubes += card->wants[tea];
            }
            exported[tea][grade] = paid / max(cubes, 1);
        }
        trade += 5 * exported[tea][GOOD] + 3 * merchant_price(tea, 4) / 2;
    }
    scale = max(POINT * trade / 16000, POINT / 4);
    game_number = hash_word(game_number, 1);
}

static int reward_price(Effect effect) {
    if (effect.name == SKILL) return 3 * scale + event_price(FINAL_SKILLS);
    if (effect.name == SCORE) return POINT * effect.amount;
    return scale * (effect.name == DOMESTIC ? 3 : effect.name == TOKEN ? 2 : effect.name != NO_EFFECT);
}

static int tech_reward(int level) {
    return level > box.top_level ? 0 : reward_price(box.tech_rewards[level]);
}
static int road_reward(int space) {
    return space > box.road_end ? 0 : reward_price(box.domestic_rewards[space]);
}

static uint8_t *describe_stock(const Estate *estate, int tea, int *promise, uint8_t *out) {
    int level = estate->tech[tea], kept = estate->merchants[tea], now = merchant_price(tea, level), worth = 0;
    EACH(grade, GRADES) {
        PUT(estate->store[tea][grade]);
        worth += estate->store[tea][grade] * cube_price(tea, grade, level, estate->domestic);
    }
    PUT(sum3(estate->store[tea]) > 0), PUT(halves(worth) / 2), PUT(level), PUT(level == box.top_level);
    PUT(halves(tech_reward(level + 1))), PUT(halves(tech_reward(level + 2))), PUT(halves(now)), PUT(kept);
    PUT(halves((merchant_price(tea, level + 1) - now) * (kept + 1)));
    PUT(halves((merchant_price(tea, level + 3) - now) * (kept + 1)));
    *promise += worth * 6 / 10;
    return out;
}

/* Everything that the trade features depend on. */
typedef struct {
    Store store, coming;
    uint8_t queues[QUEUES][QUEUE_LENGTH + 1], tech[TEAS], domestic, workers, berths;
} Trade;

/* Finds what the first so many sales would bring, taking the richest every time. Returns how many there are.
 */
static int sell_off(const Trade *trade, const Store stocks, int berths, int *totals) {
    Store store;
    int served[QUEUES] = {0}, domestic = trade->domestic, sales = totals[0] = 0;
    memcpy(store, stocks, sizeof store);
    while (sales < SALES_AHEAD) {
        const int *order = NULL;
        int best = 0, lowest = 0, buyer = NOBODY;
        EACH(row, berths ? QUEUES : 0) {
            const Merchant *card = box.merchants + trade->queues[row][served[row]];
            int grades = payable_grades(card->wants, store), grade = grades >= 4 ? GOOD : grades >= 2;
            int gain =
                grades ? POINT * card->points[grade] + merchant_price(card->tea, trade->tech[card->tea]) : 0;
            if (gain > best) best = gain, order = card->wants, lowest = grade, buyer = row;
        }
        EACH(sale, TEAS + 1) {
            int cubes = sale == MIXED ? 3 : 2;
            int gain = payable_grades(SALES[sale], store) ? cubes * road_price(domestic, cubes) : 0;
            if (gain > best) best = gain, order = SALES[sale], lowest = 0, buyer = NOBODY;
        }
        if (!best) break;
        totals[sales + 1] = totals[sales] + best;
        sales++;
        EACH(tea, TEAS) take_from_stock(store[tea], order[tea], lowest);
        if (buyer != NOBODY) served[buyer]++, berths--;
        else domestic = min(domestic + order[0] + order[1] + order[2], box.road_end);
    }
    for (int more = sales; more < SALES_AHEAD; more++) totals[more + 1] = totals[sales];
    return sales;
}

static const uint8_t *trade_features(const Trade *trade) {
    static struct {
        uint64_t key;
        uint8_t features[TRADE_FEATURES];
    } cache[CACHE_SLOTS];
    uint64_t key = hash_bytes(game_number, trade, sizeof *trade);
    uint8_t *features = cache[key % CACHE_SLOTS].features, *out = features;
    if (cache[key % CACHE_SLOTS].key == key) return features;
    cache[key % CACHE_SLOTS].key = key;
    int now[SALES_AHEAD + 1], later[SALES_AHEAD + 1], at = trade->domestic, workers = trade->workers;
    int sales = sell_off(trade, trade->store, trade->berths, now),
        coming = sell_off(trade, trade->coming, SALES_AHEAD, later);
    PUT(halves(now[1])), PUT(halves(now[2] - now[1])), PUT(sales), PUT(min(sales, workers));
    PUT(halves(now[min(workers, SALES_AHEAD)]) / 2), PUT(halves(later[1])), PUT(halves(later[2] - later[1])),
        PUT(coming);
    PUT(halves(later[SALES_AHEAD]) / 2), PUT(halves(later[min(workers + 1, SALES_AHEAD)]) / 2);
    PUT(min(box.road_end - at, 12)), PUT(halves(2 * road_price(at, 2))), PUT(halves(2 * road_price(at, 8)));
    PUT(halves(road_reward(at + 1) + road_reward(at + 2))),
        PUT(halves(road_reward(at + 3) + road_reward(at + 4)));
    return features;
}
