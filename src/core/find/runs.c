#include "core/find/runs.h"

#include "core/check/render.h"
#include "core/find/form.h"
#include "core/find/surroundings.h"
#include "core/text/grouping.h"

#define LONGEST_LOOK_BACK 128
#define LONGEST_IBAN 34
#define LONGEST_CARD 19
#define CARD_IN_FOURS 16

/* A line break or a wider gap ends a run. */
static bool is_same_gap(const Line *line, size_t one, size_t other)
{
    return one > 0 && one < line->length && line->gaps[one] == line->gaps[other] &&
           line->offsets[one] - line->offsets[one - 1] ==
               line->offsets[other] - line->offsets[other - 1];
}

static bool is_even_group_before(const Line *line, size_t index, size_t size, size_t model)
{
    return index >= size && is_same_gap(line, index, model) &&
           is_digit_group(line, index - size, size);
}

/* The start of a date or a time is none. */
static bool is_group_of_its_own(const Candidate *candidate, size_t index, Joint joint)
{
    size_t length = group_length(candidate->line, index);
    size_t end = index + length;

    if (index == candidate->line->length || !are_digits(candidate->line, index, length))
        return false;

    Gap next = gap_at(candidate, end);

    return !is_tie(next) || next.joint == joint || !is_digit(candidate->line->chars[end]);
}

bool follows_even_group(const Candidate *candidate)
{
    size_t size = candidate->first_group_length;

    return candidate->breaks &&
           is_even_group_before(candidate->line, candidate->start, size, candidate->start + size);
}

bool precedes_even_group(const Candidate *candidate)
{
    return candidate->breaks && is_plain(candidate->after) &&
           is_digit_group(candidate->line, candidate->end, candidate->last_group_length) &&
           is_group_of_its_own(candidate, candidate->end, candidate->after.joint);
}

/* Back to an earlier number. None if they follow other digits, and so are no one number. */
static size_t even_digits_before(const Candidate *candidate)
{
    const Line *line = candidate->line;
    size_t size = candidate->first_group_length;
    size_t index = candidate->start;

    for (; index != candidate->earlier_ends[END_OF_NUMBER] &&
           index != candidate->earlier_ends[END_OF_RIVAL];
         index -= size) {
        if (candidate->start - index > LONGEST_LOOK_BACK)
            return 0;
        if (!is_even_group_before(line, index, size, candidate->start + size))
            return line->gaps[index] < GAP_LOOSE && is_digit(line->chars[index - 1])
                       ? 0
                       : candidate->start - index;
    }
    return candidate->start - index;
}

/* Those that carry on its grouping, up to twice its length. */
static size_t even_digits_after(const Candidate *candidate)
{
    size_t size = candidate->first_group_length;
    size_t index = candidate->end;

    for (size_t length = size; length == size && index - candidate->end < 2 * candidate->length;
         index += length) {
        length = group_length(candidate->line, index);
        if (length > size || !is_same_gap(candidate->line, index, candidate->start + size) ||
            !is_group_of_its_own(candidate, index, candidate->first_joint))
            break;
    }
    return index - candidate->end;
}

/* One group before it may be a year or an order number, unless a stub ends the run. */
static bool is_within_spaced_run(const Candidate *candidate, size_t before)
{
    size_t size = candidate->first_group_length;

    if (before != size)
        return before > size;

    size_t stub = even_digits_after(candidate) % size;

    return stub > 0 && stub < SHORT_GROUP;
}

/* Marks tie groups together, so those around it can only be whole long numbers, or a short end. */
static bool is_within_tied_run(const Candidate *candidate, size_t before)
{
    size_t length = candidate->length;
    size_t after = even_digits_after(candidate);
    bool has_long_end = 2 * after >= length;

    if (length < SHORTEST_IN_FOURS)
        return before > 0 || has_long_end;
    return before % length != 0 || (has_long_end && after % length != 0);
}

/* An invoice's key of 44 digits in fours. In a list, another number would stand beside it. */
static bool is_alone_in_long_run(const Candidate *candidate, size_t before)
{
    const char *next = candidate->line->chars + candidate->end;
    size_t length = candidate->length;
    size_t after = even_digits_after(candidate);

    return candidate->last_group_length == candidate->first_group_length &&
           2 * (before + after) > 3 * length &&
           candidate->start != candidate->earlier_ends[END_OF_NUMBER] &&
           (before + after) % length > candidate->first_group_length &&
           !(after >= length && is_usual(candidate->target->rules, next, length));
}

bool is_part_of_longer_run(const Candidate *candidate)
{
    if (!candidate->breaks)
        return false;

    ASSUME(candidate->first_group_length > 0 && candidate->length > 0);

    size_t before = even_digits_before(candidate);

    if (is_alone_in_long_run(candidate, before))
        return true;
    return candidate->first_joint == JOINT_SPACE
               ? is_within_spaced_run(candidate, before % candidate->length)
               : is_within_tied_run(candidate, before);
}

