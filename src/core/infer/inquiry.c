#include "core/infer/inquiry.h"

#include <math.h>

#define LEAST_SHARE 0.75
#define FEWEST_SYMBOLS 5
#define FEWEST_COVERED 2

typedef struct Counts {
    uint16_t pairs[LARGEST_MODULUS + 1][SYMBOL_COUNT + 1]; /* by remainder and symbol */
    uint16_t symbols[SYMBOL_COUNT + 1];
    uint8_t commonest[LARGEST_MODULUS + 1]; /* NO_SYMBOL for a remainder that was not seen */
    size_t support; /* a check that is seen less often at its remainder may be a wrong sample's */
} Counts;

bool may_be_field(const Inquiry *inquiry, size_t field, size_t width)
{
    const Cohort *cohort = &inquiry->cohort;

    /* Numbers of several lengths can share only a check at their end. */
    if (cohort->shortest < cohort->length && field + width < cohort->length)
        return false;
    return !(places_from(field, width) & ~inquiry->fields) &&
           count_bits(inquiry->seen[field + width - 1]) >= FEWEST_SYMBOLS &&
           (width == 1 ||
            (inquiry->seen[field] & DIGIT_VALUES && inquiry->seen[field + 1] & DIGIT_VALUES));
}

static void count_pairs(const Cohort *cohort, const Hypothesis *hypothesis, Counts *counts)
{
    counts->support = cohort->count / (3 * hypothesis->modulus);
    memset(counts->pairs, 0, (hypothesis->modulus + 1) * sizeof *counts->pairs);
    memset(counts->commonest, NO_SYMBOL, sizeof counts->commonest);
    memset(counts->symbols, 0, sizeof counts->symbols);
    for (size_t i = 0; i < cohort->count; i++) {
        unsigned symbol = symbol_at(cohort->rows[i], hypothesis->field, hypothesis->width);
        unsigned remainder = remainder_of(hypothesis, cohort->rows[i], cohort->length);
        uint16_t *row = counts->pairs[remainder];

        counts->symbols[symbol]++;
        if (symbol != NO_SYMBOL && ++row[symbol] > row[counts->commonest[remainder]])
            counts->commonest[remainder] = (uint8_t)symbol;
    }
}

/* The symbol is `start` + `step` for each remainder, modulo the modulus. */
typedef struct Slope {
    unsigned start;
    unsigned step;
    size_t fits;
} Slope;

static Slope best_slope(const Counts *counts, unsigned modulus)
{
    uint8_t seen[LARGEST_MODULUS];
    size_t seen_count = 0;
    Slope best = {0};

    for (unsigned remainder = 0; remainder < modulus; remainder++)
        if (counts->commonest[remainder] != NO_SYMBOL)
            seen[seen_count++] = (uint8_t)remainder;

    for (unsigned step = 1; step < modulus; step++) {
        uint16_t votes[LARGEST_MODULUS] = {0};

        for (const uint8_t *next = seen; next < seen + seen_count; next++) {
            unsigned remainder = *next;
            unsigned symbol = counts->commonest[remainder];
            unsigned start = (symbol + (modulus - step) * remainder) % modulus;

            votes[start] += counts->pairs[remainder][symbol];
            if (votes[start] > best.fits && common_divisor(step, modulus) == 1)
                best = (Slope){start, step, votes[start]};
        }
    }
    return best;
}

