"""wordladder solve"""

import argparse
import sys
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from wordladder._base.messages import counted, digits, shown
from wordladder._base.sources import FAMILIAR_LEVEL, levels_above
from wordladder._cli import terminal
from wordladder._cli.dictionary import add_dictionary_options, lengths_near, loaded, recipe_from
from wordladder._cli.options import (
    add_avoid_option,
    add_force_option,
    flags_given,
    option_group,
    positive_number,
    whole_number,
    words_to_avoid,
)
from wordladder._cli.progress import working
from wordladder._errors import WordLadderError
from wordladder._graph import WordGraph
from wordladder._graph.recipe import Recipe
from wordladder._graph.reports import not_listed, search_outline
from wordladder._graph.side_files import SideFile
from wordladder._queries.ladders import Ladders, picture_of

USAGE = "BEGIN END [options]"
DESCRIPTION = "Print the most familiar shortest ladder from BEGIN to END, or say why there is none."
EXAMPLES = """
  wordladder solve cold warm
  wordladder solve head tail --all --level large
  wordladder solve cold warm --best 5
  wordladder solve hit cog --explain
  wordladder solve cold warm --steps 6 --avoid cord,card
  wordladder solve cat horse --moves change,insert-delete --draw ladders.svg
  wordladder solve 1033 8179 --dict primes.txt --verbatim"""

_OTHER_LADDER_OPTIONS = ("best", "steps", "cost", "costs")
_SHORTEST_OPTIONS = ("all", "limit", "count", "draw", "explain")
_FEW = 100  # a smaller --top was probably meant for ladders, and not words


class _Answer(NamedTuple):
    ladders: Iterable[list[str]]
    fields: dict[str, object]  # for JSON
    failure: str | None = None  # why there is none of the kind asked for, if there are others


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("begin", metavar="BEGIN", help="the first word, which need not be listed")
    parser.add_argument("end", metavar="END", help="the last word")

    add = option_group(parser, "what to print")
    add("--all", action="store_true", help="every shortest ladder, in sorted order")
    add("--limit", type=whole_number, metavar="N", help="only the first N of them")
    add("--best", type=positive_number, metavar="N", help="the N best ladders, longer ones too")
    add("--explain", action="store_true", help="the search, a level at a time")
    add("--count", action="store_true", help="how many there are")
    add("--json", action="store_true", help="one JSON object")
    add("--draw", metavar="FILE", help="draw them as .dot, or with Graphviz as .svg or .png")
    add_force_option(add)

    add = option_group(parser, "other ladders")
    add_avoid_option(add)
    add("--steps", type=whole_number, metavar="N", help="find a ladder of exactly N steps")
    add("--budget", type=whole_number, metavar="N", help="units of work for --steps or --best")
    costs = ("alphabetic", "rarity")
    add("--cost", choices=costs, metavar="COST", help="find the cheapest, by alphabetic or rarity")
    add("--costs", metavar="FILE", help="the same, with each word's cost from a file (else 1)")
    add("--unlisted-end", action="store_true", help="let END be missing from the dictionary")
    add_dictionary_options(parser)


def run(options: argparse.Namespace) -> int:
    _refuse_clashes(options)
    recipe = recipe_from(options)
    graph = loaded(recipe, _lengths_needed(options))
    begin, end = map(graph.spelling.word, (options.begin, options.end), ("BEGIN", "END"))
    ends = begin, end
    rules: dict[str, Any] = {"avoid": words_to_avoid(graph, options.avoid)}
    rules["unlisted_end"] = options.unlisted_end
    shortest = graph.ladders(begin, end, **rules)
    if begin not in graph and begin != end:
        _note_an_unlisted_begin(graph, begin, shortest)
    explanation = _explanation(graph, ends, rules, options) if options.explain else []
    if options.best is not None:
        best = graph.best_ladders(*ends, budget=options.budget, **rules)
        answer = _Answer(_first(options.best, best), {"steps": shortest.steps, "count": None})
    elif options.steps is not None:
        answer = _of_exact_steps(graph, ends, rules, shortest, options)
    elif options.cost or options.costs is not None:
        answer = _cheapest(graph, ends, rules, options)
    else:
        answer = _shortest(shortest, options)
    reason = answer.failure if shortest else _reason(shortest, recipe, ends, rules)
    with terminal.reader_may_leave():
        if options.json:
            fields = {"begin": begin, "end": end} | answer.fields
            if options.explain:
                fields["levels"] = graph.levels(*ends, **rules)
            terminal.print_json_ladders(fields, answer.ladders, lambda: {"reason": reason})
        else:
            terminal.print_lines(explanation)
            _print_ladders(answer, graph)
            if options.count:
                print(digits(shortest.count))
    if reason:
        terminal.note(f"no ladder: {reason}")
        return terminal.NO_LADDER
    if not flags_given(options, (*_OTHER_LADDER_OPTIONS, *_SHORTEST_OPTIONS)):
        _note_an_everyday_ladder(shortest.most_familiar() or [], recipe, rules)
    return terminal.SUCCESS


def _lengths_needed(options: argparse.Namespace) -> set[int] | None:
    if options.cost == "rarity" or options.costs:
        return None  # these concern the words of every length
    return lengths_near([options.begin, options.end, *options.avoid])


def _note_an_unlisted_begin(graph: WordGraph, begin: str, shortest: Ladders) -> None:
    if shortest:
        terminal.note(f"starting from {shown(begin)}; the first word need not be in the dictionary")
    else:
        terminal.note(not_listed(graph, begin))


