/* Books, serials, printed music and their authors. */
#include "schemes/algorithms.h"
#include "schemes/registry.h"

static const Algorithm DESCENDING_MOD_11 = {
    .name = "weighted modulo 11",
    .modulus = 11,
    .weights = {10, 9, 8, 7, 6, 5, 4, 3, 2},
    .checks = "0X987654321",
};

/* The standard itself fixes the publisher's length by its first digit; no registry is needed. */
static const char *ismn_print(const char *ismn)
{
    static const char *const PRINTS[][2] = {
        {"###-#-###-#####-#", "#-###-#####-#"}, {"###-#-####-####-#", "#-####-####-#"},
        {"###-#-#####-###-#", "#-#####-###-#"}, {"###-#-######-##-#", "#-######-##-#"},
        {"###-#-#######-#-#", "#-#######-#-#"},
    };
    static const uint8_t PRINT_BY_DIGIT[10] = {0, 1, 1, 1, 2, 2, 2, 3, 3, 4};
    bool is_old = ismn[0] == 'M';

    return PRINTS[PRINT_BY_DIGIT[(unsigned char)(ismn[is_old ? 1 : 4] - '0') % 10]][is_old];
}

const Scheme PUBLISHING_SCHEMES[] = {
    {
        .name = "isbn",
        .title = "International Standard Book Number",
        .category = "publishing",
        .region = "international",
        .example = "9780306406157",
        .reference = "ISO 2108",
        .labels = "ISBN-13|ISBN-10|ISBN|e-ISBN|urn:isbn",
        .layouts =
            LAYOUTS({.shape = "n{9}<[0-9X]>", .algorithm = &DESCENDING_MOD_11, .key_prefix = "978"},
                    {.shape = "n{12}<n>", .algorithm = &GS1, .prefixes = "978 9791-9799"}),
    },
    {
        .name = "issn",
        .title = "International Standard Serial Number",
        .category = "publishing",
        .region = "international",
        .example = "03178471",
        .reference = "ISO 3297",
        .labels = "ISSN (print)|ISSN (online)|ISSN|e-ISSN|p-ISSN|urn:issn",
        .layouts = LAYOUTS(
            {.shape = "n{7}<[0-9X]>", .algorithm = &DESCENDING_MOD_11, .print = "####-####"}),
    },
    {
        .name = "ismn",
        .title = "International Standard Music Number",
        .category = "publishing",
        .region = "international",
        .example = "9790230671187",
        .reference = "ISO 10957",
        .labels = "ISMN",
        .layouts = LAYOUTS({.shape = "Mn{8}<n>",
                            .algorithm = VARIANT("GS1", GS1_SUM, .values = "0123456789 ---M"),
                            .choose_print = ismn_print,
                            .key_prefix = "9790"},
                           {.shape = "n{12}<n>",
                            .algorithm = &GS1,
                            .prefixes = "9790",
                            .choose_print = ismn_print}),
    },
    {
        .name = "isni",
        .title = "International Standard Name Identifier",
        .category = "publishing",
        .region = "international",
        .example = "1422458635730476",
        .reference = "ISO 27729",
        .labels = "isni.org/isni/|isni.org/|ISNI",
        .layouts = LAYOUTS(
            {.shape = "n{15}<[0-9X]>", .algorithm = &MOD_11_2, .print = "#### #### #### ####"}),
    },
    {
        .name = "orcid",
        .title = "Open Researcher and Contributor ID",
        .category = "publishing",
        .region = "international",
        .example = "0000000218250097",
        .reference = "ORCID, Structure of the ORCID Identifier",
        .labels = "orcid.org/|ORCID iD|ORCID",
        .layouts = LAYOUTS(
            {.shape = "n{15}<[0-9X]>", .algorithm = &MOD_11_2, .print = "####-####-####-####"}),
    },
    {0},
};
