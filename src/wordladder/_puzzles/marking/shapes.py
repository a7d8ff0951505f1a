"""Finds the ways that a reply writes a ladder: along a line, down the page, or step by step.

Each function yields the places of an attempt's words. A bad rung is kept like any other.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordladder._puzzles.marking.markup import NUMBERED
from wordladder._puzzles.marking.tokens import (
    ARROW,
    BAR,
    COLON,
    COMMA,
    LINE_STARTS,
    SPACE,
    Attempt,
    Tokens,
)

_LINE = re.compile(f"[{LINE_STARTS}][^{LINE_STARTS}]*+(?=.)", re.DOTALL)
_ARROWS = re.compile(f"{ARROW}+|(?<=[{LINE_STARTS}])[{BAR}]")
_LABELS = {"start", "begin", "from", "word", "next", "end", "goal", "target", "finish", "to"}
_JOINING_WORDS = {"and", "then", "finally"}
_MOST_REMARKS = 6  # lines between two rungs

_RESULTS = {"get", "give", "make", "form", "yield", "obtain", "produce", "become", "create"}
_RESULTS |= {f"{verb}s" for verb in _RESULTS} | {f"{verb.rstrip('e')}ing" for verb in _RESULTS}
_LEADS = {*_RESULTS, "getting", "to", "into", "for", "have", "reach", "reached", "then", "at", "on"}
_FILLERS = {"the", "word", "us", "you"}
_AFTER_A_RUNG = {*_JOINING_WORDS, "by", "which", "with", "via", "so", "as", "using"}


def is_only_a_ladder(tokens: Tokens) -> bool:
    """Then it does not matter what stands between its words."""
    words, ends = tokens.words, [tokens.rules.begin, tokens.rules.end]
    is_whole = words[:1] + words[-1:] == ends and len({*words}) == len(words)
    return is_whole and not any(map(tokens.excess, range(len(words))))


def chains(tokens: Tokens) -> Iterator[Attempt]:
    """Words between arrows, and rows such as a | b.

    A piece that starts from a word already reached goes on from there, so a dead end drops out.
    """
    words, rules = tokens.words, tokens.rules
    parents: dict[int, int] = {}  # by place, in the order written
    reached: dict[str, int] = {}  # where each word last was
    for found in _ARROWS.finditer(tokens.gaps):
        piece = list(range(found.start() - 1, found.end()))
        if words[piece[0]] in _LABELS and words[piece[1]] == rules.begin and len(piece) > 2:
            del piece[0]
        if words[piece[0]] in reached and _is_near(tokens, next(reversed(parents)), piece[0]):
            piece[0] = reached[words[piece[0]]]
        elif words[piece[0]] == rules.begin and not rules.only_names_the_ends(tokens.at(piece)):
            yield from _traced_back(parents)
            parents, reached = {}, {}
        else:
            if found[0] != BAR:
                yield piece
            continue
        for parent, place in pairwise(piece):
            parents[place], reached[words[place]] = parent, place
        if rules.end in reached:
            yield from _traced_back(parents)
            parents, reached = {}, {}
    yield from _traced_back(parents)


def _traced_back(parents: dict[int, int]) -> Iterator[Attempt]:
    """Yield the chain that leads to the last word written, if there is one."""
    if parents:
        chain = [next(reversed(parents))]
        while chain[-1] in parents:
            chain.append(parents[chain[-1]])
        yield chain[::-1]


def _is_near(tokens: Tokens, before: int, place: int) -> bool:
    """In a later paragraph, a step within a sentence is only being talked about."""
    is_set_off = tokens.gaps[place] in LINE_STARTS + COLON
    return is_set_off or "\n\n" not in tokens.text[tokens.stop(before) : tokens.start(place)]


def along_a_line(tokens: Tokens) -> Iterator[Attempt]:
    """Words from the first word on, with commas, bars or spaces between them."""
    words, gaps, rules = tokens.words, tokens.gaps, tokens.rules
    place = -1
    for first in (at for at, word in enumerate(words) if word == rules.begin):
        if first <= place or (gap := gaps[first + 1]) not in (COMMA, BAR, SPACE):
            continue
        places = [place := first]
        while words[place] != rules.end and (following := _next_in_line(tokens, place, gap)):
            if gap == SPACE and words[following] == rules.begin:
                break
            places.append(place := following)
        # Prose has these gaps too, so there must be something of a ladder about it.
        is_even = 2 * sum(map(bool, map(tokens.excess, places))) < len(places) - 1
        has_a_step = any(rules.is_step(*step) for step in pairwise(tokens.at(places)))
        if (is_even and has_a_step) or tokens.at(places) == [rules.begin, rules.end]:
            yield _with_its_neighbours(tokens, places, gap)


def _next_in_line(tokens: Tokens, place: int, gap: str) -> int | None:
    words, gaps, following = tokens.words, tokens.gaps, place + 1
    if gap != SPACE and gaps[following] in (gap, SPACE):  # as in "ward, and then warm"
        while gaps[following + 1] == SPACE and words[following] in _JOINING_WORDS:
            following += 1
    return following if following > place + 1 or gaps[following] == gap else None


def _with_its_neighbours(tokens: Tokens, places: Attempt, gap: str) -> Attempt:
    """A rung before the first word, or after the last, is part of the list."""
    gaps, before, after = tokens.gaps, places[0] - 1, places[-1] + 1
    starts_early = gaps[before + 1] == gap and gaps[before] != SPACE
    goes_on = gaps[after] == gap and gaps[after + 1] != SPACE
    return [
        *([before] if starts_early and _could_follow(tokens, before, places[0]) else []),
        *places,
        *([after] if goes_on and _could_follow(tokens, places[-1], after) else []),
    ]


def _could_follow(tokens: Tokens, first: int, second: int) -> bool:
    before, after = tokens.words[first], tokens.words[second]
    return before == after or tokens.rules.is_step(before, after)


def down_the_page(tokens: Tokens) -> Iterator[Attempt]:
    """A rung at the start of each line. Lines of another kind between them are remarks."""
    words, rules = tokens.words, tokens.rules
    places: Attempt = []
    marker, latest = "", -1  # of the list's latest rung: its line's marker and number
    for number, line in enumerate(_LINE.finditer(tokens.gaps)):
        place, its_marker = _rung_in(tokens, line.start(), line.end())
        if place is None:
            continue
        is_next = bool(places) and number == latest + 1 and its_marker == marker != ""
        is_next = (
            is_next and "\n\n" not in tokens.text[tokens.stop(places[-1]) : tokens.start(place)]
        )
        is_open = bool(places) and words[places[0]] == rules.begin != words[place]
        if is_open and words[places[-1]] != rules.end and number - latest <= _MOST_REMARKS:
            is_a_remark = marker not in ("", its_marker) and its_marker != ""
            if is_a_remark or rules.only_names_the_ends(tokens.at([*places[:2], place])):
                continue
        elif not (is_next and _could_follow(tokens, places[-1], place)):
            yield from filter(None, [places])
            places = []
        places.append(place)
        marker, latest = its_marker, number
    yield from filter(None, [places])


def _rung_in(tokens: Tokens, first: int, stop: int) -> tuple[int | None, str]:
    """Return the place of a line's rung, and its marker. A line such as "Goal: warm" has none."""
    words, marker, after = tokens.words, tokens.gaps[first], tokens.gaps[first + 1]
    if stop - first > 1 and tokens.gaps[stop - 1] == COLON:
        is_labelled = stop - first <= 3 and not _LABELS.isdisjoint(words[first : stop - 1])
        if is_labelled or words[stop - 1] == tokens.rules.begin:
            return stop - 1, ""
    if len(words[first]) == 1 < len(tokens.rules.begin):  # the letter that changes
        return None, marker
    if stop - first == 1:
        is_a_rung = not tokens.text.startswith(":", tokens.stop(first))
    elif after in (SPACE, COMMA):
        has_its_change = len(words[first + 1]) == 1 and tokens.gaps[first + 2] == ARROW  # l → r
        is_a_rung = (marker == NUMBERED or has_its_change) and not tokens.excess(first)
    else:
        is_a_step = not tokens.excess(first + 1) and tokens.gaps[first + 2] != SPACE
        is_a_step = is_a_step and (after == ARROW or _could_follow(tokens, first, first + 1))
        is_a_rung = tokens.excess(first) <= 1 and not is_a_step
    return (first if is_a_rung else None), marker


