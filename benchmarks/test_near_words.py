"""Questions that touch few words, against a short search over ``neighbors`` or the usual case."""

import heapq
import random
from collections import defaultdict
from functools import lru_cache, partial
from math import inf

import pytest
from report import US
from workloads import alphabet_of, built, fresh_words, questions, unlisted_near

TOPIC = "Near words, and unlisted ones"

against_a_script = pytest.mark.parametrize("contender", [US, "a Python search"])
on_large_lists = pytest.mark.parametrize("name", ["pl8", "dna"], scope="module")
shared = lru_cache(maxsize=1)(built)


def near_pairs(name, steps):
    ladders = (shared(name).ladder(*pair) for pair in questions(name, 100))
    return [(ladder[0], ladder[steps]) for ladder in ladders if len(ladder) > steps]


def race_each(race, work, name, contender, ask, pairs, **options):
    race(work, name, contender, lambda: [ask(*pair) for pair in pairs], each=len(pairs), **options)


def depth_first(graph, steps, begin, end):
    ladders = [[begin]]
    while ladders:
        ladder = ladders.pop()
        left = steps - len(ladder)
        for word in reversed(graph.neighbors(ladder[-1])):
            if word == end and left == 0:
                yield [*ladder, end]
            elif word != end and word not in ladder and graph.distance(word, end) <= left:
                ladders.append([*ladder, word])


def two_way_dijkstra(graph, cost, begin, end):
    spent, queues, best = [{begin: 0}, {end: 0}], [[(0, begin)], [(0, end)]], inf
    while queues[0] and queues[1] and queues[0][0][0] + queues[1][0][0] < best:
        side = int(len(queues[1]) < len(queues[0]))
        total, word = heapq.heappop(queues[side])
        if total > spent[side][word]:
            continue
        for other in graph.neighbors(word):
            further = total + cost[word if side else other]
            if further < spent[side].get(other, inf):
                spent[side][other] = further
                heapq.heappush(queues[side], (further, other))
                best = min(best, further + spent[1 - side].get(other, inf))
    return best


def two_way_search(graph, avoid, begin, end):
    frontiers, seen = [{begin}, {end}], {begin, end}
    for steps in range(1, len(graph)):
        near, far = sorted(frontiers, key=len)
        reached = {other for word in near for other in graph.neighbors(word) if other not in avoid}
        if not reached.isdisjoint(far):
            return steps
        frontiers = [reached - seen, far]
        seen |= reached
    return None


@against_a_script
@on_large_lists
def test_fill(race, name, contender):
    graph = shared(name)

    def ask(begin, end):
        if contender == US:
            return list(graph.fill([begin, "_", "_", end]))
        return list(depth_first(graph, 3, begin, end))

    race_each(race, "fill two blanks", name, contender, ask, near_pairs(name, 3))


@against_a_script
@on_large_lists
def test_exact_steps(race, name, contender):
    graph = shared(name)

    def ask(begin, end):
        if contender == US:
            return bool(graph.ladder(begin, end, steps=5))
        return any(depth_first(graph, 5, begin, end))

    race_each(race, "ladder(steps=5)", name, contender, ask, near_pairs(name, 3))


@against_a_script
@on_large_lists
def test_a_cost_for_every_word(race, name, contender):
    graph, cost = shared(name), {word: 1 + at % 7 for at, word in enumerate(fresh_words(name))}

    def ours(begin, end):
        return graph.cheapest_ladder(begin, end, cost).cost

    ask = ours if contender == US else partial(two_way_dijkstra, graph, cost)
    race_each(race, "a cost for every word", name, contender, ask, near_pairs(name, 4))


@against_a_script
@on_large_lists
def test_many_words_to_avoid(race, name, contender):
    graph, pairs = shared(name), near_pairs(name, 4)
    avoid = set(fresh_words(name)[::50]).difference(*(graph.ladder(*pair) for pair in pairs))
    ask = partial(graph.distance, avoid=avoid)
    if contender != US:
        ask = partial(two_way_search, graph, avoid)
    race_each(race, "avoiding 1 word in 50", name, contender, ask, pairs)


def with_unlisted_begins(graph, name, pairs):
    letters, dice = alphabet_of(name), random.Random(0)
    return [(unlisted_near(graph, begin, letters, dice), end) for begin, end in pairs]


@pytest.mark.parametrize("contender", [US, "a listed begin"])
@pytest.mark.parametrize("method", ["distance", "ladder"])
@pytest.mark.parametrize("name", ["pl8", "dense"])
def test_an_unlisted_begin(race, name, method, contender):
    graph, pairs = built(name), questions(name, 300)
    pairs = with_unlisted_begins(graph, name, pairs) if contender == US else pairs
    ask = getattr(graph, method)
    race_each(race, f"{method}, unlisted begin", name, contender, ask, pairs, answer=all)


@pytest.mark.parametrize("contender", [US, "a listed begin"])
def test_an_unlisted_begin_after_precompute(race, contender):
    graph, pairs = built("pl8"), questions("pl8", 2000)
    pairs = with_unlisted_begins(graph, "pl8", pairs) if contender == US else pairs
    assert graph.precompute()
    work, run = "the same after precompute", partial(graph.distances, pairs, workers=1)
    race(work, "pl8", contender, run, answer=all, each=len(pairs))


@pytest.mark.parametrize("contender", [US, "a dict of wildcard keys"])
def test_neighbors_in_a_large_alphabet(race, contender):
    def keys(word):
        return [word[:place] + "_" + word[place + 1 :] for place in range(len(word))]

    def in_buckets(word):
        return sorted(other for key in keys(word) for other in buckets.get(key, ()))

    graph, words, buckets = built("Chinese"), fresh_words("Chinese"), defaultdict(list)
    for word in words:
        for key in keys(word):
            buckets[key].append(word)
    letters, dice = alphabet_of("Chinese"), random.Random(0)
    asked = [(unlisted_near(graph, word, letters, dice),) for word in dice.choices(words, k=1000)]
    ask = graph.neighbors if contender == US else in_buckets
    race_each(race, "neighbors of unlisted words", "Chinese", contender, ask, asked)
