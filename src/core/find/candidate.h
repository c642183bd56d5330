/* Some neighbouring characters of a line that pass as a number. The rules that judge one take it.
 */
#pragma once

#include "core/find/targets.h"

/* Below this length, ordinary numbers in a row pass too often to be taken in just any groups. */
#define SHORTEST_LONG 13

/* Where a scheme's last number in a line ends. */
enum {
    END_OF_NUMBER,
    END_OF_SHORTER, /* the same one without its last groups, if that is a number too */
    END_OF_RIVAL,
    END_OF_LABELLED, /* the last that only a label carried */
    END_COUNT,
};

typedef struct Candidate {
    const Line *line;
    const Targets *targets;
    const Target *target;
    size_t start;
    size_t end;
    size_t length;
    uint64_t breaks;            /* from its start */
    const size_t *earlier_ends; /* each SIZE_MAX if there is none */

    const Layout *layout;
    bool is_usual;
    const char *number; /* in normal form */
    size_t number_length;

    /* Set by describe_candidate(). */
    Gap before;
    Gap after;
    Joint first_joint; /* JOINT_GLUED if it has one group */
    Joint last_joint;
    size_t first_group_length;
    size_t last_group_length;
    Breaks typed;
    unsigned digit_joints;  /* a bit for each kind between digits, but for the end of a line */
    bool is_plainly_joined; /* without underscores, commas or a column of quoted lines */
    size_t quoted_lines;
    bool has_sign; /* 2022 -0600 */
    uint64_t printed;
    bool is_exactly_printed; /* with the same separators too */
} Candidate;

/* Takes these characters of its line for its number. */
static inline void place_candidate(Candidate *candidate, size_t start, size_t length)
{
    candidate->start = start;
    candidate->end = start + length;
    candidate->length = candidate->number_length = length;
    candidate->breaks = breaks_within(candidate->line, start, length);
    candidate->number = candidate->line->chars + start;
}

/* False if something parts its groups for good. */
bool describe_candidate(Candidate *candidate);

static inline const Scheme *scheme_of(const Candidate *candidate)
{
    return candidate->target->rules->scheme;
}

static inline Gap gap_at(const Candidate *candidate, size_t index)
{
    return gap_before(candidate->line, index, scheme_of(candidate)->folds);
}

/* The character at an index from the candidate's start, or 0 just outside the line. */
static inline char character_at(const Candidate *candidate, ptrdiff_t index)
{
    return (candidate->line->chars + candidate->start)[index];
}

static inline char character_after(const Candidate *candidate)
{
    return candidate->line->chars[candidate->end];
}

static inline uint64_t breaks_of_fours(size_t length)
{
    return length >= SHORTEST_IN_FOURS ? UINT64_C(0x1111111111111110) & bits_below(length) : 0;
}

static inline bool is_printed_or_in_fours(const Candidate *candidate)
{
    return candidate->breaks == candidate->printed ||
           candidate->breaks == breaks_of_fours(candidate->length);
}

static inline bool is_digit_or_mask(char c)
{
    return is_digit(c) || c == '*';
}

/* Whether a mark ties it to digits, as the 12 of 12/29 is. */
static inline bool is_tied_before(const Candidate *candidate)
{
    return is_tie(candidate->before) && is_digit_or_mask(character_at(candidate, -1));
}

static inline bool is_tied_after(const Candidate *candidate)
{
    return is_tie(candidate->after) && is_digit_or_mask(character_after(candidate));
}

/* The last letter of each group that has only letters, two or more, and a small second one. */
static ALWAYS_INLINE uint64_t word_ends(const Line *line, size_t start)
{
    uint64_t breaks = bits_from(line->breaks, start);
    uint64_t letters = bits_from(line->letters, start);
    uint64_t further = letters & ~breaks;
    uint64_t seconds = (breaks & letters) << 1 & further & bits_from(line->smalls, start);

    return ((further + seconds) & ~further & breaks) >> 1;
}
