/* rounding_sum and rounding_solutions. */
#include "pg/arguments.h"

#include "catalog/pg_type.h"
#include "utils/array.h"
#include "utils/builtins.h"

#include "core/solvers/rounding.h"
#include "pg/errors.h"

#define MAX_SUM_DIGITS 131072 /* what numeric holds before the point */
#define MAX_SOLUTION_DIGITS 10000000

#define BAD_ARGUMENT(...) RAISE(ERRCODE_INVALID_PARAMETER_VALUE, errmsg(__VA_ARGS__))

typedef struct Solutions {
    size_t n;
    size_t count;
    char *blocks;
} Solutions;

static const int32 *digits_argument(FunctionCallInfo fcinfo, int32 n)
{
    ArrayType *array = PG_GETARG_ARRAYTYPE_P(1);
    int length = ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array));

    if (ARR_NDIM(array) > 1)
        BAD_ARGUMENT("digits must be a one-dimensional array");
    if (length != n)
        BAD_ARGUMENT("n is %d, but the length of digits is %d", n, length);
    if (array_contains_nulls(array))
        BAD_ARGUMENT("digits must not contain nulls");

    const int32 *digits = (const int32 *)ARR_DATA_PTR(array);
    int bad = (int)first_non_digit(digits, n);

    if (bad < n)
        BAD_ARGUMENT("element %d of digits is not between 0 and 9", ARR_LBOUND(array)[0] + bad);
    return digits;
}

static Solutions solve(FunctionCallInfo fcinfo, int32 limit)
{
    int32 n = PG_GETARG_INT32(0);

    if (n < 1)
        BAD_ARGUMENT("n must be at least 1");
    if (n > limit)
        RAISE(ERRCODE_PROGRAM_LIMIT_EXCEEDED, errmsg("n must be at most %d", limit));

    const int32 *digits = digits_argument(fcinfo, n);
    char *blocks = palloc((size_t)n * MAX_ROUNDING_SOLUTIONS);

    return (Solutions){n, solve_rounding(digits, n, blocks), blocks};
}

SQL_FUNCTION(rounding_sum)
{
    Solutions solutions = solve(fcinfo, MAX_SUM_DIGITS);

    sum_solutions(solutions.blocks, solutions.n, solutions.count);
    solutions.blocks[solutions.n] = '\0';
    return DirectFunctionCall3(numeric_in, CStringGetDatum(solutions.blocks),
                               ObjectIdGetDatum(InvalidOid), Int32GetDatum(-1));
}

SQL_FUNCTION(rounding_solutions)
{
    Solutions solutions = solve(fcinfo, MAX_SOLUTION_DIGITS);
    Datum elements[MAX_ROUNDING_SOLUTIONS];

    for (size_t i = 0; i < solutions.count; i++)
        elements[i] = text_result(solutions.blocks + i * solutions.n, solutions.n);
    PG_RETURN_ARRAYTYPE_P(
        construct_array(elements, (int)solutions.count, TEXTOID, -1, false, TYPALIGN_INT));
}
