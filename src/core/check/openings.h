/*
 * The first two characters of a scheme's labels and other spellings. A union has dozens of each,
 * and a mistyped number need not be compared with any.
 */
#pragma once

#include "core/scheme/model.h"

typedef struct Openings {
    CharSet seconds[CHARSET_SIZE];  /* by the first */
    uint64_t lengths[CHARSET_SIZE]; /* likewise, a bit for each */
} Openings;

/* NULL if the scheme has no such thing. */
const Openings *openings_of_labels(const Scheme *scheme, Allocator allocate);
const Openings *openings_of_respellings(const Scheme *scheme, Allocator allocate);

/* For significant characters. */
static inline bool may_open(const Openings *openings, const char *chars, size_t length)
{
    if (!openings || length == 0)
        return false;

    unsigned first = charset_slot(chars[0]);

    return openings->lengths[first] & bit_at(length) &&
           (length == 1 || charset_has(openings->seconds[first], chars[1]));
}
