"""What a game's page holds, and how it is read back to be extended. See docs/formats.md."""

import datetime
import html
import json
import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby, repeat
from typing import Any, NamedTuple

from wordladder._base.checks import checked_amount, checked_moves
from wordladder._base.letters import checked_letters
from wordladder._base.sources import OWN_LIST, Source
from wordladder._base.spelling import Spelling
from wordladder._errors import WordListError
from wordladder._files.json_text import check_depth
from wordladder._files.signature import GAME_DATA
from wordladder._stored.options import source_named

FORMAT = 5
# Hints use the first group. Later days may be drawn from the second too.
WORD_GROUPS = ("familiar", "rarer", "others", "unsuitable")


Day = dict[str, Any]  # its "ladder" and "par", and perhaps its "caption" and "meanings"
PackedCounts = list[Any]  # each is a count, or [count, times] for a run of equal ones


class Dictionary(NamedTuple):
    """One of a game's dictionaries: a level or a language, and how its words differ from that."""

    source: str
    top: int | None = None
    country: str | None = None
    plurals: bool = True
    offensive: bool = False
    added: Sequence[str] = ()
    removed: Sequence[str] = ()

    @classmethod
    def of(cls, entry: dict[str, Any] | None) -> "Dictionary | None":
        """A user's own list is None. Raises ``TypeError`` or ``ValueError`` for damage."""
        if entry is not None:
            source_named(entry["source"])
        return None if entry is None else cls(**entry)

    def entry(self) -> dict[str, Any]:
        usual = self._field_defaults
        return {key: it for key, it in self._asdict().items() if it != usual.get(key) and it != []}


class Game(NamedTuple):
    id: str  # under which players' records are kept
    start: str
    title: str | None
    language: str
    puzzles: list[Day]
    words: dict[str, Any]  # WORD_GROUPS, and how words are spelled
    options: dict[str, Any]  # what chose its words and drew its puzzles, as far as it is known

    @property
    def source(self) -> Source:
        name = self.options.get("source")
        return source_named(name) if name else OWN_LIST

    @property
    def drawn(self) -> dict[str, Any] | None:
        """The options of ``generate_puzzles`` that drew its days, if they are recorded."""
        if "drawn" not in self.options:
            return None
        stored = self.options["drawn"].items()
        return {name: range(it[0], it[1] + 1) if type(it) is list else it for name, it in stored}

    @property
    def spelling(self) -> Spelling:
        words = self.words
        rules = (
            bool(words["turkish"]),
            words["letters"],
            words["accents"],
            bool(words.get("folds_yo")),
        )
        return Spelling(bool(words["normalises"]), *rules)

    def date_of(self, day: int) -> datetime.date:
        return datetime.date.fromisoformat(self.start) + datetime.timedelta(day)

    def day_on(self, date: datetime.date) -> Day | None:
        place = (date - self.date_of(0)).days
        return self.puzzles[place] if 0 <= place < len(self.puzzles) else None

    @property
    def ladders(self) -> list[list[str]]:
        return [it["ladder"] for it in self.puzzles]

    @property
    def accepted(self) -> list[str]:
        return [word for group in WORD_GROUPS for word in self.words[group]]

    @property
    def counts(self) -> dict[str, float]:
        return _unpacked(self.words.get("counts", []), self.accepted)

    @property
    def familiar_counts(self) -> dict[str, float]:
        """The familiar words may come from a list with counts of its own."""
        if "familiar_counts" not in self.words:
            return self.counts
        return _unpacked(self.words["familiar_counts"], self.words["familiar"])


def packed(counts: Iterable[float]) -> PackedCounts:
    """
    >>> packed([9.5, 2.0, 2.0, 2.0])
    [9.5, [2, 3]]
    """
    runs = groupby(int(count) if count % 1 == 0 and count < 2**53 else count for count in counts)
    return [count if (times := len(list(run))) == 1 else [count, times] for count, run in runs]


def _unpacked(counts: PackedCounts, words: list[str]) -> dict[str, float]:
    """Before format 5, or if words were edited by hand, only their order says which is commoner."""
    runs = [run if isinstance(run, list) else [run, 1] for run in counts]
    if sum(times for _, times in runs) != len(words):
        return {word: len(words) - place for place, word in enumerate(words)}
    each = chain.from_iterable(repeat(count, times) for count, times in runs)
    return dict(zip(words, each, strict=True))


def ends_of(ladder: Sequence[str]) -> tuple[str, str]:
    return ladder[0], ladder[-1]


def drawn_option(options: dict[str, Any]) -> dict[str, Any]:
    """Return the part of a game's options that ``Game.drawn`` reads."""
    ranges = {name: [it[0], it[-1]] for name, it in options.items() if isinstance(it, range)}
    return {"drawn": options | ranges}


def source_option(source: Source) -> dict[str, str]:
    """Return the part of a game's options that ``Game.source`` reads."""
    name = source.level or source.language
    return {"source": name} if name else {}


def game_in(page: bytes, name: str) -> Game:
    """Return it as it is stored. ``older_games`` fills in what earlier formats lack."""
    try:
        check_depth(stored := GAME_DATA.findall(page)[0][1].decode())
        data = json.loads(stored)
        if data.get("format", 1) <= FORMAT:
            data = data if "format" in data else _from_format_1(data, page.decode(errors="replace"))
            data["words"] = {"blocked": []} | data["words"]
            return _checked(Game(*(data[key] for key in Game._fields)))
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise WordListError(
            f"{name}: the game's page is damaged, so it cannot be read; restore it from "
            "a copy, or if it was saved in another encoding, save it as UTF-8"
        ) from None
    raise WordListError(f"{name}: a later release wrote this game; upgrade wordladder")


def _from_format_1(data: dict[str, Any], page: str) -> dict[str, Any]:
    words, title = data["words"], html.unescape(re.findall("<title>([^<]*)", page)[0])
    clusters = any(len(letter) > 1 for letter in words["alphabet"])
    letters = "spaced" if words["spaced"] else "graphemes" if clusters else "code-points"
    is_lower = all(it == it.lower() for it in words["familiar"] + words["others"])
    spelling = {"letters": letters, "accents": "keep", "normalises": is_lower}
    return data | {
        "title": None if title == data["phrases"]["title"] else title,
        "language": re.findall('id="ladder" lang="([^"]*)', page)[0],
        "words": words | spelling | {"rarer": []},
        "options": {},
    }


def _checked(game: Game) -> Game:
    game, ladders = game._replace(options=dict(game.options)), game.ladders
    texts = [game.id, game.start, game.title or "", game.language, game.spelling.letters]
    texts += [*game.accepted, *game.words["blocked"], *(word for it in ladders for word in it)]
    texts += [
        it for day in game.puzzles for it in (day.get("caption", ""), *day.get("meanings", ()))
    ]
    if {*map(type, texts)} != {str} or min(map(len, ladders)) < 2:
        raise ValueError("not a game")
    if not isinstance(game.options.get("former", ""), str):
        raise ValueError("not marks")
    for count in {*game.counts.values(), *game.familiar_counts.values()}:
        checked_amount(count, "frequency", "a word")
    checked_moves(game.words["moves"])
    checked_letters(game.spelling.letters)
    game.date_of(len(ladders))
    if name := game.options.get("source"):
        source_named(name)
    for entry in game.options.get("dictionaries", ()):
        Dictionary.of(entry)
    return game
