/* What stands around a candidate in running text, and can show it to be part of something else. */
#pragma once

#include "core/text/tokens.h"

/* From this length on, people write any number in fours, and such numbers one after another. */
#define SHORTEST_IN_FOURS 12

/* Groups of one size in a row, such as those of a tracking number. */
typedef struct Chain {
    size_t group_length;
    size_t group_count;
    Joint joint;
    bool is_account; /* it began as an IBAN does */
    bool is_ragged;  /* it follows a group of another size, and so is no one number */
} Chain;

/* What the tokens so far say about the next. */
typedef struct Surroundings {
    Token previous;
    bool previous_began_word;
    Chain chain;
    size_t masked;           /* asterisks just before */
    size_t telephone_digits; /* since a +, while `is_in_telephone` */
    bool is_in_telephone;
} Surroundings;

/* Takes in a token that is part of no number, or a whole number. */
void note_token(Surroundings *before, const Token *token);
void note_number(Surroundings *before);

/* Whether a number may begin at this token. `source` is any part of the text. */
bool may_begin(const Surroundings *before, const Token *token, const Scheme *scheme, Source source);

/* The end of a UUID that begins at this token, or NULL. */
const char *uuid_end(const Token *token, const char *text_end);

/* Some tokens that may be a number. */
typedef struct Span {
    const Token *first;
    const Token *last;
    size_t length;
    size_t first_group_length;
    Joint first_joint; /* within it; JOINT_GLUED if it has one group */
    bool is_all_digits;
} Span;

/* `after` stands past `next`, the token that follows the span. */
bool is_part_of_more(const Surroundings *before, const Span *span, const Token *next,
                     Tokenizer after);

/* Whether a separator and digits follow at once, as after the 12 of 12/29. */
static inline bool runs_on(const Token *next)
{
    return (next->kind == TOKEN_DIGITS || next->kind == TOKEN_MASK) && next->is_close &&
           (is_separator(next->mark) || next->mark == ':');
}
