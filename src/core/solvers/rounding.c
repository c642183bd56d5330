/*
 * A digit was rounded up exactly when the next one is 5 or more. So a guess about
 * the last digit settles all the others from right to left, and the first digit,
 * which follows the last in the cycle, confirms or refutes the guess.
 */
#include "core/solvers/rounding.h"

#include <string.h>

size_t first_non_digit(const int32_t *rounded, size_t n)
{
    size_t i = 0;

    while (i < n && (uint32_t)rounded[i] <= 9)
        i++;
    return i;
}

static bool unround(const int32_t *rounded, size_t n, unsigned guess, char *block)
{
    static const char DIGIT_BELOW[] = "90123456789";
    /* Bit 0: is this digit 5 or more if it was not rounded up? Bit 1: and if it was? */
    static const uint8_t ROUNDS_UP[10] = {2, 0, 0, 0, 0, 1, 3, 3, 3, 3};
    unsigned up = guess;

    for (size_t i = n; i-- > 0;) {
        int32_t digit = rounded[i];

        block[i] = DIGIT_BELOW[digit + 1 - up];
        up = ROUNDS_UP[digit] >> up & 1;
    }
    return up == guess;
}

/* The guess 0 gives a first digit below 5, so its block comes first. */
size_t solve_rounding(const int32_t *rounded, size_t n, char *blocks)
{
    size_t count = unround(rounded, n, 0, blocks);

    return count + unround(rounded, n, 1, blocks + count * n);
}

/* Two solutions differ in every place, as 4 and 5 or as 0 and 9, so they add without carry. */
void sum_solutions(char *blocks, size_t n, size_t count)
{
    if (count == 0)
        memset(blocks, '0', n);
    for (size_t i = 0; count == 2 && i < n; i++)
        blocks[i] = (char)(blocks[i] + blocks[n + i] - '0');
}
