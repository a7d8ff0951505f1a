"""What counts as a letter, and the one normal form for words that come from files."""

from unicodedata import category, normalize


def normalised(text: str) -> str:
    """Return ``text`` in NFC and lower case. Unlike ``casefold``, it leaves ß as one letter.

    >>> normalised("Maße"), normalised("İzmir"), len(normalised("co\\u0302te"))
    ('maße', 'izmir', 4)
    """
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


def is_capitalised(text: str) -> bool:
    return text[:1] != text[:1].lower()
