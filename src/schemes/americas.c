/* National numbers of the Americas. */
#include "schemes/catalogue.h"

const Entry AMERICAS_SCHEMES[] = {
    /* The implied prefix 80840 adds 24 to the sum. */
    {"us_npi", "National Provider Identifier", "person", "US", "1234567893",
     "CMS, Requirements for National Provider Identifier (NPI) and NPI Check Digit",
     .definition = "shape n{9}<n>; check luhn gives 6543210987; require 1 in 1-2; label NPI"},
    {"ca_sin", "Social Insurance Number", "person", "CA", "046454286",
     "Employment and Social Development Canada, Social Insurance Number",
     .definition = "shape n{8}<n>; check luhn; print ###-###-###; label SIN|NAS"},
    {"br_cpf", "Cadastro de Pessoas Fisicas", "person", "BR", "12345678909",
     "Receita Federal, Cadastro de Pessoas Fisicas",
     .definition = "shape n{9}<nn>; placeholder repeats; print ###.###.###-##; label CPF; "
                   "check weights 10 9 8 7 6 5 4 3 2 mod 11 gives 00987654321; "
                   "check weights 11 10 9 8 7 6 5 4 3 2 over 1-10 mod 11 gives 00987654321"},
    {"br_cnpj", "Cadastro Nacional da Pessoa Juridica", "business", "BR", "12ABC34501DE35",
     "Instrucao Normativa RFB 2.229/2024",
     .definition =
         "shape c{12}<nn>; print ##.###.###/####-##; label CNPJ; "
         "check weights 9 8 7 6 5 4 3 2 values A-Z=17 mod 11 gives 00987654321; "
         "check weights 9 8 7 6 5 4 3 2 over 1-13 values A-Z=17 mod 11 gives 00987654321"},
    {"cl_rut", "Rol Unico Tributario", "person", "CL", "123456785",
     "Servicio de Impuestos Internos, Rol Unico Tributario",
     .definition = "shape n{1,9}<[0-9K]>; check weights 7 6 5 4 3 2 mod 11 gives 0K987654321; "
                   "print right ###.###.###-#; key padded 10; label RUT|RUN|CL"},
    {0},
};
