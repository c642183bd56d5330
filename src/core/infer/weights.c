/*
 * A weighted check is a linear relation. The difference of two right samples obeys it, so a few
 * random differences give the weights, unless a wrong sample is among them; then another draw is
 * tried. Where the check is any table of the remainder, the two must have the same check.
 */
#include "core/infer/features.h"

#include <math.h>

#include "core/check/random.h"

/* After so many rows in a row that add nothing, the rest of the features are taken to be rare. */
#define PATIENCE 4
#define TRIAL_ROWS 12
#define MOST_RELATIONS 6
#define MOST_VOTERS 100

#define FIRST_ROUNDS 5
#define QUICK_ROUNDS 20
#define THOROUGH_ROUNDS 150
#define THOROUGH_WORK 6e7 /* steps of elimination for one variant */
#define RARE_WORK 1e7     /* for a second check that needs a table at each place */

/* The share of wrong samples to allow for. A first check has removed most of them. */
#define WRONG_AT_FIRST 0.25
#define WRONG_AT_SECOND 0.1
#define RISK_OF_NO_RIGHT_DRAW 0.001

#define NO_FIELD SIZE_MAX

typedef struct Solver {
    Inquiry *inquiry;
    Variant variant;
    size_t field; /* NO_FIELD where the check's own value is a feature */
    Features features;

    /* The rows in classes that have one check. */
    const uint8_t **rows;
    size_t class_starts[VALUE_COUNT + 1];
    size_t class_count;

    int draws_done;
    double work;
    uint8_t *remainders; /* of the cohort's rows, while their weights are voted on */
    Row difference;      /* the last that was drawn */
    Echelon echelon;
    Hypothesis hypothesis;
} Solver;

/* A check that is much commoner than the others stands for two remainders, and is left out. */
static void sort_into_classes(Solver *solver)
{
    const Cohort *cohort = &solver->inquiry->cohort;
    size_t counts[VALUE_COUNT] = {0};
    size_t places[VALUE_COUNT];
    size_t commonest = 0;
    size_t symbols = 0;

    for (size_t i = 0; i < cohort->count; i++)
        counts[solver->field == NO_FIELD ? 0 : cohort->rows[i][solver->field]]++;
    for (size_t symbol = 0; symbol < VALUE_COUNT; symbol++) {
        symbols += counts[symbol] > 0;
        commonest = counts[symbol] > counts[commonest] ? symbol : commonest;
    }
    if (2 * counts[commonest] * symbols > 3 * cohort->count)
        counts[commonest] = 0;
    solver->class_count = 0;
    for (size_t symbol = 0; symbol < VALUE_COUNT; symbol++) {
        places[symbol] = solver->class_starts[solver->class_count];
        if (counts[symbol] >= 2)
            solver->class_starts[++solver->class_count] = places[symbol] + counts[symbol];
    }
    for (size_t i = 0; i < cohort->count; i++) {
        size_t symbol = solver->field == NO_FIELD ? 0 : cohort->rows[i][solver->field];

        if (counts[symbol] >= 2)
            solver->rows[places[symbol]++] = cohort->rows[i];
    }
}

/* Draws without repeats, a class at a time, and sets each row against the first of its class. */
typedef struct Draw {
    size_t class;
    size_t classes_left;
    size_t next;
} Draw;

static const uint8_t *draw_row(Solver *solver, Draw *draw)
{
    size_t left = solver->class_starts[draw->class + 1] - draw->next;
    const uint8_t **chosen = &solver->rows[draw->next + draw_below(&solver->inquiry->random, left)];
    const uint8_t *row = *chosen;

    *chosen = solver->rows[draw->next];
    return solver->rows[draw->next++] = row;
}

