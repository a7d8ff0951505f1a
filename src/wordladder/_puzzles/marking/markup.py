"""Makes a reply plain text.

Every arrow becomes →, an item's number or bullet becomes a mark at the start of its line, and
LaTeX, HTML, Markdown and JSON give way to the words that they hold.
"""

import html
import re

from wordladder._puzzles.marking.answers import without_asides
from wordladder._puzzles.marking.references import with_references_resolved

NUMBERED, BULLETED = "№", "•"
REJECTED = "✗"


class _Rewriting:
    """Rules that are applied in turn, unless the text lacks the marks that they are about."""

    def __init__(self, marks: str, *rules: tuple[str, str]) -> None:
        self._marks = re.compile(marks)
        self._rules = [(re.compile(pattern, re.MULTILINE), new) for pattern, new in rules]

    def __call__(self, text: str) -> str:
        for pattern, new in self._rules if self._marks.search(text) else ():
            text = pattern.sub(new, text)
        return text


_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_HTML = _Rewriting(
    "<",
    (r"(?i)<(s|del|strike)>[^<>]*+</\1>", ""),
    (r"(?i)</?(?:b|i|u|em|strong|code|span|mark|kbd|tt|font|ins)(?: [^<>]*+)?>", ""),
    (r"(?i)<th(?: [^<>]*+)?>[^<>]*+</th>|</?t[dh](?: [^<>]*+)?>", " | "),
    (r"(?i)<li(?: [^<>]*+)?>", "<li>- "),
    (r"(?i)(?:</?[a-z][a-z0-9_]*+(?: [^<>\n]*+)?/?>[ \t]*+(?:\n(?!\n)[ \t]*+)?)++", "\n"),
)
_LATEX = _Rewriting(
    r"[\\$~&]",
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
# Prose quotes a word before a colon too, so a key is known by what stands on both sides of it.
_KEY = r"""(?ix) (?: ^ [ \t]*+ | (?<= \{{ ) \s*+ | , \s*+ ) "{name}" \s*+ :
    (?= \s*+ [\[{{] | [ ]*+ (?: ["0-9] | true | false | null | none ) )"""
_JSON = _Rewriting(
    r'"\s*+:',
    (_KEY.format(name=r"\w{0,20}(?:answer|ladder|path|solution|chain)"), "\nanswer: "),
    (_KEY.format(name=r"\w{2,}+"), " | "),
    (r'(?<=["\d])\s*+\}', "\n"),
)
_MARKDOWN = (
    _Rewriting("```|~~", (r"^[ \t]*+(?:```|~~~)\w*+[ \t]*+$", ""), (r"~~[^~\n]*+~~", "")),
    # A row that has a remark, and whose number the next row takes. Markdown lets all rows be 1.
    _Rewriting(
        "[0-9][.)] ",
        (r"^[ \t]*+([2-9]|[0-9]{2})[.)] ++\S++ ++\S.*+\n(?=[ \t]*+\1[.)] )", ""),
    ),
    # The header of a table.
    _Rewriting("--", (r"^[^|\n]*+\|.*+\n[ \t|:]*+-{2,}+[- \t|:]*+\n(?=.*\|)", "")),
    _Rewriting(r"[*+] ", (r"^([ \t>]*+)[*+] ", r"\1- ")),
    _Rewriting(
        r"\[|\(\w\)|[¹²³⁰-⁹]",
        (r"(?<![\s\d])(?:\[\^?[0-9]{1,2}\])++|[¹²³⁰-⁹]", ""),  # a footnote
        (r"(?<=\w)[\[(](\w)[\])]|[\[(](\w)[\])](?=\w)", r"\1\2"),  # c[o]t
    ),
    _Rewriting(
        "[*_`{}#>]",
        (r"[*_`](?<![\w*`].)[*_`]*+([^\W_]++)[*_`]++(?![\w*`])", r'"\1"'),  # a stressed word
        (r"[*_`{}]++", ""),
        (r"^[ \t]*+[#>]++", ""),
    ),
)
_ARROWS = (
    _Rewriting(r"[-–—] ?[(\[]", (r"(?<![-–—])[-–—]++ ?[(\[][^()\[\]\n]*+[)\]] ?[-–—]*+[>→]", "→")),
    _Rewriting(">", (r"(?<![-=–—])[-=–—]++>| > ", "→")),
    _Rewriting("[←↑↓-⇿➔-➿⟵-⟿⬆⬇⮕▶►»]", ("[←-⇿➔-➿⟵-⟿⬆⬇⮕▶►»]\ufe0f?", "→")),
)
# A remark in brackets is about to go, but not its verdict.
_FAULT_IN_BRACKETS = r"\((?i:no|[^()\n]{0,40}?(?:invalid|not a (?:\w++ ){0,2}word)[^()\n]{0,40})\)"
_REJECTIONS = _Rewriting("[❌✘✖(]", (f"[❌✘✖]|{_FAULT_IN_BRACKETS}", f" {REJECTED} "))
_LADDER_IN_BRACKETS = re.compile(r'\(("?([^"(),→]+?)"? ?[,→][^(),→]++[,→][^()]*+)\)')  # is no aside
# In "1. stop 2. step 3. stem", step is a word. A label's numbers start from 0 or 1.
_STEP_LABELS = _Rewriting(
    r"(?i)\b(?:step|move|word|rung) ?#?[01](?![0-9])",
    (r"(?i)\b(?:step|move|word|rung) ?#?[0-9]{1,2}(?![0-9])[ \t]*+[-–—:.)]*+", "\n" + NUMBERED),
)
_ITEMS = (
    _Rewriting(
        r"→[ \t]*+\n|\n[ \t|]*+→",
        (r"\n[ \t|]*+→[ \t]*+(?=\n)", ""),  # an arrow down the page
        (r'(?<=\w)([" ]*+→)[ \t]*+\n(?!\n)', r"\1"),  # a chain that is wrapped
        (r'(?:\n[ \t]*+){1,2}(?=→[ "]*+\w\w++[^\w\n→]*+(?:→|$))', " "),
    ),
    _Rewriting("[.)] ", (r"^[ \t]*+(?:[IVX]++|[ivx]++|[a-zA-Z])[.)] ", NUMBERED)),
    _Rewriting(
        "[0-9][.):|\t \ufe0f\u20e3]|🔟",
        (r'(?i)^[ \t"]*+(?:attempt|option|part|phase|stage|try) [0-9]++[:.)]', ""),  # a heading
        ("[0-9]\ufe0f?\u20e3|🔟", "\n" + NUMBERED),  # on a keycap
        (r"^[ \t|]*+[0-9]{1,2}[ \t]*+\|", NUMBERED),  # a table's column of numbers
        (r"(?<![\w.])\(?[0-9]{1,2}[.):](?![0-9])(?=[ \t]*+\S)", "\n" + NUMBERED),
    ),
    _Rewriting("[-–•▪◦] ", (r"^[ \t]*+[-–•▪◦] ", BULLETED)),
    _Rewriting(NUMBERED, (rf"\n[ \t{BULLETED}]*+\n(?={NUMBERED})", "\n")),
)


def plain_text(reply: str, begin: str) -> str:
    r"""Return the reply without its markup. A word that was stressed is in quotes.

    >>> plain_text(r"1. **cat** $\to$ \text{cot} (a bed)", "cat").split()
    ['№', '"cat"', '→', 'cot']
    """
    text = with_references_resolved(reply.replace("\r\n", "\n"), begin)
    text = text.replace("（", " (").replace("）", ")")
    text = html.unescape(_HTML(text))
    for rewritten in (_LATEX, _JSON, *_MARKDOWN, *_ARROWS, _REJECTIONS):
        text = rewritten(text)
    text = _LADDER_IN_BRACKETS.sub(
        lambda it: f": {it[1]}" if it[2].lower() == begin else it[0], text
    )
    text = without_asides(_STEP_LABELS(text))
    for rewritten in _ITEMS:
        text = rewritten(text)
    return text
