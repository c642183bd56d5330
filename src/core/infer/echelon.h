/*
 * Gauss-Jordan elimination modulo any number. Only a unit is taken for a pivot, and it is alone in
 * its column, so the steps for a new row do not wait for each other.
 */
#pragma once

#include "core/infer/hypothesis.h"

#define MAX_COLUMNS 208
#define GROUP_COLUMNS (sizeof(Lanes16) / sizeof(uint16_t))

typedef union Row {
    uint16_t columns[MAX_COLUMNS];
    Lanes16 groups[MAX_COLUMNS / GROUP_COLUMNS];
} Row;

typedef struct Echelon {
    unsigned modulus;
    uint16_t reciprocal; /* 2^16 / modulus, rounded down */
    size_t width;
    size_t rank;
    size_t first_free;                 /* the columns before it have pivots, and are not kept up */
    uint8_t inverses[LARGEST_MODULUS]; /* 0 for what is no unit */
    bool is_pivot[MAX_COLUMNS];
    uint8_t pivots[MAX_COLUMNS]; /* by row */
    Row rows[MAX_COLUMNS];       /* below twice the modulus */
} Echelon;

void set_modulus(Echelon *echelon, unsigned modulus);
void clear_rows(Echelon *echelon, size_t width);

/* False if the row adds nothing. The rank must be below the width. */
bool add_row(Echelon *echelon, const Row *row);

/* The weights that take every row to 0: 1 at this column, and 0 at any other without a pivot. */
void relation_for(const Echelon *echelon, size_t free_column, uint8_t *weights);
