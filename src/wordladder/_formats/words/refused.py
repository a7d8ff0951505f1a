"""Text that is no word list: a web page left by a failed download, or a program without one."""

import re

from wordladder._formats.words import source_code
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html)", re.IGNORECASE)
_CODE = re.compile(
    r"""(?x) [^\t,;|"'\[{]*? \w \s* (?: :?= | <- ) \s* (?: \w*["'`] | [\[({] | %w )  # an assignment
    | \s* \w .* \s \{ \s* $  # the start of a block
    | .* [=:] \s* [\[({]+ \s* $  # that of a list or a record
    | [\s\[]* \{ \s* \w+ \s* : \s* ["'`]  # a record on one line
    | \s* \w++ (?: \.\w++ )++ \( | \s* (?: def \s \w++ | print ) \(  # a call, or a function
    | from \s [\w.]+ \s import \s
    | \s* import \s .* ["'] ;? \s* $
    | \s* (?: export \s+ default | return ) \s* ["'`]"""
)
# Further down, this could be an entry such as "import duty".
_FIRST_LINE_OF_CODE = re.compile(r"import [\w.]++(?:, [\w.]++| as \w++)*+;?\s*$")
_WORD_AFTER_QUOTE = re.compile(r"""["'`]\s*\w""")


def recognises(document: Document) -> bool:
    if _MARKUP.match(document.sample[0]):
        return True
    if source_code.recognises(document):
        return False
    if _FIRST_LINE_OF_CODE.match(document.sample[0]):
        return True
    code = [place for place, line in enumerate(document.sample) if _CODE.match(line)]
    if not code:
        return False
    # A word a line within one long string is safe to read, as no keyword stands among them.
    body = document.sample[code[-1] + 1 :]
    if len(code) > 1 or code[0] > 0 or _WORD_AFTER_QUOTE.search(document.sample[0]):
        return True
    return not body or not all(map(str.isalpha, body[:-1]))


def read(document: Document, collector: Collector) -> None:
    markup = _MARKUP.match(document.sample[0])
    kind = "a web page or XML" if markup else "a program or an exercise with no plain list of words"
    raise document.error(f"this is {kind}, not a word list; save the words alone as text")
