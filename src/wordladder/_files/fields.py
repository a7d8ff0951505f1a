"""Gives each cell of a row to the role that its heading names."""

import re
from typing import Any

_RUNS_ON = ("ladder", "answer")


def fields_in(
    roles: list[str], cells: list[str], delimiter: str | None
) -> tuple[dict[str, Any], list[str]]:
    """Return the fields, and the cells past the last heading. Raises ``ValueError``."""
    fields: dict[str, Any] = {}
    place = 0
    while place < min(len(roles), len(cells)):
        role, cell, after = roles[place], cells[place].strip(), place + 1
        if role in _RUNS_ON:
            # Commas that are typed without quotes cut a ladder into cells, which have no heading.
            others = (at for at in range(after, len(roles)) if not _runs_on(role, cell, roles[at]))
            after = next(others, len(cells))
            cell = _whole_ladder(cells[place:after], delimiter, fields.get("end"))
        if role == "rung":
            fields.setdefault(role, []).extend(filter(None, [cell]))
        elif role in ("begin", "end") and cell and fields.get(role):
            raise ValueError("the row holds two puzzles; give each a row of its own")
        elif role == "word" and cell and fields.get(role) and fields.get("clue"):
            raise ValueError("the row holds two words with clues; give each a row of its own")
        else:
            fields[role] = fields.get(role) or cell
        place = after
    return fields, cells[place:]


def _runs_on(role: str, first: str, heading: str) -> bool:
    """A ladder's other words may also be headed by numbers, or as "answer.1" and "answer.2"."""
    is_numbered = re.fullmatch(f"(?:{role})?[ ._]?[0-9]*", heading) is not None
    return not heading or (is_numbered and len(first.split()) == 1)


def _whole_ladder(cells: list[str], delimiter: str | None, end: object) -> str:
    parts = [cell for cell in cells if cell.strip()]
    first = "".join(parts[:1]).lower().rstrip(" .").split()
    if len(first) > 2 and first[-1] == str(end).lower() and len(parts) == 2:
        return parts[0].strip()  # what stands beside a whole ladder is a remark on it
    gap = {"\t": "\n", None: " "}.get(delimiter, str(delimiter))
    return gap.join(parts).strip()
