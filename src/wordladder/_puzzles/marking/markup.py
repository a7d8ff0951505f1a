"""The first stage of finding an answer: makes a reply plain text.

Every arrow becomes →, an item's number or bullet becomes a mark at the start of its line, and
LaTeX, HTML, Markdown and JSON give way to the words that they hold.
"""

import html
import re

from wordladder._puzzles.marking.answers import without_asides
from wordladder._puzzles.marking.references import with_references_resolved

NUMBERED, BULLETED = "№", "•"
REJECTED = "✗"

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_LATEX = (
    (r"\\boxed|\\fbox", " answer: "),
    (rf"\\x(?:right|Right|long)\w*+(?:\[[^\[\]]*+\])?{_ARGUMENT}", "→"),
    # The first argument of these is a colour, a layout or a remark above an arrow.
    (rf"\\(?:(?:text)?color(?:box)?|overset|underset|stackrel|[hv]space|tag|end){_ARGUMENT}", ""),
    (rf"\\begin\{{(?:array|tabular)\}}{_ARGUMENT}|\\begin{_ARGUMENT}", ""),
    (r"\\(?:[a-zA-Z]{0,12}arrow|to|mapsto|implies|rarr)(?![a-zA-Z])", "→"),
    (r"\\\\(?![a-zA-Z]{2})|\\newline|\\hline|\\n(?![a-z]*+\{)", "\n"),
    (r"\\item", "\n- "),
    (r"\\q?quad|\\[,;:! ]|(?<!~)~(?!~)|\\[\[\]()]|\$", " "),
    (r"(?:^|(?<=\s))&(?=[\s→])|(?<=[\w}])&(?=[\s\\→])", " "),
    (r"\\[a-zA-Z]++", ""),
)
_HTML = (
    (r"(?i)<(s|del|strike)>[^<>]*+</\1>", ""),
    (r"(?i)</?(?:b|i|u|em|strong|code|span|mark|kbd|tt|font|ins)(?: [^<>]*+)?>", ""),
    (r"(?i)<th(?: [^<>]*+)?>[^<>]*+</th>|</?t[dh](?: [^<>]*+)?>", " | "),
    (r"(?i)<li(?: [^<>]*+)?>", "<li>- "),
    (r"(?i)(?:</?[a-z][a-z0-9_]*+(?: [^<>\n]*+)?/?>[ \t]*+(?:\n(?!\n)[ \t]*+)?)++", "\n"),
)
_JSON = (
    (r'(?i)"\w{0,20}(?:answer|ladder|path|solution|chain)"\s*+:', "\nanswer: "),
    (r'(?:,\s*+)?"\w{2,}+"\s*+:', " | "),
    (r'(?<=["\d])\s*+\}', "\n"),
)
_MARKDOWN = (
    (r"^[ \t]*+(?:```|~~~)\w*+[ \t]*+$", ""),
    (r"~~[^~\n]*+~~", ""),
    (r"^[^|\n]*+\|.*+\n[ \t|:]*+-{2,}+[- \t|:]*+\n(?=.*\|)", ""),  # the header of a table
    (r"^([ \t>]*+)[*+] ", r"\1- "),
    (r"(?<=\w)[\[(](\w)[\])]|[\[(](\w)[\])](?=\w)", r"\1\2"),  # c[o]t
    (r"(?<![\w*`])[*_`]++([^\W_]++)[*_`]++(?![\w*`])", r'"\1"'),  # a stressed word stays so
    (r"[*_`{}]|^[ \t]*+[#>]++", ""),
)
_ARROWS = (
    (r"(?<![-–—])[-–—]++ ?[(\[][^()\[\]\n]*+[)\]] ?[-–—]*+[>→]", "→"),  # one with a label
    (r"(?<![-=–—])[-=–—]++>|[←-⇿➔-➿⟵-⟿⬆⬇⮕▶►»]\ufe0f?| > ", "→"),
)
# A remark in brackets is about to go, but not its verdict.
_REJECTIONS = (
    r"(?i)[❌✘✖]|\((?:no|[^()\n]{0,40}?(?:invalid|not a (?:\w++ ){0,2}word)[^()\n]{0,40})\)",
    f" {REJECTED} ",
)
_STEP_LABEL = r"(?i)\b(?:step|move|word|rung) ?#?[0-9]{1,2}(?![0-9])[ \t]*+[-–—:.)]*+"
_ITEMS = (
    (r'(?i)^[ \t"]*+(?:attempt|option|part|phase|stage|try) [0-9]++[:.)]', ""),  # a heading
    (r"^[ \t]*+(?:[IVX]++|[ivx]++|[a-zA-Z])[.)] ", NUMBERED),
    (r"\n[ \t|]*+→[ \t]*+(?=\n)", ""),  # an arrow down the page
    (r"^[ \t|]*+[0-9]{1,2}[ \t]*+\|", NUMBERED),  # a table's column of numbers
    (r"(?<![\w.])\(?[0-9]{1,2}[.):](?![0-9])(?=[ \t]*+\S)", "\n" + NUMBERED),
    (r"^[ \t]*+[-–•▪◦] ", BULLETED),
    (rf"\n[ \t{BULLETED}]*+\n(?={NUMBERED})", "\n"),
)


def plain_text(reply: str, begin: str) -> str:
    r"""Return the reply without its markup. A word that was stressed is in quotes.

    >>> plain_text(r"1. **cat** $\to$ \text{cot} (a bed)", "cat").split()
    ['№', '"cat"', '→', 'cot']
    """
    text = with_references_resolved(reply.replace("\r\n", "\n"), begin)
    text = _rewritten(text, *_HTML)
    text = _rewritten(html.unescape(text), *_LATEX, *_JSON, *_MARKDOWN, *_ARROWS, _REJECTIONS)
    whole_ladder = rf'(?i)\(("?{re.escape(begin)}"? ?[,→][^(),→]++[,→][^()]*+)\)'
    text = re.sub(whole_ladder, r": \1", text)  # in brackets, but no aside
    return _rewritten(without_asides(_with_steps_as_items(text)), *_ITEMS)


def _with_steps_as_items(text: str) -> str:
    """In "1. stop 2. step 3. stem", step is a word. A label's numbers start from 0 or 1."""
    if not re.search(r"(?i)\b(?:step|move|word|rung) ?#?[01](?![0-9])", text):
        return text
    return re.sub(_STEP_LABEL, "\n" + NUMBERED, text)


def _rewritten(text: str, *rules: tuple[str, str]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text
