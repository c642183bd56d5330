/* Numbers of an unknown scheme, as rows of values: 0 to 9 for digits, and 10 to 35 for letters. */
#pragma once

#include "core/text/reader.h"

#define ABSENT 36 /* before the start of a number that is shorter than the others */
#define VALUE_COUNT 37
#define DIGIT_VALUES UINT64_C(0x3FF)
#define HIGH_DIGITS UINT64_C(0x3E0)
#define LETTER_VALUES (UINT64_C(0x3FFFFFF) << 10)

typedef struct Sample {
    uint8_t length;
    uint8_t values[MAX_LENGTH]; /* they end at the right */
} Sample;

/* Samples whose places are counted alike, from the left of the longest. */
typedef struct Cohort {
    const uint8_t **rows;
    size_t count;
    size_t shortest;
    size_t length;
} Cohort;

/* False for a value that is no number. `rules` are those of a bare algorithm that takes letters. */
bool read_sample(const Rules *rules, Source value, Sample *sample);

/* Drops the repeats, and returns how many are left. They are then in no order. */
size_t keep_distinct(Sample *samples, size_t count, Allocator allocate);

/* Of the samples with these lengths, but no more than a search can use. */
Cohort cohort_of(const Sample *samples, size_t count, size_t shortest, size_t longest,
                 Allocator allocate);

/* Returns its length. */
size_t write_sample(const Sample *sample, char number[MAX_LENGTH]);

static inline char character_of(unsigned value)
{
    return (char)(value < 10 ? '0' + value : 'A' + value - 10);
}
