#include "core/infer/infer.h"

#include <math.h>

#include "core/infer/solution.h"

/* Samples without a check get a rule less than once in 2^20 times. */
#define MARGIN_BITS 20
#define FEWEST_SAMPLES 6
#define LEAST_SHARE 0.75
#define SAMPLES_A_REMAINDER 7 /* with which one is absent by chance once in a thousand times */

Toolkit prepare_toolkit(Allocator allocate)
{
    static const char ANY[] = "shape c{1,}<c>; check iso7064_37_36";
    Refusal refusal;

    return (Toolkit){
        compile_scheme(parse_scheme(ANY, strlen(ANY), NULL, allocate, &refusal), allocate),
        prepare_named_checks(allocate)};
}

typedef struct Task {
    const Inference *inference;
    const Sample *samples;
    size_t count;
    size_t by_length[MAX_LENGTH + 1];
    double margin;

    Solution *solutions[MAX_LENGTH];
    Cohort cohorts[MAX_LENGTH]; /* the rows that fit each */
    size_t solution_count;
} Task;

/* A place that repeats another, as in cn285/cn285, is no check. */
static uint64_t repeated_places(const Cohort *cohort)
{
    uint64_t repeated = 0;

    for (size_t place = 0; place < cohort->length; place++)
        for (size_t other = 0; other < place; other++) {
            size_t differing = 0;

            for (size_t i = 0; i < cohort->count && differing <= cohort->count / 10; i++)
                differing += cohort->rows[i][place] != cohort->rows[i][other];
            if (differing <= cohort->count / 10)
                repeated |= bit_at(place) | bit_at(other);
        }
    return repeated;
}

static bool find_check(const Task *task, Inquiry *inquiry)
{
    const Cohort *cohort = &inquiry->cohort;

    memset(inquiry->seen, 0, sizeof inquiry->seen);
    for (size_t i = 0; i < cohort->count; i++)
        for (size_t place = 0; place < cohort->length; place++)
            inquiry->seen[place] |= bit_at(cohort->rows[i][place]);
    inquiry->fields &= ~repeated_places(cohort);
    inquiry->has_found = false;
    try_familiar(inquiry, task->inference->toolkit->named);
    if (!is_settled(inquiry))
        solve_for_weights(inquiry, task->inference->allocate);
    return inquiry->has_found;
}

static void take_check(Solution *solution, Inquiry *inquiry)
{
    Cohort *cohort = &inquiry->cohort;
    size_t index = solution->check_count++;
    size_t kept = 0;

    if (index > 0 && inquiry->best.field < solution->checks->field)
        solution->checks[index--] = solution->checks[0];
    solution->checks[index] = inquiry->best;
    for (size_t i = 0; i < cohort->count; i++)
        if (fits(&inquiry->best, cohort->rows[i], cohort->length))
            cohort->rows[kept++] = cohort->rows[i];
    solution->fits = cohort->count = kept;
}

/* A remainder whose rows nearly all miss may send them on to other weights. */
static void find_fallback(const Task *task, Inquiry *inquiry)
{
    Hypothesis *check = &inquiry->best;
    const Cohort *cohort = &inquiry->cohort;
    size_t misses[LARGEST_MODULUS + 1] = {0};
    unsigned worst = 0;

    for (size_t i = 0; i < cohort->count && !check->named; i++) {
        unsigned remainder = remainder_of(check, cohort->rows[i], cohort->length);

        misses[remainder] += !fits(check, cohort->rows[i], cohort->length);
        worst = misses[remainder] > misses[worst] ? remainder : worst;
    }
    if (2 * misses[worst] * check->modulus < cohort->count)
        return;

    Inquiry *second = memcpy(task->inference->allocate(sizeof *second), inquiry, sizeof *second);

    second->cohort.rows = task->inference->allocate(cohort->count * sizeof *cohort->rows);
    second->cohort.count = 0;
    second->fields = field_places(check);
    for (size_t i = 0; i < cohort->count; i++)
        if (remainder_of(check, cohort->rows[i], cohort->length) == worst)
            second->cohort.rows[second->cohort.count++] = cohort->rows[i];
    if (find_check(task, second) && !second->best.named && !second->best.tabulated &&
        second->best.width == check->width) {
        check->checks[worst] = NO_SYMBOL;
        check->fallback = &second->best;
    }
}

