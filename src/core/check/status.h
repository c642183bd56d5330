/* What a value can turn out to be. */
#pragma once

#include <stdbool.h>

/* In the order of precedence. Of several layouts, the one that gets furthest decides. */
typedef enum Status {
    STATUS_EMPTY,
    STATUS_MASKED,
    STATUS_SCIENTIFIC_NOTATION,
    STATUS_DECIMAL_FRACTION,
    STATUS_BAD_GROUPING,
    STATUS_BAD_CHARACTER,
    STATUS_BAD_LENGTH,
    STATUS_INCOMPLETE,
    STATUS_PLACEHOLDER,
    STATUS_BAD_COMPONENT,
    STATUS_BAD_CHECKSUM,
    STATUS_VALID,
} Status;

/* True if the bytes had the scheme's shape, so that the reader could add nothing. */
static inline bool is_final(Status status)
{
    return status >= STATUS_PLACEHOLDER;
}
