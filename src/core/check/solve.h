/* Works out which characters can satisfy a check, instead of trying them all. */
#pragma once

#include "core/check/rules.h"

unsigned remainder_of(const Form *form, const char *number, size_t length);

/*
 * For a weighted sum with one check: the characters that satisfy it at `distance`,
 * given the remainder without that character, and the check character.
 */
CharSet solve_sum(const Form *form, size_t distance, unsigned remainder, char check);

/* At least every character that would make the number valid at `index`, where a blank stands. */
CharSet candidates_at(const Form *form, char *number, size_t length, size_t index);
