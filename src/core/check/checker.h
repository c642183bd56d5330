/* Turns an Algorithm into the tables that the kernels read. */
#pragma once

#include "core/check/rules.h"

/* The form's layout and shape must be set. */
Checker compile_checker(const Form *form, Allocator allocate);
