"""Says what a run has changed."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from wordladder._base.messages import counted, listed, shown
from wordladder._game.days import has_begun
from wordladder._stored.games import Game, ends_of

_MOST_NAMED = 3
_MOST_SHOWN = 20
_SHOWN: dict[str, Callable[[Any], str]] = {
    "ladder": " ".join,
    "caption": str,
    "meanings": lambda clues: " | ".join(clues[1:-1]),
}


def changes_between(
    old: Game | None, new: Game, asked: Collection[str], *, is_rewritten: bool
) -> str:
    """Return one line. ``asked`` are the words that were to be added."""
    last = new.date_of(len(new.puzzles) - 1)
    if old is None:
        return f"wrote {counted(len(new.puzzles), 'day')}, from {new.start} to {last}"
    added = {*new.words["familiar"]}.intersection(asked).difference(old.words["familiar"])
    changes = _changed_days(old, new) + _changed_words(old, new, added)
    if more := len(new.puzzles) - len(old.puzzles):
        changes.append(f"added {counted(more, 'day')}, up to {last}")
    if reached := len({*new.accepted} - {*old.accepted} - added):
        changes.append(f"took in {counted(reached, 'more word')} for its days")
    if not changes and is_rewritten:
        return "changed no day and no word, but brought the page up to date"
    return "; ".join(changes) or "changed nothing"


def what_was_replaced(old: Game, new: Game) -> Iterator[str]:
    """Yield a line for each of the first days that lost something, so that it can be put back."""
    lines = []
    for place, (was, now) in enumerate(zip(old.puzzles, new.puzzles, strict=False)):
        lost = [name for name in _SHOWN if was.get(name) and was[name] != now.get(name)]
        if lost:
            cells = (f"{name} {_SHOWN[name](was[name])!r}" for name in lost)
            lines.append(f"{new.date_of(place)} had the {' and the '.join(cells)}")
    yield from lines[:_MOST_SHOWN]
    if len(lines) > _MOST_SHOWN:
        yield f"and {counted(len(lines) - _MOST_SHOWN, 'more day')} had others"


def _changed_days(old: Game, new: Game) -> list[str]:
    dates: dict[str, list[str]] = {"replaced": [], "corrected": []}
    for place, (was, now) in enumerate(zip(old.puzzles, new.puzzles, strict=False)):
        if was != now:
            verb = "corrected" if ends_of(was["ladder"]) == ends_of(now["ladder"]) else "replaced"
            dates[verb].append(str(new.date_of(place)))
    return [_some(verb, "day", its, str) for verb, its in dates.items() if its]


def _changed_words(old: Game, new: Game, added: set[str]) -> list[str]:
    blocked = sorted({*new.words["blocked"]} - {*old.words["blocked"]})
    changes = [_some("added", "word", sorted(added))] if added else []
    if blocked:
        changes.append(_some("blocked", "word", blocked))
        holders = [at for at, it in enumerate(new.ladders) if not set(blocked).isdisjoint(it)]
        if begun := sum(has_begun(new.date_of(at)) for at in holders):
            changes[-1] += f", except in the ladders of {counted(begun, 'day')} already begun"
    had = old.words.get("clues", {})
    if clues := [word for word, it in new.words["clues"].items() if had.get(word, it) != it]:
        changes.append(_some("changed", "clue", clues))
    return changes


def _some(verb: str, noun: str, names: list[str], show: Callable[[object], str] = shown) -> str:
    return f"{verb} {counted(len(names), noun)} ({listed(names, _MOST_NAMED, show)})"
