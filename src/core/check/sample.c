#include "core/check/sample.h"

#include "core/check/verify.h"

#define TRIES_A_LAYOUT 2000
#define UNLIMITED_LENGTH 16

/* SplitMix64, so that neighbouring seeds give unrelated numbers. */
static size_t random_below(uint64_t *state, size_t bound)
{
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (size_t)(((mixed ^ mixed >> 31) >> 32) * bound >> 32);
}

static char random_member(uint64_t *state, CharSet set)
{
    for (size_t skip = random_below(state, charset_count(set)); skip > 0; skip--)
        charset_take(&set);
    return charset_lowest(set);
}

/* Picks a range, and then each character within what the range still leaves. */
static void aim_at(const Condition *condition, const Shape *shape, uint64_t *state, char *number)
{
    if (condition->is_negated || condition->range_count == 0)
        return;

    Range range = condition->ranges[random_below(state, condition->range_count)];
    bool is_at_low = true;
    bool is_at_high = true;

    for (size_t i = 0; i < condition->length; i++) {
        char low = (char)(is_at_low ? unpacked_character(range.low, condition->length, i) : ' ');
        char high = (char)(is_at_high ? unpacked_character(range.high, condition->length, i) : '_');
        CharSet choices =
            class_at(shape, shape->longest, condition->index + i) & CHARSET_RANGE(low, high);
        char *c = &number[condition->index + i];

        if (!choices)
            return;
        *c = random_member(state, choices);
        is_at_low &= *c == low;
        is_at_high &= *c == high;
    }
}

static void aim_at_meaning(const uint8_t *meanings, uint64_t *state, char *field)
{
    size_t value;

    do
        value = random_below(state, 100);
    while (!meanings[value]);
    field[0] = (char)('0' + value / 10);
    field[1] = (char)('0' + value % 10);
}

static bool try_layout(const Rules *rules, const LayoutTables *tables, uint64_t *state,
                       char *number, size_t length)
{
    const Layout *layout = tables->layout;
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];

    for (size_t i = 0; i < length; i++)
        number[i] = random_member(state, class_at(shape, length, i));
    if (layout->date) {
        aim_at_meaning(layout->date->months, state, number + layout->date->month_index);
        aim_at_meaning(layout->date->days, state, number + layout->date->day_index);
    }
    for (size_t i = 0; i < layout->condition_count; i++)
        aim_at(&layout->conditions[i], shape, state, number);
    if (layout->usual)
        aim_at(layout->usual, shape, state, number);
    for (const CheckTables *check = tables->checks; check < tables->checks + tables->check_count;
         check++)
        write_check(check, right_check(check, number, length), number, length);
    return verify_layout(tables, number, length) == STATUS_VALID && is_usual(rules, number, length);
}

size_t sample(const Rules *rules, uint64_t seed, char number[MAX_LENGTH])
{
    size_t count = rules->scheme->layout_count;
    size_t first = random_below(&seed, count);

    for (size_t i = 0; i < count; i++) {
        const LayoutTables *tables = rules->in_order[(first + i) % count];
        const Layout *layout = tables->layout;
        size_t length = layout->shapes[WHOLE_NUMBER].shortest;

        if (layout->usual && layout->usual->range_count == 0)
            continue;
        if (rules->scheme->longest == UNLIMITED && length < UNLIMITED_LENGTH)
            length = UNLIMITED_LENGTH;
        for (int tries = 0; tries < TRIES_A_LAYOUT; tries++)
            if (try_layout(rules, tables, &seed, number, length))
                return length;
    }
    return 0;
}
