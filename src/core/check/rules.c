#include "core/check/rules.h"

#include "core/check/print_in_fours.h"

/* Keeps the compiling of a long list of candidates from taking quadratic time. */
#define MOST_COMPARED 16

static void copy_marked_places(LayoutTables *tables, const Layout *layout)
{
    tables->marked = layout->marked;
    for (uint64_t marked = layout->marked; marked; marked &= marked - 1)
        tables->stand_ins[tables->check_width++] =
            charset_lowest(layout->shapes[WHOLE_NUMBER].classes[lowest_bit(marked)]);
}

/*
 * As in an IBAN: only the lead precedes the check, so all that the kernel reads is as far from the
 * payload's end as from the number's.
 */
static bool has_leading_check(const Scheme *scheme, const LayoutTables *tables)
{
    const Layout *layout = tables->layout;
    const CheckTables *check = tables->checks;
    size_t length = layout->shapes[WHOLE_NUMBER].longest;

    if (tables->kernel != KERNEL_MOD_97 || check->terms || check->fallback ||
        tables->has_constraints || layout->condition_count || length > TWO_BLOCKS ||
        !layout->lead[0] || scheme->check_widths != 1U << LEADING_WIDTH)
        return false;

    size_t body = lowest_bit(layout->marked);

    return body >= 8 && layout->checks->covered[0] < body && check->width == LEADING_WIDTH &&
           body + LEADING_WIDTH + sizeof layout->lead == length;
}

static LayoutTables *tabulate_layout(const Scheme *scheme, const Layout *layout,
                                     const CheckTables **previous, Allocator allocate)
{
    LayoutTables *tables = allocate(sizeof *tables + layout->check_count * sizeof(CheckTables));

    set_screen(&tables->screen, layout, allocate);
    tables->layout = layout;
    tables->has_constraints = tables->screen.unscreened_count || layout->date || layout->rule ||
                              layout->placeholder == REFUSE_REPEATS;
    tables->check_count = (uint8_t)layout->check_count;
    tables->prints_in_fours = prints_in_fours(layout);
    copy_marked_places(tables, layout);
    for (size_t i = 0; i < layout->check_count; i++) {
        tables->checks[i] = tabulate_check(layout, &layout->checks[i], *previous, allocate);
        *previous = &tables->checks[i];
    }
    tables->kernel =
        layout->check_count == 1 && layout->marked ? tables->checks->kernel : ANY_KERNEL;
    if (has_leading_check(scheme, tables))
        tables->payload_shape = lanes_of_shape(&layout->shapes[PAYLOAD], allocate);
    return tables;
}

static bool is_simple(const LayoutTables *tables)
{
    const Layout *layout = tables->layout;

    return !tables->screen.odd_end && !tables->next && !layout->date && !layout->rule &&
           tables->check_count == 1 && layout->check_width == 1 && tables->checks->by_sum &&
           layout->placeholder != REFUSE_REPEATS;
}

/* Where only some are, telling them from the rest costs more than their short way saves. */
static bool are_all_simple(LayoutTables *const *layouts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!is_simple(layouts[i]))
            return false;
    return true;
}

/* Whether a number that reaches this layout's check can reach that of no later candidate. */
static bool excludes_the_rest(const LayoutTables *tables)
{
    size_t length = tables->layout->shapes[WHOLE_NUMBER].longest;
    size_t count = 0;

    for (const LayoutTables *other = tables->next; other; other = other->next) {
        size_t index = 0;

        while (index < length &&
               allowed_at(tables->layout, index) & allowed_at(other->layout, index))
            index++;
        if (index == length || ++count == MOST_COMPARED)
            return false;
    }
    return true;
}

static void choose_telling_place(LayoutTables *tables)
{
    const Shape *shape = &tables->layout->shapes[WHOLE_NUMBER];
    size_t most_told = 0;

    tables->telling_class = UINT64_MAX;
    for (size_t index = 0; tables->next && index < shape->longest; index++) {
        CharSet class = class_at(shape, shape->longest, index);
        size_t told = 0;
        size_t count = 0;

        for (const LayoutTables *other = tables->next; other && count++ < MOST_COMPARED;
             other = other->next) {
            CharSet others = class_at(&other->layout->shapes[WHOLE_NUMBER], shape->longest, index);

            told += CHARSET_SIZE * charset_count(others & ~class) / charset_count(others);
        }
        if (told > most_told) {
            most_told = told;
            tables->telling_class = class;
            tables->telling_index = index;
        }
    }
}

static LengthIndex *index_for(Rules *rules, const Layout *layout, Allocator allocate)
{
    if (!layout->lead[0])
        return &rules->without_lead;
    if (!rules->by_lead) {
        rules->by_lead = allocate(LEAD_BUCKETS * sizeof(const LengthIndex *));
        for (size_t bucket = 0; bucket < LEAD_BUCKETS; bucket++)
            rules->by_lead[bucket] = &rules->without_lead;
    }

    const LengthIndex **index = &rules->by_lead[lead_bucket(layout->lead[0], layout->lead[1])];

    if (*index == &rules->without_lead)
        *index = memcpy(allocate(sizeof **index), *index, sizeof **index);
    return (LengthIndex *)*index;
}

static void add_to_index(Rules *rules, LayoutTables *tables, Allocator allocate)
{
    const Shape *shape = &tables->layout->shapes[WHOLE_NUMBER];
    LengthIndex *index = index_for(rules, tables->layout, allocate);

    if (tables->layout->offset && !rules->without_lead.first_prefixed)
        index->first_prefixed = tables->layout;
    tables->next = index->first[shape->shortest];
    for (size_t length = shape->shortest; length <= shape->longest && length <= MAX_LENGTH + 1;
         length++)
        index->first[length] = tables;
    choose_telling_place(tables);
    tables->conclusive = excludes_the_rest(tables) ? STATUS_BAD_CHECKSUM : STATUS_VALID;
}

/* Whether the index by lead finds every layout whose prefix a value has. */
static bool are_prefixes_leads(const Scheme *scheme)
{
    for (const Layout *layout = scheme->layouts; layout; layout = layout->next)
        if (layout->offset && (layout->offset < sizeof layout->lead || !layout->lead[0]))
            return false;
    return true;
}

const Rules *compile_scheme(const Scheme *scheme, Allocator allocate)
{
    Rules *rules = allocate(sizeof *rules);
    LayoutTables **in_order = allocate(scheme->layout_count * sizeof(LayoutTables *));
    const CheckTables *previous = NULL;
    size_t count = 0;

    rules->scheme = scheme;
    rules->in_order = (const LayoutTables **)in_order;
    rules->labels = openings_of_labels(scheme, allocate);
    rules->respellings = openings_of_respellings(scheme, allocate);
    rules->without_lead.first_prefixed = are_prefixes_leads(scheme) ? NULL : scheme->layouts;
    for (const Layout *layout = scheme->layouts; layout; layout = layout->next)
        in_order[count++] = tabulate_layout(scheme, layout, &previous, allocate);

    /* Each goes to the front of its list, so the last go first, and those with a lead after all. */
    for (int has_lead = 0; has_lead <= 1; has_lead++)
        for (size_t i = count; i-- > 0;)
            if ((in_order[i]->layout->lead[0] != 0) == has_lead)
                add_to_index(rules, in_order[i], allocate);
    if (are_all_simple(in_order, count))
        for (size_t i = 0; i < count; i++)
            in_order[i]->check_by_sum = in_order[i]->checks->by_sum;
    return rules;
}
