"""Says what role a heading gives its column. Every reader of tables uses it."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from wordladder._files.rows import heading_key

LATEST_HEADER = 10  # title rows may put the header this far down

# In order of preference.
WORD_HEADINGS = (
    *("word", "words", "wordlist", "spelling", "ortho", "headword", "term", "token", "entry"),
    *("lemma", "sequence", "wort", "mot", "palabra", "parola", "palavra", "słowo", "слово"),
)
# Headings are compared in lower case, without spaces, hyphens or underscores.
_ROLES = {
    "word": "|".join((*WORD_HEADINGS, "terms|front|vocab(ulary)?|(key|spelling)words?")),
    "clue": r"(word|start|end|short)?(clue|meaning|defin[iu]\w+|def|hint|gloss|description)s?|back"
    "|pista|significado|bedeutung|hinweis|définition|indice",
    "ladder": "(word|solution|optimal|shortest)?(ladder|solution|path|chain|rungs)",
    "rung": "(rung|step|word)[0-9]+|rung|middle",
    "answer": "answer",
    "count": r"\w*freq(uency|count)?|count",
    "other": r"id|no\.?|nr|#|index|rank|length|len|pos|partofspeech|tags?|type|class|category|level"
    "|notes?|comments?|example|sentence|translation",
}
_ROLE = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _ROLES.items()))
# These are words too, so they are headings only in pairs.
_ENDS = (
    *(("begin", "end"), ("start", "end"), ("source", "target"), ("from", "to"), ("first", "last")),
    *(("word1", "word2"), ("start", "target"), ("start", "goal"), ("start", "finish")),
)
_BEGIN_WORD = re.compile(r"(?=.*word)(word)?(begin|start(ing)?|source|from|first|initial|a)(word)?")
_END_WORD = re.compile(r"(?=.*word)(word)?(end(ing)?|target|goal|to|last|final|finish|b)(word)?")


def role_of(heading: str) -> str:
    """Return the role that a heading names whatever stands beside it, or "" if it is unknown."""
    found = _ROLE.fullmatch(_plain(heading))
    return str(found.lastgroup) if found else ""


def roles_of(headings: Iterable[str]) -> list[str]:
    """Return a name for each column: "begin", "end", another role, or else its own heading.

    >>> roles_of(["No", "Start word", "Goal word", "Solution", "steps"])
    ['no', 'begin', 'end', 'ladder', 'steps']
    """
    return list(_roles_of(tuple(headings)))


@lru_cache(maxsize=64)  # each line of JSON has its own headings
def _roles_of(headings: tuple[str, ...]) -> list[str]:
    keys = [heading_key(it.strip()) for it in headings]
    plain = list(map(_plain, keys))
    begin, end = _ends_among(plain)
    ends = {begin: "begin", end: "end", "": ""}
    roles = [ends.get(it) or role_of(key) for it, key in zip(plain, keys, strict=True)]
    roles = [it if it != "clue" or not end else "" for it in roles]  # a puzzle's clues are its own
    # A heading that is the role's own name keeps it from any other.
    return [
        role if role not in ("", "count", "other") and (role == "rung" or role not in keys) else key
        for role, key in zip(roles, keys, strict=True)
    ]


def _ends_among(headings: list[str]) -> tuple[str, str]:
    """Return the headings of the first and last words, or "" where there is none."""
    named = [next(filter(it.fullmatch, headings), "") for it in (_BEGIN_WORD, _END_WORD)]
    for begin, end in (*_ENDS, named):
        are_rungs = begin == "word1" and "word3" in headings
        if begin and end and begin in headings and end in headings and not are_rungs:
            return begin, end
    return named[0] or next((it for it in headings if it in ("begin", "start")), ""), ""


def are_field_names(keys: Collection[str]) -> bool:
    """Whether an object is one record. A glossary may define "word" too, among many others."""
    return 2 * sum(bool(role_of(it)) for it in keys) >= len(keys)


def _plain(heading: str) -> str:
    return re.sub(r"[\s_*:-]", "", heading_key(heading)[:100])
