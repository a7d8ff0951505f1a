"""The cases that judge a solution, the small ones first. All keep to the exercise's rules."""

from collections.abc import Iterator
from itertools import chain, product
from random import Random
from string import ascii_lowercase

from wordladder._bench import worst_cases
from wordladder._bench.exercise import LADDERS, LONGEST_WORD, Case, Part

_EDGES = {
    "hit to cog": "hit cog: hot dot dog lot log cog",
    "a last word that is not listed": "hit cog: hot dot dog lot log",
    "a last word that is near but not listed": "hit hot: hat",
    "a single step": "hit hot: hot",
    "a first word that is listed": "hit cog: hit hot dot dog cog",
    "a first word that is listed last": "hot dog: dog dot hot",
    "no ladder": "hot dog: hot dog",
    "a search that runs out": "hit cog: hot lot cog dog",
    "words of one letter": "a z: a m z",
    "swapped letters": "ab ba: ba bb",
    "swapped letters and no ladder": "ab ba: ba",
    "a longer ladder beside the shortest": "aa cc: ab bb bc ac cc",
    "ladders that part and meet again": "aaaa bbbb: baaa abaa bbaa bbba bbab bbbb",
    "neighbours within one level": "aa cb: ba ca da ab cb",
}
_SMALL_CASES, _LARGER_CASES = 400, 12


def cases_for(part: Part, seed: int) -> list[Case]:
    dice = Random(seed)
    small = sorted((_random(dice, 40) for _ in range(_SMALL_CASES)), key=lambda it: len(it.words))
    larger = [_random(dice, part.most_words) for _ in range(_LARGER_CASES)]
    walks = [case for length in (2, 5, LONGEST_WORD) for case in _every_letter(dice, length)]
    drawn = (case for case in chain(small, walks, larger) if case.keeps_the_rules(part))
    return [*_edge_cases(), *_collisions(), *drawn, *_worst(part, dice)]


def _edge_cases() -> Iterator[Case]:
    for kind, text in _EDGES.items():
        begin, end, *words = text.replace(":", "").split()
        yield Case(kind, begin, end, words)


def _collisions() -> Iterator[Case]:
    """No ladder, unless a word is taken for its twin, whose value is the same in 32 bits."""
    for base, order in product((26, 27, 31, 37), (1, -1)):
        rest, word, twin = 2**32, "", ""
        while rest:
            rest, digit = divmod(rest + base // 2, base)
            digit -= base // 2
            word = ascii_lowercase[max(-digit, 0)] + word
            twin = ascii_lowercase[max(digit, 0)] + twin
        begin, near, end = (it[::order] for it in (word + "aa", twin + "ab", word + "bb"))
        yield Case("words with equal hashes", begin, end, [near, end])


def _random(dice: Random, most_words: int) -> Case:
    """Words vary in a few places and among a few letters, or they would have no neighbours."""
    length, size = dice.randint(1, LONGEST_WORD), dice.randint(1 + most_words // 20, most_words)
    choices = [[dice.choice(ascii_lowercase)] for _ in range(length)]
    shared = dice.sample(ascii_lowercase, 26) if dice.random() < 0.5 else None
    spellings, wanted = 1, size * dice.uniform(1.2, 3.5) + 2
    while spellings < min(wanted, 26**length):
        if len(letters := dice.choice(choices)) < 26:
            spellings += spellings // len(letters)
            order = shared or dice.sample(ascii_lowercase, 26)
            letters.append(next(letter for letter in order if letter not in letters))
    every = list(map("".join, product(*choices)))
    words = dice.sample(every, min(size, spellings))
    end = dice.choice(words if dice.random() < 0.9 else every)
    begin = max(dice.sample(every, 2), key=lambda word: sum(map(str.__ne__, word, end)))
    return Case("random words", begin, end, words)


def _every_letter(dice: Random, length: int) -> Iterator[Case]:
    """The only ladder puts each letter in each place. It is climbed both ways."""
    orders = [dice.sample(ascii_lowercase, 26) for _ in range(length)]
    words = [
        "".join(orders[place][(step + place) // length] for place in range(length))
        for step in range(25 * length + 1)
    ]
    for begin, *rest in (words, words[::-1]):
        yield Case("every letter in every place", begin, rest[-1], dice.sample(rest, len(rest)))


def _worst(part: Part, dice: Random) -> Iterator[Case]:
    size, is_listing = part.most_words, part is LADDERS
    trap, cube = worst_cases.dead_ends((size - 1) // 18), worst_cases.hypercube("abc", 5)
    for kind, case in (
        ("one very long ladder", worst_cases.long_chain(size - 1)),
        ("many neighbours", cube if is_listing else worst_cases.hypercube("abcd", 6)),
        ("many shortest ladders", worst_cases.hypercube("ab", 7 if is_listing else 10)),
        ("many shortest ladders", worst_cases.many_answers(11 if is_listing else size // 5 - 1)),
        ("many dead ends", trap),
    ):
        yield Case(kind, case.begin, case.end, dice.sample(case.words, len(case.words)))
    way_out = trap.words[len(trap.words) // 2]
    walled_in = [word for word in trap.words if word != way_out]
    yield Case("many dead ends and no ladder", trap.begin, trap.end, walled_in)
    crowd = [f"{a}{b}{c}aa" for a, b, c in product(ascii_lowercase, repeat=3)][:size]
    yield Case("many neighbours and no ladder", crowd[0], "zzzzz", [*crowd[1:], "zzzzz"])
