"""Makes a draft into a puzzle."""

from collections.abc import Container, Mapping

from wordladder._base.checks import MOVES
from wordladder._base.puzzle import Puzzle
from wordladder._base.sources import CHILDRENS_LEVEL
from wordladder._puzzles.setting.draft import Draft
from wordladder._puzzles.setting.meanings import meanings_of
from wordladder._puzzles.setting.reveal import revealed_patterns
from wordladder._puzzles.vocabulary import Vocabulary


def finished(
    draft: Draft,
    vocabulary: Vocabulary,
    reveal: bool,
    meanings: Mapping[str, str] | None,
    feature: Container[str] = (),
) -> Puzzle:
    ladder, allowed, language = draft.ladder, vocabulary.allowed, vocabulary.source.language
    featured = [word for word in ladder[1:-1] if word in feature] or None
    return Puzzle(
        ladder[0],
        ladder[-1],
        draft.par,
        draft.rivals,
        ladder,
        allowed.fingerprint,
        clues=revealed_patterns(ladder, draft.par, allowed) if reveal else None,
        meanings=None if meanings is None else meanings_of(ladder, meanings, allowed.spelling),
        caption=draft.caption,
        language=None if language == "en" else language,
        moves=None if allowed.moves == MOVES[:1] else allowed.moves,
        featured=featured,
        shorter=None if featured else _shorter_ladder(draft, vocabulary),
    )


def _shorter_ladder(draft: Draft, vocabulary: Vocabulary) -> list[str] | None:
    """Children are not shown one, as it would need words that they do not know."""
    if draft.par == draft.target or vocabulary.source.level == CHILDRENS_LEVEL:
        return None
    begin, end = draft.ladder[0], draft.ladder[-1]
    ladder = vocabulary.allowed.ladder(begin, end, avoid=vocabulary.unsuitable - {begin, end})
    return ladder if ladder and len(ladder) < len(draft.ladder) else None
