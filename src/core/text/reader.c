#include "core/text/reader.h"

#include "core/check/nearest.h"
#include "core/check/render.h"
#include "core/text/label.h"
#include "core/text/respell.h"

/* A shortcut for a value that needs no folding, as one with a blank or a wrong check. */
static ALWAYS_INLINE bool take_as_it_is(Reading *reading, const char *chars, size_t size)
{
    if (!needs_no_folding(chars, size))
        return false;
    copy_characters(reading->scratch, chars, size);
    reading->chars = reading->scratch;
    reading->length = size;
    reading->has_breaks = reading->is_cut_short = reading->has_one_point = false;
    return reading->is_regular = true;
}

/*
 * Keeps the body's significant characters, and stops when the scratch space is nearly full.
 * Returns false if its separators are too plain to need a closer look.
 */
static bool filter(Reading *reading)
{
    /* Field by field: one wide load would stall on the stores that have just set them. */
    Source source = {reading->body.at, reading->body.end, reading->body.decode,
                     reading->body.folds};
    size_t size = (size_t)(source.end - source.at);

    if (take_as_it_is(reading, source.at, size))
        return false;

    char *out = reading->scratch;
    const char *limit = out + reading->capacity - READER_SLACK;
    size_t points = 0;
    size_t marks = 0;
    char last = take_visible(&source);
    bool starts_well = !is_separator(last);

    *out = last;
    out += is_significant(last);

    while (source.at < source.end && out < limit) {
        char c = take_character(&source);

        *out = c;
        out += is_significant(c);
        points += c == FOLDED_POINT;
        marks += c == FOLDED_SLASH || (c == FOLDED_DASH && last == c);
        if (c != FOLDED_SPACE)
            last = c;
    }
    reading->chars = reading->scratch;
    reading->length = (size_t)(out - reading->scratch);
    reading->has_breaks = reading->length != size;
    reading->is_cut_short = source.at != source.end;
    reading->is_regular = starts_well && !is_separator(last) && !reading->is_cut_short;
    reading->has_one_point = points == 1;
    return points + marks > 0;
}

/* Filters again without any label. An Icelandic ISIN may itself begin with ISIN. */
static bool filter_after_label(Reading *reading, bool has_marks)
{
    const Scheme *scheme = reading->rules->scheme;
    Labelling labelling = {.labels = scheme->labels,
                           .lengths = scheme->lengths[reading->part],
                           .unwritten = reading->part == PAYLOAD
                                            ? (size_t)__builtin_ffs((int)scheme->check_widths / 2)
                                            : 0};
    Source body = reading->body;
    Source start = body;

    if (is_separator(take_visible(&start)) ||
        fits_some_layout(reading->rules, reading->part, reading->chars, reading->length) ||
        !take_labels(&body, &labelling))
        return has_marks;
    reading->body = body;
    reading->misreading = labelling.is_ambiguous ? MISREAD_LABEL : NO_MISREADING;
    return filter(reading);
}

/* A respelling has moved the characters, which are still counted alike from the right. */
Grouped groups_of(const Reading *reading)
{
    Grouped value = {reading->rules, reading->chars, reading->length, {0}};

    if (!reading->has_breaks)
        return value;

    size_t typed = reading->is_rearranged ? count_significant(reading->body) : reading->length;

    value.breaks = find_breaks(reading->body);
    if (typed == reading->length)
        return value;
    if (typed >= BREAK_BITS || reading->length >= BREAK_BITS)
        return (Grouped){reading->rules, reading->chars, reading->length, {0}};
    value.breaks.any = 0;
    for (int kind = 0; kind < FOLDED_END; kind++) {
        uint64_t *breaks = &value.breaks.by_kind[kind];

        *breaks = *breaks << (BREAK_BITS - 1 - typed) >> (BREAK_BITS - 1 - reading->length);
        value.breaks.any |= *breaks &= ~UINT64_C(1);
    }
    return value;
}

/* The breaks that the scheme prints in a number like this one. */
static Breaks printed_like(const Reading *reading)
{
    const Layout *layout = reading->part == WHOLE_NUMBER
                               ? nearest_layout(reading->rules, reading->chars, reading->length)
                               : NULL;

    return layout ? print_of(layout, reading->chars)->breaks : (Breaks){0};
}

