/* One check that the samples may have: some places give a remainder, and a table its check. */
#pragma once

#include "core/infer/samples.h"

#define SMALLEST_MODULUS 5
#define LARGEST_MODULUS 103

/* A check of one character is its value, and one of two digits their number. */
#define SYMBOL_COUNT 100
#define NO_SYMBOL SYMBOL_COUNT

typedef struct NamedCheck {
    const char *keyword;
    const char *alphabet; /* NULL for the usual one */
    bool needs_letters;   /* without them, it is another of the list */
    const Algorithm *algorithm;
    uint8_t terms[MAX_LENGTH][VALUE_COUNT]; /* of a sum, by distance from the run's end */
} NamedCheck;

typedef struct Hypothesis {
    size_t field; /* the check's first place */
    size_t width;
    unsigned modulus;
    uint8_t checks[LARGEST_MODULUS]; /* by remainder */

    /* Either a named algorithm over a run of places, */
    const NamedCheck *named;
    size_t first;
    size_t end;
    bool wraps; /* and then over those before the check, as in an IBAN */

    /* or what each value adds at each place. */
    uint8_t terms[MAX_LENGTH][VALUE_COUNT];
    uint64_t tabulated; /* the places whose terms are known only for the values that were seen */
    bool has_carries;   /* those of the digits from 5 are known only if some were seen */

    const struct Hypothesis *fallback; /* for a remainder that has no check */
    size_t fits;
    double cost; /* in bits: to pick it among those tried, and to list the samples that it misses */
} Hypothesis;

/* The modulus, for a row that has none. */
unsigned remainder_of(const Hypothesis *hypothesis, const uint8_t *row, size_t length);

/* A bit for each place that counts. */
uint64_t covered_places(const Hypothesis *hypothesis, size_t length);

/* For a check of one character: a bit for each value that some remainder gives. */
uint64_t given_values(const Hypothesis *hypothesis);

static inline unsigned symbol_at(const uint8_t *row, size_t field, size_t width)
{
    if (width == 1)
        return row[field] < ABSENT ? row[field] : NO_SYMBOL;
    return row[field] < 10 && row[field + 1] < 10 ? 10U * row[field] + row[field + 1] : NO_SYMBOL;
}

static inline bool fits(const Hypothesis *hypothesis, const uint8_t *row, size_t length)
{
    unsigned remainder = remainder_of(hypothesis, row, length);
    unsigned symbol = symbol_at(row, hypothesis->field, hypothesis->width);

    if (remainder == hypothesis->modulus || symbol == NO_SYMBOL)
        return false;
    if (hypothesis->checks[remainder] == NO_SYMBOL && hypothesis->fallback)
        return fits(hypothesis->fallback, row, length);
    return hypothesis->checks[remainder] == symbol;
}

static inline uint64_t field_places(const Hypothesis *hypothesis)
{
    return places_from(hypothesis->field, hypothesis->width);
}

uint64_t common_divisor(uint64_t one, uint64_t other);
