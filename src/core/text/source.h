/* A value as it was given, and its characters folded to upper-case ASCII. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/hints.h"

#define NOT_A_CHARACTER 0xFFFD

typedef struct Decoded {
    uint32_t code_point;
    uint32_t size; /* at least 1 */
} Decoded;

/* Decodes the character at `bytes`, which is not ASCII. */
typedef Decoded (*Decoder)(const char *bytes, size_t available);

Decoded decode_utf8(const char *bytes, size_t available);

typedef struct Source {
    const char *at;
    const char *end;
    Decoder decode;
} Source;

/* What a character folds to, where that is not the character itself. */
enum {
    FOLDED_SPACE,
    FOLDED_POINT,
    FOLDED_SLASH,
    FOLDED_DASH,
    FOLDED_END,
    FOLDED_BULLET = '^',
    FOLDED_FOREIGN = '_',
};

extern const char ASCII_FOLDS[128];

char fold_code_point(uint32_t code_point);

/* The source must not be at its end. */
static ALWAYS_INLINE char take_character(Source *source)
{
    unsigned char byte = (unsigned char)*source->at;

    if (RARELY(byte >= 0x80)) {
        Decoded decoded = source->decode(source->at, (size_t)(source->end - source->at));

        source->at += decoded.size;
        return fold_code_point(decoded.code_point);
    }
    source->at++;
    return ASCII_FOLDS[byte];
}

/* The next character that is not white space, or FOLDED_END. */
static inline char take_visible(Source *source)
{
    while (source->at < source->end) {
        char c = take_character(source);

        if (c != FOLDED_SPACE)
            return c;
    }
    return FOLDED_END;
}

/* Steps past the next visible character if it is the one wanted. */
static inline bool take_if(Source *source, char wanted)
{
    Source rest = *source;

    if (take_visible(&rest) != wanted)
        return false;
    *source = rest;
    return true;
}

typedef struct Character {
    uint32_t code_point; /* 0 if there is none */
    const char *at;
    const char *end;
} Character;

/* The first and the last character that is not white space. */
Character first_visible(Source source);
Character last_visible(Source source);

static inline bool is_significant(char folded)
{
    return folded > FOLDED_END;
}

static inline bool is_separator(char folded)
{
    return folded >= FOLDED_POINT && folded <= FOLDED_DASH;
}