/* Completes the table along its slope, so that a remainder need not have been seen. */
static double fill_along(Slope slope, const Counts *counts, Hypothesis *hypothesis)
{
    unsigned modulus = hypothesis->modulus;
    unsigned lowest = NO_SYMBOL;
    unsigned highest = 0;
    double cost = 2 * log2(modulus);

    for (unsigned remainder = 0; remainder < modulus; remainder++) {
        unsigned symbol = counts->commonest[remainder];

        if (counts->pairs[remainder][symbol] > counts->support &&
            symbol % modulus == (slope.start + slope.step * remainder) % modulus) {
            lowest = symbol < lowest ? symbol : lowest;
            highest = symbol > highest ? symbol : highest;
        }
    }

    unsigned floor = hypothesis->width == 1 && lowest >= 10 ? 10 : 0;
    unsigned first = highest + 1 > floor + modulus ? highest + 1 - modulus : floor;
    unsigned limit = hypothesis->width == 2 ? SYMBOL_COUNT : highest < 10 ? 10 : ABSENT;

    for (unsigned remainder = 0; remainder < modulus; remainder++) {
        const uint16_t *row = counts->pairs[remainder];
        unsigned expected =
            first + (slope.start + slope.step * remainder + (modulus - 1) * first) % modulus;
        unsigned commonest = counts->commonest[remainder];

        expected = expected < limit ? expected : NO_SYMBOL;

        bool is_exception = row[commonest] > counts->support &&
                            row[commonest] > row[expected] + (expected != NO_SYMBOL);
        bool is_never_issued = !is_exception && row[expected] == 0 && counts->support > 2;

        hypothesis->checks[remainder] = (uint8_t)(is_exception      ? commonest
                                                  : is_never_issued ? NO_SYMBOL
                                                                    : expected);
        cost += is_exception ? log2(modulus * 2.0 * ABSENT) : 0;
    }
    return cost;
}

static double fill_as_seen(const Counts *counts, Hypothesis *hypothesis)
{
    unsigned highest = 9;
    size_t seen = 0;

    for (unsigned remainder = 0; remainder < hypothesis->modulus; remainder++) {
        unsigned symbol = counts->commonest[remainder];
        bool is_seen = counts->pairs[remainder][symbol] > counts->support;

        hypothesis->checks[remainder] = (uint8_t)(is_seen ? symbol : NO_SYMBOL);
        highest = is_seen && symbol > highest ? symbol : highest;
        seen += is_seen;
    }
    return (double)seen * log2(highest + 2);
}

/* Sets `checks`, and returns their cost. */
static double fill_table(const Counts *counts, size_t count, Hypothesis *hypothesis)
{
    Slope slope = best_slope(counts, hypothesis->modulus);

    return 1 + ((double)slope.fits >= LEAST_SHARE * (double)count
                    ? fill_along(slope, counts, hypothesis)
                    : fill_as_seen(counts, hypothesis));
}

/* A check has many values, nearly every remainder has one, and it gives each that is common. */
static bool is_like_a_check(const Counts *counts, size_t count, const Hypothesis *hypothesis)
{
    bool is_given[SYMBOL_COUNT + 1] = {0};
    size_t unissued = 0;
    size_t symbols = 0;

    for (unsigned remainder = 0; remainder < hypothesis->modulus; remainder++) {
        unissued += hypothesis->checks[remainder] == NO_SYMBOL;
        is_given[hypothesis->checks[remainder]] = true;
    }
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!is_given[symbol] && counts->symbols[symbol] > 1 + count / 25)
            return false;
        symbols += is_given[symbol] && counts->symbols[symbol] > 0;
    }
    return symbols >= FEWEST_SYMBOLS && unissued <= 1 + hypothesis->modulus / 10;
}

static double bits_of_symbols(const Counts *counts, size_t count)
{
    double bits = 0;

    for (unsigned symbol = 0; symbol <= SYMBOL_COUNT; symbol++)
        if (counts->symbols[symbol])
            bits += counts->symbols[symbol] * log2((double)count / counts->symbols[symbol]);
    return bits;
}

/* How many, which, and what each has instead. */
static double bits_of_misses(size_t count, size_t misses, size_t width)
{
    double bits = 1 + 2 * log2((double)misses + 1);

    for (size_t i = 0; i < misses; i++)
        bits += log2((double)(count - i) / (double)(i + 1) * (width == 1 ? 10 : SYMBOL_COUNT));
    return bits;
}

/* The digits up to a place as a number, or 0 where they are too many or have a letter. */
static uint64_t number_before(const uint8_t *row, size_t end)
{
    uint64_t number = 0;

    for (size_t place = 0; place < end; place++) {
        if ((row[place] >= 10 && row[place] != ABSENT) || number > UINT64_MAX / 100)
            return 0;
        number = number * 10 + row[place] % ABSENT;
    }
    return number;
}

