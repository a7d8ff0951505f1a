"""Makes a draft into a puzzle."""

from collections.abc import Mapping

from wordladder._base.checks import MOVES
from wordladder._puzzles.puzzle import Draft, Puzzle
from wordladder._puzzles.setting.meanings import meanings_of
from wordladder._puzzles.setting.reveal import revealed_patterns
from wordladder._puzzles.vocabulary import Vocabulary


def finished(
    draft: Draft, vocabulary: Vocabulary, reveal: bool, meanings: Mapping[str, str] | None
) -> Puzzle:
    ladder, allowed, language = draft.ladder, vocabulary.allowed, vocabulary.source.language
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
    )
