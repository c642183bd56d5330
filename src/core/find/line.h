/* A piece of text as the characters that a number may hold, with a note of what parts them. */
#pragma once

#include "core/check/lanes.h"
#include "core/find/escapes.h"
#include "core/scheme/model.h"

#define LINE_CAPACITY 2048

/* What a gap holds. This is enough to pass over most candidates; a Gap is exact. */
enum {
    GAP_SPACE = 1,
    GAP_LINE_BREAK = 2,
    GAP_POINT = 4,
    GAP_SLASH = 8,
    GAP_DASH = 16,
    GAP_LOOSE = 32, /* what only some numbers are written across */
    GAP_HARD = 64,  /* what none is */
    GAP_WORD = 128, /* likewise, but it may be a cue in another script */
};

/* What a glyph is to a scheme: a character, or part of a gap. */
typedef struct Role {
    char character;
    uint8_t gap;
    uint8_t step;      /* 1 for a character */
    uint8_t keeps_gap; /* all ones for a part of a gap */
} Role;

typedef struct Roles {
    Role of[GLYPH_TWIN_COUNT];
} Roles;

Roles roles_in(const Scheme *scheme);

/* A bit for each character, and zeros after them. */
typedef uint16_t LineBits[LINE_CAPACITY / LANE_COUNT + 8];

typedef struct Line {
    Cursor cursor; /* stands where the line ends */
    const char *start;
    size_t length;
    LineBits breaks; /* these two say what is before the character, and are set at both ends */
    LineBits hard_breaks;
    LineBits openings; /* where most numbers can begin */
    LineBits digits;
    LineBits letters;
    LineBits smalls;
    char *chars; /* in upper case; an asterisk is one too. Zeros stand before and after them. */
    char room[LINE_CAPACITY + 4 * LANE_COUNT];
    uint8_t gaps[LINE_CAPACITY + 2 * LANE_COUNT];
    uint32_t offsets[LINE_CAPACITY + 1]; /* in the text */
} Line;

/* Reads from the line's cursor to `end`, or until the line is full. */
void read_line(Line *line, const Roles *roles, const char *end);

/* The bits from an index on. At least MAX_LENGTH + 9 of them are right. */
static ALWAYS_INLINE uint64_t bits_from(const LineBits bits, size_t index)
{
    return load_64((const char *)bits + index / 8) >> index % 8;
}

static ALWAYS_INLINE uint64_t bits_below(size_t count)
{
    return (UINT64_C(1) << count) - 1;
}

/* No number begins after a digit and one letter, as the 12 of a3f12 stands. */
static ALWAYS_INLINE uint64_t within_code(uint64_t digits, uint64_t letters)
{
    return letters << 1 & digits << 2;
}

/* Of the group from an index on, but no more than MAX_LENGTH. */
static inline size_t group_length(const Line *line, size_t index)
{
    return lowest_bit((bits_from(line->breaks, index) & ~UINT64_C(1)) | bit_at(MAX_LENGTH));
}

static inline uint64_t breaks_within(const Line *line, size_t index, size_t length)
{
    return bits_from(line->breaks, index) & bits_below(length) & ~UINT64_C(1);
}

static inline bool are_digits(const Line *line, size_t index, size_t count)
{
    return !(~bits_from(line->digits, index) & bits_below(count));
}

/* Whether a whole group of so many digits begins at the index. */
static inline bool is_digit_group(const Line *line, size_t index, size_t count)
{
    return line->gaps[index] && group_length(line, index) == count &&
           are_digits(line, index, count);
}

/* The value of some digits. */
unsigned value_at(const Line *line, size_t index, size_t count);

typedef enum Joint {
    JOINT_SPACE = FOLDED_SPACE,
    JOINT_POINT = FOLDED_POINT,
    JOINT_SLASH = FOLDED_SLASH,
    JOINT_DASH = FOLDED_DASH,
    JOINT_UNDERSCORE,
    JOINT_COMMA, /* with a space after it */
    JOINT_GLUED,
    JOINT_APART,
} Joint;

typedef struct Gap {
    uint8_t joint;
    uint8_t first; /* the twins at its two ends */
    uint8_t last;
    uint8_t width;
    bool has_line_break;
    bool is_quoted; /* or indented, after that break */
} Gap;

/* The index may be the line's length. */
Gap gap_before(const Line *line, size_t index, const Folds *folds);

/* Where the character at an index ends in the text. */
size_t end_offset(const Line *line, size_t index);

static inline bool is_plain(Gap gap)
{
    return gap.joint <= JOINT_DASH;
}

static inline bool is_tying_mark(char c)
{
    return c == '.' || c == '/' || c == '-' || c == ':';
}

/* One mark and no space, as between the parts of a date or a time. */
static inline bool is_tie(Gap gap)
{
    return gap.width == 1 && is_tying_mark((char)gap.last);
}
