"""Lists of quoted words in a program, in any of the usual languages."""

import re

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

Item = tuple[str, str | None]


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
    """Return each pair of brackets that holds only strings, or none if a list is left open."""
    lists: list[list[Item]] = []
    items: list[Item] | None = None
    for token in _TOKEN.finditer(text):
        if token["open"]:
            items = []
        elif token["close"]:
            lists += [items] if items else []
            items = None
        elif token["quote"] and items is not None:
            items.append((_unescaped(token["text"]), token["count"]))
        elif not token["comment"]:
            if items and len(items) > 1:
                return []
            items = None
    # A single string in brackets is more likely an argument or a key.
    return [] if items else [items for items in lists if len(items) > 1] or lists


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda it: it[4] or chr(int(it[1] or it[2] or it[3], 16)), text)
    # JavaScript writes a letter beyond U+FFFF as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
