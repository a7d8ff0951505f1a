from libc.stdint cimport uint32_t, uint64_t


cdef extern from "machine.h":
    # Taking it from cpython.ref would have Cython read five more files for every module.
    ctypedef struct PyObject

    void prefetch "wl_prefetch"(const void* address) noexcept nogil
    int bit_length "wl_bit_length"(uint64_t value) noexcept nogil
    int lowest_bit "wl_lowest_bit"(uint64_t value) noexcept nogil  # its place; the value is not 0
    long load_acquire "wl_load_acquire"(long* flag) noexcept nogil
    void store_release "wl_store_release"(long* flag, long value) noexcept nogil
    const size_t HUGE_PAGE "WL_HUGE_PAGE"
    void prefer_huge_pages "wl_prefer_huge_pages"(void* block, size_t size) noexcept nogil
    void release_freed_memory "wl_release_freed_memory"() noexcept nogil

    # A str's own letters. text_length comes first: it readies the string for the others.
    Py_ssize_t text_length "wl_text_length"(object text) except -1
    int text_width "PyUnicode_KIND"(object text) noexcept
    void* text_data "PyUnicode_DATA"(object text) noexcept
    uint32_t letter_at "PyUnicode_READ"(int width, const void* data, size_t index) noexcept nogil
    void put_letter "PyUnicode_WRITE"(
        int width, void* data, size_t index, uint32_t letter
    ) noexcept nogil
    object new_text "PyUnicode_FromKindAndData"(int width, const void* data, Py_ssize_t length)

    # These three take only a list or a tuple.
    size_t item_count "PySequence_Fast_GET_SIZE"(object items) noexcept
    void prefetch_item "wl_prefetch_item"(object items, Py_ssize_t index) noexcept
    # It takes no reference, which would write to the string.
    PyObject* borrowed_text "wl_borrowed_text"(object items, size_t index) noexcept  # or NULL
    # Quicker than text_length, since such a string needs no readying.
    size_t borrowed_length "PyUnicode_GET_LENGTH"(PyObject* text) noexcept

    # "No word", "no letter" and "no node".
    const uint32_t NONE "UINT32_MAX"


cdef enum:
    CACHE_BYTES = 1 << 20  # arrays larger than a second-level cache repay prefetching
