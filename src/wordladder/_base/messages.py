"""Words and numbers as they appear in messages and on terminals."""

from collections.abc import Callable, Iterable

MOST_FAULTS = 10

_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian, Sinhala and emoji


def printable(text: str) -> str:
    """Return ``text`` with control characters and other invisibles written as escapes."""
    if text.isprintable():
        return text
    return "".join(
        letter if letter.isprintable() or letter in _JOINERS else ascii(letter)[1:-1]
        for letter in text
    )


def shown(value: object) -> str:
    """Return a short, safe ``repr`` for a message."""
    if isinstance(value, str):
        return str.__repr__(value) if len(value) <= 40 else f"{value[:40]!r}..."
    if isinstance(value, int) and abs(value) >= 10**40:
        return roughly(value)
    text = printable(repr(value))
    return text if len(text) <= 60 else text[:60] + "..."


def listed(values: Iterable[object], most: int = 10, show: Callable[[object], str] = shown) -> str:
    """Return the first few, with commas between."""
    every = list(values)
    rest = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(map(show, every[:most])) + rest


def together(faults: list[str]) -> str:
    """Return one line that names the first few."""
    return ". Also ".join(faults[:MOST_FAULTS]) + ". There are more" * (len(faults) > MOST_FAULTS)


def digits(number: int) -> str:
    """Return every digit of ``number``, even past the 4,300 at which ``str`` gives up."""
    if number.bit_length() < 2000:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def roughly(number: int) -> str:
    """Return ``number`` with separators, or in scientific form if it is too long to read."""
    if abs(number) < 10**30:
        return f"{number:,}"
    from decimal import Decimal

    return f"about {Decimal(number):.2e}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return ``"1 step"``, ``"2 steps"`` and the like."""
    return f"{roughly(number)} {noun if number == 1 else plural or noun + 's'}"
