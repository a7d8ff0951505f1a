"""Brings a game of an earlier format up to date, with every guess at what it leaves unsaid."""

from collections.abc import Callable, Collection, Container

from wordladder._base.sources import FALLBACK_LEVEL, FAMILIAR_LEVEL, FAMILIAR_TOP, LEVELS
from wordladder._stored.games import Dictionary, Game

# The levels have gained and lost words, so none holds all of an older page's.
_MOST = 0.9
_NEARLY_ALL = 0.99

English = Callable[[str], Container[str]]  # gives a level's words


def up_to_date(game: Game, english: English) -> Game:
    if "dictionaries" not in game.options:  # before format 3
        dictionaries = _guessed_dictionaries(game, english)
        game = _with_rarer_words(game, dictionaries[:-1], english)
        entries = [dictionary and dictionary.entry() for dictionary in dictionaries]
        game = game._replace(options=game.options | {"dictionaries": entries})
    if "clued" not in game.options:  # before format 4
        days = [day for day in game.puzzles if len(day["ladder"]) > 2]
        is_clued = 2 * sum("meanings" in day for day in days) > len(days)
        # Such a page kept every word that was blocked, though no dictionary might hold it.
        blocked, accepted = game.words["blocked"], set(game.accepted)
        words = {"blocked": [word for word in blocked if word in accepted], "to_block": blocked}
        game = game._replace(words=game.words | words, options=game.options | {"clued": is_clued})
    return game


def _guessed_dictionaries(game: Game, english: English) -> list[Dictionary | None]:
    """Return the familiar tiers, and last the allowed words. A user's own list is None."""
    source = game.source
    if source.language and not source.level:
        return [Dictionary(source.language, FAMILIAR_TOP), Dictionary(source.language)]
    allowed = _level_of(game.accepted, english, _NEARLY_ALL)
    familiar = source.level or (allowed and _level_of(game.words["familiar"], english, _MOST))
    if not familiar:
        return [None, None]
    has_a_fallback = game.words["rarer"] or (source.is_own and familiar == FAMILIAR_LEVEL)
    tiers = [familiar, FALLBACK_LEVEL] if has_a_fallback else [familiar]
    last = Dictionary(max(allowed, *tiers, key=LEVELS.index)) if allowed else None
    return [*map(Dictionary, tiers), last]


def _with_rarer_words(game: Game, tiers: list[Dictionary | None], english: English) -> Game:
    """Format 1 does not list the words that take over when the familiar ones run out."""
    if game.words["rarer"] or len(tiers) < 2:
        return game
    others, common = game.words["others"], english(FALLBACK_LEVEL)
    groups = {"rarer": [it for it in others if it in common]}
    groups["others"] = [it for it in others if it not in common]
    return game._replace(words=game.words | groups)


def _level_of(words: Collection[str], english: English, share: float) -> str | None:
    """Return the smallest that holds such a share of the words."""
    for level in LEVELS:
        listed = english(level)
        if sum(it in listed for it in words) >= share * len(words):
            return level
    return None
