"""The distance table: every distance in the largest component, mod 3, in two bits a pair.

A word's neighbours are one step closer to a goal, as close, or one step further. Those three differ
mod 3, so the table says which neighbours lie on a shortest ladder, and nothing need be searched:

    steps to cog, mod 3:    hot 0    dot 2, lot 2    dog 1, log 1    cog 0

The multi-source BFS fills 512 columns at a time.
"""

cimport cython
from libc.string cimport memcpy, memset

from wordladder._core.edges.adjacency cimport size_of_graph
from wordladder._core.support.signals cimport poll
from wordladder._core.support.threads cimport run_tasks
from wordladder._core.traversal.components cimport members_of, size_of
from wordladder._core.traversal.multi_source_bfs cimport (
    LIMBS,
    WIDTH,
    MultiSourceBfs,
    affordable_workers,
    group_by_nearness,
    multi_source_bfs,
)

from wordladder._base.machine import worker_count


@cython.final
cdef class DistanceTable:
    cdef int64_t distance(self, word_id a, word_id b) noexcept nogil:
        cdef const uint64_t* row = row_for(self, b)
        cdef uint32_t residue = residue_at(row, self.places[a])
        cdef int64_t steps = 0
        while a != b:
            residue = one_closer(residue)
            a, steps = target_with(self, row, a, residue), steps + 1
        return steps

    cdef bint is_step(self, word_id a, word_id b) noexcept nogil:
        cdef const uint64_t* row = row_for(self, b)
        return residue_at(row, self.places[a]) == 1 and target_with(self, row, a, 0) == b


cdef uint32_t target_with(
    DistanceTable table, const uint64_t* row, uint32_t node, uint32_t residue
) noexcept nogil:
    # A word that the node leads to whose residue is the one given, or NONE.
    cdef uint32_t edge, found
    for edge in range(table.graph.starts[node], table.graph.starts[node + 1]):
        if table.columns[edge] == HUB:
            found = target_with(table, row, table.graph.targets[edge], residue)
            if found != NONE:
                return found
        elif has_residue(row, table.columns[edge], residue):
            return table.graph.targets[edge]
    return NONE


@cython.final
cdef class Filling:
    cdef DistanceTable table
    cdef Components components
    cdef word_id* sources  # by column
    cdef size_t count
    cdef list searches  # for each worker


cdef uint64_t table_bytes(Adjacency graph, Components components) noexcept:
    cdef uint64_t words = size_of(components, components.largest)
    return words * ((words + WIDTH - 1) // WIDTH) * WIDTH // 4 + 4 * size_of_graph(graph)


cdef DistanceTable new_distance_table(Pool pool, Components components):
    cdef DistanceTable table = DistanceTable.__new__(DistanceTable)
    cdef Filling filling = Filling.__new__(Filling)
    cdef size_t i, count = size_of(components, components.largest)
    cdef size_t batches = (count + WIDTH - 1) // WIDTH
    table.graph, table.memory, table.row_limbs = pool.graph, Arena(), 2 * LIMBS * batches
    table.cells = <uint64_t*>table.memory.zeroed(count, table.row_limbs * sizeof(uint64_t))
    table.places = <uint32_t*>table.memory.allocate(pool.graph.nodes, sizeof(uint32_t))
    filling.table, filling.components, filling.count = table, components, count
    filling.sources = <word_id*>table.memory.allocate(count, sizeof(word_id))
    memcpy(filling.sources, members_of(components, components.largest), count * sizeof(word_id))
    group_by_nearness(pool, filling.sources, count, WIDTH)
    memset(table.places, 0xFF, pool.graph.nodes * sizeof(uint32_t))
    for i in range(count):
        table.places[filling.sources[i]] = i
    table.columns = <uint16_t*>table.memory.allocate(pool.graph.starts[pool.graph.nodes], 2)
    for i in range(pool.graph.starts[pool.graph.nodes]):
        table.columns[i] = <uint16_t>table.places[pool.graph.targets[i]]
        poll(i)
    filling.searches = [None] * affordable_workers(pool.graph, worker_count())
    run_tasks(fill_columns, filling, batches, len(filling.searches))
    return table


cdef int fill_columns(object context, size_t batch, size_t worker) except -1:
    cdef Filling filling = context
    cdef DistanceTable table = filling.table
    cdef size_t i, limb, steps = 0, size = min(<size_t>WIDTH, filling.count - batch * WIDTH)
    cdef uint64_t* cells
    if filling.searches[worker] is None:
        filling.searches[worker] = multi_source_bfs(table.graph, filling.components)
    cdef MultiSourceBfs bfs = filling.searches[worker]
    with nogil:
        bfs.start(filling.sources + batch * WIDTH, size)
        while bfs.next_layer():
            steps += 1
            for i in range(bfs.active_count if steps % 3 else 0):
                cells = <uint64_t*>row_for(table, bfs.active[i]) + 2 * LIMBS * batch + steps % 3 - 1
                for limb in range(LIMBS):
                    cells[2 * limb] |= bfs.arriving[i].limbs[limb]
                poll(i, cost=16)
    return 0
