/* The verbs that turn a valid number into text. */
#include "pg/arguments.h"

#include "core/check/render.h"
#include "pg/errors.h"
#include "pg/lookup.h"

/* Where there is nothing to render, returns `itself`, or a copy if that is 0. */
static ALWAYS_INLINE Datum render(const Renderer *renderer, const Rules *rules, Bytes number,
                                  Datum itself)
{
    const Form *form = form_for(rules, number.data, number.size);

    if (renderer && renderer->applies(form)) {
        text *result = text_with_room(MAX_RENDERED_LENGTH);

        return finish_text(result, renderer->write(form, number.data, VARDATA(result)));
    }
    return itself ? itself : text_result(number.data, number.size);
}

static NEVER_INLINE Datum render_as_typed(const Renderer *renderer, const Rules *rules, Bytes value)
{
    Workspace workspace;
    Reading *reading = read_bytes(rules, value, WHOLE_NUMBER, &workspace);

    if (!is_valid_reading(reading))
        return 0;
    return render(renderer, rules, (Bytes){reading->chars, reading->length}, 0);
}

/* Returns 0 for a value that is not valid. */
static ALWAYS_INLINE Datum render_value(const Renderer *renderer, const Rules *rules, Bytes value,
                                        Datum itself)
{
    Status status = verify(rules, value.data, value.size);

    if (status == STATUS_VALID)
        return render(renderer, rules, value, itself);
    return is_final(status) ? 0 : render_as_typed(renderer, rules, value);
}

static NEVER_INLINE void raise_invalid(const Rules *rules, Bytes value)
{
    Workspace workspace;
    Reading *reading = read_bytes(rules, value, WHOLE_NUMBER, &workspace);

    require_valid(reading);
}

static ALWAYS_INLINE Datum render_or_raise(FunctionCallInfo fcinfo, ValueType type,
                                           const Renderer *renderer)
{
    if (PG_ARGISNULL(0))
        PG_RETURN_NULL();

    const Rules *rules = required_scheme_argument(fcinfo);
    Bytes value = value_argument(fcinfo, rules, type, WHOLE_NUMBER);
    Datum result =
        render_value(renderer, rules, value, type == TEXT_VALUE ? PG_GETARG_DATUM(0) : 0);

    if (!result)
        raise_invalid(rules, value);
    return result;
}

static ALWAYS_INLINE Datum normalize(FunctionCallInfo fcinfo, ValueType type)
{
    return render_or_raise(fcinfo, type, NULL);
}

static ALWAYS_INLINE Datum format(FunctionCallInfo fcinfo, ValueType type)
{
    return render_or_raise(fcinfo, type, &PRINTED_FORM);
}

static ALWAYS_INLINE Datum key(FunctionCallInfo fcinfo, ValueType type)
{
    const Rules *rules = scheme_argument(fcinfo);
    Bytes value = value_argument(fcinfo, rules, type, WHOLE_NUMBER);
    Datum result = render_value(&KEY, rules, value, type == TEXT_VALUE ? PG_GETARG_DATUM(0) : 0);

    fcinfo->isnull = !result;
    return result;
}

SQL_VERB(checkdigit_normalize, normalize)
SQL_VERB(checkdigit_format, format)
SQL_VERB(checkdigit_key, key)