/* One to the right of the first may cover it, and one to the left may not. */
static bool find_second_check(const Task *task, const Hypothesis *first, Inquiry *inquiry)
{
    size_t length = inquiry->cohort.length;

    inquiry->other = first;
    inquiry->fields =
        inquiry->usable & -bit_at(first->field + first->width) & ~covered_places(first, length);
    if (inquiry->fields && find_check(task, inquiry))
        return true;
    inquiry->fields = places_from(0, first->field);
    inquiry->usable &= ~field_places(first);
    return inquiry->fields && find_check(task, inquiry);
}

static bool solve_lengths(Task *task, size_t shortest, size_t longest, bool is_thorough)
{
    Allocator allocate = task->inference->allocate;
    Solution *solution = allocate(sizeof *solution);
    Inquiry *inquiry = allocate(sizeof *inquiry);

    inquiry->cohort = cohort_of(task->samples, task->count, shortest, longest, allocate);
    inquiry->fields = inquiry->usable = places_from(0, longest);
    inquiry->margin = task->margin;
    inquiry->is_thorough = is_thorough;
    inquiry->poll = task->inference->poll;
    solution->shortest = shortest;
    solution->length = longest;
    if (!find_check(task, inquiry))
        return false;
    find_fallback(task, inquiry);
    take_check(solution, inquiry);
    if (shortest == longest && find_second_check(task, solution->checks, inquiry))
        take_check(solution, inquiry);
    if (!set_classes(solution, &inquiry->cohort, false, allocate))
        return false;
    task->cohorts[task->solution_count] = inquiry->cohort;
    task->solutions[task->solution_count++] = solution;
    return true;
}

static const char *alphabet_of(const Solution *solution)
{
    return solution->checks->named ? solution->checks->named->alphabet : NULL;
}

/* Layouts with the same checks share them. An alphabet holds for all after it, so those go last. */
static void write_definition(const Task *task, Text *text)
{
    Text *checks = task->inference->allocate(2 * sizeof *checks);
    Text *earlier = checks + 1;

    for (int has_alphabet = 0; has_alphabet <= 1; has_alphabet++)
        for (size_t i = 0; i < task->solution_count; i++) {
            const Solution *solution = task->solutions[i];

            if ((alphabet_of(solution) != NULL) != has_alphabet)
                continue;
            checks->size = 0;
            for (size_t k = 0; k < solution->check_count; k++)
                append_check(checks, solution, &solution->checks[k]);
            if (has_alphabet || strcmp(checks->chars, earlier->chars) != 0) {
                append(text, text->size ? "%s; " : "%s", earlier->chars);
                append(text, has_alphabet ? "alphabet %s; shape" : "shape", alphabet_of(solution));
                *earlier = *checks;
            }
            append(text, " ");
            append_shape(text, solution);
        }
    append(text, "%s", earlier->chars);
}

static const char *kept(const Task *task, const Text *text)
{
    return text->size ? memcpy(task->inference->allocate(text->size + 1), text->chars, text->size)
                      : NULL;
}

/* Whether a check gives nothing for some remainder, which so few samples may lack by chance. */
static bool has_doubtful_gap(const Solution *solution)
{
    for (const Hypothesis *check = solution->checks;
         check < solution->checks + solution->check_count; check++)
        if (!check->named && !check->fallback &&
            solution->fits < SAMPLES_A_REMAINDER * (size_t)check->modulus &&
            memchr(check->checks, NO_SYMBOL, check->modulus))
            return true;
    return false;
}

static void write_note(const Task *task, size_t misfits, Text *note)
{
    for (size_t i = 0; i < task->solution_count; i++) {
        const Solution *solution = task->solutions[i];

        if (has_doubtful_gap(solution))
            append(
                note,
                "%sSome remainder is in no sample of %zu characters, and is refused, but they are too few to show that it is never issued.",
                note->size ? " " : "", solution->length);
        if (!solution->open)
            continue;
        append(note, "%sThe samples leave open the weight of place%s ", note->size ? " " : "",
               count_bits(solution->open) > 1 ? "s" : "");
        append_places(note, solution->open);
        append(note, " of %zu, so the shape takes there only what they show.", solution->length);
    }
    if (misfits > 0)
        append(note, "%s%zu of %zu samples do not fit.", note->size ? " " : "", misfits,
               task->count);
}

