#include "core/repair/diagnose.h"

#include "core/check/generate.h"
#include "core/check/nearest.h"
#include "core/repair/zeros.h"
#include "core/text/notation.h"

#define MASK_RUN 4

/* A walk over the whole source, which may be longer than what the reader kept. */
typedef struct Survey {
    const Reading *reading;
    Diagnosis *diagnosis;
    const Shape *shape; /* NULL if the length is wrong */
    Family family;
    size_t x_run;
    bool is_masked;
} Survey;

static void note_misfit(Diagnosis *diagnosis, size_t position)
{
    if (diagnosis->first_misfit == 0)
        diagnosis->first_misfit = position;
}

/* With a wrong length there are no places, so the alphabets stand in for them. */
static void survey_character(Survey *survey, char c, size_t position)
{
    const Reading *reading = survey->reading;
    Diagnosis *diagnosis = survey->diagnosis;
    size_t index = diagnosis->length++;
    CharSet class = survey->family.alphabets[c == 'X' ? PAYLOAD : WHOLE_NUMBER];

    if (reading->is_rearranged)
        class = UINT64_MAX; /* it was taken only because it fits */
    else if (survey->shape)
        class = class_at(survey->shape, reading->length, index);

    survey->x_run = c == 'X' && is_blank(c, class) ? survey->x_run + 1 : 0;
    survey->is_masked |= survey->x_run == MASK_RUN || c == FOLDED_BULLET ||
                         (c == '*' && !charset_has(survey->family.alphabets[WHOLE_NUMBER], c));
    if (is_blank(c, class)) {
        if (diagnosis->blanks++ == 0)
            diagnosis->first_blank = position;
    } else if (!charset_has(class, c)) {
        note_misfit(diagnosis, position);
    }
}

static void survey_source(Survey *survey)
{
    Source source = survey->reading->source;
    Source body = survey->reading->body;
    size_t position = 1;
    size_t open_separator = 0;

    for (; source.at < body.at; position++)
        take_character(&source);
    for (; body.at < body.end; position++) {
        char c = take_character(&body);

        if (is_separator(c) && survey->diagnosis->length == 0) {
            note_misfit(survey->diagnosis, position);
        } else if (is_separator(c)) {
            open_separator = open_separator ? open_separator : position;
        } else if (is_significant(c)) {
            open_separator = 0;
            survey_character(survey, c, position);
        }
    }
    note_misfit(survey->diagnosis, open_separator);
}

static bool has_unknown_lead(const Reading *reading)
{
    const Scheme *scheme = reading->rules->scheme;
    uint64_t lengths = scheme->lengths[reading->part];

    return scheme->has_only_leads && lengths & (bit_at(reading->length + 1) - 1) &&
           lengths >= bit_at(reading->length) && is_letter(reading->chars[0]) &&
           is_letter(reading->chars[1]);
}

/* The first fault in how the value is written, or STATUS_VALID if there is none. */
static Status find_malformation(const Reading *reading, Diagnosis *diagnosis)
{
    const Scheme *scheme = reading->rules->scheme;
    Nearest nearest;

    find_nearest(reading->rules, reading->part, reading->chars, reading->length, &nearest);

    Survey survey = {.reading = reading, .diagnosis = diagnosis, .shape = nearest.shape};

    if (nearest.layout)
        survey.family.alphabets[WHOLE_NUMBER] = nearest.layout->shapes[WHOLE_NUMBER].alphabet;
    else
        survey.family = family_of(scheme, reading->part, reading->chars, reading->length);

    bool is_stranger = !nearest.layout && !survey.family.lengths;

    if (is_stranger)
        survey.family = (Family){scheme->lengths[reading->part],
                                 {scheme->alphabets[WHOLE_NUMBER], scheme->alphabets[PAYLOAD]}};
    diagnosis->lengths = survey.family.lengths;
    survey_source(&survey);
    if (diagnosis->length == 0 && !diagnosis->first_misfit)
        return STATUS_EMPTY;
    if (survey.is_masked || reading->misreading == MISREAD_MASK)
        return STATUS_MASKED;
    if (diagnosis->first_misfit || !reading->is_regular) {
        if (scientific_notation(reading->body) != NOT_SCIENTIFIC)
            return STATUS_SCIENTIFIC_NOTATION;
        if (fraction_of(reading).mark)
            return STATUS_DECIMAL_FRACTION;
    }
    if (reading->misreading)
        return STATUS_BAD_GROUPING;
    if (diagnosis->first_misfit)
        return STATUS_BAD_CHARACTER;
    if (is_stranger && has_unknown_lead(reading)) {
        diagnosis->cause = CAUSE_UNKNOWN_LEAD;
        return STATUS_BAD_COMPONENT;
    }
    if (!survey.shape)
        return STATUS_BAD_LENGTH;
    return diagnosis->blanks ? STATUS_INCOMPLETE : STATUS_VALID;
}

static bool has_spreadsheet_zeros(const char *number, size_t length)
{
    if (length <= SPREADSHEET_DIGITS)
        return false;
    for (size_t i = length; i-- > 0;)
        if (i < SPREADSHEET_DIGITS ? !is_digit(number[i]) : number[i] != '0')
            return false;
    return true;
}

