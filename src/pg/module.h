/* What is ready once the library is loaded: the two schemes that have functions of their own. */
#pragma once

#include "pg/compat.h"

#include "core/solvers/fill.h"

extern Filler luhn;
extern Filler mynumber;
