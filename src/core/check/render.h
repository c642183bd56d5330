/* What is written from a valid number: its printed form and its key. */
#pragma once

#include "core/check/verify.h"

#define MAX_RENDERED_LENGTH (MAX_FIXED_LENGTH + MAX_PRINTED_EXTRA)

typedef struct Renderer {
    /* False where the result is the number itself. */
    bool (*applies)(const Form *form);
    /* Writes at most MAX_RENDERED_LENGTH characters, and returns how many. */
    size_t (*write)(const Form *form, const char *number, char *result);
} Renderer;

static inline bool has_printed_form(const Form *form)
{
    return form->print || form->layout->choose_print;
}

static inline bool has_other_key(const Form *form)
{
    return form->layout->key_prefix && form->longest < form->rules->longest;
}

static inline const char *print_template(const Form *form, const char *number)
{
    return form->print ? form->print : form->layout->choose_print(number);
}

size_t write_printed(const Form *form, const char *number, char *printed);
size_t write_key(const Form *form, const char *number, char *key);

static const Renderer PRINTED_FORM = {has_printed_form, write_printed};
static const Renderer KEY = {has_other_key, write_key};
