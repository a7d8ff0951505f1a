"""Lets a game's page stand for a puzzle file, whose rows are its days."""

from typing import Any

from wordladder._base.checks import MOVES
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._stored.fingerprint import fingerprint_of
from wordladder._stored.games import Game, game_in

_PUZZLE_FORMAT = 4  # whose fields the rows have


def days_in(page: bytes, name: str) -> list[dict[str, Any]]:
    game = game_in(page, name)
    engine = _engine_of(game)
    return [_row(game, day, engine) for day in range(len(game.puzzles))]


def _engine_of(game: Game) -> Engine:
    builder = Builder()
    builder.add_words(game.accepted)
    return new_engine(builder, tuple(game.words["moves"]), game.spelling)


def _row(game: Game, day: int, engine: Engine) -> dict[str, Any]:
    puzzle, language = game.puzzles[day], game.source.language
    ladder, moves = puzzle["ladder"], engine.moves
    paths = engine.paths(engine.question(ladder[0], ladder[-1], (), False))
    return {
        "begin": ladder[0],
        "end": ladder[-1],
        "steps": paths.steps if paths else len(ladder) - 1,
        "count": paths.count() if paths else 1,
        "ladder": ladder,
        "dictionary": game.options.get("fingerprint") or fingerprint_of(engine),
        **{name: puzzle[name] for name in ("meanings", "caption") if name in puzzle},
        **({"language": language} if language not in (None, "en") else {}),
        **({"moves": list(moves)} if moves != MOVES[:1] else {}),
        "date": game.date_of(day).isoformat(),
        "format": _PUZZLE_FORMAT,
    }
