/* The parser on each row of definitions.tsv, and on every built-in cut short or damaged. */
#include "support.h"

static void check_row(char *line)
{
    const char *definition = strsep(&line, "\t");
    const char *valid = strsep(&line, "\t");
    const char *cause = strsep(&line, "\n");
    Refusal refusal;

    check_definition(definition, strlen(definition));

    const Rules *rules = rules_defined(definition, strlen(definition), &refusal);

    set_context(rules ? "accepted" : refusal.cause, definition, strlen(definition));
    if (*cause)
        EXPECT(!rules && strstr(refusal.cause, cause));
    for (size_t length; *valid; valid += length + (valid[length] == ' ')) {
        length = strcspn(valid, " ");
        EXPECT(rules && verify_exactly(rules, valid, length) == STATUS_VALID);
    }
}

static void check_damaged(const char *definition)
{
    static const char STRAYS[] = " ;\n-<>[]{}(),.=#\"09AZnx";
    size_t size = strlen(definition);

    for (int turn = 0; turn < 20; turn++) {
        char *copy = exact_copy(definition, size);

        check_definition(copy, random_below(size));
        copy[random_below(size)] = STRAYS[random_below(sizeof STRAYS - 1)];
        check_definition(copy, size);
        free(copy);
    }
}

void test_definitions(void)
{
    FILE *file = fopen("test/data/definitions.tsv", "r");
    char line[MAX_DEFINITION_SIZE];
    size_t count = 0;

    EXPECT(file && fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); count++)
        check_row(line);
    fclose(file);
    EXPECT(count > 0);
    for (size_t i = 0; i < scheme_count(); i++)
        check_damaged(entry_at(i)->definition);
}