def _explanation(
    graph: WordGraph, ends: tuple[str, str], rules: dict[str, Any], options: argparse.Namespace
) -> Iterable[str]:
    from wordladder._export.search import search_in_words, search_picture

    search = search_outline(graph, *ends, **rules)
    if options.draw:
        _draw(*search_picture(search), options)
    return search_in_words(search)


def _shortest(ladders: Ladders, options: argparse.Namespace) -> _Answer:
    if ladders and options.draw and not options.explain:
        _draw(*picture_of(ladders), options)
    count = ladders.count if options.json else None
    return _Answer(_chosen(ladders, options), {"steps": ladders.steps, "count": count})


def _of_exact_steps(
    graph: WordGraph,
    ends: tuple[str, str],
    rules: dict[str, Any],
    shortest: Ladders,
    options: argparse.Namespace,
) -> _Answer:
    if ladder := graph.ladder(*ends, steps=options.steps, budget=options.budget, **rules):
        return _Answer([ladder], {"steps": options.steps, "count": None})
    failure = (
        f"none has exactly {counted(options.steps, 'step')} without repeating a word; "
        f"the shortest has {shortest.steps}"
    )
    return _Answer([], {"steps": None, "count": None}, failure)


def _cheapest(
    graph: WordGraph, ends: tuple[str, str], rules: dict[str, Any], options: argparse.Namespace
) -> _Answer:
    if found := graph.cheapest_ladder(*ends, options.cost or _costs(graph, options), **rules):
        steps = len(found.words) - 1
        return _Answer([found.words], {"cost": found.cost, "steps": steps, "count": None})
    return _Answer([], {"cost": None, "steps": None, "count": None}, "none has a finite cost")


def _print_ladders(answer: _Answer, graph: WordGraph) -> None:
    show = terminal.ladder_writer(graph.spelling)
    for ladder in answer.ladders:
        sys.stdout.write(show(ladder) + "\n")
    if (cost := answer.fields.get("cost")) is not None:
        terminal.note(f"cost {cost}")


def _refuse_clashes(options: argparse.Namespace) -> None:
    special = flags_given(options, _OTHER_LADDER_OPTIONS)
    if special and len(flags := special + flags_given(options, _SHORTEST_OPTIONS)) > 1:
        first, second, *_ = flags
        does = "lists longer ladders too" if first == "--best" else "finds one ladder"
        raise WordLadderError(f"{first} {does}, so it cannot be combined with {second}")
    if options.count and (listing := flags_given(options, ("all", "limit"))):
        raise WordLadderError(
            f"--count prints no ladders, so it cannot be combined with {listing[0]}"
        )
    if options.budget is not None and options.steps is None and options.best is None:
        raise WordLadderError("--budget limits a search for longer ladders; add --steps or --best")
    if options.draw is not None and not options.draw.lower().endswith((".dot", ".svg", ".png")):
        raise WordLadderError(f"cannot draw {shown(options.draw)}; name a .dot, .svg or .png file")


def _chosen(ladders: Ladders, options: argparse.Namespace) -> Iterable[list[str]]:
    if options.limit is not None:
        return _first(options.limit, ladders)
    if options.all:
        return ladders
    familiar = None if options.count else ladders.most_familiar()
    return [familiar] if familiar else []


def _first(count: int, ladders: Iterable[list[str]]) -> Iterable[list[str]]:
    return islice(ladders, min(count, sys.maxsize))


def _costs(graph: WordGraph, options: argparse.Namespace) -> dict[str, float]:
    from wordladder._formats.costs import read_costs

    with working("Reading costs"):
        numbers = read_costs(SideFile(options.costs, options.encoding).document(graph))
    if unknown := [word for word in numbers if word not in graph]:
        message = f"{options.costs}: no listed word matches {counted(len(unknown), 'row')}"
        if len(unknown) == len(numbers):
            raise WordLadderError(f"{message}, which is all of them")
        terminal.note(f"{message}, such as {shown(unknown[0])}")
    return {word: int(it) if float(it).is_integer() else it for word, it in numbers.items()}


def _reason(
    ladders: Ladders, recipe: Recipe, ends: tuple[str, str], rules: dict[str, Any]
) -> str | None:
    if recipe.top:
        advice = "; for the best few ladders, use --best" if recipe.top < _FEW else ""
        return f"{ladders.reason}{advice}"
    if recipe.level is None:
        return ladders.reason
    for level in levels_above(recipe.level):
        if loaded(recipe.of(level=level)).distance(*ends, **rules) is not None:
            return f"{ladders.reason}; there is one with --level {level}"
    return ladders.reason


def _note_an_everyday_ladder(ladder: list[str], recipe: Recipe, rules: dict[str, Any]) -> None:
    if recipe.level not in levels_above(FAMILIAR_LEVEL):
        return
    everyday = loaded(recipe.of(level=FAMILIAR_LEVEL))
    if rare := [word for word in ladder[1:-1] if word not in everyday]:
        other = everyday.ladder(ladder[0], ladder[-1], avoid=rules["avoid"], unlisted_end=True)
        if other and len(other) > len(ladder):
            terminal.note(
                f"{shown(rare[0])} is not an everyday word; everyday ones take "
                f"{len(other) - 1} steps: {' '.join(other)}"
            )


def _draw(dot: str, cut_down: bool, options: argparse.Namespace) -> None:
    from wordladder._export.dot import rendered
    from wordladder._files.saving import save

    kind = options.draw[-3:].lower()
    picture = dot.encode() if kind == "dot" else rendered(dot, kind)
    save(options.draw, picture, overwrite=options.force)
    if cut_down:
        terminal.note("the picture would be too large to read, so it was cut down")
