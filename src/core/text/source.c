#include "core/text/source.h"

#define FULL_WIDTH_OFFSET 0xFEE0
#define FIRST_CYRILLIC 0x410 /* the capitals, and then the small letters */

typedef struct TwinRange {
    uint16_t first;
    uint16_t last;
    uint8_t twin; /* '0' for a run of digits */
} TwinRange;

static const TwinRange TWIN_RANGES[] = {
    {0x0085, 0x0085, ' '},            /* next line */
    {0x00A0, 0x00A0, ' '},            /* no-break space */
    {0x00AD, 0x00AD, TWIN_INVISIBLE}, /* soft hyphen */
    {0x061C, 0x061C, TWIN_INVISIBLE}, /* Arabic letter mark */
    {0x0660, 0x0669, '0'},            /* Arabic-Indic */
    {0x06F0, 0x06F9, '0'},            /* Persian */
    {0x0966, 0x096F, '0'},            /* Devanagari */
    {0x1680, 0x1680, ' '},            /* Ogham space */
    {0x180E, 0x180E, TWIN_INVISIBLE}, /* Mongolian vowel separator */
    {0x2000, 0x200A, ' '},            /* fixed widths */
    {0x200B, 0x200F, TWIN_INVISIBLE}, /* zero widths, direction marks */
    {0x2010, 0x2015, '-'},            /* hyphens and dashes */
    {0x2022, 0x2022, TWIN_BULLET},
    {0x2026, 0x2026, TWIN_BULLET},    /* ellipsis */
    {0x2028, 0x2029, ' '},            /* line breaks */
    {0x202A, 0x202E, TWIN_INVISIBLE}, /* embeddings */
    {0x202F, 0x202F, ' '},            /* narrow no-break space */
    {0x205F, 0x205F, ' '},            /* mathematical space */
    {0x2060, 0x2064, TWIN_INVISIBLE}, /* word joiner, invisible operators */
    {0x2066, 0x2069, TWIN_INVISIBLE}, /* direction isolates */
    {0x2212, 0x2212, '-'},            /* minus sign */
    {0x3000, 0x3000, ' '},            /* ideographic space */
    {0x30FC, 0x30FC, '-'},            /* long vowel mark, which Japanese input gives for a hyphen */
    {0xFEFF, 0xFEFF, TWIN_INVISIBLE}, /* byte order mark */
    {0xFF70, 0xFF70, '-'},            /* half-width long vowel mark */
};

/* The ASCII twin of a full-width character; any other stays as it is. */
static uint32_t narrow(uint32_t code_point)
{
    bool is_wide = code_point >= '!' + FULL_WIDTH_OFFSET && code_point <= '~' + FULL_WIDTH_OFFSET;

    return is_wide ? code_point - FULL_WIDTH_OFFSET : code_point;
}

unsigned twin_of(uint32_t code_point)
{
    if (narrow(code_point) != code_point)
        return narrow(code_point);
    if (code_point >= FIRST_CYRILLIC && code_point < FIRST_CYRILLIC + 2 * CYRILLIC_LETTERS)
        return TWIN_CYRILLIC + (code_point - FIRST_CYRILLIC) % CYRILLIC_LETTERS;

    const TwinRange *range = TWIN_RANGES;

    /* To the last range that begins at or before it. */
    for (size_t count = sizeof TWIN_RANGES / sizeof *TWIN_RANGES; count > 1; count -= count / 2)
        range += range[count / 2].first <= code_point ? count / 2 : 0;
    if (code_point < range->first || code_point > range->last)
        return TWIN_FOREIGN;
    return range->twin + (range->twin == '0' ? code_point - range->first : 0);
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

size_t count_significant(Source source)
{
    size_t count = 0;

    while (source.at < source.end)
        count += is_significant(take_character(&source));
    return count;
}
