/* A number with its last blocks in lanes, loaded once for all the tests and sums that follow. */
#pragma once

#include "core/check/lanes.h"

typedef struct Loaded {
    const char *chars;
    size_t length;
    size_t blocks; /* at least blocks_in(length); a constant gives straight-line code */
    Lanes last;
    Lanes before_last;
} Loaded;

static inline size_t blocks_in(size_t length)
{
    return (length + LANE_COUNT - 1) / LANE_COUNT;
}

static ALWAYS_INLINE Loaded load_number(const char *chars, size_t length, size_t blocks)
{
    return (Loaded){chars, length, blocks, load_block(chars, length, 0),
                    blocks > 1 ? load_block(chars, length, 1) : (Lanes){0} + '0'};
}

static ALWAYS_INLINE Lanes block_of(const Loaded *number, size_t block)
{
    if (block > 1)
        return load_block(number->chars, number->length, block);
    return block == 0 ? number->last : number->before_last;
}
