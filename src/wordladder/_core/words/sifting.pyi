from collections.abc import Callable, Iterable, Mapping
from typing import Self, final

from wordladder._base.spelling import Spelling
from wordladder._core.words.lexicon import Lexicon

def sifted_words(words: Iterable[str], spelling: Spelling, length: int, name: str) -> set[str]: ...
def avoided_words(
    words: Iterable[str], spelling: Spelling, length: int, lexicon: Lexicon
) -> set[str] | frozenset[str]: ...

@final
class Prices:
    def __new__(
        cls,
        cost: Mapping[str, float],
        default: Callable[[str], float] | None,
        spelling: Spelling,
        length: int,
        lexicon: Lexicon,
    ) -> Self: ...
    def of(self, word: str) -> float: ...
