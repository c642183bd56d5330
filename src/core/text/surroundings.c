#include "core/text/surroundings.h"

#include <string.h>

#include "core/text/label.h"

#define SHORTEST_TELEPHONE 9
#define LONGEST_TELEPHONE 15
#define SHORTEST_ACCOUNT_GROUPS 4
#define USUAL_KEPT 4
#define SHORTEST_WORD 3

static bool is_word_part(const Token *token)
{
    return token->kind == TOKEN_DIGITS || token->kind == TOKEN_LETTERS;
}

static bool begins_word(const Surroundings *before, const Token *token)
{
    return token->joint != JOINT_GLUED || !is_word_part(&before->previous) || !is_word_part(token);
}

/* A + between two words is the space of a URL. */
static bool begins_telephone(const Surroundings *before, const Token *token)
{
    return token->mark == '+' && token->kind == TOKEN_DIGITS &&
           !(token->is_close && is_word_part(&before->previous));
}

static void extend_chain(Surroundings *before, const Token *token)
{
    const Token *previous = &before->previous;
    Chain *chain = &before->chain;
    bool continues = token->length == chain->group_length && token->joint < JOINT_GLUED &&
                     (chain->group_count == 1 || token->joint == chain->joint);

    if (continues && (token->kind == TOKEN_DIGITS || (chain->is_account && !token->has_small))) {
        chain->group_count++;
        chain->joint = token->joint;
    } else if (token->kind != TOKEN_DIGITS) {
        *chain = (Chain){0};
    } else if (token->joint == JOINT_GLUED && token->length == 2 && previous->length == 2 &&
               previous->kind == TOKEN_LETTERS && before->previous_began_word) {
        *chain = (Chain){.group_length = 4, .group_count = 1, .is_account = true};
    } else {
        *chain =
            (Chain){.group_length = token->length,
                    .group_count = 1,
                    .is_ragged = !begins_word(before, token) ||
                                 (previous->kind == TOKEN_DIGITS && token->joint != JOINT_APART)};
    }
}

void note_token(Surroundings *before, const Token *token)
{
    bool is_joined = token->joint != JOINT_APART;

    extend_chain(before, token);
    if (begins_telephone(before, token)) {
        before->is_in_telephone = true;
        before->telephone_digits = 0;
    } else if (token->kind != TOKEN_DIGITS ||
               (!is_joined && token->mark != '(' && token->mark != ')')) {
        before->is_in_telephone = false;
    }
    before->telephone_digits += token->length;
    before->masked =
        token->kind == TOKEN_MASK ? token->length + (is_joined ? before->masked : 0) : 0;
    before->previous_began_word = begins_word(before, token);
    before->previous = *token;
}

/* A number leaves the same surroundings as its mask will, so that a second redaction agrees. */
void note_number(Surroundings *before)
{
    *before = (Surroundings){.previous = {.kind = TOKEN_MASK}};
}

/* Two capitals before digits are likelier a country's code than a word. */
static bool is_word_or_label(const Token *letters, const Scheme *scheme, Source source)
{
    Source rest = part_of(source, letters->at, letters->end);

    if (letters->length >= SHORTEST_WORD ||
        (letters->length == 2 && (letters->has_small || letters->chars[0] == letters->chars[1])))
        return true;
    return scheme->labels && take_labels(&rest, scheme->labels, 0) && rest.at == rest.end;
}

static bool is_in_fraction(const Surroundings *before, const Token *token)
{
    const Token *previous = &before->previous;
    bool follows_digits =
        token->is_close && (previous->kind == TOKEN_DIGITS || previous->kind == TOKEN_MASK);

    if (token->kind != TOKEN_DIGITS || token->mark != FOLDED_POINT)
        return false;
    return follows_digits || (!token->is_close && token->joint != JOINT_APART);
}

bool may_begin(const Surroundings *before, const Token *token, const Scheme *scheme, Source source)
{
    const Token *previous = &before->previous;
    size_t masked = token->joint == JOINT_APART ? 0 : before->masked;

    if (token->kind == TOKEN_MASK || begins_telephone(before, token) ||
        is_in_fraction(before, token))
        return false;

    /* What a redaction has left of a number. */
    if (masked > 0 && (token->length <= masked || token->length <= USUAL_KEPT) &&
        is_possible_length(scheme, masked + token->length))
        return false;
    return begins_word(before, token) ||
           (previous->kind == TOKEN_LETTERS && before->previous_began_word &&
            is_word_or_label(previous, scheme, source));
}

