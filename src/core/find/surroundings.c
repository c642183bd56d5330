#include "core/find/surroundings.h"

#include "core/text/label.h"

#define SHORTEST_TELEPHONE 9
#define LONGEST_TELEPHONE 15
#define USUAL_KEPT 4
#define MOST_MARKDOWN_STARS 3

/* +44 20 7946 0958, and +1 (212) 555-0100. A longer number may follow one. */
static bool is_in_telephone_number(const Candidate *candidate)
{
    const Line *line = candidate->line;

    if (!is_digit(character_at(candidate, 0)) || scheme_of(candidate)->folds->of['+'] != '+')
        return false;
    for (size_t index = candidate->start, before = 0; before < LONGEST_TELEPHONE;
         index--, before++) {
        if (line->gaps[index] >= GAP_HARD)
            return gap_at(candidate, index).last == '+' &&
                   (before + candidate->length <= LONGEST_TELEPHONE ||
                    (before > 0 && before < SHORTEST_TELEPHONE));
        if (!is_digit(line->chars[index - 1]) || line->gaps[index] & GAP_LINE_BREAK)
            break;
    }
    return false;
}

/* 12/29.4111111111111111 */
static bool follows_date(const Candidate *candidate)
{
    return candidate->start >= 3 && is_digit_group(candidate->line, candidate->start - 2, 2) &&
           candidate->line->gaps[candidate->start - 2] == GAP_SLASH &&
           is_digit(character_at(candidate, -3));
}

/* 0.5555555555554444 and =.5555555555554444; but in 1.4111 1111 1111 1111 a list is numbered. */
static bool is_fraction(const Candidate *candidate)
{
    Gap gap = candidate->before;

    if (gap.last != '.' || !is_digit(character_at(candidate, 0)) ||
        (candidate->length >= SHORTEST_LONG && candidate->breaks &&
         is_printed_or_in_fours(candidate) && candidate->first_joint != JOINT_POINT))
        return false;
    return gap.width == 1 ? is_tied_before(candidate) && !follows_date(candidate)
                          : gap.width == 2 && gap.first && strchr(" ,;=", gap.first);
}

/* 4111111111111111.25; but a fraction of zeros is a spreadsheet's, and .12.29 an expiry date. */
static bool has_fraction(const Candidate *candidate)
{
    const Line *line = candidate->line;

    if (candidate->breaks || candidate->after.last != '.' || !is_tied_after(candidate) ||
        !are_digits(line, candidate->start, candidate->length))
        return false;

    size_t end = candidate->end;
    bool is_zero = true;

    do
        is_zero &= line->chars[end++] == '0';
    while (!line->gaps[end] && is_digit(line->chars[end]));
    return !is_zero && !(is_tie(gap_at(candidate, end)) && is_digit(line->chars[end]));
}

static bool is_hexadecimal(const char *chars, size_t length)
{
    while (length > 0 &&
           (is_digit(chars[length - 1]) || (chars[length - 1] >= 'A' && chars[length - 1] <= 'F')))
        length--;
    return length == 0;
}

/* 123e4567-e89b-12d3-a456-036000291452 */
static bool is_in_uuid(const Candidate *candidate)
{
    enum { LENGTH = 32, BREAKS = 1 << 8 | 1 << 12 | 1 << 16 | 1 << 20 };
    const Line *line = candidate->line;
    size_t last = candidate->start;

    for (size_t at = last >= LENGTH ? last - LENGTH + 1 : 0;
         at <= last && at + LENGTH <= line->length; at++)
        if ((bits_from(line->breaks, at) & bits_below(LENGTH) & ~UINT64_C(1)) == BREAKS &&
            line->gaps[at + 8] == GAP_DASH && line->gaps[at + 20] == GAP_DASH &&
            is_hexadecimal(line->chars + at, LENGTH))
            return true;
    return false;
}

/* CVE-2020-11501 */
static bool is_in_cve(const Candidate *candidate)
{
    const char *chars = candidate->line->chars + candidate->start;

    return candidate->before.last == '-' &&
           (memcmp(chars - 3, "CVE", 3) == 0 || memcmp(chars - 7, "CVE", 3) == 0);
}

/* The 4111 of **** **** **** 4111; but **12.345.678-5** is Markdown. */
static bool begins_with_kept_end(const Candidate *candidate)
{
    const Line *line = candidate->line;
    size_t kept = candidate->first_group_length;
    size_t masked = 0;

    while (masked < MAX_LENGTH && line->gaps[candidate->start - masked] < GAP_LOOSE &&
           character_at(candidate, -1 - (ptrdiff_t)masked) == '*')
        masked++;
    if (masked <= MOST_MARKDOWN_STARS &&
        (masked == 0 || candidate->length > USUAL_KEPT || character_after(candidate) == '*'))
        return false;
    return (kept <= masked || kept <= USUAL_KEPT) &&
           is_possible_length(scheme_of(candidate), masked + kept);
}

