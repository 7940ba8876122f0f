/* The box and a position of Formosa Tea. Array sizes are the limits in the box's schema. */

#define MOST_SHEET_LINES 8
#define MOST_PERKS 10 /* kinds of token, or of skill */
#define MOST_MERCHANTS 80
#define MOST_SPACES 16
#define BERTHS 3
#define QUEUES 4
#define QUEUE_LENGTH 3

enum { OOLONG, BLACK, GREEN, TEAS, SCENTED = TEAS, TRACKS };
enum { MIXED = TEAS, NO_LEAVES }; /* What a harvest may take, beside one tea. */
enum { POOR, FAIR, GOOD, GRADES };
enum { NO_EFFECT, HARVEST, BOOST, ADVANCE, TECH, TOKEN, SKILL, DRY, AROMA, BUD, DOMESTIC, SCORE };
enum { FINAL_SCENTED = TEAS, FINAL_GOOD, FINAL_SKILLS, FINALS }; /* Below these, a tea's merchants count. */
enum { FROM_EXPORTS, FROM_GOOD, FROM_SCENTED, FROM_REWARDS, SCORED_IN_PLAY };

typedef struct {
    int name, amount;
} Effect;
typedef struct {
    Effect effect;
    int copies;
} Perk;
typedef struct {
    int count;
    Perk kinds[MOST_PERKS];
    int alphabetical[MOST_PERKS];
} Perks;
typedef struct {
    int level, tea, wants[TEAS], points[GRADES];
} Merchant;
typedef struct {
    int year;
    Effect effect;
    int final, points;
} Event;

/* boxes.py lists the box's values in this order. */
typedef struct {
    int rounds, basket_limit, bud_limit, space_limit, growth[3], tech_batches[2], skills_per_factory;
    Effect export_rewards[BERTHS];
    int farmers, masters, extra_master_round, columns, cubes[TEAS], buds[TEAS], starting_cubes, weather[4][2];
    int ends[TRACKS];
    Effect process[TRACKS][11];
    int good_batch_count, good_batch[12];
    int top_level, per_merchant[21];
    Effect tech_rewards[21];
    Perks tokens, skills;
    int road_end, domestic_points[41];
    Effect domestic_rewards[41];
    int merchant_count;
    Merchant merchants[MOST_MERCHANTS + 1]; /* by number, from 1 */
    int event_count;
    Event events[40];
} Box;
static Box box;

/* An empty factory is all zeros. */
typedef struct {
    uint8_t tea, position, dry, damp, wet, aroma, skills[MOST_PERKS];
} Batch;

typedef uint8_t Store[TEAS][GRADES];

typedef struct {
    /* A harvest usually leaves everything before `farmers` as it was, which the evaluator's cache uses. */
    int16_t points[SCORED_IN_PLAY];
    uint16_t merchants_hash;
    Batch batches[TRACKS];
    Store store;
    uint8_t tech[TEAS], reserve[TEAS], laid[TEAS], merchants[TEAS], tokens[MOST_PERKS], skills[MOST_PERKS];
    uint8_t domestic, good_batches, scented_batches;
    uint8_t farmers, masters, baskets[TEAS][3];
    uint8_t batch_count, batch_order[TRACKS]; /* Moves list the batches in the order that they were begun. */
} Estate;

enum { TURN, REWARD, MOVE_MASTER, WALK, OFFER_SCENTING, OFFER_BUD, TRIM_BASKETS, HISTORY_DUE, NEXT_ROUND };
enum { BY_EXPORT, BY_TECHNOLOGY, BY_DOMESTIC, BY_TOKEN, BY_EVENT };

/* `what` is an effect, a track or a space. `source` is where a reward came from, or who called a master. */
typedef struct {
    uint8_t kind, seat, what, amount, source;
} Pending;

typedef struct {
    uint64_t chance;
    uint8_t is_hidden, drew_secret, deck_count, deck[MOST_MERCHANTS], timeline[12], weather[4][2];
    int8_t players;
    /* `state_key` reads from here on. */
    int8_t player, active, acted, round, start_player, passes;
    uint8_t queues[QUEUES][QUEUE_LENGTH + 1];                        /* Each ends with zeros. */
    uint8_t bag[TEAS], bushes[MOST_SPACES][TEAS], buds[MOST_SPACES]; /* A bud is its tea plus one. */
    uint8_t pickers[MOST_SPACES], berths[BERTHS], token_supply[MOST_PERKS], skill_supply[MOST_PERKS];
    uint8_t depth;
    Pending deciding, pending[64];
    Estate estates[MOST_PLAYERS];
} State;

