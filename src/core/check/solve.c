#include "core/check/solve.h"

#include "core/check/verify.h"
#include "core/scheme/calendar.h"

static bool gives(const CheckTables *check, unsigned remainder, const char *given)
{
    return has_check(check, &check->results[remainder], given, check->distance + 1);
}

CharSet solve_sum(const CheckTables *check, CharSet class, size_t distance, unsigned remainder,
                  const char *given)
{
    const uint16_t *terms = check->terms[tabulated_distance(check, distance)];
    CharSet fits = 0;

    while (class) {
        unsigned slot = charset_slot(charset_take(&class));
        unsigned sum = remainder + terms[slot];

        sum -= sum >= check->modulus ? check->modulus : 0;
        fits |= (CharSet)gives(check, sum, given) << slot;
    }
    return fits;
}

static unsigned remainder_with(const CheckTables *check, char *number, size_t length, size_t index,
                               char c)
{
    number[index] = c;

    unsigned remainder = (unsigned)(right_check(check, number, length) - check->results);

    number[index] = BLANK;
    return remainder;
}

/* The one of `count` characters from `first` on that reaches the target, each adding a step. */
static CharSet solve_run(unsigned remainder, unsigned step, unsigned target, char first,
                         unsigned count)
{
    static const uint8_t INVERSES[97] = {
        0,  1,  49, 65, 73, 39, 81, 14, 85, 54, 68, 53, 89, 15, 7,  13, 91, 40, 27, 46,
        34, 37, 75, 38, 93, 66, 56, 18, 52, 87, 55, 72, 94, 50, 20, 61, 62, 21, 23, 5,
        17, 71, 67, 88, 86, 69, 19, 64, 95, 2,  33, 78, 28, 11, 9,  30, 26, 80, 92, 74,
        76, 35, 36, 77, 47, 3,  25, 42, 10, 45, 79, 41, 31, 4,  59, 22, 60, 63, 51, 70,
        57, 6,  84, 90, 82, 8,  44, 29, 43, 12, 83, 16, 58, 24, 32, 48, 96};
    unsigned steps = (target + 97 - remainder) * INVERSES[step] % 97;

    return (CharSet)(steps < count) << (charset_slot(first) + steps) % CHARSET_SIZE;
}

/* The step is the same among the digits and the letters, but a letter shifts what precedes it. */
static CharSet solve_97(const CheckTables *check, CharSet class, char *number, size_t length,
                        size_t index)
{
    unsigned target = (2 * 97 + 98 - two_digits(number + length - 1 - check->distance) % 128) % 97;
    char first = class & DIGITS ? '0' : 'A';
    unsigned remainder = remainder_with(check, number, length, index, first);
    unsigned step =
        (remainder_with(check, number, length, index, (char)(first + 1)) + 97 - remainder) % 97;
    CharSet fits = class & DIGITS ? solve_run(remainder, step, target, '0', 10) : 0;

    if (step == 0)
        return class; /* the check does not cover the place */
    if (class == (DIGITS | LETTERS))
        remainder = remainder_with(check, number, length, index, 'A');
    return class & LETTERS ? fits | solve_run(remainder, step, target, 'A', 26) : fits;
}

static CharSet solve_check(const CheckTables *check, CharSet class, char *number, size_t length,
                           size_t index)
{
    size_t distance = length - 1 - index;
    size_t within = check->distance - distance;

    if (within < check->width) {
        const CheckText *right = right_check(check, number, length);

        return class & ((right->chars[0] ? charset_of(right->chars[within]) : 0) |
                        (right->other[0] ? charset_of(right->other[within]) : 0));
    }
    if (check->fallback || check->kernel == KERNEL_FOLD)
        return class;
    if (check->kernel != KERNEL_MOD_97)
        return solve_sum(check, class, distance,
                         remainder_with(check, number, length, index, BLANK),
                         number + length - 1 - check->distance);
    if (check->algorithm->has_other_gives ||
        (class != DIGITS && class != LETTERS && class != (DIGITS | LETTERS)))
        return class;
    return solve_97(check, class, number, length, index);
}

/* A character of the lead chooses among the layouts. */
static CharSet leads_at(const Rules *rules, char *number, size_t length, size_t index)
{
    CharSet fits = rules->without_lead.first[length <= MAX_LENGTH ? length : 0] ? UINT64_MAX : 0;

    for (number[index] = 'A'; number[index] <= 'Z'; number[index]++)
        fits |= first_candidate(rules, number, length, length) ? charset_of(number[index]) : 0;
    number[index] = BLANK;
    return fits & rules->scheme->alphabets[WHOLE_NUMBER];
}

CharSet candidates_at(const Rules *rules, char *number, size_t length, size_t index)
{
    CharSet fits = 0;

    if (rules->by_lead && index < 2)
        return leads_at(rules, number, length, index);
    for (const LayoutTables *tables = first_candidate(rules, number, length, length); tables;
         tables = tables->next) {
        CharSet class = class_at(&tables->layout->shapes[WHOLE_NUMBER], length, index);

        for (size_t i = tables->check_count; class && i-- > 0;)
            class &= solve_check(&tables->checks[i], class, number, length, index);
        fits |= class;
    }
    return fits;
}
