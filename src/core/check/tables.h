/* A check as the tables that a kernel reads. They are indexed by distance. */
#pragma once

#include "core/check/lanes.h"
#include "core/scheme/model.h"

#define MAX_BLOCKS (MAX_LENGTH / LANE_COUNT)
#define TWO_BLOCKS ((size_t)2 * LANE_COUNT)

typedef enum Kernel {
    KERNEL_DIGIT_SUM, /* where each term is proven to be a small multiple of a digit */
    KERNEL_TABLE_SUM,
    KERNEL_FOLD,
    KERNEL_MOD_97, /* where most of the covered places stand in their order */
    ANY_KERNEL,
} Kernel;

typedef struct BlockWeights {
    Lanes16 left; /* of each pair of lanes */
    Lanes16 right;
    Lanes carries; /* added from the digit 5 on: Luhn's 2d - 9 is 2d + 1 modulo 10 */
} BlockWeights;

typedef uint16_t Terms[CHARSET_SIZE];

/* Two steps of a fold in one, since each must wait for the last. */
typedef struct PairSteps {
    CharSet alphabet;
    uint16_t offsets[2][UINT8_MAX + 1]; /* those of the two characters add up to their row */
    uint8_t rows[];                     /* by state */
} PairSteps;

typedef struct CheckTables {
    Kernel kernel;
    unsigned modulus;
    unsigned reciprocal; /* 2^32 / modulus, rounded up */
    unsigned width;
    bool is_inner;
    size_t distance;          /* of the check's first character */
    const CheckText *results; /* by what the kernel returns */
    const struct CheckTables *fallback;
    const char *by_sum; /* the one right character, by the digit sum of two blocks; or NULL */

    /* The distances from `nearest` to before `reach` have terms. From `span` on they repeat. */
    const Terms *terms;
    size_t nearest;
    size_t reach;
    size_t span;
    const BlockWeights *weights; /* KERNEL_DIGIT_SUM */

    /* KERNEL_MOD_97: the run times a factor, plus a constant and the terms of any other places. */
    Lanes counted[MAX_BLOCKS];
    unsigned times;
    unsigned plus;

    /* KERNEL_FOLD */
    const uint8_t *const *next_state; /* by character, then state */
    const PairSteps *pair_steps;      /* NULL where they would crowd the cache */
    const uint8_t *scattered;         /* the distances in turn, if not `nearest` to `reach` */
    size_t scattered_count;
    bool from_right;
    const Algorithm *algorithm;
} CheckTables;

/* `previous` is any earlier result or NULL, and may have tables to share. */
CheckTables tabulate_check(const Layout *layout, const Check *check, const CheckTables *previous,
                           Allocator allocate);
