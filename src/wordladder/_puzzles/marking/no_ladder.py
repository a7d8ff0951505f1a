"""Recognises a claim that there is no ladder."""

import re

_BARE = re.compile(r"(?i)\W*+(?:(?:final )?answer\W++)?(?:none|null|no)\W*+")
_CANNOT = r"(?<!not\s) \b (?: impossible | unsolvable | unreachable ) \b"
_CANNOT += (
    r"| (?: \b not | n['’]t ) \s (?: possible | solvable | reachable | connected | exist ) \b"
)
_CANNOT += (
    r"| \b can (?: not | ['’]t ) \s be \s (?: done | solved | reached | transformed | turned )"
)
# Only an outright claim takes back a ladder, since much else about one may be impossible.
_CLAIM = re.compile(
    rf"""(?x) (?P<outright>
        \b no \s (?: (?: valid | such | possible | legal | known | word ) [\s-] ){{0,3}}
        (?: ladder | path | solution | chain | sequence | transformation | route ) s? \b
      | \b no \s way \b (?! \s (?: around | to \s (?! get | go | turn | reach | trans ) ) )
      | \b (?: it | this | puzzle | task | answer ) (?: ['’]s | \s is | : )? \s? (?: {_CANNOT} ) )
    | \[ \s*+ \] (?! \s*+ \w ) | {_CANNOT}"""
)
_HAS_A_CLAIM = re.compile(r"no |not|n['’]t|impossible|unsolvable|unreachable|\[")
# "There is no ladder of fewer steps" denies only a better one.
_QUALIFIER = re.compile(
    r"\b(?:short\w+|fewer|less|better|faster|quicker|other|than|under|direct\w*|skip\w*|improve|"
    r"(?:one|single|two|three|four|five|six|[0-9]+)[ -](?:step|move|change)s?|in [0-9]+)\b"
)
_CLAUSE = re.compile(r"[.!?;\n]|\b(?:because|since|so)\b")


def denies_a_ladder(text: str, *, outright: bool = False) -> bool:
    for clause in filter(_HAS_A_CLAIM.search, _CLAUSE.split(text.lower())):
        claims = (found["outright"] or not outright for found in _CLAIM.finditer(clause))
        if any(claims) and not _QUALIFIER.search(clause):
            return True
    return not outright and _BARE.fullmatch(text) is not None
