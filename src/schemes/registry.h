/* Every scheme, by number. */
#pragma once

#include <stddef.h>

#include "core/scheme/model.h"

/* Each ends with an empty row. */
extern const Scheme ALGORITHM_SCHEMES[];
extern const Scheme BANKING_SCHEMES[];
extern const Scheme IBAN_SCHEMES[];
extern const Scheme SECURITIES_SCHEMES[];
extern const Scheme PUBLISHING_SCHEMES[];
extern const Scheme TRADE_SCHEMES[];
extern const Scheme AMERICAS_SCHEMES[];
extern const Scheme ASIA_PACIFIC_SCHEMES[];
extern const Scheme EUROPE_SCHEMES[];

/* NULL past the last. */
const Scheme *scheme_at(size_t index);

/* NULL if there is none. The name must be in lower case. */
const Scheme *scheme_named(const char *name, size_t length);
