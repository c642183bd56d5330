/* Cards, payments and the parties to them. */
#include "core/scheme/calendar.h"
#include "schemes/algorithms.h"
#include "schemes/registry.h"

#define CARD(digits, groups)                                                                       \
    .shape = (digits), .algorithm = &LUHN, .prefixes = "1-9", .print = groups

static bool is_usual_card(const char *card, size_t length)
{
    static const struct {
        unsigned first, last; /* of the first four digits */
        unsigned lengths;
    } RANGES[] = {
        {4000, 4999, 1 << 13 | 1 << 16 | 1 << 19},
        {1000, 1999, 1 << 15},
        {3400, 3499, 1 << 15},
        {3700, 3799, 1 << 15},
        {3000, 3099, 5 << 14},
        {3600, 3699, 5 << 14},
        {3800, 3999, 5 << 14},
        {5100, 5599, 1 << 16},
        {2221, 2720, 1 << 16},
        {9792, 9792, 1 << 16},
        {2200, 2204, 15 << 16},
        {3528, 3589, 15 << 16},
        {5000, 5099, 15 << 16},
        {5600, 6999, 15 << 16},
        {8100, 8299, 15 << 16},
    };
    unsigned prefix = two_digits(card) * 100 + two_digits(card + 2);

    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++)
        if (prefix >= RANGES[i].first && prefix <= RANGES[i].last)
            return RANGES[i].lengths >> length & 1;
    return false;
}

static const Algorithm WRAPPING_MOD_97 = {
    .name = "ISO 7064 MOD 97-10",
    .engine = ENGINE_MOD_97,
    .modulus = 97,
    .subtract_from = 98,
    .wraps = true,
};

const Scheme BANKING_SCHEMES[] = {
    {
        .name = "card",
        .title = "Payment card number",
        .category = "banking",
        .region = "international",
        .example = "4111111111111111",
        .reference = "ISO/IEC 7812-1",
        .refuses_address = true,
        .refuses_expiry = true,
        .is_usual = is_usual_card,
        .layouts =
            LAYOUTS({CARD("n{11,12}<n>", "#### #### #### #")},
                    {CARD("n{13}<n>", "#### ###### ####")}, {CARD("n{14}<n>", "#### ###### #####")},
                    {CARD("n{15,18}<n>", "#### #### #### #### ###")}),
    },
    {
        .name = "iso11649",
        .title = "Structured creditor reference",
        .category = "banking",
        .region = "international",
        .example = "RF18539007547034",
        .reference = "ISO 11649",
        .layouts = LAYOUTS({.shape = "aa<nn>c{1,21}",
                            .algorithm = &MOD_97_10,
                            .prefixes = "RF",
                            .print = "#### #### #### #### #### #### #"}),
    },
    {
        .name = "lei",
        .title = "Legal Entity Identifier",
        .category = "banking",
        .region = "international",
        .example = "000000TESTENTITY0132",
        .reference = "ISO 17442-1",
        .labels = "LEI",
        .layouts = LAYOUTS({.shape = "c{18}<nn>", .algorithm = &MOD_97_10},
                           {.shape = "c{18}<nn>", .algorithm = &WRAPPING_MOD_97, .lead = "315700"}),
    },
    {
        .name = "us_rtn",
        .title = "Routing transit number",
        .category = "banking",
        .region = "US",
        .example = "123456780",
        .reference = "American Bankers Association, Routing Number Policy and Procedures",
        .labels = "ABA|RTN",
        .layouts = LAYOUTS({.shape = "n{8}<n>",
                            .algorithm = MODULO(10, .weights = {1, 3, 7}, .checks = COMPLEMENT_10),
                            .prefixes = "00-12 21-32 61-72 80"}),
    },
    {0},
};
