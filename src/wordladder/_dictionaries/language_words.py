"""Other languages' words, from simplemma, and their counts, from wordfreq."""

from collections.abc import Collection, Iterable, Iterator

from wordladder._base.characters import is_word
from wordladder._base.progress import Tally
from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._dictionaries.corrections import corrections_for
from wordladder._dictionaries.language_evidence import Evidence, lemmas_of, subtitle_counts

SHORT = 5  # letters

_DOUBTFUL = 1e-3  # of its count is left to a word that may be a name, or borrowed


def language_engine(code: str, accents: str) -> Engine:
    if code == "eu":  # which only pyspellchecker has
        return subtitles_engine(code, accents, ("change",))
    evidence = Evidence(code)
    lemmas_of.cache_clear()
    return _engine_of(evidence, accents, _with_progress(evidence.lemmas))


def short_words_engine(code: str, accents: str) -> Engine:
    """It has some words of each greater length too, and so tells which lengths there are."""
    if code == "eu":
        return language_engine(code, accents)
    evidence, forms = Evidence(code, SHORT), []
    spelling, longer = _spelling_of(code, accents), set()
    for form in evidence.lemmas:
        if len(form) <= SHORT:
            forms.append(form)
        elif len(form) not in longer and evidence.is_listed_word(form):
            forms.append(form)
            longer.add(len(spelling.normal(form)))
    return _engine_of(evidence, accents, forms)


def _spelling_of(code: str, accents: str) -> Spelling:
    return Spelling(normalises=True, turkish=code == "tr").with_accents(accents)


def _engine_of(evidence: Evidence, accents: str, forms: Iterable[str]) -> Engine:
    """Choose among these of simplemma's forms, and the words that only wordfreq has."""
    spelling = _spelling_of(evidence.code, accents)
    builder, (plain, odd) = Builder(weighted=True), corrections_for(evidence.code)

    def spelled(word: str) -> str:
        return spelling.normal(word[:-1] + "ς" if word.endswith("σ") else word)

    counted, lengths = set(), set()
    for form in filter(evidence.is_listed_word, forms):
        word, key = form.lower(), form.casefold()  # wordfreq counts ß as ss, and ς as σ
        if share := evidence.shares.get(key, 0):
            counted.add(key)
            if word not in plain and (word in odd or evidence.is_doubtful(word, share)):
                share *= _DOUBTFUL
        builder.add(listed := spelled(word), _per_billion(share), word)
        lengths.add(len(listed))
    for word, share in evidence.shares.items():
        is_wanted = word not in counted and (word in plain or evidence.is_missing_word(word, share))
        # The short words' engine can foresee only those lengths that simplemma has.
        if is_wanted and len(spelled(word)) in lengths:
            builder.add(
                spelled(word), _per_billion(share if word in plain else share * _DOUBTFUL), word
            )
    return new_engine(builder, ("change",), spelling, Source(evidence.code, whole=True))


def _per_billion(share: float) -> float:
    return round(1e9 * share, 1)


def _with_progress(forms: Collection[str]) -> Iterator[str]:
    tally = Tally(len(forms))
    for place, form in enumerate(forms):
        if place % 10_000 == 0:
            tally(10_000)
        yield form


def subtitles_engine(code: str, accents: str, moves: tuple[str, ...]) -> Engine:
    """Return pyspellchecker's words."""
    builder, spelling = Builder(weighted=True), _spelling_of(code, accents)
    for entry, count in subtitle_counts(code).items():
        if is_word(word := spelling.normal(entry)):
            builder.add(word, count, entry)
    return new_engine(builder, moves, spelling, Source(code, whole=True))
