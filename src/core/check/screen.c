#include "core/check/screen.h"

/* With fewer, too many numbers would have only zeros there. */
#define FEWEST_WATCHED 2
#define MOST_WATCHES (sizeof(Lanes16) / sizeof(uint16_t))

/* At least the characters that the condition's ranges have at its nth place. */
static CharSet listed_at(const Condition *condition, size_t nth)
{
    size_t rest = 6 * (condition->length - nth);
    CharSet listed = 0;

    for (const Range *range = condition->ranges; range < condition->ranges + condition->range_count;
         range++)
        listed |= range->low >> rest != range->high >> rest
                      ? UINT64_MAX
                      : CHARSET_RANGE(unpacked_character(range->low, condition->length, nth),
                                      unpacked_character(range->high, condition->length, nth));
    return listed;
}

static CharSet allowed_by(const Condition *condition, size_t nth)
{
    if (!condition->is_negated)
        return listed_at(condition, nth);
    return condition->length == 1 ? ~listed_at(condition, nth) : UINT64_MAX;
}

CharSet allowed_at(const Layout *layout, size_t index)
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

/* Puts a class in its lane; false if it is more than the digits and one range. */
static bool set_lane(BlockShape *blocks, size_t distance, CharSet class)
{
    BlockShape *block = &blocks[distance / LANE_COUNT];
    size_t lane = LANE_COUNT - 1 - distance % LANE_COUNT;
    bool takes_digits = (class & DIGITS) == DIGITS && class != UINT64_MAX;
    CharSet others = takes_digits && class != DIGITS ? class & ~DIGITS : class;
    int low = (unsigned char)charset_lowest(others);
    int high = low + (int)charset_count(others) - 1;

    block->takes_digits[lane] = takes_digits ? 0xFF : 0;
    block->low[lane] = (uint8_t)low;
    block->range[lane] = (uint8_t)(high - low);
    return others == CHARSET_RANGE(low, high);
}

/* A block is padded with the digit 0, which a shape without a limit may not take. */
static void set_lanes(Screen *screen, const Shape *shape)
{
    uint64_t odd = 0;

    for (size_t distance = 0; distance < MAX_LENGTH; distance++) {
        CharSet class = distance < shape->longest ? class_at_distance(shape, distance) : DIGITS;

        if (set_lane(screen->shape, distance, class) &&
            (shape->longest != UNLIMITED || distance + 1 < shape->class_count ||
             charset_has(class, '0')))
            continue;
        set_lane(screen->shape, distance, CHARSET_RANGE(' ', '_'));
        odd |= bit_at(distance);
    }
    screen->first_odd = odd ? lowest_bit(odd) : 0;
    screen->odd_end = odd >> (MAX_LENGTH - 1) ? UNLIMITED : odd ? highest_bit(odd) + 1 : 0;
}

const BlockShape *lanes_of_shape(const Shape *shape, Allocator allocate)
{
    Screen screen;

    set_lanes(&screen, shape);
    return screen.odd_end
               ? NULL
               : memcpy(allocate(sizeof screen.shape), screen.shape, sizeof screen.shape);
}

static const CharSet *spelled_out_classes(const Shape *shape, Allocator allocate)
{
    CharSet *classes = shape->longest == UNLIMITED ? allocate(TWO_BLOCKS * sizeof *classes) : NULL;

    for (size_t distance = 0; classes && distance < TWO_BLOCKS; distance++)
        classes[distance] = class_at_distance(shape, distance);
    return classes ? classes : shape->classes;
}

static bool has_one_value(const Condition *condition)
{
    return condition->range_count == 1 && condition->ranges->low == condition->ranges->high;
}

/* For a condition that holds place by place, as `1 in 1-9` and `1-3 in 756` do. */
static bool narrow_lanes(Screen *screen, const Layout *layout, const Condition *condition)
{
    size_t length = layout->shapes[WHOLE_NUMBER].longest;
    BlockShape narrowed[MAX_BLOCKS];

    if (condition->length > 1 && (condition->is_negated || !has_one_value(condition)))
        return false;
    memcpy(narrowed, screen->ordinary, sizeof narrowed);
    for (size_t index = condition->index; index < condition->index + condition->length; index++) {
        CharSet allowed = allowed_at(layout, index);

        if (!allowed || !set_lane(narrowed, length - 1 - index, allowed))
            return false;
    }
    memcpy(screen->ordinary, narrowed, sizeof narrowed);
    screen->is_narrowed = true;
    return true;
}

/* From a bit for each distance. */
static uint16_t last_lanes(uint64_t places)
{
    uint64_t lanes = 0;

    for (size_t distance = 0; distance < LANE_COUNT; distance++)
        lanes |= (places >> distance & 1) << (LANE_COUNT - 1 - distance);
    return (uint16_t)lanes;
}

/* The places where all that a condition refuses has a 0, as for `1-7 not in 0000000`. */
static uint64_t refused_zeros(const Layout *layout, const Condition *condition)
{
    size_t length = layout->shapes[WHOLE_NUMBER].longest;
    uint64_t places = 0;

    for (size_t nth = 0; nth < condition->length && condition->is_negated; nth++)
        if (listed_at(condition, nth) == charset_of('0'))
            places |= bit_at(length - 1 - condition->index - nth);
    return places;
}

/* All the sets begin as that of a placeholder, and one stays so. */
static bool add_watch(Screen *screen, size_t *count, uint16_t lanes)
{
    if (count_bits(lanes) < FEWEST_WATCHED || *count == MOST_WATCHES)
        return false;
    screen->watched[(*count)++] = lanes;
    return true;
}

void set_screen(Screen *screen, const Layout *layout, Allocator allocate)
{
    const Shape *shape = &layout->shapes[WHOLE_NUMBER];
    Condition *unscreened = allocate(layout->condition_count * sizeof *unscreened);
    size_t watch_count = 1;

    screen->classes = spelled_out_classes(shape, allocate);
    screen->watched = (Lanes16){0} + last_lanes(~(layout->literal | layout->marked));
    screen->unscreened = unscreened;
    set_lanes(screen, shape);
    memcpy(screen->ordinary, screen->shape, sizeof screen->shape);
    for (size_t i = 0; i < layout->condition_count; i++) {
        const Condition *condition = &layout->conditions[i];

        if (!narrow_lanes(screen, layout, condition) &&
            !add_watch(screen, &watch_count, last_lanes(refused_zeros(layout, condition))))
            unscreened[screen->unscreened_count++] = *condition;
    }
}
