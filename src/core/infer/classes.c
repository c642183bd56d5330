/* What each place of a solution takes. No weight is guessed: an open place takes what was seen. */
#include "core/infer/solution.h"

#include "core/infer/echelon.h"

/* Fewer samples than this may be wrong ones that pass by chance. */
#define FEWEST_WITNESSES 3

typedef struct Place {
    size_t counts[VALUE_COUNT];
    size_t others;  /* rows without the commonest value */
    uint64_t seen;  /* but not the values of a stray row */
    uint64_t usual; /* the commonest value */
} Place;

static Place survey_place(const Cohort *cohort, size_t index)
{
    Place place = {0};
    size_t commonest = 0;

    for (size_t i = 0; i < cohort->count; i++)
        place.counts[cohort->rows[i][index]]++;
    for (size_t value = 0; value < VALUE_COUNT; value++) {
        commonest = place.counts[value] > place.counts[commonest] ? value : commonest;
        place.seen |= place.counts[value] > cohort->count / 400 ? bit_at(value) : 0;
    }
    place.others = cohort->count - place.counts[commonest];
    place.usual = bit_at(commonest);
    return place;
}

/* The places whose values move together in all the rows, so that only a sum of weights is known. */
static uint64_t entangled_places(const Cohort *cohort, uint64_t places, unsigned modulus,
                                 Echelon *echelon)
{
    size_t indexes[MAX_LENGTH];
    size_t width = 0;
    Row difference = {0};
    uint8_t weights[MAX_LENGTH];
    uint64_t entangled = 0;

    for (; places; places &= places - 1)
        indexes[width++] = lowest_bit(places);
    set_modulus(echelon, modulus);
    clear_rows(echelon, width);
    for (size_t i = 1; i < cohort->count && echelon->rank < width; i++) {
        for (size_t k = 0; k < width; k++)
            difference.columns[k] =
                (uint16_t)(cohort->rows[i][indexes[k]] % ABSENT + ABSENT * modulus -
                           cohort->rows[0][indexes[k]] % ABSENT);
        add_row(echelon, &difference);
    }
    for (size_t column = 0; column < width; column++) {
        if (echelon->is_pivot[column])
            continue;
        relation_for(echelon, column, weights);
        for (size_t k = 0; k < width; k++)
            entangled |= weights[k] ? bit_at(indexes[k]) : 0;
    }
    return entangled;
}

static uint64_t symbols_at(const Hypothesis *check)
{
    uint64_t symbols = check->width == 1 ? given_values(check) : 0;

    for (unsigned remainder = 0; remainder < check->modulus && check->named; remainder++)
        symbols |= check->checks[remainder] == NO_SYMBOL ? STAR : 0;
    symbols |= check->fallback ? symbols_at(check->fallback) : 0;
    return symbols | (check->width == 2 || symbols & DIGIT_VALUES ? DIGIT_VALUES : 0);
}

static uint64_t widened(uint64_t values)
{
    return (values & DIGIT_VALUES ? DIGIT_VALUES : 0) |
           (values & LETTER_VALUES ? LETTER_VALUES : 0);
}

/* Those that more than a stray row has. */
static uint64_t lengths_in(const Cohort *cohort)
{
    size_t counts[MAX_LENGTH + 1] = {0};
    uint64_t lengths = 0;

    for (size_t i = 0; i < cohort->count; i++) {
        size_t length = cohort->length;

        while (cohort->rows[i][cohort->length - length] == ABSENT)
            length--;
        lengths |= ++counts[length] > cohort->count / 200 ? bit_at(length) : 0;
    }
    return lengths;
}

/* A length that has an open place is given up, and so is any greater one. */
static bool share_one_class(Solution *solution, const Cohort *cohort)
{
    size_t payload = solution->length - solution->checks->width;
    size_t longest = solution->length - (solution->open ? highest_bit(solution->open) + 1 : 0);
    uint64_t class = 0;

    for (size_t index = solution->length - longest; index < payload; index++)
        class |= solution->classes[index];
    for (size_t index = 0; index < payload; index++)
        solution->classes[index] = index + longest < solution->length ? 0 : class;
    solution->open = 0;
    solution->lengths =
        lengths_in(cohort) & places_from(0, longest + 1) & -bit_at(solution->checks->width + 1);
    return count_bits(solution->lengths) > 1 && !solution->checks->tabulated &&
           (solution->checks->named || class == DIGIT_VALUES);
}

bool set_classes(Solution *solution, const Cohort *cohort, bool is_cautious, Allocator allocate)
{
    uint64_t fields = 0;
    uint64_t covered = 0;
    uint64_t trusted = 0;
    uint64_t carrying = 0;
    uint64_t narrow = 0; /* these take just the values that were seen */

    for (const Hypothesis *check = solution->checks;
         check < solution->checks + solution->check_count; check++) {
        uint64_t own = covered_places(check, solution->length);

        fields |= field_places(check);
        covered |= own;
        narrow |= check->named ? 0 : check->tabulated & own;
        carrying |=
            check->has_carries || (check->fallback && check->fallback->has_carries) ? own : 0;
        if (check->named && !is_cautious && count_bits(own) + check->width == solution->length)
            trusted |= own;
        for (size_t i = 0; i < check->width; i++)
            solution->classes[check->field + i] = symbols_at(check);
    }
    for (size_t i = 0; i < solution->check_count; i++)
        if (!solution->checks[i].named)
            narrow |= entangled_places(cohort, places_from(0, solution->length) & ~fields & ~narrow,
                                       solution->checks[i].modulus, allocate(sizeof(Echelon)));
    solution->open = 0;
    for (size_t index = 0; index < solution->length; index++) {
        Place place = survey_place(cohort, index);
        size_t strays = covered & bit_at(index) ? 0 : cohort->count / 50;
        bool is_constant = place.others < FEWEST_WITNESSES + strays;
        bool is_trusted = trusted & bit_at(index) && !(is_constant && place.usual & LETTER_VALUES);
        uint64_t seen =
            (is_constant && cohort->count >= 100 ? place.usual : place.seen) & ~bit_at(ABSENT);

        if (fields & bit_at(index))
            continue;
        if (carrying & bit_at(index) &&
            !(seen & HIGH_DIGITS && count_bits(seen & DIGIT_VALUES) > 2 && seen & ~HIGH_DIGITS))
            narrow |= bit_at(index);
        solution->classes[index] = is_trusted || !(is_constant || narrow & bit_at(index))
                                       ? widened(seen ? seen : DIGIT_VALUES)
                                       : seen;
        if (solution->classes[index] != widened(seen) && !(is_constant && seen & LETTER_VALUES))
            solution->open |= bit_at(index);
        solution->open |= solution->classes[index] ? 0 : bit_at(index);
    }
    return solution->shortest == solution->length || share_one_class(solution, cohort);
}
