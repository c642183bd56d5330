#include "core/check/verify.h"

/* What the shape fixes, such as a country's code, does not count. */
static bool is_placeholder(const Layout *layout, const char *number, size_t length)
{
    size_t first = (size_t)__builtin_ctzll(~layout->literal);

    if (layout->placeholder == ACCEPT_ZEROS || first >= length)
        return false;

    char repeated = number[length - 1 - first];

    if (layout->placeholder == REFUSE_REPEATS ? !is_digit(repeated) : repeated != '0')
        return false;
    for (size_t distance = first; distance < length; distance++)
        if (number[length - 1 - distance] != repeated && !(layout->literal & bit_at(distance)))
            return false;
    return true;
}

/* A quick look, in case the layout refuses repeats. */
static ALWAYS_INLINE bool may_be_repeats(const Layout *layout, const Loaded *number)
{
    uint8_t last = (uint8_t)number->chars[number->length - 1];

    return layout->placeholder == REFUSE_REPEATS &&
           (layout->literal ||
            lane_bits((Lanes)(number->last == last) | (Lanes)(number->last == '0')) == EVERY_LANE);
}

typedef enum Screening {
    WRONG_SHAPE,
    CONTENT_IN_DOUBT,
    ORDINARY,
} Screening;

/* Most candidates are passed or refused by one test of the lanes. */
static ALWAYS_INLINE Screening screen_number(const LayoutTables *tables, const Loaded *number)
{
    const Screen *screen = &tables->screen;
    bool fits_ordinary = fits_lanes(screen->ordinary, number);

    if ((!fits_ordinary && !(screen->is_narrowed && fits_lanes(screen->shape, number))) ||
        (screen->odd_end && !fits_odd_places(screen, tables->layout, number)))
        return WRONG_SHAPE;
    return fits_ordinary && !may_be_zeros(screen, number) ? ORDINARY : CONTENT_IN_DOUBT;
}

static ALWAYS_INLINE bool leaves_only_checks(const LayoutTables *tables, Screening screening)
{
    return screening == ORDINARY && !tables->has_constraints;
}

/* Where a number of the right shape fails whatever its checks are; otherwise STATUS_VALID. */
static ALWAYS_INLINE Status verify_content(const LayoutTables *tables, const Loaded *number,
                                           Screening screening)
{
    const Layout *layout = tables->layout;
    const char *chars = number->chars;
    size_t length = number->length;

    if (RARELY(screening != ORDINARY || may_be_repeats(layout, number)) &&
        is_placeholder(layout, chars, length))
        return STATUS_PLACEHOLDER;
    if (screening == ORDINARY ? !meets_unscreened(&tables->screen, chars)
                              : failed_condition(layout, chars) != NULL)
        return STATUS_BAD_COMPONENT;
    if (layout->date && !has_real_date(layout->date, chars))
        return STATUS_BAD_COMPONENT;
    if (layout->rule &&
        !layout->rule->holds(chars + layout->rule_offset, length - layout->rule_offset))
        return STATUS_BAD_COMPONENT;
    return STATUS_VALID;
}

static ALWAYS_INLINE const CheckText *check_by(const CheckTables *check, const Loaded *number,
                                               Kernel kernel)
{
    const CheckText *right = &check->results[run_kernel(check, number, kernel)];

    return RARELY(check->fallback != NULL) && !right->chars[0]
               ? right_check(check->fallback, number->chars, number->length)
               : right;
}

static ALWAYS_INLINE const CheckText *load_and_check(const CheckTables *check, const char *chars,
                                                     size_t length, Kernel kernel, size_t blocks)
{
    Loaded number = load_number(chars, length, blocks);

    return check_by(check, &number, kernel);
}

const CheckText *right_check(const CheckTables *check, const char *number, size_t length)
{
    if (check->kernel == KERNEL_MOD_97 && length >= 8 && length <= TWO_BLOCKS)
        return load_and_check(check, number, length, KERNEL_MOD_97, 2);
    if (check->kernel == KERNEL_DIGIT_SUM && length <= LANE_COUNT)
        return load_and_check(check, number, length, KERNEL_DIGIT_SUM, 1);
    return load_and_check(check, number, length, check->kernel, blocks_in(length));
}

static ALWAYS_INLINE Status worse(Status status, const CheckTables *check, bool holds)
{
    Status failure = check->is_inner ? STATUS_BAD_COMPONENT : STATUS_BAD_CHECKSUM;
    Status outcome = holds ? STATUS_VALID : failure;

    return outcome < status ? outcome : status;
}

/* Apart, since the compiler would prepare every kernel before a loop over the checks. */
static NEVER_INLINE bool passes_any_check(const CheckTables *check, const char *chars,
                                          size_t length, Lanes last, Lanes before_last)
{
    Loaded one = {chars, length, 1, last, before_last};
    Loaded any = {chars, length, blocks_in(length), last, before_last};
    Loaded two = {chars, length, 2, last, before_last};
    const CheckText *right;

    if (check->kernel == KERNEL_MOD_97 && length <= TWO_BLOCKS)
        right = check_by(check, &two, KERNEL_MOD_97);
    else if (check->kernel == KERNEL_DIGIT_SUM && length <= LANE_COUNT)
        right = check_by(check, &one, KERNEL_DIGIT_SUM);
    else
        right = check_by(check, &any, check->kernel);
    return has_check(check, right, chars, length);
}

static ALWAYS_INLINE bool passes_check(const CheckTables *check, const Loaded *number,
                                       Kernel kernel)
{
    if (kernel == ANY_KERNEL)
        return number->blocks <= 2 && check->by_sum
                   ? has_check_by_sum(check, check->by_sum, number)
                   : passes_any_check(check, number->chars, number->length, number->last,
                                      number->before_last);
    return has_check(check, check_by(check, number, kernel), number->chars, number->length);
}

