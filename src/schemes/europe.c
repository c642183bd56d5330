/* National numbers of Europe. */
#include "schemes/catalogue.h"

const Entry EUROPE_SCHEMES[] = {
    {"gb_nhs", "NHS number", "person", "GB", "9990000018",
     "NHS Data Model and Dictionary, NHS Number",
     .definition = "shape n{9}<n>; check weights 10 9 8 7 6 5 4 3 2 mod 11 gives 0-987654321; "
                   "print ### ### ####; label NHS No|NHS"},
    {"nl_bsn", "Burgerservicenummer", "person", "NL", "111222333",
     "Rijksdienst voor Identiteitsgegevens, Logisch Ontwerp BSN",
     .definition = "shape n{8}<n>; check weights 9 8 7 6 5 4 3 2 mod 11 gives 0123456789-; "
                   "print ####.##.###; label BSN"},
    {"fr_siren", "SIREN", "business", "FR", "732829320", "INSEE, Sirene register",
     .definition = "shape n{8}<n>; check luhn; print ### ### ###; label SIREN"},
    /* La Poste has too many branches for Luhn: but for its head office, its digits add up to a
     * multiple of 5. */
    {"fr_siret", "SIRET", "business", "FR", "73282932000074", "INSEE, Sirene register",
     .definition = "print ### ### ### #####; label SIRET\n"
                   "shape 356000000n{4}<n>; check weights 1 mod 5 gives 04321 or 59876\n"
                   "shape 3560000000004<n>; check luhn\n"
                   "shape n{13}<n>; check luhn; check luhn over 1-8 at 9; "
                   "require 1-9 not in 000000000 356000000"},
    {"es_dni", "Documento Nacional de Identidad", "person", "ES", "12345678Z",
     "Ministerio del Interior, Calculo del digito de control del NIF/NIE",
     .definition =
         "shape n{8}<a>; check number mod 23 gives TRWAGMYFPDXBNJZSQVHLCKE; label DNI|NIF|ES"},
    /* The old form had a 0 after its X. */
    {"es_nie", "Numero de Identidad de Extranjero", "person", "ES", "X1234567L",
     "Ministerio del Interior, Calculo del digito de control del NIF/NIE",
     .definition =
         "shape [XYZ]n{7}<a>; check number values X-Z=0 mod 23 gives TRWAGMYFPDXBNJZSQVHLCKE; "
         "read X0n{7}a as 1 3-10; label NIE|NIF|ES"},
    /* Each 20 added to the month moves the century on: 1900, 2000, 2100, 2200, then 1800. */
    {"pl_pesel", "PESEL", "person", "PL", "99323100009", "Ustawa o ewidencji ludnosci, art. 15",
     .definition =
         "shape n{10}<n>; check weights 7 9 1 3 mod 10 gives 0987654321; label PESEL; "
         "date YYMMDD at 1 months 0 20 40 60 80; require 1-6 not in 000229 004229 006229 008229"},
    {"pl_nip", "Numer Identyfikacji Podatkowej", "business", "PL", "1234563218",
     "OECD, Information on Tax Identification Numbers: Poland",
     .definition = "shape n{9}<n>; check weights 6 5 7 2 3 4 5 6 7 mod 11 gives 0123456789-; "
                   "print ###-###-##-##; label NIP|PL"},
    {"de_idnr", "Steuerliche Identifikationsnummer", "person", "DE", "86095742719",
     "ELSTER, Pruefung der Steuer- und Steueridentifikationsnummer",
     .definition = "shape n{10}<n>; check iso7064_11_10; require 1 in 1-9; rule de_idnr; "
                   "print ## ### ### ###; label IdNr|Steuer-ID"},
    {"de_vat", "Umsatzsteuer-Identifikationsnummer", "business", "DE", "123456788",
     "Umsatzsteuergesetz, section 27a; ISO/IEC 7064",
     .definition = "shape n{8}<n>; check iso7064_11_10; require 1 in 1-9; print DE#########; "
                   "label USt-IdNr|USt-ID|DE"},
    {"it_iva", "Partita IVA", "business", "IT", "12345670017",
     "Decreto ministeriale 23 dicembre 1976, art. 9",
     .definition = "shape n{10}<n>; check luhn; require 1-7 not in 0000000; label P.IVA|IT"},
    {"hr_oib", "Osobni identifikacijski broj", "person", "HR", "12345678903",
     "Zakon o osobnom identifikacijskom broju; ISO/IEC 7064",
     .definition = "shape n{10}<n>; check iso7064_11_10; label OIB|HR"},
    {0},
};
