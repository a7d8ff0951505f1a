"""Says why some words are not a ladder."""

from collections.abc import Iterable

from wordladder._base.changes import changed_places
from wordladder._base.messages import counted, shown
from wordladder._graph import WordGraph
from wordladder._graph.lookups import step_test
from wordladder._graph.reports import absence


def step_fault(graph: WordGraph, before: str, word: str, used: Iterable[str]) -> str | None:
    """Return what is wrong with going on to ``word``, as the end of a sentence, or None."""
    if word in used:
        return f"repeats {shown(word)}"
    if not step_test(graph)(before, word):
        old, new = map(graph.spelling.split, (before, word))
        if len(old) != len(new):
            return f"changes the length from {len(old):,} to {counted(len(new), 'letter')}"
        changes = f"changes {counted(len(changed_places(old, new)), 'letter')}"
        return changes if graph.moves == ("change",) else f"{changes}, which no move allows"
    return None if word in graph else f"uses {shown(word)}, which {absence(graph, word)}"


def first_fault(graph: WordGraph, begin: str, end: str, words: list[str]) -> str | None:
    if not words:
        return "the answer has no words"
    if words[0] != begin:
        return f"the first word is {shown(words[0])}, not {shown(begin)}"
    used = {begin}
    for step, word in enumerate(words[1:], 1):
        if fault := step_fault(graph, words[step - 1], word, used):
            return f"step {step}, {shown(words[step - 1])} to {shown(word)}, {fault}"
        used.add(word)
    if words[-1] != end:
        return f"the last word is {shown(words[-1])}, not {shown(end)}"
    return None
