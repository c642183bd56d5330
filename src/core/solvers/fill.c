#include "core/solvers/fill.h"

void init_filler(Filler *filler, const Rules *rules)
{
    const LayoutTables *tables = rules->in_order[0];
    const Shape *shape = &tables->layout->shapes[WHOLE_NUMBER];

    *filler = (Filler){.rules = rules,
                       .check = tables->checks,
                       .shortest = shape->shortest,
                       .longest = shape->longest};
}

unsigned solve_blank(const CheckTables *check, size_t distance, unsigned remainder, char given)
{
    CharSet fits = distance == 0 ? charset_of(check->results[remainder].chars[0])
                                 : solve_sum(check, DIGITS, distance, remainder, &given);

    return (unsigned)(fits >> charset_slot('0'));
}

int fill_hyphen(Filler *filler, Source source)
{
    char number[MAX_LENGTH];
    size_t length = 0;

    take_if(&source, '\'');
    for (char c; (c = take_visible(&source)) != FOLDED_END;) {
        if (length == sizeof number)
            return NOT_ONE_BLANK;
        number[length++] = (char)(c == FOLDED_DASH ? BLANK : c);
    }
    return fill_blank(filler, number, length);
}
