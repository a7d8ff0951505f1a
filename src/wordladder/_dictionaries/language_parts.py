"""Gives as much of a language as is asked for, and works out no more of it than that needs."""

from collections.abc import Callable
from functools import partial

from wordladder._base.checks import checked_accents, checked_count
from wordladder._base.letters import CODE_POINTS, checked_letters
from wordladder._base.sources import FAMILIAR_TOP
from wordladder._core.engine import Engine, new_engine
from wordladder._core.support.threads import Once
from wordladder._core.words.builder import Builder
from wordladder._dictionaries import language_words, languages
from wordladder._dictionaries.language_cache import LanguageCache
from wordladder._dictionaries.ranking import commonest
from wordladder._errors import WordLadderError


def language(code: str, accents: str | None, letters: str | None, top: int | None) -> Engine:
    code, cache = languages.checked_code(code), LanguageCache(languages.data_versions())
    custom = "ignore" if code in languages.WITHOUT_ACCENTS else "keep"
    accents = checked_accents(custom if accents is None else accents)
    custom = "graphemes" if code in languages.IN_GRAPHEMES else CODE_POINTS
    letters = checked_letters(custom if letters is None else letters)
    if letters == "spaced":
        raise WordLadderError("a language's letters are code-points or graphemes, and not spaced")
    name = f"{code}-{accents}"
    whole = partial(cache.get, name, partial(language_words.language_engine, code, accents))
    if letters != CODE_POINTS:
        name += f"-{letters}"
        whole = partial(cache.get, name, partial(_split_into, letters, whole))
    elif top is None and not cache.has(name):
        short = cache.get(
            f"{name}-short", partial(language_words.short_words_engine, code, accents)
        )
        return _short_words_first(short, Once(whole))
    if top is None or checked_count(top, "top", least=1) > FAMILIAR_TOP:
        return commonest(whole(), top)
    familiar = cache.get(f"{name}-familiar", lambda: commonest(whole(), FAMILIAR_TOP))
    return familiar if top == FAMILIAR_TOP else commonest(familiar, top)


def _split_into(letters: str, whole: Callable[[], Engine]) -> Engine:
    engine, builder = whole(), Builder(weighted=True)
    builder.add_frequencies(engine.frequencies())
    spelling = engine.spelling._replace(letters=letters)
    return new_engine(builder, engine.moves, spelling, engine.source)


def _short_words_first(short: Engine, whole: Once) -> Engine:
    """The longer words are most of the work, so they wait until a question needs them."""

    def words_of(length: int) -> object:
        return (short if length <= language_words.SHORT else whole.get()).packed_words(length)

    return short.with_packed({it: Once(words_of, it) for it in short.lengths}, short.weighted)
