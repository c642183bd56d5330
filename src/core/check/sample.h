/* Makes up valid numbers, for tests. */
#pragma once

#include "core/check/rules.h"

/* Writes a usual number and returns its length, or 0 if the scheme seems to have none. */
size_t sample(const Rules *rules, uint64_t seed, char number[MAX_LENGTH]);
