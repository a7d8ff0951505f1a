"""From a vocabulary to the words on a game's page, and back again to set more days."""

from typing import Any

from wordladder._base import limits
from wordladder._base.spelling import Spelling
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.derived import ranked_in_order
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.setting.meanings import embedded_clues
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import WORD_GROUPS, Game


def page_words(puzzles: list[Puzzle], vocabulary: Vocabulary, old: Game | None) -> dict[str, Any]:
    """Return what rules.js calls WordData: an old page's words, and all that can be reached."""
    allowed, spelling = vocabulary.allowed, vocabulary.spelling
    groups = {name: list(old.words[name]) if old else [] for name in WORD_GROUPS}
    known = set(old.accepted if old else ())
    starts = [it["ladder"][0] for it in (old.puzzles if old else ())]
    reached: set[str] = set()
    for word in [*starts, *(it.begin for it in puzzles)]:
        if word not in reached:
            reached.update(allowed.distances_from(word))
        if len(reached) > limits.GAME_WORDS:
            raise WordLadderError(
                f"a player could reach more than {limits.GAME_WORDS:,} words, which is too many "
                "for a page; allow a smaller dictionary (--allowed), or use fewer moves"
            )
    first, last = vocabulary.familiar, vocabulary.tiers[-1]

    def rank(word: str) -> tuple[float, float, str]:
        return -(first.frequency(word) or 0), -(allowed.frequency(word) or 0), word

    for word in sorted(filter(allowed.__contains__, reached - known), key=rank):
        group = "familiar" if word in first else "rarer" if word in last else "others"
        groups["unsuitable" if word in vocabulary.unsuitable else group].append(word)
    clues = embedded_clues(groups["familiar"], vocabulary)
    return groups | {
        "clues": clues | (old.words.get("clues", {}) if old else {}),
        "alphabet": sorted({letter for word in reached | known for letter in spelling.split(word)}),
        "moves": allowed.moves,
        **spelling._asdict(),
        **({"letters": old.words["letters"]} if old else {}),
    }


def vocabulary_to_extend(
    game: Game, familiar: Recipe, allowed: Recipe | None, *, own_ladders: bool
) -> Vocabulary:
    """A game brings its own words and rules, unless the recipes ask for others."""
    moves, accents = tuple(game.words["moves"]), game.words["accents"]
    rules: dict[str, Any] = {
        "moves": familiar.moves or moves,
        "accents": familiar.accents or accents,
    }
    familiar = familiar._replace(**rules)
    if allowed is not None:
        return Vocabulary.from_recipes(familiar, allowed._replace(**rules))
    if familiar.chooses_words or (familiar.moves, familiar.accents) != (moves, accents):
        return Vocabulary.from_recipes(familiar, None)
    # One's own ladders may need words of a length that the page lacks.
    if own_ladders and not game.source.is_own:
        language = None if game.source.level else game.source.language
        return Vocabulary.from_recipes(familiar._replace(language=language), None)
    return _vocabulary_on_page(game, familiar)


def _vocabulary_on_page(game: Game, recipe: Recipe) -> Vocabulary:
    """Return the page's own words, with those that the recipe adds and without those it blocks."""
    words = game.words
    normalises = words.get("normalises", all(it == it.lower() for it in game.accepted))
    spelling = Spelling(
        bool(normalises), bool(words["turkish"]), words["letters"], words["accents"]
    )

    def ranked(listed: list[str]) -> WordGraph:
        moves = tuple(words["moves"])
        return recipe.adjusted(ranked_in_order(listed, moves, spelling, game.source))

    familiar, rarer = words["familiar"], words["rarer"]
    # The default English fell back on the common words before a page listed them.
    if "normalises" not in words and _is_everyday(familiar):
        common = WordGraph.english("common")
        rarer = [word for word in words["others"] if word in common]
    levels = [ranked(familiar), *([ranked(familiar + rarer)] if rarer else [])]
    return Vocabulary.from_graphs(
        recipe, levels, ranked(game.accepted), frozenset(words["unsuitable"])
    )


def _is_everyday(words: list[str]) -> bool:
    children, common = WordGraph.english("children"), WordGraph.english("common")
    for_children = sum(word in children for word in words) / len(words)
    return for_children < 0.7 and all(word in common for word in words)
