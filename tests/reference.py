"""Brute force, written for plainness, that the engine is checked against."""

from collections import Counter, defaultdict, deque
from heapq import heappop, heappush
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


def ladders_of_steps(begin, end, steps, words, moves=CHANGE, avoid=(), unlisted_end=False):
    """Those of the same that have so many steps, where there are too many to list them all."""
    words = usable(begin, end, words, avoid, unlisted_end)
    left = distances_from(end, words, moves) if end in words else {}
    around = {word: neighbors(word, left, moves) for word in left}
    paths = [[begin]] if begin in left else []
    for remaining in reversed(range(steps)):
        paths = [
            [*path, word]
            for path in paths
            for word in around[path[-1]]
            if left[word] <= remaining and word not in path and (word == end) == (remaining == 0)
        ]
    return [path for path in paths if path[-1] == end]


def by_familiarity(candidates, frequencies):
    def strangeness(ladder):
        middle = [frequencies[word] for word in ladder[1:-1]]
        return len(ladder), -min(middle, default=0), -sum(middle), ladder

    return sorted(candidates, key=strangeness)


def most_familiar(candidates, frequencies):
    return next(iter(by_familiarity(candidates, frequencies)), None)


def is_ladder(ladder, words, moves=CHANGE):
    return all(is_step(a, b, moves) and b in words for a, b in pairwise(ladder))


def fits(ladder, rungs):
    def word_fits(word, rung):
        same_length = len(word) == len(rung)
        return rung == "_" or (
            same_length and all(b in (a, "_") for a, b in zip(word, rung, strict=True))
        )

    return len(ladder) == len(rungs) and all(map(word_fits, ladder, rungs))


class IndexedGraph:
    """The same rules through dicts, for lists on which comparing every pair would be too slow."""

    def __init__(self, words, moves=CHANGE):
        self.words, self.moves, self._neighbors = set(words), moves, {}
        self._by_key = defaultdict(list)
        for word in self.words:
            for key in self._keys(word):
                self._by_key[key].append(word)

    def _keys(self, word):
        keys = {word, *(word[:i] + word[i + 1 :] for i in range(len(word)))}
        return keys | {"".join(sorted(word))} if "anagram" in self.moves else keys

    def is_step(self, a, b):
        return is_step(a, b, self.moves)

    def neighbors(self, word):
        if word not in self._neighbors:
            near = {other for key in self._keys(word) for other in self._by_key.get(key, ())}
            self._neighbors[word] = [other for other in near if self.is_step(word, other)]
        return self._neighbors[word]

    def edge_count(self):
        return sum(len(self.neighbors(word)) for word in self.words) // 2

    def search(self, begin, avoid=()):
        """Return the distance to each word within reach, and its number of shortest ladders."""
        distances, counts, queue, avoid = {begin: 0}, Counter([begin]), [begin], set(avoid)
        for word in queue:
            for other in self.neighbors(word):
                if other not in distances and other not in avoid:
                    distances[other] = distances[word] + 1
                    queue.append(other)
                if distances.get(other) == distances[word] + 1:
                    counts[other] += counts[word]
        return distances, counts


def cheapest(begin, end, graph, step_cost):
    """Dijkstra's algorithm from the end alone, in an IndexedGraph. Ties go as documented."""
    heap, settled = [(0, 0, [end])], set()
    while heap:
        cost, steps, ladder = heappop(heap)
        if ladder[0] == begin:
            return ladder
        if ladder[0] not in settled:
            settled.add(ladder[0])
            for word in set(graph.neighbors(ladder[0])) - settled:
                heappush(heap, (cost + step_cost(word, ladder[0]), steps + 1, [word, *ladder]))
    return None
