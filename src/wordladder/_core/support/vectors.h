/* The loops that AVX2 speeds up, each beside a portable form that gives the same result.
 *
 * The choice is made at run time, so one wheel runs on any x86-64. The compiler does the
 * vectorising: <immintrin.h> would add half a second to the building of each module.
 */
#ifndef WORDLADDER_VECTORS_H
#define WORDLADDER_VECTORS_H

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define WL_AVX2 __attribute__((target("avx2,popcnt"), flatten))
#define wl_vectors_supported() (__builtin_cpu_init(), __builtin_cpu_supports("avx2") != 0)
#else
#define WL_AVX2
#define wl_vectors_supported() 0
#endif

/* Compiles a function of one pointer a second time, as name_with_vectors. */
#define WL_VECTOR_COPY(result, name) \
    static result name(void *);      \
    WL_AVX2 static result name##_with_vectors(void *context) { return name(context); }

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

/* The least of a[i] + b[i], over bytes whose sums do not overflow; 255 if there are none. */
static inline uint8_t wl_least_sum_portable(const uint8_t *a, const uint8_t *b, size_t size) {
    uint8_t best = 255;
    for (size_t i = 0; i < (size & ~(size_t)63); i++) {
        uint8_t sum = (uint8_t)(a[i] + b[i]);
        best = sum < best ? sum : best;
    }
    return best;
}

WL_AVX2 static inline uint8_t wl_least_sum_avx2(const uint8_t *a, const uint8_t *b, size_t size) {
    return wl_least_sum_portable(a, b, size);
}

static inline uint8_t wl_least_sum(const void *a, const void *b, size_t size, int vectors) {
    return vectors ? wl_least_sum_avx2(a, b, size) : wl_least_sum_portable(a, b, size);
}

/* The largest difference between a[i] and b[i], over 16 bytes. Every x86-64 has vectors for it. */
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