static bool draw_difference(Solver *solver, Draw *draw)
{
    if (draw->next == solver->class_starts[draw->class + 1]) {
        if (draw->classes_left-- == 0)
            return false;
        draw->class = (draw->class + 1) % solver->class_count;
        draw->next = solver->class_starts[draw->class];
        draw_row(solver, draw);
    }

    const uint8_t *first = solver->rows[solver->class_starts[draw->class]];
    const uint8_t *row = draw_row(solver, draw);
    const Feature *feature = solver->features.items;
    unsigned offset = ABSENT * solver->echelon.modulus; /* keeps a difference above 0 */
    uint16_t *column = solver->difference.columns;

    for (const Feature *end = feature + solver->features.count; feature < end; feature++)
        *column++ = (uint16_t)(offset + feature->of[row[feature->place]] -
                               feature->of[first[feature->place]]);
    return true;
}

static bool holds_for_most(Solver *solver, Draw draw, const uint8_t *weights)
{
    size_t misses = 0;

    for (size_t tried = 0; tried < TRIAL_ROWS && draw_difference(solver, &draw); tried++) {
        uint32_t total = 0;

        for (size_t i = 0; i < solver->features.count; i++)
            total += (uint32_t)solver->difference.columns[i] * weights[i];
        if ((misses += total % solver->echelon.modulus != 0) > TRIAL_ROWS / 2 ||
            misses > tried / 2 + 2)
            return false;
    }
    return true;
}

static double cost_of_weights(const Solver *solver, unsigned modulus)
{
    return ((double)solver->features.count - (solver->field == NO_FIELD)) * log2(modulus) +
           log2(8.0 * VARIANT_COUNT * LARGEST_MODULUS);
}

static size_t consider_weights(Solver *solver, const uint8_t *weights)
{
    Hypothesis *hypothesis = &solver->hypothesis;

    set_terms(&solver->features, weights, hypothesis);
    hypothesis->has_carries = solver->variant == WITH_CARRIES;
    hypothesis->cost = cost_of_weights(solver, hypothesis->modulus);
    return consider(solver->inquiry, hypothesis);
}

static void set_remainders(Solver *solver)
{
    const Cohort *cohort = &solver->inquiry->cohort;

    for (size_t i = 0; i < cohort->count; i++)
        solver->remainders[i] =
            (uint8_t)remainder_of(&solver->hypothesis, cohort->rows[i], cohort->length);
}

/* A feature that few rows have may have been in none of those drawn. They vote on its weight. */
static bool reweigh(Solver *solver, size_t index, uint8_t *weights)
{
    const Cohort *cohort = &solver->inquiry->cohort;
    const Feature *feature = &solver->features.items[index];
    Hypothesis *hypothesis = &solver->hypothesis;
    unsigned modulus = hypothesis->modulus;
    size_t votes[LARGEST_MODULUS] = {0};
    unsigned best = 0;

    for (size_t i = 0, voters = 0; i < cohort->count && voters < MOST_VOTERS; i++) {
        const uint8_t *row = cohort->rows[i];
        unsigned amount = feature->of[row[feature->place]] % modulus;
        unsigned remainder = solver->remainders[i];
        unsigned symbol = symbol_at(row, hypothesis->field, hypothesis->width);

        voters += amount != 0;
        for (unsigned change = 0; amount && change < modulus; change++) {
            votes[change] += hypothesis->checks[remainder] == symbol;
            remainder += remainder + amount < modulus ? amount : amount - modulus;
        }
    }
    for (unsigned change = 1; change < modulus; change++)
        best = votes[change] > votes[best] + 1 ? change : best;
    if (best == 0)
        return false;
    weights[index] = (uint8_t)((weights[index] + best) % modulus);
    set_terms(&solver->features, weights, hypothesis);
    set_remainders(solver);
    return true;
}

