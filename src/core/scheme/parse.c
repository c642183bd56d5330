/* The statements of a definition, and what each of them holds for. */
#include <string.h>

#include "core/scheme/layouts.h"
#include "core/scheme/shape.h"

#define MAX_RESPELLINGS 64
#define MAX_LABELS_SIZE 200
#define IGNORABLE "!#$%&()*+,:=@_"

/* One text: the caller's definition, or one that it uses. */
typedef struct Definition {
    Parser parser;
    Draft *draft;
    Word prefix;
    Scheme *scheme; /* takes what holds for the whole scheme; a used definition's is thrown away */
    const Respelling **respellings_end;
    size_t respelling_count;
    CharSet ignored;
    const char *ignored_at;
    bool reads_cyrillic;

    Block shared; /* the statements before the first shape */
    Block own;
    Block *block;  /* one of those two, or NULL after `use` */
    Parser shapes; /* stands before the shapes of `own` */
    uint32_t seen; /* the statements of this block */
} Definition;

static void parse_text(Definition *definition);

static void end_block(Definition *definition)
{
    if (definition->block == &definition->own)
        add_layouts(&definition->shapes, &definition->own, definition->prefix, definition->draft);
    definition->block = NULL;
}

static void read_shape(Definition *definition)
{
    end_block(definition);
    definition->own = definition->shared;
    definition->block = &definition->own;
    definition->shapes = definition->parser;
    definition->seen = 0;
    for (Pattern pattern; parse_pattern(&definition->parser, &pattern), peek(&definition->parser);)
        continue;
}

static void read_use(Definition *definition)
{
    Parser *parser = &definition->parser;
    Word name = take_word(parser, "expected the name of a built-in scheme");
    const char *text = parser->library->definition_named(name.at, name.length);
    Definition used = {.parser = *parser,
                       .draft = definition->draft,
                       .prefix = definition->prefix,
                       .scheme = &(Scheme){0}};

    end_block(definition);
    if (!text)
        refuse(parser, name.at, "expected the name of a built-in scheme");
    if (take_keyword(parser, "after")) {
        char *prefix = parser->allocate(definition->prefix.length + MAX_LENGTH);

        used.prefix.at = memcpy(prefix, definition->prefix.at, definition->prefix.length);
        peek(parser);
        do
            prefix[used.prefix.length++] = take_data_character(parser);
        while (is_in_word(parser) && used.prefix.length < MAX_LENGTH);
    }
    used.parser.at = text;
    used.parser.end = text + strlen(text);
    used.parser.blamed = parser->blamed ? parser->blamed : name.at;
    parse_text(&used);
}

static void set_alphabet(Parser *parser, Parser *source)
{
    Alphabet alphabet = {.is_given = source == parser};
    const char *start = source->at;

    do {
        char c;

        for (char last = take_character_range(source, &c); c <= last; c++) {
            if (charset_has(alphabet.set, c))
                refuse(parser, start, "the alphabet has a character twice");
            alphabet.set |= charset_of(c);
            alphabet.chars[alphabet.size++] = c;
        }
    } while (is_in_word(source));
    if (alphabet.size < 2)
        refuse(parser, start, "an alphabet needs at least two characters");
    parser->alphabet = alphabet;
}

static void read_alphabet(Definition *definition)
{
    peek(&definition->parser);
    set_alphabet(&definition->parser, &definition->parser);
}

static void expect_room(Parser *parser, size_t count, size_t most)
{
    if (count == most)
        refuse(parser, parser->at, "there are too many statements of this kind");
}

static void read_check(Definition *definition)
{
    Block *block = definition->block;

    expect_room(&definition->parser, block->check_count, MAX_CHECKS);
    block->checks[block->check_count++] = parse_check(&definition->parser);
}

static void read_require(Definition *definition)
{
    Block *block = definition->block;

    expect_room(&definition->parser, block->condition_count, MAX_CONDITIONS);
    block->conditions[block->condition_count++] = parse_condition(&definition->parser);
}

static void read_date(Definition *definition)
{
    definition->block->date = parse_date(&definition->parser);
}

static void read_usual(Definition *definition)
{
    Parser *parser = &definition->parser;
    ConditionStatement never = {.at = parser->at};

    definition->block->usual = take_keyword(parser, "never") ? never : parse_condition(parser);
}

static void read_print(Definition *definition)
{
    Block *block = definition->block;
    Parser *parser = &definition->parser;

    expect_room(parser, block->print_count, MAX_PRINTS);
    if (block->print_count > 0 && !block->prints[block->print_count - 1].when.at)
        refuse(parser, parser->at, "an earlier print without when already holds for this shape");
    block->prints[block->print_count++] = parse_print(parser);
}

