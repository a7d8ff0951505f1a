"""The usual ways to solve word ladders in plain Python, written to be as quick as they can be."""

from collections import Counter, defaultdict
from collections.abc import Iterator


def spellings(word: str, letters: str) -> Iterator[str]:
    for i in range(len(word)):
        head, tail = word[:i], word[i + 1 :]
        for letter in letters:
            yield head + letter + tail


def ladder_length(begin: str, end: str, words: list[str], letters: str) -> int:
    """Two-way search by letter substitution. It is told the alphabet for free."""
    unseen, near, far, length = set(words), {begin}, {end}, 1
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


def ladders_by_depth(begin: str, end: str, words: list[str], letters: str) -> list[list[str]]:
    """Breadth-first search from the end, then depth-first search from the beginning."""
    listed, left, queue = set(words), {end: 0}, [end]
    for word in queue:
        if word == begin:
            break
        for other in spellings(word, letters):
            if other in listed and other not in left:
                left[other] = left[word] + 1
                queue.append(other)

    def onward(word: str) -> list[list[str]]:
        if word == end:
            return [[end]]
        closer = (other for other in spellings(word, letters) if left.get(other) == left[word] - 1)
        return [[word, *rest] for other in closer for rest in onward(other)]

    return onward(begin) if begin in left else []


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
