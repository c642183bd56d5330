/* Finds where a number begins after a label such as "ISBN-13:" or an ORCID's URL. */
#pragma once

#include "core/text/source.h"

/*
 * Narrows a value to what follows its labels; false if it has none. `unwritten` is how many
 * check characters the value leaves out.
 */
bool take_labels(Source *value, const char *labels, size_t unwritten);
