/*
 * The search for one check of a cohort. A hypothesis counts only if it describes the check
 * characters in fewer bits than their frequencies do, by a margin, after paying for its own choice
 * among all that could be tried. Saving b bits by chance has a probability of at most 2^-b.
 */
#pragma once

#include "core/infer/hypothesis.h"

typedef struct Inquiry {
    Cohort cohort;
    uint64_t seen[MAX_LENGTH]; /* a bit for each value at each place */
    uint64_t fields;           /* the places where the check may stand */
    uint64_t usable;           /* those that it may cover */
    const Hypothesis *other;   /* a check that is known already, or NULL */
    double margin;
    bool is_thorough; /* it may take a hundred times as long, for rarer rules and dirtier samples */
    void (*poll)(void);
    uint64_t random; /* from a fixed seed, so that the same samples always give the same rule */

    bool has_found;
    Hypothesis best;
    double best_merit;
} Inquiry;

/* Works out the table of a hypothesis that has all else, and keeps it if it is the best so far.
 * Its cost is that of its weights. Returns how many rows it fits. */
size_t consider(Inquiry *inquiry, Hypothesis *hypothesis);

/* False if so few samples cannot save that many bits and the margin, whatever they are. */
bool may_repay(const Inquiry *inquiry, double cost);

/* Whether a place may be, or begin, the check. */
bool may_be_field(const Inquiry *inquiry, size_t field, size_t width);

/* Whether no other is worth seeking. A check modulo 5 is mostly half of one modulo 10. */
static inline bool is_settled(const Inquiry *inquiry)
{
    return inquiry->has_found && inquiry->best.modulus > SMALLEST_MODULUS &&
           100 * inquiry->best.fits >= 93 * inquiry->cohort.count;
}

/* The named algorithms, and for a few samples the usual patterns of weights. */
void try_familiar(Inquiry *inquiry, const NamedCheck *named);
const NamedCheck *prepare_named_checks(Allocator allocate);

/* Any weights, solved for. */
void solve_for_weights(Inquiry *inquiry, Allocator allocate);
