/* The two fills against the definitions, by trying each digit. */
#include "core/solvers/fill.h"
#include "support.h"

static bool passes_luhn(const char *digits, size_t length)
{
    int total = 0;

    for (size_t i = 0; i < length; i++) {
        int product = (digits[length - 1 - i] - '0') * (i % 2 ? 2 : 1);

        total += product / 10 + product % 10;
    }
    return total % 10 == 0;
}

static bool passes_mynumber(const char *digits, size_t length)
{
    static const int WEIGHTS[] = {6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2};
    int sum = 0;

    for (size_t i = 0; i + 1 < length; i++)
        sum += WEIGHTS[i] * (digits[i] - '0');
    return digits[11] - '0' == (sum % 11 <= 1 ? 0 : 11 - sum % 11);
}

static void check_blank(Filler *filler, bool (*passes)(const char *, size_t), size_t length,
                        size_t blank)
{
    char *number = malloc(length);
    int fits = 0;

    for (size_t i = 0; i < length; i++)
        number[i] = (char)('0' + random_below(10));
    for (int digit = 0; digit < 10; digit++) {
        number[blank] = (char)('0' + digit);
        set_context(filler->rules->scheme->name, number, length);
        fits |= passes(number, length) << digit;
        EXPECT((verify(filler->rules, number, length) == STATUS_VALID) == passes(number, length));
    }
    EXPECT(fill_blank(filler, number, length) == NOT_ONE_BLANK);
    number[blank] = "?xX"[random_below(3)];
    EXPECT(fill_blank(filler, number, length) == fits);
    number[blank] = '-';
    EXPECT(fill_blank(filler, number, length) == NOT_ONE_BLANK);
    if (length <= MAX_LENGTH)
        EXPECT(fill_hyphen(filler, (Source){number, number + length, decode_utf8, &USUAL_FOLDS}) ==
               fits);
    if (length > 1) {
        number[blank] = number[(blank + 1 + random_below(length - 1)) % length] = '?';
        EXPECT(fill_blank(filler, number, length) == NOT_ONE_BLANK);
    }
    free(number);
}

/* Only a value of hundreds of megabytes has such a sum. */
static void check_large_sums(const CheckTables *check)
{
    for (uint64_t sum = 1; sum < UINT64_C(1) << 40; sum += sum / 7 + 1)
        EXPECT(reduce(check, sum) == sum % check->modulus);
}

void test_luhn_fill(void)
{
    static Filler filler;

    init_filler(&filler, rules_for("luhn"));
    for (size_t length = 1; length <= 100; length++)
        for (size_t blank = 0; blank < length; blank++)
            for (int repeat = 0; repeat < 3; repeat++)
                check_blank(&filler, passes_luhn, length, blank);
    check_blank(&filler, passes_luhn, 100003, 12345);
    check_large_sums(filler.check);
}

void test_mynumber_fill(void)
{
    static Filler filler;

    init_filler(&filler, rules_for("mynumber"));
    for (size_t blank = 0; blank < 12; blank++)
        for (int repeat = 0; repeat < 2000; repeat++)
            check_blank(&filler, passes_mynumber, 12, blank);
}
