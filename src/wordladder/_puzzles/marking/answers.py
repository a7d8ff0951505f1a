"""Reads an answer as people and language models write it."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

from wordladder._base.characters import is_letter
from wordladder._files.json_text import check_depth

_TAGGED = re.compile(r"<answer>([^<]*+(?:<(?!/?answer>)[^<]*+)*+)</answer>", re.IGNORECASE)
_THOUGHT = "think(?:ing)?|thoughts?|reason(?:ing)?|scratch_?pad|reflection|analysis|inner_monologue"
_THOUGHT_OPENS = rf"<(?:\w+:)?(?:{_THOUGHT})(?: [^<>]*)?>|◁think▷"
# A rung may be in square brackets too, so such a tag must start a line that no arrow carries on.
_THOUGHT_OPENS += rf"|(?:\A|(?<!\]\n)(?<=\n))[ \t]*+\[(?:{_THOUGHT})\](?![ \t]*+[-=→,]|\s*+\[)"
_THOUGHT_OPENS += r"|<\|begin_of_thought\|>|<\|channel\|>analysis"
_THOUGHT_CLOSES = rf"</(?:\w+:)?(?:{_THOUGHT})>|\[/(?:{_THOUGHT})\]|◁/think▷"
_THOUGHT_CLOSES += r"|<\|end_of_thought\|>|<\|channel\|>final"
_THOUGHT_MARK = re.compile(f"(?i)({_THOUGHT_OPENS})|({_THOUGHT_CLOSES})")
_THOUGHT_FENCE = re.compile(rf"(?is)```(?:{_THOUGHT})\n.*?(?:```|\Z)")
_ANSWER_KEY = re.compile(r"(?i)answer|ladder|solution|path|chain|sequence|words|steps|result")
_SPELLED_OUT = re.compile(r"(?<![\w'’-])[^\W\d_](?:([ -])[^\W\d_](?!\w))(?:\1[^\W\d_](?![\w'’]))*+")
_LABEL = re.compile(
    r"\A\W*+(?:[^\W\d_]++ ){0,4}(?:answer|ladder|solution)(?: is)?\**:", re.IGNORECASE
)
_FIRST_STEP = re.compile(r"\bstep ?[01] ?[:.)]", re.IGNORECASE)
_STEP = re.compile(r"\bstep ?[0-9]+ ?[:.)]", re.IGNORECASE)
_REMARK = re.compile(
    r"""(?x) (?<! [\w*] ) ( [\w*]++ ["”]? ) [ ]*+
    (?! \( [0-9]{1,2} \) [ ] ["“'*`]*+ \w )  # which numbers the next word
    (?: \( ( [^()\n]*+ ) \) | \[ \w [ ]? (?: → | -> ) [ ]? \w \] )"""
)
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
    """Return what stands outside <think> tags and their like, either of which may be missing."""
    first, *rest = _THOUGHT_MARK.split(_THOUGHT_FENCE.sub("", text))
    kept, depth = [first], 0
    for opens, part in zip(rest[::3], rest[2::3], strict=True):
        if not opens and not depth:
            kept.clear()
        depth = depth + 1 if opens else max(0, depth - 1)
        kept += [] if depth else [part]
    return "\n".join(kept)


def reply_in_chat(answer: Any) -> Any:
    """Return the text of the assistant's last message. What is not a chat stays as it is."""
    messages = [answer] if isinstance(answer, Mapping) else answer
    is_list = isinstance(messages, list | tuple) and messages
    if not (is_list and all(isinstance(it, Mapping) and "role" in it for it in messages)):
        return answer
    replies = [it.get("content") for it in messages if it["role"] in ("assistant", "model")]
    parts = replies[-1] if replies else ""
    if isinstance(parts, list | tuple):  # of which thoughts and calls to tools have no "text"
        return "\n".join(str(it.get("text", "") if isinstance(it, Mapping) else it) for it in parts)
    return str(parts or "")


def answer_in_json(answer: object) -> object:
    """Return what a JSON object gives as its answer, which is its last. All else stays as it is."""
    if isinstance(answer, str):
        text = answer.strip().strip("`").removeprefix("json").strip()
        with suppress(ValueError):
            check_depth(text)
            return answer_in_json(json.loads(text)) if text.startswith("{") else answer
    if not isinstance(answer, Mapping):
        return answer
    said = {
        str(key): it
        for key, it in answer.items()
        if isinstance(it, str | list | Mapping)
        and not re.search(f"(?i){_THOUGHT}|explan", str(key))
    }
    keys = [key for key in said if _ANSWER_KEY.search(key)]
    if not keys and any(answer.get(key, "") is None for key in ("ladder", "path", "solution")):
        return []
    keys = keys or list(said)
    # "steps" may only describe a ladder that another key holds.
    keys.sort(key=lambda key: (key.lower() != "steps", "answer" in key.lower()))
    value = said[keys[-1]] if keys else ""
    if isinstance(value, list) and value and all(isinstance(it, Mapping) for it in value):
        if "word" not in value[0]:
            return json.dumps(value)
        words, first = [it.get("word", "") for it in value], said.get("start")
        return words if first in (None, words[0]) else [first, *words]
    return answer_in_json(value) if isinstance(value, Mapping) else value


def joined_up(text: str, length: int) -> str:
    """Return the text with words that are spelled out, as in "C O L D", written as usual."""

    def joined(found: re.Match[str]) -> str:
        letters = found[0][::2]
        if len(letters) % length == 0:
            return " ".join(letters[at : at + length] for at in range(0, len(letters), length))
        return letters if len(letters) > 2 else found[0]

    return _SPELLED_OUT.sub(joined, text) if length > 1 else text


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
    word, remark = _EMPHASIS.sub("", found[1]).lower().rstrip('"”'), (found[2] or "").lower()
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
            it if is_plain_letter(it) or it.isdigit() or it in "*_`" else " " for it in token
        )
        for piece in (part for it in spaced.split() for part in _unemphasised(it, known_form)):
            known = known_form(piece)
            if known or not (piece.isdigit() and len(piece) <= 2):
                words.append(known or piece)
    return words


def is_plain_letter(character: str) -> bool:
    """Unicode classes two parts of an emoji with the accents, and so as letters."""
    return is_letter(character) and character not in "\ufe0f\u20e3"


def _unemphasised(piece: str, known_form: Callable[[str], str | None]) -> list[str]:
    """Emphasis may pick out a letter within a word, or be all that stands between two words."""
    parts = list(filter(None, _EMPHASIS.split(piece)))
    if not parts or (
        not known_form("".join(parts)) and all(len(it) > 1 and known_form(it) for it in parts)
    ):
        return parts
    return ["".join(parts)]
