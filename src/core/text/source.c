#include "core/text/source.h"

/* clang-format off */
#define FOLD(c) \
    ((c) == ' ' || ((c) >= '\t' && (c) <= '\r') ? FOLDED_SPACE : \
     (c) == '.'                                 ? FOLDED_POINT : \
     (c) == '/'                                 ? FOLDED_SLASH : \
     (c) == '-'                                 ? FOLDED_DASH : \
     (c) >= 'a' && (c) <= 'z'                   ? (c) - 'a' + 'A' : \
     (c) > ' ' && (c) <= 'Z'                    ? (c) : FOLDED_FOREIGN)
/* clang-format on */
#define FOLD_4(c) FOLD(c), FOLD((c) + 1), FOLD((c) + 2), FOLD((c) + 3)
#define FOLD_16(c) FOLD_4(c), FOLD_4((c) + 4), FOLD_4((c) + 8), FOLD_4((c) + 12)
#define FOLD_64(c) FOLD_16(c), FOLD_16((c) + 16), FOLD_16((c) + 32), FOLD_16((c) + 48)

const char ASCII_FOLDS[128] = {FOLD_64(0), FOLD_64(64)};

#define FULL_WIDTH_OFFSET 0xFEE0

typedef struct FoldRange {
    uint16_t first;
    uint16_t last;
    char folded; /* '0' for a run of digits */
} FoldRange;

static const FoldRange FOLD_RANGES[] = {
    {0x0085, 0x0085, FOLDED_SPACE},  /* next line */
    {0x00A0, 0x00A0, FOLDED_SPACE},  /* no-break space */
    {0x00AD, 0x00AD, FOLDED_SPACE},  /* soft hyphen, which has no width */
    {0x061C, 0x061C, FOLDED_SPACE},  /* Arabic letter mark */
    {0x0660, 0x0669, '0'},           /* Arabic-Indic */
    {0x06F0, 0x06F9, '0'},           /* Persian */
    {0x0966, 0x096F, '0'},           /* Devanagari */
    {0x1680, 0x1680, FOLDED_SPACE},  /* Ogham space */
    {0x180E, 0x180E, FOLDED_SPACE},  /* Mongolian vowel separator */
    {0x2000, 0x200F, FOLDED_SPACE},  /* fixed and zero widths, direction marks */
    {0x2010, 0x2015, FOLDED_DASH},   /* hyphens and dashes */
    {0x2022, 0x2022, FOLDED_BULLET}, /* bullet */
    {0x2026, 0x2026, FOLDED_BULLET}, /* ellipsis */
    {0x2028, 0x202F, FOLDED_SPACE},  /* line breaks, embeddings, narrow no-break space */
    {0x205F, 0x2064, FOLDED_SPACE},  /* mathematical space, word joiner, invisible operators */
    {0x2066, 0x2069, FOLDED_SPACE},  /* direction isolates */
    {0x2212, 0x2212, FOLDED_DASH},   /* minus sign */
    {0x3000, 0x3000, FOLDED_SPACE},  /* ideographic space */
    {0x30FC, 0x30FC, FOLDED_DASH},   /* long vowel mark, which Japanese input gives for a hyphen */
    {0xFEFF, 0xFEFF, FOLDED_SPACE},  /* byte order mark */
    {0xFF70, 0xFF70, FOLDED_DASH},   /* half-width long vowel mark */
};

/* The ASCII twin of a full-width character; any other stays as it is. */
static uint32_t narrow(uint32_t code_point)
{
    bool is_wide = code_point >= '!' + FULL_WIDTH_OFFSET && code_point <= '~' + FULL_WIDTH_OFFSET;

    return is_wide ? code_point - FULL_WIDTH_OFFSET : code_point;
}

char fold_code_point(uint32_t code_point)
{
    if (narrow(code_point) != code_point)
        return ASCII_FOLDS[narrow(code_point)];
    for (size_t i = 0; i < sizeof FOLD_RANGES / sizeof *FOLD_RANGES; i++) {
        const FoldRange *range = &FOLD_RANGES[i];

        if (code_point >= range->first && code_point <= range->last)
            return (char)(range->folded + (range->folded == '0' ? code_point - range->first : 0));
    }
    return FOLDED_FOREIGN;
}

/* A SQL_ASCII database may hold any bytes, so nothing is taken on trust. */
Decoded decode_utf8(const char *bytes, size_t available)
{
    static const uint32_t SMALLEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const Decoded bad_byte = {NOT_A_CHARACTER, 1};
    const unsigned char *byte = (const unsigned char *)bytes;
    uint32_t size = byte[0] < 0xE0 ? 2 : byte[0] < 0xF0 ? 3 : 4;
    uint32_t code_point = byte[0] & (0xFFU >> size);

    if (byte[0] < 0xC0 || size > available)
        return bad_byte;
    for (uint32_t i = 1; i < size; i++) {
        if ((byte[i] & 0xC0) != 0x80)
            return bad_byte;
        code_point = code_point << 6 | (byte[i] & 0x3F);
    }
    return code_point < SMALLEST[size] ? bad_byte : (Decoded){code_point, size};
}

Character first_visible(Source source)
{
    while (source.at < source.end) {
        const char *at = source.at;
        uint32_t code_point = (unsigned char)*at;

        if (take_character(&source) == FOLDED_SPACE)
            continue;
        if (code_point >= 0x80)
            code_point = source.decode(at, (size_t)(source.end - at)).code_point;
        return (Character){narrow(code_point), at, source.at};
    }
    return (Character){0, source.end, source.end};
}

/* Walks forwards, since not every encoding can be read from the end. */
Character last_visible(Source source)
{
    Source last = source;

    while (source.at < source.end) {
        const char *at = source.at;

        if (take_character(&source) != FOLDED_SPACE)
            last.at = at;
    }
    return first_visible(last);
}
