"""A whole dictionary, and the way into the core: it sends each question to its subgraph."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t

cimport wordladder._core.methods as methods
from wordladder._core.edges.moves cimport INSERT_DELETE, bits_of, is_step
from wordladder._core.ladders.dag cimport build_dag, first_ladder
from wordladder._core.ladders.familiar cimport most_familiar
from wordladder._core.ladders.query cimport Query, plan_query
from wordladder._core.support.buffer cimport Buffer, zeroed
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.threads cimport Once, run_tasks, workers_for
from wordladder._core.traversal.bfs cimport NEEDS_EDGES, UNREACHED, Workspace, listed_end
from wordladder._core.traversal.one_call_search cimport OneCallSearch
from wordladder._core.words.builder cimport Builder, Count, RawWords, add_letters
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, new_lexicon, word_id
from wordladder._core.words.packed_words cimport pack, spell
from wordladder._core.words.shelves cimport pack_all
from wordladder._core.words.sifting cimport stands_as_it_is

from _weakref import ref

from wordladder._base import limits
from wordladder._base.checks import checked_collection, listing_method, warn_of_line_ends
from wordladder._base.letters import CODE_POINTS, Alphabet
from wordladder._base.sources import OWN_LIST
from wordladder._base.spelling import Question
from wordladder._core.ladders.paths import fewest_steps, shortest_paths
from wordladder._core.words.sifting import avoided_words


cdef object NOTHING = frozenset(), new_tuple = tuple.__new__


def pack_length(Builder builder not None, size_t length):
    """Return the packed words of one length, as an Engine's Once must."""
    return pack(builder.hand_over()[length])


def pack_raw(RawWords raw not None, Once names):
    if names is not None:  # they would keep the letters in memory
        names.get()
    return pack_all(raw)


cdef int make_one(object onces, size_t number, size_t worker) except -1:
    onces[number].get()
    return 0


cdef list make_all(list onces, size_t words):
    run_tasks(make_one, onces, len(onces), workers_for(words))
    return [once.get() for once in onces]


def make_subgraph(list packed not None, int moves, alphabet, size_t words, allowance, cache):
    return Subgraph(new_lexicon(make_all(packed, words), alphabet), moves, allowance, cache)


cdef dict packed_on_demand(Builder builder):
    raws = builder.hand_over()
    return {length: Once(pack_raw, raws[length], builder.names.get(length)) for length in raws}


cpdef Builder builder_of(object words, size_t only_length=0):
    """Check a collection of words, and keep them all or those of one length."""
    cdef Builder builder
    if type(words) is not list:
        if listing_method(words) is not None:
            from wordladder._core.words.columns import read_column

            if (builder := read_column(words, only_length)) is not None:
                return builder
        words = checked_collection(words, "words")
    builder = Builder()
    builder.add_words(words, only_length)
    return builder


def new_engine(
    Builder builder not None, tuple moves not None, spelling, source=OWN_LIST, alphabet=None
):
    """Take over a builder's words, which are in codes already if there is an ``alphabet``."""
    if spelling.letters != CODE_POINTS and alphabet is None:
        from wordladder._core.words.recoding import recoded

        for names in builder.names.values():  # as in pack_raw
            names.get()
        builder, letters = recoded(builder, spelling)
        alphabet = Alphabet(spelling.letters, letters)
    packed = packed_on_demand(builder)
    return Engine(packed, builder.count, builder.weighted, moves, spelling, source, alphabet)


