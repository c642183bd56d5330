/* The one reader: from a value as it was typed to its significant characters. */
#pragma once

#include "core/check/verify.h"
#include "core/text/grouping.h"

#define BLANK '?'

/* The longest value that has completions and suggestions. */
#define MAX_SEARCH_LENGTH 1000

/* Room for the check characters or zeros that a verb may add. */
#define READER_SLACK 64

/* Enough for every scheme of limited length, and to tell that a search is too long. */
#define SMALL_CAPACITY (MAX_SEARCH_LENGTH + 2 * READER_SLACK)

typedef enum Part {
    WHOLE_NUMBER,
    PAYLOAD, /* read with a filler in the place of each check character */
} Part;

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
    size_t typed_length; /* of the body, in significant characters */
    bool has_breaks;     /* false only if the body has no white space and no separator */
    bool is_cut_short;   /* by the scratch space */
    bool is_regular;     /* false if it is cut short, a decimal number or has a stray separator */
    Misreading misreading;
} Reading;

static inline size_t reader_capacity(const Rules *rules, size_t source_size)
{
    size_t whole = source_size + READER_SLACK + 1;

    return rules->longest == UNLIMITED && whole > SMALL_CAPACITY ? whole : SMALL_CAPACITY;
}

void read_value(Reading *reading);

/* How many check characters the value leaves out. */
static inline size_t unwritten_checks(const Reading *reading)
{
    return reading->part == PAYLOAD ? reading->rules->check_width : 0;
}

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

static inline bool is_blank(char c, CharSet class)
{
    return c == BLANK || (c == 'X' && !charset_has(class, 'X'));
}

/* Copies a payload, leaving a filler in the place of each check character. May copy in place. */
static inline size_t spread_payload(const Rules *rules, const char *payload, size_t length,
                                    char *number)
{
    size_t at = check_index(rules, length);
    size_t width = rules->check_width;

    /* Written as the two words that the kernel loads, since a load across stores must wait. */
    if (at == length && width == 1 && length >= 8 && length < LANE_COUNT) {
        uint64_t first = load_64(payload);
        uint64_t last = load_64(payload + length - 8) >> 8 | (uint64_t)rules->check_filler << 56;

        memcpy(number, &first, sizeof first);
        memcpy(number + length - 7, &last, sizeof last);
        return length + 1;
    }
    if (at < length)
        memmove(number + at + width, payload + at, length - at);
    memmove(number, payload, at);
    number[at] = number[at + width - 1] = rules->check_filler;
    return length + width;
}

/* How many leading zeros bring a number to the scheme's next length, if it may begin with one. */
size_t missing_zeros(const Rules *rules, size_t length);

/* How many leading zeros a numeric value of so many digits could not hold. */
size_t numeric_zeros(const Rules *rules, size_t digits, Part part);

/* Puts zeros in front, in place, and returns the new length. */
size_t prepend_zeros(char *number, size_t length, size_t zeros);
