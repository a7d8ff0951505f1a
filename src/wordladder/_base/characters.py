"""What counts as a letter, and the one normal form for words that come from files."""

import re
from itertools import groupby
from unicodedata import category, combining, is_normalized, normalize

_LONG_RUN_OF_MARKS = r"[^\w\s\x00-\u02ff]{64,}"
_CASED_BLANK = "\uab30"  # a small letter that no other composes with


def composed(text: str) -> str:
    """Return ``text`` in NFC, in time that is linear in its length."""
    if is_normalized("NFC", text):
        return text
    # Python puts marks in order by insertion, which is quadratic unless they are in order already.
    return normalize("NFC", re.sub(_LONG_RUN_OF_MARKS, _in_canonical_order, text))


def _in_canonical_order(run: re.Match[str]) -> str:
    apart = "".join(normalize("NFD", character) for character in run[0])
    stretches = groupby(apart, key=lambda character: combining(character) > 0)
    return "".join("".join(sorted(stretch, key=combining)) for _, stretch in stretches)


def normalised(text: str, *, turkish: bool = False) -> str:
    """Return ``text`` in NFC and lower case. Unlike ``casefold``, it leaves ß as one letter.

    >>> normalised("Maße"), normalised("İzmir"), len(normalised("co\\u0302te"))
    ('maße', 'izmir', 4)
    """
    if turkish:
        text = composed(text).replace("I", "ı")
    if text.isascii():
        return text.lower()
    # The small form of Σ depends on whether it ends the word, and a blank stands for a letter.
    if "Σ" in text and "_" in text and _CASED_BLANK not in text:
        return normalised(text.replace("_", _CASED_BLANK)).replace(_CASED_BLANK, "_")
    # İ is the only letter whose lower case is two code points. Some marks compose with a small
    # letter but not with its capital, hence the second pass.
    return composed(composed(text).replace("İ", "i").lower())


def is_letter(character: str) -> bool:
    return category(character)[0] in "LM"


def is_word(text: str) -> bool:
    """Whether ``text`` is letters and combining marks, and nothing else."""
    return text.isalpha() or (not text.isascii() and all(map(is_letter, text)))


def is_picture_word(text: str) -> bool:
    """The same where letters are graphemes, which may also be emoji or hold joiners."""
    return all(is_letter(it) or category(it) in ("So", "Sk", "Cf") for it in text)


def is_capitalised(text: str) -> bool:
    return text[:1] != text[:1].lower()


def looks_turkish(words: list[str]) -> bool:
    """Whether ı and İ are common enough to be the language's own, and not from a name or two."""
    if 2 * sum(map(str.istitle, words)) <= len(words):
        words = [word for word in words if not word.istitle()]
    telling = sum("ı" in word or "İ" in word for word in words)
    return 10 * telling > len(words) if telling > 1 else 4 * telling > len(words)


class _Unaccented(dict[int, str]):
    """For ``str.translate``. A letter is worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        base = normalize("NFD", chr(code))[0]
        self[code] = self.get(ord(base), base) if re.match(_ACCENTABLE, base) else chr(code)
        return self[code]


_ACCENTABLE = "[a-zß-ʯͰ-Ͽ]"  # small Latin and Greek letters
_UNACCENTED = _Unaccented(
    str.maketrans({"ñ": "ñ", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h"})
)


def without_accents(text: str) -> str:
    """Take the marks off small Latin and Greek letters in NFC, as crosswords do.

    >>> without_accents("père cœur año йод")
    'pere coeur año йод'
    """
    if text.isascii():
        return text
    plain = text.translate(_UNACCENTED)
    return plain if plain.isalpha() else re.sub(f"(?<={_ACCENTABLE})[\u0300-\u036f]+", "", plain)


def without_yo(text: str) -> str:
    """Russian crosswords write ё as е, though й stays a letter of its own."""
    return text.replace("ё", "е")
