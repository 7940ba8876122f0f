/* A village's fields and rivers. The grid wraps round at 32 squares, which is more than a village can span.
 */

#define SQUARES 1024
#define LAND_FEATURES 17

/* A square is 32 * y + x. An edge is twice its square, plus one for the west side rather than the north. */
static inline int north(int square) { return (square - 32) & (SQUARES - 1); }
static inline int south(int square) { return (square + 32) & (SQUARES - 1); }
static inline int west(int square) { return (square & ~31) | ((square - 1) & 31); }
static inline int east(int square) { return (square & ~31) | ((square + 1) & 31); }
static inline int other_bank(int edge) { return edge & 1 ? west(edge / 2) : north(edge / 2); }
#define NEIGHBOURS(square) {north(square), west(square), east(square), south(square)}
#define EDGES(square) {2 * (square), 2 * (square) + 1, 2 * east(square) + 1, 2 * south(square)}

static inline bool has(const uint8_t *set, int item) { return set[item / 8] >> item % 8 & 1; }
static inline void add(uint8_t *set, int item) { set[item / 8] |= 1 << item % 8; }

typedef struct {
    uint8_t fields[SQUARES / 8], rivers[SQUARES / 4], watered[SQUARES / 8];
    uint16_t open_squares[72], open_edges[104]; /* in the engine's order */
    uint8_t field_count, river_count, watered_count, square_count, edge_count;
    uint8_t banks, inner_edges;
    uint8_t is_described, features[LAND_FEATURES];
} Land;

/* Finds the six edges that share a corner with this one. */
static void joined_edges(int edge, int *joined) {
    int corners[] = {edge / 2, edge & 1 ? south(edge / 2) : east(edge / 2)};
    EACH(at, 2) {
        int corner = corners[at],
            meeting[] = {2 * corner, 2 * corner + 1, 2 * north(corner) + 1, 2 * west(corner)};
        EACH(each, 4)
            if (meeting[each] != edge) *joined++ = meeting[each];
    }
}

static void append_new(uint16_t *list, uint8_t *count, int item) {
    EACH(at, *count)
        if (list[at] == item) return;
    list[(*count)++] = item;
}

static void remove_item(uint16_t *list, uint8_t *count, int item) {
    int kept = 0;
    EACH(at, *count)
        if (list[at] != item) list[kept++] = list[at];
    *count = kept;
}

static void add_bank(Land *land, int square) {
    land->banks++;
    land->watered_count += !has(land->watered, square);
    add(land->watered, square);
}

static void lay_field(Land *land, int square) {
    int neighbours[] = NEIGHBOURS(square), edges[] = EDGES(square), joined[6];
    remove_item(land->open_squares, &land->square_count, square);
    EACH(side, 4) {
        if (has(land->fields, neighbours[side])) land->inner_edges++;
        else append_new(land->open_squares, &land->square_count, neighbours[side]);
        if (has(land->rivers, edges[side])) {
            add_bank(land, square);
            continue;
        }
        joined_edges(edges[side], joined);
        EACH(at, 6)
            if (has(land->rivers, joined[at])) append_new(land->open_edges, &land->edge_count, edges[side]);
    }
    add(land->fields, square);
    land->field_count++;
    land->is_described = false;
}

static void lay_river(Land *land, int edge) {
    int joined[6];
    remove_item(land->open_edges, &land->edge_count, edge);
    joined_edges(edge, joined);
    EACH(at, 6) {
        bool is_beside_field = has(land->fields, joined[at] / 2) || has(land->fields, other_bank(joined[at]));
        if (is_beside_field && !has(land->rivers, joined[at]))
            append_new(land->open_edges, &land->edge_count, joined[at]);
    }
    if (has(land->fields, edge / 2)) add_bank(land, edge / 2);
    if (has(land->fields, other_bank(edge))) add_bank(land, other_bank(edge));
    add(land->rivers, edge);
    land->river_count++;
    land->is_described = false;
}
