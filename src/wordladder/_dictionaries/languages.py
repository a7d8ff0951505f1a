"""Other languages' words, from simplemma, and their counts, from wordfreq."""

import os
import re
import sys
from collections.abc import Mapping
from importlib.util import find_spec

from wordladder._base.characters import is_word, normalised
from wordladder._base.messages import shown
from wordladder._base.progress import Tally
from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._errors import MissingExtraError, WordLadderError

CODES = (
    *("ar", "bg", "ca", "cs", "da", "de", "el", "en", "es", "eu", "fa", "fi", "fr", "he", "hi"),
    *("hu", "id", "is", "it", "lt", "lv", "mk", "ms", "nb", "nl", "pl", "pt", "ro", "ru", "sk"),
    *("sl", "sv", "tr", "uk"),
)
WITHOUT_ACCENTS = ("es", "fr", "it", "pt")  # as their crosswords are

_METHOD = 1  # raise it when the words are chosen differently, so that caches are made again
_PACKAGES = {
    "simplemma": "simplemma",
    "wordfreq": "wordfreq",
    "spellchecker": "pyspellchecker",
    "platformdirs": "platformdirs",
}
_DOUBTFUL = 1e-3  # of its count is left to a word that may be a name, or borrowed
_VERY_COMMON = 2e-5  # a word that is used so often is taken even though simplemma lacks it
_COMMON = 1e-6  # likewise, if pyspellchecker has it
_OFTEN_SPOKEN = 1000  # times in pyspellchecker's subtitles, which lets in words such as "sport"
_FULLY_SPOKEN = ("de", "nl")  # where pyspellchecker has every familiar word's every form
_FEW_VOWELS = ("cs", "sk", "sl")  # where "vlk" is a word
_NEIGHBOURS = {"sv": "da", "uk": "ru"}  # whose words stray into the counts
# Old forms, abbreviations and misspellings that no rule catches. They are model-labelled.
_MISFITS = {"sv": {"äro", "äre", "bla", "pga", "fre", "resp", "hållt", "endå", "lungt", "dax"}}


def checked_code(code: object) -> str:
    """Return a language's code without its capitals or region."""
    name = re.split("[-_]", code.lower())[0] if isinstance(code, str) else ""
    name = "nb" if name == "no" else name
    if name not in CODES:
        raise WordLadderError(
            f"{shown(code)} is not a language's code; choose one of {', '.join(CODES)}"
        )
    return name


def data_stamp() -> str:
    """Return something that changes when the packages do, without the time to import them."""
    specs = [None if sys.modules.get(it, "") is None else find_spec(it) for it in _PACKAGES]
    if None in specs:
        names = " ".join(_PACKAGES.values())
        raise MissingExtraError(
            f"other languages need the extra 'languages'; run `\"{sys.executable}\" -m pip install "
            f"{names}`, or `pipx inject wordladder {names}`, or `uv pip install --python "
            f'"{sys.executable}" {names}`'
        )
    return f"{_METHOD} " + " ".join(str(os.stat(str(it.origin)).st_mtime_ns) for it in specs if it)


def language_engine(code: str, accents: str) -> Engine:
    if code == "eu":  # which only pyspellchecker has
        return subtitles_engine(code, accents, ("change",))
    import wordfreq
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    spelling = Spelling(normalises=True, turkish=code == "tr", accents=accents)
    lemmas = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)
    own, english = wordfreq.get_frequency_dict(code), wordfreq.get_frequency_dict("en")
    spoken, tally = _subtitle_counts(code), Tally(len(lemmas))
    builder, counted = Builder(weighted=True), {}
    for place, (form, lemma) in enumerate(lemmas.items()):
        if place % 10_000 == 0:
            tally(10_000)
        # German writes every noun with a capital. Elsewhere one marks a name.
        is_name = form != form.lower() or lemma != lemma.lower()
        # Old spellings such as ſ would share the count of today's.
        is_old = code not in ("de", "el") and form.lower() != form.casefold()
        is_barred = is_old or form.isupper() or (is_name and code != "de")
        if len(form) > 1 and is_word(form) and not is_barred:
            if (word := normalised(form, turkish=spelling.turkish)).casefold() in own:
                counted[word] = own[word.casefold()]
            else:
                builder.add(spelling.normal(word))
    for word, share in own.items():
        is_known = share >= (_COMMON if word in spoken else _VERY_COMMON)
        is_own = is_known and word.title() not in lemmas and english.get(word, 0) < share / 3
        is_loan = spoken.get(word, 0) > _OFTEN_SPOKEN and english.get(word, 0) < 5 * share
        if (is_own or is_loan) and word not in counted and len(word) > 1 and is_word(word):
            builder.add(spelling.normal(word), round(1e9 * share * _DOUBTFUL, 1), word)
    neighbour = wordfreq.get_frequency_dict(_NEIGHBOURS.get(code, "en"))
    for word, share in counted.items():
        is_stray = neighbour.get(word, 0) > 10 * share or word in _MISFITS.get(code, ())
        if is_stray or (code != "en" and _is_doubtful(word, share, code, lemmas, english, spoken)):
            share *= _DOUBTFUL
        builder.add(spelling.normal(word), round(1e9 * share, 1), word)
    return new_engine(builder, ("change",), spelling, Source(code, whole=True))


def _is_doubtful(
    word: str,
    share: float,
    code: str,
    lemmas: Mapping[str, str],
    english: Mapping[str, float],
    spoken: Mapping[str, int],
) -> bool:
    """Whether a word may owe its count to a name, to English, or to another spelling."""
    if english.get(word, 0) > share or (code in _FULLY_SPOKEN and word not in spoken):
        return True
    # Initials and clipped words have no vowel, or are nearly as common in English.
    is_clipped = word.isascii() and code not in _FEW_VOWELS and set(word).isdisjoint("aeiouy")
    if is_clipped or (len(word) <= 3 and english.get(word, 0) > share / 3):
        return True
    if code != "de":
        return word.title() in lemmas
    # wordfreq counts ß as ss. And a name, unlike a noun, is not much rarer in English.
    twins = (word.replace("ß", "ss"), word.replace("ss", "ß"))
    is_noun = word not in lemmas or lemmas[word] != lemmas[word].lower()
    is_name = is_noun and english.get(word, 0) > share / 8
    return (
        is_name
        or word.upper() in lemmas
        or any(spoken.get(it, 0) > spoken.get(word, 0) for it in twins)
    )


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
