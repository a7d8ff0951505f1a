"""The options that describe a dictionary, and the loading of it."""

import argparse
import os
from typing import get_args

from wordladder._base.characters import normalised
from wordladder._base.checks import checked_moves
from wordladder._base.letters import CODE_POINTS, Letters
from wordladder._base.sources import FAMILIAR_LEVELS, LEVELS, Country, Source
from wordladder._cli.options import comma_separated, flags_given, positive_number
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph, engine_of, graph_of

_ENGLISH_OPTIONS = ("level", "offensive", "spelling", "no_plurals")
_MAIN_OPTIONS = ("column", "count_column", "inflect")
_FILE_OPTIONS = ("encoding", *_MAIN_OPTIONS, "top", "no_names", "verbatim")


def add_dictionary_options(
    parser: argparse.ArgumentParser, level: str = "standard", usual: str = ""
) -> None:
    """``usual`` describes the default, where that is more than one level."""
    add = parser.add_argument_group("dictionary").add_argument
    add(
        "--level",
        choices=LEVELS,
        metavar="LEVEL",
        help=f"the embedded English: {', '.join(LEVELS)} (default: {usual or level})",
    )
    add("--offensive", action="store_true", help="let it include slurs, obscenities and the like")
    add("--spelling", choices=get_args(Country), metavar="NAME", help="only american or british")
    add("--no-plurals", action="store_true", help="leave out the -s forms of nouns and verbs")
    add("--language", metavar="CODE", help="use another language: es, de, fr, it, pt, nl, ...")
    add("--dict", metavar="FILE", help="use this word list or saved graph; - is standard input")
    add("--encoding", metavar="NAME", help="its encoding, if detection gets it wrong")
    add("--column", metavar="COLUMN", help="its column of words: a name, a number from 1, or all")
    add("--count-column", metavar="COLUMN", help="its column of counts: a name, a number, or none")
    add("--inflect", type=positive_number, metavar="N", help="add Hunspell forms up to N letters")
    add("--no-names", action="store_true", help="drop its capitalised entries")
    add("--verbatim", action="store_true", help="keep its entries as typed, digits and case too")
    add(
        "--letters",
        choices=get_args(Letters),
        metavar="KIND",
        help="what its letters are: code-points (the default), graphemes or spaced",
    )
    add("--frequencies", metavar="FILE|CODE", help="rank the words by these counts, such as en")
    add("--top", type=positive_number, metavar="N", help="keep only the N commonest words")
    add("--add", action="append", default=[], metavar="FILE", help="add the words of this list")
    add("--block", action="append", default=[], metavar="FILE", help="remove those of this one")
    add(
        "--moves",
        type=comma_separated,
        metavar="MOVE,...",
        help="any of change, insert-delete and anagram (default: change)",
    )
    parser.set_defaults(default_level=level, word_lists={}, lengths=None)


def lengths_near(words: list[str]) -> set[int]:
    """Return the lengths that questions about these words can need, for near spellings too."""
    lengths = {len(form) for word in words for form in (word, normalised(word))}
    return {length + more for length in lengths for more in (-1, 0, 1)}


def load_dictionary(options: argparse.Namespace, lengths: set[int] | None = None) -> WordGraph:
    """If ``lengths`` are given, a file's other words may be left out."""
    options.lengths = None if options.top else lengths
    if options.language is not None:
        return adjusted(load_language(options), options, options.top)
    if options.dict is not None:
        if flags := flags_given(options, _ENGLISH_OPTIONS):
            raise WordLadderError(
                f"{flags[0]} is for the embedded English; it cannot go with --dict"
            )
        return load_file(options, options.dict, main=True)
    return load_level(options, options.level or options.default_level)


def load_level(options: argparse.Namespace, level: str) -> WordGraph:
    """Load the embedded English as the main dictionary."""
    has_counts = level in FAMILIAR_LEVELS or options.frequencies is not None
    if flags := [
        it for it in flags_given(options, _FILE_OPTIONS) if it != "--top" or not has_counts
    ]:
        raise WordLadderError(f"{flags[0]} describes a file; add --dict FILE")
    return load_english(options, level, top=options.top)


def load_language(options: argparse.Namespace) -> WordGraph:
    from wordladder._wordlists.languages import language_engine

    others = flags_given(options, ("dict", "letters", *_ENGLISH_OPTIONS, *_FILE_OPTIONS))
    if flags := [flag for flag in others if flag not in ("--top", "--offensive")]:
        raise WordLadderError(f"--language brings its own words, so it cannot go with {flags[0]}")
    source = Source(options.language, options.offensive)
    return graph_of(language_engine(source, checked_moves(_moves(options))))


