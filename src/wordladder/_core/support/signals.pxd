# Long loops answer Ctrl-C by calling one of these every few milliseconds.

from wordladder._core.support.threads cimport check_signals


cdef enum:
    WORK_BETWEEN_CHECKS = 1 << 18


cdef inline int poll(size_t turn, size_t cost=1) except -1 nogil:
    # For a loop whose turns are alike. `cost` is roughly how many memory reads each one takes.
    if (turn + 1) % (WORK_BETWEEN_CHECKS // cost) == 0:
        check_signals()
    return 0


cdef inline int spend(size_t* unchecked, size_t work) except -1 nogil:
    # For a loop whose turns differ. `unchecked` adds up the work done since the last check.
    unchecked[0] += work
    if unchecked[0] >= WORK_BETWEEN_CHECKS:
        unchecked[0] = 0
        check_signals()
    return 0
