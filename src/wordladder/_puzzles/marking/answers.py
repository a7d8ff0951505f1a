"""Reads an answer as people and language models write it."""

import re
from collections.abc import Callable
from itertools import pairwise

from wordladder._base.characters import is_letter

_TAGGED = re.compile(r"<answer>([^<]*+(?:<(?!/?answer>)[^<]*+)*+)</answer>", re.IGNORECASE)
_THOUGHT_TAG = re.compile(r"(</?think(?:ing)?>)", re.IGNORECASE)
_LABEL = re.compile(
    r"\A\W*+(?:[^\W\d_]++ ){0,4}(?:answer|ladder|solution)(?: is)?\**:", re.IGNORECASE
)
_FIRST_STEP = re.compile(r"\bstep ?[01] ?[:.)]", re.IGNORECASE)
_STEP = re.compile(r"\bstep ?[0-9]+ ?[:.)]", re.IGNORECASE)
_REMARK = re.compile(r"(?<![\w*])([\w*]++) ?(?:\(([^()\n]*+)\)|\[\w ?(?:→|->) ?\w\])")
_EMPHASIS = re.compile(r"[*_`]+")
_EMPHASIS_TAG = re.compile(r"</?(?:b|i|u|em|strong)>")
_SPACED_SEPARATOR = re.compile(r"[\n,;→]|[-=]>")
_SPACED_PADDING = re.compile(r"""^(?:[0-9]+[.)] |[-*] |[\[("']+)|(?<![\])"'])[\])"']++$""")
_SEPARATOR = re.compile(r"[\s,;，、]+|(?<![-=])[-=]++>|\\(?:rightarrow|to)\b")


def read_answer(text: str, known_form: Callable[[str], str | None]) -> list[str]:
    """Return the words of an answer. ``known_form`` spells a known word, and else gives None.

    >>> read_answer("1. cat → 2. cot -> [dot].", lambda token: None)
    ['cat', 'cot', 'dot']
    """
    text = without_asides(_answer_part(text))
    lines = [words for line in text.splitlines() if (words := _words_in(line, known_form))]
    # A step a line: "cat -> cot", then "cot -> dot".
    if all(len(line) == 2 for line in lines) and all(a[1] == b[0] for a, b in pairwise(lines)):
        lines[1:] = [line[1:] for line in lines[1:]]
    return [word for line in lines for word in line]


def read_spaced_answer(text: str) -> list[str]:
    """The same for words that have spaces in them, between arrows, commas or line ends."""
    text = _answer_part(text).strip().removesuffix(".")
    words = (_SPACED_PADDING.sub("", it.strip()) for it in _SPACED_SEPARATOR.split(text))
    return [" ".join(word.split()) for word in words if word.strip()]


def without_thoughts(text: str) -> str:
    """Return what stands outside <think> tags, either of which may be missing."""
    kept: list[str] = []
    thinking = False
    for part in _THOUGHT_TAG.split(text):
        if _THOUGHT_TAG.fullmatch(part):
            if part[1] == "/" and not thinking:
                kept.clear()
            thinking = part[1] != "/"
        elif not thinking:
            kept.append(part)
    return "\n".join(kept)


def tagged_part(text: str) -> str:
    """Return what is in the last pair of <answer> tags, or all of the text if there is none."""
    tagged: list[str] = _TAGGED.findall(text)
    return tagged[-1] if tagged else text


def _answer_part(text: str) -> str:
    return _LABEL.sub("", tagged_part(text))


def without_asides(text: str) -> str:
    """Return the text without remarks in brackets, or labels such as "Step 1:"."""
    text = _REMARK.sub(_without_remark, _EMPHASIS_TAG.sub("*", text))
    return _STEP.sub("\n", text) if _FIRST_STEP.search(text) else text  # "step" is a word too


def _without_remark(found: re.Match[str]) -> str:
    word, remark = _EMPHASIS.sub("", found[1]).lower(), (found[2] or "").lower()
    # Brackets may also hold a rung: after its number, or where it is the next step.
    numbered = word.isdigit() and len(word) <= 2 and " " not in remark
    is_step = len(remark) == len(word) and sum(map(str.__ne__, word, remark)) == 1
    return found[0] if numbered or is_step else found[1] + " "


def _words_in(line: str, known_form: Callable[[str], str | None]) -> list[str]:
    words = []
    for token in filter(None, _SEPARATOR.split(line)):
        # A known word keeps its punctuation; anything else is broken up at it.
        if known := known_form(token) or known_form(token.strip("[](){}\"'.") or token):
            words.append(known)
            continue
        numbering = re.match(r"\(?[0-9]{1,3}[.):](?![0-9])", token)
        token = token[numbering.end() :] if numbering else token
        spaced = "".join(
            it if is_letter(it) or it.isdigit() or it in "*_`" else " " for it in token
        )
        for piece in (part for it in spaced.split() for part in _unemphasised(it, known_form)):
            known = known_form(piece)
            if known or not (piece.isdigit() and len(piece) <= 2):
                words.append(known or piece)
    return words


def _unemphasised(piece: str, known_form: Callable[[str], str | None]) -> list[str]:
    """Emphasis may pick out a letter within a word, or be all that stands between two words."""
    parts = list(filter(None, _EMPHASIS.split(piece)))
    if not parts or (
        not known_form("".join(parts)) and all(len(it) > 1 and known_form(it) for it in parts)
    ):
        return parts
    return ["".join(parts)]
