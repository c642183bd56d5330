/* A value as it was given, and its characters folded to upper-case ASCII. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/hints.h"
#include "core/scheme/folds.h"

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
    const Folds *folds;
} Source;

/* The index of a character that is not ASCII in a scheme's folds. */
unsigned twin_of(uint32_t code_point);

static inline Source part_of(Source source, const char *at, const char *end)
{
    return (Source){at, end, source.decode, source.folds};
}

/* For these two, the source must not be at its end. */
static ALWAYS_INLINE unsigned take_twin(Source *source)
{
    unsigned char byte = (unsigned char)*source->at;

    if (RARELY(byte >= 0x80)) {
        Decoded decoded = source->decode(source->at, (size_t)(source->end - source->at));

        source->at += decoded.size;
        return twin_of(decoded.code_point);
    }
    source->at++;
    return byte;
}

static ALWAYS_INLINE char take_character(Source *source)
{
    return source->folds->of[take_twin(source)];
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

size_t count_significant(Source source);

typedef struct Character {
    uint32_t code_point; /* 0 if there is none */
    const char *at;
    const char *end;
} Character;

/* The first and the last character that is not white space. */
Character first_visible(Source source);
Character last_visible(Source source);
