/*
 * The declarative model: what a row in src/schemes can say. docs/development.md
 * walks through one; rules.c turns it into the tables that the verbs run on.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_WEIGHTS 18

/* In Algorithm.checks: no number has this remainder. */
#define NO_CHECK '-'

typedef enum Engine {
    ENGINE_SUM,    /* each character's value times a weight */
    ENGINE_FOLD,   /* a state that each character moves on */
    ENGINE_MOD_97, /* one long integer, a letter counting as two digits */
} Engine;

/* How a payload gives a remainder, and a remainder its check characters. */
typedef struct Algorithm {
    const char *name;
    Engine engine;
    unsigned modulus;

    /*
     * A character's value is its place here: '-' skips a value and a space counts
     * from 0 again. By default 0-9, then A-Z as 10-35.
     */
    const char *values;

    /* ENGINE_SUM. The weights end at the payload's last character and repeat leftwards. */
    unsigned weights[MAX_WEIGHTS];
    unsigned radix;          /* instead of weights: ..., radix squared, radix */
    unsigned digit_sum_base; /* if set, add each product's digits in this base, as Luhn does */
    unsigned offset;         /* added to the sum */

    /* ENGINE_FOLD. Starts in state 0; the remainder is the last state modulo the modulus. */
    unsigned (*step)(unsigned state, unsigned value);
    unsigned states;
    bool from_right;

    const char *checks;       /* the check character for each remainder */
    const char *other_checks; /* a second one that is accepted too */
    unsigned subtract_from;   /* instead of checks: two digits, this less the remainder */
    bool wraps;               /* 00 and 01 are accepted for 97 and 98 */
} Algorithm;

/* A rule about part of a number that a table cannot state, such as a date. */
typedef struct Component {
    bool (*holds)(const char *number);
    const char *complaint;
} Component;

typedef struct Layout {
    /*
     * n is a digit, a a letter and c either; [0-9X] is a set; anything else is
     * itself. {3}, {1,21} and {1,} repeat, and one repeat in a shape may vary.
     * <...> holds the check characters. Two of them, from an algorithm that gives
     * one, are chained: the second covers the first.
     */
    const char *shape;
    const Algorithm *algorithm;

    const char *lead;                 /* a number that starts so has this layout and no other */
    const char *prefixes;             /* the allowed beginnings, such as "00-12 80" */
    const struct Scheme *starts_with; /* a whole number of that scheme comes first */
    Component component;

    const char *print; /* # stands for the next character; what is left over is cut */
    bool print_from_right;
    const char *(*choose_print)(const char *number);

    /* If set, the key is the scheme's longest number: this prefix, zeros, then the payload. */
    const char *key_prefix;
} Layout;

typedef enum Placeholder {
    REFUSE_ZEROS,
    REFUSE_REPEATS, /* any one digit throughout */
    ACCEPT_ZEROS,
} Placeholder;

typedef struct Scheme {
    const char *name;
    const char *title;
    const char *category;
    const char *region;
    const char *example;
    const char *reference;
    const char *labels; /* separated by |, the longer of two that overlap first */
    Placeholder placeholder;
    bool refuses_address;    /* 192.168.100.200 */
    bool refuses_expiry;     /* a month and year after the number */
    bool refuses_regrouping; /* separators elsewhere than it prints them */
    bool (*is_usual)(const char *number, size_t length); /* NULL if every valid number is */
    size_t (*respell)(char *chars, size_t length);       /* from an older spelling, in place */
    const Layout *layouts;                               /* ends with an empty one */
} Scheme;

#define LAYOUTS(...) ((const Layout[]){__VA_ARGS__, {0}})
