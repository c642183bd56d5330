/* Goods, devices, vehicles, ships and chemicals. */
#include "schemes/catalogue.h"

const Entry TRADE_SCHEMES[] = {
    {"gtin", "Global Trade Item Number (EAN, UPC-A)", "trade", "international", "4006381333931",
     "GS1 General Specifications",
     .definition =
         "shape n{7}<n> n{11,13}<n>; check gs1; key padded 14; refuse address; "
         "label GTIN-14|GTIN-13|GTIN-12|GTIN-8|GTIN|EAN-13|EAN-8|EAN|UPC-A|UPC|(01)|(02)"},
    {"sscc", "Serial Shipping Container Code", "trade", "international", "106141411234567897",
     "GS1 General Specifications", .definition = "shape n{17}<n>; check gs1; label SSCC|(00)"},
    {"imei", "International Mobile Equipment Identity", "trade", "international", "490154203237518",
     "3GPP TS 23.003, Annex B",
     .definition = "shape n{14}<n>; check luhn; print ##-######-######-#; label IMEI"},
    {"vin", "Vehicle Identification Number", "transport", "international", "1M8GDM9AXKP042788",
     "49 CFR 565.15",
     .definition =
         "alphabet 0-9A-HJ-NPR-Z; shape c{8}<[0-9X]>c{8}; label VIN; "
         "check weights 8 7 6 5 4 3 2 10 9 8 7 6 5 4 3 2 values A-H=1 J-N=1 P=7 R=9 S-Z=2 mod 11 "
         "gives 0123456789X"},
    /* R is not a category in the standard, but other validators accept it. */
    {"iso6346", "Freight container number", "transport", "international", "CSQU3054383",
     "ISO 6346, Annex A",
     .definition =
         "shape aaa[UJZR]n{6}<n>; print #### ###### #; "
         "check weights 1 2 4 8 16 32 64 128 256 512 values B-K=12 L-U=23 V-Z=34 mod 11 gives "
         "01234567890"},
    {"imo", "IMO ship identification number", "transport", "international", "9074729",
     "IMO Resolution A.1215(34)",
     .definition =
         "shape n{6}<n>; check weights 7 6 5 4 3 2 mod 10 gives 0123456789; print IMO #######; "
         "label IMO"},
    {"casrn", "CAS Registry Number", "chemistry", "international", "7732185",
     "CAS, Check Digit Verification of CAS Registry Numbers",
     .definition =
         "shape n{4,9}<n>; check weights 9 8 7 6 5 4 3 2 1 mod 10 gives 0123456789; "
         "require 1 in 1-9; print right #######-##-#; refuse regrouping; label CAS RN|CAS No|CAS"},
    /* ELINCS, whose numbers begin with 4, issued some with a remainder of 10 written as 1. */
    {"ec_number", "European Community number", "chemistry", "EU", "2000039",
     "European Chemicals Agency, EC Inventory",
     .definition =
         "print ###-###-#; label EC No|EC\n"
         "shape n{6}<n>; check weights 1 2 3 4 5 6 mod 11 gives 0123456789-; require 1 not in 4\n"
         "shape 4n{5}<n>; check weights 1 2 3 4 5 6 mod 11 gives 01234567891"},
    {0},
};
