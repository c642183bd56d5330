/* The parser of Layout.shape. Shapes are our own constants, so it trusts them. */
#pragma once

#include "core/check/rules.h"

typedef struct ShapeRun {
    CharSet class;
    size_t fewest;
    size_t most;
    bool is_check;
} ShapeRun;

typedef struct Shape {
    ShapeRun runs[MAX_FIXED_LENGTH];
    size_t run_count;
    size_t shortest;
    size_t longest;
} Shape;

void parse_shape(const char *text, Shape *shape);

/* Sets the form's classes, blocks, alphabets and check position for its length. */
void apply_shape(const Shape *shape, Form *form);