static void explain_component(const LayoutTables *tables, const char *number, size_t length,
                              Diagnosis *diagnosis)
{
    const Layout *layout = tables->layout;
    const Condition *condition = failed_condition(layout, number);
    const CheckTables *check = tables->checks;

    if (condition) {
        diagnosis->cause = condition->index == 0 ? CAUSE_PREFIX : CAUSE_CONDITION;
        diagnosis->first_place = condition->index + 1;
        diagnosis->last_place = condition->index + condition->length;
    } else if (layout->date && !has_real_date(layout->date, number)) {
        diagnosis->cause = CAUSE_DATE;
    } else if (layout->rule &&
               !layout->rule->holds(number + layout->rule_offset, length - layout->rule_offset)) {
        diagnosis->cause = CAUSE_RULE;
        diagnosis->complaint = layout->rule->complaint;
    } else {
        while (has_check(check, right_check(check, number, length), number, length))
            check++;
        diagnosis->cause = CAUSE_INNER_CHECK;
        diagnosis->first_place = length - check->distance;
        diagnosis->last_place = diagnosis->first_place + check->width - 1;
    }
}

Diagnosis explain_status(Status status, const LayoutTables *tables, const char *number,
                         size_t length)
{
    Diagnosis diagnosis = {.status = status};

    if (status == STATUS_BAD_COMPONENT)
        explain_component(tables, number, length, &diagnosis);
    return diagnosis;
}

/* Borrows the number to write the right checks into, and puts it back as it was. */
static void find_expected(const LayoutTables *tables, char *number, size_t length, char *expected)
{
    size_t tail = length < MAX_LENGTH ? length : MAX_LENGTH;
    char given[MAX_LENGTH];

    copy_characters(given, number + length - tail, tail);
    for (; tables && !expected[0]; tables = tables->next) {
        Status status = write_and_verify(tables, number, length);

        if (status == STATUS_VALID || status == STATUS_PLACEHOLDER)
            copy_marked(tables, number, length, expected);
        copy_characters(number + length - tail, given, tail);
    }
}

/* Whether the value fills the layout but for `count` places at one end, and is valid with those. */
static bool is_valid_with(const Reading *reading, const LayoutTables *tables, size_t start,
                          size_t count)
{
    const Layout *layout = tables->layout;
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];
    size_t length = shape->longest;
    uint64_t places = places_from(length - start - count, count);
    char number[MAX_LENGTH];

    if (places & (start == 0 ? ~layout->literal : layout->confirmed & ~layout->literal))
        return false;
    memcpy(number + (start == 0 ? count : 0), reading->chars, reading->length);
    for (size_t i = start; i < start + count; i++)
        number[i] = charset_lowest(class_at(shape, length, i));

    /* An ending counts from 1, as in B01. */
    if (start > 0 && charset_has(class_at(shape, length, length - 1), '1'))
        number[length - 1] = '1';
    return verify_layout(tables, number, length) == STATUS_VALID &&
           (start > 0 || is_letter(number[0])) && layout->marked;
}

/* Leading zeros, letters that the scheme fixes in front, or an ending that no check covers. */
static void find_missing_part(const Reading *reading, Diagnosis *diagnosis)
{
    const Rules *rules = reading->rules;
    bool is_too_short = diagnosis->status == STATUS_BAD_LENGTH;
    char padded[MAX_LENGTH];

    if (is_too_short && restore_lost_zeros(reading, padded))
        diagnosis->cause = CAUSE_LOST_ZEROS;
    for (size_t i = 0; i < rules->scheme->layout_count && !diagnosis->cause; i++) {
        const LayoutTables *tables = rules->in_order[i];
        size_t length = tables->layout->shapes[WHOLE_NUMBER].longest;

        if (length == UNLIMITED || length <= reading->length)
            continue;
        diagnosis->missing = length - reading->length;
        if (is_valid_with(reading, tables, 0, diagnosis->missing))
            diagnosis->cause = CAUSE_MISSING_PREFIX;
        else if (is_too_short &&
                 is_valid_with(reading, tables, reading->length, diagnosis->missing))
            diagnosis->cause = CAUSE_MISSING_ENDING;
    }
}

static void explain_checksum(const LayoutTables *tables, char *number, size_t length,
                             Diagnosis *diagnosis)
{
    find_expected(tables, number, length, diagnosis->expected);
    if (has_spreadsheet_zeros(number, length))
        diagnosis->cause = CAUSE_SPREADSHEET_PRECISION;
}

Diagnosis diagnose(const Reading *reading)
{
    char *number = reading->chars;
    size_t length = reading->length;
    bool may_be_number = reading->part == WHOLE_NUMBER && is_plausible(reading);
    const LayoutTables *tables =
        may_be_number ? first_candidate(reading->rules, number, length, length) : NULL;
    Diagnosis diagnosis = {.status = verify_from(tables, number, length)};

    if (diagnosis.status == STATUS_BAD_CHECKSUM)
        explain_checksum(deciding_tables(tables, number, length), number, length, &diagnosis);
    else if (diagnosis.status == STATUS_BAD_COMPONENT)
        explain_component(deciding_tables(tables, number, length), number, length, &diagnosis);
    if (is_final(diagnosis.status))
        return diagnosis;
    diagnosis.status = find_malformation(reading, &diagnosis);
    if (may_be_number &&
        (diagnosis.status == STATUS_BAD_LENGTH || diagnosis.status == STATUS_BAD_CHARACTER))
        find_missing_part(reading, &diagnosis);
    return diagnosis;
}
