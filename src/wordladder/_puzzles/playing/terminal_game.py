"""The rules of a game: what a typed line does, and what the player is told."""

from collections.abc import Callable, Iterable

from wordladder._base.messages import counted, printable
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.marking.check import known_spelling, step_fault
from wordladder._puzzles.vocabulary import shared_words, unsuitable_words
from wordladder._queries.ladders import Ladders, second_words

HELP = "Type the next word, or /hint, /undo or /give up."

_ACTIONS = {
    **dict.fromkeys(("hint", "?"), "hint"),
    "undo": "undo",
    **dict.fromkeys(("give up", "giveup", "quit"), "give up"),
}


def suggestions(
    own: WordGraph, allowed: WordGraph, begin: str, end: str, used: Iterable[str] = ()
) -> Ladders:
    """Return the shortest ladders that a player may be shown, in the puzzle's words if possible."""
    end = engine_of(allowed).spelling.word(end, "end")
    avoid = {*used, *unsuitable_words(own, allowed)} - {end}
    own = shared_words(own, allowed, engine_of(allowed).spelling.length(end))
    familiar = own.ladders(begin, end, avoid=avoid, unlisted_end=end in allowed)
    return familiar or allowed.ladders(begin, end, avoid=avoid)


class Game:
    """Any word of ``allowed`` may be played, but hints keep to ``own`` where they can.

    ``show`` writes a ladder on one line.
    """

    def __init__(
        self,
        own: WordGraph,
        allowed: WordGraph,
        solution: list[str],
        show: Callable[[list[str]], str],
    ) -> None:
        self._own, self._graph, self._solution, self._show = own, allowed, solution, show
        self._end, self._par = solution[-1], len(solution) - 1
        self.ladder = solution[:1]
        self.given_up = False

    @property
    def solved(self) -> bool:
        return self.ladder[-1] == self._end

    def opening(self) -> str:
        task = f"Turn {self.ladder[0]} into {self._end}. Par is {counted(self._par, 'step')}."
        return f"{printable(task)}\n{HELP}"

    def take_turn(self, typed: str) -> str | None:
        """Return the reply, if there is one."""
        word = known_spelling(self._graph, typed, (self.ladder[0], self._end)) or typed.lower()
        fault = step_fault(self._graph, self.ladder[-1], word, self.ladder)
        # "hint" and "undo" are words too, and count as words wherever they are a legal step.
        action = _ACTIONS.get(typed.lower().removeprefix("/"))
        if fault is None:
            self.ladder.append(word)
        elif action == "give up":
            self.given_up = True
            return f"A shortest ladder: {self._show(self._solution)}"
        elif action == "hint":
            return self._hint()
        elif action == "undo" and len(self.ladder) > 1:
            self.ladder.pop()
        elif action == "undo":
            return "There is nothing to undo."
        else:
            return f"No: that {fault}." if typed and typed[0] != "/" else HELP
        return None

    def closing(self) -> str:
        steps = len(self.ladder) - 1
        if steps == self._par:
            return f"Solved in {counted(steps, 'step')}, which is par."
        if steps < self._par:
            return f"Solved in {counted(steps, 'step')}, {self._par - steps} under par. Well done!"
        result = f"Solved in {steps} steps, {steps - self._par} over par."
        return f"{result} A shortest ladder:\n{self._show(self._solution)}"

    def _hint(self) -> str:
        way = suggestions(self._own, self._graph, self.ladder[-1], self._end, self.ladder)
        if way.steps is None:
            return "This is a dead end; /undo goes back."
        return printable(f"{counted(way.steps, 'step')} to go. Try: {', '.join(second_words(way))}")
