/* The functions that Python calls. A decision is reported as its index among the legal moves. */

#include "net.h"
#include "judge.h"
#include "search.h"

#define WILD_SHARE 4   /* One exploring move in so many is any legal move. */
#define EXPLORED_TOP 4 /* The others are one of so many best. */

int box_numbers(void) { return sizeof(Box) / sizeof(int); }
int feature_count(void) { return FEATURES; }

static void set_up(State *state, const Box *values, int players, uint32_t seed) {
    box = *values;
    memset(state, 0, sizeof *state);
    start(state, players, seed);
    prepare_evaluator(state);
    play_forced(state);
    forget_last_seen();
}

static int index_of(const State *state, Move move) {
    Move legal[MOST_MOVES];
    int count = legal_moves(state, legal);
    EACH(at, count)
        if (legal[at] == move) return at;
    abort();
}

/* Replays the `given` first decisions, and lets the bots add the rest. Returns how many there are then. */
int play_game(const Box *values, int players, uint32_t seed, const Player *seats, uint8_t *decisions,
              int given, int most) {
    State state;
    set_up(&state, values, players, seed);
    int made = 0;
    for (; state.player != NOBODY && made < most; made++) {
        Move legal[MOST_MOVES];
        if (made >= given) decisions[made] = index_of(&state, choose(seats + state.player, &state, made));
        legal_moves(&state, legal);
        advance(&state, legal[decisions[made]]);
    }
    return made;
}

typedef struct {
    Move move;
    uint64_t key;
    int lead;
} Option;

/* Ranks the moves by their player's lead one move ahead, leaving out twins. Returns how many are left. */
static int rank_options(const State *state, const Net *net, Option *options) {
    Move moves[MOST_MOVES];
    int count = candidates(state, moves), found = 0;
    EACH(at, count) {
        State next;
        Description description;
        Option option = {moves[at], 0, 0};
        memcpy(&next, state, state_size(state));
        advance(&next, moves[at]);
        if (next.player != NOBODY) {
            describe(&next, &description);
            option.key = description_key(&description, state->players);
        }
        bool is_twin = false;
        EACH(other, found) is_twin |= option.key && options[other].key == option.key;
        if (is_twin) continue;
        Forecast forecast = option.key ? net_forecast(net, &description, state->players) : outcome(&next);
        option.lead = forecast.leads[state->player];
        int place = found++;
        for (; place && options[place - 1].lead < option.lead; place--) options[place] = options[place - 1];
        options[place] = option;
    }
    return found;
}

/* Lets the net play itself one move ahead, exploring in `exploring` decisions of a thousand. For each
   position it writes the features, the faces, the decision and whether that was not the best. `ending`
   gets the final scores and then the scale. Returns the number of positions. */
int self_play(const Box *values, int players, uint32_t seed, const Net *net, int exploring, uint8_t *features,
              int *faces, uint8_t *decisions, uint8_t *explored, int *ending, int most) {
    State state;
    set_up(&state, values, players, seed);
    uint64_t chance = ~(uint64_t)seed;
    int made = 0;
    for (; state.player != NOBODY && made < most; made++) {
        describe_seats(&state, faces + made * players, (uint8_t (*)[FEATURES])features + made * players);
        Move move, legal[MOST_MOVES];
        if ((int)below(&chance, 1000 * WILD_SHARE) < exploring) {
            move = legal[below(&chance, legal_moves(&state, legal))];
            explored[made] = true;
        } else {
            Option options[MOST_MOVES];
            int count = rank_options(&state, net, options);
            int pick = (int)below(&chance, 1000) < exploring ? below(&chance, min(count, EXPLORED_TOP)) : 0;
            move = options[pick].move;
            explored[made] = pick > 0;
        }
        decisions[made] = index_of(&state, move);
        advance(&state, move);
    }
    EACH(seat, players) ending[seat] = score_of(&state, seat);
    ending[players] = scale;
    return made;
}
