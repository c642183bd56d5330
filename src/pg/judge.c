#include "pg/judge.h"

#include "core/text/fours.h"

Judgement judge_in_fours(const Rules *rules, Bytes value)
{
    static char number[MAX_LENGTH];
    size_t length = 0;
    Status status = verify_in_fours(rules, value.data, value.size, number, &length);

    return (Judgement){number, (uint32_t)length, status};
}

Judgement judge_when_read(const Rules *rules, Bytes value)
{
    static Workspace workspace;

    if (reads_as_it_is(rules, value.data, value.size))
        return (Judgement){.status = STATUS_EMPTY};

    const Reading *reading = read_bytes(rules, value, WHOLE_NUMBER, &workspace);

    return (Judgement){reading->chars, (uint32_t)reading->length,
                       is_valid_reading(reading) ? STATUS_VALID : STATUS_EMPTY};
}
