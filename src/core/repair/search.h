/* Finds valid numbers near a value by trying characters and verifying each result. */
#pragma once

#include "core/text/reader.h"

#define MAX_FILLINGS 2000000

typedef struct Search {
    /* Gets each number that may be valid; returns false to end the search. */
    bool (*found)(struct Search *search, const char *number, size_t length);
    /* Called often. The search holds nothing, so this may leave by longjmp. */
    void (*poll)(void);

    bool verifies_itself; /* otherwise `found` gets only valid ones */

    const Rules *rules;
    size_t work_since_poll;
} Search;

/* Reports a number if it is valid. These return false once the search has been ended. */
bool try_number(Search *search, const char *number, size_t length);

/* Tries each of `choices` that can stand at `index`, ascending. */
bool try_characters(Search *search, char *number, size_t length, size_t index, CharSet choices);

/* A second call undoes the first. */
static inline void swap_neighbours(char *number, size_t left)
{
    char moved = number[left];

    number[left] = number[left + 1];
    number[left + 1] = moved;
}

/* Enough that more blanks than this always have more than MAX_FILLINGS fillings. */
#define MAX_BLANKS 24

typedef struct Blanks {
    size_t count;
    size_t fillings; /* not exact past MAX_FILLINGS */
    size_t index[MAX_BLANKS];
    CharSet class[MAX_BLANKS];
} Blanks;

/* Finds none in a reading whose length is wrong. */
void find_blanks(const Reading *reading, Blanks *blanks);

/* Tries every filling, ascending. There must be blanks, and at most MAX_FILLINGS fillings. */
void try_fillings(Search *search, const Reading *reading, const Blanks *blanks);

typedef enum SearchLimit {
    WITHIN_LIMITS,
    TOO_LONG,
    TOO_MANY_FILLINGS,
} SearchLimit;

SearchLimit find_completions(Search *search, Reading *reading);
