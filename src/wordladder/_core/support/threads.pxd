cimport cython

from wordladder._core.support.machine cimport load_acquire


@cython.final
cdef class Once:
    cdef object function
    cdef tuple arguments
    cdef object value  # set once, before `ready`, and never changed
    cdef bint given_function
    cdef long ready
    cdef object lock
    cdef size_t forks  # how many had led to this process when the lock was made

    # Return the value, making it if need be. It is None if there is no function, or that gave None.
    cpdef object get(self)
    cdef object make_with(self, object function, tuple arguments)


cdef inline object peek(Once once):
    # The value if it has been made, else None.
    return once.value if load_acquire(&once.ready) else None


ctypedef int (*Task)(object context, size_t number, size_t worker) except -1

# Call the task for each number below count. The caller is worker 0, and helpers take the rest.
cdef int run_tasks(Task task, object context, size_t count, size_t workers) except -1

cdef size_t workers_for(size_t words) except 0  # how many to use on a job of this size

# Raise if Ctrl-C was pressed, or if this thread's tasks are no longer wanted.
cdef int check_signals() except -1 nogil
