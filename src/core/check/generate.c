#include "core/check/generate.h"

/* Copies a payload, with a character that fits the shape in each marked place. */
static ALWAYS_INLINE void spread(const Layout *layout, const char *payload, size_t length,
                                 char *number)
{
    const CharSet *classes = layout->shapes[WHOLE_NUMBER].classes;
    size_t end = length + layout->check_width;
    size_t done = 0;

    for (uint64_t marked = layout->marked; marked; marked &= marked - 1) {
        size_t distance = (size_t)__builtin_ctzll(marked);
        size_t count = distance - done;

        length -= count;
        if (count > 0)
            copy_characters(number + end - distance, payload + length, count);
        number[end - 1 - distance] = charset_lowest(classes[distance]);
        done = distance + 1;
    }
    copy_characters(number, payload, length);
}

static ALWAYS_INLINE Status generate_in(const LayoutTables *tables, const char *payload,
                                        size_t payload_length, char *number)
{
    size_t length = payload_length + tables->layout->check_width;

    spread(tables->layout, payload, payload_length, number);
    return write_and_verify(tables, number, length);
}

Generated generate_any(const Rules *rules, const char *payload, size_t length, char *number)
{
    Generated best = {.status = STATUS_EMPTY};

    for (unsigned widths = rules->scheme->check_widths; widths; widths &= widths - 1) {
        size_t width = (size_t)__builtin_ctz(widths);

        for (const LayoutTables *tables = first_candidate(rules, payload, length, length + width);
             tables; tables = tables->next) {
            if (tables->layout->check_width != width)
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
