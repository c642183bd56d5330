#include "core/check/selector.h"

/* At least the characters that can stand at the condition's nth place. */
static CharSet allowed_by(const Condition *condition, size_t nth)
{
    size_t rest = 6 * (condition->length - nth);
    CharSet allowed = 0;

    for (const Range *range = condition->ranges; range < condition->ranges + condition->range_count;
         range++)
        allowed |= range->low >> rest != range->high >> rest
                       ? UINT64_MAX
                       : CHARSET_RANGE(unpacked_character(range->low, condition->length, nth),
                                       unpacked_character(range->high, condition->length, nth));
    if (condition->is_negated)
        return condition->length == 1 ? ~allowed : UINT64_MAX;
    return allowed;
}

static CharSet allowed_at(const Layout *layout, size_t index)
{
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];
    CharSet allowed = class_at(shape, shape->longest, index);

    for (size_t i = 0; i < layout->condition_count; i++) {
        const Condition *condition = &layout->conditions[i];

        if (index - condition->index < condition->length)
            allowed &= allowed_by(condition, index - condition->index);
    }
    return allowed;
}

bool excludes_the_rest(const LayoutTables *tables)
{
    size_t length = tables->layout->shapes[WHOLE_NUMBER].longest;
    size_t count = 0;

    for (const LayoutTables *other = tables->next; other; other = other->next) {
        size_t index = 0;

        while (index < length &&
               allowed_at(tables->layout, index) & allowed_at(other->layout, index))
            index++;
        if (index == length || ++count == MAX_SELECTED)
            return false;
    }
    return true;
}

/* For each pair of candidates, the chance that a number of the first also suits the second. */
typedef struct Confusion {
    double of[MAX_SELECTED][MAX_SELECTED];
    double total;
} Confusion;

static Confusion narrowed(const Confusion *before, const Selector *selector, size_t count,
                          size_t index)
{
    Confusion after = {.total = 0};
    CharSet allowed[MAX_SELECTED];

    for (size_t i = 0; i < count; i++)
        allowed[i] = allowed_at(selector->candidates[i]->layout, index);
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count && allowed[i]; k++) {
            after.of[i][k] = before->of[i][k] * charset_count(allowed[i] & allowed[k]) /
                             charset_count(allowed[i]);
            after.total += after.of[i][k];
        }
    return after;
}

static void add_place(Selector *selector, size_t count, size_t index)
{
    for (size_t i = 0; i < count; i++)
        for (CharSet rest = allowed_at(selector->candidates[i]->layout, index); rest;)
            selector->possible[selector->place_count][charset_slot(charset_take(&rest))] |= 1U << i;
    selector->indexes[selector->place_count++] = (uint8_t)index;
}

/* Takes the place that tells the candidates apart best, and then the next best. */
const Selector *make_selector(const LayoutTables *first, Allocator allocate)
{
    Selector selector = {0};
    Confusion confusion = {.total = MAX_SELECTED * MAX_SELECTED};
    uint64_t taken = 0;
    size_t count = 0;

    for (const LayoutTables *tables = first; tables; tables = tables->next) {
        if (count == MAX_SELECTED)
            return NULL;
        selector.candidates[count++] = tables;
    }
    if (count < 3)
        return NULL;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            confusion.of[i][k] = i != k;
    while (selector.place_count < MAX_SELECTING_PLACES) {
        Confusion best = confusion;
        size_t best_index = MAX_LENGTH;

        for (size_t index = 0; index < first->layout->shapes[WHOLE_NUMBER].longest; index++) {
            Confusion after = narrowed(&confusion, &selector, count, index);

            if (after.total < best.total && !(taken & bit_at(index))) {
                best = after;
                best_index = index;
            }
        }
        if (best_index == MAX_LENGTH)
            break;
        add_place(&selector, count, best_index);
        taken |= bit_at(best_index);
        confusion = best;
    }
    return memcpy(allocate(sizeof selector), &selector, sizeof selector);
}
