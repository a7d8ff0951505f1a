"""Random numbers that are the same on every platform and Python version."""

import hashlib
import operator
import os
from collections.abc import Iterator

from wordladder._base.messages import digits, shown


class Dice:
    """SHAKE-256 of the seed and a counter."""

    def __init__(self, seed: int | str | None) -> None:
        if seed is None:
            self._key = os.urandom(16)
        elif isinstance(seed, str):
            self._key = b"s" + seed.encode("utf-8", "surrogatepass")
        elif hasattr(seed, "__index__"):
            self._key = b"i" + digits(operator.index(seed)).encode()
        else:
            raise TypeError(f"seed is {shown(seed)}; it must be a whole number, a str or None")
        self._rolls = 0

    def below(self, bound: int) -> int:
        """Return one of ``range(bound)``, each as likely as the others."""
        bits = (bound - 1).bit_length()
        while True:
            self._rolls += 1
            stream = hashlib.shake_256(self._rolls.to_bytes(8, "big") + self._key)
            number = int.from_bytes(stream.digest(bits // 8 + 1), "big") & ((1 << bits) - 1)
            if number < bound:
                return number

    def shuffled(self, count: int) -> Iterator[int]:
        """Yield ``range(count)`` in random order, using memory only for what is taken."""
        moved: dict[int, int] = {}
        for place in range(count):
            other = place + self.below(count - place)
            yield moved.get(other, other)
            moved[other] = moved.pop(place, place)