/* Multiples of 3600 obey a sum modulo 9, and those of 11 one modulo 11, without being checked. */
static bool is_counter(const Cohort *cohort, const Hypothesis *hypothesis)
{
    size_t end =
        highest_bit(covered_places(hypothesis, cohort->length) | field_places(hypothesis)) + 1;
    uint64_t stride = 0;
    uint64_t lowest = UINT64_MAX;
    uint64_t highest = 0;

    for (size_t i = 0; i < cohort->count && stride != 1; i++) {
        uint64_t number = number_before(cohort->rows[i], end);

        if (!fits(hypothesis, cohort->rows[i], cohort->length))
            continue;
        if (number == 0)
            return false;
        stride =
            highest ? common_divisor(stride, number > highest ? number - highest : highest - number)
                    : 0;
        lowest = number < lowest ? number : lowest;
        highest = number > highest ? number : highest;
    }
    if (stride <= 1)
        return false;

    /* Numbers in turn, with two check digits, are 97 or 101 apart. */
    bool is_dense = (highest - lowest) / stride < 2 * hypothesis->fits;

    if (hypothesis->width == 2 && stride > SYMBOL_COUNT * 9 / 10 && stride < SYMBOL_COUNT * 11 / 10)
        return false;
    return is_dense || hypothesis->modulus % stride != 0;
}

/* Checks take their places in turn, and may cover only earlier ones. */
static bool goes_with_other(const Inquiry *inquiry, const Hypothesis *hypothesis)
{
    const Hypothesis *other = inquiry->other;
    size_t length = inquiry->cohort.length;

    if (!other)
        return true;
    return hypothesis->field < other->field
               ? !(covered_places(hypothesis, length) & field_places(other))
               : !(covered_places(other, length) & field_places(hypothesis));
}

/*
 * Among those that count, the best has many values and few misses. One relation can be read with
 * its check at several places, and the last is then the likeliest.
 */
static double merit_of(const Hypothesis *hypothesis, size_t count, double misses, bool is_last)
{
    double values = hypothesis->width == 1 ? fmin((double)count_bits(given_values(hypothesis)), 10)
                                           : fmin(hypothesis->modulus, SYMBOL_COUNT);

    return (double)count * log2(values) - (is_last ? misses : 12 + 1.1 * misses) -
           hypothesis->cost / 4 - hypothesis->modulus / 8.0 * (hypothesis->width == 1);
}

bool may_repay(const Inquiry *inquiry, double cost)
{
    double count = (double)inquiry->cohort.count;

    return count * log2(count) - cost >= inquiry->margin;
}

size_t consider(Inquiry *inquiry, Hypothesis *hypothesis)
{
    const Cohort *cohort = &inquiry->cohort;
    size_t count = cohort->count;
    bool is_last = hypothesis->field + hypothesis->width == cohort->length;
    Counts counts;

    inquiry->poll();
    if (!may_repay(inquiry, hypothesis->cost) ||
        count_bits(covered_places(hypothesis, cohort->length)) < FEWEST_COVERED ||
        !goes_with_other(inquiry, hypothesis))
        return 0;
    count_pairs(cohort, hypothesis, &counts);
    hypothesis->cost += hypothesis->named ? 0 : fill_table(&counts, count, hypothesis);
    hypothesis->fits = 0;
    for (unsigned remainder = 0; remainder < hypothesis->modulus; remainder++)
        hypothesis->fits += counts.pairs[remainder][hypothesis->checks[remainder]];
    if ((double)hypothesis->fits < LEAST_SHARE * (double)count)
        return hypothesis->fits;

    double misses = bits_of_misses(count, count - hypothesis->fits, hypothesis->width);
    double merit = merit_of(hypothesis, count, misses, is_last);

    hypothesis->cost += (is_last ? 1 : 2 + log2((double)cohort->length)) + misses;
    if ((!inquiry->has_found || merit > inquiry->best_merit) &&
        bits_of_symbols(&counts, count) - hypothesis->cost >= inquiry->margin &&
        is_like_a_check(&counts, count, hypothesis) && !is_counter(cohort, hypothesis)) {
        inquiry->best = *hypothesis;
        inquiry->best_merit = merit;
        inquiry->has_found = true;
    }
    return hypothesis->fits;
}
