"""Memory, Ctrl-C, hashing and sorting: groundwork that knows nothing of words."""
