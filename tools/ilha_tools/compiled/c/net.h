/* The value net, in the same whole numbers as `ilha.bots.net`. */

#define POINTS 10
#define UNIT 256
#define FINE (UNIT * UNIT)
#define CERTAIN 12000
#define MOST_HIDDEN 256
#define SECOND_UNITS 32

typedef struct {
    int chances[MOST_PLAYERS], leads[MOST_PLAYERS];
} Forecast;

typedef struct {
    int faces[MOST_PLAYERS];
    uint8_t features[MOST_PLAYERS][FEATURES];
} Description;

/* Python fills this in; see `Net` in player.py. */
typedef struct {
    int hidden; /* a multiple of BLOCK */
    const int32_t *first, *first_bias;
    const int32_t *both; /* for each hidden unit, its weights as the seat's own and then as a rival's */
    const int32_t *second_bias, *to_come, *sureness;
} Net;

/* What each seat last put through the net. Only the features that differ from it are weighed again. */
static struct {
    const Net *net;
    uint8_t features[FEATURES];
    int32_t sums[MOST_HIDDEN], both[2 * SECOND_UNITS];
} last_seen[MOST_PLAYERS];

static void forget_last_seen(void) {
    EACH(seat, MOST_PLAYERS) last_seen[seat].net = NULL;
}

/* Two to the power of `exponent` / UNIT, times FINE. */
static int64_t power(int64_t exponent) {
    static int64_t fractions[UNIT];
    if (!fractions[0])
        EACH(part, UNIT) fractions[part] = exp2(part / (double)UNIT) * FINE;
    int64_t whole = exponent >> 8, fraction = fractions[exponent & 255];
    return whole >= 0 ? fraction << whole : whole < -32 ? 0 : fraction >> -whole;
}

static void find_leads(const int *scores, int players, int *leads) {
    int total = 0;
    EACH(seat, players) total += scores[seat];
    EACH(seat, players) leads[seat] = floor_div(scores[seat] * players - total, players - 1);
}

static inline int32_t activated(int32_t sum) { return max(sum, 0) >> 8 & 0xFFFF; }

/* Eight units at a time, so that the compiler keeps a block of sums in vector registers. */
typedef int32_t Lanes __attribute__((vector_size(32), aligned(4)));
#define BLOCK 32

/* Adds `count` rows, each times its factor, to `width` sums. */
static inline void add_rows(int32_t *sums, int width, const int32_t **rows, const int32_t *factors,
                            int count) {
    for (int from = 0; from < width; from += BLOCK) {
        Lanes *block = (Lanes *)(sums + from), a = block[0], b = block[1], c = block[2], d = block[3];
        EACH(at, count) {
            const Lanes *row = (const Lanes *)(rows[at] + from);
            a += factors[at] * row[0], b += factors[at] * row[1], c += factors[at] * row[2],
                d += factors[at] * row[3];
        }
        block[0] = a, block[1] = b, block[2] = c, block[3] = d;
    }
}

/* Returns what one seat adds to the second layer: as itself, and then as a rival. */
static const int32_t *read_seat(const Net *net, int seat, const uint8_t *features) {
    const int32_t *rows[FEATURES + MOST_HIDDEN];
    int32_t factors[FEATURES + MOST_HIDDEN], *sums = last_seen[seat].sums, *both = last_seen[seat].both;
    int hidden = net->hidden, count = 0;
    uint8_t *seen = last_seen[seat].features;
    if (last_seen[seat].net != net) {
        last_seen[seat].net = net;
        memset(seen, 0, FEATURES);
        memcpy(sums, net->first_bias, hidden * sizeof *sums);
    } else if (!memcmp(seen, features, FEATURES)) {
        return both;
    }
    for (int from = 0; from < FEATURES; from += 8) {
        int length = min(8, FEATURES - from);
        if (length == 8 && !memcmp(seen + from, features + from, 8)) continue;
        for (int at = from; at < from + length; at++) {
            rows[count] = net->first + at * hidden, factors[count] = features[at] - seen[at];
            count += features[at] != seen[at];
        }
    }
    add_rows(sums, hidden, rows, factors, count);
    memcpy(seen, features, FEATURES);
    count = 0;
    EACH(unit, hidden) {
        rows[count] = net->both + unit * 2 * SECOND_UNITS, factors[count] = sums[unit] >> 8 & 0xFFFF;
        count += sums[unit] >= UNIT;
    }
    memset(both, 0, sizeof last_seen[seat].both);
    add_rows(both, 2 * SECOND_UNITS, rows, factors, count);
    return both;
}

static Forecast net_forecast(const Net *net, const Description *description, int players) {
    int rivals = players - 1, scores[MOST_PLAYERS], sureness[MOST_PLAYERS];
    int32_t everyone[SECOND_UNITS] = {0};
    const int32_t *both[MOST_PLAYERS];
    EACH(seat, players) {
        both[seat] = read_seat(net, seat, description->features[seat]);
        EACH(unit, SECOND_UNITS) everyone[unit] += both[seat][SECOND_UNITS + unit];
    }
    EACH(seat, players) {
        int64_t to_come = 0, sure = 0;
        EACH(unit, SECOND_UNITS) {
            int32_t own = (both[seat][unit] + net->second_bias[unit] * UNIT) * rivals;
            int64_t output = activated(own + everyone[unit] - both[seat][SECOND_UNITS + unit]);
            to_come += output * net->to_come[unit];
            sure += output * net->sureness[unit];
        }
        scores[seat] = description->faces[seat] + floor_div(to_come * POINTS * scale >> 24, rivals);
        sureness[seat] = floor_div(sure >> 16, rivals);
    }
    Forecast forecast = {0};
    find_leads(scores, players, forecast.leads);
    int64_t per_unit = (int64_t)POINTS * scale * players * UNIT / rivals;
    int64_t odds[MOST_PLAYERS], most = INT64_MIN, total = 0;
    EACH(seat, players) {
        int64_t factor = power(clamp(sureness[seat] + UNIT, -4 * UNIT, 8 * UNIT));
        odds[seat] = floor_div(forecast.leads[seat] * factor, per_unit);
        if (odds[seat] > most) most = odds[seat];
    }
    EACH(seat, players) total += odds[seat] = power(odds[seat] - most);
    EACH(seat, players) forecast.chances[seat] = odds[seat] * CERTAIN / total;
    return forecast;
}
