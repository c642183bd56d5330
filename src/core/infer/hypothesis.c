#include "core/infer/hypothesis.h"

#include "core/scheme/algorithms.h"

static unsigned named_remainder(const Hypothesis *hypothesis, const uint8_t *row)
{
    const Algorithm *algorithm = hypothesis->named->algorithm;
    unsigned limit = value_limit(algorithm);
    uint8_t run[MAX_LENGTH];
    size_t count = hypothesis->end - hypothesis->first;
    unsigned total = 0;

    memcpy(run, row + hypothesis->first, count);
    if (hypothesis->wraps) {
        memcpy(run + count, row, hypothesis->field);
        count += hypothesis->field;
    }
    for (size_t i = 0; i < count; i++) {
        unsigned value = run[algorithm->from_right ? count - 1 - i : i];

        if (value == ABSENT)
            continue;
        if (value >= limit)
            return algorithm->modulus;
        total = algorithm->method == METHOD_SUM
                    ? total + hypothesis->named->terms[count - 1 - i][value]
                    : algorithm->step(total, value, algorithm->modulus);
    }
    return (total * algorithm->times + algorithm->plus) % algorithm->modulus;
}

unsigned remainder_of(const Hypothesis *hypothesis, const uint8_t *row, size_t length)
{
    unsigned total = 0;

    if (hypothesis->named)
        return named_remainder(hypothesis, row);
    for (size_t place = 0; place < length; place++)
        total += hypothesis->terms[place][row[place]];
    return total % hypothesis->modulus;
}

uint64_t covered_places(const Hypothesis *hypothesis, size_t length)
{
    static const uint8_t NOTHING[VALUE_COUNT];
    uint64_t covered = 0;

    if (hypothesis->named)
        return places_from(hypothesis->first, hypothesis->end - hypothesis->first) |
               (hypothesis->wraps ? places_from(0, hypothesis->field) : 0);
    for (size_t place = 0; place < length; place++)
        covered |= memcmp(hypothesis->terms[place], NOTHING, VALUE_COUNT) != 0 ? bit_at(place) : 0;
    return covered;
}

uint64_t given_values(const Hypothesis *hypothesis)
{
    uint64_t values = 0;

    for (unsigned remainder = 0; remainder < hypothesis->modulus; remainder++)
        if (hypothesis->checks[remainder] < ABSENT)
            values |= bit_at(hypothesis->checks[remainder]);
    return values;
}

uint64_t common_divisor(uint64_t one, uint64_t other)
{
    return other ? common_divisor(other, one % other) : one;
}
