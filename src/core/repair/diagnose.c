#include "core/repair/diagnose.h"

#include "core/repair/clean.h"
#include "core/text/notation.h"

#define MASK_RUN 4

/* A walk over the whole source, which may be longer than what the reader kept. */
typedef struct Survey {
    const Reading *reading;
    Diagnosis *diagnosis;
    const Form *form; /* NULL if the length is wrong */
    CharSet alphabet;
    CharSet payload_alphabet;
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
    const Rules *rules = reading->rules;
    Diagnosis *diagnosis = survey->diagnosis;
    size_t index = diagnosis->length++;
    CharSet class = c == 'X' ? survey->payload_alphabet : survey->alphabet;

    if (index >= rules->check_start)
        index += unwritten_checks(reading);
    if (survey->form)
        class = class_at(survey->form, reading->length, index);

    survey->x_run = c == 'X' && is_blank(c, class) ? survey->x_run + 1 : 0;
    survey->is_masked |= survey->x_run == MASK_RUN || c == FOLDED_BULLET ||
                         (c == '*' && !charset_has(rules->alphabet, c));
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

/* The first fault of form, or STATUS_VALID if there is none. */
static Status find_malformation(const Reading *reading, Diagnosis *diagnosis)
{
    const Rules *rules = reading->rules;
    const Form *led = form_by_lead(rules, reading->chars, reading->length);
    Survey survey = {
        .reading = reading,
        .diagnosis = diagnosis,
        .form = form_for(rules, reading->chars, reading->length),
        .alphabet = led ? led->alphabet : rules->alphabet,
        .payload_alphabet = led ? led->payload_alphabet : rules->payload_alphabet,
    };

    survey_source(&survey);
    diagnosis->form = survey.form ? survey.form : led;
    if (diagnosis->length == 0 && !diagnosis->first_misfit)
        return STATUS_EMPTY;
    if (survey.is_masked || reading->misreading == MISREAD_MASK)
        return STATUS_MASKED;
    if (diagnosis->first_misfit || !reading->is_regular) {
        if (scientific_notation(reading->body) != NOT_SCIENTIFIC)
            return STATUS_SCIENTIFIC_NOTATION;
        if (decimal_fraction(reading->body).mark)
            return STATUS_DECIMAL_FRACTION;
    }
    if (reading->misreading)
        return STATUS_BAD_GROUPING;
    if (diagnosis->first_misfit)
        return STATUS_BAD_CHARACTER;
    if (!survey.form)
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

/* Borrows the number to write the right checks into, and puts it back as it was. */
static void find_expected(const Form *form, char *number, size_t length, char *expected)
{
    char *field = number + length - form->check_to_end;
    char given[MAX_CHECK_WIDTH];

    memcpy(given, field, form->check_width);
    if (write_checks(form->rules, number, length) != STATUS_BAD_CHECKSUM)
        memcpy(expected, field, form->check_width);
    memcpy(field, given, form->check_width);
}

static void explain_verdict(const Reading *reading, Diagnosis *diagnosis)
{
    const Form *form = form_for(reading->rules, reading->chars, reading->length);

    diagnosis->form = form;
    if (diagnosis->status == STATUS_BAD_CHECKSUM && reading->part == WHOLE_NUMBER) {
        find_expected(form, reading->chars, reading->length, diagnosis->expected);
        if (has_spreadsheet_zeros(reading->chars, reading->length))
            diagnosis->cause = CAUSE_SPREADSHEET_PRECISION;
    } else if (diagnosis->status == STATUS_BAD_COMPONENT) {
        if (!has_allowed_prefix(form, reading->chars))
            diagnosis->cause = CAUSE_PREFIX;
        else if (form->starts_with)
            diagnosis->cause = CAUSE_INNER_NUMBER;
    }
}

Diagnosis diagnose(const Reading *reading)
{
    const Rules *rules = reading->rules;
    bool is_payload = reading->part == PAYLOAD;
    Diagnosis diagnosis = {0};

    if (is_plausible(reading) && !is_payload)
        diagnosis.status = verify(rules, reading->chars, reading->length);
    if (!is_final(diagnosis.status))
        diagnosis.status = find_malformation(reading, &diagnosis);
    if (is_payload && diagnosis.status == STATUS_VALID)
        diagnosis.status = write_checks(rules, reading->chars, reading->length);

    if (is_final(diagnosis.status))
        explain_verdict(reading, &diagnosis);
    else if (diagnosis.status == STATUS_BAD_LENGTH && !is_payload && has_lost_zeros(reading))
        diagnosis.cause = CAUSE_LOST_ZEROS;
    return diagnosis;
}
