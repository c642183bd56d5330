/* Says what is wrong with a value, and where. */
#pragma once

#include "core/text/reader.h"

/* A spreadsheet keeps this many digits of a number and zeroes the rest. */
#define SPREADSHEET_DIGITS 15

typedef enum Cause {
    CAUSE_UNKNOWN,
    CAUSE_LOST_ZEROS,
    CAUSE_SPREADSHEET_PRECISION,
    CAUSE_PREFIX,
    CAUSE_INNER_NUMBER,
} Cause;

/* Positions count the characters of the source from 1; 0 is none. */
typedef struct Diagnosis {
    Status status;
    Cause cause;
    const Form *form; /* for a wrong length, the one that the lead calls for, if any */
    size_t length;    /* significant characters, without the label */
    size_t blanks;
    size_t first_blank;
    size_t first_misfit;
    char expected[MAX_CHECK_WIDTH + 1];
} Diagnosis;

/* A well-formed payload has its checks written, so that STATUS_VALID leaves a whole number. */
Diagnosis diagnose(const Reading *reading);
