"""The options that draw a game's days, which are those that drew the ones it has."""

from typing import Any

from wordladder._stored.games import Game

USUAL_DAYS = 365


def drawing_options(game: Game) -> dict[str, Any]:
    """Days that were not drawn, such as an editor's own, are followed by ones like them."""
    return _fitting_options(game) if game.drawn is None else game.drawn


def agrees(game: Game, name: str, value: Any) -> bool:
    """Whether giving this option again leaves it the same game."""
    fitting = _fitting_options(game)
    if name == "end":
        return all(it[-1].lower() == value.lower() for it in game.ladders)
    if game.drawn is not None:  # an option that was left to its default may be spelled out
        return bool(({"related": False} | fitting | game.drawn).get(name) == value)
    if name == "length":
        return any(length in value for length in fitting[name])
    if name == "steps":  # a short game may not show all its range
        return all(steps in value for steps in fitting[name])
    return not value if name == "related" else True


def _fitting_options(game: Game) -> dict[str, Any]:
    """Return the narrowest options that could have drawn the game's puzzles."""
    ladders = game.ladders
    lengths = [game.spelling.length(it[0]) for it in ladders]
    steps = [len(it) - 1 for it in ladders]
    options: dict[str, Any] = {
        "length": range(min(lengths), max(lengths) + 1),
        "steps": range(min(steps), max(steps) + 1),
    }
    if len(ladders) > 1 and len({it[-1] for it in ladders}) == 1:
        options["end"] = ladders[0][-1]
    return options
