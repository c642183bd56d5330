#include "core/text/skip.h"

#include "core/check/lanes.h"

/* The words before a number's first digit, as in CSQU 305438 3, take no more bytes than this. */
#define LONGEST_LEAD_IN (MAX_LENGTH + 16)

static bool is_wide(char byte)
{
    return (unsigned char)byte >= 0x80;
}

/* The next digit, or byte that may begin one. */
static const char *next_digit(const Tokenizer *tokenizer, const char *at)
{
    const char *end = tokenizer->rest.end;

    for (; end - at >= LANE_COUNT; at += LANE_COUNT) {
        Lanes chars;

        memcpy(&chars, at, sizeof chars);
        poll_at(tokenizer, at);

        unsigned found = lane_bits(digit_lanes(chars) | (Lanes)(chars >= 0x80));

        if (found)
            return at + __builtin_ctz(found);
    }
    while (at < end && !is_digit(*at) && !is_wide(*at))
        at++;
    return at;
}

/* For a scheme of digits alone: past a run of digits and separators that has too few; or NULL. */
static const char *past_short_run(const Tokenizer *tokenizer, const char *at, size_t shortest)
{
    size_t digits = 0;

    for (; at < tokenizer->rest.end && !is_wide(*at); at++) {
        char c = tokenizer->rest.folds->of[(int)*at];

        if (is_digit(c) ? ++digits == shortest : is_significant(c))
            return digits == shortest ? NULL : at;
    }
    return at < tokenizer->rest.end ? NULL : at;
}

/* Every byte that is passed here is ASCII, so it is safe to walk backwards. */
static const char *start_of_context(const char *floor, const char *at, size_t lead_in)
{
    at = (size_t)(at - floor) > lead_in ? at - lead_in : floor;
    while (at > floor && at[-1] > ' ')
        at--;
    while (at > floor && (at[-1] == '*' || at[-1] == ' '))
        at--;
    return at;
}

const char *skip_plain_text(Tokenizer *tokenizer, const Scheme *scheme)
{
    Source *rest = &tokenizer->rest;
    bool is_all_digits = scheme->alphabets[WHOLE_NUMBER] == DIGITS && !has_other_spellings(scheme);
    size_t shortest = (size_t)__builtin_ctzll(scheme->lengths[WHOLE_NUMBER]);
    const char *at = rest->at;

    if (scheme->may_lack_digits)
        return at < rest->end ? rest->end : NULL;
    for (const char *past = at; past;) {
        if ((at = next_digit(tokenizer, past)) == rest->end)
            return NULL;
        past = is_all_digits ? past_short_run(tokenizer, at, shortest) : NULL;
    }
    rest->at = start_of_context(rest->at, at, is_all_digits ? 0 : LONGEST_LEAD_IN);
    return at;
}
