"""The clues that a game knows, and those that a run gives it."""

from collections.abc import Mapping

from wordladder._game.days import clues_shown, day_of
from wordladder._puzzles.setting.meanings import checked_meanings, clues_for
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Day, Game


class Clues:
    """``given`` is as ``meanings`` is for ``generate_puzzles``."""

    def __init__(
        self, old: Game | None, given: bool | Mapping[str, str], vocabulary: Vocabulary
    ) -> None:
        self._vocabulary, spelling = vocabulary, vocabulary.spelling
        self._fills_gaps = given is True or (bool(given) and old is None)
        self.are_shown = self._fills_gaps or bool(old and old.options["clued"])  # on every day
        words = {} if isinstance(given, bool) else {spelling.normal(it): given[it] for it in given}
        self._given = clues_for(words, words, spelling)
        self.for_hints: dict[str, str] = (old.words.get("clues", {}) if old else {}) | self._given
        self._asks_for_embedded = given is True
        self.known = self._known(old.puzzles if old else [])

    def _known(self, days: list[Day]) -> Mapping[str, str]:
        shown = {word: clue for day in days for word, clue in clues_shown(day).items()}
        own = shown | self.for_hints
        return checked_meanings(own or self._asks_for_embedded or {}, self._vocabulary) or {}

    def on(self, days: list[Day]) -> list[Day]:
        """Those that were given correct the ones that a day shows. Others only fill its gaps."""
        known = self._known(days) if self._fills_gaps else {}
        return [self._on(day, known) if known or "meanings" in day else day for day in days]

    def _on(self, day: Day, known: Mapping[str, str]) -> Day:
        ladder, rungs = day["ladder"], day["ladder"][1:-1]
        clues = clues_for(rungs, known, self._vocabulary.spelling) | clues_shown(day)
        clues |= {word: self._given[word] for word in rungs if word in self._given}
        return day_of(ladder, day.get("caption"), [clues.get(word, "") for word in ladder])
