/* Clinical terminologies. */
#include "schemes/catalogue.h"

const Entry HEALTH_SCHEMES[] = {
    {"loinc", "LOINC code", "health", "international", "123455", UNCITED,
     .definition = "shape n{1,7}<n>; check luhn; print right #######-#; label LOINC"},
    {"snomed_ct", "SNOMED CT identifier", "health", "international", "900000000000489007", UNCITED,
     .definition = "shape n{3,15}0[0-2]<n> n{3,15}1[0-26]<n>; check verhoeff; require 1 in 1-9; "
                   "label SCTID"},
    {0},
};
