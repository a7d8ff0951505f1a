"""The usual ways to solve word ladders in plain Python, written to be as quick as they can be.

They keep to the exercise's rules, and are told the alphabet for free.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache


def spellings(word: str, letters: str) -> Iterator[str]:
    for i in range(len(word)):
        head, tail = word[:i], word[i + 1 :]
        for letter in letters:
            yield head + letter + tail


def length_by_one_search(begin: str, end: str, words: list[str], letters: str) -> int:
    """Breadth-first search by letter substitution."""
    unseen, level, length = set(words) - {begin}, [begin], 1
    while level and end in unseen:
        following, length = [], length + 1
        for word in level:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in letters:
                    if (other := head + letter + tail) in unseen:
                        if other == end:
                            return length
                        unseen.remove(other)
                        following.append(other)
        level = following
    return 0


def length_by_wildcards(begin: str, end: str, words: list[str], letters: str) -> int:
    """Breadth-first search through a dict of the words under each wildcard key."""
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "\n" + word[i + 1 :]].append(word)
    seen, level, length = {begin}, [begin], 1
    while level:
        following, length = [], length + 1
        for word in level:
            for i in range(len(word)):
                for other in buckets.pop(word[:i] + "\n" + word[i + 1 :], ()):
                    if other == end:
                        return length
                    if other not in seen:
                        seen.add(other)
                        following.append(other)
        level = following
    return 0


def length_from_both_ends(begin: str, end: str, words: list[str], letters: str) -> int:
    """Two-way search by letter substitution."""
    unseen, near, far, length = set(words), {begin}, {end}, 1
    if end not in unseen:
        return 0
    unseen -= {begin, end}
    while near:
        length += 1
        following = set()
        for word in near:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in letters:
                    other = head + letter + tail
                    if other in far:
                        return length
                    if other in unseen:
                        unseen.remove(other)
                        following.add(other)
        near, far = sorted((following, far), key=len)
    return 0


def ladders_by_parents(begin: str, end: str, words: list[str], letters: str) -> list[list[str]]:
    """Breadth-first search a level at a time, with a list of parents for each word."""
    unseen, level, parents = set(words) - {begin}, {begin}, defaultdict(list)
    while level and end not in level:
        following = set()
        for word in level:
            for other in spellings(word, letters):
                if other in unseen:
                    following.add(other)
                    parents[other].append(word)
        unseen -= following
        level = following

    def back(word: str) -> list[list[str]]:
        if word == begin:
            return [[begin]]
        return [[*start, word] for parent in parents[word] for start in back(parent)]

    return back(end)


def edge_count(words: list[str]) -> int:
    """Count the words under each wildcard key."""
    keys = Counter((word[:i], word[i + 1 :]) for word in set(words) for i in range(len(word)))
    return sum(size * (size - 1) // 2 for size in keys.values())


def ladders_from_both_ends(begin: str, end: str, words: list[str], letters: str) -> list[list[str]]:
    """Two-way search by letter substitution, keeping the steps between its layers."""
    unseen, near, far = set(words), {begin}, {end}
    onward: dict[str, list[str]] = defaultdict(list)
    if end not in unseen:
        return []
    forwards, met = True, False
    unseen.add(begin)
    while near and not met:
        if len(near) > len(far):
            near, far, forwards = far, near, not forwards
        unseen -= near
        following = set()
        for word in near:
            for other in spellings(word, letters):
                if other in unseen:
                    met = met or other in far
                    following.add(other)
                    onward[word if forwards else other].append(other if forwards else word)
        near = following

    @cache
    def from_word(word: str) -> list[list[str]]:
        if word == end:
            return [[end]]
        return [[word, *rest] for other in onward[word] for rest in from_word(other)]

    return from_word(begin)
