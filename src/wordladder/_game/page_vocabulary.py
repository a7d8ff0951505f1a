"""The vocabulary of a game whose page is there.

Where the page has words, they decide, so that no upgrade changes a day's par. Its dictionaries
supply only words that none of its days can reach, such as those of another length.
"""

from collections.abc import Collection
from functools import cached_property

from wordladder._base import limits
from wordladder._base.sources import FAMILIAR_TOP
from wordladder._dictionaries.unsuitable import is_filtered
from wordladder._game.dictionaries import changed, lacking, loaded
from wordladder._game.words import Words, reached_from
from wordladder._graph import WordGraph
from wordladder._graph.derived import ranked_in_order
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Dictionary, Game
from wordladder._stored.older_games import guessed_dictionaries, with_rarer_words

FAMILIAR, ALLOWED = 0, -1  # places among a game's dictionaries

_SHARED_RUNGS = 0.75  # a user's own list may gain or lose some words, and still be the same one


class PageVocabulary:
    def __init__(self, game: Game) -> None:
        self._is_guessed = "dictionaries" not in game.options
        if self._is_guessed:
            self._record = guessed_dictionaries(game, WordGraph.english)
            game = with_rarer_words(game, self._record[:ALLOWED], WordGraph.english)
        else:
            self._record = list(map(Dictionary.of, game.options["dictionaries"]))
        self._game, self.words = game, Words.of(game.words)
        self._offensive = bool(game.options.get("offensive", not is_filtered(game.source)))
        self._own_lists: dict[int, WordGraph] = {}  # that this run gives again, by place
        self._only_accepted: set[str] = set()  # words that this run adds, but not for hints

    def take_offensive(self) -> bool:
        """Return whether the game can be one with offensive words."""
        self._offensive = self._offensive or self._is_guessed
        return self._offensive

    def take(self, place: int, graph: WordGraph, *, is_named: bool) -> bool:
        """Return whether it is the game's dictionary, give or take a few words.

        One that is not named was only a default, which the game's own overrules.
        """
        recorded, source = self._record[place], graph.source
        if not (is_named or source.is_own):
            return True
        if recorded is None or (self._is_guessed and source.is_own):
            self._own_lists[place] = graph
            rungs = {word for ladder in self._game.ladders for word in ladder}
            return sum(it in graph for it in rungs) >= _SHARED_RUNGS * len(rungs)
        if recorded.source != (source.level or source.language):
            return not is_named
        top = FAMILIAR_TOP if place == FAMILIAR and not source.level else None
        plain = loaded(Dictionary(recorded.source, top, offensive=source.offensive), self._rules)
        had = self._dictionaries[place]
        if plain is None or had is None:
            return True
        added = [it for it in lacking(plain, graph) if it not in had]
        removed = [it for it in lacking(graph, plain) if it in had]
        if place == FAMILIAR:
            self.words.add(added)
        else:
            self._only_accepted.update(added)
        self.words.block(removed)
        return len(added) + len(removed) <= limits.GAME_CHANGES

    @property
    def lacks_its_list(self) -> bool:
        """Whether its words came from a user's own list, which this run has not named."""
        return self._record[ALLOWED] is None and ALLOWED not in self._own_lists

    @property
    def every_word(self) -> WordGraph:
        """All that a puzzle could name."""
        words, dictionary = self.words.accepted, self._own_lists.get(ALLOWED)
        dictionary = self._dictionaries[ALLOWED] if dictionary is None else dictionary
        return self._graph(words) if dictionary is None else changed(dictionary, words, ())

    def vocabulary(self, named: Collection[str] = ()) -> Vocabulary:
        """``named`` are the words of the puzzles that are to be set."""
        words, accepted = self.words, [*self.words.accepted, *sorted(self._only_accepted)]
        # A guess must not widen an older page's words by more than a new puzzle needs.
        is_enough = self._is_guessed and set(accepted).issuperset(named)
        dictionaries = [None] * len(self._record) if is_enough else self._dictionaries
        if (allowed := self._own_lists.get(ALLOWED, dictionaries[ALLOWED])) is None:
            allowed = self._graph(accepted)
        allowed = changed(allowed, accepted, words.blocked.difference(accepted))
        if ALLOWED not in self._own_lists:
            allowed = changed(allowed, (), self._fringe(allowed, set(accepted), set(named)))
        familiar = [*words.groups["familiar"], *sorted(words.added)]
        tiers = [self._tier(dictionaries[FAMILIAR], familiar)]
        if FAMILIAR in self._own_lists:
            tiers = [changed(self._own_lists[FAMILIAR], words.added, words.blocked)]
        elif words.groups["rarer"] or len(dictionaries) > 2:
            tiers.append(self._tier(dictionaries[-2], familiar + words.groups["rarer"]))
        barred = frozenset(words.groups["unsuitable"]) | words.blocked
        rules = self._rules._replace(offensive=self._offensive)
        return Vocabulary.from_graphs(rules, tiers, allowed, barred)

    def _fringe(self, allowed: WordGraph, accepted: set[str], named: set[str]) -> set[str]:
        """Return the words that the page lacks, and that would join those which its days reach."""
        starts = [ladder[0] for ladder in self._game.ladders]
        queue = list(reached_from(starts, self._graph(self._game.accepted)))
        seen = {*queue, *accepted}
        fringe: set[str] = set()
        for word in queue:
            new = [it for it in allowed.neighbors(word) if it not in seen]
            seen.update(new)
            queue += [it for it in new if it in named]
            fringe.update(it for it in new if it not in named)
        return fringe

    def _tier(self, dictionary: WordGraph | None, group: list[str]) -> WordGraph:
        if dictionary is None:
            return self._graph(group)
        others = set(self.words.accepted).difference(group, self.words.groups["unsuitable"])
        return changed(dictionary, group, others | self.words.blocked)

    @cached_property
    def _dictionaries(self) -> list[WordGraph | None]:
        """An older Russian page may have ё, which its language no longer has without accents."""
        has_yo = self._game.spelling.accents == "ignore" and "ё" in self._game.words["alphabet"]
        return [None if has_yo else loaded(it, self._rules) for it in self._record]

    @cached_property
    def _rules(self) -> Recipe:
        return Recipe().like(self._graph([]))

    def _graph(self, words: list[str]) -> WordGraph:
        game = self._game
        return ranked_in_order(words, tuple(game.words["moves"]), game.spelling, game.source)
