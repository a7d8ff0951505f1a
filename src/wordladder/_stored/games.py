"""What a game's page holds, and how it is read back to be extended. See docs/formats.md."""

import html
import json
import os
import re
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.checks import FilePath, checked_moves
from wordladder._base.sources import OWN_LIST, Source
from wordladder._errors import WordListError
from wordladder._files.json_text import check_depth
from wordladder._files.source import name_of
from wordladder._stored.options import source_named

FORMAT = 3
# Hints use the first group. Later days may be drawn from the second too.
WORD_GROUPS = ("familiar", "rarer", "others", "unsuitable")

_SIGNATURE = b'<meta name="generator" content="wordladder game">'


class Game(NamedTuple):
    id: str  # under which players' records are kept
    start: str
    title: str | None
    language: str
    puzzles: list[dict[str, Any]]  # each has at least "par" and "ladder"
    words: dict[str, Any]  # WORD_GROUPS, and how words are spelled
    options: dict[str, Any]  # with which its puzzles were drawn, as far as they are known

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
    def ladders(self) -> list[list[str]]:
        return [it["ladder"] for it in self.puzzles]

    @property
    def accepted(self) -> list[str]:
        return [word for group in WORD_GROUPS for word in self.words[group]]


def drawn_option(options: dict[str, Any]) -> dict[str, Any]:
    """Return the part of a game's options that ``Game.drawn`` reads."""
    ranges = {name: [it[0], it[-1]] for name, it in options.items() if isinstance(it, range)}
    return {"drawn": options | ranges}


def source_option(source: Source) -> dict[str, str]:
    """Return the part of a game's options that ``Game.source`` reads."""
    name = source.level or source.language
    return {"source": name} if name else {}


def read_game(path: FilePath) -> Game | None:
    """Return the game at ``path``, or None if there is nothing there, or something else."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        if _SIGNATURE not in (start := file.read(1000)):
            return None
        content = start + file.read(limits.FILE_BYTES)
    try:
        page = content.decode()
        check_depth(text := re.findall(r'<script id="data" [^>]*>([^<]*)</script>', page)[0])
        data = json.loads(text)
        if data.get("format", 1) <= FORMAT:
            data = data if "format" in data else _from_format_1(data, page)
            return _checked(Game(*(data[key] for key in Game._fields)))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise WordListError(
            f"{name_of(path)}: the game's page is damaged, so it cannot be extended; restore it, "
            "or start another game there with overwrite=True (--force)"
        ) from None
    raise WordListError(f"{name_of(path)}: a later release wrote this game; upgrade wordladder")


def _from_format_1(data: dict[str, Any], page: str) -> dict[str, Any]:
    words, title = data["words"], html.unescape(re.findall("<title>([^<]*)", page)[0])
    clusters = any(len(letter) > 1 for letter in words["alphabet"])
    letters = "spaced" if words["spaced"] else "graphemes" if clusters else "code-points"
    return data | {
        "title": None if title == data["phrases"]["title"] else title,
        "language": re.findall('id="ladder" lang="([^"]*)', page)[0],
        "words": words | {"rarer": [], "letters": letters, "accents": "keep"},
        "options": {},
    }


def _checked(game: Game) -> Game:
    game, ladders = game._replace(options=dict(game.options)), game.ladders
    texts = [game.id, game.start, game.title or "", game.language, game.words["letters"]]
    texts += [*game.accepted, *(word for ladder in ladders for word in ladder)]
    if {*map(type, texts)} != {str} or min(map(len, ladders)) < 2:
        raise ValueError("not a game")
    checked_moves(game.words["moves"])
    if name := game.options.get("source"):
        source_named(name)
    return game
