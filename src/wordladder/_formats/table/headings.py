"""The role that each heading names, in whatever file it stands."""

import re
from functools import lru_cache

from wordladder._formats.table.lines import unquoted

# In order of preference.
WORD_HEADINGS = (
    *("word", "words", "wordlist", "spelling", "ortho", "headword", "term", "token", "entry"),
    *("lemma", "sequence", "wort", "mot", "palabra", "parola", "palavra", "słowo", "слово"),
)
# Headings are compared in lower case, without spaces, hyphens or underscores.
_ROLES = {
    "word": "|".join((*WORD_HEADINGS, "terms|front|vocab(ulary)?|(key|spelling)words?")),
    "sounds": "phon(es?|emes?|etic|ology)?|sounds|pronunciation|ipa|transcription",
    "clue": r"(word|start|end|short)?(clue|meaning|defin[iu]\w+|def|hint|gloss|description)s?|back"
    "|pista|significado|bedeutung|hinweis|définition|indice",
    "frequency": r"\w*freq(uency|count)?|counts?",
    "cost": "costs?|penalty|penalties|price|toll|kosten|coût|coste|costo",
    "ladder": "(word|solution|optimal|shortest)?(ladder|solution|path|chain|rungs)",
    "rung": "(rung|step|word)[0-9]+|rung|middle",
    "answer": "answer",
    "date": "(publish|publication|release|puzzle)?(date|day)|datum|fecha|jour|when",
    "numbering": r"id|no\.?|nr\.?|#|index|number|puzzle",
    "measure": r"\w*rank|(word)?(length|len)|letter(s|count)|syllables|par|steps|cdcount|lg10\w+",
    "remark": "pos|partofspeech|tags?|type|class|category|level|week|topic|theme|title|caption"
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


def heading_key(heading: str) -> str:
    """pandas heads a column that had no heading "Unnamed: 3"."""
    key = unquoted(heading.strip()).lower()
    return "" if key == "#n/a" or key.startswith("unnamed: ") else key


def role_of(heading: str) -> str:
    """Return the role that a heading names whatever stands beside it, or "" if it is unknown."""
    found = _ROLE.fullmatch(_plain(heading))
    return str(found.lastgroup) if found else ""


@lru_cache(maxsize=64)  # each record of JSON has its own headings
def roles_of(headings: tuple[str, ...]) -> tuple[str, ...]:
    """
    >>> roles_of(("No", "Start word", "Goal word", "Solution", "Teacher"))
    ('numbering', 'begin', 'end', 'ladder', '')
    """
    plain = list(map(_plain, headings))
    begin, end = _ends_among(plain)
    ends = {begin: "begin", end: "end", "": ""}
    return tuple(ends.get(heading) or role_of(heading) for heading in plain)


def _ends_among(headings: list[str]) -> tuple[str, str]:
    """Return the headings of the first and last words, or "" where there is none."""
    named = [next(filter(end.fullmatch, headings), "") for end in (_BEGIN_WORD, _END_WORD)]
    for begin, end in (_ENDS[0], named, *_ENDS[1:]):
        are_rungs = begin == "word1" and "word3" in headings
        if begin and end and begin in headings and end in headings and not are_rungs:
            return begin, end
    return named[0] or next((name for name in headings if name in ("begin", "start")), ""), ""


def _plain(heading: str) -> str:
    return re.sub(r"[\s_*:-]", "", heading_key(heading[:100]))
