"""Brute force, written for plainness, that the engine is checked against."""

from collections import deque
from itertools import combinations, pairwise

CHANGE = ("change",)


def is_step(a, b, moves=CHANGE):
    if len(a) == len(b):
        differences = sum(x != y for x, y in zip(a, b, strict=True))
        if differences == 1:
            return "change" in moves
        return "anagram" in moves and differences > 0 and sorted(a) == sorted(b)
    shorter, longer = sorted((a, b), key=len)
    deletions = (longer[:i] + longer[i + 1 :] for i in range(len(longer)))
    return "insert-delete" in moves and shorter in deletions


def neighbors(word, words, moves=CHANGE):
    return sorted(other for other in set(words) if is_step(word, other, moves))


def edges(words, moves=CHANGE):
    return [pair for pair in combinations(sorted(set(words)), 2) if is_step(*pair, moves)]


def distances_from(word, words, moves=CHANGE):
    distances, queue = {word: 0}, deque([word])
    while queue:
        here = queue.popleft()
        for other in neighbors(here, words, moves):
            if other not in distances:
                distances[other] = distances[here] + 1
                queue.append(other)
    return distances


def usable(begin, end, words, avoid, unlisted_end):
    return (set(words) - set(avoid)) | {begin} | ({end} if unlisted_end else set())


def ladders(begin, end, words, moves=CHANGE, avoid=(), unlisted_end=False):
    words = usable(begin, end, words, avoid, unlisted_end)
    left = distances_from(end, words, moves) if end in words else {}
    if begin not in left:
        return []
    paths = [[begin]]
    for steps in reversed(range(left[begin])):
        level = [word for word in left if left[word] == steps]
        paths = [[*path, word] for path in paths for word in neighbors(path[-1], level, moves)]
    return sorted(paths)


def simple_ladders(begin, end, words, moves=CHANGE, avoid=(), unlisted_end=False):
    """Every ladder of any length with no word twice."""
    words = usable(begin, end, words, avoid, unlisted_end)
    found, unfinished = [], [[begin]]
    while unfinished:
        path = unfinished.pop()
        if path[-1] == end:
            found.append(path)
        else:
            unfinished += [[*path, word] for word in neighbors(path[-1], words - set(path), moves)]
    return sorted(found)


def most_familiar(candidates, frequencies):
    def strangeness(ladder):
        middle = [frequencies[word] for word in ladder[1:-1]]
        return -min(middle, default=0), -sum(middle), ladder

    return min(candidates, key=strangeness, default=None)


def is_ladder(ladder, words, moves=CHANGE):
    return all(is_step(a, b, moves) and b in words for a, b in pairwise(ladder))
