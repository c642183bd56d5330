#include "core/check/rules.h"

#include "core/check/checker.h"
#include "core/check/shape.h"
#include "core/text/source.h"

/* A prefix as prefix_number() sees it, its missing characters taken as `filler`. */
static int32_t padded_prefix(const char *prefix, size_t length, char filler)
{
    char padded[4] = {filler, filler, filler, filler};

    memcpy(padded, prefix, length);
    return prefix_number(padded);
}

static void compile_prefixes(Form *form)
{
    const char *text = form->layout->prefixes ? form->layout->prefixes : "";
    int range = 0;

    do {
        size_t length = strcspn(text, "- ");
        const char *last = text[length] == '-' ? text + length + 1 : text;

        form->prefix_low[range] = padded_prefix(text, length, ' ');
        form->prefix_high[range++] = padded_prefix(last, length, '_');
        text = last + length;
    } while (*text++ == ' ');
}

/* A template that is filled from the right loses its unused beginning here. */
static const char *trimmed_print(const Layout *layout, size_t length)
{
    const char *print = layout->print;

    if (layout->print_from_right)
        for (print += strlen(print); length > 0;)
            length -= *--print == '#';
    return print;
}

static bool may_begin_with_zero(const Form *form)
{
    bool is_possible = form->check_to_end != form->longest;

    for (unsigned remainder = 0; remainder < form->checker.modulus; remainder++)
        is_possible |= form->checker.checks[remainder][0] == '0';
    return is_possible && charset_has(class_at(form, form->shortest, 0), '0') &&
           form->prefix_low[0] < padded_prefix("1", 1, ' ');
}

static bool has_simple_rules(const Form *form)
{
    const Layout *layout = form->layout;

    return form->fits_in_lanes && form->checker.kernel == KERNEL_DIGIT_SUM &&
           form->check_width == 1 && !layout->algorithm->other_checks && !layout->component.holds &&
           !layout->starts_with;
}

/* Sharing tables keeps the 89 countries of IBAN in the processor's cache. */
static bool can_share_checker(const Form *form, const Form *other)
{
    const Algorithm *algorithm = form->layout->algorithm;

    return other->layout->algorithm == algorithm &&
           (algorithm->engine == ENGINE_MOD_97 ||
            (other->check_to_end == form->check_to_end && other->alphabet == form->alphabet));
}

bool has_long_lead(const Form *form, const char *number, size_t length)
{
    return length >= form->lead_length &&
           memcmp(number, form->layout->lead, form->lead_length) == 0;
}

static void index_by_lead(Rules *rules, Form *form, Allocator allocate)
{
    const char *lead = form->layout->lead;

    if (!rules->by_lead)
        rules->by_lead = allocate(LEAD_BUCKETS * sizeof(const Form *));
    form->lead_length = (uint8_t)strlen(lead);
    form->lead_start = load_16(lead);
    form->lead_mask = lead[1] ? 0xFFFF : 0xFF;
    if (form->lead_length > rules->longest_lead)
        rules->longest_lead = form->lead_length;

    /* After a lead of one character comes anything, perhaps a blank. */
    for (CharSet seconds = lead[1] ? charset_of(lead[1]) : CHARSET_RANGE(' ', '?'); seconds;) {
        const Form **bucket = &rules->by_lead[lead_bucket(lead[0], charset_take(&seconds))];

        form->next_in_bucket = *bucket;
        *bucket = form;
    }
}

static void index_by_length(Rules *rules, const Form *form)
{
    bool is_zero_led = may_begin_with_zero(form);

    for (size_t n = form->shortest; n <= form->longest && n <= MAX_FIXED_LENGTH + 1; n++) {
        rules->by_length[n] = form;
        rules->zero_led_lengths |= (uint64_t)is_zero_led << n;
    }
}

static void add_form(Rules *rules, Form *form, Allocator allocate)
{
    bool checks_come_last = form->check_to_end == form->check_width;

    rules->longest = form->longest > rules->longest ? form->longest : rules->longest;
    rules->check_width = form->check_width;
    rules->check_start = checks_come_last ? UNLIMITED : form->longest - form->check_to_end;
    rules->check_filler = charset_has(form->classes[form->check_to_end - 1], '0') ? '0' : 'A';
    rules->alphabet |= form->alphabet;
    rules->payload_alphabet |= form->payload_alphabet;
    if (form->layout->lead)
        index_by_lead(rules, form, allocate);
    else
        index_by_length(rules, form);
}

static bool has_prefixes(const Scheme *scheme)
{
    for (const Layout *layout = scheme->layouts; layout->shape; layout++)
        if (layout->prefixes)
            return true;
    return false;
}

static CharSet initials_of(const char *labels)
{
    CharSet initials = 0;

    for (const char *c = labels; c && *c; c++)
        if (c == labels || c[-1] == '|')
            initials |= charset_of(ASCII_FOLDS[(unsigned char)*c]);
    if (labels && strchr(labels, '/'))
        initials |= charset_of('H') | charset_of('W');
    return initials;
}

/* `length` is the shortest if the shape has no limit. */
static Form *compile_form(const Rules *rules, const Layout *layout, const Shape *shape,
                          size_t length, const Form *previous, Allocator allocate)
{
    Form *form = allocate(sizeof *form);

    form->rules = rules;
    form->layout = layout;
    form->shortest = length;
    form->longest = shape->longest == UNLIMITED ? UNLIMITED : length;
    form->tests_prefix = has_prefixes(rules->scheme);
    form->placeholder = rules->scheme->placeholder;
    form->holds = layout->component.holds;
    form->print = trimmed_print(layout, length);
    apply_shape(shape, form);
    compile_prefixes(form);
    form->checker = previous && can_share_checker(form, previous) ? previous->checker
                                                                  : compile_checker(form, allocate);
    if (layout->starts_with)
        form->starts_with = compile_scheme(layout->starts_with, allocate);
    form->is_simple = has_simple_rules(form);
    return form;
}

const Rules *compile_scheme(const Scheme *scheme, Allocator allocate)
{
    Rules *rules = allocate(sizeof *rules);
    Form *form = NULL;

    rules->scheme = scheme;
    rules->label_initials = initials_of(scheme->labels);
    for (const Layout *layout = scheme->layouts; layout->shape; layout++) {
        Shape shape;

        parse_shape(layout->shape, &shape);

        size_t last = shape.longest == UNLIMITED ? shape.shortest : shape.longest;

        for (size_t length = shape.shortest; length <= last; length++) {
            form = compile_form(rules, layout, &shape, length, form, allocate);
            add_form(rules, form, allocate);
        }
    }
    return rules;
}
