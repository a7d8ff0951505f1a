"""What simplemma, wordfreq and pyspellchecker say of a language's words, and rules to judge them.

A word's share is its part of all the words that are used. The lists in corrections/ overrule these.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import inf

from wordladder._base.characters import is_word

_VERY_COMMON = 2e-5  # a word that is used so often is taken even though simplemma lacks it
_COMMON = 1e-6  # likewise, if pyspellchecker has it
_OFTEN_SPOKEN = 1000  # times in pyspellchecker's subtitles, which lets in words such as "sport"
_VOWEL = re.compile(r"[^b-df-hj-np-tv-xz]|.[lr].")  # as the l is in Czech "vlk"
_OLD_LETTER = re.compile("[ſßﬀ-ﬆ]")  # whose word would share the count of today's spelling
_LATIN = re.compile("[a-zß-ʯ]")


class Evidence:
    """It has the shares of only the words of up to ``longest`` letters."""

    def __init__(self, code: str, longest: float = inf) -> None:
        self.code, self.lemmas, self._spoken = code, lemmas_of(code), subtitle_counts(code)
        # wordfreq spells some letters with more than one, as it does ß.
        self.shares, self._english = _shares(code, longest + 2), _shares("en", longest)

    def is_listed_word(self, form: str) -> bool:
        """Whether one of simplemma's forms is a word, and no name, initials or old spelling."""
        if len(form) < 2 or not is_word(form) or form.isupper():
            return False
        if self.code == "de":  # which writes every noun with a capital
            return True
        is_name = _has_a_capital(form) or _has_a_capital(self.lemmas[form])
        return not (is_name or _OLD_LETTER.search(form))

    def is_missing_word(self, word: str, share: float) -> bool:
        """Whether something that simplemma lacks is used so much that it must be a word."""
        in_english, spoken = self._english.get(word, 0), self._spoken.get(word, 0)
        is_common = share >= (_COMMON if spoken else _VERY_COMMON)
        is_own = is_common and in_english < share / 3 and word.title() not in self.lemmas
        is_loan = spoken > _OFTEN_SPOKEN and in_english < 5 * share
        return (is_own or is_loan) and len(word) > 1 and is_word(word)

    def is_doubtful(self, word: str, share: float) -> bool:
        """Whether a word may owe its count to something else that is spelled like it."""
        if self.code == "en":
            return False
        in_english = self._english.get(word, 0) / share  # how many times as common it is there
        return (
            in_english > 1
            or _is_clipped(word, in_english)
            or self._is_a_name(word, in_english)
            or self._has_a_commoner_twin(word)
        )

    def _is_a_name(self, word: str, in_english: float) -> bool:
        """Polish "Kot" is a surname too. But a name that is in use turns up in English as well.

        A capitalised form whose lemma is not capitalised only started a sentence.
        """
        may_be_used = in_english > 1 / 30 or not _LATIN.match(word)
        return may_be_used and _has_a_capital(self.lemmas.get(word.title(), ""))

    def _has_a_commoner_twin(self, word: str) -> bool:
        """wordfreq counts ß as ss."""
        twins = {word.replace("ß", "ss"), word.replace("ss", "ß")} - {word}
        return any(self._spoken.get(it, 0) > self._spoken.get(word, 0) for it in twins)


@lru_cache(maxsize=1)
def lemmas_of(code: str) -> Mapping[str, str]:
    """They are slow to read, and are often wanted for the short words and then for the rest."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)


def _shares(code: str, longest: float) -> dict[str, float]:
    import wordfreq

    bands = enumerate(wordfreq.get_frequency_list(code))  # each a centibel below the last
    shares = ((wordfreq.cB_to_freq(-place), words) for place, words in bands)
    return {word: share for share, words in shares for word in words if len(word) <= longest}


def subtitle_counts(code: str) -> Mapping[str, int]:
    from spellchecker import SpellChecker

    if code not in SpellChecker.languages():
        return {}
    return SpellChecker(language=code).word_frequency.dictionary


def _is_clipped(word: str, in_english: float) -> bool:
    """Initials and clipped words have no vowel, or are nearly as common in English."""
    return not _VOWEL.search(word) or (len(word) <= 3 and in_english > 1 / 3)


def _has_a_capital(text: str) -> bool:
    return text != text.lower()
