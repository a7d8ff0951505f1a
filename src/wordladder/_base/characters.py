"""What counts as a letter, and the one normal form for words that come from files."""

from unicodedata import category, normalize


def normalised(text: str, *, turkish: bool = False) -> str:
    """Return ``text`` in NFC and lower case. Unlike ``casefold``, it leaves ß as one letter.

    >>> normalised("Maße"), normalised("İzmir"), len(normalised("co\\u0302te"))
    ('maße', 'izmir', 4)
    """
    if turkish:
        text = normalize("NFC", text).replace("I", "ı")
    if text.isascii():
        return text.lower()
    # İ is the only letter whose lower case is two code points. Some marks compose with a small
    # letter but not with its capital, hence the second pass.
    return normalize("NFC", normalize("NFC", text).replace("İ", "i").lower())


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
