#include "core/infer/samples.h"

#include "core/check/random.h"
#include "core/infer/set.h"
#include "core/repair/clean.h"

#define SHORTEST_SAMPLE 2
#define LARGEST_COHORT 2000

bool read_sample(const Rules *rules, Source value, Sample *sample)
{
    char scratch[MAX_LENGTH + 2 * READER_SLACK];
    Reading reading = {
        .rules = rules, .source = value, .scratch = scratch, .capacity = sizeof scratch};

    reading.source.folds = rules->scheme->folds;
    read_value(&reading);
    unwrap(&reading);
    if (!is_plausible(&reading) || reading.length < SHORTEST_SAMPLE || reading.length > MAX_LENGTH)
        return false;
    sample->length = (uint8_t)reading.length;
    memset(sample->values, ABSENT, MAX_LENGTH);
    for (size_t i = 0; i < reading.length; i++) {
        char c = reading.chars[i];

        if (!is_digit(c) && !is_letter(c))
            return false;
        sample->values[MAX_LENGTH - reading.length + i] =
            (uint8_t)(is_digit(c) ? c - '0' : c - 'A' + 10);
    }
    return true;
}

static void shuffle(Sample *samples, size_t count)
{
    uint64_t state = 0;

    for (size_t i = count; i > 1; i--) {
        size_t other = draw_below(&state, i);
        Sample last = samples[i - 1];

        samples[i - 1] = samples[other];
        samples[other] = last;
    }
}

size_t keep_distinct(Sample *samples, size_t count, Allocator allocate)
{
    Set kept = set_with_room(count, allocate);

    for (size_t i = 0; i < count; i++) {
        Sample *next = &samples[kept.count];

        *next = samples[i];
        add_to_set(&kept, next, sizeof *next);
    }
    shuffle(samples, kept.count); /* so that any first few are a fair trial */
    return kept.count;
}

Cohort cohort_of(const Sample *samples, size_t count, size_t shortest, size_t longest,
                 Allocator allocate)
{
    Cohort cohort = {
        allocate((count < LARGEST_COHORT ? count : LARGEST_COHORT) * sizeof(uint8_t *)), 0,
        shortest, longest};

    for (size_t i = 0; i < count && cohort.count < LARGEST_COHORT; i++)
        if (samples[i].length >= shortest && samples[i].length <= longest)
            cohort.rows[cohort.count++] = samples[i].values + MAX_LENGTH - longest;
    return cohort;
}

size_t write_sample(const Sample *sample, char number[MAX_LENGTH])
{
    for (size_t i = 0; i < sample->length; i++)
        number[i] = character_of(sample->values[MAX_LENGTH - sample->length + i]);
    return sample->length;
}
