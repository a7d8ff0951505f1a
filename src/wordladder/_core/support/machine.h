/* The few operations that differ between compilers, systems and Python builds. */
#ifndef WORDLADDER_MACHINE_H
#define WORDLADDER_MACHINE_H

#include <Python.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
/* Without the empty statement, gcc drops each call to a function that does nothing but prefetch. */
#define wl_prefetch(address) do { __builtin_prefetch(address); __asm__ volatile(""); } while (0)
static inline int wl_bit_length(uint64_t x) { return x ? 64 - __builtin_clzll(x) : 0; }
#define wl_lowest_bit(x) __builtin_ctzll(x)
#else
#define wl_prefetch(address) ((void)(address))
static inline int wl_bit_length(uint64_t x) {
    int length = 0;
    for (int step = 32; step; step /= 2)
        if (x >> step) { x >>= step; length += step; }
    return length + (int)x;
}
static inline int wl_lowest_bit(uint64_t x) { return wl_bit_length(x & (~x + 1)) - 1; }
#endif

/* Whoever sees a flag that was set by a release also sees all that was written before it. */
#if defined(__GNUC__) || defined(__clang__)
#define wl_load_acquire(flag) __atomic_load_n(flag, __ATOMIC_ACQUIRE)
#define wl_store_release(flag, value) __atomic_store_n(flag, value, __ATOMIC_RELEASE)
#else
#include <intrin.h>
#define wl_load_acquire(flag) _InterlockedOr(flag, 0)
#define wl_store_release(flag, value) ((void)_InterlockedExchange(flag, value))
#endif

#ifdef __linux__
#include <sys/mman.h>
#endif

#define WL_HUGE_PAGE ((size_t)1 << 21)

/* Large arrays are touched at random; huge pages save page faults and TLB misses. */
static inline void wl_prefer_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    if (size >= WL_HUGE_PAGE) {
        uintptr_t offset = (uintptr_t)block % 4096;
        (void)madvise((void *)((uintptr_t)block - offset), size + offset, MADV_HUGEPAGE);
    }
#endif
}

#ifdef __GLIBC__
#include <malloc.h>
#define wl_release_freed_memory() ((void)malloc_trim(0))
#else
#define wl_release_freed_memory() ((void)0)
#endif

/* For a list or a tuple. Without the GIL another thread may resize it, so it is not read. */
static inline void wl_prefetch_item(PyObject *items, Py_ssize_t index) {
#ifndef Py_GIL_DISABLED
    if (index < Py_SIZE(items)) {
        wl_prefetch(PySequence_Fast_GET_ITEM(items, index));
        wl_prefetch((char *)PySequence_Fast_GET_ITEM(items, index) + 64);
    }
#endif
}

/* An item of a list or a tuple, if it is a plain str that no other thread can take away. */
static inline PyObject *wl_borrowed_text(PyObject *items, size_t index) {
#ifndef Py_GIL_DISABLED
    PyObject *item = PySequence_Fast_GET_ITEM(items, index);
    if (PyUnicode_CheckExact(item) && PyUnicode_IS_COMPACT(item)) return item;
#endif
    return NULL;
}

#if PY_VERSION_HEX < 0x030C0000
#define wl_text_length(text) (PyUnicode_READY(text) < 0 ? -1 : PyUnicode_GET_LENGTH(text))
#else
#define wl_text_length(text) PyUnicode_GET_LENGTH(text)
#endif

#endif
