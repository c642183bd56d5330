/* The verdict on bytes in normal form, reached in place. Every verb comes through here. */
#pragma once

#include "core/check/kernels.h"
#include "core/check/rules.h"

/* In the order of precedence. Among several layouts, the one that gets furthest gives the status.
 */
typedef enum Status {
    STATUS_EMPTY,
    STATUS_MASKED,
    STATUS_SCIENTIFIC_NOTATION,
    STATUS_DECIMAL_FRACTION,
    STATUS_BAD_GROUPING,
    STATUS_BAD_CHARACTER,
    STATUS_BAD_LENGTH,
    STATUS_INCOMPLETE,
    STATUS_PLACEHOLDER,
    STATUS_BAD_COMPONENT,
    STATUS_BAD_CHECKSUM,
    STATUS_VALID,
} Status;

/* True if the bytes had the scheme's shape, so that the reader could add nothing. */
static inline bool is_final(Status status)
{
    return status >= STATUS_PLACEHOLDER;
}

static ALWAYS_INLINE bool lanes_have_shape(const LayoutTables *tables, const char *number,
                                           size_t length, size_t blocks)
{
    Lanes fits = ~(Lanes){0};

#pragma GCC unroll 2
    for (size_t block = 0; block < blocks; block++) {
        const BlockShape *shape = &tables->blocks[block < MAX_BLOCKS ? block : MAX_BLOCKS - 1];
        Lanes chars = load_block(number, length, block);

        fits &= (digit_lanes(chars) & shape->takes_digits) |
                (Lanes)(chars - shape->low <= shape->range);
    }
    return lane_bits(fits) == EVERY_LANE;
}

/* A quick look that clears nearly every number. */
static ALWAYS_INLINE bool may_be_placeholder(const LayoutTables *tables, const char *number,
                                             size_t length)
{
    const char *last = number + length - 1;
    const uint8_t *probes = tables->probes;
    char first = *(last - probes[0]);

    return tables->refuses_placeholder &&
           ((first ^ *(last - probes[1])) | (first ^ *(last - probes[2])) |
            (first ^ *(last - probes[3]))) == 0;
}

/* The first condition that the number fails, or NULL. */
static ALWAYS_INLINE const Condition *failed_condition(const Layout *layout, const char *number)
{
    for (size_t i = 0; i < layout->condition_count; i++)
        if (RARELY(!meets(&layout->conditions[i], number)))
            return &layout->conditions[i];
    return NULL;
}

bool has_real_date(const Date *date, const char *number);

/* What a check must be, given the rest of the number. */
const CheckText *right_check(const CheckTables *check, const char *number, size_t length);

static inline bool has_check(const CheckTables *check, const CheckText *right, const char *number,
                             size_t length)
{
    const char *given = number + length - 1 - check->distance;
    size_t last = check->width - 1;

    _Static_assert(MAX_CHECK_WIDTH == 3, "the first, the middle and the last are all of them");
    return (given[0] == right->chars[0]) & (given[last / 2] == right->chars[last / 2]) &
           (given[last] == right->chars[last]);
}

/* In one layout. */
Status verify_layout(const LayoutTables *tables, const char *number, size_t length);

/* Likewise, but first writes the marked checks over what is there, as far as they exist. */
Status write_and_verify(const LayoutTables *tables, char *number, size_t length);

static inline void write_check(const CheckTables *check, const CheckText *right, char *number,
                               size_t length)
{
    char *field = number + length - 1 - check->distance;
    size_t last = check->width - 1;

    if (right->chars[0]) {
        field[0] = right->chars[0];
        field[last / 2] = right->chars[last / 2];
        field[last] = right->chars[last];
    }
}

/* In this layout and the candidates after it. */
Status verify_candidates(const LayoutTables *tables, const char *number, size_t length);

/* Whether a simple layout's number needs only its sum, which a table turns into its check. */
static ALWAYS_INLINE bool is_ordinary(const LayoutTables *tables, const char *number, size_t length)
{
    return !may_be_placeholder(tables, number, length) &&
           !(tables->has_constraints && failed_condition(tables->layout, number));
}

static ALWAYS_INLINE Status verify_simple(const LayoutTables *tables, const char *number,
                                          size_t length, size_t blocks)
{
    if (!lanes_have_shape(tables, number, length, blocks))
        return STATUS_BAD_CHARACTER;

    char check = tables->check_by_sum[digit_sum(tables->checks, number, length, blocks)];

    if (RARELY(!is_ordinary(tables, number, length)))
        return verify_candidates(tables, number, length);
    return check == number[length - 1 - tables->checks->distance] ? STATUS_VALID
                                                                  : STATUS_BAD_CHECKSUM;
}

/* The commonest numbers are settled without a call. */
static ALWAYS_INLINE Status verify(const Rules *rules, const char *number, size_t length)
{
    const LayoutTables *tables = first_candidate(rules, number, length, length);

    if (!tables)
        return STATUS_BAD_LENGTH;
    if (tables->check_by_sum && length >= 8 && length <= LANE_COUNT)
        return verify_simple(tables, number, length, 1);
    if (tables->check_by_sum && length > LANE_COUNT && length <= TWO_BLOCKS)
        return verify_simple(tables, number, length, 2);
    return verify_candidates(tables, number, length);
}

const LayoutTables *best_candidate(const LayoutTables *tables, const char *number, size_t length);

/* The layout that gave a final status. */
static ALWAYS_INLINE const LayoutTables *deciding_tables(const Rules *rules, const char *number,
                                                         size_t length)
{
    const LayoutTables *tables = first_candidate(rules, number, length, length);

    return tables->next ? best_candidate(tables, number, length) : tables;
}

/* A layout in which the number is valid, and common enough to act on weak evidence; or NULL. */
const Layout *usual_layout(const Rules *rules, const char *number, size_t length);

static inline bool is_usual(const Rules *rules, const char *number, size_t length)
{
    return usual_layout(rules, number, length) != NULL;
}
