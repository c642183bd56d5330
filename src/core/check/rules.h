/* A scheme compiled for speed: each layout's tables, indexed by length and lead. */
#pragma once

#include "core/check/openings.h"
#include "core/check/screen.h"
#include "core/check/status.h"

#define LEAD_BUCKETS 1024
#define LEADING_WIDTH 2 /* of a check that follows the lead, as in an IBAN */

typedef struct LayoutTables {
    /* Set if no layout has a rival, date or rule, and each has one digit sum with one character. */
    const char *check_by_sum;
    const struct LayoutTables *next; /* the next candidate for such a number */
    CharSet telling_class;           /* of the place that best tells this layout from those */
    size_t telling_index;
    const Layout *layout;
    Status conclusive;    /* from this status on, no later candidate can do better */
    bool has_constraints; /* that an ordinary number can still fail */
    bool prints_in_fours;
    uint8_t check_count;
    Kernel kernel; /* of its only check, or else ANY_KERNEL */

    /* The marked places again, which spares generating a wait for the layout's memory. */
    uint8_t check_width;
    char stand_ins[MAX_MARKED]; /* a character that fits each, from the right */
    uint64_t marked;
    const BlockShape *payload_shape; /* set if the check can be worked out on a payload as it is */

    Screen screen;
    CheckTables checks[];
} LayoutTables;

/* The first candidate for each length. The last entry stands for all greater lengths. */
typedef struct LengthIndex {
    const LayoutTables *first[MAX_LENGTH + 2];
    const Layout *first_prefixed; /* no earlier layout has a prefix that such a value begins with */
} LengthIndex;

typedef struct Rules {
    const Scheme *scheme;
    const LengthIndex **by_lead; /* NULL unless some layout has a lead */
    LengthIndex without_lead;    /* each list of `by_lead` ends in one of these */
    const LayoutTables **in_order;
    const Openings *labels;
    const Openings *respellings;
} Rules;

const Rules *compile_scheme(const Scheme *scheme, Allocator allocate);

static inline unsigned lead_bucket(char first, char second)
{
    return (unsigned)(first & 31) << 5 | (unsigned)(second & 31);
}

static ALWAYS_INLINE const LengthIndex *index_by_lead(const Rules *rules, const char *chars,
                                                      size_t known)
{
    return rules->by_lead && known >= 2 ? rules->by_lead[lead_bucket(chars[0], chars[1])]
                                        : &rules->without_lead;
}

/* The layouts that a number of this length may have, where `known` of its characters are given. */
static ALWAYS_INLINE const LayoutTables *first_candidate(const Rules *rules, const char *chars,
                                                         size_t known, size_t length)
{
    return index_by_lead(rules, chars, known)
        ->first[length <= MAX_LENGTH ? length : MAX_LENGTH + 1];
}
