#include "core/scheme/layouts.h"

#include "core/scheme/shape.h"

static void set_shapes(const Parser *parser, const Pattern *pattern, size_t length, Word prefix,
                       Layout *layout)
{
    const Shape *whole = &layout->shapes[WHOLE_NUMBER];

    for (Part part = WHOLE_NUMBER; part <= PAYLOAD; part++)
        layout->shapes[part] = shape_of(parser, pattern, length, prefix, part, &layout->marked);
    layout->offset = prefix.length;
    layout->check_width = whole->shortest - layout->shapes[PAYLOAD].shortest;
    if (layout->check_width > MAX_MARKED)
        refuse(parser, pattern->at, "a shape marks at most " TEXT_OF(MAX_MARKED) " places");
    if (whole->longest == UNLIMITED) {
        if (prefix.length > 0 || layout->check_width == 0)
            refuse(parser, pattern->at,
                   "a shape without a limit takes no prefix, and needs a check");
        return;
    }
    for (size_t distance = 0; distance < whole->longest; distance++)
        if (charset_is_single(whole->classes[distance]) && !(layout->marked & bit_at(distance)))
            layout->literal |= bit_at(distance);
    layout->confirmed = layout->literal;

    size_t second = whole->longest - 2;

    if (whole->longest > 2 && layout->literal >> second == 3 &&
        !((whole->classes[second] | whole->classes[second + 1]) & ~LETTERS)) {
        layout->lead[0] = charset_lowest(whole->classes[second + 1]);
        layout->lead[1] = charset_lowest(whole->classes[second]);
    }
}

static void set_rule(const Parser *parser, const Block *block, Layout *layout)
{
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];
    const NamedRule *rule = block->rule;
    CharSet alphabet = 0;

    for (size_t distance = 0; distance + layout->offset < shape->class_count; distance++)
        alphabet |= shape->classes[distance];
    if (shape->longest == UNLIMITED || alphabet & ~rule->alphabet ||
        (rule->length && rule->length != shape->longest - layout->offset))
        refuse(parser, block->rule_at, "the rule is not for this shape");
    layout->rule = rule;
}

static void set_constraints(const Parser *parser, const Block *block, Layout *layout)
{
    Condition conditions[MAX_CONDITIONS];

    layout->placeholder = block->placeholder;
    for (size_t i = 0; i < block->condition_count; i++)
        conditions[i] = lay_out_condition(parser, &block->conditions[i], layout);
    layout->condition_count = block->condition_count;
    layout->conditions = keep(parser, conditions, block->condition_count * sizeof *conditions);
    if (block->date.at) {
        Date date = lay_out_date(parser, &block->date, layout);

        layout->date = keep(parser, &date, sizeof date);
    }
    if (block->usual.at) {
        Condition usual = lay_out_condition(parser, &block->usual, layout);

        layout->usual = keep(parser, &usual, sizeof usual);
    }
    if (block->rule)
        set_rule(parser, block, layout);
}

/* After a union's prefix, a number is printed without groups. */
static void set_outputs(const Parser *parser, const Block *block, Layout *layout)
{
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];
    Print prints[MAX_PRINTS];

    layout->print_count = layout->offset ? 0 : block->print_count;
    for (size_t i = 0; i < layout->print_count; i++)
        prints[i] = lay_out_print(parser, &block->prints[i], layout);
    layout->prints = keep(parser, prints, layout->print_count * sizeof *prints);
    if (block->key.at && block->key.padded_length + layout->offset != shape->longest) {
        Recipe key = lay_out_recipe(parser, &block->key, shape, layout->offset);

        layout->key = keep(parser, &key, sizeof key);
    }
}

