#include "core/solvers/fill.h"

void init_filler(Filler *filler, const Rules *rules)
{
    *filler = (Filler){.rules = rules, .form = form_by_length(rules, rules->longest)};
}

int fill_hyphen(Filler *filler, Source source)
{
    char number[MAX_FIXED_LENGTH];
    size_t length = 0;

    take_if(&source, '\'');
    for (char c; (c = take_visible(&source)) != FOLDED_END;) {
        if (length == sizeof number)
            return NOT_ONE_BLANK;
        number[length++] = (char)(c == FOLDED_DASH ? BLANK : c);
    }
    return fill_blank(filler, number, length);
}
