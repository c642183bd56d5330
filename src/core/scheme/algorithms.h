/* The algorithms that have a name. */
#pragma once

#include "core/scheme/words.h"

/*
 * Sets the algorithm's arithmetic, its check characters and which characters it can take, from the
 * parser's alphabet. Refuses an unknown name.
 */
void set_named_algorithm(const Parser *parser, Word name, Algorithm *algorithm);

/* Values must be below this. */
unsigned value_limit(const Algorithm *algorithm);

/* What a value adds to a sum, where `nth` covered places follow it. */
unsigned term_of(const Algorithm *algorithm, size_t nth, unsigned value);
