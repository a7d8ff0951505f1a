"""From a vocabulary to the words on a game's page, and back again to set more days."""

from typing import Any

from wordladder._base import limits
from wordladder._dictionaries.notices import notice_names
from wordladder._errors import WordLadderError
from wordladder._game.guesses import rarer_words, spelling_of
from wordladder._graph import WordGraph
from wordladder._graph.derived import ranked_in_order
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.meanings import embedded_clues
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import WORD_GROUPS, Game

_FEW_WORDS = 200


def page_words(puzzles: list[Puzzle], vocabulary: Vocabulary, old: Game | None) -> dict[str, Any]:
    """Return what rules.js calls WordData: an old page's words, and all that can be reached."""
    allowed, spelling = vocabulary.allowed, vocabulary.spelling
    had = old.words if old else {}
    known = set(old.accepted) if old else set()
    starts = [it[0] for it in old.ladders] if old else []
    reached = _reached_from([*starts, *(it.begin for it in puzzles)], allowed)

    def rank(word: str) -> tuple[float, float, str]:
        return -(vocabulary.familiar.frequency(word) or 0), -(allowed.frequency(word) or 0), word

    groups = {name: list(had.get(name, ())) for name in WORD_GROUPS}
    for word in sorted((it for it in reached - known if it in allowed), key=rank):
        groups[_group_of(word, vocabulary)].append(word)
    return groups | {
        "clues": embedded_clues(groups["familiar"], vocabulary) | had.get("clues", {}),
        "alphabet": sorted({letter for word in reached | known for letter in spelling.split(word)}),
        "moves": allowed.moves,
        **spelling._replace(letters=had.get("letters", spelling.letters))._asdict(),
    }


def _reached_from(starts: list[str], allowed: WordGraph) -> set[str]:
    reached: set[str] = set()
    for word in starts:
        if word not in reached:
            reached.update(allowed.distances_from(word))
        if len(reached) > limits.GAME_WORDS:
            raise WordLadderError(
                f"a player could reach more than {limits.GAME_WORDS:,} words, which is too many "
                "for a page; allow a smaller dictionary (--allowed), or use fewer moves"
            )
    return reached


def _group_of(word: str, vocabulary: Vocabulary) -> str:
    if word in vocabulary.unsuitable:
        return "unsuitable"
    if word in vocabulary.familiar:
        return "familiar"
    return "rarer" if word in vocabulary.tiers[-1] else "others"


def notices_for(words: dict[str, Any], vocabulary: Vocabulary) -> list[str]:
    """Name the sources whose notices must go with the page's words."""
    if not vocabulary.source.is_own:
        return notice_names(vocabulary.source)
    # An older page does not say where its words came from, and most lists of English are SCOWL's.
    is_long = len(words["familiar"]) + len(words["others"]) > _FEW_WORDS
    return ["english"] if is_long and vocabulary.is_english else []


def vocabulary_to_extend(
    game: Game, familiar: Recipe, allowed: Recipe | None, *, own_ladders: bool
) -> Vocabulary:
    """A game brings its own words and rules, unless the recipes ask for others."""
    moves, accents = tuple(game.words["moves"]), game.words["accents"]
    familiar = familiar._replace(moves=familiar.moves or moves, accents=familiar.accents or accents)
    if allowed is not None:
        allowed = allowed._replace(moves=familiar.moves, accents=familiar.accents)
        return Vocabulary.from_recipes(familiar, allowed)
    if familiar.chooses_words or (familiar.moves, familiar.accents) != (moves, accents):
        return Vocabulary.from_recipes(familiar, None)
    # One's own ladders may need words of a length that the page lacks.
    if own_ladders and not game.source.is_own:
        language = None if game.source.level else game.source.language
        return Vocabulary.from_recipes(familiar._replace(language=language), None)
    return _vocabulary_on_page(game, familiar)


def _vocabulary_on_page(game: Game, recipe: Recipe) -> Vocabulary:
    """Return the page's own words, with those that the recipe adds and without those it blocks."""
    moves, spelling = tuple(game.words["moves"]), spelling_of(game)

    def graph(words: list[str]) -> WordGraph:
        return recipe.adjusted(ranked_in_order(words, moves, spelling, game.source))

    tiers = [graph(game.words["familiar"])]
    if rarer := rarer_words(game):
        tiers.append(graph(game.words["familiar"] + rarer))
    barred = frozenset(game.words["unsuitable"])
    return Vocabulary.from_graphs(recipe, tiers, graph(game.accepted), barred)
