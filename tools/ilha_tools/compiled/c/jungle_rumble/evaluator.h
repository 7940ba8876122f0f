/* The features and silly moves of Jungle Rumble. The engine's evaluator names each feature, in this order. */

#define FEATURES 133
#define BOX_FEATURES 16

static int scale, sale_gains[3];
static uint8_t box_features[BOX_FEATURES];

static int quarters(int points) { return floor_div(4 * POINT * points, scale); }

static void prepare_evaluator(const State *state) {
    int harvest = 6 * box.points.cat + 10 * box.points.sold_food + 4 * box.points.sold_gold;
    harvest += 22 * box.points.river_bank + 4 / box.points.food_per_point + 2 * box.points.gold;
    scale = max(POINT * harvest / 76, POINT / 4);
    sale_gains[FOOD] = max(0, quarters(box.points.sold_food) - quarters(1) / box.points.food_per_point);
    sale_gains[GOLD] = max(0, quarters(box.points.sold_gold - box.points.gold));
    sale_gains[NO_GOOD] = max(sale_gains[FOOD], sale_gains[GOLD]);
    uint8_t *out = box_features;
    PUT(quarters(box.points.cat)), PUT(quarters(box.points.sold_food)), PUT(quarters(box.points.sold_gold));
    PUT(quarters(box.points.river_bank)), PUT(quarters(4) / box.points.food_per_point),
        PUT(quarters(box.points.gold));
    PUT(box.tiger[0]), PUT(box.tiger[1]), PUT(box.tiger[3]), PUT(box.raccoon[0]), PUT(box.raccoon[2]);
    PUT(box.price), PUT(box.wake_cost), PUT(box.food_per_cat), PUT(min(box.sales_per_turn, 5));
    PUT(!box.dismiss_only_when_short);
}

static uint8_t *describe_household(const Village *village, uint8_t *out) {
    int awake = village->awake, asleep = village->asleep, food = village->food, owed = bill(village);
    int helpers = awake + asleep, room = box.cats_of_a_kind - cats(village);
    int hires = box.price ? min(village->gold / box.price, 6) : 6;
    int hunt = awake ? box.tiger[min(awake, MOST_SENT) - 1] : 0, per_point = box.points.food_per_point;
    PUT(awake), PUT(asleep), PUT(min(food, 30)), PUT(min(village->gold, 12)), PUT(owed), PUT(owed - food);
    PUT(owed > food), PUT(owed - food - hunt), PUT(min(2 * owed - food, 12)), PUT(min(8, food - owed));
    PUT(4 * ((food + awake) % per_point) / per_point), PUT(hunt);
    PUT(awake ? box.raccoon[min(awake, MOST_SENT) - 1] : 0);
    PUT(box.wake_cost ? min(asleep, food / box.wake_cost) : asleep);
    PUT(hires), PUT(room), PUT(min(hires, helpers) > room);
    EACH(step, 3) PUT(awake > step);
    EACH(step, 2) PUT(asleep > step);
    EACH(step, 3) PUT(helpers > step + 1);
    EACH(step, 3) PUT(hires > step);
    EACH(step, 2) PUT(room > step);
    return out;
}

static uint8_t *describe_shops(const Village *village, int round, int sold, uint8_t *out) {
    int count = village->shop_count, shops[3] = {0}, ready[3] = {0}, least_stock = count ? 255 : 0;
    EACH(at, count) {
        Shop shop = village->shops[at];
        shops[shop.good]++;
        ready[shop.good] += shop.buys_from <= round;
        least_stock = min(least_stock, shop.stock);
    }
    int most = box.sales_per_turn, all_ready = ready[NO_GOOD] + ready[FOOD] + ready[GOLD];
    int gold = min(village->gold, count), golds = min(gold, min(all_ready - ready[FOOD], most - sold));
    int foods = min(min(village->food, count), min(all_ready - max(golds, ready[GOLD]), most - sold - golds));
    int poorer = sale_gains[FOOD] < sale_gains[GOLD] ? FOOD : GOLD,
        richer_sales = min(most, count - shops[poorer]);
    int income =
        richer_sales * sale_gains[NO_GOOD] + min(most - richer_sales, shops[poorer]) * sale_gains[poorer];
    PUT(count), PUT(shops[FOOD]), PUT(shops[GOLD]), PUT(all_ready), PUT(ready[FOOD]), PUT(ready[GOLD]);
    PUT(shops[GOLD] - gold), PUT(income), PUT(golds * sale_gains[GOLD] + foods * sale_gains[FOOD]),
        PUT(least_stock);
    return out;
}

