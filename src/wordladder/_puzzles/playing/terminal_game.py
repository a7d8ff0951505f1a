"""The rules of a game: what a typed line does, and what the player is told."""

from collections.abc import Callable

from wordladder._base.messages import counted, printable
from wordladder._base.puzzle import Puzzle
from wordladder._puzzles.marking.faults import step_fault
from wordladder._puzzles.marking.reading import known_spelling
from wordladder._puzzles.playing.hints import DEAD_END, advice
from wordladder._puzzles.vocabulary import Vocabulary

HELP = "Type the next word, or /hint, /undo or /give up."

_ACTIONS = {
    **dict.fromkeys(("hint", "?"), "hint"),
    "undo": "undo",
    **dict.fromkeys(("give up", "giveup", "quit"), "give up"),
}


class Game:
    """``show`` writes a ladder on one line."""

    def __init__(
        self, puzzle: Puzzle, vocabulary: Vocabulary, show: Callable[[list[str]], str]
    ) -> None:
        self._puzzle, self._vocabulary, self._show = puzzle, vocabulary, show
        self._graph, self._end = vocabulary.allowed, puzzle.end
        self.ladder = [puzzle.begin]
        self.given_up = False

    @property
    def solved(self) -> bool:
        return self.ladder[-1] == self._end

    def opening(self) -> str:
        task = f"Turn {self.ladder[0]} into {self._end}. "
        task = f"{self._puzzle.caption}. " if self._puzzle.caption else task
        return f"{printable(task)}The target is {counted(self._puzzle.target, 'step')}.\n{HELP}"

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
            return f"One way: {self._show(self._puzzle.ladder)}"
        elif action == "hint":
            return "\n".join(advice(self.ladder, self._end, self._vocabulary)) or DEAD_END
        elif action == "undo" and len(self.ladder) > 1:
            self.ladder.pop()
        elif action == "undo":
            return "There is nothing to undo."
        else:
            return f"No: that {fault}." if typed and typed[0] != "/" else HELP
        return None

    def closing(self) -> str:
        steps = len(self.ladder) - 1
        solved, over = f"Solved in {counted(steps, 'step')}", steps - self._puzzle.target
        if over == 0:
            return f"{solved}, which is the target."
        if over < 0:
            return f"{solved}, which beats the target by {-over}. Well done!"
        return f"{solved}, {over} over the target. One way:\n{self._show(self._puzzle.ladder)}"
