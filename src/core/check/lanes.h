/*
 * Sixteen characters at a time. A number is cut into blocks from its right end,
 * as weights are counted, and the leftmost block is padded with the digit 0.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/hints.h"

#define LANE_COUNT 16
#define EVERY_LANE 0xFFFFu
#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The caller's allocator need not align to 16. */
typedef uint8_t Lanes __attribute__((vector_size(LANE_COUNT), aligned(8)));
typedef uint16_t Lanes16 __attribute__((vector_size(LANE_COUNT), aligned(8)));
typedef int32_t Lanes32 __attribute__((vector_size(LANE_COUNT), aligned(8)));
typedef uint64_t Lanes64 __attribute__((vector_size(LANE_COUNT)));

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "needs a little-endian processor");

static ALWAYS_INLINE uint64_t load_64(const char *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    return word;
}

static ALWAYS_INLINE uint32_t load_32(const char *bytes)
{
    uint32_t word;

    memcpy(&word, bytes, sizeof word);
    return word;
}

static ALWAYS_INLINE uint16_t load_16(const char *bytes)
{
    uint16_t word;

    memcpy(&word, bytes, sizeof word);
    return word;
}

/* One to seven bytes, with zeros above them. The loads overlap rather than pass the end. */
static ALWAYS_INLINE uint64_t load_short(const char *bytes, size_t size)
{
    const uint8_t *byte = (const uint8_t *)bytes;

    if (size >= 4)
        return load_32(bytes) | (uint64_t)load_32(bytes + size - 4) << 8 * (size - 4);
    return byte[0] | byte[size / 2] << 8 * (size / 2) | byte[size - 1] << 8 * (size - 1);
}

/* The eight bytes before `end`, each XOR '0'; those before the start come out as 0. */
static ALWAYS_INLINE uint64_t word_before(const char *bytes, size_t size, ptrdiff_t end)
{
    ptrdiff_t last = end > 8 ? end : 8;
    uint64_t word = size >= 8 ? load_64(bytes + last - 8) : load_short(bytes, size);

    /* A mask rather than a test: in a column of mixed lengths, a branch is often mispredicted. */
    return (word ^ EVERY_BYTE('0')) << (8 * (last - end) & 63) & -(uint64_t)(end > 0);
}

/* Block 0 is the last sixteen characters of a string, which must not be empty. */
static ALWAYS_INLINE Lanes load_block(const char *bytes, size_t size, size_t block)
{
    ptrdiff_t end = (ptrdiff_t)size - (ptrdiff_t)(block * LANE_COUNT);

    return (Lanes)(Lanes64){word_before(bytes, size, end - 8), word_before(bytes, size, end)} ^ '0';
}

/* Tests give 0xFF in a lane where they hold, and 0 where they do not. */
static ALWAYS_INLINE Lanes digit_lanes(Lanes chars)
{
    return (Lanes)(chars - '0' <= 9);
}

static ALWAYS_INLINE Lanes letter_lanes(Lanes chars)
{
    return (Lanes)(chars - 'A' < 26);
}

/* For ASCII. One addition and one signed comparison, which is all that SSE2 has. */
static ALWAYS_INLINE Lanes range_lanes(Lanes chars, uint8_t first, uint8_t last)
{
    typedef int8_t Signed __attribute__((vector_size(LANE_COUNT), aligned(8)));

    return (Lanes)((Signed)(chars + (uint8_t)(INT8_MAX - last)) >
                   (int8_t)(INT8_MAX - 1 - (last - first)));
}

/* A test's result as one bit a lane, the leftmost lane lowest. */
static ALWAYS_INLINE unsigned lane_bits(Lanes test)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8((__m128i)test);
#else
    Lanes64 bits = (Lanes64)test & UINT64_C(0x8040201008040201);

    return (unsigned)(bits[0] * EVERY_BYTE(1) >> 56 | bits[1] * EVERY_BYTE(1) >> 56 << 8);
#endif
}

/* The top bit of each lane, likewise. */
static ALWAYS_INLINE unsigned top_bits(Lanes lanes)
{
#ifdef __SSE2__
    return lane_bits(lanes);
#else
    return lane_bits((Lanes)(lanes >= 0x80));
#endif
}

/* For these two, some bit must be set. */
static ALWAYS_INLINE size_t lowest_bit(uint64_t bits)
{
    return (size_t)__builtin_ctzll(bits);
}

static ALWAYS_INLINE size_t highest_bit(uint64_t bits)
{
    return (size_t)(63 - __builtin_clzll(bits));
}

/* The compiler's own is a call, unless the build names a processor. */
static ALWAYS_INLINE size_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & EVERY_BYTE(0x55);
    bits = (bits & EVERY_BYTE(0x33)) + (bits >> 2 & EVERY_BYTE(0x33));
    return ((bits + (bits >> 4)) & EVERY_BYTE(0x0F)) * EVERY_BYTE(1) >> 56;
}

static ALWAYS_INLINE unsigned lane_sum(Lanes lanes)
{
#ifdef __SSE2__
    __m128i halves = _mm_sad_epu8((__m128i)lanes, _mm_setzero_si128());

    return (unsigned)_mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
#else
    Lanes64 pairs = (Lanes64)(((Lanes16)lanes & 0xFF) + ((Lanes16)lanes >> 8));

    return (unsigned)((pairs[0] + pairs[1]) * UINT64_C(0x0001000100010001) >> 48);
#endif
}

/* Of each lane's product with the factor. */
static ALWAYS_INLINE Lanes16 high_halves(Lanes16 lanes, uint16_t factor)
{
#ifdef __SSE2__
    return (Lanes16)_mm_mulhi_epu16((__m128i)lanes, _mm_set1_epi16((short)factor));
#else
    for (size_t i = 0; i < LANE_COUNT / 2; i++)
        lanes[i] = (uint16_t)((uint32_t)lanes[i] * factor >> 16);
    return lanes;
#endif
}

/* Each two neighbours' products, added up. The lanes are below 2^15. */
static ALWAYS_INLINE Lanes32 products_by_twos(Lanes16 one, Lanes16 other)
{
#ifdef __SSE2__
    return (Lanes32)_mm_madd_epi16((__m128i)one, (__m128i)other);
#else
    return ((Lanes32)one & 0xFFFF) * ((Lanes32)other & 0xFFFF) +
           ((Lanes32)one >> 16) * ((Lanes32)other >> 16);
#endif
}

/* Of each lane's lower half. */
static ALWAYS_INLINE Lanes64 low_products(Lanes64 one, Lanes64 other)
{
#ifdef __SSE2__
    return (Lanes64)_mm_mul_epu32((__m128i)one, (__m128i)other);
#else
    return (one & UINT32_MAX) * (other & UINT32_MAX);
#endif
}

/* For a few bytes, a call of memcpy costs more than the copy. The moves overlap. */
static ALWAYS_INLINE void copy_characters(char *to, const char *from, size_t count)
{
    if (count > (size_t)2 * LANE_COUNT) {
        memcpy(to, from, count);
    } else if (count >= 8) {
        for (size_t i = 0; i < 4; i++) {
            size_t at = 8 * i < count - 8 ? 8 * i : count - 8;

            memcpy(to + at, from + at, 8);
        }
    } else {
        for (size_t i = 0; i < count; i++)
            to[i] = from[i];
    }
}
