/* The verdict on bytes in normal form, reached in place. Every verb comes through here. */
#pragma once

#include "core/check/kernels.h"

/* In the order of precedence. */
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

static ALWAYS_INLINE bool lanes_have_shape(const Form *form, const char *number, size_t length,
                                           size_t blocks)
{
    Lanes fits = ~(Lanes){0};

#pragma GCC unroll 2
    for (size_t block = 0; block < blocks; block++) {
        const BlockShape *shape = block_shape(form, block);
        Lanes chars = load_block(number, length, block);

        fits &= (digit_lanes(chars) & shape->takes_digits) |
                (Lanes)(chars - shape->low <= shape->range);
    }
    return lane_bits(fits) == EVERY_LANE;
}

static ALWAYS_INLINE bool has_allowed_prefix(const Form *form, const char *number)
{
    if (!form->tests_prefix)
        return true;

    int32_t prefix = prefix_number(number);
    Lanes32 outside = (prefix < form->prefix_low) | (prefix > form->prefix_high);

    return lane_bits((Lanes)outside) != EVERY_LANE;
}

/* A quick look that clears nearly every number. */
static ALWAYS_INLINE bool may_be_placeholder(const Form *form, const char *number, size_t length)
{
    return form->placeholder != ACCEPT_ZEROS &&
           ((number[0] ^ number[length - 1]) | (number[length / 2] ^ number[length - 2]) |
            (number[0] ^ number[length / 2])) == 0;
}

Status verify_any(const Form *form, const char *number, size_t length);
Status write_any(const Form *form, char *number, size_t length) __attribute__((nonnull));

/*
 * Here and below, `writable` is NULL or the number itself. If it is the number, the
 * right check characters are first written over those that are there.
 */
static ALWAYS_INLINE Status judge_any(const Form *form, const char *number, char *writable,
                                      size_t length)
{
    return writable ? write_any(form, writable, length) : verify_any(form, number, length);
}

/* The commonest numbers are settled without a call, and by a table instead of a remainder. */
static ALWAYS_INLINE Status judge_simple(const Form *form, const char *number, char *writable,
                                         size_t length, size_t blocks)
{
    if (!lanes_have_shape(form, number, length, blocks))
        return STATUS_BAD_CHARACTER;

    char check = form->checker.check_by_sum[digit_sum(&form->checker, number, length, blocks)];
    size_t at = length - form->check_to_end;

    if (writable && check != NO_CHECK)
        writable[at] = check;
    if (RARELY(may_be_placeholder(form, number, length) || !has_allowed_prefix(form, number)))
        return judge_any(form, number, writable, length);
    return STATUS_BAD_CHECKSUM + (check == number[at]);
}

static ALWAYS_INLINE Status judge(const Rules *rules, const char *number, char *writable,
                                  size_t length)
{
    const Form *form = form_for(rules, number, length);

    if (!form)
        return STATUS_BAD_LENGTH;
    if (form->is_simple && length >= 8 && length <= LANE_COUNT)
        return judge_simple(form, number, writable, length, 1);
    if (form->is_simple && length > LANE_COUNT && length <= TWO_BLOCKS)
        return judge_simple(form, number, writable, length, 2);
    return judge_any(form, number, writable, length);
}

static ALWAYS_INLINE Status verify(const Rules *rules, const char *number, size_t length)
{
    return judge(rules, number, NULL, length);
}

static inline bool is_usual_if_valid(const Rules *rules, const char *number, size_t length)
{
    return !rules->scheme->is_usual || rules->scheme->is_usual(number, length);
}

/* Whether a number is valid, and common enough to act on weak evidence. */
bool is_usual(const Rules *rules, const char *number, size_t length);

/* Gives the verdict on the result, where STATUS_BAD_CHECKSUM means that no check exists. */
__attribute__((nonnull)) static ALWAYS_INLINE Status write_checks(const Rules *rules, char *number,
                                                                  size_t length)
{
    return judge(rules, number, number, length);
}
