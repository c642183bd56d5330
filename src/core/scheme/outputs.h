/* The statements that make text of a number: `print`, and the pieces of `key` and `read`. */
#pragma once

#include "core/scheme/constraints.h"

#define MAX_PIECES 8

typedef struct PrintStatement {
    Word template;
    bool from_right;
    ConditionStatement when; /* `at` is NULL if there is none */
} PrintStatement;

typedef struct RecipeStatement {
    const char *at;
    struct {
        Word literal;
        PlaceRange places; /* if there is no literal */
    } pieces[MAX_PIECES];
    size_t piece_count;
    size_t padded_length; /* instead of pieces */
    bool appends_gs1;
} RecipeStatement;

PrintStatement parse_print(Parser *parser);
RecipeStatement parse_recipe(Parser *parser);

Print lay_out_print(const Parser *parser, const PrintStatement *statement, const Layout *layout);

/* The first `offset` characters of the shape are a union's prefix, which is kept. */
Recipe lay_out_recipe(const Parser *parser, const RecipeStatement *statement, const Shape *shape,
                      size_t offset);

/* Why the reader could not take a printed number back, or NULL if it can. */
const char *print_fault(const Scheme *scheme, const Layout *layout, const char *template);
