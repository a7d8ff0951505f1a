"""Lists of quoted words in a program, in any of the usual languages."""

import re
from typing import NamedTuple

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document
from wordladder._wordlists.table import read_table

_OPENING = re.compile(
    r"""(?mx) ^ (?: [^\n"'\t]{0,200}? (?: = | \breturn\b | \bdefault\b | <- ) [^\n"'=]{0,100}? )?
    [\[({] \s* (?: (?: \#|// ) [^\n]* \s* )? u?["'`]"""
)
_TOKEN = re.compile(
    r"""(?x) (?P<comment> (?: \#|// ) [^\n]* | /\* (?s:.*?) (?: \*/|\Z ) )
    | u? (?P<quote>["'`]) (?P<text> (?: (?!(?P=quote)) [^\\\n] | \\. )*+ ) (?P=quote)?
      (?: \s*+ : \s*+ (?P<count> [-+.\w]++ ) )?
    | (?P<open> [\[({] ) | (?P<close> [\])}] ) | [^\s,\w] | \w++"""
)
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U(000[0-9a-fA-F]{5})|([\\'\"]))")
_NAME_END = re.compile(r"[\w)\]]")

Item = tuple[str, str | None]


class _Span(NamedTuple):
    """The strings between two brackets."""

    start: int
    stop: int
    after_name: bool


def recognises(document: Document) -> bool:
    return _OPENING.search("\n".join(line.strip() for line in document.sample[:50])) is not None


def read(document: Document, collector: Collector) -> None:
    lists = quoted_lists(document.text())
    if not lists:
        raise document.error("the list of quoted words is broken or cut off; mend it")
    if len(lists) > 1:
        document.note(f"joined the words of {len(lists):,} lists")
    items = [item for items in lists for item in items]
    rows = [(0, [word, count or ""]) for word, count in items]
    counted = any(count and count not in ("true", "True") for _, count in items)
    read_table(document, collector, [(0, ["word", "count" * counted]), *rows], headed=True)


def quoted_lists(text: str) -> list[list[Item]]:
    """Return the outermost brackets that hold only strings, or none if a list is left open."""
    strings: list[Item] = []
    spans: list[_Span] = []  # of the lists found
    opened: list[_Span] = []  # the brackets that hold only strings so far, outermost first
    for token in _TOKEN.finditer(text):
        if token["open"]:
            # A single string after a name is more likely an argument or a key than a list.
            named = token["open"] != "{" and bool(
                _NAME_END.match(text[token.start() - 1 : token.start()])
            )
            opened.append(_Span(len(strings), len(strings), named))
        elif token["close"] and opened:
            span = opened.pop()._replace(stop=len(strings))
            while spans and spans[-1].start >= span.start:
                spans.pop()
            spans += [span] * (span.stop > span.start)
        elif token["quote"] and opened:
            strings.append((_unescaped(token["text"]), token["count"]))
        elif not token["comment"]:
            if opened and len(strings) - max(opened[-1].start, spans[-1].stop if spans else 0) > 1:
                return []
            opened.clear()
    if opened and len(strings) > opened[-1].start:
        return []
    likely = [it for it in spans if it.stop - it.start > 1 or not it.after_name] or spans
    return [strings[it.start : it.stop] for it in likely]


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda it: it[4] or chr(int(it[1] or it[2] or it[3], 16)), text)
    # JavaScript writes a letter beyond U+FFFF as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