static void read_key(Definition *definition)
{
    definition->block->key = parse_recipe(&definition->parser);
}

static void read_placeholder(Definition *definition)
{
    Parser *parser = &definition->parser;

    if (take_keyword(parser, "none"))
        definition->block->placeholder = ACCEPT_ZEROS;
    else if (take_keyword(parser, "repeats"))
        definition->block->placeholder = REFUSE_REPEATS;
    else
        refuse(parser, parser->at, "expected none or repeats");
}

static void read_rule(Definition *definition)
{
    Parser *parser = &definition->parser;
    Word name = take_word(parser, "expected the name of a rule");
    const NamedRule *rule = parser->library->rule_named(name.at, name.length);

    if (!rule)
        refuse(parser, name.at, "expected the name of a rule");
    if (rule->respell) {
        definition->scheme->respelling_rule = rule;
    } else {
        definition->block->rule = rule;
        definition->block->rule_at = name.at;
    }
}

static void read_label(Definition *definition)
{
    static const char MISSING[] = "expected labels parted by |, each beginning with a letter or (";
    Parser *parser = &definition->parser;
    Scheme *scheme = definition->scheme;
    Word word = take_word(parser, MISSING);
    const char *start = word.at;

    while (peek(parser))
        word = take_word(parser, NULL);

    size_t size = (size_t)(word.at + word.length - start);

    if (scheme->labels || size > MAX_LABELS_SIZE)
        refuse(parser, start,
               "the labels go in one statement of at most " TEXT_OF(MAX_LABELS_SIZE) " characters");
    scheme->labels = memcpy(parser->allocate(size + 1), start, size);
    for (size_t i = 0; i <= size; i++) {
        char folded = USUAL_FOLDS.of[(int)scheme->labels[i]];

        if (i > 0 && scheme->labels[i - 1] != '|') {
            /* A URL may have https:// or www. in front. */
            scheme->label_initials |= folded == FOLDED_SLASH ? charset_from("HW") : 0;
            continue;
        }
        if (!is_letter(folded) && folded != '(')
            refuse(parser, start + i, MISSING);
        scheme->label_initials |= charset_of(folded);
    }
}

static void read_ignore(Definition *definition)
{
    static const char MISSING[] = "expected some of " IGNORABLE;
    Parser *parser = &definition->parser;
    Word word = take_word(parser, MISSING);

    definition->ignored_at = word.at;
    for (size_t i = 0; i < word.length; i++) {
        if (!strchr(IGNORABLE, word.at[i]))
            refuse(parser, word.at + i, MISSING);
        definition->ignored |= charset_of(word.at[i]);
    }
}

static void read_refuse(Definition *definition)
{
    Parser *parser = &definition->parser;

    do {
        if (take_keyword(parser, "address"))
            definition->scheme->refuses_address = true;
        else if (take_keyword(parser, "expiry"))
            definition->scheme->refuses_expiry = true;
        else if (take_keyword(parser, "regrouping"))
            definition->scheme->refuses_regrouping = true;
        else
            refuse(parser, parser->at, "expected address, expiry or regrouping");
    } while (peek(parser));
}

static void read_read(Definition *definition)
{
    Parser *parser = &definition->parser;
    Pattern pattern;

    if (take_keyword(parser, "cyrillic")) {
        definition->reads_cyrillic = true;
        return;
    }
    parse_pattern(parser, &pattern);
    if (!take_keyword(parser, "as"))
        refuse(parser, parser->at, "expected as");

    RecipeStatement recipe = parse_recipe(parser);

    for (size_t length = pattern.shortest; length <= last_length(&pattern); length++) {
        Respelling *respelling = parser->allocate(sizeof *respelling);

        expect_room(parser, definition->respelling_count++, MAX_RESPELLINGS);
        respelling->shape =
            shape_of(parser, &pattern, length, (Word){"", 0}, WHOLE_NUMBER, &(uint64_t){0});
        respelling->recipe = lay_out_recipe(parser, &recipe, &respelling->shape, 0);
        *definition->respellings_end = respelling;
        definition->respellings_end = &respelling->next;
    }
}

typedef enum Scope {
    WHOLE_SCHEME,
    EACH_BLOCK,
    ONCE_A_BLOCK,
} Scope;

