/* Passes quickly over text that can hold no number of a scheme. */
#pragma once

#include "core/text/tokens.h"

/*
 * Moves the tokenizer to somewhat before the next place that needs a closer look, so that a number
 * there is met with what stands around it. Returns that place, or NULL if there is none.
 */
const char *skip_plain_text(Tokenizer *tokenizer, const Scheme *scheme);
