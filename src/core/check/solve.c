#include "core/check/solve.h"

#include "core/check/kernels.h"

unsigned remainder_of(const Form *form, const char *number, size_t length)
{
    return kernel_remainder(form, number, length, form->checker.kernel, blocks_in(length));
}

CharSet solve_sum(const Form *form, size_t distance, unsigned remainder, char check)
{
    const Checker *checker = &form->checker;
    const uint8_t *terms = checker->terms[tabulated_distance(checker, distance)];
    CharSet fits = 0;

    if (distance + 1 == form->check_to_end)
        return charset_of(checker->checks[remainder][0]) & class_at_distance(form, distance);
    for (CharSet rest = class_at_distance(form, distance); rest;) {
        unsigned slot = charset_slot(charset_take(&rest));
        unsigned sum = remainder + terms[slot];

        sum -= sum >= checker->modulus ? checker->modulus : 0;
        fits |= (CharSet)(checker->checks[sum][0] == check) << slot;
    }
    return fits;
}

/* From one digit to the next, or one letter to the next, the remainder moves by equal steps. */
static CharSet solve_97(const Form *form, char *number, size_t length, size_t index, CharSet run)
{
    const char *check = number + length - form->check_to_end;
    char blank = number[index];
    CharSet first_two = run;
    CharSet fits = 0;

    if (!run)
        return 0;
    number[index] = charset_take(&first_two);

    unsigned remainder = remainder_of(form, number, length);

    number[index] = charset_take(&first_two);

    unsigned step = (remainder_of(form, number, length) + 97 - remainder) % 97;

    number[index] = blank;
    for (; run; remainder += step - (remainder + step >= 97 ? 97 : 0)) {
        bool is_right = memcmp(form->checker.checks[remainder], check, 2) == 0;

        fits |= (CharSet)is_right << charset_slot(charset_take(&run));
    }
    return fits;
}

CharSet candidates_at(const Form *form, char *number, size_t length, size_t index)
{
    const Checker *checker = &form->checker;
    CharSet class = class_at(form, length, index);
    size_t check = length - form->check_to_end;

    /* A character of the lead may choose another form, with another check. */
    if (index < form->rules->longest_lead || form->check_width > checker->width ||
        checker->algorithm->other_checks || checker->algorithm->wraps)
        return class;
    if (index - check < checker->width)
        return class &
               charset_of(checker->checks[remainder_of(form, number, length)][index - check]);
    if (checker->kernel == KERNEL_MOD_97)
        return solve_97(form, number, length, index, class & DIGITS) |
               solve_97(form, number, length, index, class & LETTERS);
    if (checker->kernel == KERNEL_FOLD || checker->width > 1)
        return class;
    return solve_sum(form, length - 1 - index, remainder_of(form, number, length), number[check]);
}
