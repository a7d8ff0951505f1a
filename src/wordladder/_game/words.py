"""The words that go on a game's page."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.wording import Worded
from wordladder._dictionaries.notices import notice_names
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.derived import counted_words
from wordladder._graph.lookups import words_of_length
from wordladder._puzzles.setting.meanings import embedded_clues
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import WORD_GROUPS, Game, PackedCounts, packed

_FEW_WORDS = 200


class Words(NamedTuple):
    """Those that a page has, and those that this run adds or blocks."""

    groups: dict[str, list[str]]
    added: set[str]
    blocked: set[str]

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Words":
        groups = {name: list(data.get(name, ())) for name in WORD_GROUPS}
        return cls(groups, set(), set(data.get("blocked", ())))

    @property
    def accepted(self) -> list[str]:
        return [*(word for its in self.groups.values() for word in its), *sorted(self.added)]

    def add(self, words: Iterable[str]) -> None:
        new = set(words).difference(self.groups["familiar"])
        self._take_out(new)
        self.added.update(new)
        self.blocked.difference_update(new)

    def block(self, words: Iterable[str]) -> None:
        """A word that the page has stays accepted, since a player's record may hold it."""
        new = set(words) - self.blocked
        self.groups["unsuitable"] += self._take_out(new)
        self.added.difference_update(new)
        self.blocked.update(new)

    def _take_out(self, words: set[str]) -> list[str]:
        found = [word for its in self.groups.values() for word in its if word in words]
        for its in self.groups.values():
            its[:] = [word for word in its if word not in words]
        return found


def page_words(
    words: Words, more: Iterable[str], vocabulary: Vocabulary, clues: Mapping[str, str]
) -> dict[str, Any]:
    """Return what rules.js calls WordData, but for its keys: the words that it had, and more."""
    allowed, groups = vocabulary.allowed, {name: list(its) for name, its in words.groups.items()}
    accepted = {*words.accepted, *more}

    def rank(word: str) -> tuple[float, float, str]:
        return -(vocabulary.familiar.frequency(word) or 0), -(allowed.frequency(word) or 0), word

    for word in sorted(accepted.difference(*groups.values()), key=rank):
        groups[_group_of(word, vocabulary)].append(word)
    groups["others"], levels = _by_level(groups["others"], vocabulary)
    own = {word: clue for word, clue in clues.items() if word in accepted}
    return groups | {
        "levels": levels,
        **_counts(groups, vocabulary),
        "blocked": sorted(words.blocked),
        "clues": embedded_clues(groups["familiar"], vocabulary) | own,
        "alphabet": sorted({it for word in accepted for it in allowed.spelling.split(word)}),
        "moves": list(allowed.moves),
        **allowed.spelling._asdict(),
    }


def _counts(groups: dict[str, list[str]], vocabulary: Vocabulary) -> dict[str, PackedCounts]:
    """With them, the page chooses the same ladders as the library."""
    counts = [vocabulary.allowed.frequency(word) or 0 for word in chain(*groups.values())]
    familiar = [vocabulary.familiar.frequency(word) or 0 for word in groups["familiar"]]
    differ = familiar != counts[: len(familiar)]
    return {"counts": packed(counts)} | ({"familiar_counts": packed(familiar)} if differ else {})


def keys_for(ladders: list[list[str]], vocabulary: Vocabulary) -> list[str]:
    """Return the letters of the days' ladders, and of the familiar words that join on to them."""
    rungs = {word for ladder in ladders for word in ladder}
    words = rungs | reached_from(rungs, vocabulary.familiar)
    return sorted({letter for word in words for letter in vocabulary.spelling.split(word)})


def graph_in(game: Game, words: Iterable[str], counts: Mapping[str, float]) -> WordGraph:
    """Return these words, under the game's moves and spelling."""
    counted = {word: counts.get(word, 0) for word in words}
    return counted_words(counted, tuple(game.words["moves"]), game.spelling, game.source)


def reached_from(starts: Iterable[str], allowed: WordGraph) -> set[str]:
    reached: set[str] = set()
    for word in starts:
        if word not in reached and word in allowed:
            reached.update(allowed.distances_from(word))
        if len(reached) > limits.GAME_WORDS:
            option = Worded("allowed=", "--allowed")
            raise WordLadderError(
                f"a player could reach more than {limits.GAME_WORDS:,} words, which is too many "
                f"for a page; allow a smaller dictionary ({option}), or use fewer moves"
            )
    return reached


def of_lengths(lengths: set[int], allowed: WordGraph) -> list[str]:
    """Return them all, or none if they are sure to be too many for a page."""
    most = limits.GAME_BYTES // 6
    words = list(islice(chain.from_iterable(words_of_length(allowed, it) for it in lengths), most))
    return words if len(words) < most else []


def _group_of(word: str, vocabulary: Vocabulary) -> str:
    if word in vocabulary.unsuitable:
        return "unsuitable"
    if word in vocabulary.familiar:
        return "familiar"
    return "rarer" if word in vocabulary.tiers[-1] else "others"


def _by_level(others: list[str], vocabulary: Vocabulary) -> tuple[list[str], list[int]]:
    """Put the words of each fallback level first, and return where each level ends."""
    ordered: dict[str, None] = {}
    ends = []
    for level in vocabulary.fallbacks:
        if level is not vocabulary.allowed:
            ordered |= dict.fromkeys(word for word in others if word in level)
            ends.append(len(ordered))
    return list(ordered | dict.fromkeys(others)), ends


def notices_for(words: dict[str, Any], vocabulary: Vocabulary) -> list[str]:
    """Name the sources whose notices must go with the page's words."""
    if not vocabulary.source.is_own:
        return notice_names(vocabulary.source)
    # Most lists of English are SCOWL's.
    is_long = len(words["familiar"]) + len(words["others"]) > _FEW_WORDS
    return ["english"] if is_long and vocabulary.is_english else []
