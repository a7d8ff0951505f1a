"""The page's adviser: following it ends the game in the steps promised, as the library would."""

import json
import random
import re
from pathlib import Path

import pytest
from player import START, ahead, ladder, play, press, said, tap

from wordladder import Vocabulary, WordGraph, make_puzzle, write_game
from wordladder._puzzles.playing.hints import way_on

CASES = json.loads((Path(__file__).parent / "ladders.json").read_text("utf-8"))

# Returns the wanders after which the advice was not kept. Moves are made by the page's own rules.
WANDERS = """(wanders) => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const faults = [];
  for (const puzzle of data.puzzles.flatMap((day) => Array(wanders).fill(day))) {
    let words = [puzzle.ladder[0]];
    for (let steps = below(9); steps > 0; steps -= 1) {
      const near = [levels[0], lastOf(levels)][Number(!below(4))].near(lastOf(words));
      const legal = [...near, ...puzzle.ladder, ...puzzle.ladder]
        .filter((word) => word !== goalOf(puzzle) && !dictionary.finishes(word, puzzle))
        .filter((word) => !dictionary.fault(words, word));
      if (legal.length) words.push(legal[below(legal.length)]);
    }
    const [wander, first] = [words.join(" "), adviser.advise(words, puzzle)];
    let left = first.back + first.way.length - 1;
    while (lastOf(words) !== goalOf(puzzle)) {
      const advice = adviser.advise(words, puzzle);
      const next = advice.way[1];
      const [line] = puzzle.meanings ? cluesAhead(advice, puzzle) : [];
      const told = advice.back ? hintsFor(advice, puzzle)[0] : clueFor(next, puzzle);
      const isLegal = advice.back || !dictionary.fault(words, next);
      const countsDown = advice.back + advice.way.length - 1 === left;
      if (!countsDown || !isLegal || (line && line !== told)) break;
      const played = dictionary.finishes(next, puzzle) ? [next, goalOf(puzzle)] : [next];
      words = advice.back ? words.slice(0, -1) : [...words, ...played];
      left -= advice.back ? 1 : played.length;
    }
    if (left || lastOf(words) !== goalOf(puzzle)) faults.push(wander);
  }
  return faults;
}"""


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--meanings",
        "--level children --meanings",
        "--days 40 --random --length 3 --moves change,insert-delete,anagram --meanings",
    ],
)
def test_the_advice_is_kept_after_any_wander_on_any_day(run, visit, tmp_path, options):
    assert run(f"game a.html --seed 1 --start {START} {options}").status == 0
    assert visit(tmp_path / "a.html").evaluate(WANDERS, 4) == []


@pytest.mark.parametrize("meanings", [None, True, {"cot": "A bed", "dot": "A spot"}])
@pytest.mark.parametrize("detour", ["cab", "bat bot", "hat hot lot", "rat rot cot cut"])
def test_obeying_hint_by_taps_counts_down(build, visit, meanings, detour):
    page = visit(build(["cat cot dot dog"], meanings=meanings), has_touch=True)
    play(page, detour)
    promised = None
    while page.is_visible("#hint"):
        tap(page, "Hint", "Hint", "Hint")
        assert ("back to" in "".join(ahead(page))) == bool(meanings and "back to" in said(page))
        if "back to" in said(page):
            assert promised is None
            page.locator("#undo").press("Enter")
            continue
        word, steps = re.fullmatch(r"Try (\w+)\. Steps to go: (\d+)\.", said(page)).groups()
        length = len(ladder(page).split()) + int(steps)
        assert promised in (None, length)
        promised = length
        tap(page, *word, "Enter")
    assert len(ladder(page).split()) == promised


def test_the_clues_lead_on_from_a_detour(build, visit):
    page = visit(build(["cold cord card ward warm"], meanings=True))
    play(page, "wold")
    press(page, "Hint")
    press(page, "Hint")
    assert said(page) == "Try word. Steps to go: 3."
    assert (
        ahead(page) == make_puzzle(["wold", "word", "ward", "warm"], meanings=True).meanings[1:-1]
    )


def test_the_library_gives_the_cases():
    vocabulary = Vocabulary()
    for words in map(str.split, CASES["ladders"]):
        assert make_puzzle([words[0], words[-1]], graph=vocabulary).ladder == words
    for played, end, back, word, steps in CASES["advice"]:
        way = way_on(played.split(), end, vocabulary)
        assert (way.back, way.word, way.hint.steps) == (back, word, steps)


def test_the_page_gives_the_cases(build, visit):
    page = visit(build(["cat dog", "cold warm", "stone shore"]))
    ladders = [words.split() for words in CASES["ladders"]]
    solve = "(ladders) => ladders.map((words) => solver.solve(words[0], lastOf(words)).ladder)"
    assert page.evaluate(solve, ladders) == ladders
    advise = """(cases) => cases.map(([played, end]) => {
        const words = played.split(" ");
        const { back, way } = adviser.advise(words, solver.solve(words[0], end));
        return [played, end, back, way[1], way.length - 1];
    })"""
    assert page.evaluate(advise, CASES["advice"]) == CASES["advice"]


@pytest.mark.parametrize("moves", [["change"], ["change", "insert-delete", "anagram"]])
@pytest.mark.parametrize("counts", [[0], [1, 2, 3], [0.1, 0.2, 0.3, 1e20]])
def test_a_list_of_ones_own_has_the_librarys_ladders(visit, tmp_path, moves, counts):
    """The familiar words have their own counts, there are ties, and UTF-16 would sort wrongly."""
    rng = random.Random(1)
    words = sorted({"".join(rng.choices("abcｚ𐐨", k=4)) for _ in range(220)})
    allowed, familiar = (
        WordGraph({word: rng.choice(counts) for word in some}, moves=moves)
        for some in (words, rng.sample(words, 70))
    )
    vocabulary = Vocabulary(familiar, allowed)
    pairs = [pair for _ in range(150) if allowed.distance(*(pair := rng.sample(words, 2)))]
    puzzles = [make_puzzle(pair, graph=vocabulary) for pair in pairs]
    write_game(puzzles[:1], tmp_path / "a.html", graph=vocabulary, start=START)
    solve = "(pairs) => pairs.map((pair) => solver.solve(...pair).ladder)"
    assert visit(tmp_path / "a.html").evaluate(solve, pairs) == [it.ladder for it in puzzles]
