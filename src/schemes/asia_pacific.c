/* National numbers of Asia and Australia. */
#include "schemes/catalogue.h"

const Entry ASIA_PACIFIC_SCHEMES[] = {
    {"mynumber", "Individual Number (My Number)", "person", "JP", "123456789018",
     "Ministry of Internal Affairs and Communications Ordinance No. 85 of 2014",
     .definition = "shape n{11}<n>; check weights 7 6 5 4 3 2 mod 11 gives 00987654321; "
                   "print #### #### ####; placeholder none; refuse address"},
    {"jp_corporate", "Corporate Number", "business", "JP", "7000012050002",
     "Ministry of Finance Ordinance No. 70 of 2014",
     .definition =
         "shape <n>n{12}; check weights 2 1 mod 9 gives 987654321; print #-####-####-####"},
    {"in_aadhaar", "Aadhaar", "person", "IN", "999941057058", "UIDAI, A UID Numbering Scheme",
     .definition = "shape n{11}<n>; check verhoeff; require 1 in 2-9; rule no_palindrome; "
                   "print #### #### ####; label Aadhaar"},
    {"in_gstin", "Goods and Services Tax Identification Number", "business", "IN",
     "38AAACA0001A1ZU", "Central Goods and Services Tax Rules, 2017, rule 10",
     .definition = "alphabet 0-9A-Z; shape nnc{12}<c>; check luhn; label GSTIN"},
    {"cn_ric", "Resident Identity Card number", "person", "CN", "11010519491231002X",
     "GB 11643-1999", .definition = "shape n{17}<[0-9X]>; check iso7064_11_2; date YYYYMMDD at 7"},
    {"cn_uscc", "Unified Social Credit Code", "business", "CN", "91350100M000100Y43",
     "GB 32100-2015",
     .definition = "alphabet 0-9A-HJ-NP-RTUW-Y; shape ccn{6}c{9}<c>; label USCC; "
                   "check weights 1 3 9 27 19 26 16 17 20 29 25 13 8 24 10 30 28 mod 31 gives "
                   "0YXWUTRQPNMLKJHGFEDCBA987654321"},
    /* The check runs from 11 to 99. The sum also fits 10 in place of 99, which is refused. */
    {"au_abn", "Australian Business Number", "business", "AU", "51824753556",
     "Australian Business Register, Format of the ABN",
     .definition = "shape <nn>n{9}; check weights 3 5 7 9 11 13 15 17 19 mod 89 gives 99..11; "
                   "print ## ### ### ###; label ABN"},
    {"au_tfn", "Tax File Number", "person", "AU", "123456782",
     "Australian Taxation Office, Tax file number algorithm",
     .definition =
         "label TFN\n"
         "shape n{7}<n>; check weights 10 7 8 4 6 3 5 mod 11 gives 0-987654321; print ## ### ###\n"
         "shape n{8}<n>; check weights 1 4 3 7 5 8 6 9 mod 11 gives 0123456789-; print ### ### ###"},
    {0},
};
