/* The rules of Jungle Rumble. Legal moves come in the engine's order. */

#define MOST_SHEET_LINES 8
#define LAST_ROUND 50
#define MOST_SENT 6
#define MOST_SHOPS 16

enum { TIGER, RACCOON, BUFFALO, BEAVER, MONKEY, CARDS };
enum { WAKING, ACTING, FOLLOWING, FEEDING, OVER };
enum { NO_GOOD, FOOD, GOLD };
enum { NOT_ENDING, BY_FIELDS, BY_RIVERS, BY_CATS, BY_ROUNDS };

/* boxes.py names some kinds by their numbers, so that a style can like them. */
enum {
    TAKE,
    WAKE,
    SELL,
    SEND,
    LAY_FIELD,
    LAY_RIVER,
    HIRE_HELPER,
    HIRE_SHOP,
    DONE,
    REST,
    FEED,
    STARVE,
    DISMISS_AWAKE,
    DISMISS_ASLEEP,
    DISMISS_SHOP,
};

/* boxes.py lists the box's values in this order. */
typedef struct {
    int helpers, food, gold, first_player_food, fields, rivers, cats_of_a_kind, shops;
    int tiger[MOST_SENT], raccoon[MOST_SENT];
    int price, sales_per_turn, dismiss_only_when_short, wake_cost, food_per_cat, dismissal_food;
    struct {
        int cat, sold_food, sold_gold, river_bank, food_per_point, gold, penalty;
    } points;
} Box;
static Box box;

typedef struct {
    uint8_t good, stock, buys_from;
} Shop;

typedef struct {
    int16_t awake, asleep, food, gold, penalties, shop_count;
    Shop shops[MOST_SHOPS];
    Land land;
} Village;

typedef struct {
    int16_t players, player, seat, active, start_player, round, phase, card, ending, sales, sent, may_send;
    int16_t fields_left, rivers_left, cats_left, shops_left, card_food[CARDS], taken[CARDS];
    Village villages[MOST_PLAYERS];
} State;

static size_t state_size(const State *state) {
    return offsetof(State, villages) + state->players * sizeof(Village);
}

/* Nothing in this game is hidden. */
static void hide_secrets(State *state) {}
static void deal_secrets(State *state, uint64_t seed) {}
static bool drew_a_secret(const State *state) { return false; }

static uint64_t state_key(const State *state) {
    uint64_t key = hash_bytes(1, state, offsetof(State, villages));
    EACH(seat, state->players)
        key = hash_bytes(key, state->villages + seat, offsetof(Village, land) + offsetof(Land, watered));
    return key;
}

static int cats(const Village *village) { return village->awake + village->asleep + village->shop_count; }
static int bill(const Village *village) {
    return max(0, cats(village) * box.food_per_cat - village->land.watered_count);
}

static void score_sheet(const State *state, int seat, int *sheet) {
    const Village *village = state->villages + seat;
    sheet[0] = cats(village) * box.points.cat;
    sheet[1] = 0;
    EACH(at, village->shop_count) {
        Shop shop = village->shops[at];
        sheet[1] += shop.stock * (shop.good == FOOD ? box.points.sold_food : box.points.sold_gold);
    }
    sheet[2] = village->land.banks * box.points.river_bank;
    sheet[3] = (village->food + village->awake) / box.points.food_per_point;
    sheet[4] = village->gold * box.points.gold;
    sheet[5] = village->penalties * box.points.penalty;
}

static void trigger_end(State *state, int ending) {
    if (!state->ending) state->ending = ending;
}

static void rest(Village *village) {
    if (village->asleep) village->asleep--, village->awake++;
    else village->food++;
}

static void start_turn(State *state, int seat) {
    state->player = state->active = state->seat = seat;
    state->phase = WAKING, state->card = CARDS;
    state->sales = state->sent = state->may_send = 0;
    rest(state->villages + seat);
}

static void start_round(State *state) {
    if (++state->round == LAST_ROUND) trigger_end(state, BY_ROUNDS);
    start_turn(state, state->start_player);
}

static void start(State *state, int players, uint32_t seed) {
    state->players = players;
    EACH(seat, players) {
        Village *village = state->villages + seat;
        village->awake = box.helpers, village->food = box.food, village->gold = box.gold;
        lay_field(&village->land, 0);
        lay_field(&village->land, 1);
        lay_river(&village->land, 3);
    }
    state->villages[0].food += box.first_player_food;
    state->fields_left = box.fields - 2 * players;
    state->rivers_left = box.rivers - players;
    state->cats_left = players * (box.cats_of_a_kind - box.helpers);
    state->shops_left = box.shops;
    start_round(state);
}

static void pass_card_on(State *state) {
    state->player = state->seat = (state->seat + 1) % state->players;
    state->phase = state->seat == state->active ? FEEDING : FOLLOWING;
    state->sent = state->may_send = 0;
}

static void end_turn(State *state) {
    int seat = (state->active + 1) % state->players;
    if (seat != state->start_player) {
        start_turn(state, seat);
    } else if (state->ending) {
        state->player = NOBODY, state->phase = OVER;
    } else {
        EACH(card, CARDS) state->card_food[card] += !state->taken[card], state->taken[card] = false;
        state->start_player = (seat + 1) % state->players;
        start_round(state);
    }
}

static void helper_went(State *state, Village *village) {
    village->awake--, village->asleep++;
    if (state->phase == FOLLOWING) pass_card_on(state);
    else state->sent++;
}

static void gain(Village *village, int good, int amount) {
    *(good == FOOD ? &village->food : &village->gold) += amount;
}

