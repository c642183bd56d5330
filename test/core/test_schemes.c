/* Every layout of every scheme: random numbers of its shape, whole and then damaged. */
#include "support.h"

#define LONGEST_VALUE 1400

typedef struct Text {
    char bytes[LONGEST_VALUE];
    size_t size;
} Text;

static void insert(Text *text, size_t at, const char *piece)
{
    size_t size = strlen(piece);

    memmove(text->bytes + at + size, text->bytes + at, text->size - at);
    memcpy(text->bytes + at, piece, size);
    text->size += size;
}

static void erase(Text *text, size_t at)
{
    memmove(text->bytes + at, text->bytes + at + 1, --text->size - at);
}

static Text random_number(const Form *form, size_t length)
{
    Text number = {.size = length};

    for (size_t i = 0; i < length; i++) {
        CharSet class = class_at(form, length, i);

        for (size_t skip = random_below(charset_count(class)) + 1; skip > 0; skip--)
            number.bytes[i] = charset_take(&class);
    }
    if (form->layout->lead)
        memcpy(number.bytes, form->layout->lead, form->lead_length);
    return number;
}

static void group_by_thousands(Text *text)
{
    for (size_t at = text->size; at > 3; at -= 3)
        insert(text, at - 3, ",");
}

static void damage(Text *text)
{
    static const char *const PIECES[] = {"?",
                                         "?",
                                         "x",
                                         "O",
                                         "l",
                                         "I",
                                         "S",
                                         " ",
                                         "-",
                                         ".",
                                         "/",
                                         ",",
                                         "0",
                                         "7",
                                         "*",
                                         "'",
                                         "XXXX",
                                         "E+1",
                                         "..",
                                         "---",
                                         "(",
                                         ")",
                                         "]",
                                         "\"",
                                         "=",
                                         ":",
                                         "\xEF\xBC\x91",
                                         "\xE2\x80\x93",
                                         "\xC3"};
    static const char *const ENDINGS[] = {".0", ".000", ",00", ".5", "0", " ", "E+15"};
    const char *piece = PIECES[random_below(sizeof PIECES / sizeof *PIECES)];
    size_t at = random_below(text->size);

    switch (random_below(8)) {
    case 0:
        erase(text, random_below(2) ? at : 0);
        break;
    case 1:
        insert(text, at, piece);
        break;
    case 2:
        insert(text, text->size, ENDINGS[random_below(sizeof ENDINGS / sizeof *ENDINGS)]);
        break;
    case 3:
        insert(text, 0, "=\"");
        insert(text, text->size, "\"");
        break;
    case 4:
        group_by_thousands(text);
        break;
    default:
        erase(text, at);
        insert(text, at, piece);
    }
}

static void check_with_damage(const Rules *rules, Text number)
{
    check_properties(rules, number.bytes, number.size);
    for (size_t times = 1 + random_below(3); times > 0 && number.size > 0; times--) {
        damage(&number);
        check_properties(rules, number.bytes, number.size);
    }
}

static void check_form(const Form *form, size_t length, int repeats)
{
    while (repeats-- > 0) {
        Text number = random_number(form, length);
        Status status = write_checks(form->rules, number.bytes, length);

        set_context(form->rules->scheme->name, number.bytes, length);
        EXPECT(is_final(status) || form_for(form->rules, number.bytes, length) != form);
        EXPECT((verify_exactly(form->rules, number.bytes, length) == STATUS_VALID) ==
               (status == STATUS_VALID));
        check_with_damage(form->rules, number);
    }
}

static void check_example(const Rules *rules)
{
    const Scheme *scheme = rules->scheme;
    Text example = {.size = 0};
    Text labelled;
    Text long_value;

    insert(&example, 0, scheme->example);
    set_context(scheme->name, example.bytes, example.size);
    EXPECT(verify_exactly(rules, example.bytes, example.size) == STATUS_VALID);
    for (int i = 0; i < 120; i++)
        check_with_damage(rules, example);

    labelled = example;
    if (scheme->labels) {
        const char *last = strrchr(scheme->labels, '|');

        insert(&labelled, 0, ": ");
        insert(&labelled, 0, last ? last + 1 : scheme->labels);
    }
    check_with_damage(rules, labelled);
    check_properties(rules, example.bytes, example.size - rules->check_width);

    for (const char *filler = "0?1"; *filler; filler++) {
        memset(long_value.bytes, *filler, sizeof long_value.bytes);
        for (size_t size = 0; size <= MAX_FIXED_LENGTH + 2; size++)
            check_properties(rules, long_value.bytes, size);
        check_properties(rules, long_value.bytes, sizeof long_value.bytes);
    }
}

void test_schemes(void)
{
    for (size_t i = 0; i < scheme_count(); i++) {
        const Rules *rules = rules_at(i);

        check_example(rules);
        for (size_t length = 1; length <= (rules->longest == UNLIMITED ? 200 : MAX_FIXED_LENGTH);
             length++)
            if (form_by_length(rules, length))
                check_form(form_by_length(rules, length), length, rules->longest > 19 ? 2 : 60);
        for (size_t bucket = 0; rules->by_lead && bucket < LEAD_BUCKETS; bucket++)
            for (const Form *form = rules->by_lead[bucket]; form; form = form->next_in_bucket)
                check_form(form, form->longest, 5);
    }
}
