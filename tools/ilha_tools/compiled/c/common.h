/* Arithmetic, random numbers and hashing that both games and the bots share. */

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define POINT 100 /* Values are hundredths of a point. */
#define MOST_PLAYERS 4
#define MOST_MOVES 256 /* in one decision */
#define NOBODY (-1)

/* A move is its kind and up to three small arguments, a byte each. */
typedef int32_t Move;
#define MOVE(kind, a, b, c) ((kind) << 24 | (a) << 16 | (b) << 8 | (c))
#define KIND(move) ((move) >> 24)
#define FIRST(move) ((move) >> 16 & 255)
#define SECOND(move) ((move) >> 8 & 255)
#define THIRD(move) ((move) & 255)

#define EACH(index, count) for (int index = 0; index < (count); index++)

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int clamp(int value, int low, int high) { return max(low, min(value, high)); }

/* Python's `//`, for a positive divisor. C rounds towards zero instead. */
static inline int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }

/* Python's `%`, where `a` lies between -b and b. */
static inline int modulo(int a, int b) { return a < 0 ? a + b : a; }

/* Appends one feature to the byte pointer `out`, as `group` in the engine does. */
#define PUT(value) (*out++ = (uint8_t)clamp((value), 0, 255))

/* The engine's `Chance.below`: SplitMix64. */
static inline uint64_t below(uint64_t *chance, uint64_t limit) {
    uint64_t mixed = *chance += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return (mixed ^ mixed >> 31) % limit;
}

static inline void shuffle(uint64_t *chance, uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = below(chance, last + 1);
        uint8_t kept = items[last];
        items[last] = items[other];
        items[other] = kept;
    }
}

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 29;
}

/* Caches compare these 64-bit hashes in place of whole keys. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    uint64_t word;
    for (; size >= 8; size -= 8, bytes = (const char *)bytes + 8) {
        memcpy(&word, bytes, 8);
        hash = hash_word(hash, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return hash_word(hash, word);
}
