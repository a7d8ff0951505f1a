"""Files that go with a dictionary: words to add or block, counts, costs, clues and puzzles."""

from typing import TYPE_CHECKING, Any

from wordladder._base.wording import TABLE_OPTIONS
from wordladder._graph.word_graph import WordGraph, graph_of

if TYPE_CHECKING:
    from wordladder._files.text import Text
    from wordladder._formats.words.document import Document

# The readers are imported where they are used, as most commands need none.


class SideFile:
    """It is read as the dictionary spells its words, and in an encoding of its language.

    ``table`` is its column, count column and sheet, if the command's options describe it.
    """

    def __init__(
        self, path: str, encoding: str | None, table: dict[str, Any] | None = None
    ) -> None:
        self.path, self._encoding = path, encoding
        self._table: dict[str, Any] = {} if table is None else table | {"options": TABLE_OPTIONS}
        self._words: WordGraph | None = None

    def text(self, graph: WordGraph, *, streaming: bool = False) -> "Text":
        """Open it to be read as a table of puzzles."""
        from wordladder._files.text import Text

        return Text(self.path, self._encoding, language=graph.source.language, streaming=streaming)

    def document(self, graph: WordGraph, *, any_language: bool = False) -> "Document":
        """Open it to be read in any layout of a word list."""
        from wordladder._formats.words.document import Document

        language = None if any_language else graph.source.language
        return Document(
            self.path, self._encoding, spelling=graph.spelling, language=language, **self._table
        )

    def words(self, graph: WordGraph) -> WordGraph:
        """Read it as a list, which may be empty or a saved graph."""
        # It may apply to several dictionaries, and a pipe can be read only once.
        if self._words is None:
            self._words = self._read_words(graph)
        return self._words

    def _read_words(self, graph: WordGraph) -> WordGraph:
        from wordladder._files.signature import is_saved_graph
        from wordladder._formats.words.reader import read_words

        if is_saved_graph(self.path):
            return WordGraph.load(self.path)
        document = self.document(graph)
        if not (document.sample or document.workbook):
            return WordGraph([])
        engine = read_words(document, graph.moves)
        document.warn()
        return graph_of(engine)
