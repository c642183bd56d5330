#include "core/check/render.h"

size_t write_printed(const char *template, const char *number, char *printed)
{
    char *out = printed;

    while (*template) {
        /* Four at once where the template allows, as most do. */
        if (load_32(template) == load_32("####")) {
            memcpy(out, number, 4);
            number += 4;
            template += 4;
            out += 4;
            if (!*template)
                break;
        }
        *out++ = *(*template == '#' ? number++ : template);
        template ++;
    }
    return (size_t)(out - printed);
}

/* A key may have a length that its scheme has no layout for, and so no tables. */
static char gs1_check(const char *digits, size_t length)
{
    unsigned sum = 0;

    for (size_t i = 0; i < length; i++)
        sum += (unsigned)(digits[i] - '0') * ((length - i) % 2 ? 3 : 1);
    return (char)('0' + sum * 9 % 10);
}

size_t follow_recipe(const Recipe *recipe, const char *number, char *result)
{
    size_t length = 0;

    for (const Piece *piece = recipe->pieces; piece < recipe->pieces + recipe->piece_count;
         piece++) {
        copy_characters(result + length, piece->literal ? piece->literal : number + piece->index,
                        piece->length);
        length += piece->length;
    }
    if (recipe->appends_gs1)
        result[length] = gs1_check(result, length);
    return length + recipe->appends_gs1;
}
