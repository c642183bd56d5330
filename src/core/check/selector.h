/* Narrows several candidates by a few characters, without the branches of trying each in turn. */
#pragma once

#include "core/check/rules.h"

#define MAX_SELECTED 16
#define MAX_SELECTING_PLACES 4

typedef struct Selector {
    size_t place_count;
    uint8_t indexes[MAX_SELECTING_PLACES];
    uint16_t possible[MAX_SELECTING_PLACES][CHARSET_SIZE]; /* a bit for each candidate */
    const LayoutTables *candidates[MAX_SELECTED];
} Selector;

/* For a list of two or more candidates. NULL if it is too long. */
const Selector *make_selector(const LayoutTables *first, Allocator allocate);

/* The candidates left out would refuse the number before they came to its check. */
static ALWAYS_INLINE unsigned possible_candidates(const Selector *selector, const char *number)
{
    unsigned possible = UINT16_MAX;

    for (size_t i = 0; i < selector->place_count; i++)
        possible &= selector->possible[i][charset_slot(number[selector->indexes[i]])];
    return possible;
}
