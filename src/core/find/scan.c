#include "core/find/scan.h"

#include "core/find/form.h"
#include "core/find/runs.h"
#include "core/text/respell.h"

/* As many starts as one look at a line's bits can judge. */
#define STRIDE 48

/* With more lengths than this, a number that holds marks is no part of a run such as 1-1-1. */
#define FEW_LENGTHS 4

static bool is_before(size_t index, size_t end)
{
    return end != SIZE_MAX && index < end;
}

static bool has_even_groups(const Candidate *candidate)
{
    size_t size = candidate->first_group_length;

    return (candidate->breaks | bit_at(candidate->length)) >> size == (candidate->breaks | 1);
}

static void drop_rivals(Findings *findings, size_t first, size_t target_index)
{
    for (size_t i = first; i < findings->count; i++)
        findings->items[i].is_dropped |=
            findings->items[i].is_rival && findings->items[i].target == target_index;
}

/* Readings that straddle whole numbers end to end are chance, and no rivals. */
static void note_taken(Scan *scan, size_t target_index, const Candidate *taken)
{
    Progress *progress = &scan->progress[target_index];
    bool continues = progress->fills_run && taken->start == progress->ends[END_OF_NUMBER];
    bool runs_on = precedes_even_group(taken);

    /* What looked like the earlier number's ending is the beginning of this one. */
    if (taken->start == progress->ends[END_OF_SHORTER])
        scan->findings->items[progress->finding].end =
            (uint32_t)end_offset(taken->line, taken->start - 1);
    progress->finding = scan->findings->count;

    if (!continues)
        progress->first_rival = SIZE_MAX;
    progress->fills_run = continues || !follows_even_group(taken);
    if (progress->fills_run && !runs_on) {
        drop_rivals(scan->findings, progress->first_rival, target_index);
        progress->first_rival = SIZE_MAX;
    }
    progress->ends[END_OF_NUMBER] = taken->end;
    progress->length = taken->length;
    progress->breaks = taken->breaks;
    progress->may_have_rivals = runs_on && has_even_groups(taken);
}

static void record(Scan *scan, size_t target_index, const Candidate *candidate, Evidence evidence,
                   bool is_rival)
{
    Progress *progress = &scan->progress[target_index];
    const Line *line = &scan->line;
    bool wants_label = candidate->target->needs_label || scan->labels.haystack->wants_labels;

    if (is_rival) {
        progress->ends[END_OF_RIVAL] = candidate->end;
        if (progress->first_rival == SIZE_MAX)
            progress->first_rival = scan->findings->count;
    } else if (evidence == BY_FORM) {
        note_taken(scan, target_index, candidate);
    } else if (is_before(candidate->start, progress->ends[END_OF_LABELLED])) {
        return;
    } else {
        progress->ends[END_OF_LABELLED] = candidate->end;
    }
    add_finding(scan->findings,
                (Finding){.start = line->offsets[candidate->start],
                          .end = (uint32_t)end_offset(line, candidate->end - 1),
                          .target = (uint8_t)target_index,
                          .depth = (uint8_t)line->cursor.depth,
                          .rank = (uint8_t)(scan->rank + evidence),
                          .is_labelled = evidence == BY_LABEL ||
                                         (wants_label && is_labelled(candidate, &scan->labels)),
                          .is_rival = is_rival});
}

/* The lengths at which the groups from a start may be as printed, or in fours. */
static ALWAYS_INLINE uint64_t printed_ends(const Target *target, uint64_t breaks)
{
    uint64_t ends = UINT64_MAX;

#pragma GCC unroll 3
    for (int i = 0; i < 3; i++, breaks &= breaks - 1)
        ends &= target->lengths_by_break[lowest_bit(breaks | bit_at(MAX_LENGTH))];
    return ends;
}

