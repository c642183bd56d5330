#include "core/check/render.h"

size_t write_printed(const Form *form, const char *number, char *printed)
{
    const char *print = print_template(form, number);
    const char *end = number + form->longest;
    char *out = printed;

    /* Four at once where the template allows, as most do. */
    while (number < end) {
        if (end - number >= 4 && load_32(print) == load_32("####")) {
            memcpy(out, number, 4);
            number += 4;
            print += 4;
            out += 4;
            if (number == end)
                break;
        }
        *out++ = *(*print == '#' ? number++ : print);
        print++;
    }
    return (size_t)(out - printed);
}

size_t write_key(const Form *form, const char *number, char *key)
{
    size_t length = form->rules->longest;
    const char *prefix = form->layout->key_prefix;

    memset(key, '0', MAX_FIXED_LENGTH);
    memcpy(key + length - form->longest, number, form->longest - form->check_width);
    for (size_t i = 0; prefix[i]; i++)
        key[i] = prefix[i];
    write_checks(form->rules, key, length);
    return length;
}
