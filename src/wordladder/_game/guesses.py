"""Every guess at what a page leaves unsaid.

A page of format 1 records no options, one of a user's own puzzles none that drew them, and one of a
user's own words no source.
"""

from typing import Any

from wordladder._base.letters import split
from wordladder._base.sources import CHILDRENS_LEVEL, FALLBACK_LEVEL
from wordladder._base.spelling import Spelling
from wordladder._graph import WordGraph
from wordladder._stored.games import Game

_SHARED_RUNGS = 0.75  # a dictionary may gain or lose some words, and still be the same one
_CHILDRENS_SHARE = 0.9  # more of a page's words are children's than this only at that level


def could_be_set_from(game: Game, graph: WordGraph) -> bool:
    rungs = {word for ladder in game.ladders for word in ladder}
    return sum(word in graph for word in rungs) >= _SHARED_RUNGS * len(rungs)


def fitting_options(game: Game) -> dict[str, Any]:
    """Return the narrowest options that could have drawn the game's puzzles."""
    ladders = game.ladders
    lengths = [len(split(it[0], game.words["letters"])) for it in ladders]
    steps = [len(it) - 1 for it in ladders]
    options: dict[str, Any] = {
        "length": range(min(lengths), max(lengths) + 1),
        "steps": range(min(steps), max(steps) + 1),
    }
    if len(ladders) > 1 and len({it[-1] for it in ladders}) == 1:
        options["end"] = ladders[0][-1]
    return options


def could_be_drawn_with(game: Game, name: str, value: Any) -> bool:
    fitting = fitting_options(game)
    if name == "length":
        return any(length in value for length in fitting[name])
    if name == "steps":  # a short game may not show all its range
        return all(steps in value for steps in fitting[name])
    return not value if name == "related" else True


def spelling_of(game: Game) -> Spelling:
    words = game.words
    normalises = words.get("normalises", all(it == it.lower() for it in game.accepted))
    rules = bool(words["turkish"]), words["letters"], words["accents"], bool(words.get("folds_yo"))
    return Spelling(bool(normalises), *rules)


def rarer_words(game: Game) -> list[str]:
    """Return the words that take over when the familiar ones run out. Format 1 lists none."""
    rarer: list[str] = game.words["rarer"]
    if "normalises" in game.words:  # which came with format 2
        return rarer
    familiar = game.words["familiar"]
    children, common = WordGraph.english(CHILDRENS_LEVEL), WordGraph.english(FALLBACK_LEVEL)
    is_for_children = sum(it in children for it in familiar) >= _CHILDRENS_SHARE * len(familiar)
    if is_for_children or not all(it in common for it in familiar):
        return rarer
    return [word for word in game.words["others"] if word in common]