/* Those at which they may be grouped freely. is_grouped_as_usual() makes both exact. */
static uint64_t unprinted_ends(const Line *line, const Target *target, size_t start,
                               uint64_t breaks)
{
    uint64_t ends = target->unprinted_lengths | target->respelled_lengths;
    uint64_t unbroken = ~breaks >> 1;
    uint64_t later = breaks;

    if (!ends || (line->gaps[start] == GAP_DASH && is_digit(line->chars[start - 1])))
        return 0;
    for (int i = 1; i < MOST_FREE_GROUPS; i++)
        later &= later - 1;
    ends &= later ^ (later - 1);
    if (target->respelled_lengths || line->gaps[start + group_length(line, start)] & GAP_DASH)
        return ends;
    for (int i = 2; i < TELLING_GROUP; i++)
        unbroken &= unbroken >> 1;
    return ends & -(unbroken & -unbroken) << TELLING_GROUP;
}

/* Sets the candidate's number and layout, if it is valid as it stands or in another spelling. */
static NEVER_INLINE bool read_number(Candidate *candidate, bool is_valid, char room[MAX_LENGTH])
{
    const Rules *rules = candidate->target->rules;

    if (!is_valid) {
        candidate->number_length =
            write_respelled(rules, candidate->number, candidate->length, room);
        candidate->number = room;
        if (candidate->number_length == 0)
            return false;
    }

    const char *number = candidate->number;
    size_t length = candidate->number_length;

    candidate->layout = usual_layout(rules, number, length);
    candidate->is_usual = candidate->layout != NULL;
    if (!candidate->is_usual)
        candidate->layout =
            deciding_tables(first_candidate(rules, number, length, length), number, length)->layout;
    return true;
}

/* What begins within the last number must reach beyond it, and on its form alone. */
static bool is_outdone(const Progress *progress, const Candidate *candidate, Evidence evidence)
{
    size_t end = progress->ends[END_OF_NUMBER];

    return is_before(candidate->start, end) && (candidate->end <= end || evidence != BY_FORM);
}

/* Of the valid lengths at one start, takes the longest with the best evidence. */
static NEVER_INLINE void choose_reading(Scan *scan, size_t target_index, size_t start,
                                        uint64_t valid, uint64_t respelled, bool is_rival)
{
    Progress *progress = &scan->progress[target_index];
    Candidate candidates[2];
    char rooms[2][MAX_LENGTH];
    Candidate *best = NULL;
    Evidence best_evidence = NO_EVIDENCE;
    size_t shorter_end = SIZE_MAX;

    for (uint64_t ends = valid | respelled; ends; ends &= ends - 1) {
        size_t length = lowest_bit(ends);
        size_t spare = best == candidates;
        Candidate *candidate = &candidates[spare];

        candidate->line = &scan->line;
        candidate->targets = scan->targets;
        candidate->target = scan->targets->items[target_index];
        candidate->earlier_ends = progress->ends;
        place_candidate(candidate, start, length);
        if (!read_number(candidate, valid & bit_at(length), rooms[spare]))
            continue;

        Evidence evidence = weigh(candidate, is_rival, &scan->labels);
        bool is_stray = evidence == best_evidence && best &&
                        best->length + candidate->last_group_length == length &&
                        has_stray_group(candidate);

        if (evidence != NO_EVIDENCE && evidence <= best_evidence && !is_stray) {
            shorter_end = best && best_evidence == BY_FORM ? best->end : SIZE_MAX;
            best = candidate;
            best_evidence = evidence;
        }
    }
    if (!best || is_outdone(progress, best, best_evidence))
        return;
    record(scan, target_index, best, best_evidence, is_rival);
    if (best_evidence == BY_FORM && !is_rival)
        progress->ends[END_OF_SHORTER] = shorter_end;
}

