/* What each character means to a scheme: itself in upper case, a separator, or foreign. */
#pragma once

#include "core/scheme/charset.h"

#define BLANK '?'
#define CYRILLIC_LETTERS 32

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

/* Folds are indexed by ASCII. Any other character first becomes its ASCII twin, or one of these. */
enum {
    TWIN_BULLET = 128,
    TWIN_INVISIBLE, /* white space without width */
    TWIN_FOREIGN,
    TWIN_CYRILLIC, /* the first of its letters */
    TWIN_COUNT = TWIN_CYRILLIC + CYRILLIC_LETTERS,
};

typedef struct Folds {
    char of[TWIN_COUNT];
} Folds;

extern const Folds USUAL_FOLDS;

/* The usual folds, but with the separators in `alphabet` kept and `ignored` read as white space. */
Folds folds_for(CharSet alphabet, CharSet ignored, bool reads_cyrillic);

static inline bool is_significant(char folded)
{
    return folded > FOLDED_END;
}

static inline bool is_separator(char folded)
{
    return folded >= FOLDED_POINT && folded <= FOLDED_DASH;
}
