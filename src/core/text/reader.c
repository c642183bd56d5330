#include "core/text/reader.h"

#include "core/text/label.h"
#include "core/text/notation.h"

static bool is_decimal_number(Source source)
{
    return decimal_fraction(source).mark || scientific_notation(source) == SCIENTIFIC;
}

/*
 * A shortcut through the commonest typing: takes eight bytes at once if they are
 * all digits, capitals, and single spaces and hyphens.
 */
static ALWAYS_INLINE bool take_plain_word(uint64_t word, char **out)
{
    Lanes chars = (Lanes)(Lanes64){word, 0};
    Lanes kept = digit_lanes(chars) | letter_lanes(chars);
    Lanes dropped = (Lanes)(chars == ' ') | (Lanes)(chars == '-');
    unsigned drops = lane_bits(dropped);
    size_t count = 8;

    if (lane_bits(kept | dropped) != 0xFF || drops & drops >> 1)
        return false;
    for (; drops; drops = (drops & (drops - 1)) >> 1, count--) {
        uint64_t before = (UINT64_C(1) << 8 * __builtin_ctz(drops)) - 1;

        word = (word & before) | (word >> 8 & ~before);
    }
    memcpy(*out, &word, sizeof word);
    *out += count;
    return true;
}

static bool ends_plainly(const Source *source)
{
    return charset_has(DIGITS | LETTERS, source->end[-1]);
}

/*
 * Keeps the body's significant characters, and stops when the scratch space is nearly full.
 * Returns false if its separators are too plain to need a closer look.
 */
static bool filter(Reading *reading)
{
    /* Field by field: one wide load would stall on the stores that have just set them. */
    Source source = {reading->body.at, reading->body.end, reading->body.decode};
    size_t size = (size_t)(source.end - source.at);
    char *out = reading->scratch;
    const char *limit = out + reading->capacity - READER_SLACK;
    size_t points = 0;
    size_t marks = 0;
    char last = take_visible(&source);
    bool starts_well = !is_separator(last);

    *out = last;
    out += is_significant(last);

    /* The shortcut does not track `last`, so it needs a value that ends in a digit or capital. */
    while (source.end - source.at > 8 && out < limit && ends_plainly(&source) &&
           take_plain_word(load_64(source.at), &out))
        source.at += 8;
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
    reading->length = reading->typed_length = (size_t)(out - reading->scratch);
    reading->has_breaks = reading->length != size;
    reading->is_cut_short = source.at != source.end;
    reading->is_regular = starts_well && !is_separator(last) && !reading->is_cut_short &&
                          !(points == 1 && is_decimal_number(reading->body));
    return points + marks > 0;
}

static bool could_be_number(const Rules *rules, char first, size_t length)
{
    const Form *form = form_by_length(rules, length);

    return form && charset_has(class_at(form, length, 0), first);
}

/* Filters again without the label, if there is one. */
static bool filter_after_label(Reading *reading, bool has_marks)
{
    const Rules *rules = reading->rules;
    size_t unwritten = unwritten_checks(reading);
    bool may_have_none = could_be_number(rules, reading->chars[0], reading->length + unwritten);
    Source whole = reading->body;
    Source start = whole;

    if (is_separator(take_visible(&start)) ||
        !take_labels(&reading->body, rules->scheme->labels, unwritten))
        return has_marks;
    has_marks = filter(reading);
    if (!may_have_none || form_by_length(rules, reading->length + unwritten))
        return has_marks;

    /* An Icelandic ISIN may itself begin with "ISIN". */
    reading->body = whole;
    return filter(reading);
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
    const Rules *rules = reading->rules;
    const Scheme *scheme = rules->scheme;
    Source *body = &reading->body;

    *body = (Source){reading->source.at, reading->source.end, reading->source.decode};
    if (body->at < body->end && !charset_has(DIGITS | LETTERS, *body->at))
        take_if(body, '\'');

    bool has_marks = filter(reading);

    if (reading->length > 0 && charset_has(rules->label_initials, reading->chars[0]))
        has_marks = filter_after_label(reading, has_marks);
    reading->misreading = NO_MISREADING;
    if (reading->has_breaks && !reading->is_cut_short &&
        (has_marks || reading->length <= LONGEST_DATE || scheme->refuses_regrouping ||
         may_end_in_expiry(reading)))
        reading->misreading = judge_grouping(reading);
    if (reading->part == PAYLOAD)
        reading->length = spread_payload(rules, reading->chars, reading->length, reading->chars);
    else if (scheme->respell && is_plausible(reading))
        reading->length = scheme->respell(reading->chars, reading->length);
}

size_t missing_zeros(const Rules *rules, size_t length)
{
    for (size_t padded = length; padded <= MAX_FIXED_LENGTH; padded++)
        if (rules->by_length[padded])
            return (rules->zero_led_lengths >> padded & 1) ? padded - length : 0;
    return 0;
}

size_t prepend_zeros(char *number, size_t length, size_t zeros)
{
    memmove(number + zeros, number, length);
    memset(number, '0', zeros);
    return length + zeros;
}

size_t numeric_zeros(const Rules *rules, size_t digits, Part part)
{
    size_t unwritten = part == PAYLOAD ? rules->check_width : 0;

    for (size_t length = digits + unwritten; length <= MAX_FIXED_LENGTH; length++) {
        const Form *form = rules->by_length[length];

        if (!form)
            continue;
        if (part == PAYLOAD && rules->check_start == 0)
            return length - unwritten - digits;
        if (part == WHOLE_NUMBER && !(form->classes[0] & DIGITS))
            return 0;
        break;
    }
    return missing_zeros(rules, digits + unwritten);
}
