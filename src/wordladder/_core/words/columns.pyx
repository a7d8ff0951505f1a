"""Takes words from a column of Arrow, Polars, pandas or NumPy, with no str made for each.

The first three share the Arrow C data interface, and NumPy has the buffer protocol, so none of them
is imported. At a null, or anything else that is not plainly a word, it stops. The column's list
then says what is wrong.
"""

cimport cython
from cpython.buffer cimport PyBUF_STRIDED_RO, PyBuffer_Release, PyObject_GetBuffer
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, strchr, strcmp

from wordladder._core.support.buffer cimport Buffer
from wordladder._core.support.machine cimport new_text
from wordladder._core.words.builder cimport Builder, add_joined, copy_bytes

from wordladder._errors import WordLadderError


cdef enum:
    MOST_WORDS = 2048  # in a batch, which stays in the cache
    MOST_BYTES = 1 << 16
    VIEW_BYTES = 16
    LONGEST_INLINE = 12  # bytes, that a view holds itself

cdef enum Layout:
    UNKNOWN, OFFSETS, LARGE_OFFSETS, VIEWS, PADDED


cdef uint32_t[8] PADDING = [0] * 8


cdef struct ArrowSchema:
    const char* format
    const char* name
    const char* metadata
    int64_t flags
    int64_t n_children
    ArrowSchema** children
    ArrowSchema* dictionary
    void (*release)(ArrowSchema*) noexcept
    void* private_data


cdef struct ArrowArray:
    int64_t length
    int64_t null_count
    int64_t offset
    int64_t n_buffers
    int64_t n_children
    const void** buffers
    ArrowArray** children
    ArrowArray* dictionary
    void (*release)(ArrowArray*) noexcept
    void* private_data


cdef struct ArrowArrayStream:
    int (*get_schema)(ArrowArrayStream*, ArrowSchema*) noexcept
    int (*get_next)(ArrowArrayStream*, ArrowArray*) noexcept
    const char* (*get_last_error)(ArrowArrayStream*) noexcept
    void (*release)(ArrowArrayStream*) noexcept
    void* private_data


@cython.final
cdef class Borrowed:
    # One thing that a library has lent. The others are all zeros.
    cdef ArrowSchema schema
    cdef ArrowArray array
    cdef Py_buffer view

    def __dealloc__(self):
        if self.schema.release != NULL:
            self.schema.release(&self.schema)
        if self.array.release != NULL:
            self.array.release(&self.array)
        PyBuffer_Release(&self.view)


cdef struct Cells:
    Layout layout
    const ArrowArray* texts
    const ArrowArray* categories  # each cell's place among the texts, or NULL
    size_t category_size
    const Py_buffer* padded


cdef struct Span:
    const char* start
    size_t size  # in bytes; 0 for a null


cdef struct Batch:
    Span bytes
    size_t count
    uint32_t sizes[MOST_WORDS]


def read_column(column, size_t only_length):
    """Return a builder as ``add_words`` would leave it, or None if a list must be made."""
    cdef Builder builder = Builder()
    cdef bint is_read = False
    if hasattr(column, "to_frame") and hasattr(column, "array"):  # of pandas
        is_arrow = getattr(column.dtype, "storage", None) == "pyarrow"
        column = column.array.__arrow_array__() if is_arrow else column.to_numpy()
    if type(column).__name__ == "ndarray":  # and not a masked one
        if column.ndim == 1 and has_room(builder, column):
            is_read = read_array(builder, column, only_length)
    elif hasattr(column, "__arrow_c_array__") or hasattr(column, "__arrow_c_stream__"):
        is_read = has_room(builder, column) and read_arrow(builder, column, only_length)
    return builder if is_read else None


cdef bint has_room(Builder builder, object column) except -1:
    builder.expected = len(column)
    return builder.expected <= builder.most


cdef bint read_array(Builder builder, object column, size_t only_length) except -1:
    if column.dtype.kind == "U" and column.dtype.isnative and column.flags.aligned:
        return read_padded(builder, column, only_length)
    # A short list's strings are still in the cache when they are copied, and when they are let go.
    try:
        for start in range(0, len(column), MOST_WORDS):
            builder.add_words(column[start : start + MOST_WORDS].tolist(), only_length)
    except (TypeError, WordLadderError):
        return False
    return True


