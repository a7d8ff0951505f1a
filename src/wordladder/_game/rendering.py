"""The daily game, as one static page. Its markup, style and scripts are in page/."""

import hashlib
import json
import re
from html import escape
from string import Template
from typing import Any

from wordladder._base.changes import runs_right_to_left
from wordladder._base.letters import split
from wordladder._base.messages import printable
from wordladder._base.package_files import text_beside
from wordladder._dictionaries.notices import notices_of
from wordladder._files.signature import GAME_DATA
from wordladder._puzzles.output.phrases import is_translated, phrases_in
from wordladder._stored.games import FORMAT, Game

# Each uses only those before it.
_SCRIPTS = (
    *("rules", "typing", "search", "adviser", "solver", "attempts", "progress", "game", "hints"),
    *("tab", "drawing", "board", "entry", "keyboard", "ending", "dialogs", "two_words"),
    *("play", "midnight", "screen", "start"),
)
_COMMENT_LINES = re.compile(r"^ *(//[^\n]*|/\*((?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)


def page_of(game: Game) -> bytes:
    phrases, first = phrases_in(game.language, game.words["moves"]), game.puzzles[0]["ladder"][0]
    letters = game.words["letters"]
    texts = phrases | {
        "title": printable(game.title or phrases["title"]),
        "language": game.language if is_translated(game.language) else "en",
        "words_language": game.language,
        "direction": "rtl" if runs_right_to_left(first) else "ltr",
        "sample": printable(split(first, letters)[0]),
        "letter_scale": "0.34" if letters == "spaced" else "0.56",
        # Without their schemes, the addresses cannot be taken for something that the page loads.
        "notices": re.sub("https?://", "", notices_of(game.options["notices"])),
        "credits_state": "" if game.options["notices"] else "hidden",
    }
    frame = Template(_read("page.html")).substitute(
        {key: escape(text) for key, text in texts.items()},
        style=_read("style.css"),
        support=_read("support.js"),
        script=_COMMENT_LINES.sub("", "\n".join(_read(f"{name}.js") for name in _SCRIPTS)),
        data=_json({"puzzles": [], "phrases": phrases}),
    )
    page = frame.encode(errors="backslashreplace")
    return _with_data(page, {"frame": frame_of(page), "phrases": phrases}, game)


def with_data_of(game: Game, page: bytes) -> bytes:
    """Return the page as it is, but for its days and words."""
    data = _data_in(page)
    return _with_data(page, {key: data[key] for key in ("frame", "phrases")}, game)


def frame_of(page: bytes) -> str:
    """Return a hash of all but the days and words, which an owner's edit would change."""
    phrases = json.dumps(_data_in(page).get("phrases")).encode()
    return hashlib.sha256(GAME_DATA.sub(b"", page, count=1) + phrases).hexdigest()[:16]


def recorded_frame(page: bytes) -> str | None:
    """Return what that hash was when the page was written. Before format 3 there is none."""
    data = _data_in(page)
    return data.get("frame") if "phrases" in data else None


def _data_in(page: bytes) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(GAME_DATA.findall(page)[0][1])
    return data


def _with_data(page: bytes, frame: dict[str, Any], game: Game) -> bytes:
    data = _json({"format": FORMAT, **game._asdict(), **frame}).encode(errors="backslashreplace")
    return GAME_DATA.sub(lambda element: element[1] + data + element[3], page, count=1)


def _json(data: dict[str, Any]) -> str:
    # Without a "<", no word can close the script element that holds it.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _read(name: str) -> str:
    return text_beside(__file__, f"page/{name}")