static bool is_hex_digit(char c)
{
    return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f');
}

const char *uuid_end(const Token *token, const char *text_end)
{
    static const char UUID[] = "########-####-####-####-############";

    if ((size_t)(text_end - token->at) < strlen(UUID) || token->at[8] != '-')
        return NULL;
    for (size_t i = 0; UUID[i]; i++)
        if (UUID[i] == '#' ? !is_hex_digit(token->at[i]) : token->at[i] != '-')
            return NULL;
    return token->at + strlen(UUID);
}

static bool is_hexadecimal(const Token *letters)
{
    for (size_t i = 0; i < letters->length && i < MAX_LENGTH; i++)
        if (!is_hex_digit(letters->chars[i]))
            return false;
    return true;
}

/* Only digits can end within a word: before a further word, or the x of a quantity. */
static bool is_part_of_word(const Span *span, const Token *next)
{
    if (next->joint != JOINT_GLUED || !is_word_part(next) || !is_word_part(span->last))
        return false;
    if (!span->is_all_digits)
        return true;
    return next->length >= SHORTEST_WORD ? is_hexadecimal(next)
                                         : next->length > 1 || next->chars[0] != 'X';
}

/* A fraction of zeros is a spreadsheet's, and one that runs on is an expiry date. */
static bool has_fraction(const Span *span, const Token *next, Tokenizer after)
{
    bool is_zero = true;
    Token following;

    if (span->first_joint != JOINT_GLUED || !span->is_all_digits || next->kind != TOKEN_DIGITS ||
        !runs_on(next) || next->mark != FOLDED_POINT)
        return false;
    for (size_t i = 0; i < next->length && i < MAX_LENGTH; i++)
        is_zero &= next->chars[i] == '0';
    take_token(&after, &following);
    return !is_zero && !runs_on(&following);
}

/* How many digits carry on the span's own grouping, up to twice its length. */
static size_t digits_after(const Span *span, const Token *next, Tokenizer after)
{
    Token token = *next;
    size_t count = 0;

    while (token.kind == TOKEN_DIGITS && token.joint == span->first_joint &&
           token.length <= span->first_group_length && count < 2 * span->length) {
        size_t length = token.length;

        take_token(&after, &token);
        if (runs_on(&token) && token.joint != span->first_joint)
            break;
        count += length;
        if (length < span->first_group_length)
            break;
    }
    return count;
}

/*
 * Between spaces, a stray group before the number and anything after it may be other numbers. But
 * two or three even groups before it, or one before and a stub after, make it one longer number.
 */
static bool is_part_of_chain(const Surroundings *before, const Span *span, const Token *next,
                             Tokenizer after)
{
    ASSUME(span->length > 0 && span->first_group_length > 0);

    const Chain *chain = &before->chain;
    bool follows_chain = span->first->joint == span->first_joint && !chain->is_ragged &&
                         chain->group_length == span->first_group_length &&
                         (chain->group_count == 1 || chain->joint == span->first_joint);
    size_t left = follows_chain ? chain->group_count * chain->group_length % span->length : 0;
    size_t right = digits_after(span, next, after);

    if (follows_chain && chain->is_account)
        return chain->group_count < SHORTEST_ACCOUNT_GROUPS;
    if (span->first_joint != JOINT_SPACE)
        return left > 0 || (follows_chain && span->length < SHORTEST_IN_FOURS) ||
               (2 * right >= span->length &&
                (right % span->length || span->length < SHORTEST_IN_FOURS));
    if (runs_on(span->first) && span->first->mark == FOLDED_DASH &&
        before->previous.kind == TOKEN_DIGITS)
        return true;

    size_t stub = right % span->first_group_length;

    return left > span->first_group_length || (left > 0 && (stub == 1 || stub == 2));
}

bool is_part_of_more(const Surroundings *before, const Span *span, const Token *next,
                     Tokenizer after)
{
    bool is_in_telephone = before->is_in_telephone && span->first->joint != JOINT_APART &&
                           (before->telephone_digits < SHORTEST_TELEPHONE ||
                            before->telephone_digits + span->length <= LONGEST_TELEPHONE);

    if (is_in_telephone || (!begins_word(before, span->first) && !span->is_all_digits) ||
        is_part_of_word(span, next) || has_fraction(span, next, after))
        return true;
    return span->first_joint != JOINT_GLUED && is_part_of_chain(before, span, next, after);
}
