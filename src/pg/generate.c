/* The verbs that take a payload: a number without its check characters. */
#include "pg/arguments.h"

#include "pg/constants.h"
#include "pg/errors.h"
#include "pg/lookup.h"

#define NUMBER_ROOM (MAX_FIXED_LENGTH + MAX_CHECK_WIDTH)

/* The number's length, or 0 unless the payload is short, in normal form and good. */
static ALWAYS_INLINE size_t generate_directly(const Rules *rules, Bytes payload, char *number)
{
    if (payload.size == 0 || payload.size > MAX_FIXED_LENGTH)
        return 0;

    size_t length = spread_payload(rules, payload.data, payload.size, number);

    return write_checks(rules, number, length) == STATUS_VALID ? length : 0;
}

static Datum checks_of(const Rules *rules, const char *number, size_t length)
{
    return check_text(number + check_index(rules, length - rules->check_width), rules->check_width);
}

static NEVER_INLINE Datum generate_as_typed(const Rules *rules, Bytes payload, bool only_checks)
{
    Workspace workspace;
    Reading *reading = read_bytes(rules, payload, PAYLOAD, &workspace);

    require_valid(reading);
    return only_checks ? checks_of(rules, reading->chars, reading->length)
                       : text_result(reading->chars, reading->length);
}

static ALWAYS_INLINE Datum generate(FunctionCallInfo fcinfo, ValueType type)
{
    const Rules *rules = scheme_argument(fcinfo);
    Bytes payload = value_argument(fcinfo, rules, type, PAYLOAD);
    text *number = text_with_room(NUMBER_ROOM);
    size_t length = generate_directly(rules, payload, VARDATA(number));

    return length ? finish_text(number, length) : generate_as_typed(rules, payload, false);
}

static ALWAYS_INLINE Datum compute(FunctionCallInfo fcinfo, ValueType type)
{
    const Rules *rules = scheme_argument(fcinfo);
    Bytes payload = value_argument(fcinfo, rules, type, PAYLOAD);
    char number[NUMBER_ROOM];
    size_t length = generate_directly(rules, payload, number);

    return length ? checks_of(rules, number, length) : generate_as_typed(rules, payload, true);
}

SQL_VERB(checkdigit_generate, generate)
SQL_VERB(checkdigit_compute, compute)