static NEVER_INLINE void try_ends(Scan *scan, size_t target_index, size_t start, uint64_t ends)
{
    const Target *target = scan->targets->items[target_index];
    const Progress *progress = &scan->progress[target_index];
    const Line *line = &scan->line;
    const char *chars = line->chars + start;
    uint64_t all_breaks = bits_from(line->breaks, start) & ~UINT64_C(1);
    bool is_rival =
        is_before(start, progress->ends[END_OF_NUMBER]) && start != progress->ends[END_OF_SHORTER];
    uint64_t valid = 0;
    uint64_t respelled = 0;

    if (!lengths_after_lead(target, chars) && ends > (all_breaks & -all_breaks)) {
        uint64_t words = target->takes_letters ? word_ends(line, start) : 0;
        uint64_t free = may_follow_cue(line, target, start)
                            ? UINT64_MAX
                            : unprinted_ends(line, target, start, all_breaks);

        ends &= printed_ends(target, all_breaks) | (free & (words ^ (words - 1)));
    }
    if (is_rival)
        ends &= progress->may_have_rivals &&
                        (all_breaks & bits_below(progress->length)) == progress->breaks
                    ? bit_at(progress->length)
                    : 0;
    for (; ends; ends &= ends - 1) {
        size_t length = lowest_bit(ends);
        Status status = verify(target->rules, chars, length);

        valid |= (uint64_t)(status == STATUS_VALID) << length;
        respelled |= is_final(status) ? 0 : target->respelled_lengths & bit_at(length);
    }
    if (valid | respelled)
        choose_reading(scan, target_index, start, valid, respelled, is_rival);
}

/* The lengths at which a number from here would end: at a gap, a mark or the end of its digits. */
static ALWAYS_INLINE uint64_t possible_ends(const Line *line, const Target *target, size_t start)
{
    const char *chars = line->chars + start;
    uint64_t digits = bits_from(line->digits, start);
    uint64_t letters = bits_from(line->letters, start);
    uint64_t breaks = bits_from(line->breaks, start);
    uint64_t marks = ~(digits | letters);
    uint64_t lengths = lengths_after_lead(target, chars);
    uint64_t closings = breaks | marks | (~digits & (digits + 1)) | -(lengths & SELF_EVIDENT);
    uint64_t stops = (bits_from(line->hard_breaks, start) & ~UINT64_C(1)) | bit_at(MAX_LENGTH) |
                     (letters & ~target->takes_letters) | (marks & ~target->takes_marks);

    lengths |= target->lengths_by_initial[charset_slot(*chars)];
    if (RARELY(target->takes_marks && count_bits(lengths) > FEW_LENGTHS)) {
        if (!line->gaps[start] && !line->gaps[start - 1] && is_digit(chars[-2]))
            return 0;
        closings &= breaks | ~(marks & digits >> 1);
    }
    lengths &= (target->may_be_digits | ~(digits ^ (digits + 1))) &
               (target->may_lack_marks | ~(marks ^ (marks - 1)));
    return lengths & closings & (stops ^ (stops - 1)) & ~SELF_EVIDENT;
}

static ALWAYS_INLINE uint64_t possible_starts(const Line *line, const Target *target, size_t base)
{
    uint64_t starts = bits_from(line->openings, base);
    uint64_t digits = bits_from(line->digits, base);

    if (!target->takes_letters && !target->takes_marks) {
        for (size_t run = 1; run < 8 && 2 * run <= target->shortest; run *= 2)
            digits &= digits >> run;
        return starts & digits;
    }

    uint64_t smalls = bits_from(line->smalls, base);
    uint64_t leading = digits >> 1 | digits >> 2 | digits >> 3 | digits >> LONGEST_LEAD;

    /* A capital shortly before a digit may also begin a number that is glued to its cue. */
    starts |= bits_from(line->letters, base) & ~smalls & leading;
    return starts & ((digits & target->digit_starts) | (smalls & target->word_starts) |
                     (~digits & (~smalls | leading) & target->capital_starts));
}

void scan_line(Scan *scan, size_t target_index, size_t from, size_t to)
{
    const Target *target = scan->targets->items[target_index];
    const Line *line = &scan->line;

    size_t start_count = line->length < target->shortest ? 0 : line->length + 1 - target->shortest;

    to = to < start_count ? to : start_count;
    for (size_t base = from; base < to; base += STRIDE) {
        uint64_t starts = possible_starts(line, target, base) &
                          bits_below(to - base < STRIDE ? to - base : STRIDE);

        for (; starts; starts &= starts - 1) {
            size_t start = base + lowest_bit(starts);
            uint64_t ends = possible_ends(line, target, start);

            if (ends)
                try_ends(scan, target_index, start, ends);
        }
    }
}
