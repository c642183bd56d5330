#include "core/text/respell.h"

#include "core/check/nearest.h"
#include "core/check/render.h"
#include "core/text/label.h"

typedef struct Spelled {
    size_t length; /* 0 for none */
    char chars[2 * MAX_LENGTH];
} Spelled;

static size_t apply(const Respelling *other, Part part, const char *chars, size_t length,
                    char *result)
{
    size_t kept = other->prefix_length;

    if (!other->rewrite)
        return other->shape.longest == length && fits_shape(&other->shape, chars, length)
                   ? follow_recipe(&other->recipe, chars, result)
                   : 0;
    if (part != WHOLE_NUMBER || length < kept || memcmp(chars, other->prefix, kept) != 0)
        return 0;

    size_t size = other->rewrite(chars + kept, length - kept, result + kept);

    memcpy(result, chars, kept);
    return size ? kept + size : 0;
}

size_t write_respelled(const Rules *rules, const char *chars, size_t length,
                       char number[MAX_LENGTH])
{
    char result[2 * MAX_LENGTH];

    for (const Respelling *other = rules->scheme->respellings; other; other = other->next) {
        size_t size = apply(other, WHOLE_NUMBER, chars, length, result);

        if (size > 0 && verify(rules, result, size) == STATUS_VALID) {
            memcpy(number, result, size);
            return size;
        }
    }
    return 0;
}

/* Of the spellings that several members of a union read, one that gives a number goes first. */
static void apply_respellings(const Reading *reading, Spelled *spelled)
{
    Spelled given = *spelled;

    spelled->length = reading->part == WHOLE_NUMBER ? write_respelled(reading->rules, given.chars,
                                                                      given.length, spelled->chars)
                                                    : 0;
    for (const Respelling *other = reading->rules->scheme->respellings; other && !spelled->length;
         other = other->next)
        spelled->length = apply(other, reading->part, given.chars, given.length, spelled->chars);
    if (!spelled->length)
        *spelled = given;
}

/* The length of a union's prefix, or of any two letters before a colon; or 0. */
static size_t typed_prefix_length(const Reading *reading)
{
    const char *chars = reading->chars;

    if (!reading->rules->scheme->has_prefixes)
        return 0;
    if (reading->length > 2 && chars[2] == ':' && is_letter(chars[0]) && is_letter(chars[1]))
        return 2;
    return prefix_length(reading->rules, chars, reading->length);
}

/* A member reads its country's code as a label, so DK: and PL NIP are its spellings too. */
static Source after_prefix_and_labels(const Reading *reading, size_t prefix)
{
    Source rest = part_of(reading->body, reading->chars + prefix, reading->chars + reading->length);

    if (prefix == 0)
        return rest;
    take_if(&rest, ':');
    if (may_open(reading->rules->labels, rest.at, (size_t)(rest.end - rest.at)))
        take_labels(&rest, &(Labelling){.labels = reading->rules->scheme->labels});
    return rest;
}

static size_t count_blanks(const char *chars, size_t length)
{
    size_t count = 0;

    for (size_t i = 0; i < length; i++)
        count += chars[i] == BLANK;
    return count;
}

/* A misfit would have no position in the value. */
static bool has_misfit(const Reading *reading, const Spelled *spelled)
{
    Nearest nearest;

    find_nearest(reading->rules, reading->part, spelled->chars, spelled->length, &nearest);
    if (nearest.shape)
        return !fits_shape(nearest.shape, spelled->chars, spelled->length);
    for (size_t i = 0; i < spelled->length; i++)
        if (!is_blank(spelled->chars[i], 0) &&
            !charset_has(reading->rules->scheme->alphabets[WHOLE_NUMBER], spelled->chars[i]))
            return true;
    return false;
}

void respell(Reading *reading)
{
    size_t prefix = typed_prefix_length(reading);
    Source rest = after_prefix_and_labels(reading, prefix);
    Spelled spelled;

    spelled.length = prefix + (size_t)(rest.end - rest.at);
    if ((spelled.length == reading->length &&
         !may_open(reading->rules->respellings, reading->chars, reading->length)) ||
        reading->length > sizeof spelled.chars ||
        fits_some_layout(reading->rules, reading->part, reading->chars, reading->length))
        return;
    memcpy(spelled.chars, reading->chars, prefix);
    memcpy(spelled.chars + prefix, rest.at, spelled.length - prefix);
    apply_respellings(reading, &spelled);
    if ((spelled.length == reading->length &&
         memcmp(spelled.chars, reading->chars, spelled.length) == 0) ||
        spelled.length > MAX_LENGTH || has_misfit(reading, &spelled) ||
        count_blanks(spelled.chars, spelled.length) !=
            count_blanks(reading->chars, reading->length))
        return;
    memcpy(reading->chars, spelled.chars, spelled.length);
    reading->length = spelled.length;
    reading->is_rearranged = true;
}
