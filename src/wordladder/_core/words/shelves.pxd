from wordladder._core.words.builder cimport RawWords
from wordladder._core.words.packed_words cimport PackedStorage


cdef PackedStorage pack_all(RawWords raw)  # as pack does, with any words that are on shelves
