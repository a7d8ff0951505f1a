from collections.abc import Iterable

def ladders_among_few(
    begin: str, end: str, words: Iterable[str], unlisted_end: bool
) -> list[list[str]] | None: ...
