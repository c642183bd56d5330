/* What is written from a valid number: its printed form and its key. */
#pragma once

#include "core/check/verify.h"

/* NULL if the layout does not print this number in groups. */
static inline const char *print_template(const Layout *layout, const char *number)
{
    for (size_t i = 0; i < layout->print_count; i++)
        if (!layout->prints[i].when || meets(layout->prints[i].when, number))
            return layout->prints[i].template;
    return NULL;
}

static inline uint64_t printed_breaks(const Layout *layout, const char *number)
{
    const char *template = print_template(layout, number);

    return template ? breaks_of_template(template) : 0;
}

/* These return how many characters they write. */
size_t write_printed(const char *template, const char *number, char *printed);
size_t follow_recipe(const Recipe *recipe, const char *number, char *result);
