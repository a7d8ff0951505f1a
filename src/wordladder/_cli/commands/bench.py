"""wordladder bench"""

import argparse
import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from math import inf

from wordladder._base.messages import counted, printable, shown
from wordladder._base.sources import SOLVING_LEVEL
from wordladder._bench import report
from wordladder._bench.cases import cases_for
from wordladder._bench.chart import chart_kind, chart_of
from wordladder._bench.exercise import PARTS, Case, Part
from wordladder._bench.judge import Failure, first_failure, is_spoiled_by_its_state
from wordladder._bench.processes import Solver, workplace
from wordladder._bench.programs import LoadError, program_from
from wordladder._bench.race import Race, Timing
from wordladder._bench.workloads import Workload, best_joined_words, usual_workloads, workload_of
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, loaded, recipe_from
from wordladder._cli.options import add_force_option, add_json_option, whole_number
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._files.saving import check_replaceable, save
from wordladder._graph.recipe import Recipe

USAGE = "[SOLUTION] [options]"
DESCRIPTION = """\
Race wordladder against the textbook methods, on Word Ladder I and II. A solution of your own is
judged first, and then joins the race. The status is 1 if it fails, and 2 if it cannot be loaded.
It runs with your rights: this is no sandbox."""
EXAMPLES = """
  wordladder bench
  wordladder bench solution.py
  wordladder bench Solution.java --chart times.svg
  wordladder bench --dict words.txt --json"""

_USUAL_SECONDS = 5
_MOST_SECONDS = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "solution", metavar="SOLUTION", nargs="?", help="a .py, .java or .cpp file, as it is pasted"
    )
    add(
        "--seed", type=whole_number, default=0, metavar="N", help="for other random cases and lists"
    )
    add(
        "--time-limit",
        type=_seconds,
        default=_USUAL_SECONDS,
        metavar="SECONDS",
        help=f"for each call (default: {_USUAL_SECONDS})",
    )
    add_json_option(add, "one JSON object")
    add("--chart", metavar="FILE", help="draw the times as .svg, .png or .pdf; needs matplotlib")
    add_force_option(add)
    add_dictionary_options(parser)


def _seconds(text: str) -> float:
    seconds = inf
    with suppress(ValueError):
        seconds = float(text)
    if not 0 < seconds <= _MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"{shown(text)} is not seconds, above 0 and up to a day")
    return seconds


def run(options: argparse.Namespace) -> int:
    if options.chart is not None:
        chart_kind(options.chart)
        check_replaceable(options.chart, options.force)
    workloads = _workloads(options)
    try:
        failure, timings, verdicts = _judged_and_raced(workloads, options)
    except LoadError as error:
        terminal.note(f"{error}{':' * bool(error.details)}", *error.details)
        return terminal.BAD_INPUT
    saved = _saved(failure, options.solution) if failure else None
    with terminal.reader_may_leave():  # the verdict is in the status too
        if options.json:
            fields = failure and report.failure_fields(failure, saved)
            terminal.print_json(
                {"failure": fields, "timings": [*map(report.timing_fields, timings)]}
            )
        elif failure:
            lines = report.failure_lines(failure, options.solution, options.time_limit, saved)
            terminal.print_lines(map(printable, lines))
        else:
            terminal.print_lines([*map(printable, verdicts), *report.table_lines(timings)])
    if options.chart is not None and timings:
        save(options.chart, chart_of(timings, chart_kind(options.chart)), overwrite=options.force)
    return terminal.NO_LADDER if failure else terminal.SUCCESS


def _workloads(options: argparse.Namespace) -> Iterable[Workload]:
    recipe = recipe_from(options)
    if recipe == Recipe(SOLVING_LEVEL) and options.level is None:
        return usual_workloads(options.seed)
    name = os.path.basename(options.dict or options.language or "English")
    name = "piped" if name == "-" else name
    return [workload_of(name, best_joined_words(loaded(recipe)), options.seed)]


def _judged_and_raced(
    workloads: Iterable[Workload], options: argparse.Namespace
) -> tuple[Failure | None, list[Timing], list[str]]:
    """Return any failure, the timings, and the lines that say what was passed."""
    with workplace() as place:
        solver, parts, verdicts = None, list(PARTS), []
        if options.solution is not None:
            with working("Loading the solution"):
                solver = Solver(program_from(options.solution, place.new_folder()), place)
                parts = solver.parts()
            for part in parts:
                cases = cases_for(part, options.seed)
                if failure := _judged(solver, part, cases, options.time_limit):
                    return failure, [], []
                verdicts += [f"{options.solution} passes all {len(cases)} cases of {part.title}."]
        race = Race(place, parts, solver, options.time_limit, terminal.note)
        with working("Racing"):
            race.run(workloads)
    return race.failure, [] if race.failure else race.timings, verdicts and [*verdicts, ""]


def _judged(solver: Solver, part: Part, cases: list[Case], limit: float) -> Failure | None:
    terminal.note(f"judging {part.function} on {counted(len(cases), 'case')}")
    with working("Judging"):
        failure = first_failure(solver, part, cases, limit)
        if not failure and is_spoiled_by_its_state(solver, part, cases, limit):
            terminal.note(
                f"{part.function} is right only when it is loaded afresh. The exercise's site "
                "does not do that, so reset its static or global variables in each call"
            )
    solver.stop()
    return failure


def _saved(failure: Failure, solution: str) -> str | None:
    """Write a case that is too large to read into the current folder, under a name that is free."""
    if not report.is_too_large_to_show(failure):
        return None
    stem = os.path.splitext(os.path.basename(solution))[0]
    for number in count(1):
        path = f"{stem}-case{f'-{number}' * (number > 1)}.txt"
        try:
            save(path, failure.case.as_input().encode(), overwrite=False)
        except WordLadderError:
            continue
        except OSError:
            break
        return path
    return None
