#include "core/text/label.h"

#include <string.h>

#include "core/scheme/model.h"

typedef struct Gap {
    bool exists;
    bool has_space;
} Gap;

static Gap take_gap(Source *source)
{
    Gap gap = {0};

    for (Source rest = *source; rest.at < rest.end; *source = rest) {
        char c = take_character(&rest);

        if (is_significant(c))
            break;
        gap = (Gap){true, gap.has_space || c == FOLDED_SPACE};
    }
    return gap;
}

static bool take_colon(Source *source)
{
    Source rest = *source;

    take_gap(&rest);
    if (!take_if(&rest, ':'))
        return false;
    *source = rest;
    return true;
}

/* Digits at a label's end, as they are typed. */
typedef struct Ending {
    size_t value;
    size_t count;
    bool follows_space; /* or a colon */
    bool is_split;
    bool precedes_gap;
} Ending;

/*
 * They are the label's if they stand apart from the number, or name its length. But
 * EAN 8 712345 678906 is how a barcode prints, and GTIN 12159853023911 has fourteen digits.
 */
static bool belongs_to_label(Ending ending, Source rest, Labelling *labelling)
{
    bool stands_apart = ending.precedes_gap && !ending.is_split;
    bool is_one_word = !ending.follows_space && !ending.is_split;

    if (stands_apart && (is_one_word || ending.count > 1))
        return true;

    size_t length = count_significant(rest);

    if (ending.value != length + labelling->unwritten)
        return false;
    if (stands_apart || !(labelling->lengths & bit_at(ending.count + length)))
        return true;
    labelling->is_ambiguous |= is_one_word;
    return is_one_word;
}

static bool take_label(Source *source, const char *label, Labelling *labelling)
{
    Source rest = *source;
    Ending ending = {0};

    for (; *label && *label != '|'; label++) {
        char wanted = rest.folds->of[(int)*label];

        if (!is_significant(wanted) || wanted == ':')
            continue;

        Gap gap = take_gap(&rest);

        if (!take_if(&rest, wanted))
            return false;
        ending.follows_space |= !ending.value && gap.has_space;
        ending.is_split = ending.value && (ending.is_split || gap.exists);
        ending.value = ending.value * 10 + (size_t)(wanted - '0');
        ending.count++;

        bool has_colon = !is_letter(rest.folds->of[(int)label[1]]) && take_colon(&rest);

        if (has_colon || !is_digit(wanted))
            ending = (Ending){.follows_space = has_colon};
    }
    ending.precedes_gap = take_gap(&rest).exists;
    if (ending.value && !belongs_to_label(ending, rest, labelling))
        return false;
    *source = rest;
    return true;
}

static bool take_url(Source *source, const char *host_and_path, Labelling *labelling)
{
    Source rest = *source;

    if (!take_label(&rest, "https", labelling))
        take_label(&rest, "http", labelling);
    take_label(&rest, "www", labelling);
    if (!take_label(&rest, host_and_path, labelling))
        return false;

    Character last = last_visible(rest);

    if (last.code_point == '/')
        rest.end = last.at;
    *source = rest;
    return true;
}

/* The first of the labels that begins the value, or NULL. */
static const char *take_one_of(Source *value, const char *taken, Labelling *labelling)
{
    for (const char *label = labelling->labels; *label; label += *label == '|') {
        size_t length = strcspn(label, "|");
        bool is_url = label[length - 1] == '/';

        if (label != taken &&
            (is_url ? take_url(value, label, labelling) : take_label(value, label, labelling)))
            return label;
        label += length;
    }
    return NULL;
}

/* Two may follow each other, as in NIP PL. */
bool take_labels(Source *value, Labelling *labelling)
{
    const char *first = take_one_of(value, NULL, labelling);

    if (first)
        take_one_of(value, first, labelling);
    return first != NULL;
}
