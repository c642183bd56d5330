/* Sets of the 64 characters from space to underscore, which hold every normal form. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t CharSet;

#define CHARSET_SIZE 64
#define CHARSET_RANGE(first, last)                                                                 \
    ((UINT64_C(2) << ((last) - ' ')) - (UINT64_C(1) << ((first) - ' ')))
#define DIGITS CHARSET_RANGE('0', '9')
#define LETTERS CHARSET_RANGE('A', 'Z')

/* Any byte gives a slot in range, so tables are safe to index before the shape is known. */
static inline unsigned charset_slot(char c)
{
    return (unsigned)((unsigned char)c - ' ') % CHARSET_SIZE;
}

static inline CharSet charset_of(char c)
{
    return UINT64_C(1) << charset_slot(c);
}

static inline bool charset_has(CharSet set, char c)
{
    return ((unsigned)((unsigned char)c - ' ') < CHARSET_SIZE) & (set >> charset_slot(c));
}

static inline unsigned charset_count(CharSet set)
{
    return (unsigned)__builtin_popcountll(set);
}

/* Removes and returns the lowest member of a set that is not empty. */
static inline char charset_take(CharSet *set)
{
    char lowest = (char)(' ' + __builtin_ctzll(*set));

    *set &= *set - 1;
    return lowest;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline char charset_lowest(CharSet set)
{
    return charset_take(&set);
}

static inline bool charset_is_single(CharSet set)
{
    return (set & (set - 1)) == 0;
}

static inline CharSet charset_from(const char *members)
{
    CharSet set = 0;

    while (*members)
        set |= charset_of(*members++);
    return set;
}
