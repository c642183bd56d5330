/* Finds where a number begins after a label such as "ISBN-13:" or an ORCID's URL. */
#pragma once

#include "core/text/source.h"

typedef struct Labelling {
    /* Given. */
    const char *labels;
    uint64_t lengths; /* a bit for each that the rest of the value may have */
    size_t unwritten; /* how many check characters the value leaves out */

    /* Found. */
    bool is_ambiguous; /* the label's last digits could as well begin the number */
} Labelling;

/* Narrows a value to what follows its labels; false if it has none. */
bool take_labels(Source *value, Labelling *labelling);
