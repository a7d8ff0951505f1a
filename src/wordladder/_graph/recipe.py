"""A description of a dictionary, from which its graph is made."""

from typing import Any, NamedTuple

from wordladder._base.letters import CODE_POINTS
from wordladder._base.sources import SOLVING_LEVEL, WordFile
from wordladder._errors import WordLadderError
from wordladder._graph.derived import commonest_of, cut_to
from wordladder._graph.side_files import SideFile
from wordladder._graph.word_graph import WordGraph, graph_of


class Recipe(NamedTuple):
    # Where the words come from: at most one of these.
    level: str | None = None
    language: str | None = None
    file: WordFile | None = None
    # The rules. None means a saved graph's own, the language's custom, or the default.
    moves: tuple[str, ...] | None = None
    letters: str | None = None
    accents: str | None = None
    # Which of a level's words are kept.
    offensive: bool = False
    country: str | None = None
    plurals: bool = True
    # What is then done to the words, in this order.
    frequencies: SideFile | str | None = None  # a str is a language's code
    top: int | None = None
    is_top_asked: bool = False  # by the user, and not by a default
    add: tuple[SideFile, ...] = ()
    block: tuple[SideFile, ...] = ()

    @property
    def is_embedded_english(self) -> bool:
        return self.file is None and self.language is None

    @property
    def chooses_words(self) -> bool:
        """Whether it asks for particular words, and not only for rules or corrections."""
        chosen = self.level, self.language, self.file, self.top, self.country
        return any(it is not None for it in chosen) or not self.plurals

    def of(self, **source: Any) -> "Recipe":
        """Return the recipe that treats all the words of another level, language or file alike."""
        plain = self._replace(level=None, language=None, file=None, top=None, is_top_asked=False)
        return plain._replace(**source)

    def like(self, graph: WordGraph) -> "Recipe":
        """Return the recipe with a graph's rules, for another dictionary to go with it."""
        return self._replace(moves=graph.moves, letters=graph.letters, accents=graph.accents)

    def load(self, lengths: set[int] | None = None) -> WordGraph:
        """If ``lengths`` are given, a file's other words may be left out."""
        moves = self.moves or ("change",)
        if self.file is not None:
            graph = self._from_file(self.file, moves, lengths)
        elif self.language is not None:
            top = self.top if self.frequencies is None else None
            graph = WordGraph.language(
                self.language, top=top, moves=moves, accents=self.accents, letters=self.letters
            )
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
                "--letters describes a file or a language, and the embedded English has code points"
            )
        return self.adjusted(graph)

    def adjusted(self, graph: WordGraph) -> WordGraph:
        """Rank the words, keep the commonest, and add and block others."""
        if isinstance(self.frequencies, SideFile):
            graph = _ranked_by(self.frequencies, graph)
        elif self.frequencies is not None:
            graph = graph.ranked(self.frequencies)
        if self.top is not None:
            graph = (cut_to if self.is_top_asked else commonest_of)(graph, self.top)
        for file in self.add:
            graph = _with_words(file.words(graph), graph)
        for file in self.block:
            graph = graph.changed(remove=file.words(graph))
        return graph

    def _from_file(
        self, file: WordFile, moves: tuple[str, ...], lengths: set[int] | None
    ) -> WordGraph:
        from wordladder._files.signature import is_saved_graph

        if is_saved_graph(file.path):
            return self._from_saved(file)
        from wordladder._formats.words.reader import read_word_file

        if self.top or isinstance(self.frequencies, SideFile):
            lengths = None  # these concern the words of every length
        letters, accents = self.letters or CODE_POINTS, self.accents or "keep"
        return graph_of(read_word_file(file, moves, letters, accents, lengths))

    def _from_saved(self, file: WordFile) -> WordGraph:
        graph = WordGraph.load(file.path)
        changes = {
            "--moves": self.moves not in (None, graph.moves),
            "--letters": self.letters not in (None, graph.letters),
            "--accents": self.accents not in (None, graph.accents),
            "--column": file.column is not None,
            "--count-column": file.count_column is not None,
            "--sheet": file.sheet is not None,
            "--inflect": file.inflect is not None,
            "--no-names": not file.names,
            "--verbatim": file.verbatim and graph.spelling.normalises,
        }
        if flag := next(filter(changes.get, changes), None):
            raise WordLadderError(
                f"{flag} cannot change the saved graph {file.path}; index its words again with that"
            )
        return graph


def _ranked_by(file: SideFile, graph: WordGraph) -> WordGraph:
    counts = file.words(graph)
    if not any(word in graph for word in counts):
        raise WordLadderError(f"{file.path} has a count for no word of the dictionary")
    return graph.ranked(counts)


def _with_words(words: WordGraph, graph: WordGraph) -> WordGraph:
    if graph.has_frequencies and words.has_frequencies:
        return graph.changed(add={word: words.frequency(word) or 0 for word in words})
    return graph.changed(add=words)
