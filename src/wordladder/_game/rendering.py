"""The daily game, as one static page. Its markup, style and scripts are in page/."""

import json
import re
from html import escape
from importlib.resources import files
from string import Template

from wordladder._base.changes import runs_right_to_left
from wordladder._base.letters import split
from wordladder._base.messages import printable
from wordladder._dictionaries.notices import notices_of
from wordladder._puzzles.output.phrases import is_translated, phrases_in
from wordladder._stored.games import FORMAT, Game

# Each uses only those before it.
_SCRIPTS = (
    *("rules", "search", "progress", "game", "hints"),
    *("drawing", "board", "entry", "keyboard", "ending", "dialogs", "play"),
)


def page_of(game: Game) -> bytes:
    phrases, first = phrases_in(game.language, game.words["moves"]), game.puzzles[0]["ladder"][0]
    letters = game.words["letters"]
    texts = phrases | {
        "title": printable(game.title or phrases["title"]),
        "language": game.language if is_translated(game.language) else "en",
        "words_language": game.language,
        "direction": "rtl" if runs_right_to_left(first) else "ltr",
        "accents_note": phrases["noAccents"] if game.words["accents"] == "ignore" else "",
        "sample": printable(split(first, letters)[0]),
        "letter_scale": "0.34" if letters == "spaced" else "0.56",
        # Without their schemes, the addresses cannot be taken for something that the page loads.
        "notices": re.sub("https?://", "", notices_of(game.options["notices"])),
        "credits_state": "" if game.options["notices"] else "hidden",
    }
    data = {"format": FORMAT, **game._asdict(), "phrases": phrases}
    page = Template(_read("page.html")).substitute(
        {key: escape(text) for key, text in texts.items()},
        style=_read("style.css"),
        script="\n".join(_read(f"{name}.js") for name in _SCRIPTS),
        # Without a "<", no word can close the script element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode(errors="backslashreplace")


def _read(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("utf-8")
