/* The verdict on bytes in normal form, reached in place. Every verb comes through here. */
#pragma once

#include "core/check/kernels.h"
#include "core/check/rules.h"

/* The first condition that the number fails, or NULL. */
static ALWAYS_INLINE const Condition *first_failed(const Condition *conditions, size_t count,
                                                   const char *number)
{
    for (size_t i = 0; i < count; i++)
        if (RARELY(!meets(&conditions[i], number)))
            return &conditions[i];
    return NULL;
}

static ALWAYS_INLINE const Condition *failed_condition(const Layout *layout, const char *number)
{
    return first_failed(layout->conditions, layout->condition_count, number);
}

/* Those that the screen leaves open, for a number that it finds ordinary. */
static ALWAYS_INLINE bool meets_unscreened(const Screen *screen, const char *number)
{
    return !first_failed(screen->unscreened, screen->unscreened_count, number);
}

/* What a check must be, given the rest of the number. */
const CheckText *right_check(const CheckTables *check, const char *number, size_t length);

static ALWAYS_INLINE bool has_check(const CheckTables *check, const CheckText *right,
                                    const char *number, size_t length)
{
    const char *given = number + length - 1 - check->distance;

    if (check->width == 1)
        return (*given == right->chars[0]) | (*given == right->other[0]);

    uint32_t field = load_16(given) | (uint32_t)load_16(given + check->width - 2)
                                          << 8 * (check->width - 2);
    uint32_t first = load_32(right->chars);
    uint32_t other = load_32(right->other);

    return (field == first) | (field == other);
}

static ALWAYS_INLINE bool has_check_by_sum(const CheckTables *check, const char *by_sum,
                                           const Loaded *number)
{
    return by_sum[digit_sum(check, number)] == number->chars[number->length - 1 - check->distance];
}

/* The best status in this layout and the candidates after it, up to `end` or NULL. */
Status verify_until(const LayoutTables *tables, const char *number, size_t length,
                    const LayoutTables *end);

static inline Status verify_layout(const LayoutTables *tables, const char *number, size_t length)
{
    return verify_until(tables, number, length, tables->next);
}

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

/* Whether a simple layout's number needs only its sum, which a table turns into its check. */
static ALWAYS_INLINE bool needs_only_sum(const LayoutTables *tables, const Loaded *number)
{
    return is_ordinary(&tables->screen, number) && meets_unscreened(&tables->screen, number->chars);
}

static ALWAYS_INLINE Status verify_simple(const LayoutTables *tables, const char *chars,
                                          size_t length, size_t blocks)
{
    Loaded number = load_number(chars, length, blocks);

    if (RARELY(!needs_only_sum(tables, &number)))
        return fits_lanes(tables->screen.shape, &number) ? verify_layout(tables, chars, length)
                                                         : STATUS_BAD_CHARACTER;
    return has_check_by_sum(tables->checks, tables->check_by_sum, &number) ? STATUS_VALID
                                                                           : STATUS_BAD_CHECKSUM;
}

/* The commonest numbers are settled without a call. */
static ALWAYS_INLINE Status verify_from(const LayoutTables *tables, const char *number,
                                        size_t length)
{
    if (!tables)
        return STATUS_BAD_LENGTH;
    if (tables->check_by_sum && length >= 8 && length <= LANE_COUNT)
        return verify_simple(tables, number, length, 1);
    if (tables->check_by_sum && length > LANE_COUNT && length <= TWO_BLOCKS)
        return verify_simple(tables, number, length, 2);
    return verify_until(tables, number, length, NULL);
}

static ALWAYS_INLINE Status verify(const Rules *rules, const char *number, size_t length)
{
    return verify_from(first_candidate(rules, number, length, length), number, length);
}

const LayoutTables *best_candidate(const LayoutTables *tables, const char *number, size_t length);

/* Among the candidates, the layout that gave a final status. */
static ALWAYS_INLINE const LayoutTables *deciding_tables(const LayoutTables *tables,
                                                         const char *number, size_t length)
{
    return tables->next ? best_candidate(tables, number, length) : tables;
}

/* A layout in which the number is valid, and common enough to act on weak evidence; or NULL. */
const Layout *usual_layout(const Rules *rules, const char *number, size_t length);

static inline bool is_usual(const Rules *rules, const char *number, size_t length)
{
    return usual_layout(rules, number, length) != NULL;
}
