"""Which letters a step changes, for showing it."""


def changed_places(before: str, after: str) -> list[int]:
    """Return the places in ``after`` that are new. A deletion leaves none.

    >>> changed_places("cold", "cord"), changed_places("cod", "cold"), changed_places("cold", "cod")
    ([2], [2], [])
    """
    differing = [at for at, (old, new) in enumerate(zip(before, after, strict=False)) if old != new]
    if len(before) == len(after):
        return differing
    return [[*differing, len(before)][0]] if len(after) > len(before) else []
