/* What a few schemes need and no statement can say. A definition names one with `rule`. */
#include <string.h>

#include "schemes/catalogue.h"

static bool is_no_palindrome(const char *number, size_t length)
{
    bool differs = false;

    for (size_t i = 0; i < length / 2; i++)
        differs |= number[i] != number[length - 1 - i];
    return differs;
}

/* Of the first ten digits, just one occurs twice or three times, and never three in a row. */
static bool has_idnr_digits(const char *idnr, size_t length)
{
    uint64_t counts = 0; /* four bits for each digit */
    bool has_run = false;

    (void)length;
    for (int i = 0; i < 10; i++)
        counts += UINT64_C(1) << 4 * (idnr[i] - '0');
    for (int i = 0; i < 8; i++)
        has_run |= (idnr[i] == idnr[i + 1]) & (idnr[i] == idnr[i + 2]);

    uint64_t repeats = counts & UINT64_C(0xEEEEEEEEEE);

    return !has_run & !(repeats & (repeats - 1)) & ((repeats & UINT64_C(0x2222222222)) != 0);
}

static const NamedRule RULES[] = {
    {"no_palindrome", is_no_palindrome, .alphabet = UINT64_MAX,
     .complaint = "The number reads the same backwards, which the scheme does not allow."},
    {"de_idnr", has_idnr_digits, 11, DIGITS,
     .complaint = "The digits do not repeat as an IdNr's must."},
};

const NamedRule *rule_named(const char *name, size_t length)
{
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++)
        if (strlen(RULES[i].name) == length && memcmp(RULES[i].name, name, length) == 0)
            return &RULES[i];
    return NULL;
}
