/*
 * The shortest results, made once. Allocating one would cost more than working it
 * out, and PostgreSQL never frees or changes what a function returns.
 */
#pragma once

#include "pg/compat.h"

#include "utils/array.h"

#include "core/scheme/charset.h"

#define SEVERAL_DIGITS 10

typedef union ShortText {
    int32 header;
    char bytes[VARHDRSZ + sizeof "MULTIPLE"];
} ShortText;

typedef struct Constants {
    ShortText fill_answers[SEVERAL_DIGITS + 1];
    ShortText characters[CHARSET_SIZE];
    ShortText digit_pairs[10][10];
    ArrayType empty_array; /* of text */
} Constants;

extern Constants constants;

void init_constants(void);

static inline Datum fill_answer(int digit)
{
    return PointerGetDatum(&constants.fill_answers[digit]);
}

/* 0 unless it is one character, or two digits. */
static inline Datum constant_text(const char *checks, size_t width)
{
    if (width == 1)
        return PointerGetDatum(&constants.characters[charset_slot(checks[0])]);
    if (width != 2 || !is_digit(checks[0]) || !is_digit(checks[1]))
        return 0;
    return PointerGetDatum(&constants.digit_pairs[checks[0] - '0'][checks[1] - '0']);
}
