#include "core/repair/search.h"

#include "core/check/nearest.h"
#include "core/check/solve.h"
#include "core/repair/diagnose.h"

#define CHARACTERS_BETWEEN_POLLS 16384

bool try_number(Search *search, const char *number, size_t length)
{
    return (!search->verifies_itself && verify(search->rules, number, length) != STATUS_VALID) ||
           search->found(search, number, length);
}

static void count_work(Search *search, size_t characters)
{
    search->work_since_poll += characters;
    if (search->work_since_poll >= CHARACTERS_BETWEEN_POLLS) {
        search->work_since_poll = 0;
        search->poll();
    }
}

bool try_characters(Search *search, char *number, size_t length, size_t index, CharSet choices)
{
    char original = number[index];
    bool goes_on = true;

    number[index] = BLANK;
    count_work(search, length);
    for (choices &= candidates_at(search->rules, number, length, index); choices && goes_on;) {
        number[index] = charset_take(&choices);
        count_work(search, length);
        goes_on = try_number(search, number, length);
    }
    number[index] = original;
    return goes_on;
}

void find_blanks(const Reading *reading, Blanks *blanks)
{
    Nearest nearest;

    find_nearest(reading->rules, WHOLE_NUMBER, reading->chars, reading->length, &nearest);
    blanks->count = 0;
    blanks->fillings = 1;
    for (size_t i = 0; nearest.shape && i < reading->length && blanks->fillings <= MAX_FILLINGS;
         i++) {
        if (reading->chars[i] != BLANK && reading->chars[i] != 'X')
            continue;

        CharSet class = class_at(nearest.shape, reading->length, i);

        if (is_blank(reading->chars[i], class)) {
            blanks->index[blanks->count] = i;
            blanks->class[blanks->count++] = class;
            blanks->fillings *= charset_count(class);
        }
    }
}

static bool fill_from(Search *search, const Reading *reading, const Blanks *blanks, size_t first)
{
    size_t index = blanks->index[first];
    CharSet choices = blanks->class[first];

    if (first + 1 == blanks->count)
        return try_characters(search, reading->chars, reading->length, index, choices);
    while (choices) {
        reading->chars[index] = charset_take(&choices);
        if (!fill_from(search, reading, blanks, first + 1))
            return false;
    }
    return true;
}

void try_fillings(Search *search, const Reading *reading, const Blanks *blanks)
{
    search->rules = reading->rules;
    fill_from(search, reading, blanks, 0);
}

SearchLimit find_completions(Search *search, Reading *reading)
{
    if (reading->length > MAX_SEARCH_LENGTH)
        return TOO_LONG;

    Status status = diagnose(reading).status;
    Blanks blanks;

    if (status == STATUS_VALID)
        search->found(search, reading->chars, reading->length);
    find_blanks(reading, &blanks);
    if (status != STATUS_INCOMPLETE || blanks.count == 0)
        return WITHIN_LIMITS;
    if (blanks.fillings > MAX_FILLINGS)
        return TOO_MANY_FILLINGS;
    try_fillings(search, reading, &blanks);
    return WITHIN_LIMITS;
}
