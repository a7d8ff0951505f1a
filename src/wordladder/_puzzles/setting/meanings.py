"""Clues to what words mean: the embedded ones, and a teacher's own."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from wordladder._base.messages import shown
from wordladder._base.package_files import text_beside
from wordladder._base.spelling import Spelling
from wordladder._base.wording import MEANINGS
from wordladder._errors import WordLadderError
from wordladder._puzzles.vocabulary import Vocabulary

_ENDINGS = ("", "s", "es", "d", "ed", "ing")


def checked_meanings(given: object, vocabulary: Vocabulary) -> Mapping[str, str] | None:
    """Return each word's clue, or None if there are to be none."""
    if given is None or given is False:
        return None
    if given is not True and not isinstance(given, Mapping):
        raise TypeError(f"meanings is {shown(given)}; pass True, or a mapping of word to clue")
    if given is True and not vocabulary.is_english:
        raise WordLadderError(f"the embedded clues are English; give your own with {MEANINGS}")
    meanings = dict(_embedded()) if vocabulary.is_english else {}
    for word, clue in given.items() if isinstance(given, Mapping) else ():
        if not isinstance(clue, str):
            raise TypeError(f"the clue for {shown(word)} is {shown(clue)}; it must be a str")
        if clue.strip():
            meanings[vocabulary.spelling.word(word, "a key of meanings")] = clue.strip()
    return meanings


def meanings_of(ladder: list[str], meanings: Mapping[str, str], spelling: Spelling) -> list[str]:
    if missing := [word for word in ladder[1:-1] if word not in meanings]:
        raise WordLadderError(
            f"there is no clue for {', '.join(map(shown, missing[:5]))}; "
            f"give your own with {MEANINGS}"
        )
    return ["", *(_without(word, meanings[word], spelling) for word in ladder[1:-1]), ""]


def embedded_clues(words: list[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Return the clues of those words that have one, if they are English."""
    return clues_for(words, _embedded() if vocabulary.is_english else {}, vocabulary.spelling)


def clues_for(words: Iterable[str], clues: Mapping[str, str], spelling: Spelling) -> dict[str, str]:
    return {it: _without(it, clues[it], spelling) for it in words if it in clues}


def _without(word: str, clue: str, spelling: Spelling) -> str:
    """Blank a word in its own clue, which would give it away."""

    def blanked(token: re.Match[str]) -> str:
        form = spelling.normal(token[0]).casefold()
        ending = form.removeprefix(word.casefold())
        return "____" + ending if ending != form and ending in _ENDINGS else token[0]

    # Where a script has no capitals, it may have no spaces between its words either.
    clue = clue.replace(word, "____") if word.upper() == word.lower() else clue
    return re.sub(r"[^\W_]+", blanked, clue)


@cache
def _embedded() -> dict[str, str]:
    _, *rows = text_beside(__file__, "meanings.txt").splitlines()
    return dict(row.split(": ", 1) for row in rows)
