"""A ladder for each of many pairs."""

from wordladder._base.machine import uncollected, using_workers
from wordladder._base.spelling import Question
from wordladder._core.analysis.batches import ladders
from wordladder._core.engine import Engine
from wordladder._queries.ladders import unsuitable_in
from wordladder._queries.reasons import why_no_ladder


def ladders_or_reasons(
    engine: Engine, words: list[str], workers: int | None
) -> list[list[str] | str]:
    """The words are each pair's two in turn, spelled as the dictionary does."""
    unsuitable_in(engine)
    with using_workers(workers):
        found = uncollected(ladders, engine, words)
    return [
        ladder or why_no_ladder(engine, Question(words[2 * place], words[2 * place + 1]))
        for place, ladder in enumerate(found)
    ]
