#include "core/check/generate.h"

/* Copies a payload, with a character that fits the shape in each marked place. */
static ALWAYS_INLINE void spread(const LayoutTables *tables, const char *payload, size_t length,
                                 char *number)
{
    const char *stand_in = tables->stand_ins;
    size_t end = length + tables->check_width;
    size_t done = 0;

    for (uint64_t marked = tables->marked; marked; marked &= marked - 1) {
        size_t distance = (size_t)__builtin_ctzll(marked);
        size_t count = distance - done;

        length -= count;
        if (count > 0)
            copy_characters(number + end - distance, payload + length, count);
        number[end - 1 - distance] = *stand_in++;
        done = distance + 1;
    }
    copy_characters(number, payload, length);
}

/* From the payload, since loading a number that was just written would wait. False if in doubt. */
static ALWAYS_INLINE bool put_leading_check(const LayoutTables *tables, const char *chars,
                                            size_t length, char *number)
{
    ASSUME(length >= 8 && length <= TWO_BLOCKS);

    const CheckTables *check = tables->checks;
    Loaded payload = load_number(chars, length, 2);
    const CheckText *right = &check->results[mod_97(check, &payload)];

    if (!fits_lanes(tables->payload_shape, &payload) || may_be_zeros(&tables->screen, &payload) ||
        !right->chars[0])
        return false;
    copy_characters(number + LEADING_WIDTH, chars, length);
    memcpy(number, chars, sizeof tables->layout->lead);
    memcpy(number + sizeof tables->layout->lead, right->chars, LEADING_WIDTH);
    return true;
}

static ALWAYS_INLINE Status generate_in(const LayoutTables *tables, const char *payload,
                                        size_t length, char *number)
{
    spread(tables, payload, length, number);
    return write_and_verify(tables, number, length + tables->check_width);
}

static NEVER_INLINE Generated generate_in_turn(const Rules *rules, const char *payload,
                                               size_t length, char *number)
{
    Generated best = {.status = STATUS_EMPTY};

    for (unsigned widths = rules->scheme->check_widths; widths; widths &= widths - 1) {
        size_t width = (size_t)__builtin_ctz(widths);

        for (const LayoutTables *tables = first_candidate(rules, payload, length, length + width);
             tables; tables = tables->next) {
            if (tables->check_width != width)
                continue;

            Generated result = {generate_in(tables, payload, length, number), tables,
                                length + width};

            if (result.status == STATUS_VALID)
                return result;
            best = result.status > best.status ? result : best;
        }
    }
    if (is_final(best.status))
        generate_in(best.tables, payload, length, number); /* for the diagnosis to look at */
    return best;
}

Generated generate_any(const Rules *rules, const char *payload, size_t length, char *number)
{
    const LayoutTables *tables = first_candidate(rules, payload, length, length + LEADING_WIDTH);

    if (tables && tables->payload_shape && put_leading_check(tables, payload, length, number))
        return (Generated){STATUS_VALID, tables, length + LEADING_WIDTH};
    return generate_in_turn(rules, payload, length, number);
}
