#include "core/check/verify.h"

static ALWAYS_INLINE bool has_shape(const Form *form, const char *number, size_t length,
                                    size_t blocks)
{
    CharSet fits = 1;
    unsigned slots = 0;

    if (form->fits_in_lanes)
        return lanes_have_shape(form, number, length, blocks);
#pragma GCC unroll 4
    for (size_t distance = 0; distance < length; distance++) {
        unsigned slot = (unsigned)(unsigned char)number[length - 1 - distance] - ' ';
        CharSet class = blocks <= 2 ? form->classes[distance] : class_at_distance(form, distance);

        fits &= class >> slot % CHARSET_SIZE;
        slots |= slot;
    }
    return fits && slots < CHARSET_SIZE;
}

static bool is_placeholder(const Form *form, const char *number, size_t length)
{
    return (form->placeholder == REFUSE_REPEATS || number[0] == '0') &&
           memcmp(number, number + 1, length - 1) == 0;
}

static NEVER_INLINE bool starts_with_valid(const Rules *inner, const char *number)
{
    return verify(inner, number, inner->longest) == STATUS_VALID;
}

static ALWAYS_INLINE bool has_right_components(const Form *form, const char *number)
{
    return has_allowed_prefix(form, number) && (!form->holds || form->holds(number)) &&
           (!form->starts_with || starts_with_valid(form->starts_with, number));
}

/* Compares one check with the right one, or writes it if `writable` is the number. */
static ALWAYS_INLINE bool settle_check(const Form *form, const char *number, char *writable,
                                       size_t at, unsigned remainder)
{
    const Checker *checker = &form->checker;
    const char *right = checker->checks[remainder];
    size_t last = checker->width - 1;

    if (!writable && last)
        return load_16(number + at) == load_16(right) ||
               (checker->algorithm->wraps && remainder < 2 &&
                load_16(number + at) == load_16(remainder ? "00" : "01"));
    if (!writable)
        return (number[at] == right[0]) | (number[at] == right[1]);
    writable[at] = right[0];
    writable[at + last] = right[last];
    return right[0] != NO_CHECK;
}

static ALWAYS_INLINE Status judge_with(const Form *form, const char *number, char *writable,
                                       size_t length, Kernel kernel, size_t blocks)
{
    size_t at = length - form->check_to_end;
    bool checks_hold = true;

    if (!has_shape(form, number, length, blocks))
        return STATUS_BAD_CHARACTER;

    /* The first of two chained checks ends a number that is one shorter. */
    if (form->check_width > form->checker.width)
        checks_hold = settle_check(form, number, writable, at++,
                                   kernel_remainder(form, number, length - 1, kernel, blocks));
    checks_hold &= settle_check(form, number, writable, at,
                                kernel_remainder(form, number, length, kernel, blocks));

    if (RARELY(may_be_placeholder(form, number, length)) && is_placeholder(form, number, length))
        return STATUS_PLACEHOLDER;
    if (!has_right_components(form, number))
        return STATUS_BAD_COMPONENT;
    return STATUS_BAD_CHECKSUM + checks_hold;
}

/* Makes a copy of judge_with() for each kernel at its usual size. */
static ALWAYS_INLINE Status dispatch(const Form *form, const char *number, char *writable,
                                     size_t length)
{
    Kernel kernel = form->checker.kernel;

    if (kernel == KERNEL_MOD_97 && length >= 8 && length <= TWO_BLOCKS)
        return judge_with(form, number, writable, length, KERNEL_MOD_97, 2);
    if (kernel == KERNEL_DIGIT_SUM && length <= LANE_COUNT)
        return judge_with(form, number, writable, length, KERNEL_DIGIT_SUM, 1);
    if (kernel == KERNEL_TABLE_SUM && length <= TWO_BLOCKS)
        return judge_with(form, number, writable, length, KERNEL_TABLE_SUM,
                          1 + (length > LANE_COUNT));
    if (kernel == KERNEL_FOLD && length <= LANE_COUNT)
        return judge_with(form, number, writable, length, KERNEL_FOLD, 1);
    return judge_with(form, number, writable, length, kernel, blocks_in(length));
}

Status verify_any(const Form *form, const char *number, size_t length)
{
    return dispatch(form, number, NULL, length);
}

Status write_any(const Form *form, char *number, size_t length)
{
    return dispatch(form, number, number, length);
}

bool is_usual(const Rules *rules, const char *number, size_t length)
{
    return verify(rules, number, length) == STATUS_VALID &&
           is_usual_if_valid(rules, number, length);
}
