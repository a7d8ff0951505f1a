"""Says what is possible, when a request for random puzzles cannot be met."""

from wordladder._base.messages import counted, listed
from wordladder._base.wording import Worded
from wordladder._graph.reports import absence, not_listed
from wordladder._puzzles.setting.request import range_in_words
from wordladder._puzzles.setting.sieve import Sieve

_MOST_NAMED = 5
_OWN_LADDERS = Worded("make_puzzle", "generate --from")


def shortage(sieve: Sieve, count: int) -> str | None:
    """Return the most puzzles that there can be, if counting pairs shows that to be too few."""
    if sieve.fixed_word or count <= len(sieve.first_words):
        return None
    histogram = sieve.words.distance_histogram(length=sieve.one_length)
    most = sum(histogram.get(steps, 0) for steps in sieve.request.steps)
    if not 0 < most < count:
        return None
    return f"{'only' if _takes_every_pair(sieve) else 'at most'} {counted(most, 'puzzle')}"


def _takes_every_pair(sieve: Sieve) -> bool:
    request = sieve.request
    if sieve.words is not sieve.allowed or request.meanings is not None:
        return False
    if request.unique or request.excluded or request.difficulty:
        return False
    return not any(word in sieve.words for word in request.unsuitable)


def advice(sieve: Sieve) -> str:
    """Say what to ask for, when there is no puzzle at all."""
    begin, end = sieve.request.begin, sieve.request.end
    if begin and begin not in sieve.words:
        return not_listed(sieve.words, begin)
    if begin and end:
        return _advice_on_ends(sieve, begin, end)
    if sieve.request.meanings is not None:
        return "try fewer steps or your own clues; the embedded ones are for 3 to 5 letters"
    return _advice_on_steps(sieve)


def _advice_on_ends(sieve: Sieve, begin: str, end: str) -> str:
    par = sieve.allowed.distance(begin, end)
    own = f"{_OWN_LADDERS} sets any two words, whatever their par"
    if par is None:
        return "no ladder joins them"
    if par not in sieve.request.steps:
        return f"their par is {par}; {own}"
    return f"its ladder needs rarer words, or it is barred by another option; {own}"


def _advice_on_steps(sieve: Sieve) -> str:
    steps = sieve.request.steps[0]
    ceiling = sieve.diameter if sieve.is_measurable else sieve.deepest
    is_certain = sieve.is_measurable or sieve.fixed_word
    for fewer in range(min(steps - 1, ceiling), 0, -1):
        if any(sieve.drawn(fewer)):
            which = "longest" if is_certain and steps > ceiling else "nearest found"
            return f"the {which} has {counted(fewer, 'step')}"
        if sieve.gave_up:
            return f"try fewer than {counted(fewer, 'step')}"
    return "try another length or a larger dictionary"


def why_unheld(sieve: Sieve, words: list[str]) -> str:
    """Say why no ladder holds these featured words, naming a few for each reason."""
    by_reason: dict[str, list[str]] = {}
    for word in words:
        by_reason.setdefault(_why_not(sieve, word), []).append(word)
    return "; ".join(f"{listed(its, _MOST_NAMED)} ({reason})" for reason, its in by_reason.items())


def _why_not(sieve: Sieve, word: str) -> str:
    allowed, lengths = sieve.allowed, sieve.request.lengths
    if word not in allowed:
        return absence(allowed, word).removeprefix("is ")
    if "insert-delete" not in allowed.moves and allowed.spelling.length(word) not in lengths:
        return f"not of {range_in_words(lengths, 'letter')}"
    if sieve.request.meanings is not None and word not in sieve.request.meanings:
        return "no clue"
    if len(sieve.words.neighbors(word)) < 2:
        return "too few neighbours among the puzzles' words"
    return "on no ladder of that kind"