static const struct {
    const char *keyword;
    void (*read)(Definition *definition);
    Scope scope;
} STATEMENTS[] = {
    {"shape", read_shape, WHOLE_SCHEME},   {"check", read_check, EACH_BLOCK},
    {"print", read_print, EACH_BLOCK},     {"require", read_require, EACH_BLOCK},
    {"date", read_date, ONCE_A_BLOCK},     {"usual", read_usual, ONCE_A_BLOCK},
    {"key", read_key, ONCE_A_BLOCK},       {"placeholder", read_placeholder, ONCE_A_BLOCK},
    {"rule", read_rule, ONCE_A_BLOCK},     {"alphabet", read_alphabet, WHOLE_SCHEME},
    {"use", read_use, WHOLE_SCHEME},       {"label", read_label, WHOLE_SCHEME},
    {"ignore", read_ignore, WHOLE_SCHEME}, {"refuse", read_refuse, WHOLE_SCHEME},
    {"read", read_read, WHOLE_SCHEME},
};

static void read_statement(Definition *definition)
{
    Parser *parser = &definition->parser;
    Word keyword = take_word(parser, NULL);
    size_t i = 0;

    while (!is_word(keyword, STATEMENTS[i].keyword))
        if (++i == sizeof STATEMENTS / sizeof *STATEMENTS)
            refuse(parser, keyword.at, "expected a statement such as shape, check or print");
    if (STATEMENTS[i].scope != WHOLE_SCHEME && !definition->block)
        refuse(parser, keyword.at, "a used scheme takes no further statements");
    if (STATEMENTS[i].scope == ONCE_A_BLOCK && definition->seen >> i & 1)
        refuse(parser, keyword.at, "this statement is repeated");
    definition->seen |= UINT32_C(1) << i;
    STATEMENTS[i].read(definition);
    if (peek(parser))
        refuse(parser, parser->at, "expected the end of the statement");
}

static void parse_text(Definition *definition)
{
    static const char USUAL_ALPHABET[] = "0-9A-Z";
    Parser *parser = &definition->parser;

    set_alphabet(parser, &(Parser){.at = USUAL_ALPHABET, .end = strchr(USUAL_ALPHABET, 0)});
    definition->block = &definition->shared;
    definition->respellings_end = &definition->scheme->respellings;
    while (parser->at < parser->end)
        if (peek(parser))
            read_statement(definition);
        else if (parser->at < parser->end)
            parser->at++;
    end_block(definition);
}

static void finish_scheme(const Definition *definition)
{
    const Parser *parser = &definition->parser;
    Scheme *scheme = definition->scheme;
    CharSet alphabet = scheme->alphabets[WHOLE_NUMBER];
    const char *const *print_at = definition->draft->print_at;

    if (!scheme->layouts)
        refuse(parser, parser->end, "expected a shape");
    if (definition->ignored & alphabet)
        refuse(parser, definition->ignored_at, "a character of the shape cannot be ignored");

    Folds folds = folds_for(alphabet, definition->ignored, definition->reads_cyrillic);

    scheme->folds = memcmp(&folds, &USUAL_FOLDS, sizeof folds) == 0
                        ? &USUAL_FOLDS
                        : keep(parser, &folds, sizeof folds);
    for (const Layout *layout = scheme->layouts; layout; layout = layout->next, print_at++)
        for (size_t i = 0; i < layout->print_count; i++) {
            const char *fault = print_fault(scheme, layout, layout->prints[i].template);

            if (fault)
                refuse(parser, *print_at, fault);
        }
}

static Scheme *parse_whole(Parser parser)
{
    Draft draft = {.scheme = parser.allocate(sizeof(Scheme))};
    Definition definition = {
        .parser = parser, .draft = &draft, .prefix = {"", 0}, .scheme = draft.scheme};

    if (parser.end - parser.at > MAX_DEFINITION_SIZE)
        refuse(&parser, parser.at + MAX_DEFINITION_SIZE,
               "a definition has at most " TEXT_OF(MAX_DEFINITION_SIZE) " characters");
    for (const char *c = parser.at; c < parser.end; c++)
        if ((*c < ' ' || *c > '~') && *c != '\t' && *c != '\n' && *c != '\r')
            refuse(&parser, c, "a definition is written in printable ASCII");
    draft.end = &draft.scheme->layouts;
    parse_text(&definition);
    finish_scheme(&definition);
    return draft.scheme;
}

Scheme *parse_scheme(const char *text, size_t size, const Library *library, Allocator allocate,
                     Refusal *refusal)
{
    Escape escape = {.text = text, .refusal = refusal};

    if (setjmp(escape.jump))
        return NULL;
    return parse_whole((Parser){.at = text,
                                .end = text + size,
                                .allocate = allocate,
                                .library = library,
                                .escape = &escape});
}
