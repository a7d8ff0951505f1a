"""Makes a dictionary of some of another's words, or of the same words with other frequencies.

The words are packed and sorted already, so their rows are copied or shared, and never spelled.
"""

cimport cython
from libc.float cimport DBL_MAX
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.engine cimport Engine
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, zeroed
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.threads cimport Once
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, new_lexicon
from wordladder._core.words.merging cimport Merge
from wordladder._core.words.packed_words cimport (
    PackedStorage,
    PackedWords,
    encode,
    find_row,
    index_rows,
    row_of,
    spell,
    with_alphabet,
)
from wordladder._core.words.sifting cimport stands_as_it_is

from wordladder._base.checks import checked_amount, most_entries, too_many


cdef object MOST = int(1e300)  # a whole number below this is surely a finite double


@cython.final
cdef class Notes:
    # A zeroed item for each word of an engine. A length is packed only when a word of it is met.
    cdef Engine engine
    cdef size_t item_size
    cdef dict by_length  # its Lexicon, and a Buffer of the items

    def __cinit__(self, Engine engine not None, size_t item_size):
        self.engine, self.item_size, self.by_length = engine, item_size, {}

    cdef void* item_for(self, object word, str name, size_t place) except? NULL:
        # NULL if the word is not listed. A word that is listed as it stands needs no checking.
        cdef void* item = self.find(word) if type(word) is str else NULL
        if item != NULL or (type(word) is str and stands_as_it_is(word, self.engine.exact)):
            return item
        return self.find(self.engine.spelling.word(word, name.format(place)))

    cdef void* find(self, str word) except? NULL:
        codes = self.engine.empty.lexicon.coded(word)
        cdef tuple known = self.by_length.get(len(codes))
        if known is None:
            if len(codes) not in self.engine.packed:
                return NULL
            lexicon = new_lexicon([self.engine.packed[len(codes)].get()], None)
            known = self.by_length[len(codes)] = lexicon, zeroed(lexicon.count, self.item_size)
        cdef Py_ssize_t id = (<Lexicon>known[0]).find(codes)
        return NULL if id < 0 else <char*>(<Buffer>known[1]).data + id * self.item_size


def without(Engine engine not None, words):
    cdef Notes notes = Notes(engine, 1)
    cdef size_t place = 0, most = most_entries(words)
    cdef uint8_t* dropped
    cdef Buffer marks
    for word in words:
        if place == most:
            raise too_many("remove", most)
        dropped = <uint8_t*>notes.item_for(word, "remove[{}]", place)
        if dropped != NULL:
            dropped[0] = 1
        poll(place, cost=16)
        place += 1
    packed = dict(engine.packed)
    for length, (_, marks) in notes.by_length.items():
        drop(packed, length, <uint8_t*>marks.data)
    return engine.with_packed(packed, engine.weighted)


def commonest(Engine engine not None, uint64_t top):
    """Keep so many words. Of those that tie for the last places, the first in sorted order."""
    engine.subgraphs()  # which packs every length, on several threads
    cdef Lexicon lexicon = new_lexicon([engine.packed[it].get() for it in engine.lengths], None)
    if top >= lexicon.count:
        return engine
    cdef Buffer marks = allocate(lexicon.count, 1)
    cdef uint8_t* dropped = <uint8_t*>marks.data
    cdef double least = kth_largest(lexicon, top)
    cdef Merge merge = Merge(lexicon)
    cdef Ids ids = Ids()
    cdef size_t i
    for i in range(lexicon.count):
        dropped[i] = frequency_of(lexicon, i) <= least
        top -= not dropped[i]
        poll(i, cost=4)
    while top:
        merge.take(ids, 4096)
        for i in range(ids.count):
            if top and frequency_of(lexicon, ids.items[i]) == least:
                dropped[ids.items[i]], top = False, top - 1
    packed = dict(engine.packed)
    for i in range(lexicon.length_count):
        drop(packed, lexicon.packed[i].length, dropped + lexicon.packed[i].first)
    return engine.with_packed(packed, engine.weighted)