static size_t state_size(const State *state) {
    return offsetof(State, estates) + state->players * sizeof(Estate);
}

static uint64_t state_key(const State *state) {
    size_t size = offsetof(State, pending) - offsetof(State, player) + state->depth * sizeof(Pending);
    uint64_t key = hash_bytes(1, (const char *)state + offsetof(State, player), size);
    EACH(seat, state->players) key = hash_bytes(key, state->estates + seat, offsetof(Estate, batch_count));
    return key;
}

static inline int sum3(const uint8_t *counts) { return counts[0] + counts[1] + counts[2]; }
static inline int size_of(const Batch *batch) { return batch->dry + batch->damp + batch->wet + batch->aroma; }
static inline int moisture_of(const Batch *batch) { return batch->damp + 2 * batch->wet; }
static inline int workers_home(const Estate *estate) { return estate->farmers + estate->masters; }

static inline int perk_count(const uint8_t *perks) {
    int count = 0;
    EACH(kind, MOST_PERKS) count += perks[kind];
    return count;
}

static int owned_skills(const Estate *estate) {
    int count = perk_count(estate->skills);
    EACH(track, TRACKS) count += perk_count(estate->batches[track].skills);
    return count;
}

static int basket_cubes(const Estate *estate) {
    return sum3(estate->baskets[OOLONG]) + sum3(estate->baskets[BLACK]) + sum3(estate->baskets[GREEN]);
}

static int grade_of(const Batch *batch) {
    return moisture_of(batch) >= 3 ? POOR : !moisture_of(batch) && batch->aroma >= 2 ? GOOD : FAIR;
}

static int scent_of(const Batch *batch, const uint8_t *buds) { return sum3(buds) + buds[batch->tea]; }

static void treat(Batch *batch, Effect effect) {
    EACH(each, effect.amount) {
        if (effect.name == AROMA && batch->dry) batch->dry--, batch->aroma++;
        else if (effect.name == DRY && batch->damp) batch->damp--, batch->dry++;
        else if (effect.name == DRY && batch->wet) batch->wet--, batch->damp++;
    }
}

static int spaces_left(const Estate *estate, int track) {
    return size_of(estate->batches + track) ? box.ends[track] - estate->batches[track].position : 0;
}

static int workers_in_row(const State *state, int row) {
    int count = 0;
    EACH(column, box.columns) count += state->pickers[row * box.columns + column] > 0;
    return count;
}

static void take_from_stock(uint8_t *stock, int count, int lowest_grade) {
    for (int grade = lowest_grade; grade < GRADES; grade++) {
        int taken = min(count, stock[grade]);
        stock[grade] -= taken, count -= taken;
    }
}

/* A bit for each grade at which the store can fill the order. */
static int payable_grades(const int *wants, const Store store) {
    int grades = 0;
    EACH(grade, GRADES) {
        bool has_lowest = false;
        EACH(tea, TEAS) {
            int enough = 0;
            for (int each = grade; each < GRADES; each++) enough += store[tea][each];
            if (enough < wants[tea]) return grades;
            has_lowest |= wants[tea] && store[tea][grade];
        }
        grades |= has_lowest << grade;
    }
    return grades;
}

static const int SALES[TEAS + 1][TEAS] = {{2, 0, 0}, {0, 2, 0}, {0, 0, 2}, {1, 1, 1}};

static int event_points[FINALS]; /* in this game, for each one counted */

static void estate_sheet(const Estate *estate, int *sheet) {
    EACH(line, SCORED_IN_PLAY) sheet[line] = estate->points[line];
    sheet[4] = box.domestic_points[estate->domestic];
    sheet[5] = 0;
    sheet[6] = event_points[FINAL_SCENTED] * estate->scented_batches +
               event_points[FINAL_GOOD] * estate->good_batches;
    sheet[6] += event_points[FINAL_SKILLS] * owned_skills(estate);
    EACH(tea, TEAS) {
        sheet[5] += estate->merchants[tea] * box.per_merchant[estate->tech[tea]];
        sheet[6] += estate->merchants[tea] * event_points[tea];
    }
}

static void score_sheet(const State *state, int seat, int *sheet) {
    estate_sheet(state->estates + seat, sheet);
}

static int estate_score(const Estate *estate) {
    int sheet[MOST_SHEET_LINES] = {0}, total = 0;
    estate_sheet(estate, sheet);
    EACH(line, MOST_SHEET_LINES) total += sheet[line];
    return total;
}