static ALWAYS_INLINE Status verify_with(const LayoutTables *tables, const Loaded *number,
                                        Kernel kernel)
{
    const CheckTables *check = tables->checks;
    Screening screening = screen_number(tables, number);

    if (screening == WRONG_SHAPE)
        return STATUS_BAD_CHARACTER;

    Status status = leaves_only_checks(tables, screening)
                        ? STATUS_VALID
                        : verify_content(tables, number, screening);

    if (status != STATUS_VALID)
        return status;
    if (kernel != ANY_KERNEL || tables->kernel != ANY_KERNEL) /* most skip the loop */
        return passes_check(check, number, kernel) ? STATUS_VALID : STATUS_BAD_CHECKSUM;
    for (; check < tables->checks + tables->check_count; check++)
        status = worse(status, check, passes_check(check, number, ANY_KERNEL));
    return status;
}

/* A quick look at whether a candidate could do no better than an earlier one did. */
static ALWAYS_INLINE bool is_hopeless(const LayoutTables *tables, const Loaded *number, Status best)
{
    const CheckTables *check = tables->checks;

    return !charset_has(tables->telling_class, number->chars[tables->telling_index]) ||
           (best == STATUS_BAD_CHECKSUM && number->blocks <= 2 && tables->check_count > 0 &&
            check->by_sum && !has_check_by_sum(check, check->by_sum, number));
}

static ALWAYS_INLINE Status verify_each(const LayoutTables *tables, const char *chars,
                                        size_t length, const LayoutTables *end, size_t blocks)
{
    Loaded number = load_number(chars, length, blocks);
    Status best = STATUS_EMPTY;

    for (;; tables = tables->next) {
        while (tables->next != end && is_hopeless(tables, &number, best))
            tables = tables->next;

        Status status = verify_with(tables, &number, ANY_KERNEL);

        best = status > best ? status : best;
        if (tables->next == end || status >= tables->conclusive)
            return best;
    }
}

/* A copy for one size, which gives the compiler straight-line code. */
#define VERIFIER(name, blocks, shortest, longest)                                                  \
    static NEVER_INLINE Status name(const LayoutTables *tables, const char *number, size_t length, \
                                    const LayoutTables *end)                                       \
    {                                                                                              \
        ASSUME(length >= (shortest) && length <= (longest));                                       \
        return verify_each(tables, number, length, end, blocks);                                   \
    }

VERIFIER(verify_one_block, 1, 1, LANE_COUNT)
VERIFIER(verify_two_blocks, 2, LANE_COUNT + 1, TWO_BLOCKS)
VERIFIER(verify_more_blocks, blocks_in(length), TWO_BLOCKS + 1, PTRDIFF_MAX)

/* Always two blocks, since a column of IBANs has lengths on both sides of one. */
static NEVER_INLINE Status verify_by_97(const LayoutTables *tables, const char *chars,
                                        size_t length)
{
    ASSUME(length >= 8 && length <= TWO_BLOCKS);

    Loaded number = load_number(chars, length, 2);

    return verify_with(tables, &number, KERNEL_MOD_97);
}

Status verify_until(const LayoutTables *tables, const char *number, size_t length,
                    const LayoutTables *end)
{
    if (tables->kernel == KERNEL_MOD_97 && tables->next == end && length >= 8 &&
        length <= TWO_BLOCKS)
        return verify_by_97(tables, number, length);
    if (length <= LANE_COUNT)
        return verify_one_block(tables, number, length, end);
    return length <= TWO_BLOCKS ? verify_two_blocks(tables, number, length, end)
                                : verify_more_blocks(tables, number, length, end);
}

/* Reads as little as it can after writing, since a load across stores must wait. */
static ALWAYS_INLINE Status write_with(const LayoutTables *tables, char *chars, size_t length,
                                       Kernel kernel, size_t blocks)
{
    Loaded number = load_number(chars, length, blocks);
    Screening screening = screen_number(tables, &number);
    Status status = STATUS_VALID;

    if (screening == WRONG_SHAPE)
        return STATUS_BAD_CHARACTER;
    for (const CheckTables *check = tables->checks; check < tables->checks + tables->check_count;
         check++) {
        const CheckText *right = kernel == ANY_KERNEL ? right_check(check, chars, length)
                                                      : check_by(check, &number, kernel);

        if (!check->is_inner)
            write_check(check, right, chars, length);
        status = worse(status, check,
                       check->is_inner ? has_check(check, right, chars, length) : right->chars[0]);
        if (kernel != ANY_KERNEL)
            break;
    }
    if (leaves_only_checks(tables, screening))
        return status;
    number = load_number(chars, length, 1);

    Status content = verify_content(tables, &number, CONTENT_IN_DOUBT);

    return content < status ? content : status;
}

Status write_and_verify(const LayoutTables *tables, char *number, size_t length)
{
    if (tables->kernel == KERNEL_MOD_97 && length >= 8 && length <= TWO_BLOCKS)
        return write_with(tables, number, length, KERNEL_MOD_97, 2);
    if (tables->kernel == KERNEL_DIGIT_SUM && length <= LANE_COUNT)
        return write_with(tables, number, length, KERNEL_DIGIT_SUM, 1);
    return write_with(tables, number, length, ANY_KERNEL, blocks_in(length));
}

const LayoutTables *best_candidate(const LayoutTables *tables, const char *number, size_t length)
{
    Status best = verify_until(tables, number, length, NULL);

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
