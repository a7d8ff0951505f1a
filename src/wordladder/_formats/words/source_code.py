"""Lists of quoted words in a program, in any of the usual languages."""

import re
from typing import NamedTuple

from wordladder._base.messages import listed
from wordladder._formats.words.document import Document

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
_QUOTED_WORD = re.compile(r"""["']([^\W\d]++)["']""")
_ADDS_TO_A_LIST = (".append", ".push", ".add")
_NAMES_OF_THE_PROGRAM = re.compile(r"(?m)^[ \t]*+__\w+__ *+\+?= *+[\[(][^\[\]()]*+[\])]")  # __all__
_NAME_END = re.compile(r"[\w)\]]")

Item = tuple[str, str | None]


class _Span(NamedTuple):
    """The strings between two brackets."""

    start: int
    stop: int
    after_name: bool


def recognises(document: Document) -> bool:
    return _OPENING.search("\n".join(line.strip() for line in document.sample[:50])) is not None


def records_in(document: Document) -> list[dict[str, str | None]]:
    """Return none if the list is broken or cut off."""
    text = _NAMES_OF_THE_PROGRAM.sub("", document.text())
    lists = _quoted_lists(text)
    if not lists:
        return []
    quoted = _QUOTED_WORD.findall(text)
    if 2 * sum(map(len, lists)) < len(quoted):
        raise document.error(
            "this is a program whose words are not in a plain list; save the words alone as text"
        )
    if len(lists) > 1:
        document.note(f"joined the words of {len(lists):,} lists")
    items = [item for items in lists for item in items]
    taken = {word for word, _ in items}
    if others := [it for it in dict.fromkeys(quoted) if it not in taken and it.isalpha()]:
        document.note(f"left out what is quoted outside a list: {listed(others, 5)}")
    has_counts = any(count and count not in ("true", "True") for _, count in items)
    return [
        {"word": word, "count": count} if has_counts else {"word": word} for word, count in items
    ]


def _quoted_lists(text: str) -> list[list[Item]]:
    """Return the outermost brackets that hold only strings, or none if a list is left open."""
    lists = _Lists()
    for token in _TOKEN.finditer(text):
        if token["open"]:
            lists.open(after_name=_follows_a_name(token))
        elif token["close"] and lists.opened:
            lists.close()
        elif token["quote"] and lists.opened:
            lists.strings.append((_unescaped(token["text"]), token["count"]))
        elif not token["comment"]:
            if lists.is_under_way():
                return []
            lists.opened.clear()  # code among the strings shows that these brackets are no list
    return [] if lists.is_cut_off() else lists.likely()


def _follows_a_name(bracket: re.Match[str]) -> bool:
    start = bracket.start()
    if bracket.string.endswith(_ADDS_TO_A_LIST, 0, start):
        return False
    return bracket[0] != "{" and _NAME_END.match(bracket.string[start - 1 : start]) is not None


class _Lists:
    """The strings met so far, and the brackets around them."""

    def __init__(self) -> None:
        self.strings: list[Item] = []
        self.opened: list[_Span] = []  # that hold only strings so far, outermost first
        self._closed: list[_Span] = []

    def open(self, *, after_name: bool) -> None:
        self.opened.append(_Span(len(self.strings), len(self.strings), after_name))

    def close(self) -> None:
        """The list takes the place of those within it."""
        span = self.opened.pop()._replace(stop=len(self.strings))
        while self._closed and self._closed[-1].start >= span.start:
            self._closed.pop()
        if span.stop > span.start:
            self._closed.append(span)

    def is_under_way(self) -> bool:
        """One string may be an argument, as in f("a", b). Two were meant as a list."""
        if not self.opened:
            return False
        start = max(self.opened[-1].start, self._closed[-1].stop if self._closed else 0)
        return len(self.strings) - start > 1

    def is_cut_off(self) -> bool:
        return bool(self.opened) and len(self.strings) > self.opened[-1].start

    def likely(self) -> list[list[Item]]:
        spans = [it for it in self._closed if not (it.after_name and self._are_arguments(it))]
        return [self.strings[it.start : it.stop] for it in spans or self._closed]

    def _are_arguments(self, span: _Span) -> bool:
        """A single string is more likely an argument or a key, and so is a file's name."""
        return span.stop - span.start == 1 or "." in self.strings[span.start][0]


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda it: it[4] or chr(int(it[1] or it[2] or it[3], 16)), text)
    # JavaScript writes a letter beyond U+FFFF as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
