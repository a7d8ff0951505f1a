"""Other languages' words, from simplemma, and their counts, from wordfreq."""

from collections.abc import Collection, Iterable, Iterator

from wordladder._base.characters import is_word
from wordladder._base.progress import Tally
from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._dictionaries.corrections import corrections_for
from wordladder._dictionaries.language_evidence import Evidence, subtitle_counts

_DOUBTFUL = 1e-3  # of its count is left to a word that may be a name, or borrowed


def language_engine(code: str, accents: str) -> Engine:
    if code == "eu":  # which only pyspellchecker has
        return subtitles_engine(code, accents, ("change",))
    evidence = Evidence(code)
    return _engine_of(evidence, accents, _with_progress(evidence.lemmas), evidence.shares)


def _engine_of(
    evidence: Evidence, accents: str, forms: Iterable[str], used: Iterable[str]
) -> Engine:
    """Choose among these of simplemma's ``forms``, and of the words that wordfreq saw ``used``."""
    spelling = Spelling(normalises=True, turkish=evidence.code == "tr", accents=accents)
    builder, (plain, odd) = Builder(weighted=True), corrections_for(evidence.code)

    def add(word: str, share: float) -> None:
        builder.add(spelling.normal(_with_final_sigma(word)), round(1e9 * share, 1), word)

    counted = set()
    for form in filter(evidence.is_listed_word, forms):
        word, key = form.lower(), form.casefold()  # wordfreq counts ß as ss, and ς as σ
        if share := evidence.shares.get(key, 0):
            counted.add(key)
            if word not in plain and (word in odd or evidence.is_doubtful(word, share)):
                share *= _DOUBTFUL
        add(word, share)
    for word in (it for it in used if it not in counted):
        if word in plain:
            add(word, evidence.shares[word])
        elif evidence.is_missing_word(word, share := evidence.shares[word]):
            add(word, share * _DOUBTFUL)
    return new_engine(builder, ("change",), spelling, Source(evidence.code, whole=True))


def _with_final_sigma(word: str) -> str:
    return word[:-1] + "ς" if word.endswith("σ") else word


def _with_progress(forms: Collection[str]) -> Iterator[str]:
    tally = Tally(len(forms))
    for place, form in enumerate(forms):
        if place % 10_000 == 0:
            tally(10_000)
        yield form


def subtitles_engine(code: str, accents: str, moves: tuple[str, ...]) -> Engine:
    """Return pyspellchecker's words."""
    builder, spelling = Builder(weighted=True), Spelling(normalises=True, accents=accents)
    for entry, count in subtitle_counts(code).items():
        if is_word(word := spelling.normal(entry)):
            builder.add(word, count, entry)
    return new_engine(builder, moves, spelling, Source(code, whole=True))
