/*
 * From a number to its remainder. Places that the check does not cover are in the string
 * but do not count. Any bytes are safe, though only a well-formed number means anything.
 * These are inline so that a caller who knows the kernel and the number of blocks
 * gets straight-line code from the one definition.
 */
#pragma once

#include "core/check/loaded.h"
#include "core/check/tables.h"

/* Exact below 2^32 / modulus, and quicker than a division. */
static ALWAYS_INLINE unsigned reduce(const CheckTables *check, uint64_t sum)
{
    if (RARELY(sum > UINT16_MAX))
        return sum % check->modulus;
    return (unsigned)(sum - (sum * check->reciprocal >> 32) * check->modulus);
}

/* The tabulated distance whose weight is that of `distance`. */
static inline size_t tabulated_distance(const CheckTables *check, size_t distance)
{
    if (distance < check->span)
        return distance;
    return LANE_COUNT + (distance - LANE_COUNT) % (check->span - LANE_COUNT);
}

/* Characters other than digits add nothing. */
static ALWAYS_INLINE unsigned block_sum(const BlockWeights *weights, Lanes chars)
{
    Lanes digits = (chars - '0') & digit_lanes(chars);
    Lanes16 pairs = (Lanes16)digits;
    Lanes16 products = (pairs & 0xFF) * weights->left | (pairs & 0xFF00) * weights->right;

    return lane_sum((Lanes)products + ((Lanes)(digits > 4) & weights->carries));
}

/* Not yet reduced. */
static ALWAYS_INLINE uint64_t digit_sum(const CheckTables *check, const Loaded *number)
{
    uint64_t sum = block_sum(check->weights, block_of(number, 0));
    size_t weights = 1;

    for (size_t block = 1; block < number->blocks; block++) {
        sum += block_sum(&check->weights[weights], block_of(number, block));
        weights = weights + 1 < check->span / LANE_COUNT ? weights + 1 : 1;
    }
    return sum;
}

static ALWAYS_INLINE uint64_t table_sum(const CheckTables *check, const char *number, size_t length)
{
    size_t reach = length < check->reach ? length : check->reach;
    uint64_t sum = 0;

    for (size_t first = check->nearest, done = first; done < reach; first = LANE_COUNT) {
        size_t count = check->span - first < reach - done ? check->span - first : reach - done;
        const char *last = number + length - 1 - done;
        const Terms *terms = check->terms + first;

#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            sum += terms[i][charset_slot(*(last - i))];
        done += count;
    }
    return sum;
}

/* The characters of a fold, in their turn. */
typedef struct Course {
    const char *from;
    size_t count;
    ptrdiff_t stride;         /* or 0, */
    const uint8_t *distances; /* and then these */
} Course;

static ALWAYS_INLINE char nth_in(Course course, size_t nth)
{
    return course
        .from[course.stride ? (ptrdiff_t)nth * course.stride : -(ptrdiff_t)course.distances[nth]];
}

static ALWAYS_INLINE unsigned fold_along(const CheckTables *check, Course course)
{
    const PairSteps *pairs = check->pair_steps;
    size_t odd = course.count % 2;
    size_t state = 0;

    if (!pairs || course.count == 0) {
        for (size_t i = 0; i < course.count; i++)
            state = check->next_state[charset_slot(nth_in(course, i))][state];
        return (unsigned)state;
    }
    state = odd * check->next_state[charset_slot(nth_in(course, 0))][0];
    for (size_t i = odd; i < course.count; i += 2) {
        const uint8_t *row = pairs->rows + pairs->offsets[0][(uint8_t)nth_in(course, i)] +
                             pairs->offsets[1][(uint8_t)nth_in(course, i + 1)];

        KEEP_WHOLE(row);
        state = row[state];
    }
    return (unsigned)state;
}

static ALWAYS_INLINE unsigned fold(const CheckTables *check, const char *number, size_t length)
{
    size_t count = (length < check->reach ? length : check->reach) - check->nearest;
    const char *end = number + length;

    if (check->scattered)
        return fold_along(check, (Course){end - 1, check->scattered_count, 0, check->scattered});
    if (check->from_right)
        return fold_along(check, (Course){end - 1 - check->nearest, count, -1, NULL});
    return fold_along(check, (Course){end - check->nearest - count, count, 1, NULL});
}

/* A run of characters as an integer, and the power of ten that shifts past it, modulo 97. */
typedef struct Run97 {
    uint64_t value;
    uint64_t shift;
} Run97;

/*
 * Joins neighbours pairwise. A letter shifts by 100, which is 3 modulo 97, so sixteen
 * characters fit in 64 bits, with no reduction on the way.
 * A place that is not counted shifts by 1.
 */
static ALWAYS_INLINE Run97 block_97(Lanes chars, Lanes counted)
{
    Lanes letters = letter_lanes(chars) & counted & 7;
    Lanes16 values = (Lanes16)((chars - '0' - letters) & counted);
    Lanes16 shifts = (Lanes16)((counted & 9) + 1 - letters);
    Lanes16 pairs = (values & 0xFF) * (shifts >> 8) + (values >> 8);
    Lanes16 pair_shifts = (shifts & 0xFF) * (shifts >> 8);
    Lanes16 next_shifts = (Lanes16)((Lanes32)pair_shifts >> 16);
    Lanes64 quads = (Lanes64)products_by_twos(pairs, (Lanes16)((Lanes32)next_shifts | 1 << 16));
    Lanes64 quad_shifts = (Lanes64)products_by_twos(pair_shifts, next_shifts);
    Lanes64 halves = low_products(quads, quad_shifts >> 32) + (quads >> 32);
    Lanes64 half_shifts = low_products(quad_shifts, quad_shifts >> 32);

    return (Run97){halves[0] * half_shifts[1] + halves[1], half_shifts[0] * half_shifts[1]};
}

/* Something below 2^26 with the same remainder, since 2^24 is -1 modulo 97. */
static ALWAYS_INLINE uint64_t shrink_97(uint64_t value)
{
    return (value & 0xFFFFFF) + (value >> 48) + (UINT64_C(97) << 18) - (value >> 24 & 0xFFFFFF);
}

static ALWAYS_INLINE unsigned mod_97(const CheckTables *check, const Loaded *number)
{
    uint64_t value = 0;

#pragma GCC unroll 2
    for (size_t block = number->blocks; block-- > 0;) {
        Run97 run = block_97(block_of(number, block),
                             check->counted[block < MAX_BLOCKS ? block : MAX_BLOCKS - 1]);

        value = block + 1 == number->blocks ? run.value
                                            : shrink_97(value) * shrink_97(run.shift) + run.value;
    }
    value = value * check->times + check->plus;
    return (unsigned)((RARELY(check->terms != NULL)
                           ? value + table_sum(check, number->chars, number->length)
                           : value) %
                      97);
}

/* An index into the check's results. */
static ALWAYS_INLINE unsigned run_kernel(const CheckTables *check, const Loaded *number,
                                         Kernel kernel)
{
    if (kernel == KERNEL_DIGIT_SUM)
        return reduce(check, digit_sum(check, number));
    if (kernel == KERNEL_MOD_97)
        return mod_97(check, number);
    if (kernel == KERNEL_TABLE_SUM)
        return reduce(check, table_sum(check, number->chars, number->length));
    return fold(check, number->chars, number->length);
}
