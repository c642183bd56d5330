/* The IBAN. A country is never removed or narrowed. */
#include "schemes/catalogue.h"

const Entry IBAN_SCHEMES[] = {
    {"iban", "International Bank Account Number", "banking", "international",
     "DE89370400440532013000", "ISO 13616-1; SWIFT IBAN Registry, release 101",
     .definition =
         "check iso7064_97_10 over 5- 1-2; print #### #### #### #### #### #### #### #### #; "
         "label IBAN\n"
         "shape AD<nn>n{8}c{12} AE<nn>n{19} AL<nn>n{8}c{16} AT<nn>n{16} AZ<nn>a{4}c{20} "
         "BA<nn>n{16} BE<nn>n{12} BG<nn>a{4}n{6}c{8} BH<nn>a{4}c{14} BI<nn>n{23} "
         "BR<nn>c{8}n{15}cc BY<nn>c{4}n{4}c{16} CH<nn>n{5}c{12} CR<nn>n{18} CY<nn>n{8}c{16} "
         "CZ<nn>n{20} DE<nn>n{18} DJ<nn>n{23} DK<nn>n{14} DO<nn>c{4}n{20} EE<nn>n{16} "
         "EG<nn>n{25} ES<nn>n{20} FI<nn>n{14} FK<nn>a{2}n{12} FO<nn>n{14} FR<nn>n{10}c{11}n{2} "
         "GB<nn>a{4}n{14} GE<nn>a{2}n{16} GI<nn>a{4}c{15} GL<nn>n{14} GR<nn>n{7}c{16} "
         "GT<nn>c{24} HN<nn>a{4}n{20} HR<nn>n{17} HU<nn>n{24} IE<nn>a{4}n{14} IL<nn>n{19} "
         "IQ<nn>a{4}n{15} IS<nn>n{22} IT<nn>an{10}c{12} JO<nn>a{4}n{4}c{18} KW<nn>a{4}c{22} "
         "KZ<nn>n{3}c{13} LB<nn>n{4}c{20} LC<nn>a{4}c{24} LI<nn>n{5}c{12} LT<nn>n{16} "
         "LU<nn>n{3}c{13} LV<nn>a{4}c{13} LY<nn>n{21} MC<nn>n{10}c{11}n{2} MD<nn>c{20} "
         "ME<nn>n{18} MK<nn>n{3}c{10}n{2} MN<nn>n{16} MR<nn>n{23} MT<nn>a{4}n{5}c{18} "
         "MU<nn>a{4}n{19}a{3} NI<nn>a{4}n{20} NL<nn>a{4}n{10} NO<nn>n{11} OM<nn>n{3}c{16} "
         "PK<nn>a{4}c{16} PL<nn>n{24} PS<nn>a{4}c{21} PT<nn>n{21} QA<nn>a{4}c{21} "
         "RO<nn>a{4}c{16} RS<nn>n{18} RU<nn>n{14}c{15} SA<nn>n{2}c{18} SC<nn>a{4}n{20}a{3} "
         "SD<nn>n{14} SE<nn>n{20} SI<nn>n{15} SK<nn>n{20} SM<nn>an{10}c{12} SO<nn>n{19} "
         "ST<nn>n{21} SV<nn>a{4}n{20} TL<nn>n{19} TN<nn>n{20} TR<nn>n{6}c{16} UA<nn>n{6}c{19} "
         "VA<nn>n{18} VG<nn>a{4}n{16} XK<nn>n{16} YE<nn>a{4}n{4}c{18}"},
    {0},
};
