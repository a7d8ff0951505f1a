"""Says in plain words why there is no ladder."""

from wordladder._base.messages import counted, shown
from wordladder._base.spelling import Question
from wordladder._base.wording import OFFENSIVE, TOP
from wordladder._core.engine import Engine
from wordladder._dictionaries.english import is_left_out_as_offensive

_MOST_SUGGESTIONS = 5
_LONGEST_MISSPELLING = 100


def absence(engine: Engine, word: str) -> str:
    """Return how a sentence about an unlisted word goes on."""
    if is_left_out_as_offensive(engine.source, word):
        return f"is left out as offensive; {OFFENSIVE} lets it in"
    if top := engine.source.top:
        return f"is not in the dictionary, which {TOP} cut to its {counted(top, 'commonest word')}"
    return "is not in the dictionary"


def not_listed(engine: Engine, word: str) -> str:
    """Return a clause saying that ``word`` is not listed, with the likeliest intended words."""
    near: set[str] = set()
    letters = list(engine.spelling.split(word))
    if len(letters) <= _LONGEST_MISSPELLING and not is_left_out_as_offensive(engine.source, word):
        for length in range(max(1, len(letters) - 1), len(letters) + 2):
            near.update(engine.subgraph(length).misspellings(word))
        swaps = (
            engine.spelling.join([*letters[:i], letters[i + 1], letters[i], *letters[i + 2 :]])
            for i in range(len(letters) - 1)
        )
        near.update(swap for swap in swaps if swap in engine)
    ranked = sorted(near, key=lambda it: (-engine.subgraph_of(it).lexicon.frequency(it), it))
    suggestions = ", ".join(map(shown, ranked[:_MOST_SUGGESTIONS]))
    return f"{shown(word)} {absence(engine, word)}" + (
        f" (near spellings: {suggestions})" if near else ""
    )


def why_no_ladder(engine: Engine, question: Question) -> str:
    begin, end, avoid, unlisted_end = question
    length = len if engine.alphabet is None else engine.spelling.length
    first, last = length(begin), length(end)
    if first != last and "insert-delete" not in engine.moves:
        return (
            f"{shown(begin)} and {shown(end)} have different lengths "
            f"({first:,} and {last:,} letters)"
        )
    if not unlisted_end and end not in engine:
        return not_listed(engine, end)
    if not unlisted_end and end in avoid:
        return f"{shown(end)} is one of the words to avoid"
    if avoid and engine.distance(begin, end, (), unlisted_end) is not None:
        return "every ladder passes through a word to avoid"
    for word in (begin, end):
        if not engine.neighbors(word):
            return f"{shown(word)} has no neighbours in the dictionary"
    return f"{shown(begin)} and {shown(end)} are in separate components: no words connect them"