@cython.final
cdef class Engine:
    """Words are packed a length at a time, when first asked about. Safe to share."""

    def __cinit__(
        self, dict packed not None, size_t entries, bint weighted, tuple moves not None, spelling,
        source, alphabet, dict caches=None, Allowance allowance=None,
    ):
        """``caches`` has what a saved graph holds for each subgraph, under its length or 0."""
        self.packed, self.entries, self.weighted = packed, entries, weighted
        self.moves, self.move_bits, self.lengths = moves, bits_of(moves), tuple(sorted(packed))
        self.spelling, self.source, self.alphabet = spelling, source, alphabet
        self.exact = not spelling.normalises and spelling.letters != "spaced"
        self.made, self.allowance = {}, allowance or Allowance()
        self.empty = Subgraph(new_lexicon([], alphabet), self.move_bits, self.allowance, None)
        groups = {}
        for length in self.lengths:
            key = 0 if self.move_bits & INSERT_DELETE else length
            groups.setdefault(key, []).append(packed[length])
        for key, group in groups.items():
            cache = caches and caches.get(key)
            self.made[key] = Once(
                make_subgraph, group, self.move_bits, alphabet, entries, self.allowance, cache
            )

    def with_added(self, dict added not None, bint weighted):
        """Return an engine with more words. With an alphabet, their letters must be in it.

        ``added`` maps each word to its frequency, or to None to leave a listed word's alone.
        """
        cdef Builder builder = Builder(weighted)
        cdef dict packed = dict(self.packed), changes = {}
        for word, frequency in added.items():
            word = self.empty.lexicon.coded(<str?>word)
            changes.setdefault(len(word), {})[word] = frequency
        for length, wanted in changes.items():
            listed = new_lexicon([packed[length].get()] if length in packed else [], None)
            add_changed(builder, listed, wanted)
        return self.with_packed(packed | packed_on_demand(builder), weighted)

    def with_packed(self, dict packed not None, bint weighted):
        """Return an engine of other packed words, which shares the lengths that are the same."""
        cdef Engine engine = Engine(
            packed, self.entries, weighted, self.moves, self.spelling, self.source, self.alphabet,
            None, self.allowance,
        )
        for length in engine.lengths:
            if length in self.made and packed[length] is self.packed[length]:
                engine.made[length] = self.made[length]
        return engine

    def with_rules(self, tuple moves not None, source):
        """Return an engine of the same words, with other moves or another source."""
        return Engine(
            self.packed, self.entries, self.weighted, moves, self.spelling, source, self.alphabet
        )

    def packed_words(self, size_t length):
        return self.packed[length].get()

    def with_words(self, frequencies, bint weighted=True):
        """Return an engine like this one, of other words: pairs of a word and its frequency."""
        cdef Builder builder = Builder(weighted)
        builder.add_frequencies(frequencies)
        return new_engine(builder, self.moves, self.spelling, self.source)

    cpdef Subgraph subgraph(self, size_t length):
        """Return the subgraph that a word of this length belongs to, listed or not."""
        cdef Once once = self.made.get(0 if self.move_bits & INSERT_DELETE else length)
        return self.empty if once is None else once.get()

    cpdef Subgraph subgraph_of(self, str word):
        return self.subgraph(len(word) if self.alphabet is None else self.spelling.length(word))

    def subgraphs(self):
        """Return every subgraph, shortest words first."""
        return make_all(list(self.made.values()), self.entries)

    def __len__(self):
        return sum([subgraph.lexicon.count for subgraph in self.subgraphs()])

    def __contains__(self, str word not None):
        return word in self.subgraph_of(word).lexicon

    def frequencies(self):
        """Yield each word with its frequency, shortest words first."""
        for subgraph in self.subgraphs():
            yield from ((word, subgraph.lexicon.frequency(word)) for word in subgraph.lexicon)

    def of_length(self, size_t length):
        return self.subgraph(length).lexicon.of_length(length)

    def is_step(self, str a not None, str b not None):
        """Whether one move turns ``a`` into ``b``, listed or not."""
        return is_step(a, b, self.move_bits, self.alphabet)

    def neighbors(self, word):
        """Check a word, and return the listed words one step from it, sorted."""
        word = self.spelled(word, "word")
        cdef Subgraph subgraph = self.subgraph_of(word)
        cdef Lexicon lexicon = subgraph.lexicon
        return lexicon.sorted_words(methods.neighbor_ids(subgraph, word, lexicon.find(word)))

    def only_length(self, str begin not None):
        """Return the code points in each word of a ladder from ``begin``, or 0 if they vary."""
        if self.move_bits & INSERT_DELETE or self.alphabet is not None:
            return 0
        return len(begin) if self.spelling.accents == "keep" else 0  # as œ becomes two

    cdef object spelled(self, object word, str where):
        # Most words need no checking in Python, which would take longer than the answer.
        if type(word) is str and stands_as_it_is(word, self.exact):
            return word
        if type(word) is str and self.alphabet is None and word in self:
            return word
        return self.spelling.word(word, where)

    def lists(self, word):
        """Whether anything, once spelled as the dictionary does, is one of its words."""
        if not isinstance(word, str) or not word:
            return False
        if type(word) is str and self.subgraph_of(word).lexicon.find(word) >= 0:
            return True
        if type(word) is str and stands_as_it_is(word, self.exact):
            return False
        return len(word) <= limits.WORD_LETTERS and self.spelling.normal(str.__str__(word)) in self

    def frequency(self, word):
        """Return the frequency of a word, or None if it is unlisted or there are none."""
        cdef Lexicon lexicon = self.subgraph_of(word).lexicon if type(word) is str else None
        cdef Py_ssize_t id = -1 if lexicon is None else lexicon.find(word)
        if id < 0:
            word = self.spelled(word, "word")
            lexicon = self.subgraph_of(word).lexicon
            id = lexicon.find(word)
        return frequency_of(lexicon, id) if self.weighted and id >= 0 else None

    cpdef object question(self, begin, end, avoid, unlisted_end):
        """Check a question's words, and spell them as the dictionary does."""
        begin, end = self.spelled(begin, "begin"), self.spelled(end, "end")
        return new_tuple(Question, (begin, end, checked_avoid(self, avoid, begin), unlisted_end))

    def query(self, question):
        """Return the question in terms of ids, or None if the rules allow no ladder at all."""
        begin, end, avoid, unlisted_end = question
        cdef Query query = planned(self, begin, end, avoid, unlisted_end)
        if query is not None:
            query.find_neighbors()
        return query

    def paths(self, question):
        """Return every shortest ladder, or None if there is none."""
        begin, end, avoid, unlisted_end = question
        return shortest_paths(planned(self, begin, end, avoid, unlisted_end))

    def ladder(self, begin, end, avoid, unlisted_end):
        """Check a question, and return its most familiar ladder or None."""
        cdef Query query = checked_query(self, begin, end, avoid, unlisted_end)
        if query is None or query.direct >= 0:
            return query and query.with_ends([])
        cdef bint is_ranked = self.weighted or self.unsuitable
        if not is_ranked and query.subgraph.lexicon.length_count == 1 and not query.has_detours():
            return first_ladder(query)  # all are as familiar
        cdef Workspace space = build_dag(query)
        if space is None:
            return None
        ladder = most_familiar(space.dag, query.begin, query.end, self.unsuitable, space.scratch)
        space.give_back()
        return ladder

    def distance(self, begin, end, avoid=(), unlisted_end=False):
        """Check a question, and return its fewest steps or None."""
        cdef Subgraph subgraph
        cdef word_id source, target
        # Words that are listed need no checking, which would take longer than labels do to answer.
        if type(begin) is str and type(end) is str and type(avoid) is tuple and not avoid:
            subgraph = self.subgraph_of(begin)
            source, target = subgraph.lexicon.find(begin), subgraph.lexicon.find(end)
            if NONE not in (source, target):
                return methods.distance_between(
                    subgraph, listed_end(&source), listed_end(&target), None
                )
        return fewest_steps(checked_query(self, begin, end, avoid, unlisted_end))