/* Where an asterisk can be data, it takes three to make a mask. */
static bool holds_mask(const Candidate *candidate)
{
    for (size_t i = 2; candidate->target->takes_marks && i < candidate->length; i++)
        if (memcmp(candidate->line->chars + candidate->start + i - 2, "***", 3) == 0)
            return true;
    return false;
}

static bool is_part_of_escape(const Candidate *candidate)
{
    const Line *line = candidate->line;
    const char *text = line->cursor.start;

    return line->cursor.depth < line->cursor.deepest &&
           is_within_escape(line->cursor, text + line->offsets[candidate->start],
                            text + end_offset(line, candidate->end - 1));
}

bool is_part_of_something_else(const Candidate *candidate)
{
    return is_fraction(candidate) || has_fraction(candidate) || is_in_cve(candidate) ||
           begins_with_kept_end(candidate) || holds_mask(candidate) ||
           is_in_telephone_number(candidate) || is_in_uuid(candidate) ||
           is_part_of_escape(candidate);
}

static bool is_label(const Scheme *scheme, const char *letters, size_t length)
{
    Source rest = {letters, letters + length, decode_utf8, scheme->folds};

    return scheme->labels && take_labels(&rest, &(Labelling){.labels = scheme->labels}) &&
           rest.at == rest.end;
}

/* Visa4111111111111111 and PL1234563218. Two capitals are likelier a country than a word. */
bool begins_apart(const Candidate *candidate)
{
    const Line *line = candidate->line;
    size_t start = candidate->start;

    if (line->gaps[start] || !is_letter_or_digit((uint8_t)line->chars[start - 1]))
        return true;
    while (!line->gaps[start] && is_letter(line->chars[start - 1]))
        start--;

    const char *letters = line->chars + start;
    size_t length = candidate->start - start;
    bool is_word =
        length >= SHORTEST_WORD ||
        (length == 2 && (bits_from(line->smalls, start) & 3 || letters[0] == letters[1]));

    if (length == 0 || (!line->gaps[start] && is_digit(letters[-1]) &&
                        start != candidate->earlier_ends[END_OF_NUMBER]))
        return false;
    return (is_word && are_digits(line, candidate->start, candidate->length)) ||
           is_label(scheme_of(candidate), letters, length);
}

static size_t count_letters_after(const Candidate *candidate)
{
    const Line *line = candidate->line;
    size_t letters = lowest_bit(~bits_from(line->letters, candidate->end) | bit_at(MAX_LENGTH));
    size_t group = group_length(line, candidate->end);

    return letters < group ? letters : group;
}

/* 4111111111111111exp1229, 036000291452x2 and a program's 4111111111111111L. Only digits can end
 * within a word. */
bool ends_apart(const Candidate *candidate)
{
    const Line *line = candidate->line;
    const char *next = line->chars + candidate->end;

    if (line->gaps[candidate->end] || !is_letter_or_digit((uint8_t)*next))
        return true;

    size_t letters = count_letters_after(candidate);

    return are_digits(line, candidate->start, candidate->length) &&
           (letters >= SHORTEST_WORD
                ? !is_hexadecimal(next, letters)
                : letters == 1 &&
                      (*next == 'X' || (*next == 'L' && group_length(line, candidate->end) == 1)));
}

bool is_padded(const Candidate *candidate)
{
    const char *next = candidate->line->chars + candidate->end;
    size_t length = group_length(candidate->line, candidate->end);

    return candidate->after.joint == JOINT_GLUED && strspn(next, "F") >= length;
}

bool is_track_data(const Candidate *candidate)
{
    enum { EXPIRY_AND_SERVICE_CODE = 7 };
    const Line *line = candidate->line;
    bool has_letter = candidate->after.joint == JOINT_GLUED && character_after(candidate) == 'D';
    size_t expiry = candidate->end + has_letter;

    if (!scheme_of(candidate)->refuses_expiry || candidate->breaks)
        return false;
    if (candidate->after.first == '^')
        return candidate->before.joint == JOINT_GLUED && character_at(candidate, -1) == 'B';
    return (has_letter || (candidate->after.width == 1 && candidate->after.last == '=')) &&
           are_digits(line, expiry, EXPIRY_AND_SERVICE_CODE) &&
           group_length(line, expiry) >= EXPIRY_AND_SERVICE_CODE &&
           value_at(line, expiry + 2, 2) - 1 < 12;
}

static bool is_white_space(Cursor cursor, const char *at, const char *end)
{
    for (cursor.at = at; cursor.at < end;) {
        unsigned twin = take_glyph(&cursor).twin;

        if (twin >= TWIN_COUNT || USUAL_FOLDS.of[twin] != FOLDED_SPACE)
            return false;
    }
    return true;
}

bool is_whole_text(const Candidate *candidate)
{
    const Line *line = candidate->line;
    Cursor text = line->cursor;

    return candidate->length == line->length && line->start == text.start &&
           is_white_space(text, text.start, text.start + line->offsets[0]) &&
           is_white_space(text, text.start + end_offset(line, line->length - 1), text.end);
}
