/* A value gets one repair at most, since each leans on the check that would catch another. */
#include "core/repair/clean.h"

#include "core/check/nearest.h"
#include "core/repair/search.h"
#include "core/repair/zeros.h"
#include "core/text/notation.h"
#include "core/text/respell.h"

#define MAX_FILLED_BLANKS 2

/* A quick look for a closing quote or bracket, or a comma. */
static bool may_be_wrapped(const Reading *reading)
{
    const char *end = reading->chars + reading->length;

    return (reading->length >= 1 && !charset_has(DIGITS | LETTERS | charset_of(BLANK), end[-1])) ||
           memchr(reading->chars, ',', reading->length);
}

void unwrap(Reading *reading)
{
    if (reading->is_cut_short || (reading->is_regular && !may_be_wrapped(reading)))
        return;

    reading->source = without_wrapping(reading->source);
    read_value(reading);

    Fraction fraction = fraction_of(reading);
    bool drops_fraction = fraction.mark && fraction.is_zero && !fraction.may_be_thousands;

    if (drops_fraction) {
        reading->source.end = fraction.mark;
        read_value(reading);
    }
    if (drops_fraction || !fraction.mark) {
        size_t length = drop_thousands_commas(reading->chars, reading->length);

        reading->is_rearranged |= length != reading->length;
        reading->length = length;
    }
}

static bool is_another_number(const Reading *whole, const char *at, const char *end)
{
    char scratch[MAX_LENGTH + 2 * READER_SLACK];
    Reading part = {.rules = whole->rules,
                    .source = part_of(whole->body, at, end),
                    .scratch = scratch,
                    .capacity = sizeof scratch};

    read_value(&part);
    return is_plausible(&part) && is_usual(part.rules, part.chars, part.length) &&
           (part.length != whole->length || memcmp(part.chars, whole->chars, part.length) != 0);
}

/* 12. 811218-9876: a respelling may add or drop a hyphen, so each part is read as typed. */
static bool has_side_group_as_typed(const Reading *reading)
{
    Source rest = reading->body;
    size_t total = count_significant(rest);
    bool follows_digit = false;

    for (size_t count = 0; rest.at < rest.end;) {
        const char *at = rest.at;
        char c = take_character(&rest);

        if (follows_digit && !is_significant(c) &&
            ((count <= MAX_SIDE_GROUP && is_another_number(reading, rest.at, rest.end)) ||
             (total - count - 1 < MAX_SIDE_GROUP &&
              is_another_number(reading, reading->body.at, at))))
            return true;
        count += is_significant(c);
        follows_digit = is_digit(c);
    }
    return false;
}

static bool has_second_reading(const Reading *reading)
{
    const Scheme *scheme = reading->rules->scheme;
    Grouped value = groups_of(reading);

    return may_have_side_group(&value) ||
           (reading->has_breaks && scheme->respellings && scheme->folds->of['-'] == '-' &&
            has_side_group_as_typed(reading));
}

/* Whether a check vouches for the characters that a repair has put at these indexes. */
static bool is_confirmed(const Reading *reading, const Layout *layout, const size_t *indexes,
                         size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!(layout->confirmed & bit_at(reading->length - 1 - indexes[i])))
            return false;
    return true;
}

/* `layout` is the repaired number's usual one, if it has any. */
static bool is_certain_repair(const Reading *reading, const Layout *layout, const size_t *indexes,
                              size_t count)
{
    if (!layout || !is_confirmed(reading, layout, indexes, count))
        return false;
    if (!reading->has_breaks)
        return true;

    /* A repair can turn 2O18-01-26 into a date. */
    Grouped value = groups_of(reading);

    return !may_have_side_group(&value) && !ends_in_side_group(&value) &&
           !find_misreading(reading->rules, reading->chars, reading->length, &value.breaks);
}

static void rotate_left(char *chars, size_t length)
{
    char first = chars[0];

    memmove(chars, chars + 1, length - 1);
    chars[length - 1] = first;
}

static void rotate_right(char *chars, size_t length)
{
    char last = chars[length - 1];

    memmove(chars + 1, chars, length - 1);
    chars[0] = last;
}

