"""A plain breadth-first search from one word towards another, to be looked at."""

from collections.abc import Collection

from wordladder._base.level import Level
from wordladder._base.machine import uncollected
from wordladder._base.spelling import Question
from wordladder._core.analysis.levels import with_parents
from wordladder._core.engine import Engine
from wordladder._export.search import Search
from wordladder._queries.analysis import layers_around
from wordladder._queries.ladders import Ladders

_ALL = 2**31
_SAMPLE = 1000  # words of a level, among which a picture can choose


def levels(
    engine: Engine, question: Question, most: int = _ALL, needed: Collection[str] = ()
) -> list[Level]:
    """A level keeps only its first ``most`` words, and any of those that are ``needed``.

    Where there is a ladder, those must include the end's parents.
    """
    begin, end, avoid, _ = question
    steps = engine.distance(*question)
    layers = layers_around(engine, begin, steps, avoid=avoid)
    found = [Level(1, {begin: []})]
    for depth, parents in enumerate(uncollected(with_parents, layers, begin, most, needed), 1):
        found.append(Level(layers.size(depth), parents))
    if steps and (end in avoid or end not in engine):  # so the search did not meet it
        size, parents = found.pop() if len(found) > steps else Level(0, {})
        near = engine.neighbors(end) if steps > 1 else [begin]
        parents[end] = [word for word in near if word in found[-1].parents]
        in_order = sorted(parents, key=lambda word: tuple(engine.spelling.split(word)))
        found.append(Level(size + 1, {word: parents[word] for word in in_order}))
    return found


def outline(engine: Engine, question: Question) -> Search:
    """Return enough of the search to print or draw, however many words it reaches."""
    ladders = Ladders(engine, question)
    on_ladders = {word for step in ladders.edges() for word in step} or {question.begin}
    found = levels(engine, question, _SAMPLE, on_ladders)
    marked = on_ladders if ladders else ()
    return Search(question.end, found, marked, ladders.count, engine.spelling)
