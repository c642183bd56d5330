/* Goods, devices, vehicles, ships and chemicals. */
#include "schemes/algorithms.h"
#include "schemes/registry.h"

#define VIN_CHARACTER "[0-9A-HJ-NPR-Z]"

static const Algorithm VIN_MOD_11 = {
    .name = "weighted modulo 11",
    .modulus = 11,
    .values = "0123456789 -ABCDEFGH -JKLMN-P-R --STUVWXYZ",
    .weights = {8, 7, 6, 5, 4, 3, 2, 10, 9, 8, 7, 6, 5, 4, 3, 2},
    .checks = "0123456789X",
};

static const Algorithm CONTAINER_MOD_11 = {
    .name = "weighted modulo 11",
    .modulus = 11,
    .values = "0123456789A-BCDEFGHIJK-LMNOPQRSTU-VWXYZ",
    .weights = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512},
    .checks = "01234567890",
};

#define EC_NUMBER(map)                                                                             \
    .shape = "n{6}<n>", .algorithm = MODULO(11, .weights = {1, 2, 3, 4, 5, 6}, .checks = (map)),   \
    .print = "###-###-#"

const Scheme TRADE_SCHEMES[] = {
    {
        .name = "gtin",
        .title = "Global Trade Item Number (EAN, UPC-A)",
        .category = "trade",
        .region = "international",
        .example = "4006381333931",
        .reference = "GS1 General Specifications",
        .labels = "GTIN-14|GTIN-13|GTIN-12|GTIN-8|GTIN|EAN-13|EAN-8|EAN|UPC-A|UPC|(01)|(02)",
        .refuses_address = true,
        .layouts = LAYOUTS({.shape = "n{7}<n>", .algorithm = &GS1, .key_prefix = "0"},
                           {.shape = "n{11,13}<n>", .algorithm = &GS1, .key_prefix = "0"}),
    },
    {
        .name = "sscc",
        .title = "Serial Shipping Container Code",
        .category = "trade",
        .region = "international",
        .example = "106141411234567897",
        .reference = "GS1 General Specifications",
        .labels = "SSCC|(00)",
        .layouts = LAYOUTS({.shape = "n{17}<n>", .algorithm = &GS1}),
    },
    {
        .name = "imei",
        .title = "International Mobile Equipment Identity",
        .category = "trade",
        .region = "international",
        .example = "490154203237518",
        .reference = "3GPP TS 23.003, Annex B",
        .labels = "IMEI",
        .layouts =
            LAYOUTS({.shape = "n{14}<n>", .algorithm = &LUHN, .print = "##-######-######-#"}),
    },
    {
        .name = "vin",
        .title = "Vehicle Identification Number",
        .category = "transport",
        .region = "international",
        .example = "1M8GDM9AXKP042788",
        .reference = "49 CFR 565.15",
        .labels = "VIN",
        .layouts = LAYOUTS(
            {.shape = VIN_CHARACTER "{8}<[0-9X]>" VIN_CHARACTER "{8}", .algorithm = &VIN_MOD_11}),
    },
    /* R is not a category in the standard, but other validators accept it. */
    {
        .name = "iso6346",
        .title = "Freight container number",
        .category = "transport",
        .region = "international",
        .example = "CSQU3054383",
        .reference = "ISO 6346, Annex A",
        .layouts = LAYOUTS({.shape = "aaa[UJZR]n{6}<n>",
                            .algorithm = &CONTAINER_MOD_11,
                            .print = "#### ###### #"}),
    },
    {
        .name = "imo",
        .title = "IMO ship identification number",
        .category = "transport",
        .region = "international",
        .example = "9074729",
        .reference = "IMO Resolution A.1215(34)",
        .labels = "IMO",
        .layouts =
            LAYOUTS({.shape = "n{6}<n>",
                     .algorithm = MODULO(10, .weights = {7, 6, 5, 4, 3, 2}, .checks = REMAINDER_10),
                     .print = "IMO #######"}),
    },
    {
        .name = "casrn",
        .title = "CAS Registry Number",
        .category = "chemistry",
        .region = "international",
        .example = "7732185",
        .reference = "CAS, Check Digit Verification of CAS Registry Numbers",
        .labels = "CAS RN|CAS No|CAS",
        .refuses_regrouping = true,
        .layouts = LAYOUTS({.shape = "n{4,9}<n>",
                            .algorithm = MODULO(10, .weights = {9, 8, 7, 6, 5, 4, 3, 2, 1},
                                                .checks = REMAINDER_10),
                            .prefixes = "1-9",
                            .print = "#######-##-#",
                            .print_from_right = true}),
    },
    /* ELINCS, whose numbers begin with 4, issued some with a remainder of 10 written as 1. */
    {
        .name = "ec_number",
        .title = "European Community number",
        .category = "chemistry",
        .region = "EU",
        .example = "2000039",
        .reference = "European Chemicals Agency, EC Inventory",
        .labels = "EC No|EC",
        .layouts = LAYOUTS({EC_NUMBER(REMAINDER_11)}, {EC_NUMBER("01234567891"), .lead = "4"}),
    },
    {0},
};
