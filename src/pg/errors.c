#include "pg/errors.h"

#include "lib/stringinfo.h"

#include "pg/names.h"

static const struct {
    const char *word;
    const char *sentence;
} STATUSES[] = {
    [STATUS_EMPTY] = {"empty", "The value is empty."},
    [STATUS_MASKED] = {"masked", "The value is masked, and what is hidden cannot be recovered."},
    [STATUS_SCIENTIFIC_NOTATION] =
        {"scientific_notation",
         "The value is in scientific notation, so a spreadsheet has probably dropped digits."},
    [STATUS_DECIMAL_FRACTION] =
        {"decimal_fraction",
         "The value ends in a decimal fraction, as if it had been stored as a quantity."},
    [STATUS_BAD_GROUPING] = {"bad_grouping", NULL},
    [STATUS_BAD_CHARACTER] = {"bad_character", NULL},
    [STATUS_BAD_LENGTH] = {"bad_length", NULL},
    [STATUS_INCOMPLETE] = {"incomplete", NULL},
    [STATUS_PLACEHOLDER] = {"placeholder",
                            "The value only repeats one digit, so it is a placeholder."},
    [STATUS_BAD_COMPONENT] = {"bad_component", NULL},
    [STATUS_BAD_CHECKSUM] = {"bad_checksum", NULL},
    [STATUS_VALID] = {"valid", "The value is valid."},
};

static const char *const MISREADINGS[] = {
    [MISREAD_DATE] = "The value is written as a date, perhaps by a spreadsheet.",
    [MISREAD_ADDRESS] = "The value is written as an IP address.",
    [MISREAD_EXPIRY] = "The value ends in an expiry date.",
    [MISREAD_GROUPS] = "The separators do not stand where the scheme has them.",
    [MISREAD_LABEL] = "The digits after the label could belong to it or to the number.",
    [MISREAD_SIDE_GROUP] =
        "The value is a whole number and then another group, such as a pack size or a branch.",
};

const char *status_word(Status status)
{
    return STATUSES[status].word;
}

/* Such as "8 or 12 to 14". */
static void append_lengths(StringInfo message, uint64_t lengths)
{
    for (const char *joint = ""; lengths; joint = " or ") {
        int first = __builtin_ctzll(lengths);
        uint64_t past_run = lengths + bit_at(first);

        appendStringInfo(message, "%s%d", joint, first);
        if (!past_run)
            appendStringInfoString(message, " or more");
        else if (__builtin_ctzll(past_run) > first + 1)
            appendStringInfo(message, " to %d", __builtin_ctzll(past_run) - 1);
        lengths &= past_run;
    }
}

/* A sentence to follow another, or nothing. */
static const char *describe_missing_part(const Diagnosis *diagnosis)
{
    switch (diagnosis->cause) {
    case CAUSE_LOST_ZEROS:
        return " It may have lost leading zeros: with them it is valid.";
    case CAUSE_MISSING_PREFIX:
        return " It may lack its prefix, such as a country's code: with one it is valid.";
    case CAUSE_MISSING_ENDING:
        return psprintf(" Its check matches, but its ending of %zu character%s is missing.",
                        diagnosis->missing, diagnosis->missing == 1 ? "" : "s");
    default:
        return "";
    }
}

static const char *describe_length(const Diagnosis *diagnosis)
{
    StringInfoData message;

    if (!diagnosis->lengths)
        return "The scheme has no check to compute.";
    initStringInfo(&message);
    appendStringInfo(&message, "The value has %zu character%s instead of ", diagnosis->length,
                     diagnosis->length == 1 ? "" : "s");
    append_lengths(&message, diagnosis->lengths & ~bit_at(0));
    appendStringInfo(&message, ".%s", describe_missing_part(diagnosis));
    return message.data;
}

static const char *describe_component(const Diagnosis *diagnosis)
{
    const char *places =
        diagnosis->first_place == diagnosis->last_place
            ? psprintf("place %zu", diagnosis->first_place)
            : psprintf("places %zu to %zu", diagnosis->first_place, diagnosis->last_place);

    switch (diagnosis->cause) {
    case CAUSE_UNKNOWN_LEAD:
        return "The first two letters are no country or prefix that the scheme has.";
    case CAUSE_PREFIX:
        return "The value does not begin with a prefix that the scheme allows.";
    case CAUSE_CONDITION:
        return psprintf("The scheme does not allow what stands at %s of the number.", places);
    case CAUSE_DATE:
        return "The date of birth in it does not exist.";
    case CAUSE_INNER_CHECK:
        return psprintf("The inner check at %s of the number does not match.", places);
    default:
        return diagnosis->complaint;
    }
}

