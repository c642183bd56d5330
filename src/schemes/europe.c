/* National numbers of Europe. */
#include <string.h>

#include "core/scheme/calendar.h"
#include "schemes/algorithms.h"
#include "schemes/registry.h"

static const Scheme SIREN_PART = {.name = "SIREN",
                                  .layouts = LAYOUTS({.shape = "n{8}<n>", .algorithm = &LUHN})};

#define SIRET(sum)                                                                                 \
    .shape = "n{13}<n>", .algorithm = (sum), .starts_with = &SIREN_PART,                           \
    .print = "### ### ### #####"

/* La Poste has too many branches for Luhn: its digits add up to a multiple of 5. */
static const Algorithm LA_POSTE_SUM = {
    .name = "digit sum modulo 5",
    .modulus = 5,
    .weights = {1},
    .checks = "04321",
    .other_checks = "59876",
};

static const Algorithm SPANISH_LETTER = {
    .name = "modulo 23",
    .modulus = 23,
    .values = "0123456789 XYZ",
    .weights = {10000000, 1000000, 100000, 10000, 1000, 100, 10, 1},
    .checks = "TRWAGMYFPDXBNJZSQVHLCKE",
};

/* Each 20 added to the month moves the century on: 1900, 2000, 2100, 2200, then 1800. */
static bool has_pesel_date(const char *pesel)
{
    unsigned month = two_digits(pesel + 2);
    unsigned century = 18 + (month / 20 + 1) % 5;

    return is_real_date(century * 100 + two_digits(pesel), month % 20, two_digits(pesel + 4));
}

/* Of the first ten digits, just one occurs twice or three times, and never three in a row. */
static bool has_idnr_digits(const char *idnr)
{
    uint64_t counts = 0; /* four bits for each digit */
    bool has_run = false;

    for (int i = 0; i < 10; i++)
        counts += UINT64_C(1) << 4 * (idnr[i] - '0');
    for (int i = 0; i < 8; i++)
        has_run |= (idnr[i] == idnr[i + 1]) & (idnr[i] == idnr[i + 2]);

    uint64_t repeats = counts & UINT64_C(0xEEEEEEEEEE);

    return !has_run & !(repeats & (repeats - 1)) & ((repeats & UINT64_C(0x2222222222)) != 0);
}

static bool has_iva_holder(const char *iva)
{
    return memcmp(iva, "0000000", 7) != 0;
}

/* Before 2008 an NIE had a 0 after its X. */
static size_t drop_old_nie_zero(char *nie, size_t length)
{
    if (length != 10 || memcmp(nie, "X0", 2) != 0 || nie[9] < 'A' || nie[9] > 'Z' ||
        strspn(nie + 1, "0123456789") != 8)
        return length;
    memmove(nie + 1, nie + 2, 8);
    return 9;
}

