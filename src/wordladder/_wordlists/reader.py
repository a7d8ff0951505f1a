"""From a path to the words in it."""

from wordladder._base.checks import checked_count
from wordladder._base.letters import CODE_POINTS
from wordladder._base.sources import Source
from wordladder._core.engine import Engine, new_engine
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COUNT_OPTION, Document
from wordladder._wordlists.layouts import read_layout


def read_word_list(
    document: Document,
    moves: tuple[str, ...],
    *,
    names: bool = True,
    lengths: set[int] | None = None,
    inflect: int | None = None,
) -> Engine:
    """The document's notes become warnings, for whoever called the caller.

    ``lengths``, if given, are the only ones that the caller will ask about.
    """
    document.inflect = None if inflect is None else checked_count(inflect, "inflect", least=1)
    collector = Collector(document, names=names)
    by_length = "insert-delete" not in moves and document.spelling.letters == CODE_POINTS
    if lengths and by_length:
        collector.builder.keep_only(lengths)
    read_layout(document, collector)
    barred = frozenset(map(document.spelling.normal, collector.unsuitable))
    source = Source("", False, barred) if barred else None
    engine = new_engine(collector.finish(), moves, document.spelling, source)
    if not engine.weighted and document.count_column not in (None, "none"):
        raise document.error(f"{COUNT_OPTION} needs a count for each word, and the file has none")
    document.warn()
    return engine
