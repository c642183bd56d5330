/* The guesses: valid numbers one slip away from a value. */
#pragma once

#include "core/repair/search.h"

/* Reports them likeliest first and without repeats. The search cannot be ended early. */
SearchLimit find_suggestions(Search *search, Reading *reading);
