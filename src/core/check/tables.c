#include "core/check/tables.h"

#include "core/scheme/algorithms.h"

#define LARGEST_PAIR_STEPS 10000 /* in bytes */

typedef struct Tabulation {
    const Shape *shape;
    const Check *check;
    const Algorithm *algorithm;
    CheckTables *tables;
    Allocator allocate;
} Tabulation;

static unsigned value_of(const Algorithm *algorithm, char c)
{
    return algorithm->values[charset_slot(c)];
}

static const CheckText *tabulate_results(const Tabulation *t, unsigned count, unsigned constant)
{
    const Algorithm *algorithm = t->algorithm;
    CheckText *results = t->allocate(count * sizeof *results);

    for (unsigned total = 0; total < count; total++)
        results[total] =
            algorithm->gives[((total + constant) * algorithm->times + algorithm->plus) %
                             algorithm->modulus];
    return results;
}

/* The first block, which has the check, and then whole blocks until the weights repeat. */
static size_t unlimited_span(const Algorithm *algorithm)
{
    size_t period = algorithm->weight_count;
    size_t cycle = LANE_COUNT;

    if (algorithm->radix)
        for (period = 1; term_of(algorithm, period, 1) != 1;)
            period++;
    while (cycle % period != 0)
        cycle += LANE_COUNT;
    return LANE_COUNT + cycle;
}

/* Sets a lane's weight; false unless it gives the term of each character, within a byte. */
static bool weigh_lane(const Tabulation *t, const Terms terms, size_t distance,
                       BlockWeights *blocks)
{
    unsigned modulus = t->algorithm->modulus;
    unsigned weight = terms[charset_slot('1')];
    unsigned carry = (terms[charset_slot('5')] + 5 * (modulus - weight)) % modulus;
    size_t lane = LANE_COUNT - 1 - distance % LANE_COUNT;
    BlockWeights *block = &blocks[distance / LANE_COUNT];
    bool is_exact = 9 * weight + carry <= UINT8_MAX;

    for (CharSet rest = class_at_distance(t->shape, distance); rest && is_exact;) {
        char c = charset_take(&rest);
        unsigned digit = is_digit(c) ? (unsigned)(c - '0') : 0;

        is_exact = terms[charset_slot(c)] == (digit * weight + (digit > 4) * carry) % modulus;
    }
    if (lane % 2)
        block->right[lane / 2] = (uint16_t)weight;
    else
        block->left[lane / 2] = (uint16_t)weight;
    block->carries[lane] = (uint8_t)carry;
    return is_exact;
}

/* Spares the reduction. */
static const char *tabulate_by_sum(const CheckTables *check, Allocator allocate)
{
    size_t largest = 0;

    for (size_t block = 0; block < 2; block++) {
        const BlockWeights *weights = &check->weights[block];

        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            largest +=
                9U * (lane % 2 ? weights->right : weights->left)[lane / 2] + weights->carries[lane];
    }

    char *by_sum = allocate(largest + 1);

    for (size_t sum = 0, remainder = 0; sum <= largest; sum++) {
        by_sum[sum] = check->results[remainder].chars[0];
        remainder = remainder + 1 < check->modulus ? remainder + 1 : 0;
    }
    return by_sum;
}

static void tabulate_sum(const Tabulation *t)
{
    const Check *check = t->check;
    const Algorithm *algorithm = t->algorithm;
    CheckTables *tables = t->tables;
    size_t span = check->covered ? MAX_LENGTH : unlimited_span(algorithm);
    size_t count = check->covered ? check->covered_count : span - algorithm->width;
    Terms *terms = t->allocate((check->covered ? t->shape->longest : span) * sizeof *terms);
    BlockWeights *blocks = t->allocate(span / LANE_COUNT * sizeof *blocks);
    unsigned constant = 0;
    bool fits_lanes = true;

    tables->nearest = span;
    for (size_t nth = 0; nth < count; nth++) {
        size_t distance = check->covered ? check->covered[count - 1 - nth] : nth + algorithm->width;
        CharSet class = class_at_distance(t->shape, distance);

        if (check->covered && charset_is_single(class)) {
            constant += term_of(algorithm, nth, value_of(algorithm, charset_lowest(class)));
            continue;
        }
        for (CharSet rest = class | DIGITS; rest;) {
            char c = charset_take(&rest);

            terms[distance][charset_slot(c)] =
                (uint16_t)term_of(algorithm, nth, value_of(algorithm, c));
        }
        fits_lanes &= weigh_lane(t, terms[distance], distance, blocks);
        tables->nearest = distance < tables->nearest ? distance : tables->nearest;
        tables->reach = distance < tables->reach ? tables->reach : distance + 1;
    }
    tables->kernel = fits_lanes ? KERNEL_DIGIT_SUM : KERNEL_TABLE_SUM;
    tables->reach = check->covered ? tables->reach : UNLIMITED;
    tables->span = span;
    tables->terms = (const Terms *)terms;
    tables->weights = blocks;
    tables->results = tabulate_results(t, algorithm->modulus, constant);
    if (fits_lanes && algorithm->width == 1 && !algorithm->fallback && !algorithm->accepts_others)
        tables->by_sum = tabulate_by_sum(tables, t->allocate);
}

