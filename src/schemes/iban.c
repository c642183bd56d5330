/*
 * The IBAN. Account layouts are from release 101 of SWIFT's IBAN Registry, with
 * neighbouring fields of one kind joined, and Brazil's from release 103.
 * A country is never removed or narrowed.
 */
#include "schemes/algorithms.h"
#include "schemes/registry.h"

#define IN_FOURS "#### #### #### #### #### #### #### #### ##"
/* clang-format off */
#define COUNTRY(code, account) \
    {.shape = code "<nn>" account, .algorithm = &MOD_97_10, .lead = (code), .print = IN_FOURS}
/* clang-format on */

static bool never(const char *number)
{
    (void)number;
    return false;
}

static const Layout IBAN_LAYOUTS[] = {
    COUNTRY("AD", "n{8}c{12}"),
    COUNTRY("AE", "n{19}"),
    COUNTRY("AL", "n{8}c{16}"),
    COUNTRY("AT", "n{16}"),
    COUNTRY("AZ", "a{4}c{20}"),
    COUNTRY("BA", "n{16}"),
    COUNTRY("BE", "n{12}"),
    COUNTRY("BG", "a{4}n{6}c{8}"),
    COUNTRY("BH", "a{4}c{14}"),
    COUNTRY("BI", "n{23}"),
    COUNTRY("BR", "c{8}n{15}cc"),
    COUNTRY("BY", "c{4}n{4}c{16}"),
    COUNTRY("CH", "n{5}c{12}"),
    COUNTRY("CR", "n{18}"),
    COUNTRY("CY", "n{8}c{16}"),
    COUNTRY("CZ", "n{20}"),
    COUNTRY("DE", "n{18}"),
    COUNTRY("DJ", "n{23}"),
    COUNTRY("DK", "n{14}"),
    COUNTRY("DO", "c{4}n{20}"),
    COUNTRY("EE", "n{16}"),
    COUNTRY("EG", "n{25}"),
    COUNTRY("ES", "n{20}"),
    COUNTRY("FI", "n{14}"),
    COUNTRY("FK", "a{2}n{12}"),
    COUNTRY("FO", "n{14}"),
    COUNTRY("FR", "n{10}c{11}n{2}"),
    COUNTRY("GB", "a{4}n{14}"),
    COUNTRY("GE", "a{2}n{16}"),
    COUNTRY("GI", "a{4}c{15}"),
    COUNTRY("GL", "n{14}"),
    COUNTRY("GR", "n{7}c{16}"),
    COUNTRY("GT", "c{24}"),
    COUNTRY("HN", "a{4}n{20}"),
    COUNTRY("HR", "n{17}"),
    COUNTRY("HU", "n{24}"),
    COUNTRY("IE", "a{4}n{14}"),
    COUNTRY("IL", "n{19}"),
    COUNTRY("IQ", "a{4}n{15}"),
    COUNTRY("IS", "n{22}"),
    COUNTRY("IT", "an{10}c{12}"),
    COUNTRY("JO", "a{4}n{4}c{18}"),
    COUNTRY("KW", "a{4}c{22}"),
    COUNTRY("KZ", "n{3}c{13}"),
    COUNTRY("LB", "n{4}c{20}"),
    COUNTRY("LC", "a{4}c{24}"),
    COUNTRY("LI", "n{5}c{12}"),
    COUNTRY("LT", "n{16}"),
    COUNTRY("LU", "n{3}c{13}"),
    COUNTRY("LV", "a{4}c{13}"),
    COUNTRY("LY", "n{21}"),
    COUNTRY("MC", "n{10}c{11}n{2}"),
    COUNTRY("MD", "c{20}"),
    COUNTRY("ME", "n{18}"),
    COUNTRY("MK", "n{3}c{10}n{2}"),
    COUNTRY("MN", "n{16}"),
    COUNTRY("MR", "n{23}"),
    COUNTRY("MT", "a{4}n{5}c{18}"),
    COUNTRY("MU", "a{4}n{19}a{3}"),
    COUNTRY("NI", "a{4}n{20}"),
    COUNTRY("NL", "a{4}n{10}"),
    COUNTRY("NO", "n{11}"),
    COUNTRY("OM", "n{3}c{16}"),
    COUNTRY("PK", "a{4}c{16}"),
    COUNTRY("PL", "n{24}"),
    COUNTRY("PS", "a{4}c{21}"),
    COUNTRY("PT", "n{21}"),
    COUNTRY("QA", "a{4}c{21}"),
    COUNTRY("RO", "a{4}c{16}"),
    COUNTRY("RS", "n{18}"),
    COUNTRY("RU", "n{14}c{15}"),
    COUNTRY("SA", "n{2}c{18}"),
    COUNTRY("SC", "a{4}n{20}a{3}"),
    COUNTRY("SD", "n{14}"),
    COUNTRY("SE", "n{20}"),
    COUNTRY("SI", "n{15}"),
    COUNTRY("SK", "n{20}"),
    COUNTRY("SM", "an{10}c{12}"),
    COUNTRY("SO", "n{19}"),
    COUNTRY("ST", "n{21}"),
    COUNTRY("SV", "a{4}n{20}"),
    COUNTRY("TL", "n{19}"),
    COUNTRY("TN", "n{20}"),
    COUNTRY("TR", "n{6}c{16}"),
    COUNTRY("UA", "n{6}c{19}"),
    COUNTRY("VA", "n{18}"),
    COUNTRY("VG", "a{4}n{16}"),
    COUNTRY("XK", "n{16}"),
    COUNTRY("YE", "a{4}n{4}c{18}"),
    {.shape = "aa<nn>c{11,30}",
     .algorithm = &MOD_97_10,
     .component = {never, "The country is not in the IBAN registry."}},
    {0},
};

const Scheme IBAN_SCHEMES[] = {
    {
        .name = "iban",
        .title = "International Bank Account Number",
        .category = "banking",
        .region = "international",
        .example = "DE89370400440532013000",
        .reference = "ISO 13616-1; SWIFT IBAN Registry, release 101",
        .labels = "IBAN",
        .layouts = IBAN_LAYOUTS,
    },
    {0},
};
