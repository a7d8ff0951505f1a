"""wordladder check"""

import argparse
from dataclasses import asdict
from typing import TYPE_CHECKING

from wordladder._base.messages import counted, printable
from wordladder._base.sources import CHECKING_LEVEL
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, lengths_near, loaded, recipe_from
from wordladder._cli.options import add_json_option
from wordladder._cli.progress import working
from wordladder._dictionaries.unsuitable import is_filtered
from wordladder._errors import WordLadderError
from wordladder._graph.recipe import Recipe
from wordladder._graph.side_files import SideFile
from wordladder._puzzles.marking.check import Verdict, check_answer
from wordladder._puzzles.setting.own_ladders import familiar_ladder
from wordladder._puzzles.vocabulary import Vocabulary

if TYPE_CHECKING:
    from wordladder._files.text import Text
    from wordladder._puzzles.marking.answer_files import Grades

USAGE = "BEGIN END ANSWER [options]\n       wordladder check --file FILE [options]"
DESCRIPTION = """\
Say whether an answer is a legal ladder, and how it compares with par. The status is 0 if every
answer is legal, however long; 1 if one is wrong; and 2 if a row of the file cannot be read."""
EXAMPLES = """
  wordladder check cold warm "COLD -> CORD -> CARD -> WARD -> WARM"
  wordladder check --file answers.jsonl"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", metavar="BEGIN", nargs="?", help="the puzzle's first word")
    add("end", metavar="END", nargs="?", help="its last word")
    add("answer", metavar="ANSWER", nargs="*", help="the whole ladder, written in any usual way")
    add("--file", metavar="FILE", help="grade JSON Lines or CSV with begin, end and answer")
    add("--extract", action="store_true", help="find the ladder in a longer reply")
    add_json_option(add, "one JSON object")
    add_dictionary_options(parser, CHECKING_LEVEL)


def run(options: argparse.Namespace) -> int:
    if options.file is not None and options.begin is None:
        return _grade(recipe_from(options), options)
    if options.file is not None or not options.answer:
        raise WordLadderError("give either BEGIN, END and ANSWER, or --file FILE")
    recipe = recipe_from(options)
    graph = loaded(recipe, lengths_near([options.begin, options.end]))
    answer = (", " if graph.letters == "spaced" else " ").join(options.answer)
    verdict = check_answer(options.begin, options.end, answer, graph=graph, extract=options.extract)
    with terminal.reader_may_leave():  # the verdict is in the status too
        if options.json:
            terminal.print_json(asdict(verdict))
        else:
            print(_in_words(verdict))
    if verdict.valid and verdict.par:
        # Nothing is set here, so a language needs no list of unsuitable words.
        recipe = recipe._replace(offensive=recipe.offensive or not is_filtered(graph.source))
        vocabulary = Vocabulary.from_graphs(recipe, [], graph)
        _note_other_ladders(verdict, options.begin, options.end, vocabulary)
    return terminal.SUCCESS if verdict.valid else terminal.NO_LADDER


def _note_other_ladders(verdict: Verdict, begin: str, end: str, vocabulary: Vocabulary) -> None:
    graph, gap = vocabulary.allowed, vocabulary.spelling.ladder_gap
    begin, end = graph.spelling.word(begin, "BEGIN"), graph.spelling.word(end, "END")
    shortest = graph.ladder(begin, end) or []
    familiar = familiar_ladder(begin, end, vocabulary) or shortest
    if len(familiar) > len(shortest):
        rarer = "" if verdict.optimal else f": {gap.join(shortest)}"
        terminal.note(
            f"the target in familiar words is {counted(len(familiar) - 1, 'step')}; "
            f"rarer words give a shorter ladder{rarer}"
        )
    if (verdict.steps or 0) >= len(familiar):
        terminal.note(f"a shorter ladder: {gap.join(familiar)}")


def _in_words(verdict: Verdict) -> str:
    if not verdict.valid:
        return f"invalid: {verdict.problem}"
    if verdict.par is None:
        return "valid and optimal: there is no ladder"
    judgement = "valid and optimal" if verdict.optimal else "valid, but not optimal"
    return f"{judgement}: {counted(verdict.steps or 0, 'step')}, par {verdict.par}"


def _grade(recipe: Recipe, options: argparse.Namespace) -> int:
    from wordladder._puzzles.marking.answer_files import grade_text

    graph, usual = loaded(recipe), Recipe(CHECKING_LEVEL, moves=recipe.moves)
    is_named = options.level is not None or recipe != usual
    with working("Grading"):
        text = SideFile(options.file, options.encoding).text(graph, streaming=True)
        grades = grade_text(text, graph, options.extract, is_named=is_named)
    with terminal.reader_may_leave():
        _print_grades(grades, text, options.json)
    for line, fault in grades.malformed.items():
        terminal.note(f"{text.name}, {text.place(line)}: {fault}")
    if lines := grades.other_dictionary:
        terminal.note(
            f"{text.name}: the dictionary fingerprint of {counted(len(lines), 'puzzle')}, from "
            f"{text.place(lines[0])}, differs from that of the words that graded them, so par may "
            "differ; check with the dictionary and moves that set them"
        )
    if grades.malformed:
        return terminal.BAD_INPUT
    return terminal.SUCCESS if grades.valid == grades.total else terminal.NO_LADDER


def _print_grades(grades: "Grades", text: "Text", as_json: bool) -> None:
    if as_json:
        rows = [
            {"line": it.line, "begin": it.begin, "end": it.end} | asdict(it.verdict)
            for it in grades.rows
        ]
        totals = {key: getattr(grades, key) for key in ("total", "valid", "optimal", "score")}
        terminal.print_json(totals | asdict(grades) | {"rows": rows})
    else:
        for row in grades.rows:
            puzzle = f"{text.place(row.line)}, {row.begin} to {row.end}"
            print(printable(f"{puzzle}: {_in_words(row.verdict)}"))
        print(
            f"{counted(grades.total, 'puzzle')}: {grades.valid:,} valid, {grades.optimal:,} "
            f"optimal, {len(grades.malformed):,} malformed; score {grades.score:.3f}"
        )
