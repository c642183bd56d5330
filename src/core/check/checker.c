#include "core/check/checker.h"

static void read_values(const Algorithm *algorithm, CharTable values)
{
    const char *list = algorithm->values;
    uint8_t value = 0;

    memset(values, 0, sizeof(CharTable));
    for (const char *c = list ? list : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++) {
        values[charset_slot(*c)] = value;
        value = *c == ' ' ? 0 : value + 1;
    }
}

/* How many payload characters pass before the weights repeat. */
static unsigned weight_period(const Algorithm *algorithm)
{
    unsigned period = 1;

    if (algorithm->radix)
        for (unsigned power = algorithm->radix; power != 1; period++)
            power = power * algorithm->radix % algorithm->modulus;
    else
        while (period < MAX_WEIGHTS && algorithm->weights[period])
            period++;
    return period;
}

/* The weight of the payload character that has `place` others after it. */
static unsigned weight_of(const Algorithm *algorithm, unsigned place)
{
    unsigned period = weight_period(algorithm);
    unsigned power = algorithm->radix;

    if (!algorithm->radix)
        return algorithm->weights[period - 1 - place % period] % algorithm->modulus;
    for (unsigned i = 0; i < place % period; i++)
        power = power * algorithm->radix % algorithm->modulus;
    return power;
}

static uint8_t term_of(const Algorithm *algorithm, unsigned product)
{
    unsigned base = algorithm->digit_sum_base;

    return (uint8_t)((base ? product / base + product % base : product) % algorithm->modulus);
}

/* The first block, which has the check, and then whole blocks until the weights repeat. */
static unsigned weight_span(const Form *form)
{
    unsigned period = form->longest == UNLIMITED ? weight_period(form->layout->algorithm) : 1;
    unsigned cycle = LANE_COUNT;

    while (cycle % period != 0)
        cycle += LANE_COUNT;
    return LANE_COUNT + cycle;
}

static const char *tabulate_sums(const Checker *checker, unsigned largest, Allocator allocate)
{
    char *check_by_sum = allocate(largest + 1);

    for (unsigned sum = 0; sum <= largest; sum++)
        check_by_sum[sum] = checker->checks[sum % checker->modulus][0];
    return check_by_sum;
}

static void compile_sum(Checker *checker, const Form *form, Allocator allocate)
{
    const Algorithm *algorithm = checker->algorithm;
    unsigned span = weight_span(form);
    BlockWeights *blocks = allocate(span / LANE_COUNT * sizeof *blocks);
    CharTable *terms = allocate(span * sizeof *terms);
    unsigned check_distance = form->check_to_end - form->check_width;
    unsigned place = 0;
    unsigned largest_sum = 0;
    CharTable values;

    read_values(algorithm, values);
    for (unsigned distance = 0; distance < span; distance++) {
        if (distance >= check_distance && distance < check_distance + checker->width)
            continue;

        unsigned weight = weight_of(algorithm, place++);
        unsigned lane = LANE_COUNT - 1 - distance % LANE_COUNT;
        BlockWeights *block = &blocks[distance / LANE_COUNT];

        if (lane % 2)
            block->right[lane / 2] = (uint16_t)weight;
        else
            block->left[lane / 2] = (uint16_t)weight;
        block->carries[lane] = algorithm->digit_sum_base && weight == 2;
        largest_sum += distance < TWO_BLOCKS ? 9 * weight + 1 : 0;
        for (CharSet rest = form->alphabet; rest;) {
            unsigned slot = charset_slot(charset_take(&rest));

            terms[distance][slot] = term_of(algorithm, weight * values[slot]);
        }
    }
    checker->kernel = form->payload_alphabet == DIGITS ? KERNEL_DIGIT_SUM : KERNEL_TABLE_SUM;
    if (checker->kernel == KERNEL_DIGIT_SUM)
        checker->check_by_sum = tabulate_sums(checker, largest_sum, allocate);
    checker->span = span;
    checker->weights = blocks;
    checker->terms = (const CharTable *)terms;
}

/* A row for each character keeps the multiplication off the chain from state to state. */
static void compile_fold(Checker *checker, const Form *form, Allocator allocate)
{
    const Algorithm *algorithm = checker->algorithm;
    const uint8_t **rows = allocate(CHARSET_SIZE * sizeof *rows);
    uint8_t *row = allocate((size_t)CHARSET_SIZE * algorithm->states);
    CharTable values;

    read_values(algorithm, values);
    for (unsigned slot = 0; slot < CHARSET_SIZE; slot++, row += algorithm->states) {
        rows[slot] = row;
        for (unsigned state = 0; form->payload_alphabet >> slot & 1 && state < algorithm->states;
             state++)
            row[state] = (uint8_t)algorithm->step(state, values[slot]);
    }
    checker->kernel = KERNEL_FOLD;
    checker->next_state = rows;
}

static void compile_checks(Checker *checker, Allocator allocate)
{
    const Algorithm *algorithm = checker->algorithm;
    const char *others = algorithm->other_checks ? algorithm->other_checks : algorithm->checks;
    unsigned count = algorithm->engine == ENGINE_FOLD ? algorithm->states : algorithm->modulus;
    char(*checks)[MAX_CHECK_WIDTH] = allocate(count * sizeof *checks);

    for (unsigned i = 0; i < count; i++) {
        unsigned remainder = (i + algorithm->offset) % algorithm->modulus;

        if (algorithm->checks) {
            checks[i][0] = algorithm->checks[remainder];
            checks[i][1] = others[remainder];
        } else {
            checks[i][0] = (char)('0' + (algorithm->subtract_from - remainder) / 10);
            checks[i][1] = (char)('0' + (algorithm->subtract_from - remainder) % 10);
        }
    }
    checker->checks = (const char(*)[MAX_CHECK_WIDTH])checks;
}

Checker compile_checker(const Form *form, Allocator allocate)
{
    const Algorithm *algorithm = form->layout->algorithm;
    Checker checker = {
        .algorithm = algorithm,
        .kernel = KERNEL_MOD_97,
        .modulus = algorithm->modulus,
        .reciprocal = UINT32_MAX / algorithm->modulus + 1,
        .width = algorithm->checks ? 1 : 2,
    };

    compile_checks(&checker, allocate);
    if (algorithm->engine == ENGINE_SUM)
        compile_sum(&checker, form, allocate);
    else if (algorithm->engine == ENGINE_FOLD)
        compile_fold(&checker, form, allocate);
    return checker;
}
