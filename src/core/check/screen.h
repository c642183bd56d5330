/*
 * A layout's shape and its simpler conditions as tests on lanes. They clear an ordinary number
 * of every fault but a wrong check, in the same few steps for any layout.
 */
#pragma once

#include "core/check/loaded.h"
#include "core/check/tables.h"

/* Each lane takes the characters from low to low + range, and perhaps the digits. */
typedef struct BlockShape {
    Lanes takes_digits;
    Lanes low;
    Lanes range;
} BlockShape;

typedef struct Screen {
    size_t first_odd; /* lanes say all that the shape does, but from this distance */
    size_t odd_end;   /* to before this one */
    bool is_narrowed; /* `ordinary` differs from `shape` */
    Lanes16 watched;  /* sets of the last block's lanes, each with more than zeros if ordinary */
    size_t unscreened_count;
    const Condition *unscreened;     /* those that an ordinary number can still fail */
    BlockShape ordinary[MAX_BLOCKS]; /* the shape, less what conditions refuse */
    BlockShape shape[MAX_BLOCKS];
    const CharSet *classes; /* by distance, up to TWO_BLOCKS or the length */
} Screen;

void set_screen(Screen *screen, const Layout *layout, Allocator allocate);

/* For a limited shape; NULL if it has an odd place. */
const BlockShape *lanes_of_shape(const Shape *shape, Allocator allocate);

/* At least the characters that a layout's shape and conditions let stand at an index. */
CharSet allowed_at(const Layout *layout, size_t index);

static ALWAYS_INLINE bool fits_lanes(const BlockShape *shapes, const Loaded *number)
{
    Lanes fits = ~(Lanes){0};

#pragma GCC unroll 2
    for (size_t block = 0; block < number->blocks; block++) {
        const BlockShape *shape = &shapes[block < MAX_BLOCKS ? block : MAX_BLOCKS - 1];
        Lanes chars = block_of(number, block);

        fits &= (digit_lanes(chars) & shape->takes_digits) |
                (Lanes)(chars - shape->low <= shape->range);
    }
    return lane_bits(fits) == EVERY_LANE;
}

/* The places whose class is too scattered for a lane. */
static ALWAYS_INLINE bool fits_odd_places(const Screen *screen, const Layout *layout,
                                          const Loaded *number)
{
    size_t end = screen->odd_end < number->length ? screen->odd_end : number->length;
    CharSet fits = 1;
    unsigned slots = 0;

    for (size_t distance = screen->first_odd; distance < end; distance++) {
        unsigned slot = (unsigned)(unsigned char)number->chars[number->length - 1 - distance] - ' ';

        fits &=
            (number->blocks <= 2 ? screen->classes[distance]
                                 : class_at_distance(&layout->shapes[WHOLE_NUMBER], distance)) >>
            slot % CHARSET_SIZE;
        slots |= slot;
    }
    return fits && slots < CHARSET_SIZE;
}

static ALWAYS_INLINE bool may_be_zeros(const Screen *screen, const Loaded *number)
{
    uint16_t zeros = (uint16_t)lane_bits((Lanes)(number->last == '0'));

    return lane_bits((Lanes)((screen->watched & zeros) == screen->watched));
}

/* As far as lanes can tell: the odd places are still to be looked at. */
static ALWAYS_INLINE bool is_ordinary(const Screen *screen, const Loaded *number)
{
    return fits_lanes(screen->ordinary, number) && !may_be_zeros(screen, number);
}
