/* Financial instruments. */
#include <string.h>

#include "core/scheme/charset.h"
#include "schemes/algorithms.h"
#include "schemes/registry.h"

#define CONSONANTS "B-DF-HJ-NP-TV-Z"

/* Luhn over the digits that a letter expands to. From state 10 on, the next is not doubled. */
static unsigned isin_step(unsigned state, unsigned value)
{
    unsigned doubled = value * 2 % 10 + value / 5;

    if (value >= 10)
        return isin_step(isin_step(state, value % 10), value / 10);
    return state < 10 ? 10 + (state + doubled) % 10 : (state + value) % 10;
}

static const Algorithm ISIN_LUHN = {
    .name = "Luhn, letters as two digits",
    .engine = ENGINE_FOLD,
    .modulus = 10,
    .step = isin_step,
    .states = 20,
    .from_right = true,
    .checks = COMPLEMENT_10,
};

static bool is_old_or_new_sedol(const char *sedol)
{
    bool has_letter = false;

    for (int i = 1; i < 6; i++)
        has_letter |= is_letter(sedol[i]);
    return is_letter(sedol[0]) || !has_letter;
}

/* These would make a FIGI look like an ISIN. */
static bool has_free_figi_prefix(const char *figi)
{
    static const char RESERVED[][2] = {"BS", "BM", "GG", "GB", "GH", "KY", "VG"};
    bool is_reserved = false;

    for (size_t i = 0; i < sizeof RESERVED / sizeof *RESERVED; i++)
        is_reserved |= memcmp(figi, RESERVED[i], 2) == 0;
    return !is_reserved;
}

const Scheme SECURITIES_SCHEMES[] = {
    {
        .name = "isin",
        .title = "International Securities Identification Number",
        .category = "securities",
        .region = "international",
        .example = "US0378331005",
        .reference = "ISO 6166",
        .labels = "ISIN",
        .layouts = LAYOUTS({.shape = "aac{9}<n>", .algorithm = &ISIN_LUHN}),
    },
    {
        .name = "cusip",
        .title = "CUSIP number",
        .category = "securities",
        .region = "US",
        .example = "037833100",
        .reference = "ANSI X9.6",
        .labels = "CUSIP",
        .layouts =
            LAYOUTS({.shape = "[0-9A-Z*@#]{8}<n>",
                     .algorithm = VARIANT("Luhn, letters as one value", LUHN_SUM, .weights = {1, 2},
                                          .values = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ*@#")}),
    },
    {
        .name = "sedol",
        .title = "Stock Exchange Daily Official List number",
        .category = "securities",
        .region = "GB",
        .example = "B000009",
        .reference = "London Stock Exchange, SEDOL Masterfile",
        .labels = "SEDOL",
        .layouts = LAYOUTS(
            {.shape = "[0-9" CONSONANTS "]{6}<n>",
             .algorithm = MODULO(10, .weights = {1, 3, 1, 7, 3, 9}, .checks = COMPLEMENT_10),
             .component = {is_old_or_new_sedol,
                           "A SEDOL that begins with a digit has no letters."}}),
    },
    {
        .name = "figi",
        .title = "Financial Instrument Global Identifier",
        .category = "securities",
        .region = "international",
        .example = "BBG000BLNQ16",
        .reference = "Object Management Group, FIGI 1.0, 6.1.2",
        .labels = "FIGI",
        .layouts = LAYOUTS(
            {.shape = "[" CONSONANTS "]{2}G[0-9" CONSONANTS "]{8}<n>",
             .algorithm = VARIANT("Luhn, letters as one value", LUHN_SUM, .weights = {2, 1}),
             .component = {has_free_figi_prefix, "The first two letters are a reserved prefix."}}),
    },
    {0},
};