/* How many of the covered places, from the first on, stand in their order. */
static size_t count_in_order(const Check *check)
{
    size_t count = 1;

    while (count < check->covered_count && check->covered[count] < check->covered[count - 1])
        count++;
    return count;
}

static void set_fold_places(const Tabulation *t)
{
    const Check *check = t->check;
    CheckTables *tables = t->tables;
    size_t count = check->covered_count;

    tables->from_right = t->algorithm->from_right;
    tables->nearest = check->covered ? check->covered[count - 1] : t->algorithm->width;
    tables->reach = check->covered ? check->covered[0] + 1U : UNLIMITED;
    if (!check->covered ||
        (count_in_order(check) == count && tables->reach - tables->nearest == count))
        return;

    uint8_t *scattered = t->allocate(count);

    for (size_t i = 0; i < count; i++)
        scattered[i] = check->covered[tables->from_right ? count - 1 - i : i];
    tables->scattered = scattered;
    tables->scattered_count = count;
}

static CharSet covered_alphabet(const Tabulation *t)
{
    const Check *check = t->check;
    CharSet alphabet = check->covered ? 0 : class_at_distance(t->shape, MAX_LENGTH - 1);

    for (size_t i = 0; check->covered && i < check->covered_count; i++)
        alphabet |= class_at_distance(t->shape, check->covered[i]);
    return alphabet;
}

static const PairSteps *tabulate_pairs(const Tabulation *t, const PairSteps *earlier)
{
    const uint8_t *const *next_state = t->tables->next_state;
    CharSet alphabet = covered_alphabet(t);
    size_t count = charset_count(alphabet);
    size_t states = t->algorithm->states;

    if (earlier && !(alphabet & ~earlier->alphabet))
        return earlier;
    if (count * count * states > LARGEST_PAIR_STEPS)
        return NULL;

    PairSteps *pairs = t->allocate(sizeof *pairs + count * count * states);
    uint8_t *row = pairs->rows;

    pairs->alphabet = alphabet;
    for (CharSet firsts = alphabet, rank = 0; firsts; rank++) {
        char c = charset_take(&firsts);
        unsigned first = charset_slot(c);

        pairs->offsets[0][(uint8_t)c] = (uint16_t)(rank * count * states);
        pairs->offsets[1][(uint8_t)c] = (uint16_t)(rank * states);
        for (CharSet seconds = alphabet; seconds; row += states) {
            unsigned second = charset_slot(charset_take(&seconds));

            for (size_t state = 0; state < states; state++)
                row[state] = next_state[second][next_state[first][state]];
        }
    }
    return pairs;
}

/* A row for each character keeps the multiplication off the chain from state to state. */
static void tabulate_fold(const Tabulation *t, const CheckTables *previous)
{
    const Algorithm *algorithm = t->algorithm;

    t->tables->kernel = KERNEL_FOLD;
    set_fold_places(t);
    if (previous && previous->kernel == KERNEL_FOLD && previous->algorithm == algorithm) {
        t->tables->next_state = previous->next_state;
        t->tables->pair_steps = tabulate_pairs(t, previous->pair_steps);
        t->tables->results = previous->results;
        return;
    }

    const uint8_t **rows = t->allocate(CHARSET_SIZE * sizeof *rows);
    uint8_t *row = t->allocate((size_t)CHARSET_SIZE * algorithm->states);

    for (unsigned slot = 0; slot < CHARSET_SIZE; slot++, row += algorithm->states) {
        unsigned value = algorithm->values[slot];

        rows[slot] = row;
        if (algorithm->valued >> slot & 1 && value < value_limit(algorithm))
            for (unsigned state = 0; state < algorithm->states; state++)
                row[state] = (uint8_t)algorithm->step(state, value, algorithm->modulus);
    }
    t->tables->next_state = rows;
    t->tables->pair_steps = tabulate_pairs(t, NULL);
    t->tables->results = tabulate_results(t, algorithm->states, 0);
}

