/* Cuts running text into runs of digits and of letters, and says how each joins the one before. */
#pragma once

#include "core/scheme/model.h"
#include "core/text/source.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_DIGITS,
    TOKEN_LETTERS,
    TOKEN_DATA, /* one mark that the scheme's numbers may hold */
    TOKEN_MASK, /* asterisks */
} TokenKind;

typedef enum Joint {
    JOINT_SPACE = FOLDED_SPACE,
    JOINT_POINT = FOLDED_POINT,
    JOINT_SLASH = FOLDED_SLASH,
    JOINT_DASH = FOLDED_DASH,
    JOINT_GLUED,
    JOINT_APART, /* anything that no number is written across */
} Joint;

typedef struct Token {
    TokenKind kind;
    Joint joint;
    char mark;      /* the folded character just before it, if there is a gap */
    bool is_close;  /* the gap is one character */
    bool has_small; /* a lower-case letter */
    const char *at;
    const char *end;
    size_t length;
    char chars[MAX_LENGTH]; /* the first of them */
} Token;

typedef struct Tokenizer {
    Source rest;
    CharSet data_marks;
    void (*poll)(void); /* called often, and may leave by longjmp */
} Tokenizer;

void take_token(Tokenizer *tokenizer, Token *token);

/* Calls `poll` once in a while as a scan moves on, by the address that it has reached. */
static ALWAYS_INLINE void poll_at(const Tokenizer *tokenizer, const char *at)
{
    if (RARELY((uintptr_t)at % 4096 < 16))
        tokenizer->poll();
}