static size_t fewest_free_places(const Task *task)
{
    size_t fewest = MAX_LENGTH;

    for (size_t i = 0; i < task->solution_count; i++) {
        const Solution *solution = task->solutions[i];
        size_t count = 0;

        for (size_t index = 0; index < solution->length; index++)
            count += count_bits(solution->classes[index]) > 1;
        for (size_t k = 0; k < solution->check_count; k++)
            count -= solution->checks[k].width;
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

/* The parser and the verifier have the last word, as for any definition. */
static Inferred result_of(const Task *task)
{
    Allocator allocate = task->inference->allocate;
    Text *text = allocate(2 * sizeof *text);
    Inferred result = {.free_places = fewest_free_places(task)};
    Refusal refusal;

    write_definition(task, text);

    const Scheme *scheme =
        is_full(text) ? NULL : parse_scheme(text->chars, text->size, NULL, allocate, &refusal);
    const Rules *rules = scheme ? compile_scheme(scheme, allocate) : NULL;

    for (size_t i = 0; rules && i < task->count; i++) {
        char number[MAX_LENGTH];

        result.fits +=
            verify(rules, number, write_sample(&task->samples[i], number)) == STATUS_VALID;
    }
    if ((double)result.fits < LEAST_SHARE * (double)task->count)
        return (Inferred){0};
    write_note(task, task->count - result.fits, text + 1);
    result.definition = kept(task, text);
    result.rules = rules;
    result.note = kept(task, text + 1);
    return result;
}

/* A length that few samples have may be that of wrong ones. */
static bool is_common(const Task *task, size_t length)
{
    return task->by_length[length] > task->count / 100;
}

static Inferred infer_across_lengths(Task *task)
{
    size_t shortest = MAX_LENGTH;
    size_t longest = 0;
    size_t most = 0;

    for (size_t length = 0; length <= MAX_LENGTH; length++) {
        shortest = task->by_length[length] > 0 && length < shortest ? length : shortest;
        longest = is_common(task, length) ? length : longest;
        most = task->by_length[length] > most ? task->by_length[length] : most;
    }
    task->solution_count = 0;
    if (shortest >= longest || longest < 3 || 10 * most > 9 * task->count ||
        !solve_lengths(task, shortest, longest, false))
        return (Inferred){0};
    return result_of(task);
}

static Inferred infer_by_length(Task *task)
{
    size_t unexplained = 0;

    task->solution_count = 0;
    for (size_t length = 1; length <= MAX_LENGTH && 4 * unexplained <= task->count; length++) {
        size_t count = task->by_length[length];

        if (count < FEWEST_SAMPLES || length < 3 ||
            !solve_lengths(task, length, length,
                           task->inference->is_thorough && 20 * count > task->count))
            unexplained += count;
    }
    return task->solution_count && 4 * unexplained <= task->count ? result_of(task) : (Inferred){0};
}

/* The same, without trusting a named algorithm at places that never change. */
static Inferred cautious_variant(Task *task)
{
    for (size_t i = 0; i < task->solution_count; i++)
        if (!set_classes(task->solutions[i], &task->cohorts[i], true, task->inference->allocate))
            return (Inferred){0};
    return result_of(task);
}

static size_t add_result(Inferred *results, size_t count, Inferred result)
{
    for (size_t i = 0; i < count && result.definition; i++)
        if (strcmp(results[i].definition, result.definition) == 0)
            return count;
    results[count] = result;
    return count + (result.definition != NULL);
}

size_t infer(const Inference *inference, const Sample *samples, size_t count,
             Inferred results[MOST_INFERRED])
{
    Task task = {.inference = inference, .samples = samples, .count = count};
    size_t lengths = 0;

    for (size_t i = 0; i < count; i++)
        lengths += task.by_length[samples[i].length]++ == FEWEST_SAMPLES - 1;
    task.margin = MARGIN_BITS + log2(lengths > 1 ? (double)lengths + 1 : 1);
    if (count < FEWEST_SAMPLES)
        return 0;

    Inferred across = infer_across_lengths(&task);
    size_t found = 0;

    if (100 * across.fits >= 96 * count)
        return add_result(results, 0, across);

    /* One rule for all lengths is the simpler, unless the others explain clearly more. */
    Inferred by_length = infer_by_length(&task);

    if (across.fits + count / 50 >= by_length.fits)
        found = add_result(results, found, across);
    if (by_length.fits > across.fits) {
        found = add_result(results, found, by_length);
        found =
            inference->is_thorough ? add_result(results, found, cautious_variant(&task)) : found;
    }
    return found;
}
