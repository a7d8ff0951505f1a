"""The lists and questions that solvers are raced on."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from wordladder._bench.exercise import Case
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.lookups import best_joined_length, words_of_length

SEEDED = "seeded"

# The alphabet grows with the list, so that a word keeps five to ten neighbours.
_ALPHABETS = {1000: 4, 10_000: 6, 100_000: 9, 1_000_000: 14}
_SEEDED_LENGTH = 6
_WORDS_READ = 200_000  # by all a workload's questions together, unless there is only one
_MOST_QUESTIONS = 20
_MOST_LADDERS = 1000  # for one question


class Workload(NamedTuple):
    name: str
    words: list[str]
    pairs: list[tuple[str, str]]

    def cases(self) -> list[Case]:
        return [Case(self.name, *pair, self.words) for pair in self.pairs]


def seeded_words(letters: str, length: int, count: int, seed: int = 0) -> list[str]:
    """Return distinct words, each as likely as any other, in random order."""
    dice = Random(count + seed)
    words: dict[str, None] = {}
    while len(words) < count:
        text = "".join(dice.choices(letters, k=length * min(count - len(words), 100_000)))
        words.update(dict.fromkeys(text[i : i + length] for i in range(0, len(text), length)))
    return list(words)


def english_words() -> list[str]:
    return list(words_of_length(WordGraph.english(), 5))


def best_joined_words(graph: WordGraph) -> list[str]:
    """Return the words of the length that has the largest component."""
    if graph.moves != ("change",) or graph.letters != "code-points":
        raise WordLadderError(
            "in the exercise a step changes one character, so it has no other moves or letters"
        )
    length = best_joined_length(graph)
    words = words_of_length(graph, length) if length else ()
    # Each goes to its solver on a line of its own.
    return [word for word in words if "\n" not in word and "\r" not in word]


def usual_workloads(seed: int) -> Iterator[Workload]:
    yield workload_of("English", english_words(), seed)
    for size, letters in _ALPHABETS.items():
        words = seeded_words(ascii_lowercase[:letters], _SEEDED_LENGTH, size, seed)
        yield workload_of(SEEDED, words, seed)


def workload_of(name: str, words: list[str], seed: int) -> Workload:
    """The pairs are from the largest component."""
    graph, dice, pairs = WordGraph(words), Random(seed), []
    if graph.edge_count == 0:
        raise WordLadderError(
            f"no two words of {name} are a step apart, so there is nothing to time"
        )
    joined = graph.components()[0]
    for _ in range(max(1, min(_WORDS_READ // len(words), _MOST_QUESTIONS))):
        begin, end = dice.sample(joined, 2)
        while (ladders := graph.ladders(begin, end)).count > _MOST_LADDERS:
            end = ladders[0][-2]
        pairs.append((begin, end))
    return Workload(name, words, pairs)