bool takes_rest_of_run(const Candidate *candidate)
{
    const Line *line = candidate->line;
    Joint joint = candidate->after.joint;

    if (count_bits(candidate->digit_joints) > 1)
        return false;
    if (!candidate->breaks || joint != candidate->last_joint || candidate->after.has_line_break ||
        !is_group_of_its_own(candidate, candidate->end, joint))
        return true;

    /* A security code may follow a card. */
    size_t end = candidate->end + SHORT_GROUP;

    return scheme_of(candidate)->refuses_expiry && candidate->is_usual &&
           group_length(line, candidate->end) == SHORT_GROUP &&
           !is_group_of_its_own(candidate, end, joint);
}

/* Where a number that begins at the index can end: a bit for each length. */
static uint64_t ends_from(const Line *line, size_t index, size_t longest)
{
    uint64_t stops = (bits_from(line->hard_breaks, index) & ~UINT64_C(1)) | bit_at(longest);

    return bits_from(line->breaks, index) & (stops ^ (stops - 1)) & ~UINT64_C(1);
}

static bool has_lead(const Rules *rules, const char *chars)
{
    return is_letter(chars[0]) && is_letter(chars[1]) &&
           index_by_lead(rules, chars, 2) != &rules->without_lead;
}

/* The length of one that is in fours, even a mistyped one that ends its run, or in capitals. */
static size_t iban_at(const Rules *iban, const Line *line, size_t index)
{
    const char *chars = line->chars + index;
    bool has_capitals = !(bits_from(line->smalls, index) & 3);

    for (uint64_t ends = ends_from(line, index, LONGEST_IBAN); ends; ends &= ends - 1) {
        size_t length = lowest_bit(ends);
        Status status = verify(iban, chars, length);
        bool is_in_fours = breaks_within(line, index, length) == breaks_of_fours(length);
        bool ends_run = line->gaps[index + length] >= GAP_LOOSE || !is_digit(chars[length]);

        if (status == STATUS_VALID ? is_in_fours || has_capitals
                                   : is_final(status) && is_in_fours && ends_run)
            return length;
    }
    return 0;
}

/* The length of a usual one that is grouped as printed, or 0. */
static size_t card_at(const Rules *card, const Line *line, size_t index)
{
    const char *chars = line->chars + index;

    for (uint64_t ends = ends_from(line, index, LONGEST_CARD); ends; ends &= ends - 1) {
        size_t length = lowest_bit(ends);
        uint64_t breaks = breaks_within(line, index, length);
        const Layout *layout = breaks & bit_at(4) ? usual_layout(card, chars, length) : NULL;

        if (layout &&
            (breaks == printed_breaks(layout, chars) || breaks == breaks_of_fours(length)))
            return length;
    }
    return 0;
}

/* Other cards may stand end to end with it. */
static bool is_whole_run(const Candidate *candidate, size_t index, size_t length)
{
    const Rules *card = candidate->targets->card;
    const Line *line = candidate->line;
    size_t end = index + length;

    return (!is_even_group_before(line, index, 4, index + 4) ||
            (index >= CARD_IN_FOURS && card_at(card, line, index - CARD_IN_FOURS))) &&
           (!is_same_gap(line, end, index + 4) || !is_digit_group(line, end, 4) ||
            !is_group_of_its_own(candidate, end, gap_at(candidate, end).joint) ||
            card_at(card, line, end));
}

/* A card that a search would not find, or only across unlike gaps, must hide no other number. */
static bool is_plain_card(const Candidate *inner, size_t index, size_t length)
{
    const Line *line = inner->line;
    const Target target = {.rules = inner->targets->card};
    Candidate card = *inner;

    card.target = &target;
    place_candidate(&card, index, length);
    card.layout = usual_layout(target.rules, card.number, length);
    for (uint64_t breaks = card.breaks; breaks; breaks &= breaks - 1)
        if (line->gaps[index + lowest_bit(breaks)] & GAP_LINE_BREAK)
            return false;
    return describe_candidate(&card) && count_bits(card.digit_joints) == 1 &&
           is_grouped_as_usual(&card) && !is_pieced_together(&card) &&
           !is_part_of_something_else(&card);
}

static bool begins_within(const Candidate *candidate, size_t index, size_t length)
{
    return index + length > candidate->start &&
           (index < candidate->start || length > candidate->length);
}

bool is_part_of_card_or_iban(const Candidate *candidate)
{
    const Line *line = candidate->line;
    bool may_be_in_card = !scheme_of(candidate)->refuses_expiry;

    if (line->gaps[candidate->start] >= GAP_HARD && line->gaps[candidate->end] >= GAP_HARD)
        return false;
    for (size_t index = candidate->start; candidate->start - index < LONGEST_IBAN; index--) {
        const char *chars = line->chars + index;
        size_t length;

        if (has_lead(candidate->targets->iban, chars) && are_digits(line, index + 2, 2) &&
            (length = iban_at(candidate->targets->iban, line, index)) &&
            begins_within(candidate, index, length))
            return true;
        if (may_be_in_card && candidate->start - index < LONGEST_CARD &&
            is_digit_group(line, index, 4) &&
            (length = card_at(candidate->targets->card, line, index)) &&
            begins_within(candidate, index, length) && is_whole_run(candidate, index, length) &&
            is_plain_card(candidate, index, length))
            return true;
        if (line->gaps[index] >= GAP_HARD)
            break;
    }
    return false;
}
