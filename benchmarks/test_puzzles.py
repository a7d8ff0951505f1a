"""Setting five-letter puzzles. Each side uses its own dictionary, and loads it inside the timer."""

import random
import subprocess
import sys
from functools import partial
from itertools import count, islice, pairwise

import pytest
from report import US
from workloads import SMALL, built, fresh_words

from wordladder import Vocabulary, WordGraph, generate_puzzles, hint

TOPIC = "Setting puzzles"

COUNT = 20 if SMALL else 10_000


def ours():
    dictionaries = {"graph": WordGraph.english("common"), "allowed": WordGraph.english("large")}
    return [puzzle.ladder for puzzle in generate_puzzles(5, 6, COUNT, seed=1, **dictionaries)]


@pytest.mark.parametrize("contender", [US, "reasoning-gym"])
def test_generate(race, contender):
    import reasoning_gym

    def theirs():
        # By default it takes a shortest ladder of any length.
        options = {"size": COUNT, "seed": 1, "min_word_length": 5, "max_word_length": 5}
        dataset = reasoning_gym.create_dataset("word_ladder", **options)
        return [puzzle["answer"].split(",") for puzzle in dataset]

    def legal_ladders(ladders):
        def is_step(a, b):
            return len(a) == 5 and sum(x != y for x, y in zip(a, b, strict=True)) == 1

        return sum(all(is_step(*step) for step in pairwise(ladder)) for ladder in ladders)

    run, rounds = (ours, 5) if contender == US else (theirs, 1)
    race("generate", "English", contender, run, answer=legal_ladders, rounds=rounds, each=COUNT)


@pytest.mark.parametrize("contender", [US, "plain puzzles"])
def test_reveal(race, contender):
    def run():
        return generate_puzzles(5, 6, min(COUNT, 1000), seed=1, reveal=contender == US)

    race("generate with clues", "English", contender, run, answer=lambda it: [p.ladder for p in it])


@pytest.mark.parametrize("contender", [US, "plain puzzles"])
def test_graded(race, contender):
    words = {"graph": WordGraph.english("everyday"), "allowed": WordGraph.english("large")}

    def run():
        grade = "hard" if contender == US else None
        return generate_puzzles(4, 5, min(COUNT, 1000), seed=1, difficulty=grade, **words)

    race("generate hard ones", "English", contender, run, answer=lambda it: [p.steps for p in it])


@pytest.mark.parametrize("contender", [US, "plain puzzles"])
def test_related(race, contender):
    def run():
        return generate_puzzles(count=min(COUNT, 400), seed=1, related=contender == US)

    race("generate related ones", "English", contender, run, answer=len)


@pytest.mark.parametrize("contender", [US, "its puzzles as CSV"])
def test_game(race, contender, tmp_path):
    game, plain = "game --force", "generate --count 365 --format csv --force --output"
    line = [sys.executable, "-m", "wordladder", *(game if contender == US else plain).split()]

    def run():
        return subprocess.run([*line, tmp_path / "out"], capture_output=True, check=True).returncode

    race("game command", "English", contender, run)


@pytest.mark.parametrize("contender", [US, "change alone"])
def test_generate_with_insert_delete(race, contender):
    moves = ["change", "insert-delete"] if contender == US else ["change"]
    vocabulary = Vocabulary(WordGraph.english(moves=moves))
    run = partial(generate_puzzles, 5, 6, min(COUNT, 100), seed=1, graph=vocabulary)
    race("generate with insert-delete", "English", contender, run, answer=len)


@pytest.mark.parametrize("contender", [US, "drawing pairs"])
def test_generate_on_a_large_list(race, contender):
    graph, words = built("dense"), fresh_words("dense")

    def ours():
        return [
            puzzle.ladder for puzzle in generate_puzzles(len(words[0]), 6, 20, seed=1, graph=graph)
        ]

    def by_drawing():
        dice = random.Random(1)
        pairs = (dice.sample(words, 2) for _ in count())
        hits = islice((pair for pair in pairs if graph.distance(*pair) == 6), 20)
        return [graph.ladders(*pair).count and graph.ladder(*pair) for pair in hits]

    run = ours if contender == US else by_drawing
    race("generate", "dense", contender, run, answer=lambda ladders: list(map(len, ladders)))


@pytest.mark.parametrize("contender", [US, "ladders().count"])
def test_hint(race, contender):
    graph, dice = WordGraph.english("everyday"), random.Random(0)
    words = graph.components(length=4)[0]
    pairs = [dice.sample(words, 2) for _ in range(min(COUNT, 2000))]

    def run():
        if contender == US:
            return [hint(*pair).steps for pair in pairs]
        return [((it := graph.ladders(*pair)).count, it.steps)[1] for pair in pairs]

    race("hint", "English", contender, run, rounds=9, each=len(pairs))
