"""The clues that a game knows, and those that a run gives it."""

from collections.abc import Mapping

from wordladder._game.days import Day, day_of
from wordladder._puzzles.setting.meanings import checked_meanings, clues_for
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game


class Clues:
    """``given`` is as ``meanings`` is for ``generate_puzzles``."""

    def __init__(
        self, old: Game | None, given: bool | Mapping[str, str], vocabulary: Vocabulary
    ) -> None:
        self._spelling = spelling = vocabulary.spelling
        spelled = (
            {} if isinstance(given, bool) else {spelling.normal(it): given[it] for it in given}
        )
        self._given = clues_for(spelled, spelled, spelling)
        self.for_hints: dict[str, str] = (old.words.get("clues", {}) if old else {}) | self._given
        shown = {word: it for day in old.puzzles for word, it in _shown(day).items()} if old else {}
        self.known = checked_meanings(shown | self.for_hints or given or {}, vocabulary) or {}

    def on(self, day: Day) -> Day:
        """Those that were given replace the day's own, and the others only fill its gaps."""
        ladder, rungs = day["ladder"], day["ladder"][1:-1]
        clues = clues_for(rungs, self.known, self._spelling) | _shown(day)
        clues |= {word: self._given[word] for word in rungs if word in self._given}
        return day_of(ladder, day.get("caption"), [clues.get(word, "") for word in ladder])


def _shown(day: Day) -> dict[str, str]:
    return {
        word: it for word, it in zip(day["ladder"], day.get("meanings", ()), strict=False) if it
    }