static void try_field(Solver *solver, size_t field, size_t width, const uint8_t *drawn)
{
    size_t count = solver->inquiry->cohort.count;
    uint8_t weights[MAX_COLUMNS];
    bool has_changed = true;

    solver->hypothesis.field = field;
    solver->hypothesis.width = width;
    solver->hypothesis.modulus = solver->echelon.modulus;
    memcpy(weights, drawn, solver->features.count);
    for (int turn = 0; has_changed; turn++) {
        size_t fitting = consider_weights(solver, weights);

        has_changed = false;
        if (turn == 3 || 2 * fitting < count || fitting == count ||
            solver->echelon.rank + 1 == solver->features.count)
            break;
        set_remainders(solver);
        for (size_t i = 0; i < solver->features.count; i++)
            if (!(field_places(&solver->hypothesis) & bit_at(solver->features.items[i].place)))
                has_changed |= reweigh(solver, i, weights);
    }
}

/* Any place of a relation may be its check. Two digits weigh as their number does. */
static void try_fields(Solver *solver, const uint8_t *weights)
{
    const Features *features = &solver->features;
    unsigned modulus = solver->echelon.modulus;
    unsigned by_place[MAX_LENGTH] = {0};

    if (solver->field != NO_FIELD) {
        try_field(solver, solver->field, 1, weights);
        return;
    }
    for (size_t i = features->count; i-- > 0;)
        by_place[features->items[i].place] = weights[i];
    for (size_t place = solver->inquiry->cohort.length; place-- > 0;) {
        if (!solver->echelon.inverses[by_place[place]])
            continue;
        if (modulus <= count_bits(solver->inquiry->seen[place]) + 3 &&
            may_be_field(solver->inquiry, place, 1))
            try_field(solver, place, 1, weights);
        if (modulus > 10 && place > 0 && by_place[place - 1] == 10 * by_place[place] % modulus &&
            may_be_field(solver->inquiry, place - 1, 2))
            try_field(solver, place - 1, 2, weights);
    }
}

static size_t count_nonzero(const uint8_t *weights, size_t count)
{
    size_t nonzero = 0;

    for (size_t i = 0; i < count; i++)
        nonzero += weights[i] != 0;
    return nonzero;
}

static void try_draw(Solver *solver)
{
    Echelon *echelon = &solver->echelon;
    size_t width = solver->features.count;
    size_t class = draw_below(&solver->inquiry->random, solver->class_count);
    Draw draw = {class, solver->class_count, solver->class_starts[class + 1]};
    uint8_t weights[MAX_COLUMNS];

    clear_rows(echelon, width);
    for (size_t idle = 0;
         idle < PATIENCE && echelon->rank + 1 < width && draw_difference(solver, &draw);)
        idle = add_row(echelon, &solver->difference) ? 0 : idle + 1;
    solver->work += pow((double)width + 8, 3) / 2;
    for (size_t column = 0, tried = 0; column < width && tried < MOST_RELATIONS; column++) {
        if (echelon->is_pivot[column])
            continue;
        relation_for(echelon, column, weights);
        if (count_nonzero(weights, width) < 2)
            continue;
        tried++;
        if (holds_for_most(solver, draw, weights))
            try_fields(solver, weights);
    }
}

static bool is_prime(unsigned number)
{
    return number < 8 ? number != 6 : number % 2 && number % 3 && number % 5 && number % 7;
}

static size_t count_common_symbols(const Solver *solver)
{
    return solver->class_count +
           (solver->class_starts[solver->class_count] * 20 < solver->inquiry->cohort.count * 19);
}

/* A table has about as many checks as remainders. */
static bool is_worth_trying(const Solver *solver, unsigned modulus)
{
    const Inquiry *inquiry = solver->inquiry;
    size_t symbols = count_common_symbols(solver);
    bool is_plain = solver->variant == PLAIN_VALUES;

    if (solver->field == NO_FIELD)
        return modulus == 9 || modulus == 10 || modulus == 11 ||
               (solver->variant != WITH_CARRIES && (inquiry->is_thorough || is_prime(modulus)));
    if (is_plain && inquiry->is_thorough && solver->field + 1 == inquiry->cohort.length)
        return modulus <= ABSENT + 1 && modulus + 1 >= symbols &&
               (modulus <= symbols + 3 || is_prime(modulus) || inquiry->cohort.count < 200);
    return modulus == symbols || modulus == symbols + 1 ||
           (modulus + 1 == symbols && symbols == 11);
}

