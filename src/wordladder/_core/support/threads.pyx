"""Work that is shared between threads, and values that are built once for all of them.

These are Python's threads, and each task releases the GIL. OpenMP would hang in a forked child.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals

from wordladder._core.support.machine cimport store_release

import os
from _thread import RLock, allocate_lock, get_ident, start_new_thread

from wordladder._base.machine import worker_count


cdef enum:
    FEWEST_SHARED_WORDS = 20000  # for fewer, starting a thread costs more than it saves


cdef size_t forks = 0
cdef dict teams = {}  # by thread


def after_fork():
    global forks
    forks += 1
    teams.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=after_fork)


@cython.final
cdef class Once:
    """``function(*arguments)``, computed when it is first wanted. Readers take no lock."""

    def __cinit__(self, function=None, *arguments):
        self.function, self.arguments, self.lock, self.forks = function, arguments, RLock(), forks
        self.given_function = function is not None

    cpdef object get(self):
        if load_acquire(&self.ready):
            return self.value
        return self.make_with(None, None) if self.given_function else None

    cdef object make_with(self, object function, tuple arguments):
        with cython.critical_section(self):
            # A thread that held the lock at a fork does not exist in the child, to release it.
            if self.forks != forks:
                self.lock, self.forks = RLock(), forks
            lock = self.lock
            if function is None:
                function, arguments = self.function, self.arguments
        if function is None:
            return peek(self)
        lock.acquire()
        try:
            value = None if self.ready else function(*arguments)
            if value is not None and not self.ready:
                with cython.critical_section(self):
                    self.value = value
                    store_release(&self.ready, 1)
                    self.function = self.arguments = None
        finally:
            lock.release()
        return self.value


@cython.final
cdef class Team:
    cdef Task task
    cdef object context
    cdef list waiting  # task numbers, the next one last
    cdef list failures

    cdef int work(self, size_t worker) except -1:
        teams[get_ident()] = self
        try:
            while not self.failures:
                try:
                    number = self.waiting.pop()
                except IndexError:
                    break
                self.task(self.context, number, worker)
        except BaseException as failure:
            self.failures.append(failure)
        teams.pop(get_ident(), None)
        return 0

    def help_out(self, size_t worker, busy):
        try:
            self.work(worker)
        finally:
            busy.release()


cdef int run_tasks(Task task, object context, size_t count, size_t workers) except -1:
    cdef size_t number, worker
    if min(count, workers) <= 1 or get_ident() in teams:
        for number in range(count):
            task(context, number, 0)
        return 0
    cdef Team team = Team.__new__(Team)
    cdef list helpers = []
    team.task, team.context, team.failures = task, context, []
    team.waiting = list(range(<Py_ssize_t>count - 1, -1, -1))
    for worker in range(1, min(count, workers)):
        busy = allocate_lock()
        busy.acquire()
        try:
            start_new_thread(team.help_out, (worker, busy))
        except RuntimeError:  # the system has no more threads; those running will do
            break
        helpers.append(busy)
    team.work(0)
    # Only the main thread sees Ctrl-C. Noting it as a failure stops the helpers too.
    while helpers:
        try:
            helpers[0].acquire()
            del helpers[0]
        except BaseException as failure:
            team.failures.append(failure)
    if team.failures:
        try:
            raise team.failures[0]
        finally:
            team.failures.clear()
    return 0


cdef size_t workers_for(size_t words) except 0:
    return worker_count() if words >= FEWEST_SHARED_WORDS else 1


cdef int check_signals() except -1 nogil:
    with gil:
        PyErr_CheckSignals()
        team = teams.get(get_ident())
        if team is not None and (<Team>team).failures:
            raise InterruptedError("another thread has failed")
    return 0
