"""The most familiar ladders of so many steps, and all ladders in order of steps and familiarity."""

from libc.stdint cimport uint64_t

from wordladder._core.engine cimport Engine
from wordladder._core.ladders.exact_steps cimport ExactSearch
from wordladder._core.ladders.familiar cimport has_any
from wordladder._core.ladders.query cimport Query
from wordladder._core.ladders.ranking cimport Ranking

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._core.blanks import checked_budget, lasting
from wordladder._core.ladders.paths import fewest_steps, shortest_paths


cdef enum:
    FIRST_BATCH = 32  # ladders
    BATCH_GROWTH = 4
    QUICK_SHARE = 64  # of the budget; most searches are over by then


def ladder_of_steps(Engine engine not None, question, steps, budget, frozenset unsuitable not None):
    if type(steps) is not int or steps < 0:
        steps = checked_count(steps, "steps")
    budget, query = checked_budget(budget), engine.query(question)
    fewest = fewest_steps(query)
    if fewest is None or not fewest <= steps <= limits.WORDS + 1:
        return None
    if steps == fewest:
        return shortest_paths(query).most_familiar(unsuitable)
    ladder = best_found(query, steps, budget, True) if fewest else None
    if ladder is None or not has_any(ladder, unsuitable):
        return ladder
    avoid = unsuitable.difference(question[:2]).union(question.avoid)
    return best_found(engine.query(question._replace(avoid=avoid)), steps, budget, False) or ladder


cdef list best_found(Query query, size_t steps, uint64_t budget, bint is_needed):
    # A long search would only ever improve a ladder's last words. So it starts again, and seeks a
    # commoner rarest word, wherever that is. Once there can be none, it goes back to the total.
    cdef Ranking ranking = Ranking(query.subgraph.lexicon, steps, 1)
    cdef ExactSearch search = ExactSearch(query, steps, {}, budget)
    cdef bint is_certain = search.rank(ranking, budget // QUICK_SHARE)
    if ranking.count == 0:
        if is_needed and not is_certain:
            raise search.gave_up()
        return None
    for ranking.by_rarest_alone in () if is_certain else (True, False):
        if search.spent >= budget:
            break
        budget -= search.spent
        search = ExactSearch(query, steps, {}, budget)
        search.rank(ranking, budget)
    return query.with_ends(ranking.middle(0))


def best_ladders(Engine engine not None, question, budget, frozenset unsuitable not None):
    return in_order(engine.query(lasting(question)), checked_budget(budget), unsuitable)


def in_order(Query query, budget, frozenset unsuitable not None):
    if (shortest := shortest_paths(query)) is None:
        return
    first = shortest.most_familiar(unsuitable)
    yield list(first)
    steps = max(shortest.steps, 2)
    while shortest.steps:
        count, put_off = 0, []
        for ladder in by_familiarity(query, steps, budget):
            count += 1
            if ladder == first:
                continue
            if has_any(ladder, unsuitable):
                put_off.append(ladder)
            else:
                yield ladder
        yield from put_off
        steps += 1
        if not count and not ExactSearch(query, steps, {}, budget).has_so_many_or_more():
            return


def by_familiarity(Query query not None, size_t steps, budget):
    # Each search finds the best so many, of which the first have been given already.
    cdef Ranking ranking
    cdef ExactSearch search
    cdef size_t rank, given = 0, wanted = FIRST_BATCH
    while True:
        ranking = Ranking(query.subgraph.lexicon, steps, wanted)
        search = ExactSearch(query, steps, {}, checked_budget(budget * (given + 1)))
        if not search.rank(ranking, search.budget * 2):
            raise search.gave_up()
        for rank in range(given, ranking.count):
            yield query.with_ends(ranking.middle(rank))
        if not ranking.is_full:
            return
        given, wanted = wanted, wanted * BATCH_GROWTH
