/* checkdigit_diagnose. */
#include "pg/arguments.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "utils/builtins.h"
#include "utils/datum.h"

#include "pg/errors.h"
#include "pg/lookup.h"

/* Enough for every check of one character, or of two digits. */
#define KNOWN_ROWS 128

/* A row for a wrong check. A column has few different ones, and a copy is quicker to make. */
typedef struct KnownRow {
    Datum row;
    char expected[MAX_MARKED + 1];
    char message[FLEXIBLE_ARRAY_MEMBER];
} KnownRow;

/* Kept for the query. */
typedef struct RowCache {
    MemoryContext context;
    TupleDesc type;
    Datum valid_row;
    const KnownRow *known[KNOWN_ROWS];
} RowCache;

/* The one character at fault, or 0. */
static size_t position_at_fault(const Diagnosis *diagnosis)
{
    if (diagnosis->status == STATUS_BAD_CHARACTER)
        return diagnosis->first_misfit;
    return diagnosis->status == STATUS_INCOMPLETE && diagnosis->blanks == 1 ? diagnosis->first_blank
                                                                            : 0;
}

static Datum form_row(TupleDesc type, const Diagnosis *diagnosis, const char *message)
{
    size_t position = position_at_fault(diagnosis);
    bool nulls[] = {false, position == 0, !diagnosis->expected[0], false};
    Datum columns[] = {
        CStringGetTextDatum(status_word(diagnosis->status)),
        Int32GetDatum((int32)position),
        diagnosis->expected[0] ? CStringGetTextDatum(diagnosis->expected) : 0,
        CStringGetTextDatum(message),
    };

    return HeapTupleGetDatum(heap_form_tuple(type, columns, nulls));
}

static RowCache *row_cache(FunctionCallInfo fcinfo)
{
    if (!fcinfo->flinfo->fn_extra) {
        MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
        RowCache *cache = palloc0(sizeof *cache);
        Diagnosis valid = {.status = STATUS_VALID};

        cache->context = CurrentMemoryContext;
        get_call_result_type(fcinfo, NULL, &cache->type);
        cache->type = BlessTupleDesc(cache->type);
        cache->valid_row = form_row(cache->type, &valid, describe(NULL, &valid));
        fcinfo->flinfo->fn_extra = cache;
        MemoryContextSwitchTo(caller);
    }
    return fcinfo->flinfo->fn_extra;
}

static const KnownRow *make_known_row(const RowCache *cache, const Diagnosis *diagnosis,
                                      const char *message)
{
    MemoryContext caller = MemoryContextSwitchTo(cache->context);
    size_t size = strlen(message) + 1;
    KnownRow *known = palloc(sizeof *known + size);

    known->row = form_row(cache->type, diagnosis, message);
    memcpy(known->expected, diagnosis->expected, sizeof known->expected);
    memcpy(known->message, message, size);
    MemoryContextSwitchTo(caller);
    return known;
}

/* The first row to come keeps a slot, so the cache is bounded. */
static Datum row_for_wrong_check(RowCache *cache, const Diagnosis *diagnosis, const char *message)
{
    const char *expected = diagnosis->expected;
    const KnownRow **known = &cache->known[(unsigned)(expected[0] + 10 * expected[1]) % KNOWN_ROWS];

    if (!*known)
        *known = make_known_row(cache, diagnosis, message);
    if (memcmp((*known)->expected, expected, sizeof diagnosis->expected) != 0 ||
        strcmp((*known)->message, message) != 0)
        return form_row(cache->type, diagnosis, message);
    return datumCopy((*known)->row, false, -1);
}

static Datum diagnosis_row(FunctionCallInfo fcinfo, ValueType type)
{
    const Rules *rules = look_up_scheme(fcinfo);
    Bytes value = value_argument(fcinfo, rules, type, WHOLE_NUMBER);
    RowCache *cache = row_cache(fcinfo);

    if (verify(rules, value.data, value.size) == STATUS_VALID)
        return datumCopy(cache->valid_row, false, -1);

    Workspace workspace;
    Reading *reading = read_bytes(rules, value, WHOLE_NUMBER, &workspace);
    Diagnosis diagnosis = diagnose(reading);
    const char *message = describe(reading, &diagnosis);

    return diagnosis.expected[0] ? row_for_wrong_check(cache, &diagnosis, message)
                                 : form_row(cache->type, &diagnosis, message);
}

SQL_VERB(checkdigit_diagnose, diagnosis_row)
