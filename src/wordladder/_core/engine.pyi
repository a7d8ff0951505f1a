from collections.abc import Iterable, Iterator
from typing import Any, Final, Self, final

from wordladder._base.english import English
from wordladder._base.letters import Alphabet
from wordladder._base.question import Question
from wordladder._base.spelling import Spelling
from wordladder._core.ladders.query import Query
from wordladder._core.subgraph import Subgraph
from wordladder._core.support.threads import Once
from wordladder._core.words.builder import Builder

def pack_length(builder: Builder, length: int) -> object: ...
def distance_among(builder: Builder, question: Question, spelling: Spelling) -> int | None: ...
def new_engine(
    builder: Builder,
    moves: tuple[str, ...],
    spelling: Spelling,
    english: English | None = ...,
    alphabet: Alphabet | None = ...,
) -> Engine: ...

@final
class Engine:
    moves: Final[tuple[str, ...]]
    spelling: Final[Spelling]
    alphabet: Final[Alphabet | None]
    english: Final[English | None]
    weighted: Final[bool]
    lengths: Final[tuple[int, ...]]
    def __new__(
        cls,
        packed: dict[int, Once],
        entries: int,
        weighted: bool,
        moves: tuple[str, ...],
        spelling: Spelling,
        english: English | None,
        alphabet: Alphabet | None,
        caches: dict[int, Any] | None = ...,
    ) -> Self: ...
    def changed(
        self, added: dict[str, float | None], removed: Iterable[str], weighted: bool
    ) -> Engine: ...
    def subgraph(self, length: int) -> Subgraph: ...
    def subgraph_of(self, word: str) -> Subgraph: ...
    def subgraphs(self) -> list[Subgraph]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def is_step(self, a: str, b: str) -> bool: ...
    def neighbors(self, word: str) -> list[str]: ...
    def query(self, question: Question) -> Query | None: ...
    def distance(
        self, begin: str, end: str, avoid: Iterable[str] = ..., unlisted_end: bool = ...
    ) -> int | None: ...
