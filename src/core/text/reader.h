/* The one reader: from a value as it was typed to its significant characters. */
#pragma once

#include "core/check/verify.h"
#include "core/text/grouping.h"
#include "core/text/notation.h"
#include "core/text/sides.h"

/* The longest value that has completions and suggestions. */
#define MAX_SEARCH_LENGTH 1000

/* Room for the check characters or zeros that a verb may add. */
#define READER_SLACK 64

/* Enough for every scheme of limited length, and to tell that a search is too long. */
#define SMALL_CAPACITY (MAX_SEARCH_LENGTH + 2 * READER_SLACK)

typedef struct Reading {
    /* Given. */
    const Rules *rules;
    Source source;
    Part part;
    char *scratch;
    size_t capacity; /* of the scratch space */

    /* Found. */
    Source body; /* the source without an apostrophe or a label */
    char *chars; /* in the scratch space, with room after them */
    size_t length;
    bool is_rearranged; /* the characters are no longer those of the body, one for one */
    bool has_breaks;    /* false only if the body has no white space and no separator */
    bool has_one_point;
    bool is_cut_short; /* by the scratch space */
    bool is_regular;   /* false if it is cut short, a decimal number or has a stray separator */
    Misreading misreading;
} Reading;

static inline size_t reader_capacity(const Rules *rules, size_t source_size)
{
    size_t whole = source_size + READER_SLACK + 1;

    return rules->scheme->longest == UNLIMITED && whole > SMALL_CAPACITY ? whole : SMALL_CAPACITY;
}

void read_value(Reading *reading);

/* A quick look, which may say no where the answer is yes. */
static ALWAYS_INLINE bool needs_no_folding(const char *chars, size_t size)
{
    Lanes is_plain = ~(Lanes){0};

    if (size < 8 || size > TWO_BLOCKS)
        return false;
#pragma GCC unroll 2
    for (size_t block = 0; block < 2; block++) {
        Lanes lanes = load_block(chars, size, block);

        is_plain &= digit_lanes(lanes) | letter_lanes(lanes) | (Lanes)(lanes == BLANK);
    }
    return lane_bits(is_plain) == EVERY_LANE;
}

/* Likewise, for whether the reader would leave the bytes as they are. */
static ALWAYS_INLINE bool reads_as_it_is(const Rules *rules, const char *chars, size_t size)
{
    return needs_no_folding(chars, size) && !may_open(rules->labels, chars, size) &&
           !may_open(rules->respellings, chars, size) && !rules->scheme->has_prefixes;
}

Grouped groups_of(const Reading *reading);

/* None for a point after a letter, or where the scheme prints one. */
Fraction fraction_of(const Reading *reading);

/* Whether nothing in how the value is written speaks against its being a number. */
static inline bool is_plausible(const Reading *reading)
{
    return reading->is_regular && !reading->misreading;
}

static inline bool is_valid_reading(const Reading *reading)
{
    return is_plausible(reading) &&
           verify(reading->rules, reading->chars, reading->length) == STATUS_VALID;
}

/* How many leading zeros bring a length to the next of `lengths`, if that is one of `zero_led`. */
static inline size_t missing_zeros(uint64_t lengths, uint64_t zero_led, size_t length)
{
    uint64_t from_here = length <= MAX_LENGTH ? lengths >> length : 0;
    size_t zeros = from_here ? (size_t)__builtin_ctzll(from_here) : 0;

    return zero_led & bit_at(length + zeros) ? zeros : 0;
}

/* Puts zeros in front, in place, and returns the new length. */
static inline size_t prepend_zeros(char *number, size_t length, size_t zeros)
{
    memmove(number + zeros, number, length);
    memset(number, '0', zeros);
    return length + zeros;
}