cdef bint read_padded(Builder builder, object column, size_t only_length) except -1:
    cdef Borrowed lent = Borrowed()
    PyObject_GetBuffer(column, &lent.view, PyBUF_STRIDED_RO)
    cdef Cells cells = Cells(PADDED, NULL, NULL, 0, &lent.view)
    return read_cells(builder, cells, lent.view.shape[0], only_length)


cdef bint read_arrow(Builder builder, object column, size_t only_length) except -1:
    cdef Borrowed kind = Borrowed(), chunk
    if hasattr(column, "__arrow_c_array__"):
        schema, array = column.__arrow_c_array__()
        return read_chunk(
            builder, <ArrowSchema*>PyCapsule_GetPointer(schema, "arrow_schema"),
            <ArrowArray*>PyCapsule_GetPointer(array, "arrow_array"), only_length,
        )
    capsule = column.__arrow_c_stream__()
    stream = <ArrowArrayStream*>PyCapsule_GetPointer(capsule, "arrow_array_stream")
    if stream.get_schema(stream, &kind.schema):
        return False
    while True:
        chunk = Borrowed()
        if stream.get_next(stream, &chunk.array):
            return False
        if chunk.array.release == NULL:
            return True
        if not read_chunk(builder, &kind.schema, &chunk.array, only_length):
            return False


cdef bint read_chunk(
    Builder builder, const ArrowSchema* schema, const ArrowArray* array, size_t only_length
) except -1:
    cdef Cells cells = Cells(UNKNOWN, array, NULL, 0, NULL)
    cdef const char* integers = "cCsSiIlL"
    if schema.dictionary != NULL:
        cells.texts, cells.categories = array.dictionary, array
        cells.category_size = 1 << (strchr(integers, schema.format[0]) - integers) // 2
        schema = schema.dictionary
    if strcmp(schema.format, "u") == 0:
        cells.layout = OFFSETS
    elif strcmp(schema.format, "U") == 0:
        cells.layout = LARGE_OFFSETS
    elif strcmp(schema.format, "vu") == 0:
        cells.layout = VIEWS
    return cells.layout != UNKNOWN and read_cells(builder, cells, array.length, only_length)


cdef bint read_cells(Builder builder, Cells cells, size_t count, size_t only_length) except -1:
    # The bytes of each batch of words become one str.
    cdef Buffer room = Buffer()
    cdef Batch batch
    cdef size_t place = 0
    cdef bint is_joined = cells.categories == NULL and cells.layout in (OFFSETS, LARGE_OFFSETS)
    while place < count:
        batch.count = min(count - place, <size_t>MOST_WORDS)
        if is_joined and cells.texts.null_count == 0:
            measure(&cells, place, &batch)
        elif not (has_no_padding(&cells, place, &batch) or join(&cells, place, &batch, room)):
            return False
        text = as_text(batch.bytes, cells.layout, batch.sizes, batch.count)
        if text is None or not add_joined(builder, text, batch.sizes, batch.count, only_length):
            return False
        place += batch.count
    return True


cdef void measure(const Cells* cells, size_t place, Batch* batch) noexcept:
    # Words that lie end to end already.
    cdef const int32_t* small = <int32_t*>cells.texts.buffers[1] + cells.texts.offset + place
    cdef const int64_t* large = <int64_t*>cells.texts.buffers[1] + cells.texts.offset + place
    cdef size_t i, count = batch.count
    if cells.layout == OFFSETS:
        for i in range(count):
            batch.sizes[i] = small[i + 1] - small[i]
        batch.bytes = Span(<char*>cells.texts.buffers[2] + small[0], small[count] - small[0])
    else:
        for i in range(count):
            batch.sizes[i] = min(large[i + 1] - large[i], <int64_t>INT32_MAX)
        batch.bytes = Span(<char*>cells.texts.buffers[2] + large[0], large[count] - large[0])
    if batch.bytes.size > MOST_BYTES and count > 1:
        batch.count //= 2
        measure(cells, place, batch)


