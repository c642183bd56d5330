/* Tells a number from a mask, a date or an address by where its separators stand. */
#pragma once

#include "core/check/rules.h"
#include "core/text/source.h"

#define BREAK_BITS 64

/* A security code, a quantity or an extension has at most this many characters. */
#define SHORT_GROUP 3

/* A date has at most this many significant characters: 26-JAN-2018. */
#define LONGEST_DATE 9

typedef enum Misreading {
    NO_MISREADING,
    MISREAD_MASK,
    MISREAD_DATE,
    MISREAD_ADDRESS,
    MISREAD_EXPIRY,
    MISREAD_GROUPS,
    MISREAD_SIDE_GROUP,
    MISREAD_LABEL,
} Misreading;

Breaks find_breaks(Source source);

/* What the characters are, with those breaks between them, if not one of the scheme's numbers. */
Misreading find_misreading(const Rules *rules, const char *chars, size_t length,
                           const Breaks *breaks);

/* There must be a break. */
static inline size_t last_group_start(uint64_t breaks)
{
    return (size_t)(BREAK_BITS - 1 - __builtin_clzll(breaks));
}

static inline bool has_break_at(uint64_t breaks, size_t index)
{
    return index < BREAK_BITS && breaks >> index & 1;
}
