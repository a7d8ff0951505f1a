"""wordladder game"""

import argparse
import datetime
import sys
from typing import Any

from wordladder._base import limits
from wordladder._base.messages import counted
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
from wordladder._files.signature import identity_of, page_at
from wordladder._files.source import name_of
from wordladder._formats.puzzles.exports import export_bytes
from wordladder._game.changes import changes_between, what_was_replaced
from wordladder._game.choosing import every_word
from wordladder._game.daily import USUAL_DAYS
from wordladder._game.edit import Edit
from wordladder._game.editing import edited
from wordladder._game.export import export, exported_days
from wordladder._game.page_file import PageFile
from wordladder._game.rows import entries_in
from wordladder._graph.recipe import Recipe
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.setting.ladder_files import own_rows
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game, game_in

USAGE = "OUTPUT [options]"
DESCRIPTION = """\
Write a daily game as one web page, which needs no server. Each week runs from easy on Monday to
hardest on Sunday. A game that is already there keeps its players, and can be corrected."""
EXAMPLES = """
  wordladder game ladder.html
  wordladder game ladder.html --days 730
  wordladder game ladder.html --export days.xlsx
  wordladder game ladder.html --from days.xlsx
  wordladder game home.html --start 2027-01-04 --end home
  wordladder game escalera.html --language es --length 5 --title "La escalera"
  wordladder game class.html --from ladders.txt"""

_WITH_EXPORT = ("output", "export", "force")
_NOT_OPTIONS = ("run", "completion_script", "usual_level", "in_full")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", metavar="OUTPUT", help="the page to write, such as ladder.html")

    add = option_group(parser, "the game")
    add("--title", metavar="TEXT", help="its name")
    add("--start", type=_date, metavar="YYYY-MM-DD", help="the first day (default: today)")
    add("--days", type=positive_number, metavar="N", help=f"days in all (default: {USUAL_DAYS})")
    add("--export", metavar="FILE", help="only write its days to .xlsx, .csv or .jsonl")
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
        file = PageFile(options.output, options.force)
        edit = _edit_from(options, file)
    with working("Setting puzzles"):
        game = edited(file.game, edit)
        is_rewritten = file.write(game)
    changes = changes_between(file.game, game, edit.add, is_rewritten=is_rewritten)
    replaced = ", in place of the game that was there" if file.replaces_a_game else ""
    terminal.note(f"{file.name}: {changes}{replaced}")
    for line in what_was_replaced(file.game, game) if file.game and edit.entries else ():
        terminal.note(line)
    return terminal.SUCCESS


def _export(options: argparse.Namespace) -> int:
    others = tuple(it for it in vars(options) if it not in _WITH_EXPORT + _NOT_OPTIONS)
    refuse_flags(options, others, "--export leaves the page alone, so it cannot go with {}")
    if (page := page_at(options.output)) is None:
        raise WordLadderError(f"there is no game at {options.output} to export")
    if identity_of(options.export) == identity_of(options.output):
        raise WordLadderError(f"{options.export} is the page itself; name a file such as days.xlsx")
    with working("Exporting"):
        game = game_in(page, name_of(options.output))
        text = export_bytes(exported_days(game), "-").decode() if options.export == "-" else ""
        if not text:
            export(game, options.export, overwrite=options.force)
    terminal.use_line_feeds()
    sys.stdout.write(text)
    days = counted(len(game.puzzles), "day")
    terminal.note(f"exported {days}, and changed nothing in {options.output}")
    return terminal.SUCCESS


def _edit_from(options: argparse.Namespace, file: PageFile) -> Edit:
    familiar, allowed = recipes_from(options)
    drawing = {name: getattr(options, name) for name in ("length", "steps", "end", "seed")}
    drawing["related"] = False if options.random else None
    is_drawn = options.source is None
    names_familiar = familiar.chooses_words or familiar.frequencies is not None
    keeps_its_words = file.game and not (names_familiar or allowed)
    edit = Edit(
        file.name,
        options.start,
        options.title,
        moves=familiar.moves,
        accents=familiar.accents,
        offensive=familiar.offensive,
        vocabulary=None if keeps_its_words else _vocabulary(familiar, allowed, file.game),
        names_familiar=names_familiar,
        names_allowed=allowed is not None,
        drawing={name: it for name, it in drawing.items() if it is not None and is_drawn},
        days=options.days,
    )
    graph = every_word(file.game, edit)
    if not is_drawn:
        text = SideFile(options.source, options.encoding).text(graph)
        rows = own_rows(text, graph, options.end, limits.GAME_DAYS + 1, dated=True)
        if edit.vocabulary and not file.game:
            unblocked = argparse.Namespace(**vars(options) | {"block": []})
            edit = edit._replace(vocabulary=vocabulary_for_rows(rows, edit.vocabulary, unblocked))
            graph = every_word(None, edit)
        edit = edit._replace(entries=entries_in(rows, file.game, text, graph))
    return edit._replace(
        add=[word for side in familiar.add for word in side.words(graph)],
        block=[word for side in familiar.block for word in side.words(graph)],
        meanings=meanings_from(options, graph),
        exclude=excluded_from(options, graph),
    )


def _vocabulary(familiar: Recipe, allowed: Recipe | None, game: Game | None) -> Vocabulary:
    """The edit blocks words itself. A game that is there has its own rules, and adds its own."""
    rules: dict[str, Any] = {"block": ()}
    if game:
        rules |= {"add": (), "accents": game.spelling.accents, "moves": tuple(game.words["moves"])}
        rules["letters"] = familiar.letters or game.spelling.letters
    return Vocabulary.from_recipes(
        familiar._replace(**rules), allowed and allowed._replace(**rules)
    )
