/* What a few schemes need and no statement can say. A definition names one with `rule`. */
#include <string.h>

#include "core/scheme/calendar.h"
#include "schemes/catalogue.h"

static bool is_no_palindrome(const char *number, size_t length)
{
    /* Three pairs at once, so that the loop's end is seldom mispredicted. */
    if (length >= 3 && (number[0] != number[length - 1]) | (number[1] != number[length - 2]) |
                           (number[2] != number[length - 3]))
        return true;
    for (size_t i = 0; i < length / 2; i++)
        if (number[i] != number[length - 1 - i])
            return true;
    return false;
}

/* Of the first ten digits, just one occurs twice or three times, and never three in a row. */
static bool has_idnr_digits(const char *idnr, size_t length)
{
    uint64_t counts = 0; /* four bits for each digit */
    bool has_run = false;

    (void)length;
    for (int i = 0; i < 10; i++)
        counts += UINT64_C(1) << 4 * (idnr[i] - '0');
    for (int i = 0; i < 8; i++)
        has_run |= (idnr[i] == idnr[i + 1]) & (idnr[i] == idnr[i + 2]);

    uint64_t repeats = counts & UINT64_C(0xEEEEEEEEEE);

    return !has_run & !(repeats & (repeats - 1)) & ((repeats & UINT64_C(0x2222222222)) != 0);
}

/* In a codice fiscale, the letters L to V but O may stand for 0 to 9. */
static unsigned two_coded_digits(const char *chars)
{
    unsigned value = 0;

    for (int i = 0; i < 2; i++)
        value = value * 10 +
                (unsigned)(is_digit(chars[i]) ? chars[i] - '0' : chars[i] - 'L' - (chars[i] > 'O'));
    return value;
}

/* The month is a letter, and a woman's day has 40 added. */
static bool has_italian_birth_date(const char *code, size_t length)
{
    static const uint8_t MONTHS[] = {['A'] = 1, 2,         3,          4,  5,  ['H'] = 6, ['L'] = 7,
                                     8,         ['P'] = 9, ['R'] = 10, 11, 12, ['Z'] = 0};
    unsigned day = two_coded_digits(code + 9);

    (void)length;
    return is_real_date(2000 + two_coded_digits(code + 6), MONTHS[(int)code[8]],
                        day > 40 ? day - 40 : day);
}

static uint64_t decimal_value(const char *digits, size_t length)
{
    uint64_t value = 0;

    for (size_t i = 0; i < length; i++)
        value = value * 10 + (unsigned)(digits[i] - '0');
    return value;
}

/* The key of a French VAT number, where it has a letter. I and O are not used. */
static bool has_french_letter_key(const char *vat, size_t length)
{
    unsigned values[2];
    uint64_t siren = decimal_value(vat + 2, length - 2);

    for (int i = 0; i < 2; i++)
        values[i] =
            (unsigned)(is_digit(vat[i]) ? vat[i] - '0'
                                        : vat[i] - 'A' + 10 - (vat[i] > 'I') - (vat[i] > 'O'));

    unsigned key =
        values[0] < 10 ? 24 * values[0] + values[1] - 10 : 34 * values[0] + values[1] - 100;

    return (siren + 1 + key / 11) % 11 == key % 11;
}

/* [prefix-]number/bank, where only the separators tell the parts, is padded to 6, 10 and 4. */
static size_t pad_czech_account(const char *chars, size_t length, char *result)
{
    static const char ZEROS[] = "000000-0000000000/0000";
    enum { PREFIX = 6, NUMBER = 10, BANK = 4, WHOLE = sizeof ZEROS - 1 };
    const char *hyphen = memchr(chars, '-', length);
    size_t prefix = hyphen ? (size_t)(hyphen - chars) : 0;
    size_t rest = hyphen ? length - prefix - 1 : length;

    if (prefix > PREFIX || rest < 2 + 1 + BANK || rest > NUMBER + 1 + BANK)
        return 0;
    memcpy(result, ZEROS, WHOLE);
    memcpy(result + PREFIX - prefix, chars, prefix);
    memcpy(result + WHOLE - rest, chars + length - rest, rest);
    return WHOLE;
}

/* Ten digits are the maker's 32 bits, and eight the serial's 24. The check is decimal if all is. */
static size_t write_meid_in_hex(const char *decimal, size_t length, char *result)
{
    enum { HEX_DIGITS = 14 };
    static const char HEX[] = "0123456789ABCDEF";
    uint64_t bits = decimal_value(decimal, 10) << 24 | decimal_value(decimal + 10, 8);
    unsigned values[HEX_DIGITS];
    unsigned base = 10;
    unsigned sum = 0;

    (void)length;
    for (int i = HEX_DIGITS; i-- > 0; bits >>= 4) {
        values[i] = bits % 16;
        base = values[i] > 9 ? 16 : base;
    }
    if (base == 16 && values[0] <= 9)
        return 0; /* the scheme has no such hexadecimal form */
    for (int i = 0; i < HEX_DIGITS; i++) {
        unsigned product = values[i] << i % 2;

        sum += product / base + product % base;
        result[i] = HEX[values[i]];
    }
    result[HEX_DIGITS] = HEX[(base - sum % base) % base];
    return HEX_DIGITS + 1;
}

static const Routine ROUTINES[] = {
    {"it_birth_date", has_italian_birth_date, 16, DIGITS | LETTERS,
     .complaint = "The date of birth in it does not exist."},
    {"fr_letter_key", has_french_letter_key, 11, DIGITS | LETTERS,
     .complaint = "The key in front does not match the other characters."},
    {"cz_account", .respell = pad_czech_account},
    {"meid_in_hex", .length = 19, .alphabet = DIGITS, .key = write_meid_in_hex},
    {"no_palindrome", is_no_palindrome, .alphabet = UINT64_MAX,
     .complaint = "The number reads the same backwards, which the scheme does not allow."},
    {"de_idnr", has_idnr_digits, 11, DIGITS,
     .complaint = "The digits do not repeat as an IdNr's must."},
};

const Routine *routine_named(const char *name, size_t length)
{
    for (size_t i = 0; i < sizeof ROUTINES / sizeof *ROUTINES; i++)
        if (strlen(ROUTINES[i].name) == length && memcmp(ROUTINES[i].name, name, length) == 0)
            return &ROUTINES[i];
    return NULL;
}