/* The vector kernel knows only the digits and letters, at their usual values. */
static bool has_usual_values(const Algorithm *algorithm, CharSet class)
{
    while (class) {
        char c = charset_take(&class);

        if (!(is_digit(c) ? value_of(algorithm, c) == (unsigned)(c - '0')
                          : is_letter(c) && value_of(algorithm, c) == (unsigned)(c - 'A' + 10)))
            return false;
    }
    return true;
}

/* The places after the run, as an IBAN's country, must each be only digits or only letters. */
static bool tabulate_tail_97(const Tabulation *t, size_t run)
{
    CheckTables *tables = t->tables;
    Terms *terms = NULL;

    for (size_t i = t->check->covered_count; t->check->covered && i-- > run;) {
        size_t distance = t->check->covered[i];
        CharSet class = class_at_distance(t->shape, distance);

        if (class & DIGITS && class & LETTERS)
            return false;
        if (charset_is_single(class)) {
            tables->plus += value_of(t->algorithm, charset_lowest(class)) * tables->times;
        } else {
            terms = terms ? terms : t->allocate(t->shape->longest * sizeof *terms);
            for (CharSet rest = class; rest;) {
                char c = charset_take(&rest);

                terms[distance][charset_slot(c)] =
                    (uint16_t)(value_of(t->algorithm, c) * tables->times);
            }
            tables->nearest = distance < tables->nearest ? distance : tables->nearest;
            tables->reach = distance < tables->reach ? tables->reach : distance + 1;
        }
        tables->times = tables->times * (class & LETTERS ? 100 : 10) % 97;
    }
    tables->terms = (const Terms *)terms;
    return true;
}

static bool tabulate_97(const Tabulation *t)
{
    const Check *check = t->check;
    CheckTables *tables = t->tables;
    size_t first = check->covered ? check->covered[0] : MAX_LENGTH - 1;
    size_t run = check->covered ? count_in_order(check) : MAX_LENGTH - t->algorithm->width;

    tables->times = t->algorithm->times;
    tables->nearest = tables->span = MAX_LENGTH;
    if (!has_usual_values(t->algorithm, covered_alphabet(t)) || !tabulate_tail_97(t, run))
        return false;

    for (size_t i = 0; i < run; i++) {
        size_t distance = check->covered ? check->covered[i] : first - i;

        tables->counted[distance / LANE_COUNT][LANE_COUNT - 1 - distance % LANE_COUNT] = 0xFF;
    }
    tables->kernel = KERNEL_MOD_97;
    tables->results = t->algorithm->gives;
    return true;
}

static CheckTables tabulate_algorithm(const Shape *shape, const Check *check,
                                      const Algorithm *algorithm, const CheckTables *previous,
                                      Allocator allocate)
{
    CheckTables tables = {
        .modulus = algorithm->modulus,
        .reciprocal = UINT32_MAX / algorithm->modulus + 1,
        .width = algorithm->width,
        .distance = check->distance,
        .is_inner = check->is_inner,
        .algorithm = algorithm,
    };
    Tabulation tabulation = {shape, check, algorithm, &tables, allocate};

    if (algorithm->method == METHOD_SUM)
        tabulate_sum(&tabulation);
    else if (algorithm->method == METHOD_FOLD || !tabulate_97(&tabulation))
        tabulate_fold(&tabulation, previous);
    if (algorithm->fallback) {
        CheckTables *fallback = allocate(sizeof *fallback);

        *fallback = tabulate_algorithm(shape, check, algorithm->fallback, NULL, allocate);
        tables.fallback = fallback;
    }
    return tables;
}

CheckTables tabulate_check(const Layout *layout, const Check *check, const CheckTables *previous,
                           Allocator allocate)
{
    return tabulate_algorithm(&layout->shapes[WHOLE_NUMBER], check, check->algorithm, previous,
                              allocate);
}
