#include "support.h"

#define MAX_SCHEMES 256
#define MAX_COLUMNS 5

static const char *context_scheme = "";
static char context_value[200];
static int context_size;

void set_context(const char *scheme, const char *value, size_t size)
{
    context_scheme = scheme ? scheme : "a definition";
    context_size = (int)(size < sizeof context_value ? size : sizeof context_value);
    memcpy(context_value, value, context_size);
}

void fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: %s, for %s \"%.*s\"\n", file, line, condition, context_scheme,
            context_size, context_value);
    abort();
}

static uint64_t random_state = 1;

size_t random_below(size_t bound)
{
    random_state = random_state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (random_state >> 33) % bound;
}

void seed_random(const char *bytes, size_t size)
{
    random_state = 1;
    for (size_t i = 0; i < size; i++)
        random_state = random_state * 257 + (uint8_t)bytes[i];
}

typedef struct Arena {
    void *blocks[1 << 17];
    size_t count;
} Arena;

static Arena lasting;
static Arena brief;
static const Targets *brief_targets;

static void *allocate_in(Arena *arena, size_t size)
{
    EXPECT(arena->count < sizeof arena->blocks / sizeof *arena->blocks);
    return arena->blocks[arena->count++] = calloc(1, size);
}

static void *allocate_for_good(size_t size)
{
    return allocate_in(&lasting, size);
}

static void *allocate_briefly(size_t size)
{
    return allocate_in(&brief, size);
}

void keep_going(void)
{
}

static const Entry *entries[MAX_SCHEMES];

size_t scheme_count(void)
{
    static size_t count;

    while ((entries[count] = entry_at(count)))
        count++;
    return count;
}

const Rules *rules_at(size_t index)
{
    static const Rules *compiled[MAX_SCHEMES];

    if (!compiled[index]) {
        const Entry *entry = entry_at(index);
        Refusal refusal;

        if (!parse_scheme(entry->definition, strlen(entry->definition), &CATALOGUE,
                          allocate_briefly, &refusal)) {
            set_context(entry->name, entry->definition + refusal.position - 1,
                        strlen(entry->definition) + 1 - refusal.position);
            fail(__FILE__, __LINE__, refusal.cause);
        }
        compiled[index] = compile_scheme(parse_entry(entry, allocate_for_good), allocate_for_good);
    }
    return compiled[index];
}

/* For the very string that an entry has. */
static size_t index_of(const char *name)
{
    size_t count = scheme_count();
    size_t index = 0;

    while (index < count && entries[index]->name != name)
        index++;
    return index;
}

const Rules *rules_for(const char *name)
{
    const Entry *entry = entry_named(name, strlen(name));

    return entry ? rules_at(index_of(entry->name)) : NULL;
}

/* A definition's last only as long as its rules. */
const Targets *targets_of(const Rules *rules)
{
    static const Targets *compiled[MAX_SCHEMES];
    Allocator allocate = rules->scheme->name ? allocate_for_good : allocate_briefly;
    const Targets **kept =
        rules->scheme->name ? &compiled[index_of(rules->scheme->name)] : &brief_targets;

    if (!*kept) {
        Targets *targets = allocate(sizeof *targets);

        targets->card = rules_for("card");
        targets->iban = rules_for("iban");
        add_target(targets, rules, false, allocate);
        *kept = targets;
    }
    return *kept;
}

const Targets *targets_in_list(char *names)
{
    Targets *targets = allocate_for_good(sizeof *targets);

    targets->card = rules_for("card");
    targets->iban = rules_for("iban");
    for (char *name; (name = strsep(&names, ","));) {
        const char *last_word = strrchr(name, ' ');

        add_target(targets, rules_for(last_word ? last_word + 1 : name), strstr(name, "labelled"),
                   allocate_for_good);
    }
    return targets;
}

/* The text is freed at once, since the rules must not point into it. */
const Rules *rules_defined(const char *text, size_t size, Refusal *refusal)
{
    char *copy = exact_copy(text, size);

    while (brief.count > 0)
        free(brief.blocks[--brief.count]);
    brief_targets = NULL;

    const Scheme *scheme = parse_scheme(copy, size, &CATALOGUE, allocate_briefly, refusal);

    free(copy);
    return scheme ? compile_scheme(scheme, allocate_briefly) : NULL;
}

char *exact_copy(const char *bytes, size_t size)
{
    return memcpy(malloc(size), bytes, size);
}

Status verify_exactly(const Rules *rules, const char *number, size_t length)
{
    char *copy = exact_copy(number, length);
    Status status = verify(rules, copy, length);

    free(copy);
    return status;
}

Reading read_exactly(const Rules *rules, const char *bytes, size_t size, Part part)
{
    Reading reading = {
        .rules = rules,
        .source = {bytes, bytes + size, decode_utf8, rules->scheme->folds},
        .part = part,
        .capacity = reader_capacity(rules, size),
    };

    reading.scratch = malloc(reading.capacity);
    read_value(&reading);
    return reading;
}

void free_reading(Reading *reading)
{
    free(reading->scratch);
}

const LayoutTables *tables_of(const Reading *valid)
{
    const LayoutTables *first =
        first_candidate(valid->rules, valid->chars, valid->length, valid->length);

    return deciding_tables(first, valid->chars, valid->length);
}

void unescape(char *text)
{
    char *out = text;

    for (unsigned code; *text;) {
        if (sscanf(text, "\\u%4x", &code) != 1) {
            *out++ = *text++;
            continue;
        }
        text += strlen("\\uXXXX");
        if (code >= 0x800)
            *out++ = (char)(0xE0 | code >> 12);
        if (code >= 0x80)
            *out++ = (char)((code >= 0x800 ? 0x80 : 0xC0) | (code >> 6 & 0x3F));
        *out++ = (char)(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
    }
    *out = 0;
}

size_t for_each_row(const char *name, void (*check)(char **row))
{
    char line[MAX_DEFINITION_SIZE];
    size_t count = 0;

    snprintf(line, sizeof line, "test/data/%s", name);

    FILE *file = fopen(line, "r");

    EXPECT(file && fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); count++) {
        char *rest = line;
        char *row[MAX_COLUMNS];

        for (int column = 0; column < MAX_COLUMNS; column++)
            row[column] = strsep(&rest, "\t\n");
        check(row);
    }
    fclose(file);
    EXPECT(count > 0);
    return count;
}