cdef bint has_no_padding(const Cells* cells, size_t place, Batch* batch) noexcept:
    # Then NumPy's words lie end to end too, and they become the batch.
    if cells.layout != PADDED or not 0 < cells.padded.itemsize == cells.padded.strides[0]:
        return False
    cdef size_t i, size = cells.padded.itemsize, count = min(batch.count, MOST_BYTES // size + 1)
    cdef const char* start = <char*>cells.padded.buf + place * size
    for i in range(count):
        if (<uint32_t*>(start + (i + 1) * size - 4))[0] == 0:
            return False
        batch.sizes[i] = size
    batch.count, batch.bytes = count, Span(start, count * size)
    return True


cdef bint join(const Cells* cells, size_t place, Batch* batch, Buffer room) except -1:
    # Returns False at a null.
    cdef char* joined = <char*>room.reserve(MOST_BYTES, 1)
    cdef Cells own = cells[0]  # a copy, which the compiler can keep in registers
    cdef size_t count = 0, total = 0, most = batch.count
    cdef Span span
    while count < most and total < MOST_BYTES:
        span = span_at(own, place + count)
        if not 0 < span.size <= INT32_MAX:
            return False
        if total + span.size > room.size:
            joined = <char*>room.reserve(total + span.size, 1)
        copy_bytes(joined + total, span.start, span.size)
        batch.sizes[count], count, total = span.size, count + 1, total + span.size
    batch.count, batch.bytes = count, Span(joined, total)
    return True


cdef str as_text(Span joined, Layout layout, uint32_t* sizes, size_t count):
    # It turns the sizes from bytes into letters.
    cdef const uint8_t* byte = <uint8_t*>joined.start
    cdef size_t i, j, letters
    if layout == PADDED:
        for i in range(count):
            sizes[i] //= 4
        return new_text(4, joined.start, joined.size // 4)
    if joined.size == 0:
        return None
    try:
        text = joined.start[:joined.size].decode("utf-8")
    except UnicodeDecodeError:
        return None
    for i in range(count if <size_t>len(text) < joined.size else 0):
        letters = 0
        for j in range(sizes[i]):
            letters += byte[j] >> 6 != 2
        byte, sizes[i] = byte + sizes[i], letters
    return text


cdef inline Span span_at(Cells cells, size_t place) noexcept:
    cdef const uint32_t* letters
    cdef const char* view
    cdef int32_t fields[4]  # of a view: the size, a prefix, which buffer, and where in that
    cdef int64_t start, stop
    if cells.layout == PADDED:
        letters = <uint32_t*>(<char*>cells.padded.buf + <Py_ssize_t>place * cells.padded.strides[0])
        stop = cells.padded.itemsize // 4
        while stop >= 8 and memcmp(letters + stop - 8, PADDING, sizeof(PADDING)) == 0:
            stop -= 8
        while stop and letters[stop - 1] == 0:
            stop -= 1
        return Span(<char*>letters, 4 * stop)
    if cells.categories != NULL:
        if is_null(cells.categories, place):
            return Span(NULL, 0)
        place = category_at(cells, place + cells.categories.offset)
    if place >= <size_t>cells.texts.length or is_null(cells.texts, place):
        return Span(NULL, 0)
    place += cells.texts.offset
    cdef const void* index = cells.texts.buffers[1]
    if cells.layout == VIEWS:
        view = <char*>index + place * VIEW_BYTES
        memcpy(fields, view, VIEW_BYTES)
        if fields[0] <= LONGEST_INLINE:
            return Span(view + 4, fields[0])
        return Span(<char*>cells.texts.buffers[2 + fields[2]] + fields[3], fields[0])
    if cells.layout == OFFSETS:
        start, stop = (<int32_t*>index)[place], (<int32_t*>index)[place + 1]
    else:
        start, stop = (<int64_t*>index)[place], (<int64_t*>index)[place + 1]
    return Span(<char*>cells.texts.buffers[2] + start, stop - start)


cdef inline bint is_null(const ArrowArray* array, size_t place) noexcept:
    if array.null_count == 0 or array.buffers[0] == NULL:
        return False
    place += array.offset
    return not (<uint8_t*>array.buffers[0])[place // 8] >> place % 8 & 1


cdef inline size_t category_at(Cells cells, size_t place) noexcept:
    cdef const void* numbers = cells.categories.buffers[1]
    if cells.category_size == 1:
        return (<uint8_t*>numbers)[place]
    if cells.category_size == 2:
        return (<uint16_t*>numbers)[place]
    return (<uint32_t*>numbers)[place] if cells.category_size == 4 else (<uint64_t*>numbers)[place]