def load_english(
    options: argparse.Namespace, level: str, *, narrowed: bool = True, top: int | None = None
) -> WordGraph:
    """``narrowed`` says whether --spelling and --no-plurals apply."""
    if options.letters not in (None, CODE_POINTS):
        raise WordLadderError(
            "--letters describes a file, and the embedded English has code points"
        )
    graph = WordGraph.english(
        level,
        offensive=options.offensive,
        spelling=options.spelling if narrowed else None,
        plurals=not (narrowed and options.no_plurals),
        moves=_moves(options),
    )
    return adjusted(graph, options, top)


def load_file(options: argparse.Namespace, path: str, *, main: bool = False) -> WordGraph:
    """Only the ``main`` list, --dict's, is described by the options for columns."""
    # The embedded English needs neither of these, and starts sooner without them.
    from wordladder._cli.progress import working
    from wordladder._files.signature import is_saved_graph

    with working("Reading words"):
        if is_saved_graph(path):
            graph = _load_saved(options, path, main)
        else:
            graph = _read_file(options, path, main)
    return adjusted(graph, options, options.top if main else None)


def _read_file(options: argparse.Namespace, path: str, main: bool) -> WordGraph:
    from wordladder._wordlists.document import Document
    from wordladder._wordlists.reader import read_word_list

    column, counts, inflect = (getattr(options, it) if main else None for it in _MAIN_OPTIONS)
    top = options.top if main and options.frequencies is None else None
    moves, letters = checked_moves(_moves(options)), options.letters or CODE_POINTS
    names, lengths = not options.no_names, options.lengths
    document = Document.of_dictionary(
        path, options.encoding, options.verbatim, letters, column, counts
    )
    return graph_of(
        read_word_list(document, moves, top=top, names=names, lengths=lengths, inflect=inflect)
    )


def _load_saved(options: argparse.Namespace, path: str, main: bool) -> WordGraph:
    graph = WordGraph.load(path)
    flags = flags_given(options, _FILE_OPTIONS) if main else []
    if "--top" in flags and (options.frequencies is not None or _has_real_counts(graph)):
        flags.remove("--top")
    flag = next(iter(flags), None)
    if flag == "--verbatim" and not engine_of(graph).spelling.normalises:
        flag = None
    if options.moves is not None and checked_moves(options.moves) != graph.moves:
        flag = "--moves"
    if options.letters not in (None, graph.letters):
        flag = "--letters"
    if flag:
        raise WordLadderError(
            f"{flag} cannot change the saved graph {path}; index its words again with that"
        )
    options.moves, options.letters = graph.moves, graph.letters  # for any second dictionary
    return graph


def _has_real_counts(graph: WordGraph) -> bool:
    engine = engine_of(graph)
    by_size = engine.source is not None and engine.source.name in LEVELS
    return engine.weighted and not (by_size and all(it <= 256 for _, it in engine.frequencies()))


def adjusted(graph: WordGraph, options: argparse.Namespace, top: int | None) -> WordGraph:
    """Apply --frequencies, keep the ``top`` commonest words, and apply --add and --block."""
    if options.frequencies is not None:
        is_code = options.frequencies.isalpha() and not os.path.exists(options.frequencies)
        counts = options.frequencies if is_code else word_list(graph, options, options.frequencies)
        graph = graph.ranked(counts)
    if top is not None and top < len(graph):
        from wordladder._wordlists.ranking import commonest

        graph = graph_of(commonest(engine_of(graph), top))
    for path in options.add:
        words = word_list(graph, options, path)
        if engine_of(graph).weighted and engine_of(words).weighted:
            graph = graph.changed(add={word: words.frequency(word) or 0 for word in words})
        else:
            graph = graph.changed(add=words)
    for path in options.block:
        graph = graph.changed(remove=word_list(graph, options, path))
    return graph


def word_list(graph: WordGraph, options: argparse.Namespace, path: str) -> WordGraph:
    """Read a list as the graph's own words were read, and only once."""
    from wordladder._cli.progress import working
    from wordladder._files.signature import is_saved_graph
    from wordladder._wordlists.document import Document
    from wordladder._wordlists.reader import read_word_list

    if path not in options.word_lists:
        with working("Reading words"):
            if is_saved_graph(path):
                listed = WordGraph.load(path)
            elif (document := Document(path, spelling=engine_of(graph).spelling)).sample:
                listed = graph_of(read_word_list(document, graph.moves))
            else:
                listed = WordGraph([])
        options.word_lists[path] = listed
    words: WordGraph = options.word_lists[path]
    return words


def _moves(options: argparse.Namespace) -> list[str]:
    return ["change"] if options.moves is None else list(options.moves)
