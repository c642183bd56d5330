/* checkdigit_diagnose. */
#include "pg/arguments.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "utils/builtins.h"
#include "utils/datum.h"

#include "pg/errors.h"
#include "pg/lookup.h"

/* Kept for the query. Neither depends on the arguments. */
typedef struct RowCache {
    TupleDesc type;
    Datum valid_row;
} RowCache;

/* The one character at fault, or 0. */
static size_t position_at_fault(const Diagnosis *diagnosis)
{
    if (diagnosis->status == STATUS_BAD_CHARACTER)
        return diagnosis->first_misfit;
    return diagnosis->status == STATUS_INCOMPLETE && diagnosis->blanks == 1 ? diagnosis->first_blank
                                                                            : 0;
}

static Datum form_row(TupleDesc type, const Reading *reading, const Diagnosis *diagnosis)
{
    size_t position = position_at_fault(diagnosis);
    bool nulls[] = {false, position == 0, !diagnosis->expected[0], false};
    Datum columns[] = {
        CStringGetTextDatum(status_word(diagnosis->status)),
        Int32GetDatum((int32)position),
        diagnosis->expected[0] ? CStringGetTextDatum(diagnosis->expected) : 0,
        CStringGetTextDatum(describe(reading, diagnosis)),
    };

    return HeapTupleGetDatum(heap_form_tuple(type, columns, nulls));
}

static const RowCache *row_cache(FunctionCallInfo fcinfo)
{
    if (!fcinfo->flinfo->fn_extra) {
        MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
        RowCache *cache = palloc(sizeof *cache);

        get_call_result_type(fcinfo, NULL, &cache->type);
        cache->type = BlessTupleDesc(cache->type);
        cache->valid_row = form_row(cache->type, NULL, &(Diagnosis){.status = STATUS_VALID});
        fcinfo->flinfo->fn_extra = cache;
        MemoryContextSwitchTo(caller);
    }
    return fcinfo->flinfo->fn_extra;
}

static Datum diagnosis_row(FunctionCallInfo fcinfo, ValueType type)
{
    const Rules *rules = scheme_argument(fcinfo);
    Bytes value = value_argument(fcinfo, rules, type, WHOLE_NUMBER);
    const RowCache *cache = row_cache(fcinfo);

    if (verify(rules, value.data, value.size) == STATUS_VALID)
        return datumCopy(cache->valid_row, false, -1);

    Workspace workspace;
    Reading *reading = read_bytes(rules, value, WHOLE_NUMBER, &workspace);
    Diagnosis diagnosis = diagnose(reading);

    return form_row(cache->type, reading, &diagnosis);
}

SQL_VERB(checkdigit_diagnose, diagnosis_row)
