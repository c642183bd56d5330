#include "core/check/openings.h"

#define ANY_CHARACTER UINT64_MAX
#define ANY_LENGTH UINT64_MAX

static void add_openings(Openings *openings, CharSet firsts, CharSet seconds, uint64_t lengths)
{
    while (firsts) {
        unsigned first = charset_slot(charset_take(&firsts));

        openings->seconds[first] |= seconds;
        openings->lengths[first] |= lengths;
    }
}

/* Only letters are sure to be typed as the label has them, and a URL may have more in front. */
const Openings *openings_of_labels(const Scheme *scheme, Allocator allocate)
{
    Openings *openings = scheme->labels ? allocate(sizeof *openings) : NULL;

    for (const char *c = scheme->labels; c && *c; c++) {
        bool is_initial = c == scheme->labels || c[-1] == '|';
        char first = USUAL_FOLDS.of[(int)c[0]];
        char second = USUAL_FOLDS.of[(int)c[1]];

        if (*c == '/' || (is_initial && !is_letter(first)))
            add_openings(openings, scheme->label_initials, ANY_CHARACTER, ANY_LENGTH);
        else if (is_initial)
            add_openings(openings, charset_of(first),
                         is_letter(second) ? charset_of(second) : ANY_CHARACTER, ANY_LENGTH);
    }
    return openings;
}

static CharSet taken_at(const Respelling *other, size_t index)
{
    if (other->rewrite)
        return index < other->prefix_length ? charset_of(other->prefix[index]) : ANY_CHARACTER;
    return index < other->shape.longest
               ? class_at(&other->shape, other->shape.longest, index) | charset_of(BLANK)
               : ANY_CHARACTER;
}

const Openings *openings_of_respellings(const Scheme *scheme, Allocator allocate)
{
    Openings *openings = scheme->respellings ? allocate(sizeof *openings) : NULL;

    for (const Respelling *other = scheme->respellings; other; other = other->next)
        add_openings(openings, taken_at(other, 0), taken_at(other, 1),
                     other->rewrite ? ANY_LENGTH : bit_at(other->shape.longest));
    return openings;
}
