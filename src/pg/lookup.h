/*
 * From a scheme's name or definition to its rules. This must be quick without the call's own cache
 * too, which is empty for each single-row INSERT, and cannot follow a PL/pgSQL variable.
 */
#pragma once

#include "pg/errors.h"
#include "pg/names.h"

#include "nodes/primnodes.h"

/* Takes a name or a definition, and compiles it on first use. */
const Rules *rules_for(Bytes scheme);

/* Whether rules_for() would take it. */
bool is_scheme(Bytes scheme);

/* The scheme is always the second argument. NULL unless it is a name that was used before. */
static ALWAYS_INLINE const Rules *known_by_name(FunctionCallInfo fcinfo)
{
    Bytes name = text_argument(fcinfo, 1);

    return name.size - 1 < MAX_NAME_LENGTH ? slot_for(name_key(name))->rules : NULL;
}

/* For a function that keeps something else in fn_extra. */
static ALWAYS_INLINE const Rules *look_up_scheme(FunctionCallInfo fcinfo)
{
    const Rules *rules = known_by_name(fcinfo);

    return RARELY(!rules) ? rules_for(text_argument(fcinfo, 1)) : rules;
}

static ALWAYS_INLINE bool has_constant_scheme(const Node *call)
{
    return call && IsA(call, FuncExpr) && IsA(lsecond(((const FuncExpr *)call)->args), Const);
}

/* A constant name's rules are kept in fn_extra. A definition's may not last that long. */
static ALWAYS_INLINE const Rules *scheme_argument(FunctionCallInfo fcinfo)
{
    const Rules *rules = fcinfo->flinfo->fn_extra;

    if (rules)
        return rules;
    rules = known_by_name(fcinfo);
    if (RARELY(!rules))
        return rules_for(text_argument(fcinfo, 1));
    if (has_constant_scheme(fcinfo->flinfo->fn_expr))
        fcinfo->flinfo->fn_extra = (void *)rules;
    return rules;
}

/* For the verbs whose NULL result would blank a column, or pass a constraint. */
static ALWAYS_INLINE const Rules *required_scheme_argument(FunctionCallInfo fcinfo)
{
    if (RARELY(PG_ARGISNULL(1)))
        raise_null_argument("scheme");
    return scheme_argument(fcinfo);
}