static void describe_land(Land *land) {
    uint8_t thirsty_squares[SQUARES / 8] = {0}, *out = land->features;
    int thirsty = 0, doubles = 0, doubles_watering = 0, banks_open = 0, bends_open = 0, nooks = 0;
    EACH(at, land->edge_count) {
        int banks[] = {land->open_edges[at] / 2, other_bank(land->open_edges[at])}, fields = 0, dry = 0;
        EACH(side, 2) {
            if (!has(land->fields, banks[side])) continue;
            fields++;
            if (has(land->watered, banks[side])) continue;
            dry++;
            thirsty += !has(thirsty_squares, banks[side]);
            add(thirsty_squares, banks[side]);
        }
        if (fields == 2) doubles++, doubles_watering = max(doubles_watering, dry);
    }
    EACH(at, land->square_count) {
        int square = land->open_squares[at], neighbours[] = NEIGHBOURS(square), edges[] = EDGES(square);
        int rivers = 0, fields = 0;
        EACH(side, 4) rivers += has(land->rivers, edges[side]), fields += has(land->fields, neighbours[side]);
        banks_open += rivers > 0, bends_open += rivers > 1, nooks += fields > 1;
    }
    int unused = land->inner_edges - (land->banks - land->river_count);
    PUT(land->field_count), PUT(land->river_count), PUT(land->watered_count);
    PUT(land->field_count - land->watered_count), PUT(thirsty), PUT(unused);
    PUT(quarters(unused * box.points.river_bank) / 2), PUT(min(doubles, 4)), PUT(doubles_watering);
    PUT(min(land->edge_count, 4)), PUT(min(banks_open, 4)), PUT(bends_open), PUT(min(nooks, 3));
    PUT(doubles >= 1), PUT(doubles >= 2), PUT(banks_open >= 1), PUT(banks_open >= 2);
    land->is_described = true;
}

static uint8_t *describe_turn(const State *state, int seat, uint8_t *out) {
    int players = state->players, active = state->active, phase = state->phase;
    int played = modulo(active - state->start_player, players),
        place = modulo(seat - state->start_player, players);
    bool has_turn = place > played, is_done = state->ending && !has_turn,
         works = seat == active && phase == ACTING;
    int wait = has_turn ? place - played : players - played + modulo(place - 1, players);
    bool is_to_follow = modulo(seat - active, players) >= modulo(state->seat - active, players);
    bool follows = seat != active && (phase <= ACTING || (phase == FOLLOWING && is_to_follow));
    PUT(players >= 3), PUT(players >= 4), PUT(players - played), PUT(seat == active), PUT(has_turn),
        PUT(is_done);
    PUT(place == 0), PUT(is_done ? 0 : wait), PUT(wait == 1 && !is_done), PUT(follows);
    EACH(each, OVER) PUT(seat == state->seat && phase == each);
    EACH(card, CARDS) PUT(works && state->card == card);
    EACH(card, CARDS) PUT(follows && state->card == card);
    EACH(card, CARDS) PUT((state->may_send - state->sent) * (works && state->card == card));
    PUT(works && state->sent);
    return out;
}

/* The supply, the cards and the box, which are the same for every seat. */
static uint8_t *describe_table(const State *state, uint8_t *out) {
    int fields = state->fields_left, rivers = state->rivers_left,
        least = state->ending ? 0 : min(fields, rivers);
    PUT(min(LAST_ROUND - state->round, 6)), PUT(state->ending != NOT_ENDING), PUT(min(fields, 30));
    PUT(min(rivers, 30)), PUT(min(state->shops_left, 3)), PUT(min(least, 24)), PUT(min(least, 10));
    EACH(step, 5) PUT(fields > step);
    PUT(fields >= 8);
    EACH(step, 6) PUT(rivers > step);
    PUT(rivers >= 8);
    EACH(card, CARDS) PUT(min(state->card_food[card], 8));
    EACH(card, CARDS) PUT(state->taken[card]);
    memcpy(out, box_features, BOX_FEATURES);
    return out + BOX_FEATURES;
}

static void describe_seats(State *state, int *faces, uint8_t (*features)[FEATURES]) {
    uint8_t table[FEATURES];
    int shared = describe_table(state, table) - table;
    EACH(seat, state->players) {
        Village *village = state->villages + seat;
        int sheet[MOST_SHEET_LINES] = {0};
        score_sheet(state, seat, sheet);
        faces[seat] = 0;
        EACH(line, MOST_SHEET_LINES) faces[seat] += POINT * sheet[line];
        uint8_t *out = describe_household(village, features[seat]);
        out = describe_shops(village, state->round, seat == state->active ? state->sales : 0, out);
        if (!village->land.is_described) describe_land(&village->land);
        memcpy(out, village->land.features, LAND_FEATURES);
        memcpy(describe_turn(state, seat, out + LAND_FEATURES), table, shared);
    }
}

static bool is_silly(const State *state, Move move) {
    const Village *village = state->villages + state->seat;
    if (KIND(move) == DISMISS_AWAKE) return village->asleep;
    if (KIND(move) != DISMISS_SHOP) return false;
    Shop shop = village->shops[FIRST(move)];
    if (shop.good != GOLD || box.points.sold_gold <= box.points.gold) return false;
    EACH(at, village->shop_count)
        if (village->shops[at].good == GOLD && village->shops[at].stock < shop.stock) return true;
    return false;
}

static int candidates(const State *state, Move *moves) {
    int count = legal_moves(state, moves), kept = 0;
    EACH(at, count)
        if (!is_silly(state, moves[at])) moves[kept++] = moves[at];
    return kept;
}

static int penalties(const State *state, int seat) { return state->villages[seat].penalties; }
static bool is_ending(const State *state) { return state->ending; }
