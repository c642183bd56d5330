#include "pg/constants.h"

#include "catalog/pg_type.h"

Constants constants;

static void set_text(ShortText *constant, const char *chars, size_t length)
{
    SET_VARSIZE(constant, VARHDRSZ + length);
    memcpy(constant->bytes + VARHDRSZ, chars, length);
}

void init_constants(void)
{
    constants.empty_array = *construct_empty_array(TEXTOID);
    for (int slot = 0; slot < CHARSET_SIZE; slot++)
        set_text(&constants.characters[slot], (char[]){(char)(' ' + slot)}, 1);
    for (int tens = 0; tens < 10; tens++) {
        constants.fill_answers[tens] = constants.characters[charset_slot('0') + tens];
        for (int units = 0; units < 10; units++)
            set_text(&constants.digit_pairs[tens][units],
                     (char[]){(char)('0' + tens), (char)('0' + units)}, 2);
    }
    set_text(&constants.fill_answers[SEVERAL_DIGITS], "MULTIPLE", strlen("MULTIPLE"));
}
