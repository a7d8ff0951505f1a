"""Other languages' words and counts, from pyspellchecker."""

from wordladder._base.characters import is_word, normalised
from wordladder._base.messages import shown
from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._errors import MissingExtraError, WordLadderError


def language_engine(source: Source, moves: tuple[str, ...]) -> Engine:
    try:
        from spellchecker import SpellChecker
    except ImportError:
        raise MissingExtraError(
            "other languages need the extra 'languages'; run: pip install pyspellchecker"
        ) from None
    codes = sorted(SpellChecker.languages())
    if not isinstance(source.name, str) or source.name not in codes:
        raise WordLadderError(
            f"{shown(source.name)} is not a language's code; choose one of {', '.join(codes)}"
        )
    builder = Builder(weighted=True)
    for entry, count in SpellChecker(language=source.name).word_frequency.items():
        if is_word(word := normalised(entry)):
            builder.add(word, count, entry)
    return new_engine(builder, moves, Spelling(normalises=True), source)
