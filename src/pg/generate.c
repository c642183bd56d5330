/* The verbs that take a payload: a number without its check characters. */
#include "pg/arguments.h"

#include "core/check/generate.h"
#include "pg/constants.h"
#include "pg/lookup.h"

static ALWAYS_INLINE Datum checks_of(Generated generated, const char *number)
{
    const LayoutTables *tables = generated.tables;
    size_t width = tables->check_width;
    size_t last = lowest_bit(tables->marked);
    Datum constant = tables->marked == places_from(last, width)
                         ? constant_text(number + generated.length - last - width, width)
                         : 0;
    char checks[MAX_MARKED];

    return constant ? constant
                    : text_result(checks, copy_marked(tables, number, generated.length, checks));
}

static NEVER_INLINE Datum generate_as_typed(const Rules *rules, Bytes payload, bool only_checks)
{
    Workspace workspace;
    Reading *reading = read_bytes(rules, payload, PAYLOAD, &workspace);
    Diagnosis diagnosis = diagnose(reading);

    if (diagnosis.status != STATUS_VALID)
        raise_invalid(reading, &diagnosis);

    text *number = text_with_room(reading->length + MAX_MARKED);
    Generated generated = generate(rules, reading->chars, reading->length, VARDATA(number));

    if (generated.status != STATUS_VALID) {
        diagnosis =
            explain_status(generated.status, generated.tables, VARDATA(number), generated.length);
        raise_invalid(reading, &diagnosis);
    }
    return only_checks ? checks_of(generated, VARDATA(number))
                       : finish_text(number, generated.length);
}

/* Settles a payload that is short, in normal form and good without reading it. */
static ALWAYS_INLINE Datum from_payload(FunctionCallInfo fcinfo, ValueType type, bool only_checks)
{
    const Rules *rules = scheme_argument(fcinfo);
    Bytes payload = value_argument(fcinfo, rules, type, PAYLOAD);

    if (payload.size > 0 && payload.size <= MAX_LENGTH) {
        char room[MAX_LENGTH + MAX_MARKED];
        text *result = only_checks ? NULL : text_with_room(sizeof room);
        char *number = only_checks ? room : VARDATA(result);
        Generated generated = generate(rules, payload.data, payload.size, number);

        if (generated.status == STATUS_VALID)
            return only_checks ? checks_of(generated, number)
                               : finish_text(result, generated.length);
    }
    return generate_as_typed(rules, payload, only_checks);
}

static ALWAYS_INLINE Datum whole_number(FunctionCallInfo fcinfo, ValueType type)
{
    return from_payload(fcinfo, type, false);
}

static ALWAYS_INLINE Datum compute(FunctionCallInfo fcinfo, ValueType type)
{
    return from_payload(fcinfo, type, true);
}

SQL_VERB(checkdigit_generate, whole_number)
SQL_VERB(checkdigit_compute, compute)
