from typing import Any

from wordladder._core.subgraph import Subgraph
from wordladder._core.words.lexicon import Lexicon

def word_arrays_of(subgraph: Subgraph) -> list[dict[str, Any]]: ...
def built_arrays_of(subgraph: Subgraph) -> tuple[dict[str, Any], dict[str, Any] | None]: ...
def words_from(
    codes: int,
    *,
    length: int,
    count: int,
    alphabet: memoryview,
    rows: memoryview,
    frequencies: memoryview | None = ...,
) -> object: ...
def edges_from(
    lexicon: Lexicon, *, edge_count: int, starts: memoryview, targets: memoryview
) -> object: ...
def labels_from(
    lexicon: Lexicon, *, distance_bits: int, landmarks: int, spans: memoryview, entries: memoryview
) -> object: ...