/* Whether a draw without a wrong sample must have come by now. */
static bool has_drawn_enough(const Solver *solver)
{
    double wrong = solver->inquiry->other ? WRONG_AT_SECOND : WRONG_AT_FIRST;
    double all_right = pow(1 - wrong, (double)solver->features.count + PATIENCE);

    return pow(1 - all_right, solver->draws_done) < RISK_OF_NO_RIGHT_DRAW;
}

static void try_moduli(Solver *solver, size_t field, int draws)
{
    Inquiry *inquiry = solver->inquiry;

    solver->field = field;
    if (!choose_features(inquiry, solver->variant,
                         inquiry->usable & ~(field == NO_FIELD ? 0 : bit_at(field)),
                         &solver->features) ||
        solver->features.count + TRIAL_ROWS / 2 > inquiry->cohort.count || has_drawn_enough(solver))
        return;
    sort_into_classes(solver);
    for (unsigned modulus = SMALLEST_MODULUS; modulus <= LARGEST_MODULUS && solver->class_count;
         modulus++) {
        if (!is_worth_trying(solver, modulus) ||
            !may_repay(inquiry, cost_of_weights(solver, modulus)))
            continue;
        inquiry->poll();
        set_modulus(&solver->echelon, modulus);
        for (int i = 0; i < draws && !is_settled(inquiry); i++)
            try_draw(solver);
    }
}

/* The last place that can be a check, or the first; or any, where that is cheap or it has an X. */
static bool is_likely_field(const Solver *solver, size_t field, bool is_last)
{
    const Inquiry *inquiry = solver->inquiry;

    if (is_last || !inquiry->is_thorough)
        return is_last;
    return solver->variant == PLAIN_VALUES || field == 0 ||
           count_bits(inquiry->seen[field] & LETTER_VALUES) == 1;
}

static void take_round(Solver *solver, int draws)
{
    Inquiry *inquiry = solver->inquiry;
    size_t length = inquiry->cohort.length;
    bool is_last = true;

    if (solver->variant < ANY_LETTERS)
        try_moduli(solver, NO_FIELD, draws);
    for (size_t field = length; field-- > 0 && !is_settled(inquiry);) {
        if (!may_be_field(inquiry, field, 1))
            continue;
        if (is_likely_field(solver, field, is_last))
            try_moduli(solver, field, draws);
        is_last = false;
    }
}

void solve_for_weights(Inquiry *inquiry, Allocator allocate)
{
    Solver *solver = allocate(sizeof *solver);
    Variant end = inquiry->is_thorough ? VARIANT_COUNT : RANKED_VALUES;
    double work[VARIANT_COUNT] = {0};

    solver->inquiry = inquiry;
    solver->rows = allocate(inquiry->cohort.count * sizeof *solver->rows);
    solver->remainders = allocate(inquiry->cohort.count);

    /* Every variant gets a few draws before any gets more. */
    for (int draws = FIRST_ROUNDS;
         solver->draws_done < (inquiry->is_thorough ? THOROUGH_ROUNDS : QUICK_ROUNDS);
         solver->draws_done += draws, draws = solver->draws_done)
        for (solver->variant = PLAIN_VALUES; solver->variant < end && !is_settled(inquiry);
             solver->variant++) {
            solver->work = work[solver->variant];
            if (solver->work <
                (inquiry->other && solver->variant >= ANY_LETTERS ? RARE_WORK : THOROUGH_WORK))
                take_round(solver, draws);
            work[solver->variant] = solver->work;
        }
}
