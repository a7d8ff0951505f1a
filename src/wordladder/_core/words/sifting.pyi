from collections.abc import Iterable, Mapping

from wordladder._base.spelling import Spelling

def sifted_words(words: Iterable[str], spelling: Spelling, length: int, name: str) -> set[str]: ...
def sifted_prices(
    cost: Mapping[str, float], spelling: Spelling, length: int
) -> dict[str, float]: ...
