/* From a payload to its number. */
#pragma once

#include "core/check/verify.h"

/* Copies a number's marked characters, and returns how many. */
size_t copy_marked(const Layout *layout, const char *number, size_t length, char *checks);

typedef struct Generated {
    Status status;              /* where STATUS_BAD_CHECKSUM means that no check exists */
    const LayoutTables *tables; /* the first layout that gave a final status, if any did */
    size_t length;
} Generated;

/* `number` needs room for MAX_MARKED more characters than the payload, and must not overlap it. */
Generated generate(const Rules *rules, const char *payload, size_t length, char *number);