/* A reader that pads with zeros gives the same number with an O as without it. */
static bool is_same_but_for_zeros(const Reading *reading, const char *number, size_t length)
{
    if (length != reading->length)
        return false;
    for (size_t i = 0; i < length; i++)
        if (number[i] != (reading->chars[i] == 'O' ? '0' : reading->chars[i]))
            return false;
    return true;
}

/* The indexes ascend. Moves those characters out of the way, and then back. */
static bool is_usual_without(const Reading *reading, const size_t *indexes, size_t count)
{
    const Rules *rules = reading->rules;
    size_t length = reading->length;

    if (!rules->respellings &&
        (!is_possible_length(rules->scheme, length - count) ||
         (indexes[0] >= 2 && !first_candidate(rules, reading->chars, length, length - count))))
        return false;
    for (size_t i = count; i-- > 0;)
        rotate_left(reading->chars + indexes[i], length - indexes[i]);

    char number[MAX_LENGTH];
    bool result = is_usual(rules, reading->chars, length - count);
    size_t respelled = may_open(rules->respellings, reading->chars, length - count)
                           ? write_respelled(rules, reading->chars, length - count, number)
                           : 0;

    for (size_t i = 0; i < count; i++)
        rotate_right(reading->chars + indexes[i], length - indexes[i]);
    return result || (respelled && is_usual(rules, number, respelled) &&
                      !is_same_but_for_zeros(reading, number, respelled));
}

static bool is_valid_with_swap(const Reading *reading, size_t left)
{
    swap_neighbours(reading->chars, left);

    bool is_valid = is_valid_reading(reading);

    swap_neighbours(reading->chars, left);
    return is_valid;
}

/* Whether the letter at `at` is better explained as a swap, or as part of a size such as 10L. */
static bool is_meant_as_letter(const Reading *reading, const Breaks *breaks, size_t at)
{
    const Rules *rules = reading->rules;
    const char *chars = reading->chars;
    size_t length = reading->length;
    size_t start = at;
    size_t end = at + 1;
    size_t digits = 0;

    while (start > 0 && !has_break_at(breaks->any, start))
        start--;
    while (end < length && !has_break_at(breaks->any, end))
        end++;
    for (size_t i = start; i < end; i++)
        digits += is_digit(chars[i]);
    if (digits * 2 <= end - start || (at > 0 && is_valid_with_swap(reading, at - 1)) ||
        (at + 1 < length && is_valid_with_swap(reading, at)))
        return true;
    if (has_break_at(breaks->by_kind[FOLDED_SPACE], start) && is_usual(rules, chars, start))
        return true;
    if (has_break_at(breaks->by_kind[FOLDED_SPACE], end) &&
        is_usual(rules, chars + end, length - end))
        return true;
    for (size_t size = 2; chars[at] == 'L' && at + 1 == length && size <= SHORT_GROUP + 1; size++)
        if (size < length && is_usual(rules, chars, length - size))
            return true;
    return is_usual_without(reading, &at, 1);
}

/* GL657673 may be a longer number, which has a letter there, that has lost a character. */
static bool fits_with_one_more(const Reading *reading)
{
    const char *chars = reading->chars;
    size_t length = reading->length;
    char longer[MAX_LENGTH];

    if (length >= MAX_LENGTH || !is_possible_length(reading->rules->scheme, length + 1))
        return false;
    memcpy(longer + 1, chars, length);
    for (size_t gap = 0; gap <= length; gap++) {
        longer[gap] = BLANK;
        if (fits_some_layout(reading->rules, WHOLE_NUMBER, longer, length + 1))
            return true;
        longer[gap] = (char)(gap < length ? chars[gap] : 0);
    }
    return false;
}

