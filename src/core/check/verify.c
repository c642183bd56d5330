#include "core/check/verify.h"

#include "core/scheme/calendar.h"

static ALWAYS_INLINE bool has_shape(const LayoutTables *tables, const char *number, size_t length,
                                    size_t blocks)
{
    if (tables->fits_in_lanes)
        return lanes_have_shape(tables, number, length, blocks);

    const Shape *shape = &tables->layout->shapes[WHOLE_NUMBER];
    CharSet fits = 1;
    unsigned slots = 0;

#pragma GCC unroll 4
    for (size_t distance = 0; distance < length; distance++) {
        unsigned slot = (unsigned)(unsigned char)number[length - 1 - distance] - ' ';

        fits &=
            (tables->block_count ? shape->classes[distance] : class_at_distance(shape, distance)) >>
            slot % CHARSET_SIZE;
        slots |= slot;
    }
    return fits && slots < CHARSET_SIZE;
}

/* What the shape fixes, such as a country's code, does not count. */
static NEVER_INLINE bool is_placeholder(const LayoutTables *tables, const char *number,
                                        size_t length)
{
    const Layout *layout = tables->layout;
    char repeated = number[length - 1 - tables->probes[0]];

    for (size_t distance = 0; distance < length; distance++)
        if (number[length - 1 - distance] != repeated && !(layout->literal & bit_at(distance)))
            return false;
    return layout->placeholder == REFUSE_REPEATS ? is_digit(repeated) : repeated == '0';
}

/* Without its century, every fourth year is a leap year. */
bool has_real_date(const Date *date, const char *number)
{
    const char *year = number + date->year_index;
    unsigned century = date->year_length == 4 ? two_digits(year) : 20;

    return is_real_date(century * 100 + two_digits(year + date->year_length - 2),
                        date->months[two_digits(number + date->month_index)],
                        date->days[two_digits(number + date->day_index)]);
}

static ALWAYS_INLINE bool meets_constraints(const Layout *layout, const char *number, size_t length)
{
    return !failed_condition(layout, number) &&
           (!layout->date || has_real_date(layout->date, number)) &&
           (!layout->rule || layout->rule->holds(number + layout->offset, length - layout->offset));
}

static ALWAYS_INLINE const CheckText *check_in_blocks(const CheckTables *check, const char *number,
                                                      size_t length, size_t blocks)
{
    const CheckText *right = &check->results[run_kernel(check, number, length, blocks)];

    return RARELY(check->fallback && !right->chars[0])
               ? right_check(check->fallback, number, length)
               : right;
}

const CheckText *right_check(const CheckTables *check, const char *number, size_t length)
{
    if (length > LANE_COUNT && length <= TWO_BLOCKS)
        return check_in_blocks(check, number, length, 2);
    return check_in_blocks(check, number, length, blocks_in(length));
}

/* Where a number of the right shape fails whatever its checks are; otherwise STATUS_VALID. */
static ALWAYS_INLINE Status verify_content(const LayoutTables *tables, const char *number,
                                           size_t length)
{
    if (RARELY(may_be_placeholder(tables, number, length)) &&
        is_placeholder(tables, number, length))
        return STATUS_PLACEHOLDER;
    if (tables->has_constraints && !meets_constraints(tables->layout, number, length))
        return STATUS_BAD_COMPONENT;
    return STATUS_VALID;
}

static ALWAYS_INLINE Status worse(Status status, const CheckTables *check, bool holds)
{
    Status failure = check->is_inner ? STATUS_BAD_COMPONENT : STATUS_BAD_CHECKSUM;
    Status outcome = holds ? STATUS_VALID : failure;

    return outcome < status ? outcome : status;
}

static ALWAYS_INLINE Status verify_in_blocks(const LayoutTables *tables, const char *number,
                                             size_t length, size_t blocks)
{
    if (!has_shape(tables, number, length, blocks))
        return STATUS_BAD_CHARACTER;

    Status status = verify_content(tables, number, length);

    if (status != STATUS_VALID)
        return status;
    for (const CheckTables *check = tables->checks; check < tables->checks + tables->check_count;
         check++)
        status =
            worse(status, check,
                  has_check(check, check_in_blocks(check, number, length, blocks), number, length));
    return status;
}

/* A copy of verify_in_blocks() for each usual size. */
Status verify_layout(const LayoutTables *tables, const char *number, size_t length)
{
    if (tables->block_count == 2)
        return verify_in_blocks(tables, number, length, 2);
    if (length <= LANE_COUNT)
        return verify_in_blocks(tables, number, length, 1);
    return verify_in_blocks(tables, number, length, blocks_in(length));
}

Status write_and_verify(const LayoutTables *tables, char *number, size_t length)
{
    Status status = STATUS_VALID;

    if (!(tables->block_count == 2 ? has_shape(tables, number, length, 2)
                                   : has_shape(tables, number, length, blocks_in(length))))
        return STATUS_BAD_CHARACTER;
    for (const CheckTables *check = tables->checks; check < tables->checks + tables->check_count;
         check++) {
        const CheckText *right = right_check(check, number, length);

        if (!check->is_inner)
            write_check(check, right, number, length);
        status = worse(status, check, has_check(check, right, number, length));
    }

    Status content = verify_content(tables, number, length);

    return content < status ? content : status;
}

Status verify_candidates(const LayoutTables *tables, const char *number, size_t length)
{
    Status best = verify_layout(tables, number, length);

    while ((tables = tables->next) && best != STATUS_VALID) {
        Status status = verify_layout(tables, number, length);

        best = status > best ? status : best;
    }
    return best;
}

const LayoutTables *best_candidate(const LayoutTables *tables, const char *number, size_t length)
{
    Status best = verify_candidates(tables, number, length);

    while (tables->next && verify_layout(tables, number, length) != best)
        tables = tables->next;
    return tables;
}

const Layout *usual_layout(const Rules *rules, const char *number, size_t length)
{
    for (const LayoutTables *tables = first_candidate(rules, number, length, length); tables;
         tables = tables->next) {
        const Layout *layout = tables->layout;

        if ((!layout->usual || meets(layout->usual, number)) &&
            verify_layout(tables, number, length) == STATUS_VALID)
            return layout;
    }
    return NULL;
}
