#include "core/text/tokens.h"

#include <string.h>

/* More white space than this parts columns, not the groups of a number. */
#define WIDEST_GAP 4

/* Where an asterisk can be data, it takes this many to make a mask. */
#define MASK_START "***"

static TokenKind kind_of(const Tokenizer *tokenizer, char c, const char *at)
{
    if (is_digit(c))
        return TOKEN_DIGITS;
    if (is_letter(c))
        return TOKEN_LETTERS;

    bool is_data = charset_has(tokenizer->data_marks, c);
    size_t size = strlen(MASK_START);

    if (c == '*' &&
        (!is_data || ((size_t)(tokenizer->rest.end - at) >= size && !memcmp(at, MASK_START, size))))
        return TOKEN_MASK;
    return is_data ? TOKEN_DATA : TOKEN_END;
}

/* Returns the token's first character. */
static char take_gap(Tokenizer *tokenizer, Token *token)
{
    Source *rest = &tokenizer->rest;
    size_t spaces = 0;
    size_t marks = 0;
    char c = 0;

    token->kind = TOKEN_END;
    token->joint = JOINT_GLUED;
    token->mark = FOLDED_SPACE;
    while (token->kind == TOKEN_END && (token->at = rest->at) < rest->end) {
        unsigned twin = take_twin(rest);

        poll_at(tokenizer, rest->at);
        c = rest->folds->of[twin];
        token->kind = kind_of(tokenizer, c, token->at);
        token->has_small = twin >= 'a' && twin <= 'z';
        if (token->kind != TOKEN_END || twin == TWIN_INVISIBLE)
            continue;
        token->mark = c;
        spaces += c == FOLDED_SPACE;
        marks += c != FOLDED_SPACE;
        if (is_significant(c) || marks > 1 || spaces > WIDEST_GAP)
            token->joint = JOINT_APART;
        else if (token->joint != JOINT_APART && (c != FOLDED_SPACE || marks == 0))
            token->joint = (Joint)c;
    }
    token->is_close = spaces + marks == 1;
    if (token->kind == TOKEN_END)
        token->joint = JOINT_APART;
    return c;
}

void take_token(Tokenizer *tokenizer, Token *token)
{
    Source rest;

    token->chars[0] = take_gap(tokenizer, token);
    token->length = token->kind != TOKEN_END;
    rest = tokenizer->rest;
    while (rest.at < rest.end && token->kind != TOKEN_DATA) {
        unsigned twin = take_twin(&rest);
        char c = rest.folds->of[twin];

        poll_at(tokenizer, rest.at);
        if (twin == TWIN_INVISIBLE)
            continue;
        if (!(token->kind == TOKEN_DIGITS    ? is_digit(c)
              : token->kind == TOKEN_LETTERS ? is_letter(c)
                                             : c == '*'))
            break;
        if (token->length < MAX_LENGTH)
            token->chars[token->length] = c;
        token->length++;
        token->has_small |= twin >= 'a' && twin <= 'z';
        tokenizer->rest.at = rest.at;
    }
    token->end = tokenizer->rest.at;
}
