"""Other languages' words, from simplemma, and their counts, from wordfreq."""

from collections.abc import Iterator, Mapping

from wordladder._base.characters import is_word, normalised
from wordladder._base.progress import Tally
from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder

_DOUBTFUL = 1e-3  # of its count is left to a word that may be a name, or borrowed
_VERY_COMMON = 2e-5  # a word that is used so often is taken even though simplemma lacks it
_COMMON = 1e-6  # likewise, if pyspellchecker has it
_OFTEN_SPOKEN = 1000  # times in pyspellchecker's subtitles, which lets in words such as "sport"
_FULLY_SPOKEN = ("de", "nl")  # where pyspellchecker has every familiar word's every form
_FEW_VOWELS = ("cs", "sk", "sl")  # where "vlk" is a word
_NEIGHBOURS = {"sv": "da", "uk": "ru"}  # whose words stray into the counts
# Old forms, abbreviations and misspellings that no rule catches. They are model-labelled.
_MISFITS = {"sv": {"äro", "äre", "bla", "pga", "fre", "resp", "hållt", "endå", "lungt", "dax"}}


def language_engine(code: str, accents: str) -> Engine:
    if code == "eu":  # which only pyspellchecker has
        return subtitles_engine(code, accents, ("change",))
    spelling = Spelling(normalises=True, turkish=code == "tr", accents=accents)
    builder, evidence = Builder(weighted=True), _Evidence(code)
    counted: dict[str, float] = {}
    for form in evidence.listed_forms():
        word = normalised(form, turkish=spelling.turkish)
        if word.casefold() in evidence.shares:
            counted[word] = evidence.shares[word.casefold()]
        else:
            builder.add(spelling.normal(word))
    for word, share in evidence.shares.items():
        if word not in counted and evidence.is_missing_word(word, share):
            builder.add(spelling.normal(word), round(1e9 * share * _DOUBTFUL, 1), word)
    for word, share in counted.items():
        if evidence.is_doubtful(word, share):
            share *= _DOUBTFUL
        builder.add(spelling.normal(word), round(1e9 * share, 1), word)
    return new_engine(builder, ("change",), spelling, Source(code, whole=True))


class _Evidence:
    """What the packages say of a language. A word's share is its part of all the words used."""

    def __init__(self, code: str) -> None:
        import wordfreq
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        self._code = code
        self._lemmas = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)
        self.shares: Mapping[str, float] = wordfreq.get_frequency_dict(code)
        self._english: Mapping[str, float] = wordfreq.get_frequency_dict("en")
        self._neighbour: Mapping[str, float] = wordfreq.get_frequency_dict(
            _NEIGHBOURS.get(code, "en")
        )
        self._spoken = _subtitle_counts(code)

    def listed_forms(self) -> Iterator[str]:
        """Yield simplemma's forms, without names, initials and old spellings."""
        tally = Tally(len(self._lemmas))
        for place, (form, lemma) in enumerate(self._lemmas.items()):
            if place % 10_000 == 0:
                tally(10_000)
            if len(form) > 1 and is_word(form) and not self._is_barred(form, lemma):
                yield form

    def _is_barred(self, form: str, lemma: str) -> bool:
        # German writes every noun with a capital. Elsewhere one marks a name.
        is_name = self._code != "de" and (form != form.lower() or lemma != lemma.lower())
        # Old spellings such as ſ would share the count of today's.
        is_old = self._code not in ("de", "el") and form.lower() != form.casefold()
        return is_name or is_old or form.isupper()

    def is_missing_word(self, word: str, share: float) -> bool:
        """Whether something that simplemma lacks is used so much that it must be a word."""
        in_english = self._english.get(word, 0)
        is_common = share >= (_COMMON if word in self._spoken else _VERY_COMMON)
        is_own = is_common and word.title() not in self._lemmas and in_english < share / 3
        is_loan = self._spoken.get(word, 0) > _OFTEN_SPOKEN and in_english < 5 * share
        return (is_own or is_loan) and len(word) > 1 and is_word(word)

    def is_doubtful(self, word: str, share: float) -> bool:
        """Whether a word may owe its count to something else that is spelled like it."""
        if self._is_stray(word, share):
            return True
        if self._code == "en":
            return False
        if self._is_borrowed(word, share) or self._is_clipped(word, share):
            return True
        if self._code == "de":
            return self._is_german_name(word, share) or self._has_a_commoner_twin(word)
        return word.title() in self._lemmas  # it is a name too

    def _is_stray(self, word: str, share: float) -> bool:
        return self._neighbour.get(word, 0) > 10 * share or word in _MISFITS.get(self._code, ())

    def _is_borrowed(self, word: str, share: float) -> bool:
        is_unspoken = self._code in _FULLY_SPOKEN and word not in self._spoken
        return is_unspoken or self._english.get(word, 0) > share

    def _is_clipped(self, word: str, share: float) -> bool:
        """Initials and clipped words have no vowel, or are nearly as common in English."""
        if self._code not in _FEW_VOWELS and word.isascii() and set(word).isdisjoint("aeiouy"):
            return True
        return len(word) <= 3 and self._english.get(word, 0) > share / 3

    def _is_german_name(self, word: str, share: float) -> bool:
        """Capitals do not tell. But a name, unlike a noun, is not much rarer in English."""
        is_noun = word not in self._lemmas or self._lemmas[word] != self._lemmas[word].lower()
        return (is_noun and self._english.get(word, 0) > share / 8) or word.upper() in self._lemmas

    def _has_a_commoner_twin(self, word: str) -> bool:
        """wordfreq counts ß as ss."""
        twins = (word.replace("ß", "ss"), word.replace("ss", "ß"))
        return any(self._spoken.get(it, 0) > self._spoken.get(word, 0) for it in twins)


def subtitles_engine(code: str, accents: str, moves: tuple[str, ...]) -> Engine:
    """Return pyspellchecker's words."""
    builder, spelling = Builder(weighted=True), Spelling(normalises=True, accents=accents)
    for entry, count in _subtitle_counts(code).items():
        if is_word(word := spelling.normal(entry)):
            builder.add(word, count, entry)
    return new_engine(builder, moves, spelling, Source(code, whole=True))


def _subtitle_counts(code: str) -> Mapping[str, int]:
    from spellchecker import SpellChecker

    if code not in SpellChecker.languages():
        return {}
    return dict(SpellChecker(language=code).word_frequency.dictionary)
