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

/* Whether a number that reaches this layout's check can reach that of no later candidate. */
bool excludes_the_rest(const LayoutTables *tables);

/* NULL for a list that is too long, or so short that trying each is quicker. */
const Selector *make_selector(const LayoutTables *first, Allocator allocate);

/* The candidates left out would refuse the number before they came to its check. */
static ALWAYS_INLINE unsigned possible_candidates(const Selector *selector, const char *number)
{
    unsigned possible = UINT16_MAX;

    for (size_t i = 0; i < selector->place_count; i++)
        possible &= selector->possible[i][charset_slot(number[selector->indexes[i]])];
    return possible;
}
