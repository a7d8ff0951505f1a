"""wordladder game"""

import argparse
import datetime
import os
import sys
from typing import Any

from wordladder._base import limits
from wordladder._base.messages import counted
from wordladder._base.puzzle import Puzzle
from wordladder._cli import terminal
from wordladder._cli.options import add_force_option, option_group, positive_number, refuse_flags
from wordladder._cli.progress import working
from wordladder._cli.vocabulary import (
    add_exclude_option,
    add_meanings_option,
    add_seed_option,
    add_size_options,
    add_vocabulary_options,
    excluded_from,
    meanings_from,
    recipes_from,
    vocabulary_for_rows,
)
from wordladder._errors import WordLadderError
from wordladder._formats.puzzles.files import read_puzzles
from wordladder._game.daily import USUAL_DAYS
from wordladder._game.editor import Editor
from wordladder._game.page_file import PageFile
from wordladder._game.rows import entries_in
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.output.files import format_for, puzzle_text, write_puzzles
from wordladder._puzzles.setting.ladder_files import own_rows
from wordladder._puzzles.vocabulary import Vocabulary

USAGE = "OUTPUT [options]"
DESCRIPTION = """\
Write a daily game as one web page, which needs no server. Each week runs from easy on Monday to
hardest on Sunday. A game that is already there keeps its players, and can be corrected."""
EXAMPLES = """
  wordladder game ladder.html
  wordladder game ladder.html --days 730
  wordladder game ladder.html --export days.csv
  wordladder game ladder.html --from days.csv
  wordladder game home.html --start 2027-01-04 --end home
  wordladder game escalera.html --language es --length 5 --title "La escalera"
  wordladder game class.html --from ladders.txt"""

_WITH_EXPORT = ("output", "export", "force")
_NOT_OPTIONS = ("run", "completion_script", "usual_level")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", metavar="OUTPUT", help="the page to write, such as ladder.html")

    add = option_group(parser, "the game")
    add("--title", metavar="TEXT", help="its name")
    add("--start", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today)")
    add("--days", type=positive_number, metavar="N", help=f"days in all (default: {USUAL_DAYS})")
    add("--export", metavar="FILE", help="only write its days to a .csv or .jsonl file")
    add_force_option(add)

    add = option_group(parser, "its puzzles")
    add_size_options(add)
    add_meanings_option(add)
    add("--from", dest="source", metavar="FILE", help="your own puzzles, or corrected days")
    add("--random", action="store_true", help="ends that need not belong together")
    add("--end", metavar="WORD", help="finish every puzzle at this word")
    add_exclude_option(add)
    add_seed_option(add)
    add_vocabulary_options(parser)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date, such as 2027-01-31") from None


def run(options: argparse.Namespace) -> int:
    if options.output == "-":
        raise WordLadderError("name a file for the page, such as ladder.html")
    if options.export is not None:
        return _export(options)
    if options.source is not None:
        message = "--from gives the puzzles, so it cannot go with {}"
        refuse_flags(options, ("length", "steps", "random", "seed", "exclude"), message)
    with working("Reading words"):
        editor = Editor(options.output, options.start, options.title, None, options.force)
        _choose_words(editor, options)
    with working("Setting puzzles"):
        editor.show_clues(meanings_from(options, editor.every_word))
        if options.source is None:
            drawing = {name: getattr(options, name) for name in ("length", "steps", "end", "seed")}
            editor.draw_with(drawing | {"related": False if options.random else None})
            editor.exclude(excluded_from(options, editor.every_word))
            editor.extend(options.days)
        else:
            _enter_rows(editor, options)
        changes = editor.save()
    terminal.note(changes)
    return terminal.SUCCESS


def _export(options: argparse.Namespace) -> int:
    others = tuple(it for it in vars(options) if it not in _WITH_EXPORT + _NOT_OPTIONS)
    refuse_flags(options, others, "--export leaves the page alone, so it cannot go with {}")
    if PageFile(options.output, False).game is None:
        raise WordLadderError(f"there is no game at {options.output} to export")
    if os.path.exists(options.export) and os.path.samefile(options.export, options.output):
        raise WordLadderError(f"{options.export} is the page itself; name a file such as days.csv")
    with working("Reading the game"):
        days = read_puzzles(options.output)
    if options.export == "-":
        terminal.use_line_feeds()
        sys.stdout.write(puzzle_text(days, "csv"))
    else:
        is_ours = _is_an_earlier_export(options.export, days)
        write_puzzles(days, options.export, overwrite=options.force or is_ours)
    terminal.note(f"exported {counted(len(days), 'day')}, and changed nothing in {options.output}")
    return terminal.SUCCESS


def _is_an_earlier_export(path: str, days: list[Puzzle]) -> bool:
    """Whether it holds only the first of these days, so that replacing it loses nothing."""
    if not os.path.isfile(path):
        return False
    text = puzzle_text(days, format_for(path, None)).encode()
    with open(path, "rb") as file:
        return text.startswith(file.read(len(text) + 1))


def _choose_words(editor: Editor, options: argparse.Namespace) -> None:
    familiar, allowed = recipes_from(options)
    if editor.old is None:
        editor.use(Vocabulary.from_recipes(familiar, allowed), familiar=True, allowed=True)
    else:
        editor.check_rules(familiar.moves, familiar.accents, familiar.offensive)
        rules: dict[str, Any] = {"add": (), "block": (), "accents": editor.old.spelling.accents}
        rules["moves"] = tuple(editor.old.words["moves"])
        is_named = familiar.chooses_words or familiar.frequencies is not None
        if is_named or allowed:
            recipes = familiar._replace(**rules), allowed and allowed._replace(**rules)
            editor.use(Vocabulary.from_recipes(*recipes), familiar=is_named, allowed=bool(allowed))
        editor.words.add(word for it in familiar.add for word in it.words(editor.every_word))
    editor.words.block(word for it in familiar.block for word in it.words(editor.every_word))


def _enter_rows(editor: Editor, options: argparse.Namespace) -> None:
    text = SideFile(options.source, options.encoding).text(editor.every_word)
    most = limits.GAME_DAYS + 1  # which is enough to be refused
    if options.days and editor.old is None:
        most = min(most, options.days)
    rows = own_rows(text, editor.every_word, options.end, most, dated=True)
    if editor.old is None:
        editor.use(
            vocabulary_for_rows(rows, editor.vocabulary, options), familiar=True, allowed=True
        )
    entries = entries_in(rows, editor.old, text, editor.every_word)
    is_drawn = editor.old and editor.old.drawn is not None
    if is_drawn and options.days:
        editor.draw_up_to([it.date for it in entries if it.date], options.days)
    editor.enter(entries, None if editor.old else options.days)
    if is_drawn:
        editor.extend(options.days)
    elif options.days and options.days != len(editor.days):
        terminal.note(
            f"with that file the game has {counted(len(editor.days), 'day')}, not {options.days:,}"
        )
