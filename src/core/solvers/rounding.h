/*
 * The rounding problem: which blocks of n digits, repeated for ever after the
 * point, give these last digits when rounded at each of the first n places?
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_ROUNDING_SOLUTIONS 2

/* The index of the first element outside 0 to 9, or n. */
size_t first_non_digit(const int32_t *rounded, size_t n);

/*
 * Writes each solution as n characters, ascending, into `blocks`, which has room
 * for MAX_ROUNDING_SOLUTIONS. Returns how many there are. n is at least 1.
 */
size_t solve_rounding(const int32_t *rounded, size_t n, char *blocks);

/* Leaves the sum of the solutions in the first n characters. */
void sum_solutions(char *blocks, size_t n, size_t count);
