/* Works out which characters can satisfy a check, instead of trying them all. */
#pragma once

#include "core/check/rules.h"

/*
 * For a weighted sum: the characters of `class` that make it give `given` when they stand at
 * `distance`, where the remainder is that without them.
 */
CharSet solve_sum(const CheckTables *check, CharSet class, size_t distance, unsigned remainder,
                  const char *given);

/* At least every character that would make the number valid at `index`, where a blank stands. */
CharSet candidates_at(const Rules *rules, char *number, size_t length, size_t index);