static bool read_letters_as_digits(const Reading *reading, const Shape *shape)
{
    size_t letters[MAX_LENGTH];
    size_t count = 0;

    for (size_t i = 0; i < reading->length; i++) {
        CharSet class = class_at(shape, reading->length, i);

        if (charset_has(class, reading->chars[i]))
            continue;
        if (class & ~DIGITS || !strchr("OIL", reading->chars[i]) || count == MAX_LENGTH)
            return false;
        letters[count++] = i;
    }
    if (count == 0 || is_usual_without(reading, letters, count) || fits_with_one_more(reading))
        return false;

    Breaks breaks = groups_of(reading).breaks;

    for (size_t i = 0; i < count; i++)
        if (is_meant_as_letter(reading, &breaks, letters[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        reading->chars[letters[i]] = reading->chars[letters[i]] == 'O' ? '0' : '1';
    return is_certain_repair(reading, usual_layout(reading->rules, reading->chars, reading->length),
                             letters, count);
}

typedef struct OnlyFilling {
    Search search;
    const Blanks *blanks;
    size_t count;
    const Layout *layout;
    char chars[MAX_FILLED_BLANKS];
} OnlyFilling;

static bool note_filling(Search *search, const char *number, size_t length)
{
    OnlyFilling *only = (OnlyFilling *)search;
    const Layout *layout = usual_layout(search->rules, number, length);

    if (!layout)
        return true;
    only->layout = layout;
    for (size_t i = 0; i < only->blanks->count; i++)
        only->chars[i] = number[only->blanks->index[i]];
    return ++only->count == 1;
}

/* False if there are too many, or some other blank too. One alone needs no class. */
static bool find_question_marks(const Reading *reading, const char *first, Blanks *blanks)
{
    const char *end = reading->chars + reading->length;

    if (memchr(first + 1, BLANK, (size_t)(end - first - 1))) {
        find_blanks(reading, blanks);
        return blanks->count == MAX_FILLED_BLANKS && reading->chars[blanks->index[0]] == BLANK &&
               reading->chars[blanks->index[1]] == BLANK;
    }
    blanks->count = 1;
    blanks->index[0] = (size_t)(first - reading->chars);
    blanks->class[0] = UINT64_MAX;
    return true;
}

/* EAN800158169? has the label EAN, but without its ? the label EAN8. */
static bool is_labelled_number_without_blanks(const Reading *reading)
{
    char rest[2 * MAX_LENGTH];
    size_t size = 0;

    if (reading->body.at == reading->source.at)
        return false;
    for (Source source = reading->source; source.at < source.end && size < sizeof rest;) {
        rest[size] = take_character(&source);
        size += is_significant(rest[size]) && rest[size] != BLANK;
    }
    return is_another_number(reading, rest, rest + size);
}

static bool fill_question_marks(const Reading *reading, const char *first, void (*poll)(void))
{
    Blanks blanks;
    OnlyFilling only = {.search = {.found = note_filling, .poll = poll, .verifies_itself = true},
                        .blanks = &blanks};

    if (!find_question_marks(reading, first, &blanks) || blanks.count * 2 > reading->length ||
        is_usual_without(reading, blanks.index, blanks.count) ||
        is_labelled_number_without_blanks(reading))
        return false;
    try_fillings(&only.search, reading, &blanks);
    for (size_t i = 0; i < blanks.count; i++)
        reading->chars[blanks.index[i]] = only.chars[i];
    return only.count == 1 && is_certain_repair(reading, only.layout, blanks.index, blanks.count);
}

static bool clean_unwrapped(Reading *reading, bool restore_zeros)
{
    if (!is_plausible(reading))
        return false;

    if (is_usual(reading->rules, reading->chars, reading->length))
        return !reading->rules->scheme->has_nested_lengths || !has_second_reading(reading);

    Nearest nearest;

    find_nearest(reading->rules, WHOLE_NUMBER, reading->chars, reading->length, &nearest);
    if (nearest.shape)
        return read_letters_as_digits(reading, nearest.shape);

    char padded[MAX_LENGTH];
    size_t length =
        restore_zeros && !has_second_reading(reading) ? restore_lost_zeros(reading, padded) : 0;

    if (length > 0)
        memcpy(reading->chars, padded, reading->length = length);
    return length > 0;
}

bool clean(Reading *reading, bool restore_zeros)
{
    unwrap(reading);
    return clean_unwrapped(reading, restore_zeros);
}

bool clean_or_fill(Reading *reading, void (*poll)(void))
{
    unwrap(reading);

    const char *blank = memchr(reading->chars, BLANK, reading->length);

    if (!blank)
        return clean_unwrapped(reading, false);

    /* A respelled value may be a number without its ? only as it was typed. */
    return is_plausible(reading) && !reading->is_rearranged &&
           fill_question_marks(reading, blank, poll);
}
