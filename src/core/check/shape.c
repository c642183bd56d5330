#include "core/check/shape.h"

#include <stdlib.h>

static CharSet parse_set(const char **text)
{
    const char *at = *text;
    CharSet set = 0;

    for (; *at != ']'; at++) {
        char first = *at;

        if (at[1] == '-')
            at += 2;
        set |= CHARSET_RANGE(first, *at);
    }
    *text = at + 1;
    return set;
}

static CharSet parse_class(const char **text)
{
    char symbol = *(*text)++;

    switch (symbol) {
    case 'n':
        return DIGITS;
    case 'a':
        return LETTERS;
    case 'c':
        return DIGITS | LETTERS;
    case '[':
        return parse_set(text);
    default:
        return charset_of(symbol);
    }
}

static void parse_repeat(const char **text, ShapeRun *run)
{
    char *end;

    run->fewest = run->most = 1;
    if (**text != '{')
        return;
    run->fewest = run->most = strtoul(*text + 1, &end, 10);
    if (*end == ',') {
        end++;
        run->most = *end == '}' ? UNLIMITED : strtoul(end, &end, 10);
    }
    *text = end + 1;
}

void parse_shape(const char *text, Shape *shape)
{
    bool is_check = false;
    bool is_unlimited = false;

    shape->run_count = shape->shortest = shape->longest = 0;
    while (*text) {
        if (*text == '<' || *text == '>') {
            is_check = *text++ == '<';
            continue;
        }
        ShapeRun *run = &shape->runs[shape->run_count++];

        run->class = parse_class(&text);
        run->is_check = is_check;
        parse_repeat(&text, run);
        shape->shortest += run->fewest;
        shape->longest += run->most;
        is_unlimited |= run->most == UNLIMITED;
    }
    if (is_unlimited)
        shape->longest = UNLIMITED;
}

static bool is_counted(const Form *form, size_t distance)
{
    if (form->check_to_end == form->check_width)
        return distance >= form->check_width;
    return distance + form->check_width < form->check_to_end;
}

/* Puts a class in its lane; false if it is more than the digits and one range. */
static bool set_lane(Form *form, size_t distance)
{
    BlockShape *block = &form->blocks[distance / LANE_COUNT];
    size_t lane = LANE_COUNT - 1 - distance % LANE_COUNT;
    CharSet class = form->classes[distance];
    bool takes_digits = (class & DIGITS) == DIGITS;
    CharSet others = takes_digits && class != DIGITS ? class & ~DIGITS : class;
    CharSet rest = others;
    int low = (unsigned char)charset_take(&rest);
    int high = low + (int)charset_count(rest);

    block->takes_digits[lane] = takes_digits ? 0xFF : 0;
    block->counted[lane] = is_counted(form, distance) ? 0xFF : 0;
    block->low[lane] = (uint8_t)low;
    block->range[lane] = (uint8_t)(high - low);
    return others == CHARSET_RANGE(low, high);
}

void apply_shape(const Shape *shape, Form *form)
{
    size_t length = form->longest == UNLIMITED ? SHAPE_SPAN : form->longest;
    size_t distance = 0;

    for (size_t i = shape->run_count; i-- > 0;) {
        const ShapeRun *run = &shape->runs[i];
        size_t count = run->fewest + (run->most > run->fewest ? length - shape->shortest : 0);

        for (size_t k = 0; k < count; k++)
            form->classes[distance++] = run->class;
        form->alphabet |= run->class;
        if (run->is_check) {
            form->check_width += count;
            form->check_to_end = (uint8_t)distance;
        } else {
            form->payload_alphabet |= run->class;
        }
    }
    while (distance < SHAPE_SPAN)
        form->classes[distance++] = DIGITS; /* a block's padding */

    form->fits_in_lanes = true;
    for (distance = 0; distance < SHAPE_SPAN; distance++)
        form->fits_in_lanes &= set_lane(form, distance);
}
