/* Forecasts positions for one decision of one bot, as `ilha.bots.judge` does. */

#define WIN 20
#define MOST_DECKS 3
#define MOST_LIKED_MOVES 4

/* Weights for the lines of the score sheet, the features and some moves; see `ilha.bots.tastes`. */
typedef struct {
    int is_set, points[MOST_SHEET_LINES], features[FEATURES];
    struct {
        int mask, move, weight;
    } moves[MOST_LIKED_MOVES];
} Taste;

/* Python fills this in; see `Player` in player.py. */
typedef struct {
    const Net *net;
    const Taste *style, *impulses;
    int64_t seed;
    int positions, decks; /* With no positions, it looks one move ahead. */
    int foresight, error, doubt, swing;
    int banned; /* a kind of move that it may not play, or NOBODY */
} Player;

static struct {
    const Player *player;
    int seat, players, positions, first_liking;
    uint64_t chance, decks[MOST_DECKS];
} judge;

/* Memory for one decision's search. It is given back all at once, by `begin_judging`. */
static char *arena;
static size_t arena_used;
#define ARENA_BYTES ((size_t)1 << 29)

static void *allocate(size_t size) {
    if (!arena) arena = malloc(ARENA_BYTES);
    size = (size + 15) & ~(size_t)15;
    if (!arena || (arena_used += size) > ARENA_BYTES) abort();
    return arena + arena_used - size;
}

static State *copied(const State *state) {
    return memcpy(allocate(state_size(state)), state, state_size(state));
}

static void describe(State *state, Description *description) {
    describe_seats(state, description->faces, description->features);
}

static uint64_t description_key(const Description *description, int players) {
    uint64_t faces = hash_bytes(1, description->faces, players * sizeof(int));
    return hash_bytes(faces, description->features, players * FEATURES) | 1;
}

static int score_of(const State *state, int seat) {
    int sheet[MOST_SHEET_LINES] = {0}, total = 0;
    score_sheet(state, seat, sheet);
    EACH(line, MOST_SHEET_LINES) total += sheet[line];
    return total;
}

static void play_forced(State *state) {
    Move legal[MOST_MOVES];
    while (legal_moves(state, legal) == 1) play(state, legal[0]);
}

static void advance(State *state, Move move) {
    play(state, move);
    play_forced(state);
}

static Forecast outcome(const State *state) {
    Forecast forecast = {0};
    int scores[MOST_PLAYERS], best = INT32_MIN, winners = 0;
    EACH(seat, state->players) best = max(best, scores[seat] = POINT * score_of(state, seat));
    EACH(seat, state->players) winners += scores[seat] == best;
    EACH(seat, state->players) forecast.chances[seat] = scores[seat] == best ? CERTAIN / winners : 0;
    find_leads(scores, state->players, forecast.leads);
    return forecast;
}

static int liking(const Taste *taste, const State *state, const Description *description) {
    if (!taste->is_set) return 0;
    int sheet[MOST_SHEET_LINES] = {0}, points = 0, features = 0;
    score_sheet(state, judge.seat, sheet);
    EACH(line, MOST_SHEET_LINES) points += taste->points[line] * sheet[line];
    EACH(at, FEATURES) features += taste->features[at] * description->features[judge.seat][at];
    return points + floor_div((int64_t)features * scale, POINT);
}

static int liking_of_move(Move move) {
    const Taste *style = judge.player->style;
    int total = 0;
    EACH(at, MOST_LIKED_MOVES)
        if ((move & style->moves[at].mask) == style->moves[at].move) total += style->moves[at].weight;
    return total;
}

/* The state must be without its secrets. */
static void begin_judging(const Player *player, State *state, int decisions) {
    arena_used = 0;
    judge.player = player, judge.seat = state->player, judge.players = state->players, judge.positions = 0;
    judge.chance = player->seed * 1000003 + decisions;
    EACH(deck, player->decks) judge.decks[deck] = below(&judge.chance, (uint64_t)1 << 32);
    Description description;
    describe(state, &description);
    judge.first_liking = liking(player->style, state, &description);
}

/* Finds the position after a move, or one for each imagined deck if it draws. Returns how many. */
static int after(const State *state, Move move, State **found) {
    size_t mark = arena_used;
    advance(found[0] = copied(state), move);
    if (!drew_a_secret(found[0])) return 1;
    arena_used = mark;
    EACH(deck, judge.player->decks) {
        deal_secrets(found[deck] = copied(state), judge.decks[deck]);
        advance(found[deck], move);
    }
    return judge.player->decks;
}

/* `key` is equal for positions that the net cannot tell apart, and 0 for a finished game. */
static Forecast forecast_of(State *state, uint64_t *key) {
    judge.positions++;
    *key = 0;
    if (state->player == NOBODY) return outcome(state);
    Description description;
    describe(state, &description);
    int bonus = liking(judge.player->style, state, &description) - judge.first_liking;
    *key = hash_word(description_key(&description, state->players), bonus) | 1;
    Forecast forecast = net_forecast(judge.player->net, &description, state->players);
    forecast.leads[judge.seat] += bonus;
    return forecast;
}

static Forecast mean(const Forecast *forecasts, int count) {
    Forecast sum = forecasts[0];
    if (count == 1) return sum;
    EACH(seat, judge.players) {
        for (int at = 1; at < count; at++) {
            sum.chances[seat] += forecasts[at].chances[seat];
            sum.leads[seat] += forecasts[at].leads[seat];
        }
        sum.chances[seat] /= count;
        sum.leads[seat] = floor_div(sum.leads[seat], count);
    }
    return sum;
}

static int worth_of(const Forecast *forecast, int seat) {
    return forecast->chances[seat] * WIN * POINT / CERTAIN + floor_div(forecast->leads[seat] * POINT, scale);
}

static int point_worth(const Forecast *forecast, int seat) {
    int64_t chance = forecast->chances[seat];
    return POINT + WIN * judge.player->swing * 4 * chance * (CERTAIN - chance) / (CERTAIN * CERTAIN);
}

/* Drops the judging bot's banned moves, unless it has no others. Returns how many are left. */
static int without_banned(const State *state, Move *moves, int count) {
    if (state->player != judge.seat || judge.player->banned == NOBODY) return count;
    int kept = 0;
    EACH(at, count)
        if (KIND(moves[at]) != judge.player->banned) moves[kept++] = moves[at];
    return kept ? kept : count;
}
