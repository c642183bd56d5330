/*
 * From a number to its remainder. The check characters are in the string but do
 * not count. Any bytes are safe, though only a well-formed number means anything.
 * These are inline so that a caller who knows the kernel and the number of blocks
 * gets straight-line code from the one definition.
 */
#pragma once

#include "core/check/rules.h"

static inline size_t blocks_in(size_t length)
{
    return (length + LANE_COUNT - 1) / LANE_COUNT;
}

/* Exact below 2^32 / modulus, and quicker than a division. */
static ALWAYS_INLINE unsigned reduce(const Checker *checker, uint64_t sum)
{
    if (RARELY(sum > UINT16_MAX))
        return sum % checker->modulus;
    return (unsigned)(sum - (sum * checker->reciprocal >> 32) * checker->modulus);
}

/* The tabulated distance whose weight is that of `distance`. */
static inline size_t tabulated_distance(const Checker *checker, size_t distance)
{
    if (distance < checker->span)
        return distance;
    return LANE_COUNT + (distance - LANE_COUNT) % (checker->span - LANE_COUNT);
}

/* Characters other than digits add nothing. Products fit a lane while weights stay below 29. */
static ALWAYS_INLINE unsigned block_sum(const BlockWeights *weights, Lanes chars)
{
    Lanes digits = (chars - '0') & digit_lanes(chars);
    Lanes16 pairs = (Lanes16)digits;
    Lanes16 products = (pairs & 0xFF) * weights->left | (pairs & 0xFF00) * weights->right;

    return lane_sum((Lanes)products + ((Lanes)(digits > 4) & weights->carries));
}

/* Not yet reduced, and without the algorithm's offset. */
static ALWAYS_INLINE uint64_t digit_sum(const Checker *checker, const char *number, size_t length,
                                        size_t blocks)
{
    uint64_t sum = block_sum(checker->weights, load_block(number, length, 0));
    size_t weights = 1;

    for (size_t block = 1; block < blocks; block++) {
        sum += block_sum(&checker->weights[weights], load_block(number, length, block));
        weights = weights + 1 < checker->span / LANE_COUNT ? weights + 1 : 1;
    }
    return sum;
}

static ALWAYS_INLINE uint64_t table_sum(const Checker *checker, const char *number, size_t length)
{
    uint64_t sum = 0;

    for (size_t first = 0; length > 0; first = LANE_COUNT) {
        size_t count = checker->span - first < length ? checker->span - first : length;
        const CharTable *terms = checker->terms + first;

#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            sum += terms[i][charset_slot(number[length - 1 - i])];
        length -= count;
    }
    return sum;
}

static ALWAYS_INLINE size_t fold(const Checker *checker, const char *payload, size_t length)
{
    ptrdiff_t direction = checker->algorithm->from_right ? -1 : 1;
    ptrdiff_t at = direction < 0 ? (ptrdiff_t)length - 1 : 0;
    size_t state = 0;

    for (; length > 0; length--, at += direction)
        state = checker->next_state[charset_slot(payload[at])][state];
    return state;
}

#define QUAD_LANES UINT64_C(0x0000FFFF0000FFFF)

/* A run of characters as an integer, and the power of ten that shifts past it, modulo 97. */
typedef struct Run97 {
    uint64_t value;
    uint64_t shift;
} Run97;

static ALWAYS_INLINE Run97 join_97(Run97 left, Run97 right)
{
    return (Run97){left.value * right.shift + right.value, left.shift * right.shift};
}

/*
 * Joins neighbours pairwise. A letter shifts by 100, which is 3 modulo 97, so four
 * characters still fit in 16 bits and sixteen in 64, with no reduction on the way.
 */
static ALWAYS_INLINE Run97 block_97(Lanes chars, Lanes counted)
{
    Lanes letters = letter_lanes(chars) & counted & 7;
    Lanes16 values = (Lanes16)((chars - '0' - letters) & counted);
    Lanes16 shifts = (Lanes16)(10 - letters);
    Lanes16 pairs = (values & 0xFF) * (shifts >> 8) + (values >> 8);
    Lanes16 pair_shifts = (shifts & 0xFF) * (shifts >> 8);
    Lanes16 next_shifts = (Lanes16)((Lanes64)pair_shifts >> 16);
    Lanes64 quads = (Lanes64)(pairs * next_shifts + (Lanes16)((Lanes64)pairs >> 16)) & QUAD_LANES;
    Lanes64 quad_shifts = (Lanes64)(pair_shifts * next_shifts) & QUAD_LANES;

    return join_97(join_97((Run97){(uint32_t)quads[0], (uint32_t)quad_shifts[0]},
                           (Run97){quads[0] >> 32, quad_shifts[0] >> 32}),
                   join_97((Run97){(uint32_t)quads[1], (uint32_t)quad_shifts[1]},
                           (Run97){quads[1] >> 32, quad_shifts[1] >> 32}));
}

/* Something below 2^26 with the same remainder, since 2^24 is -1 modulo 97. */
static ALWAYS_INLINE uint64_t shrink_97(uint64_t value)
{
    return (value & 0xFFFFFF) + (value >> 48) + (UINT64_C(97) << 18) - (value >> 24 & 0xFFFFFF);
}

/* The remainder with 00 as the check. Two letters before the check, as in an IBAN, count last. */
static ALWAYS_INLINE unsigned mod_97(const Form *form, const char *number, size_t length,
                                     size_t blocks)
{
    uint64_t value = 0;

#pragma GCC unroll 2
    for (size_t block = blocks; block-- > 0;) {
        Run97 run = block_97(load_block(number, length, block), block_shape(form, block)->counted);

        value =
            block + 1 == blocks ? run.value : shrink_97(value) * shrink_97(run.shift) + run.value;
    }
    if (form->check_to_end > 2)
        value = value * (1000000 % 97) + (uint8_t)(number[0] - 'A' + 10) * UINT64_C(10000) +
                (uint8_t)(number[1] - 'A' + 10) * UINT64_C(100);
    return (unsigned)(value % 97);
}

static ALWAYS_INLINE unsigned kernel_remainder(const Form *form, const char *number, size_t length,
                                               Kernel kernel, size_t blocks)
{
    const Checker *checker = &form->checker;

    switch (kernel) {
    case KERNEL_DIGIT_SUM:
        return reduce(checker, digit_sum(checker, number, length, blocks));
    case KERNEL_TABLE_SUM:
        return reduce(checker, table_sum(checker, number, length));
    case KERNEL_FOLD:
        return (unsigned)fold(checker, number, length - 1); /* `checks` has every state */
    default:
        return mod_97(form, number, length, blocks);
    }
}
