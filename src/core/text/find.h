/* Finds a scheme's usual numbers in running text. */
#pragma once

#include "core/check/rules.h"
#include "core/text/surroundings.h"

typedef struct Finder {
    const Rules *rules;
    Tokenizer tokenizer;
    Surroundings before;
    const char *wanted; /* the scan goes token by token at least to here */
    bool is_skipping;
} Finder;

typedef struct Found {
    Source source; /* as it is written */
    size_t length;
    char number[MAX_LENGTH]; /* in normal form */
} Found;

/* The scheme must have a limited length. `poll` is called often, and may leave by longjmp. */
void start_finding(Finder *finder, const Rules *rules, Source text, void (*poll)(void));

/* False if there are no more. */
bool find_next(Finder *finder, Found *found);

/* Writes what was found with * for each character but the last `kept`. Returns no greater size. */
size_t write_masked(const Found *found, size_t kept, char *masked);
