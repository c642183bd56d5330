#include "core/scheme/folds.h"

#include <string.h>

/* clang-format off */
#define FOLD(c) \
    ((c) == ' ' || ((c) >= '\t' && (c) <= '\r') ? FOLDED_SPACE : \
     (c) == TWIN_INVISIBLE                      ? FOLDED_SPACE : \
     (c) == '.'                                 ? FOLDED_POINT : \
     (c) == '/'                                 ? FOLDED_SLASH : \
     (c) == '-'                                 ? FOLDED_DASH : \
     (c) == TWIN_BULLET                         ? FOLDED_BULLET : \
     (c) >= 'a' && (c) <= 'z'                   ? (c) - 'a' + 'A' : \
     (c) > ' ' && (c) <= 'Z'                    ? (c) : FOLDED_FOREIGN)
/* clang-format on */
#define FOLD_2(c) FOLD(c), FOLD((c) + 1)
#define FOLD_8(c) FOLD_2(c), FOLD_2((c) + 2), FOLD_2((c) + 4), FOLD_2((c) + 6)
#define FOLD_32(c) FOLD_8(c), FOLD_8((c) + 8), FOLD_8((c) + 16), FOLD_8((c) + 24)

const Folds USUAL_FOLDS = {
    {FOLD_32(0), FOLD_32(32), FOLD_32(64), FOLD_32(96), FOLD_32(128), FOLD_2(160), FOLD(162)}};

Folds folds_for(CharSet alphabet, CharSet ignored, bool reads_cyrillic)
{
    /* The Latin letter that each Cyrillic one looks like, in the order of that alphabet. */
    static const char LATIN[] = "A_B__E____K_MHONPCTY_X__________";
    Folds folds = USUAL_FOLDS;

    while (alphabet) {
        char c = charset_take(&alphabet);

        folds.of[(int)c] = c;
    }
    while (ignored)
        folds.of[(int)charset_take(&ignored)] = FOLDED_SPACE;
    if (reads_cyrillic)
        memcpy(&folds.of[TWIN_CYRILLIC], LATIN, TWIN_COUNT - TWIN_CYRILLIC);
    return folds;
}
