"""Builds distance tables and labels on request, and says why if they do not fit."""

import warnings
from collections import Counter

from wordladder._base.checks import checked_count
from wordladder._base.machine import label_memory
from wordladder._base.messages import counted
from wordladder._base.wording import Worded
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderWarning
from wordladder._queries.analysis import tally_of

_CAUSES = {
    "memory": "do not fit in {budget}{advice}",
    "random": "would be far larger than {budget}, as the words are linked like random strings",
    "distance": "cannot hold such long ladders",
}
_ADVICE = Worded(", so pass a larger memory=", "")


def precompute(engine: Engine, memory: int | None) -> bool:
    budget = left = label_memory() if memory is None else checked_count(memory, "memory")
    subgraphs = engine.subgraphs()
    tally = tally_of(subgraphs)
    missed: Counter[str] = Counter()
    for subgraph in subgraphs:
        if size := subgraph.tabulate(min(left, 2**40)):
            left -= size
            tally(subgraph.lexicon.count)
        elif cause := subgraph.label(min(left, 2**40), tally):
            missed[cause] += subgraph.lexicon.count
        left = max(0, left - subgraph.label_bytes())
    for cause, words in missed.items():
        warnings.warn(
            f"precompute stopped early: distance labels for {counted(words, 'word')} "
            f"{_CAUSES[cause].format(budget=counted(budget, 'byte'), advice=_ADVICE)}; "
            "those words are searched as before",
            WordLadderWarning,
            stacklevel=3,
        )
    return not missed