static bool may_begin_with_zero(const Layout *layout, Part part)
{
    const Shape *whole = &layout->shapes[WHOLE_NUMBER];
    const Shape *shape = &layout->shapes[part];
    bool may = charset_has(shape->classes[shape->class_count - 1], '0');

    for (size_t i = 0; i < layout->condition_count; i++) {
        const Condition *condition = &layout->conditions[i];
        bool has_zero = condition->index > 0 || condition->is_negated;

        for (size_t k = 0; k < condition->range_count; k++)
            has_zero |= unpacked_character(condition->ranges[k].low, condition->length, 0) <= '0';
        may &= has_zero;
    }
    for (size_t i = 0; part == WHOLE_NUMBER && i < layout->check_count; i++) {
        const Algorithm *algorithm = layout->checks[i].algorithm;
        bool has_zero = layout->checks[i].distance + 1 != whole->longest || algorithm->fallback;

        for (unsigned remainder = 0; !has_zero && remainder < algorithm->modulus; remainder++)
            has_zero = algorithm->gives[remainder].chars[0] == '0' ||
                       algorithm->gives[remainder].other[0] == '0';
        may &= has_zero;
    }
    return may;
}

static bool may_be_all_of(const Shape *shape, CharSet characters)
{
    for (size_t distance = 0; distance < shape->class_count; distance++)
        if (!(shape->classes[distance] & characters))
            return false;
    return true;
}

static void add_to_totals(Scheme *scheme, const Layout *layout)
{
    for (Part part = WHOLE_NUMBER; part <= PAYLOAD; part++) {
        const Shape *shape = &layout->shapes[part];
        uint64_t lengths = part == PAYLOAD && !layout->marked ? 0 : lengths_of(shape);
        uint64_t zero_led = may_begin_with_zero(layout, part) ? lengths : 0;

        scheme->alphabets[part] |= shape->alphabet;
        scheme->lengths[part] |= lengths;
        scheme->zero_led_lengths[part] |= zero_led;
        scheme->numeric_lengths[part] |= may_be_all_of(shape, DIGITS) ? zero_led : 0;
    }
    if (layout->shapes[WHOLE_NUMBER].longest > scheme->longest)
        scheme->longest = layout->shapes[WHOLE_NUMBER].longest;
    for (size_t i = 0; i < layout->print_count; i++)
        scheme->printed_breaks |= breaks_of_template(layout->prints[i].template);
    scheme->has_unprinted |= !layout->print_count || layout->prints[layout->print_count - 1].when ||
                             !breaks_of_template(layout->prints[0].template);
    scheme->may_lack_digits |= may_be_all_of(&layout->shapes[WHOLE_NUMBER], ~DIGITS);
    scheme->check_widths |= layout->marked ? 1U << layout->check_width : 0;
    scheme->has_only_leads = layout->lead[0] && (scheme->has_only_leads || !scheme->layout_count);
    scheme->layout_count++;
}

void add_layouts(Parser *parser, const Block *block, Word prefix, Draft *draft)
{
    Scheme *scheme = draft->scheme;
    Pattern pattern;

    do {
        parse_pattern(parser, &pattern);
        for (size_t length = pattern.shortest; length <= last_length(&pattern); length++) {
            if (scheme->layout_count == MAX_LAYOUTS)
                refuse(parser, pattern.at,
                       "a scheme has at most " TEXT_OF(
                           MAX_LAYOUTS) " layouts, one for each shape and length");

            Layout *layout = parser->allocate(sizeof *layout);

            set_shapes(parser, &pattern, length, prefix, layout);
            lay_out_checks(parser, pattern.at, block->checks, block->check_count, layout);
            set_constraints(parser, block, layout);
            set_outputs(parser, block, layout);
            draft->print_at[scheme->layout_count] =
                parser->blamed ? parser->blamed : block->prints[0].template.at;
            add_to_totals(scheme, layout);
            if (scheme->longest == UNLIMITED && scheme->layout_count > 1)
                refuse(parser, pattern.at, "a shape without a limit must be the only one");
            *draft->end = layout;
            draft->end = &layout->next;
        }
    } while (peek(parser));
}