cdef object checked_avoid(Engine engine, object avoid, str begin):
    if type(avoid) is tuple and not avoid:
        return NOTHING
    cdef Subgraph subgraph = engine.subgraph_of(begin)
    with cython.critical_section(subgraph):
        usable = subgraph.usable_avoid
    if type(avoid) is not frozenset or usable is None or usable() is not avoid:
        avoid = avoided_words(avoid, engine.spelling, engine.only_length(begin), subgraph.lexicon)
        if type(avoid) is frozenset and subgraph is not engine.empty:
            with cython.critical_section(subgraph):
                subgraph.usable_avoid = ref(avoid)
    return avoid


cdef Query checked_query(Engine engine, begin, end, avoid, unlisted_end):
    # Making a Question on the way would add a fifth to the time of a ladder from a table.
    begin, end = engine.spelled(begin, "begin"), engine.spelled(end, "end")
    return planned(engine, begin, end, checked_avoid(engine, avoid, begin), unlisted_end)


cdef Query planned(Engine engine, begin, end, avoid, unlisted_end):
    cdef Query query = plan_query(engine.subgraph_of(begin), begin, end, avoid, unlisted_end)
    if query is None and engine.exact and end not in engine:
        if end + "\n" in engine or end + "\r\n" in engine or end + "\r" in engine:
            warn_of_line_ends(end)
    return query


def distance_among(words, begin, end, bint unlisted_end, spelling):
    """Return the fewest steps, or None, among words that will be asked nothing else."""
    cdef int64_t steps = NEEDS_EDGES
    if not (type(begin) is str and stands_as_it_is(begin, True)):
        begin = spelling.word(begin, "begin")
    if not (type(end) is str and stands_as_it_is(end, True)):
        end = spelling.word(end, "end")
    cdef Builder builder = builder_of(words, len(begin))
    cdef OneCallSearch search = OneCallSearch(builder, begin, end, unlisted_end)
    if search.applies:
        if methods.choose_method(None, methods.ONLY_QUESTION, 1, 0) == methods.ONE_CALL:
            steps = search.run()
    if steps == NEEDS_EDGES or (steps == UNREACHED and len(builder.raw_by_length) > 1):
        return new_engine(builder, ("change",), spelling).distance(begin, end, (), unlisted_end)
    return None if steps == UNREACHED else steps


cdef int add_changed(Builder builder, Lexicon listed, dict wanted) except -1:
    # Add one length's words as they are to be, or none if nothing would change.
    cdef Buffer dropped = zeroed(listed.count, 1), letters = Buffer()
    cdef Py_ssize_t id
    cdef bint differs = False
    for word, frequency in wanted.items():
        id = listed.find(word)
        if id >= 0 and frequency is not None:
            (<uint8_t*>dropped.data)[id] = True
        if id < 0 or frequency is not None:
            builder.add(word, frequency or 0)
            differs = True
    for id in range(listed.count if differs else 0):
        if not (<uint8_t*>dropped.data)[id]:
            spell(listed.packed, id, <uint32_t*>letters.reserve(listed.packed.length, 4))
            add_letters(
                builder, letters.data, 4, listed.packed.length, Count(frequency_of(listed, id), 0)
            )
    return 0
