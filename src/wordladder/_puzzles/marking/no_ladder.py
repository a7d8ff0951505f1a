"""Recognises an answer which says that there is no ladder."""

import re
from collections.abc import Callable

_BARE = re.compile(r"(?i)\W*+(?:(?:final )?answer\W++)?(?:none|null|no)\W*+")
_DENIAL = re.compile(
    r"""(?ix) \[ \s*+ \] (?! \s*+ \w )
    | \b no \s (?: (?: valid | such | possible | legal | known | word ) [\s-] ){0,3}
      (?: ladder | path | solution | chain | sequence | transformation | route | way ) s? \b
    | (?<! not \s ) \b (?: impossible | unsolvable | unreachable ) \b
    | (?: \b not | n['’]t ) \s (?: possible | solvable | reachable | connected | exist ) \b
    | \b can (?: not | ['’]t ) \s be \s (?: done | solved | reached | transformed | turned ) \b"""
)
# "There is no ladder of fewer steps" denies only a better one.
_QUALIFIER = re.compile(
    r"(?i)\b(?:short\w+|fewer|less|better|faster|quicker|other|than|under|direct\w*|without|"
    r"around|(?:one|single|two|three|four|five|[0-9]+)[ -](?:step|move)s?)\b"
)
_RETRACTION = re.compile(r"(?i)\b(?:actually|answer|wait|correction|sorry)\b")
_SENTENCE = re.compile(r"[^.!?\n]++")


def denies_a_ladder(text: str, has_attempt: Callable[[str], bool], *, solvable: bool) -> bool:
    """Whether the text's last word on it is that there is no ladder.

    ``has_attempt`` says whether some text holds a whole ladder, right or wrong.
    """
    sentences = _SENTENCE.finditer(text)
    denials = [it for it in sentences if _DENIAL.search(it[0]) and not _QUALIFIER.search(it[0])]
    if not denials:
        return _BARE.fullmatch(text) is not None
    last = denials[-1]
    if has_attempt(text[last.start() + max(it.end() for it in _DENIAL.finditer(last[0])) :]):
        return False
    # Where a ladder has been given, a denial is more likely a remark on it than a retraction.
    return not solvable or bool(_RETRACTION.search(last[0])) or not has_attempt(text)
