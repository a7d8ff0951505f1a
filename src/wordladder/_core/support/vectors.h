/* Short loops that are written so that the compiler vectorises them.
 *
 * They use only the 16-byte vectors that every 64-bit processor has, since AVX2 gains about a tenth
 * at most. <immintrin.h> would add half a second to the building of each module.
 */
#ifndef WORDLADDER_VECTORS_H
#define WORDLADDER_VECTORS_H

#include <stddef.h>
#include <stdint.h>

/* 512 bits, as limbs or as the lanes that one instruction can OR. Left to itself, the compiler
 * unrolls so short a loop and works a limb at a time. */
#ifdef __GNUC__
typedef uint64_t wl_lane __attribute__((vector_size(16), aligned(8)));
#define wl_is_zero(lane) (((lane)[0] | (lane)[1]) == 0)
#else
typedef uint64_t wl_lane;
#define wl_is_zero(lane) ((lane) == 0)
#endif
#define WL_LANES (64 / sizeof(wl_lane))
typedef union { uint64_t limbs[8]; wl_lane lanes[WL_LANES]; } wl_bits;

/* Turns each byte of a limb or a lane into the count of its bits. A portable build cannot assume a
 * population-count instruction. */
#define WL_COUNT_BY_BYTE(x)                                                 \
    (x -= x >> 1 & 0x5555555555555555ULL,                                   \
     x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL),    \
     x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL)

static inline uint64_t wl_count_bits(uint64_t limb) {
    return WL_COUNT_BY_BYTE(limb) * 0x0101010101010101ULL >> 56;
}

static inline uint64_t wl_count_all(const wl_bits *bits) {
    wl_bits counts = {{0}};
    uint64_t sum = 0;
    for (size_t i = 0; i < WL_LANES; i++) {
        wl_lane lane = bits->lanes[i];
        counts.lanes[0] += WL_COUNT_BY_BYTE(lane);
    }
    for (size_t i = 0; i < sizeof(wl_lane) / 8; i++) sum += counts.limbs[i];
    sum = (sum & 0x00FF00FF00FF00FFULL) + (sum >> 8 & 0x00FF00FF00FF00FFULL); /* or it overflows */
    return sum * 0x0001000100010001ULL >> 48;
}

/* The least of a[i] + b[i], over bytes whose sums do not overflow; 255 if there are none. */
static inline uint8_t wl_least_sum(const uint8_t *a, const uint8_t *b, size_t size) {
    uint8_t best = 255;
    for (size_t i = 0; i < (size & ~(size_t)63); i++) {
        uint8_t sum = (uint8_t)(a[i] + b[i]);
        best = sum < best ? sum : best;
    }
    return best;
}

/* The largest difference between a[i] and b[i], over 16 bytes. */
static inline uint8_t wl_largest_difference(const uint8_t *a, const uint8_t *b) {
    uint8_t largest = 0;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1 /* or gcc unrolls it before it thinks of vectors */
#endif
    for (int i = 0; i < 16; i++) {
        uint8_t high = a[i] > b[i] ? a[i] : b[i], low = a[i] < b[i] ? a[i] : b[i];
        uint8_t difference = (uint8_t)(high - low);
        largest = difference > largest ? difference : largest;
    }
    return largest;
}

#endif
