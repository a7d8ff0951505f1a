"""Small dictionaries that are dense enough to have ladders, in every shape the core tells apart."""

from dataclasses import dataclass
from itertools import combinations

import reference
from hypothesis import strategies as st

ALL_MOVES = ("change", "insert-delete", "anagram")
_MIXES = [mix for size in (1, 2, 3) for mix in combinations(ALL_MOVES, size)]
# Mixes with change come twice, since the others seldom join much.
move_sets = st.sampled_from(_MIXES + [mix for mix in _MIXES if "change" in mix])

# One, two and four bytes a letter, and letters that other programs give a meaning to.
LETTERS = "abcd*\0éжя中\ud800\U0001f600"
# More than the 16 words at which a bucket becomes a hub.
MANY_LETTERS = "abcdefghijklmnopqrstжя"
# Rows are one 64-bit limb up to 64 one-bit, 32 two-bit or 21 three-bit letters.
PADDINGS = (0, 0, 0, 0, 0, 1, 9, 18, 19, 29, 30, 61, 62, 70)


@dataclass
class Puzzle:
    begin: str
    end: str
    words: list
    avoid: list
    unlisted_end: bool

    @property
    def options(self):
        return {"avoid": self.avoid, "unlisted_end": self.unlisted_end}


@st.composite
def puzzles(draw, most_words=40, hubs=True):
    random = draw(st.randoms(use_true_random=True))
    letters = random.sample(LETTERS, random.choice((2, 2, 3, 3, 4)))
    longest = random.choice((1, 2, 3, 3, 4, 4, 5, 8 - len(letters)))
    shortest = random.choice((1, max(1, longest - 1), longest, longest))

    def core():
        return "".join(random.choices(letters, k=random.randint(shortest, longest)))

    def mutated(word):
        place = random.randrange(len(word))
        return word[:place] + random.choice(letters) + word[place + 1 :]

    # Most words grow from a recent one, which makes long ladders with a few forks.
    cores = []
    for _ in range(most_words - draw(st.integers(0, most_words)) // 2 + random.randint(0, 4)):
        cores.append(
            mutated(random.choice(cores[-3:])) if cores and random.random() < 0.8 else core()
        )
    cores = cores if random.random() < 0.97 else []
    for _ in range(random.choice((0, 0, 1, 2, 3)) if hubs else 0):
        stem = random.choice(cores or [core()])
        place = random.randrange(len(stem))
        crowd = {*letters, *random.sample(MANY_LETTERS, random.randint(12, 20))}
        cores += [stem[:place] + letter + stem[place + 1 :] for letter in sorted(crowd)]
    padding, gap = letters[0] * random.choice(PADDINGS), random.randint(0, longest)

    def padded(word):
        return word[:gap] + padding + word[gap:]

    def some_word():
        return padded(random.choice(cores) if cores and random.random() < 0.8 else core())

    avoid = [some_word() for _ in range(random.choice((0, 0, 1, 3)))]
    words = [padded(word) for word in cores]
    begin = some_word()
    *_, farthest = reference.distances_from(begin, words)
    end = farthest if farthest != begin and random.random() < 0.75 else some_word()
    return Puzzle(begin, end, words, avoid, random.random() < 0.3)


def frequencies_for(words, random):
    return {word: random.choice((0, 1, 2, 3, 8, 50)) for word in sorted(set(words))}
