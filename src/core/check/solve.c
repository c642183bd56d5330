#include "core/check/solve.h"

#include "core/check/verify.h"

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

/* From one digit to the next, or one letter to the next, the remainder moves by equal steps. */
static CharSet solve_97(const CheckTables *check, char *number, size_t length, size_t index,
                        CharSet run)
{
    const char *given = number + length - 1 - check->distance;
    char first = charset_lowest(run);
    unsigned remainder = remainder_with(check, number, length, index, first);
    unsigned step =
        (remainder_with(check, number, length, index, (char)(first + 1)) + 97 - remainder) % 97;
    CharSet fits = 0;

    for (; run; remainder += step - (remainder + step >= 97 ? 97 : 0))
        fits |= (CharSet)gives(check, remainder, given) << charset_slot(charset_take(&run));
    return fits;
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
    if (class != DIGITS && class != LETTERS && class != (DIGITS | LETTERS))
        return class;
    return (class & DIGITS ? solve_97(check, number, length, index, DIGITS) : 0) |
           (class & LETTERS ? solve_97(check, number, length, index, LETTERS) : 0);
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
