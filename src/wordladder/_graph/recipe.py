"""A description of a dictionary, and the one way from it to a graph."""

import os
from typing import TYPE_CHECKING, Any, NamedTuple

from wordladder._base.checks import checked_moves
from wordladder._base.letters import CODE_POINTS
from wordladder._base.sources import SOLVING_LEVEL
from wordladder._errors import WordLadderError
from wordladder._graph.word_graph import WordGraph, engine_of, graph_of

if TYPE_CHECKING:
    from wordladder._files.text import Text
    from wordladder._wordlists.document import Document

# The readers of files are imported where they are used, as the embedded English needs none.


class Recipe(NamedTuple):
    """The words are those of a file, a language or a level. The rest says what is done to them."""

    level: str | None = None
    language: str | None = None
    path: str | None = None
    moves: tuple[str, ...] | None = None  # if None, a saved graph's own or else the default
    letters: str | None = None  # likewise
    accents: str | None = None  # likewise, or the language's custom
    offensive: bool = False
    country: str | None = None  # whose spellings are kept
    plurals: bool = True
    encoding: str | None = None
    column: str | None = None
    count_column: str | None = None
    inflect: int | None = None
    names: bool = True
    verbatim: bool = False
    frequencies: str | None = None
    top: int | None = None
    add: tuple[str, ...] = ()
    block: tuple[str, ...] = ()
    lists_read: dict[str, WordGraph] | None = None  # by path, as a pipe can be read only once

    @property
    def is_english(self) -> bool:
        return self.path is None and self.language is None

    def of(self, **source: Any) -> "Recipe":
        """Return the recipe that treats all the words of another level, language or file alike."""
        return self._replace(level=None, language=None, path=None, top=None)._replace(**source)

    def like(self, graph: WordGraph) -> "Recipe":
        """Return the recipe with a graph's rules, for another dictionary to go with it."""
        return self._replace(moves=graph.moves, letters=graph.letters, accents=graph.accents)

    def load(self, lengths: set[int] | None = None) -> WordGraph:
        """If ``lengths`` are given, a file's other words may be left out."""
        moves = self.moves or ("change",)
        if self.path is not None:
            graph = self._from_file(self.path, moves, lengths)
        elif self.language is not None:
            top = self.top if self.frequencies is None else None
            graph = WordGraph.language(self.language, top=top, moves=moves, accents=self.accents)
        elif self.letters in (None, CODE_POINTS):
            graph = WordGraph.english(
                self.level or SOLVING_LEVEL,
                offensive=self.offensive,
                spelling=self.country,
                plurals=self.plurals,
                moves=moves,
            )
        else:
            raise WordLadderError(
                "--letters describes a file, and the embedded English has code points"
            )
        return self.adjusted(graph)

    def adjusted(self, graph: WordGraph) -> WordGraph:
        """Rank the words, keep the commonest, and add and block others."""
        if self.frequencies is not None:
            is_code = self.frequencies.replace("-", "").isalpha() and not os.path.exists(
                self.frequencies
            )
            counts = self.frequencies if is_code else self.word_list(self.frequencies, graph)
            if isinstance(counts, WordGraph) and not any(word in graph for word in counts):
                raise WordLadderError(
                    f"{self.frequencies} has a count for no word of the dictionary"
                )
            graph = graph.ranked(counts)
        if self.top is not None:
            from wordladder._dictionaries.ranking import commonest

            graph = graph_of(commonest(engine_of(graph), self.top))
        for path in self.add:
            words = self.word_list(path, graph)
            if graph.has_frequencies and words.has_frequencies:
                graph = graph.changed(add={word: words.frequency(word) or 0 for word in words})
            else:
                graph = graph.changed(add=words)
        for path in self.block:
            graph = graph.changed(remove=self.word_list(path, graph))
        return graph

    def text(self, path: str, graph: WordGraph, *, streaming: bool = False) -> "Text":
        """Open a file that holds words of the graph's language."""
        from wordladder._files.text import Text

        return Text(path, self.encoding, language=_language_of(graph), streaming=streaming)

    def document(self, path: str, graph: WordGraph, **options: Any) -> "Document":
        """The same, to be read in any layout. The options are those of a ``Document``."""
        from wordladder._wordlists.document import Document

        options = {"spelling": graph.spelling, "language": _language_of(graph)} | options
        return Document(path, self.encoding, **options)

    def word_list(self, path: str, graph: WordGraph) -> WordGraph:
        """Read such a file as a list, which may be empty or a saved graph."""
        from wordladder._files.signature import is_saved_graph
        from wordladder._wordlists.reader import read_word_list

        read = {} if self.lists_read is None else self.lists_read
        if path not in read:
            if is_saved_graph(path):
                read[path] = WordGraph.load(path)
            elif (document := self.document(path, graph)).sample:
                read[path] = graph_of(read_word_list(document, graph.moves))
            else:
                read[path] = WordGraph([])
        return read[path]

    def _from_file(self, path: str, moves: tuple[str, ...], lengths: set[int] | None) -> WordGraph:
        from wordladder._files.signature import is_saved_graph

        if is_saved_graph(path):
            return self._checked_saved(WordGraph.load(path))
        from wordladder._wordlists.document import Document
        from wordladder._wordlists.reader import read_word_list

        letters, columns = self.letters or CODE_POINTS, (self.column, self.count_column)
        document = Document.of_dictionary(
            path, self.encoding, self.verbatim, letters, *columns, self.accents or "keep"
        )
        # The commonest words, and a file of counts, concern every length.
        lengths = None if self.top or os.path.exists(self.frequencies or "") else lengths
        return graph_of(
            read_word_list(
                document,
                checked_moves(moves),
                names=self.names,
                lengths=lengths,
                inflect=self.inflect,
            )
        )

    def _checked_saved(self, graph: WordGraph) -> WordGraph:
        changes = {
            "--moves": self.moves not in (None, graph.moves),
            "--letters": self.letters not in (None, graph.letters),
            "--accents": self.accents not in (None, graph.accents),
            "--column": self.column is not None,
            "--count-column": self.count_column is not None,
            "--inflect": self.inflect is not None,
            "--no-names": not self.names,
            "--verbatim": self.verbatim and graph.spelling.normalises,
        }
        if flag := next(filter(changes.get, changes), None):
            raise WordLadderError(
                f"{flag} cannot change the saved graph {self.path}; index its words again with that"
            )
        return graph


def _language_of(graph: WordGraph) -> str | None:
    return graph.source.language if graph.source else None