/* Another scheme whose numbers look like this one's, if the value is valid there. */
static const Entry *other_scheme(const Reading *reading)
{
    const char *name = reading->rules->scheme->mistaken_for;
    Bytes other = {name, name ? strlen(name) : 0};

    return name && reading->part == WHOLE_NUMBER &&
                   verify(rules_named(other), reading->chars, reading->length) == STATUS_VALID
               ? entry_for(other)
               : NULL;
}

static const char *describe_checksum(const Reading *reading, const Diagnosis *diagnosis)
{
    const Entry *other = other_scheme(reading);

    if (other)
        return psprintf(
            "The check does not match, but the value passes as a %s: see the scheme %s.",
            other->title, other->name);
    if (diagnosis->cause == CAUSE_SPREADSHEET_PRECISION)
        return "The check does not match. A spreadsheet may have kept only 15 digits and zeroed the rest.";
    if (!diagnosis->expected[0])
        return "No check character fits the other characters, so there is no such number.";
    return "The check does not match the other characters.";
}

const char *describe(const Reading *reading, const Diagnosis *diagnosis)
{
    switch (diagnosis->status) {
    case STATUS_BAD_GROUPING:
        return MISREADINGS[reading->misreading];
    case STATUS_BAD_CHARACTER:
        return psprintf("The character at position %zu is not allowed there.%s",
                        diagnosis->first_misfit, describe_missing_part(diagnosis));
    case STATUS_BAD_LENGTH:
        return describe_length(diagnosis);
    case STATUS_INCOMPLETE:
        if (diagnosis->blanks == 1)
            return psprintf("The value has a blank at position %zu.", diagnosis->first_blank);
        return psprintf("The value has %zu blanks, the first at position %zu.", diagnosis->blanks,
                        diagnosis->first_blank);
    case STATUS_BAD_COMPONENT:
        return describe_component(diagnosis);
    case STATUS_BAD_CHECKSUM:
        return describe_checksum(reading, diagnosis);
    default:
        return STATUSES[diagnosis->status].sentence;
    }
}

/* A definition is not quoted: it is long, and says nothing that its author does not know. */
static const char *scheme_in_words(const Reading *reading, const char *label)
{
    const char *name = reading->rules->scheme->name;
    const char *scheme = name ? psprintf("scheme \"%s\"", name) : "the defined scheme";

    return label ? psprintf("%s in %s", scheme, label) : scheme;
}

static int errlabel(const char *label)
{
    return label ? err_generic_string(PG_DIAG_COLUMN_NAME, label) : 0;
}

static NO_RETURN void raise_diagnosis(int code, const Reading *reading, const Diagnosis *diagnosis,
                                      const char *label)
{
    RAISE(code,
          errmsg("invalid %s for %s: %s", reading->part == PAYLOAD ? "payload" : "value",
                 scheme_in_words(reading, label), status_word(diagnosis->status)),
          errdetail("%s", describe(reading, diagnosis)), errlabel(label));
}

void raise_invalid(const Reading *reading, const Diagnosis *diagnosis)
{
    raise_diagnosis(ERRCODE_INVALID_TEXT_REPRESENTATION, reading, diagnosis, NULL);
}

void raise_check_violation(const Reading *reading, const char *label)
{
    Diagnosis diagnosis = diagnose(reading);

    if (diagnosis.status == STATUS_VALID)
        RAISE(
            ERRCODE_CHECK_VIOLATION,
            errmsg("value for %s is valid but not in normal form", scheme_in_words(reading, label)),
            errdetail("A normal form is upper-case ASCII, without spaces, a label or grouping."),
            errhint("Store the result of checkdigit_normalize."), errlabel(label));
    raise_diagnosis(ERRCODE_CHECK_VIOLATION, reading, &diagnosis, label);
}

void raise_null_argument(const char *name)
{
    RAISE(ERRCODE_NULL_VALUE_NOT_ALLOWED, errmsg("%s must not be null", name));
}

static const char *why_unfillable(const Diagnosis *diagnosis)
{
    if (diagnosis->status == STATUS_SCIENTIFIC_NOTATION ||
        diagnosis->status == STATUS_DECIMAL_FRACTION)
        return "is a decimal number";
    if (diagnosis->first_misfit)
        return psprintf("has a foreign character at position %zu", diagnosis->first_misfit);
    if (diagnosis->status == STATUS_BAD_LENGTH)
        return "has the wrong length";
    return diagnosis->blanks > 1 ? "has several blanks" : "has no blank";
}

void raise_unfillable(const Reading *reading)
{
    Diagnosis diagnosis = diagnose(reading);

    RAISE(ERRCODE_INVALID_TEXT_REPRESENTATION, errmsg("value %s", why_unfillable(&diagnosis)),
          is_final(diagnosis.status) ? 0 : errdetail("%s", describe(reading, &diagnosis)),
          errhint("Give digits only, with x, X or ? in place of exactly one."));
}
