"""Finds the word in an entry that is written as a dictionary or a teacher writes it."""

import re

from wordladder._base.characters import is_word

# Articles, and the marks of an infinitive or reflexive verb.
_ARTICLES_OF = {
    "en": "a an the to",
    "de": "der die das ein eine sich",
    "fr": "le la les un une se",
    "es": "el los las una",
    "it": "il lo gli uno",
    "pt": "o os um uma",
    "nl": "de het een",
    "sv, da and nb": "en ett et ei att å",
}
ARTICLES = " ".join(_ARTICLES_OF.values()).split()
_ONE = f"(?i:{'|'.join(ARTICLES)})"
ARTICLE = rf"(?:{_ONE}(?:/{_ONE})*[ \xa0]++|[Ll]['’] ?)"
LABEL = r"(?:\([^()]*+\)|\[[^\[\]]*+\])"

_LABELS = re.compile(LABEL)
# After a comma may come the article, or the plural: "Hase, der" and "der Hase, -n".
_ENTRY = re.compile(rf"({ARTICLE})?([^\s,]++)(?:, ?(?:{_ONE}|[-–¨\"]\S*+|{ARTICLE}\S++))?")
_VARIANT = re.compile(r"(?<=[^\W\d]{3})-[0-9]{1,2}$")  # numbered as a barcode is, or as READ(2)
_LONGEST = 200  # characters


def headword(entry: str) -> str | None:
    """Return the entry without an article or labels in brackets, or None if it is a phrase.

    >>> headword("der Hase, -n"), headword("(to) read [verb]"), headword("ice cream")
    ('Hase', 'read', None)
    """
    if entry.isalpha():
        return entry
    found = _parsed(entry)
    return found[2] if found and is_word(found[2]) else None


def has_article(entry: str) -> bool:
    found = _parsed(entry)
    return bool(found and found[1] and is_word(found[2]))


def _parsed(entry: str) -> re.Match[str] | None:
    if len(entry) > _LONGEST:
        return None
    return _ENTRY.fullmatch(_VARIANT.sub("", _LABELS.sub(" ", entry).strip()))