const Scheme EUROPE_SCHEMES[] = {
    {
        .name = "gb_nhs",
        .title = "NHS number",
        .category = "person",
        .region = "GB",
        .example = "9990000018",
        .reference = "NHS Data Model and Dictionary, NHS Number",
        .labels = "NHS No|NHS",
        .layouts = LAYOUTS({.shape = "n{9}<n>",
                            .algorithm = MODULO(11, .weights = {10, 9, 8, 7, 6, 5, 4, 3, 2},
                                                .checks = COMPLEMENT_11),
                            .print = "### ### ####"}),
    },
    {
        .name = "nl_bsn",
        .title = "Burgerservicenummer",
        .category = "person",
        .region = "NL",
        .example = "111222333",
        .reference = "Rijksdienst voor Identiteitsgegevens, Logisch Ontwerp BSN",
        .labels = "BSN",
        .layouts = LAYOUTS(
            {.shape = "n{8}<n>",
             .algorithm = MODULO(11, .weights = {9, 8, 7, 6, 5, 4, 3, 2}, .checks = REMAINDER_11),
             .print = "####.##.###"}),
    },
    {
        .name = "fr_siren",
        .title = "SIREN",
        .category = "business",
        .region = "FR",
        .example = "732829320",
        .reference = "INSEE, Sirene register",
        .labels = "SIREN",
        .layouts = LAYOUTS({.shape = "n{8}<n>", .algorithm = &LUHN, .print = "### ### ###"}),
    },
    {
        .name = "fr_siret",
        .title = "SIRET",
        .category = "business",
        .region = "FR",
        .example = "73282932000074",
        .reference = "INSEE, Sirene register",
        .labels = "SIRET",
        .layouts = LAYOUTS({SIRET(&LUHN)}, {SIRET(&LA_POSTE_SUM), .lead = "356000000"},
                           {SIRET(&LUHN), .lead = "35600000000048"}),
    },
    {
        .name = "es_dni",
        .title = "Documento Nacional de Identidad",
        .category = "person",
        .region = "ES",
        .example = "12345678Z",
        .reference = "Ministerio del Interior, Calculo del digito de control del NIF/NIE",
        .labels = "DNI|NIF|ES",
        .layouts = LAYOUTS({.shape = "n{8}<a>", .algorithm = &SPANISH_LETTER}),
    },
    {
        .name = "es_nie",
        .title = "Numero de Identidad de Extranjero",
        .category = "person",
        .region = "ES",
        .example = "X1234567L",
        .reference = "Ministerio del Interior, Calculo del digito de control del NIF/NIE",
        .labels = "NIE|NIF|ES",
        .respell = drop_old_nie_zero,
        .layouts = LAYOUTS({.shape = "[XYZ]n{7}<a>", .algorithm = &SPANISH_LETTER}),
    },
    {
        .name = "pl_pesel",
        .title = "PESEL",
        .category = "person",
        .region = "PL",
        .example = "99323100009",
        .reference = "Ustawa o ewidencji ludnosci, art. 15",
        .labels = "PESEL",
        .layouts =
            LAYOUTS({.shape = "n{10}<n>",
                     .algorithm = MODULO(10, .weights = {7, 9, 1, 3}, .checks = COMPLEMENT_10),
                     .component = {has_pesel_date, NO_SUCH_DATE}}),
    },
    {
        .name = "pl_nip",
        .title = "Numer Identyfikacji Podatkowej",
        .category = "business",
        .region = "PL",
        .example = "1234563218",
        .reference = "OECD, Information on Tax Identification Numbers: Poland",
        .labels = "NIP|PL",
        .layouts = LAYOUTS({.shape = "n{9}<n>",
                            .algorithm = MODULO(11, .weights = {6, 5, 7, 2, 3, 4, 5, 6, 7},
                                                .checks = REMAINDER_11),
                            .print = "###-###-##-##"}),
    },
    {
        .name = "de_idnr",
        .title = "Steuerliche Identifikationsnummer",
        .category = "person",
        .region = "DE",
        .example = "86095742719",
        .reference = "ELSTER, Pruefung der Steuer- und Steueridentifikationsnummer",
        .labels = "IdNr|Steuer-ID",
        .layouts =
            LAYOUTS({.shape = "n{10}<n>",
                     .algorithm = &MOD_11_10,
                     .prefixes = "1-9",
                     .component = {has_idnr_digits, "The digits do not repeat as an IdNr's must."},
                     .print = "## ### ### ###"}),
    },
    {
        .name = "de_vat",
        .title = "Umsatzsteuer-Identifikationsnummer",
        .category = "business",
        .region = "DE",
        .example = "123456788",
        .reference = "Umsatzsteuergesetz, section 27a; ISO/IEC 7064",
        .labels = "USt-IdNr|USt-ID|DE",
        .layouts = LAYOUTS({.shape = "n{8}<n>",
                            .algorithm = &MOD_11_10,
                            .prefixes = "1-9",
                            .print = "DE#########"}),
    },
    {
        .name = "it_iva",
        .title = "Partita IVA",
        .category = "business",
        .region = "IT",
        .example = "12345670017",
        .reference = "Decreto ministeriale 23 dicembre 1976, art. 9",
        .labels = "P.IVA|IT",
        .layouts =
            LAYOUTS({.shape = "n{10}<n>",
                     .algorithm = &LUHN,
                     .component = {has_iva_holder, "The first seven digits are all zeros."}}),
    },
    {
        .name = "hr_oib",
        .title = "Osobni identifikacijski broj",
        .category = "person",
        .region = "HR",
        .example = "12345678903",
        .reference = "Zakon o osobnom identifikacijskom broju; ISO/IEC 7064",
        .labels = "OIB|HR",
        .layouts = LAYOUTS({.shape = "n{10}<n>", .algorithm = &MOD_11_10}),
    },
    {0},
};
