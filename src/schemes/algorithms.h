/* The algorithms that more than one file of schemes uses. */
#pragma once

#include "core/scheme/model.h"

/* Check characters for modulo 10: the remainder, or what it lacks of ten. */
#define REMAINDER_10 "0123456789"
#define COMPLEMENT_10 "0987654321"

/* Check characters for modulo 11, where a check of ten means that there is no such number. */
#define REMAINDER_11 "0123456789-"
#define COMPLEMENT_11 "0-987654321"

/* The complement modulo 11, where both ten and eleven are written 0. */
#define COMPLEMENT_11_OR_0 "00987654321"

/* Luhn, for the schemes that vary it. */
#define LUHN_SUM .modulus = 10, .digit_sum_base = 10, .checks = COMPLEMENT_10

/* Likewise GS1. */
#define GS1_SUM .modulus = 10, .weights = {1, 3}, .checks = COMPLEMENT_10

/* An algorithm of one layout's own: with a name, or a plain weighted sum. */
#define VARIANT(title, ...) (&(const Algorithm){.name = (title), __VA_ARGS__})
#define MODULO(m, ...) VARIANT("weighted modulo " #m, .modulus = (m), __VA_ARGS__)

extern const Algorithm LUHN;
extern const Algorithm GS1;
extern const Algorithm VERHOEFF;
extern const Algorithm MOD_11_2;
extern const Algorithm MOD_11_10;
extern const Algorithm MOD_97_10;