static void dismiss(State *state, Village *village) {
    state->cats_left++;
    village->food += box.dismissal_food;
}

static void play(State *state, Move move) {
    Village *village = state->villages + state->seat;
    int first = FIRST(move), place = move & 0xFFFF;
    switch (KIND(move)) {
    case TAKE:
        state->phase = ACTING, state->card = first, state->sales = 0, state->taken[first] = true;
        state->may_send = min(village->awake, MOST_SENT);
        village->food += state->card_food[first];
        state->card_food[first] = 0;
        break;
    case WAKE:
        village->food -= box.wake_cost, village->asleep--, village->awake++;
        break;
    case SELL:
        village->shops[first] = (Shop){SECOND(move), village->shops[first].stock + 1, state->round + 1};
        gain(village, SECOND(move), -1);
        state->sales++;
        break;
    case SEND:
        village->awake -= first, village->asleep += first;
        if (state->card == TIGER) village->food += box.tiger[first - 1];
        else village->gold += box.raccoon[first - 1];
        pass_card_on(state);
        break;
    case LAY_FIELD:
        lay_field(&village->land, place);
        if (!--state->fields_left) trigger_end(state, BY_FIELDS);
        helper_went(state, village);
        break;
    case LAY_RIVER:
        lay_river(&village->land, place);
        if (!--state->rivers_left) trigger_end(state, BY_RIVERS);
        helper_went(state, village);
        break;
    case HIRE_HELPER:
    case HIRE_SHOP:
        village->gold -= box.price, state->cats_left--;
        if (KIND(move) == HIRE_HELPER) village->awake++;
        else
            village->shops[village->shop_count++] = (Shop){NO_GOOD, 0, state->round + 1}, state->shops_left--;
        if (cats(village) > box.cats_of_a_kind) trigger_end(state, BY_CATS);
        helper_went(state, village);
        break;
    case DONE:
        if (!state->sent) helper_went(state, village);
        pass_card_on(state);
        break;
    case REST:
        rest(village);
        pass_card_on(state);
        break;
    case FEED:
        village->food -= bill(village);
        end_turn(state);
        break;
    case STARVE:
        village->penalties += (bill(village) - village->food + box.food_per_cat - 1) / box.food_per_cat;
        village->food = 0;
        end_turn(state);
        break;
    case DISMISS_AWAKE:
        village->awake--;
        dismiss(state, village);
        break;
    case DISMISS_ASLEEP:
        village->asleep--;
        dismiss(state, village);
        break;
    case DISMISS_SHOP:
        gain(village, village->shops[first].good, village->shops[first].stock);
        memmove(village->shops + first, village->shops + first + 1,
                (--village->shop_count - first) * sizeof(Shop));
        village->shops[village->shop_count] = (Shop){0};
        state->shops_left++;
        dismiss(state, village);
    }
}

#define OFFER(kind, a, b) (*out++ = MOVE(kind, a, b, 0))

static Move *errands(const State *state, int helpers, Move *out) {
    const Village *village = state->villages + state->seat;
    const Land *land = &village->land;
    if (state->card == BUFFALO) {
        if (state->fields_left)
            EACH(at, land->square_count) *out++ = MOVE(LAY_FIELD, 0, 0, land->open_squares[at]);
    } else if (state->card == BEAVER) {
        if (state->rivers_left)
            EACH(at, land->edge_count) *out++ = MOVE(LAY_RIVER, 0, 0, land->open_edges[at]);
    } else if (state->card != MONKEY) {
        EACH(fewer, helpers) OFFER(SEND, fewer + 1, 0);
    } else if (village->gold >= box.price && state->cats_left) {
        OFFER(HIRE_HELPER, 0, 0);
        if (state->shops_left) OFFER(HIRE_SHOP, 0, 0);
    }
    return out;
}

static int legal_moves(const State *state, Move *moves) {
    const Village *village = state->villages + state->seat;
    Move *out = moves;
    if (state->phase == WAKING) {
        EACH(card, CARDS)
            if (!state->taken[card]) OFFER(TAKE, card, 0);
        if (village->asleep && village->food >= box.wake_cost) OFFER(WAKE, 0, 0);
        EACH(at, state->sales < box.sales_per_turn ? village->shop_count : 0) {
            Shop shop = village->shops[at];
            if (shop.buys_from > state->round) continue;
            if (village->food && shop.good != GOLD) OFFER(SELL, at, FOOD);
            if (village->gold && shop.good != FOOD) OFFER(SELL, at, GOLD);
        }
    } else if (state->phase == ACTING) {
        if (!state->sent) out = errands(state, state->may_send, out);
        else if (state->sent < state->may_send) out = errands(state, 1, out);
        if (state->sent || out == moves) OFFER(DONE, 0, 0);
    } else if (state->phase == FOLLOWING) {
        if (village->awake) out = errands(state, 1, out);
        OFFER(REST, 0, 0);
    } else if (state->phase == FEEDING) {
        bool is_short = village->food < bill(village), has_spare = village->awake + village->asleep > 1;
        OFFER(is_short ? STARVE : FEED, 0, 0);
        if (is_short || !box.dismiss_only_when_short) {
            if (has_spare && village->awake) OFFER(DISMISS_AWAKE, 0, 0);
            if (has_spare && village->asleep) OFFER(DISMISS_ASLEEP, 0, 0);
            EACH(at, village->shop_count) OFFER(DISMISS_SHOP, at, 0);
        }
    }
    return out - moves;
}
