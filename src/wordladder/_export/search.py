"""A breadth-first search on show, in words and as a picture."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from wordladder._base.level import Level
from wordladder._base.messages import counted, listed, printable
from wordladder._base.spelling import Spelling

_LINE = 100  # characters
_LONGEST_WORD = 30
_MOST_IN_FULL = 20  # words in a level
_MOST_PARENTS = 3
_MOST_READ_BACK = 8
_MOST_BOXES = 8  # in a level
_GREY_WORD = ', fillcolor="#eeeeee", color="#c4c4c4", fontcolor="#808080"'
_GREY_STEP = ' [color="#c4c4c4"]'


class Search(NamedTuple):
    end: str
    levels: list[Level]
    on_ladders: Collection[str]  # the words of every shortest ladder
    ladder_count: int
    spelling: Spelling

    @property
    def reached(self) -> str:
        return counted(sum(level.size for level in self.levels), "word")

    def ladders_back(self) -> Iterator[list[str]]:
        unfinished = [[self.end]] if self.ladder_count else []
        while unfinished:
            words = unfinished.pop()
            parents = self.levels[-len(words)].parents[words[-1]]
            unfinished += ([*words, parent] for parent in reversed(parents))
            if not parents:
                yield words


def search_in_words(search: Search) -> Iterator[str]:
    marks = "; * marks those on a shortest ladder" if search.ladder_count else ""
    yield f"Each level's words, with their parents in brackets{marks}."
    yield ""
    depth, end = len(search.levels) - 1, _short(search.end)
    for number, level in enumerate(search.levels):
        yield from _level_lines(f"level {number:{len(str(depth))}}", level, search)
    yield ""
    if not search.ladder_count:
        yield f"Level {depth} leads to no new word. The search ran out after {search.reached}."
        return
    ladders = counted(search.ladder_count, "ladder")
    yield f"{end} is on level {depth}. Following the parents back from it gives {ladders}:"
    yield ""
    for words in islice(search.ladders_back(), _MOST_READ_BACK):
        yield " <- ".join(map(_short, words))
    if search.ladder_count > _MOST_READ_BACK:
        yield f"and {counted(search.ladder_count - _MOST_READ_BACK, 'other')}"
    yield ""


def _level_lines(heading: str, level: Level, search: Search) -> list[str]:
    def entry(word: str) -> str:
        parents = listed(level.parents[word], _MOST_PARENTS, lambda parent: _short(str(parent)))
        return "*" * (word in search.on_ladders) + _short(word) + (parents and f" ({parents})")

    is_whole = level.size <= _MOST_IN_FULL
    words = sorted(level.parents, key=lambda word: not is_whole and word not in search.on_ladders)
    first, *others = map(entry, words[:_MOST_IN_FULL])
    count = "" if is_whole else f"{counted(level.size, 'word')}:  "
    lines = [f"{heading}:  {count}{first}"]
    for text in others:
        if len(f"{lines[-1]}  {text}  ...") > _LINE:
            lines.append(" " * len(f"{heading}:"))
        lines[-1] += f"  {text}"
    return lines if is_whole else [f"{lines[0]}  ..."]


def _short(word: str) -> str:
    return printable(word if len(word) <= _LONGEST_WORD else f"{word[:_LONGEST_WORD]}...")


def search_picture(search: Search) -> tuple[str, bool]:
    """Return the picture in DOT, and whether it was cut down."""
    from wordladder._export import dot

    # A level's other words share one box, under its number, which stands in for them as a parent.
    boxes: dict[str | int, dot.Box] = {}
    arrows: list[dot.Arrow] = []
    is_cut = len(search.levels) > dot.MOST_STEPS + 1
    for depth, level in enumerate(search.levels[: dot.MOST_STEPS + 1]):
        drawn = _words_to_draw(level, search, boxes)
        others: dict[str | int, None] = {}
        for word, parents in level.parents.items():
            sources = dict.fromkeys(parent if parent in boxes else depth - 1 for parent in parents)
            if word not in drawn:
                others |= sources
                continue
            is_picked = word in search.on_ladders
            label = dot.label_of(word, parents[:_MOST_BOXES] * is_picked, search.spelling)
            boxes[word] = dot.Box(label, dot.PICKED_WORD if is_picked else _GREY_WORD)
            style = dot.PICKED_STEP if is_picked else _GREY_STEP
            arrows += [dot.Arrow(depth - 1, source, word, style) for source in sources]
        if others:
            is_dead = all(word in drawn or word not in search.on_ladders for word in level.parents)
            boxes[depth] = dot.Box(f"{level.size - len(drawn):,} more", _GREY_WORD * is_dead)
            is_cut = True
            arrows += [dot.Arrow(depth - 1, source, depth, _GREY_STEP) for source in others]
    outcome = (
        counted(search.ladder_count, "shortest ladder") if search.ladder_count else "no ladder"
    )
    caption = f"{search.reached} searched; {outcome}; dead ends in grey"
    return dot.dot_source(caption, boxes, arrows), is_cut


def _words_to_draw(level: Level, search: Search, drawn: Collection[object]) -> list[str]:
    def priority(word: str) -> tuple[bool, bool]:
        return word not in search.on_ladders, not any(it in drawn for it in level.parents[word])

    room = _MOST_BOXES - (level.size > _MOST_BOXES)
    return sorted(level.parents, key=priority)[:room]
