"""From a path to the words in it."""

from importlib import import_module

from wordladder._base.letters import CODE_POINTS
from wordladder._base.sources import Source, WordFile
from wordladder._base.wording import COUNT_COLUMN, INFLECT
from wordladder._core.engine import Engine, new_engine
from wordladder._formats.table.lines import opens_json
from wordladder._formats.words import plain
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document

# Formats that are no table. The first whose module recognises a file reads it.
_FORMATS = ("fasta", "fastq", "refused", "source_code", "knuth", "hunspell")
_STREAMED = ("fasta", "fastq")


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
        collector.longest_wanted = max(lengths)
    _read(document, collector)
    barred = frozenset(map(document.spelling.normal, collector.unsuitable))
    builder = collector.finish()
    source = Source(barred=barred, names=collector.names())
    engine = new_engine(builder, moves, document.spelling, source)
    if not engine.weighted and document.count_column not in (None, "none"):
        raise document.error(f"{COUNT_COLUMN} needs a count for each word, and the file has none")
    return engine


def _read(document: Document, collector: Collector) -> None:
    # pandas writes a heading of its own above a column whose first row was empty.
    if document.start.startswith(b"Unnamed: 0") and document.sample[:1] in (["Word"], ["word"]):
        document.column = document.column or "word"
    # Nothing else can claim bare words, and the other readers take time to import.
    is_plain = "".join(document.sample).replace("'", "").replace("-", "").isalpha()
    name = None if is_plain else _format_of(document)
    if document.inflect and name != "hunspell":
        raise document.error(f"{INFLECT} is only for a Hunspell dictionary")
    if name and name not in _STREAMED:
        document.check_size()
    if is_plain and document.column is None:
        plain.read(document, collector)
    elif name in (None, "source_code"):
        from wordladder._formats.words import tables

        tables.read(document, collector, is_source_code=bool(name))
    else:
        import_module(f"{__package__}.{name}").read(document, collector)


def _format_of(document: Document) -> str | None:
    if not document.sample or opens_json(document.sample):
        return None
    first, unfit = document.sample[0], set()
    # A table's cells may hold anything, so they are not to be taken for another format's marks.
    has_tabs = document.most_lines(lambda line: "\t" in line.strip())
    if has_tabs and (document.column is not None or first.count("\t") > 1):
        unfit = {"fasta", "refused", "source_code", "hunspell"}
    elif document.spaced or (document.column is not None and not first.lstrip().startswith("<")):
        unfit = {"refused"}
    names = (name for name in _FORMATS if name not in unfit)
    return next(
        (name for name in names if import_module(f"{__package__}.{name}").recognises(document)),
        None,
    )
