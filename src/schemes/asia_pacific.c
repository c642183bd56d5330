/* National numbers of Asia and Australia. */
#include "core/scheme/calendar.h"
#include "schemes/algorithms.h"
#include "schemes/registry.h"

#define USCC_CHARACTER "[0-9A-HJ-NP-RTUW-Y]"

static const Algorithm USCC_MOD_31 = {
    .name = "weighted modulo 31",
    .modulus = 31,
    .values = "0123456789ABCDEFGHJKLMNPQRTUWXY",
    .weights = {1, 3, 9, 27, 19, 26, 16, 17, 20, 29, 25, 13, 8, 24, 10, 30, 28},
    .checks = "0YXWUTRQPNMLKJHGFEDCBA987654321",
};

static const Algorithm LUHN_36 = {
    .name = "Luhn modulo 36",
    .modulus = 36,
    .weights = {1, 2},
    .digit_sum_base = 36,
    .checks = "0ZYXWVUTSRQPONMLKJIHGFEDCBA987654321",
};

static bool is_no_palindrome(const char *aadhaar)
{
    bool differs = false;

    for (int i = 0; i < 6; i++)
        differs |= aadhaar[i] != aadhaar[11 - i];
    return differs;
}

static bool has_ric_date(const char *ric)
{
    return is_real_date(two_digits(ric + 6) * 100 + two_digits(ric + 8), two_digits(ric + 10),
                        two_digits(ric + 12));
}

const Scheme ASIA_PACIFIC_SCHEMES[] = {
    {
        .name = "mynumber",
        .title = "Individual Number (My Number)",
        .category = "person",
        .region = "JP",
        .example = "123456789018",
        .reference = "Ministry of Internal Affairs and Communications Ordinance No. 85 of 2014",
        .placeholder = ACCEPT_ZEROS,
        .refuses_address = true,
        .layouts = LAYOUTS(
            {.shape = "n{11}<n>",
             .algorithm = MODULO(11, .weights = {7, 6, 5, 4, 3, 2}, .checks = COMPLEMENT_11_OR_0),
             .print = "#### #### ####"}),
    },
    {
        .name = "jp_corporate",
        .title = "Corporate Number",
        .category = "business",
        .region = "JP",
        .example = "7000012050002",
        .reference = "Ministry of Finance Ordinance No. 70 of 2014",
        .layouts = LAYOUTS({.shape = "<n>n{12}",
                            .algorithm = MODULO(9, .weights = {2, 1}, .checks = "987654321"),
                            .print = "#-####-####-####"}),
    },
    {
        .name = "in_aadhaar",
        .title = "Aadhaar",
        .category = "person",
        .region = "IN",
        .example = "999941057058",
        .reference = "UIDAI, A UID Numbering Scheme",
        .labels = "Aadhaar",
        .layouts =
            LAYOUTS({.shape = "n{11}<n>",
                     .algorithm = &VERHOEFF,
                     .prefixes = "2-9",
                     .component = {is_no_palindrome, "An Aadhaar number is never a palindrome."},
                     .print = "#### #### ####"}),
    },
    {
        .name = "in_gstin",
        .title = "Goods and Services Tax Identification Number",
        .category = "business",
        .region = "IN",
        .example = "38AAACA0001A1ZU",
        .reference = "Central Goods and Services Tax Rules, 2017, rule 10",
        .labels = "GSTIN",
        .layouts = LAYOUTS({.shape = "nnc{12}<c>", .algorithm = &LUHN_36}),
    },
    {
        .name = "cn_ric",
        .title = "Resident Identity Card number",
        .category = "person",
        .region = "CN",
        .example = "11010519491231002X",
        .reference = "GB 11643-1999",
        .layouts = LAYOUTS({.shape = "n{17}<[0-9X]>",
                            .algorithm = &MOD_11_2,
                            .component = {has_ric_date, NO_SUCH_DATE}}),
    },
    {
        .name = "cn_uscc",
        .title = "Unified Social Credit Code",
        .category = "business",
        .region = "CN",
        .example = "91350100M000100Y43",
        .reference = "GB 32100-2015",
        .labels = "USCC",
        .layouts =
            LAYOUTS({.shape = USCC_CHARACTER "{2}n{6}" USCC_CHARACTER "{9}<" USCC_CHARACTER ">",
                     .algorithm = &USCC_MOD_31}),
    },
    /* The check runs from 11 to 99. The sum also fits 10 in place of 99, which is refused. */
    {
        .name = "au_abn",
        .title = "Australian Business Number",
        .category = "business",
        .region = "AU",
        .example = "51824753556",
        .reference = "Australian Business Register, Format of the ABN",
        .labels = "ABN",
        .layouts = LAYOUTS({.shape = "<nn>n{9}",
                            .algorithm = MODULO(89, .weights = {3, 5, 7, 9, 11, 13, 15, 17, 19},
                                                .subtract_from = 99),
                            .print = "## ### ### ###"}),
    },
    {
        .name = "au_tfn",
        .title = "Tax File Number",
        .category = "person",
        .region = "AU",
        .example = "123456782",
        .reference = "Australian Taxation Office, Tax file number algorithm",
        .labels = "TFN",
        .layouts = LAYOUTS(
            {.shape = "n{7}<n>",
             .algorithm = MODULO(11, .weights = {10, 7, 8, 4, 6, 3, 5}, .checks = COMPLEMENT_11),
             .print = "## ### ###"},
            {.shape = "n{8}<n>",
             .algorithm = MODULO(11, .weights = {1, 4, 3, 7, 5, 8, 6, 9}, .checks = REMAINDER_11),
             .print = "### ### ###"}),
    },
    {0},
};