cdef double kth_largest(Lexicon lexicon, uint64_t rank) except? -1:
    # Doubles that are not negative sort as their bits do, so those are found 16 at a time.
    cdef uint64_t bits, found = 0, mask = 0
    cdef double frequency
    cdef Buffer table
    cdef size_t i, digit
    cdef int shift
    for shift in range(48, -1, -16):
        table = zeroed(1 << 16, sizeof(uint32_t))
        for i in range(lexicon.count):
            frequency = frequency_of(lexicon, i) + 0.0  # which makes -0.0 positive
            memcpy(&bits, &frequency, 8)
            (<uint32_t*>table.data)[bits >> shift & 0xFFFF] += bits & mask == found
            poll(i, cost=4)
        digit = 0xFFFF
        while rank > (<uint32_t*>table.data)[digit]:
            rank, digit = rank - (<uint32_t*>table.data)[digit], digit - 1
        found, mask = found | <uint64_t>digit << shift, mask | 0xFFFFULL << shift
    memcpy(&frequency, &found, 8)
    return frequency


cdef int drop(dict by_length, size_t length, const uint8_t* dropped) except -1:
    # Replaces one length's words with those that are not marked.
    cdef PackedStorage old = by_length[length].get()
    cdef size_t i, count = 0, unchecked = 0
    for i in range(old.packed.count):
        count += not dropped[i]
    if count == 0:
        del by_length[length]
    if count in (0, old.packed.count):
        return 0
    cdef PackedStorage kept = with_alphabet(length, old.packed.alphabet, old.packed.alphabet_size)
    cdef PackedWords* packed = &kept.packed
    packed.rows = <uint64_t*>kept.memory.allocate(count, 8 * packed.limbs)
    if old.packed.frequencies != NULL:
        packed.frequencies = <double*>kept.memory.allocate(count, sizeof(double))
    for i in range(old.packed.count):
        if not dropped[i]:
            memcpy(row_of(packed, packed.count), row_of(&old.packed, i), 8 * packed.limbs)
            if packed.frequencies != NULL:
                packed.frequencies[packed.count] = old.packed.frequencies[i]
            packed.count += 1
        spend(&unchecked, packed.limbs)
    index_rows(kept)
    by_length[length] = Once(itself, kept)
    return 0


def itself(value):
    return value


def with_counts(Engine engine not None, counts):
    """Give the words the frequencies of some pairs. The counts of The and the add up."""
    cdef Notes notes = Notes(engine, sizeof(double))
    cdef size_t place = 0
    cdef double count
    cdef double* total
    for word, value in counts:
        total = <double*>notes.item_for(word, "a key of frequencies", place)
        count = value if type(value) is float or (type(value) is int and 0 <= value < MOST) else -1
        if not 0 <= count <= DBL_MAX:
            count = checked_amount(value, "frequency", word)
        if total != NULL:
            total[0] = min(total[0] + count, DBL_MAX)
        poll(place, cost=16)
        place += 1
    known = {length: buffer for length, (_, buffer) in notes.by_length.items()}
    packed = {it: Once(weighed, once, known.get(it)) for it, once in engine.packed.items()}
    return engine.with_packed(packed, True)


def with_counts_of(Engine engine not None, Engine other not None):
    """The same from a dictionary that spells alike, a length at a time as each is needed."""
    packed = {it: Once(looked_up, once, other.packed.get(it)) for it, once in engine.packed.items()}
    return engine.with_packed(packed, True)


def weighed(Once words not None, Buffer frequencies):
    cdef PackedStorage storage = PackedStorage.__new__(PackedStorage)
    storage.packed = (<PackedStorage>words.get()).packed
    if frequencies is None:
        frequencies = zeroed(storage.packed.count, sizeof(double))
    storage.packed.frequencies, storage.views = <double*>frequencies.data, (words, frequencies)
    return storage


def looked_up(Once words not None, Once counted):
    cdef PackedStorage storage = weighed(words, None)
    if counted is None or (<PackedStorage>counted.get()).packed.frequencies == NULL:
        return storage
    cdef const PackedWords* other = &(<PackedStorage>counted.get()).packed
    cdef Buffer letters = allocate(other.length, 4), row = allocate(other.limbs, 8)
    cdef size_t i, unchecked = 0
    cdef uint32_t index
    with nogil:
        for i in range(storage.packed.count):
            spell(&storage.packed, i, <uint32_t*>letters.data)
            if encode(other, letters.data, 4, <uint64_t*>row.data):
                index = find_row(other, <uint64_t*>row.data)
                storage.packed.frequencies[i] = 0 if index == NONE else other.frequencies[index]
            spend(&unchecked, 8 + other.length)
    return storage
