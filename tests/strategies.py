"""Small dictionaries that are dense enough to have ladders, in every shape the core tells apart."""

from dataclasses import dataclass

from hypothesis import strategies as st

ALL_MOVES = ("change", "insert-delete", "anagram")
move_sets = st.lists(st.sampled_from(ALL_MOVES), min_size=1, unique=True).map(tuple)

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
    longest = random.randint(1, 7 - len(letters))
    shortest = random.choice((1, max(1, longest - 1), longest, longest))

    def core():
        return "".join(random.choices(letters, k=random.randint(shortest, longest)))

    cores = [core() for _ in range(draw(st.integers(0, most_words)) + random.randint(0, 4))]
    for _ in range(random.choice((0, 0, 1, 2, 3)) if hubs else 0):
        stem = core()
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
    return Puzzle(some_word(), some_word(), words, avoid, random.random() < 0.3)


def frequencies_for(words, random):
    return {word: random.choice((0, 1, 2, 3, 8, 50)) for word in sorted(set(words))}