def told(tokens: Tokens) -> Iterator[Attempt]:
    """The words that sentences arrive at, as in "change L to get CORD"."""
    words, rules = tokens.words, tokens.rules
    places: Attempt = []
    for place in range(len(words)):
        if not places:
            places = [place] if words[place] == rules.begin else []
        elif _is_arrived_at(tokens, place):
            source = place - 2 if tokens.gaps[place] == SPACE and len(places) > 1 else places[-1]
            if rules.only_names_the_ends(tokens.at([source, place])):
                yield [source, place]
                continue
            if words[place] == rules.begin and len(places) == 1:
                places.clear()
            places.append(place)
            if words[place] == rules.end:
                yield places
                places = []
    yield from filter(None, [places])


def _is_arrived_at(tokens: Tokens, place: int) -> bool:
    words, before, after = tokens.words, tokens.gaps[place], tokens.gaps[place + 1]
    lead, earliest = place - 1, max(0, place - 1 - len(_FILLERS))
    while lead > earliest and words[lead] in _FILLERS and tokens.gaps[lead] == SPACE:
        lead -= 1
    if before == SPACE:
        is_led = words[lead] in _LEADS
    else:  # as in "L to R: CORD", and not "CARD → CORD"
        is_led = before == COLON or (before in (ARROW, BAR) and tokens.excess(place - 1) > 0)
    if not is_led or len(words[place]) == 1 < len(tokens.rules.begin):
        return False
    signs = words[lead] in _RESULTS, tokens.is_stressed(place)
    ends_a_phrase = after != SPACE or words[place + 1] in _AFTER_A_RUNG
    return (ends_a_phrase or all(signs)) and tokens.excess(place) <= any(signs)
