/* What must hold between the verbs, whatever the value. The fuzzers and tests share it. */
#include "core/check/generate.h"
#include "core/check/nearest.h"
#include "core/check/print_in_fours.h"
#include "core/check/render.h"
#include "core/check/sample.h"
#include "core/repair/clean.h"
#include "core/repair/suggest.h"
#include "core/solvers/fill.h"
#include "core/text/fours.h"
#include "support.h"

/* Keeps a search's cost in step with the rest. */
#define MOST_WORK 200000

typedef struct Results {
    Search search;
    const Rules *rules;
    size_t count;
    char **numbers;
} Results;

static bool collect(Search *search, const char *number, size_t length)
{
    Results *results = (Results *)search;

    EXPECT(verify_exactly(results->rules, number, length) == STATUS_VALID);
    results->numbers = realloc(results->numbers, (results->count + 1) * sizeof(char *));
    results->numbers[results->count++] = strndup(number, length);
    return true;
}

static int by_text(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static void expect_ascending_and_free(Results *results)
{
    for (size_t i = 1; i < results->count; i++)
        EXPECT(by_text(&results->numbers[i - 1], &results->numbers[i]) < 0);
    for (size_t i = 0; i < results->count; i++)
        free(results->numbers[i]);
    free(results->numbers);
}

static bool is_same(const Reading *reading, const char *chars, size_t length)
{
    return reading->length == length && memcmp(reading->chars, chars, length) == 0;
}

static void check_rendering(const Reading *valid)
{
    const Layout *layout = tables_of(valid)->layout;
    char *number = exact_copy(valid->chars, valid->length);
    const char *template = print_template(layout, number);
    char *result = malloc(template ? MAX_PRINT_LENGTH : MAX_LENGTH);

    if (template) {
        Reading back = read_exactly(valid->rules, result, write_printed(template, number, result),
                                    WHOLE_NUMBER);

        EXPECT(is_valid_reading(&back) && is_same(&back, number, valid->length));
        free_reading(&back);
    }
    if (tables_of(valid)->prints_in_fours) {
        char in_fours[MAX_PRINT_LENGTH];
        size_t size = write_in_fours(number, valid->length, in_fours);

        EXPECT(template && size == strlen(template) && memcmp(in_fours, result, size) == 0);
    }
    if (layout->key)
        EXPECT(write_key(tables_of(valid), number, valid->length, result) <= MAX_LENGTH);
    free(result);
    free(number);
}

/* A valid number meets each condition, and without its checks it is a payload that has a number. */
static void check_parts(const Reading *valid)
{
    const Layout *layout = tables_of(valid)->layout;
    char *payload = malloc(valid->length);
    char *number = malloc(valid->length + MAX_MARKED);
    size_t length = 0;

    EXPECT(!failed_condition(layout, valid->chars));
    for (size_t i = 0; i < valid->length; i++)
        if (!(layout->marked & bit_at(valid->length - 1 - i)))
            payload[length++] = valid->chars[i];

    /* A condition may refuse the check that is written, where another is accepted too. */
    memcpy(number, valid->chars, valid->length);
    if (layout->marked && length > 0 &&
        write_and_verify(tables_of(valid), number, valid->length) == STATUS_VALID) {
        Generated generated = generate(valid->rules, payload, length, number);

        EXPECT(generated.status == STATUS_VALID &&
               verify_exactly(valid->rules, number, generated.length) == STATUS_VALID);
    }
    free(number);
    free(payload);
}

/* Without the shortcuts that pass over some of them. */
static Status best_of_candidates(const Rules *rules, const char *bytes, size_t size)
{
    Status best = STATUS_EMPTY;

    for (const LayoutTables *tables = first_candidate(rules, bytes, size, size); tables;
         tables = tables->next) {
        Status status = verify_layout(tables, bytes, size);

        best = status > best ? status : best;
    }
    return best == STATUS_EMPTY ? STATUS_BAD_LENGTH : best;
}

static void check_verdicts(const Reading *reading, const char *bytes, size_t size)
{
    char number[MAX_LENGTH];
    size_t length = 0;
    Status in_place = verify(reading->rules, bytes, size);
    Status in_fours = verify_in_fours(reading->rules, bytes, size, number, &length);
    Diagnosis diagnosis = diagnose(reading);

    EXPECT(in_place == best_of_candidates(reading->rules, bytes, size));
    EXPECT((diagnosis.status == STATUS_VALID) == is_valid_reading(reading));
    if (is_final(in_place))
        EXPECT(diagnosis.status == in_place && is_same(reading, bytes, size));
    if (reads_as_it_is(reading->rules, bytes, size))
        EXPECT(is_same(reading, bytes, size));
    if (is_final(in_fours) && !is_final(in_place))
        EXPECT(diagnosis.status == in_fours && is_same(reading, number, length));
    if (diagnosis.status == STATUS_BAD_CHARACTER)
        EXPECT(diagnosis.first_misfit >= 1 && diagnosis.first_misfit <= size);
    if (diagnosis.status == STATUS_VALID) {
        check_rendering(reading);
        check_parts(reading);
    }
}

static void check_payload(const Rules *rules, const char *bytes, size_t size)
{
    Reading reading = read_exactly(rules, bytes, size, PAYLOAD);

    if (diagnose(&reading).status == STATUS_VALID) {
        char *payload = exact_copy(reading.chars, reading.length);
        char *number = malloc(reading.length + MAX_MARKED);
        Generated generated = generate(rules, payload, reading.length, number);

        EXPECT(is_final(generated.status));
        EXPECT(verify_layout(generated.tables, number, generated.length) == generated.status);
        explain_status(generated.status, generated.tables, number, generated.length);
        free(number);
        free(payload);
    }
    free_reading(&reading);
}

/* A repair may add leading zeros and drop a fraction, but changes no digit that it keeps. */
static void check_clean(const Rules *rules, const char *bytes, size_t size, bool restore_zeros,
                        bool fills)
{
    Reading before = read_exactly(rules, bytes, size, WHOLE_NUMBER);
    Reading after = read_exactly(rules, bytes, size, WHOLE_NUMBER);
    bool was_valid = is_valid_reading(&before);

    if ((fills ? clean_or_fill(&after, keep_going) : clean(&after, restore_zeros))) {
        EXPECT(is_usual(rules, after.chars, after.length));
        unwrap(&before);
        EXPECT(after.length == before.length || (restore_zeros && after.length > before.length));

        size_t prefix = prefix_length(rules, before.chars, before.length);

        for (size_t i = 0, added = after.length - before.length; i < before.length; i++)
            EXPECT(after.chars[i < prefix ? i : added + i] == before.chars[i] ||
                   (!was_valid && strchr(fills ? "?OIL" : "OIL", before.chars[i])));
    } else if (was_valid && !before.has_breaks) {
        EXPECT(!is_usual(rules, before.chars, before.length));
    }
    free_reading(&before);
    free_reading(&after);
}

/* Every character in the place of a single blank, with no help from the solver. */
static size_t count_by_brute_force(const Reading *reading, size_t index)
{
    char *number = exact_copy(reading->chars, reading->length);
    size_t count = 0;

    for (number[index] = ' '; number[index] <= '_'; number[index]++)
        count += verify(reading->rules, number, reading->length) == STATUS_VALID;
    free(number);
    return count;
}

static void check_completions(const Rules *rules, const char *bytes, size_t size)
{
    Reading reading = read_exactly(rules, bytes, size, WHOLE_NUMBER);
    Results results = {{.found = collect, .poll = keep_going}, .rules = rules};
    Status status = diagnose(&reading).status;
    Blanks blanks;

    find_blanks(&reading, &blanks);
    if (blanks.fillings > MAX_FILLINGS || blanks.fillings * reading.length < MOST_WORK) {
        SearchLimit limit = find_completions(&results.search, &reading);

        if (limit != WITHIN_LIMITS || status != STATUS_INCOMPLETE)
            EXPECT(results.count == (limit == WITHIN_LIMITS && status == STATUS_VALID));
        else if (blanks.count == 1)
            EXPECT(results.count == count_by_brute_force(&reading, blanks.index[0]));
    }
    expect_ascending_and_free(&results);
    free_reading(&reading);
}

static void check_suggestions(const Rules *rules, const char *bytes, size_t size)
{
    Reading reading = read_exactly(rules, bytes, size, WHOLE_NUMBER);
    Results results = {{.found = collect, .poll = keep_going}, .rules = rules};
    bool is_valid = is_valid_reading(&reading);

    if (reading.length > MAX_SEARCH_LENGTH)
        EXPECT(find_suggestions(&results.search, &reading) == TOO_LONG);
    else if (reading.length * reading.length * CHARSET_SIZE < MOST_WORK)
        EXPECT(find_suggestions(&results.search, &reading) == WITHIN_LIMITS);
    EXPECT(!is_valid || results.count == 0);
    if (results.count > 0)
        qsort(results.numbers, results.count, sizeof(char *), by_text);
    expect_ascending_and_free(&results);
    free_reading(&reading);
}

/* The digits that fill a hyphen are those that make the number valid in its place. */
static void check_hyphen_fill(Filler *filler, const Reading *reading)
{
    int fits = fill_hyphen(filler, reading->source);
    Source source = reading->source;

    take_if(&source, '\'');
    for (int digit = 0; fits != NOT_ONE_BLANK && digit < 10; digit++) {
        char number[MAX_LENGTH];
        size_t length = 0;
        Source rest = source;

        for (char c; (c = take_visible(&rest)) != FOLDED_END;)
            number[length++] = (char)(is_digit(c) ? c : '0' + digit);
        EXPECT((verify_exactly(filler->rules, number, length) == STATUS_VALID) ==
               (fits >> digit & 1));
    }
}

static void check_fill(const Reading *reading, const char *bytes, size_t size)
{
    static Filler fillers[2];
    const char *name = reading->rules->scheme->name ? reading->rules->scheme->name : "";
    bool is_luhn = strcmp(name, "luhn") == 0;
    Filler *filler = &fillers[is_luhn];

    if (!is_luhn && strcmp(name, "mynumber") != 0)
        return;
    if (!filler->rules)
        init_filler(filler, reading->rules);

    Diagnosis diagnosis = diagnose(reading);
    int in_place = fill_blank(filler, bytes, size);
    int fits =
        reading->is_regular ? fill_blank(filler, reading->chars, reading->length) : NOT_ONE_BLANK;

    EXPECT(reading->misreading ||
           (fits != NOT_ONE_BLANK) ==
               (diagnosis.status == STATUS_INCOMPLETE && diagnosis.blanks == 1));
    EXPECT(in_place == NOT_ONE_BLANK || in_place == fits);
    check_hyphen_fill(filler, reading);
}

void check_properties(const Rules *rules, const char *bytes, size_t size)
{
    char *value = exact_copy(bytes, size);

    set_context(rules->scheme->name, value, size);

    Reading reading = read_exactly(rules, value, size, WHOLE_NUMBER);

    check_verdicts(&reading, value, size);
    check_fill(&reading, value, size);
    check_payload(rules, value, size);
    check_clean(rules, value, size, false, false);
    check_clean(rules, value, size, true, false);
    check_clean(rules, value, size, false, true);
    check_completions(rules, value, size);
    check_suggestions(rules, value, size);
    if (rules->scheme->longest != UNLIMITED)
        free(check_search(targets_of(rules), value, size, NULL));
    free_reading(&reading);
    free(value);
}

void check_definition(const char *text, size_t size)
{
    Refusal refusal;

    set_context(NULL, text, size);

    const Rules *rules = rules_defined(text, size, &refusal);
    char number[MAX_LENGTH];

    if (!rules) {
        EXPECT(refusal.cause && refusal.position >= 1 && refusal.position <= size + 1);
        return;
    }
    for (uint64_t seed = 0; seed < 2 && rules->scheme->layout_count < 40; seed++) {
        size_t length = sample(rules, seed, keep_going, number);

        if (length == 0)
            return;
        EXPECT(verify_exactly(rules, number, length) == STATUS_VALID);
        check_with_damage(rules, number, length);
    }
}
