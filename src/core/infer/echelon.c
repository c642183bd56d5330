#include "core/infer/echelon.h"

_Static_assert((MAX_COLUMNS + LARGEST_MODULUS) * (2 * LARGEST_MODULUS) <= UINT16_MAX,
               "a lane holds the product of two entries, or the sum of a column");

void set_modulus(Echelon *echelon, unsigned modulus)
{
    echelon->modulus = modulus;
    echelon->reciprocal = (uint16_t)((UINT16_MAX + 1) / modulus);
    memset(echelon->inverses, 0, modulus);
    for (unsigned unit = 1; unit < modulus; unit++)
        for (unsigned other = 1, product = unit; other <= unit && !echelon->inverses[unit];
             other++) {
            if (product == 1) {
                echelon->inverses[unit] = (uint8_t)other;
                echelon->inverses[other] = (uint8_t)unit;
            }
            product += product + unit < modulus ? unit : unit - modulus;
        }
}

void clear_rows(Echelon *echelon, size_t width)
{
    echelon->width = width;
    echelon->rank = echelon->first_free = 0;
    memset(echelon->is_pivot, 0, width);
}

typedef struct Reducer {
    uint16_t modulus;
    uint16_t reciprocal;
} Reducer;

/* To below twice the modulus, since the quotient may be one too low. */
static ALWAYS_INLINE Lanes16 shrunk(Reducer by, Lanes16 values)
{
    return values - high_halves(values, by.reciprocal) * by.modulus;
}

static ALWAYS_INLINE Lanes16 reduced(Reducer by, Lanes16 values)
{
    Lanes16 rest = shrunk(by, values);

    return rest - ((Lanes16)(rest >= by.modulus) & by.modulus);
}

bool add_row(Echelon *echelon, const Row *row)
{
    Reducer by = {(uint16_t)echelon->modulus, echelon->reciprocal};
    size_t rank = echelon->rank;
    size_t pivot = echelon->first_free;
    size_t first = pivot / GROUP_COLUMNS;
    size_t end = (echelon->width + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
    Row *rows = echelon->rows;
    Row *added = &rows[rank];
    Lanes16 factors[MAX_COLUMNS];

    for (size_t group = 0; group < end; group++)
        added->groups[group] = reduced(by, row->groups[group]);
    for (size_t i = 0; i < rank; i++)
        factors[i] = (Lanes16){0} + (uint16_t)(by.modulus - added->columns[echelon->pivots[i]]);
    for (size_t group = first; group < end; group++) {
        Lanes16 sum = added->groups[group];

        for (size_t i = 0; i < rank; i++)
            sum += shrunk(by, rows[i].groups[group] * factors[i]);
        added->groups[group] = reduced(by, sum);
    }
    while (!echelon->inverses[added->columns[pivot]])
        if (++pivot == echelon->width)
            return false;

    uint16_t inverse = echelon->inverses[added->columns[pivot]];

    for (size_t i = 0; i < rank; i++)
        factors[i] = (Lanes16){0} + (uint16_t)(2 * by.modulus - rows[i].columns[pivot]);
    for (size_t group = first; group < end; group++) {
        Lanes16 scaled = added->groups[group] = reduced(by, added->groups[group] * inverse);

        for (size_t i = 0; i < rank; i++)
            rows[i].groups[group] = shrunk(by, rows[i].groups[group] + scaled * factors[i]);
    }
    echelon->is_pivot[pivot] = true;
    echelon->pivots[echelon->rank++] = (uint8_t)pivot;
    while (echelon->first_free < echelon->width && echelon->is_pivot[echelon->first_free])
        echelon->first_free++;
    return true;
}

void relation_for(const Echelon *echelon, size_t free_column, uint8_t *weights)
{
    unsigned modulus = echelon->modulus;

    memset(weights, 0, echelon->width);
    weights[free_column] = 1;
    for (size_t i = 0; i < echelon->rank; i++)
        weights[echelon->pivots[i]] =
            (uint8_t)((2 * modulus - echelon->rows[i].columns[free_column]) % modulus);
}
