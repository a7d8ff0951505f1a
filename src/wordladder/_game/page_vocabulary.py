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
from wordladder._game.edit import Edit, require_the_same
from wordladder._game.words import Words, graph_in, reached_from
from wordladder._graph import WordGraph
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Dictionary, Game

FAMILIAR, ALLOWED = 0, -1  # places among a game's dictionaries

_SHARED_RUNGS = 0.75  # a user's own list may gain or lose some words, and still be the same one
_OTHER_WORDS = 0.1  # where the page records a level or a language, fewer may differ


class PageVocabulary:
    """It refuses an edit that names other dictionaries, and takes in a few changes to its own."""

    def __init__(self, game: Game, edit: Edit) -> None:
        self._record = list(map(Dictionary.of, game.options["dictionaries"]))
        self._game, self.words = game, Words.of(game.words)
        self._counts = game.counts
        is_offensive = game.options.get("offensive", not is_filtered(game.source))
        self._offensive = bool(is_offensive or edit.offensive)
        self._own_lists: dict[int, WordGraph] = {}  # that this run gives again, by place
        self._only_accepted: set[str] = set()  # words that this run adds, but not for hints
        self.dropped: list[str] = []  # the page's words that its own list no longer has
        if given := edit.vocabulary:
            is_the_same = self._take(FAMILIAR, given.familiar, is_named=edit.names_familiar)
            is_the_same = is_the_same and self._take(
                ALLOWED, given.allowed, is_named=edit.names_allowed
            )
            require_the_same(is_the_same, "dictionary", edit)
            if edit.names_familiar and given.familiar.source.is_own:
                familiar = self.words.groups["familiar"]
                self.dropped = [word for word in familiar if word not in given.familiar]

    def _take(self, place: int, graph: WordGraph, *, is_named: bool) -> bool:
        """Return whether it is the game's dictionary, give or take a few words.

        One that is not named was only a default, which the game's own overrules.
        """
        recorded, source = self._record[place], graph.source
        if not (is_named or source.is_own):
            return True
        if recorded is None or (source.is_own and self._has_the_same_words(place, graph)):
            self._own_lists[place] = graph
            rungs = {word for ladder in self._game.ladders for word in ladder}
            return sum(word in graph for word in rungs) >= _SHARED_RUNGS * len(rungs)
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

    def _has_the_same_words(self, place: int, graph: WordGraph) -> bool:
        """Whether a user's own list is, as far as the days can reach, what the page has."""
        starts, game = [ladder[0] for ladder in self._game.ladders], self._game
        had = self._graph(game.accepted if place == ALLOWED else game.words["familiar"])
        ours, theirs = reached_from(starts, had), reached_from(starts, graph)
        return len(ours ^ theirs) <= _OTHER_WORDS * len(ours)

    @property
    def holders(self) -> list[WordGraph]:
        """The page's words, and those of its dictionaries that are at hand."""
        dictionaries = [graph for graph in self._dictionaries if graph is not None]
        return [self._graph(self._game.accepted), *dictionaries, *self._own_lists.values()]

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

    def vocabulary(self, named: Collection[str]) -> Vocabulary:
        """``named`` are the words of the puzzles that are to be set."""
        words, accepted = self.words, [*self.words.accepted, *sorted(self._only_accepted)]
        dictionaries = self._dictionaries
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
            return graph_in(self._game, group, self._game.familiar_counts)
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
        return graph_in(self._game, words, self._counts)
