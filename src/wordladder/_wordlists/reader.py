"""From a path to the words in it."""

from wordladder._base.letters import CODE_POINTS
from wordladder._base.sources import Source, WordFile
from wordladder._core.engine import Engine, new_engine
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COUNT_OPTION, Document
from wordladder._wordlists.layouts import read_layout


def read_word_file(
    file: WordFile,
    moves: tuple[str, ...],
    letters: str,
    accents: str,
    lengths: set[int] | None = None,
) -> Engine:
    """``lengths``, if given, are the only ones that the caller will ask about."""
    document = Document.of_dictionary(file, letters, accents)
    engine = read_words(document, moves, names=file.names, lengths=lengths)
    document.warn()
    return engine


def read_words(
    document: Document,
    moves: tuple[str, ...],
    *,
    names: bool = True,
    lengths: set[int] | None = None,
) -> Engine:
    collector = Collector(document, names=names)
    by_length = "insert-delete" not in moves and document.spelling.letters == CODE_POINTS
    if lengths and by_length:
        collector.builder.keep_only(lengths)
    read_layout(document, collector)
    barred = frozenset(map(document.spelling.normal, collector.unsuitable))
    engine = new_engine(collector.finish(), moves, document.spelling, Source(barred=barred))
    if not engine.weighted and document.count_column not in (None, "none"):
        raise document.error(f"{COUNT_OPTION} needs a count for each word, and the file has none")
    return engine
