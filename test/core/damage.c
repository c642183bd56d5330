/* What people and spreadsheets do to a number. */
#include "support.h"

#define LONGEST_VALUE 800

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

    switch (random_below(9)) {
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
    case 5:
        for (size_t place = (text->size - 1) / 4 * 4; place > 0; place -= 4)
            insert(text, place, at % 2 ? " " : "-");
        break;
    case 4:
        group_by_thousands(text);
        break;
    default:
        erase(text, at);
        insert(text, at, piece);
    }
}

void check_with_damage(const Rules *rules, const char *number, size_t length)
{
    Text text = {.size = length};

    EXPECT(length <= LONGEST_VALUE / 3);
    memcpy(text.bytes, number, length);
    check_properties(rules, text.bytes, text.size);
    for (size_t times = 1 + random_below(3); times > 0 && text.size > 0; times--) {
        damage(&text);
        check_properties(rules, text.bytes, text.size);
    }
}
