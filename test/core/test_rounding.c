/* The rounding solver against exact division for small n, and by round trip for large. */
#include "core/solvers/rounding.h"
#include "support.h"

typedef struct Expected {
    size_t count;
    int64_t blocks[MAX_ROUNDING_SOLUTIONS];
} Expected;

/* round(d * 10^i / (10^n - 1)) mod 10 for each i, as one integer of n digits. */
static int64_t rounded_digits(int64_t d, int64_t power)
{
    int64_t digits = 0;

    for (int64_t scale = 10; scale <= power; scale *= 10)
        digits = digits * 10 + (2 * d * scale + power - 1) / (2 * (power - 1)) % 10;
    return digits;
}

static int64_t block_value(const char *block, size_t n)
{
    int64_t value = 0;

    for (size_t i = 0; i < n; i++)
        value = value * 10 + block[i] - '0';
    return value;
}

static void check_every_array(size_t n, int64_t power)
{
    Expected *expected = calloc(power, sizeof *expected);
    int32_t *rounded = malloc(n * sizeof *rounded);
    char *blocks = malloc(n * MAX_ROUNDING_SOLUTIONS);

    for (int64_t d = 0; d < power; d++) {
        Expected *entry = &expected[rounded_digits(d, power)];

        EXPECT(entry->count < MAX_ROUNDING_SOLUTIONS);
        entry->blocks[entry->count++] = d;
    }
    for (int64_t digits = 0; digits < power; digits++) {
        for (int64_t i = (int64_t)n - 1, rest = digits; i >= 0; i--, rest /= 10)
            rounded[i] = (int32_t)(rest % 10);

        size_t count = solve_rounding(rounded, n, blocks);

        EXPECT(count == expected[digits].count);
        for (size_t i = 0; i < count; i++)
            EXPECT(block_value(blocks + i * n, n) == expected[digits].blocks[i]);
        sum_solutions(blocks, n, count);
        EXPECT(block_value(blocks, n) == expected[digits].blocks[0] + expected[digits].blocks[1]);
    }
    free(blocks);
    free(rounded);
    free(expected);
}

static void check_round_trip(size_t n, const char *alphabet)
{
    char *block = malloc(n);
    int32_t *rounded = malloc(n * sizeof *rounded);
    char *blocks = malloc(n * MAX_ROUNDING_SOLUTIONS);

    for (size_t i = 0; i < n; i++)
        block[i] = alphabet[random_below(strlen(alphabet))];
    for (size_t i = 0; i < n; i++)
        rounded[i] = (block[i] - '0' + (block[(i + 1) % n] >= '5')) % 10;
    EXPECT(first_non_digit(rounded, n) == n);

    size_t count = solve_rounding(rounded, n, blocks);

    EXPECT(count > 0);
    EXPECT(memcmp(blocks, block, n) == 0 || memcmp(blocks + (count - 1) * n, block, n) == 0);
    rounded[n - 1] = n % 2 ? -1 : 10;
    EXPECT(first_non_digit(rounded, n) == n - 1);
    free(blocks);
    free(rounded);
    free(block);
}

void test_rounding(void)
{
    set_context("rounding", "", 0);
    for (int64_t n = 1, power = 10; n <= 5; n++, power *= 10)
        check_every_array(n, power);
    for (size_t n = 1; n <= 131072; n *= 2) {
        check_round_trip(n, "0123456789");
        check_round_trip(n, "0459");
        check_round_trip(n, "9");
    }
}
