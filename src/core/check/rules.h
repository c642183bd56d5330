/*
 * A scheme compiled for speed. Tables are indexed by distance: how many
 * characters follow the one in question.
 */
#pragma once

#include <stddef.h>

#include "core/check/lanes.h"
#include "core/scheme/charset.h"
#include "core/scheme/model.h"

#define MAX_FIXED_LENGTH 34 /* an IBAN; only the bare algorithms go further */
#define MAX_PRINTED_EXTRA 8 /* what a print template may add to a number */
#define MAX_CHECK_WIDTH 2
#define UNLIMITED SIZE_MAX
#define SHAPE_BLOCKS 3
#define SHAPE_SPAN ((size_t)SHAPE_BLOCKS * LANE_COUNT)
#define TWO_BLOCKS ((size_t)2 * LANE_COUNT)
#define LEAD_BUCKETS 1024

/* Returns zeroed memory that outlives the rules. */
typedef void *(*Allocator)(size_t size);

typedef enum Kernel {
    KERNEL_DIGIT_SUM, /* ENGINE_SUM over a payload of digits alone */
    KERNEL_TABLE_SUM,
    KERNEL_FOLD,
    KERNEL_MOD_97,
} Kernel;

typedef struct BlockWeights {
    Lanes16 left; /* of each pair of lanes */
    Lanes16 right;
    Lanes carries; /* 1 where Luhn doubles: 2d - 9 is 2d + 1 modulo 10 */
} BlockWeights;

typedef uint8_t CharTable[CHARSET_SIZE];

/* An Algorithm as tables. Check characters have the weight 0. */
typedef struct Checker {
    const Algorithm *algorithm;
    Kernel kernel;
    unsigned modulus;
    unsigned reciprocal; /* 2^32 / modulus, rounded up */
    unsigned span;       /* distances that the sums tabulate; from there they go on at LANE_COUNT */
    unsigned width;
    /* By remainder, less the offset: two digits, or one character and its alternative. */
    const char (*checks)[MAX_CHECK_WIDTH];
    const char *check_by_sum; /* for a digit sum up to TWO_BLOCKS */
    const BlockWeights *weights;
    const CharTable *terms;
    const uint8_t *const *next_state; /* by character, then state */
} Checker;

/* Each lane takes the characters from low to low + range, and perhaps the digits. */
typedef struct BlockShape {
    Lanes takes_digits;
    Lanes low;
    Lanes range;
    Lanes counted; /* false at the check characters and before them, unless they come last */
} BlockShape;

/* A Layout at one length, or at every length if it has no limit. */
typedef struct Form {
    bool is_simple;       /* fits in lanes, and has one digit-sum check and no hook */
    bool fits_in_lanes;   /* `blocks` says all that `classes` does */
    bool tests_prefix;    /* the same for a whole scheme, so that the branch is predictable */
    uint8_t check_width;  /* of all its checks together */
    uint8_t check_to_end; /* characters from the first check character on */
    uint8_t lead_length;
    uint16_t lead_start; /* up to two characters, so that most leads need no more */
    uint16_t lead_mask;
    Placeholder placeholder;
    size_t longest;
    bool (*holds)(const char *number);
    const struct Rules *starts_with;
    Checker checker;
    BlockShape blocks[SHAPE_BLOCKS];
    Lanes32 prefix_low; /* up to four ranges of prefix_number() */
    Lanes32 prefix_high;
    size_t shortest;
    const Layout *layout;
    const struct Rules *rules;
    const struct Form *next_in_bucket;
    const char *print;
    CharSet alphabet;
    CharSet payload_alphabet;
    CharSet classes[SHAPE_SPAN]; /* the last stands for all further distances */
} Form;

typedef struct Rules {
    const Scheme *scheme;
    const Form **by_lead; /* NULL unless some layout has a lead */
    const Form *by_length[MAX_FIXED_LENGTH + 2];
    size_t longest;
    size_t longest_lead;
    size_t check_width;
    size_t check_start; /* UNLIMITED when the checks come last */
    char check_filler;  /* fits the shape in the place of any check character */
    CharSet alphabet;
    CharSet payload_alphabet;
    CharSet label_initials;
    uint64_t zero_led_lengths; /* bit n: a number of length n may begin with 0 */
} Rules;

const Rules *compile_scheme(const Scheme *scheme, Allocator allocate);

static inline unsigned lead_bucket(char first, char second)
{
    return (unsigned)(first & 31) << 5 | (unsigned)(second & 31);
}

static inline int32_t prefix_number(const char *four_characters)
{
    return (int32_t)__builtin_bswap32(load_32(four_characters));
}

bool has_long_lead(const Form *form, const char *number, size_t length);

static ALWAYS_INLINE bool has_lead(const Form *form, const char *number, size_t length)
{
    return (load_16(number) & form->lead_mask) == form->lead_start &&
           (form->lead_length <= 2 || has_long_lead(form, number, length));
}

/* The form whose lead begins the number, whatever its length. */
static ALWAYS_INLINE const Form *form_by_lead(const Rules *rules, const char *number, size_t length)
{
    if (!rules->by_lead || length < 2)
        return NULL;

    const Form *form = rules->by_lead[lead_bucket(number[0], number[1])];

    while (form && !has_lead(form, number, length))
        form = form->next_in_bucket;
    return form;
}

static inline const Form *form_by_length(const Rules *rules, size_t length)
{
    return rules->by_length[length <= MAX_FIXED_LENGTH ? length : MAX_FIXED_LENGTH + 1];
}

static inline bool is_possible_length(const Rules *rules, size_t length)
{
    return form_by_length(rules, length) != NULL;
}

/* The form that judges a number, or NULL if its length is wrong. Reads only the lead. */
static ALWAYS_INLINE const Form *form_for(const Rules *rules, const char *number, size_t length)
{
    const Form *led = form_by_lead(rules, number, length);

    if (led)
        return led->longest == length ? led : NULL;
    return form_by_length(rules, length);
}

static inline CharSet class_at_distance(const Form *form, size_t distance)
{
    return form->classes[distance < SHAPE_SPAN ? distance : SHAPE_SPAN - 1];
}

static inline CharSet class_at(const Form *form, size_t length, size_t index)
{
    return class_at_distance(form, length - 1 - index);
}

static inline const BlockShape *block_shape(const Form *form, size_t block)
{
    return &form->blocks[block < SHAPE_BLOCKS ? block : SHAPE_BLOCKS - 1];
}

/* Where the check characters stand in a number whose payload has this length. */
static inline size_t check_index(const Rules *rules, size_t payload_length)
{
    return rules->check_start < payload_length ? rules->check_start : payload_length;
}