static bool is_printed_with_its_point(const Reading *reading)
{
    Breaks printed = printed_like(reading);

    return printed.by_kind[FOLDED_POINT] &&
           memcmp(groups_of(reading).breaks.by_kind, printed.by_kind, sizeof printed.by_kind) == 0;
}

/* But the zeros of 12345678Z.0 are a spreadsheet's, unless only they make it a number. */
Fraction fraction_of(const Reading *reading)
{
    const Rules *rules = reading->rules;
    Fraction fraction = decimal_fraction(reading->body);

    if (!fraction.mark || reading->is_cut_short || fraction.digits >= reading->length)
        return fraction;

    size_t before = reading->length - fraction.digits;
    bool is_separator =
        (is_letter(fraction.previous) &&
         !is_blank(fraction.previous, rules->scheme->alphabets[WHOLE_NUMBER])) ||
        (!fraction.is_comma && has_break_at(printed_like(reading).by_kind[FOLDED_POINT], before));

    if (is_separator && fraction.is_zero && !is_printed_with_its_point(reading))
        is_separator = verify(rules, reading->chars, reading->length) == STATUS_VALID &&
                       verify(rules, reading->chars, before) != STATUS_VALID;
    return is_separator ? (Fraction){0} : fraction;
}

static NEVER_INLINE bool is_decimal_number(const Reading *reading)
{
    return fraction_of(reading).mark || (scientific_notation(reading->body) == SCIENTIFIC &&
                                         !is_printed_with_its_point(reading));
}

/* A quick look at the last bytes. */
static bool may_end_in_side_group(const Reading *reading)
{
    const Source *body = &reading->body;
    bool is_long = body->end - body->at > MAX_SIDE_GROUP;

    for (ptrdiff_t i = 1; is_long && i <= MAX_SIDE_GROUP + 1; i++)
        is_long = charset_has(DIGITS | LETTERS, body->end[-i]);
    return !is_long && reading->part == WHOLE_NUMBER && reading->length <= MAX_LENGTH;
}

static NEVER_INLINE Misreading judge_last_group(const Reading *reading)
{
    Grouped value = groups_of(reading);

    return ends_in_side_group(&value) ? MISREAD_SIDE_GROUP : NO_MISREADING;
}

/* A quick look for the short last group of an expiry date. */
static bool may_end_in_expiry(const Reading *reading)
{
    const char *end = reading->body.end;

    return reading->rules->scheme->refuses_expiry && reading->length > LONGEST_DATE &&
           (reading->length > LANE_COUNT || !is_digit(end[-1]) || !is_digit(end[-2]) ||
            !is_digit(end[-3]) || !is_digit(end[-4]));
}

static Misreading judge_grouping(const Reading *reading)
{
    Breaks breaks = find_breaks(reading->body);

    if (reading->part == PAYLOAD)
        return breaks.has_mask ? MISREAD_MASK : NO_MISREADING;
    return find_misreading(reading->rules, reading->chars, reading->length, &breaks);
}

void read_value(Reading *reading)
{
    const Scheme *scheme = reading->rules->scheme;
    Source *body = &reading->body;

    *body = (Source){reading->source.at, reading->source.end, reading->source.decode,
                     reading->source.folds};
    if (body->at < body->end && !charset_has(DIGITS | LETTERS, *body->at))
        take_if(body, '\'');

    bool has_marks = filter(reading);

    reading->misreading = NO_MISREADING;
    if (may_open(reading->rules->labels, reading->chars, reading->length))
        has_marks = filter_after_label(reading, has_marks);
    if (reading->has_breaks && !reading->misreading && !reading->is_cut_short &&
        (has_marks || reading->length <= LONGEST_DATE || scheme->refuses_regrouping ||
         may_end_in_expiry(reading)))
        reading->misreading = judge_grouping(reading);
    reading->is_rearranged = false;
    if (has_other_spellings(scheme) && is_plausible(reading))
        respell(reading);
    if (reading->has_one_point && reading->is_regular)
        reading->is_regular = !is_decimal_number(reading);
    if (scheme->has_nested_lengths && reading->has_breaks && is_plausible(reading) &&
        may_end_in_side_group(reading))
        reading->misreading = judge_last_group(reading);
}
