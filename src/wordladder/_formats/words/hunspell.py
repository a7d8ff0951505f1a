"""Hunspell's .dic: a rough count, then a stem a line, with flags after a slash."""

import re
from collections.abc import Iterator

from wordladder._base import limits
from wordladder._base.messages import counted
from wordladder._base.wording import INFLECT
from wordladder._formats.words.affixes import Affixes, Flags
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document
from wordladder._formats.words.inflection import Inflector

Entry = tuple[str, Flags]

USUAL_LETTERS = 8  # in the longest forms that are made by default
_FAIR_SAMPLE = 500  # stems
_COUNT = re.compile(r"\s*[0-9]+(\s+[#/0-9].*|\s*)")
_SLASHED = re.compile(r"([^\W\d_][^\s/,;]*)/(\S+)")
_ENTRY = re.compile(r"((?:\\/|(?! \w\w:)[^/\t])*+)(?:/(\S*))?")


def recognises(document: Document) -> bool:
    first, *others = document.sample
    if not _COUNT.fullmatch(first):
        return not document.verbatim and document.most_lines(_SLASHED.match)
    if document.path.lower().removesuffix(".gz").endswith(".dic"):
        return not all(map(_COUNT.fullmatch, others))
    flagged = sum(map(_has_flags, others))
    return flagged > max(1, len(others) // 10) or document.most_lines(_SLASHED.match)


def _has_flags(line: str) -> bool:
    """Flags are not written like a second word, as in his/her or AC/DC."""
    if not (entry := _SLASHED.match(line)):
        return False
    after = entry[2]
    return not (after.isalpha() and (after.islower() or entry[0].isupper()))


def read(document: Document, collector: Collector) -> None:
    affixes = Affixes(document.path, document.encoding)
    entries = list(_entries(document, affixes))
    if document.inflect:
        _add_forms_as_asked(document, collector, affixes, entries, document.inflect)
        return
    can_inflect = bool(affixes.rules) and not affixes.fault
    forms = None
    if can_inflect and document.inflect is None:
        forms = _usual_forms(affixes, entries, collector.longest_wanted)
    unfit = _add_stems(collector, affixes, entries, forms)
    if forms is not None:
        _add_forms(collector, affixes, entries, forms)
    elif document.inflect is None:
        left_out = f", and {counted(unfit, 'stem')} that cannot stand alone" if unfit else ""
        advice = f"{INFLECT} adds those of up to so many letters, if there are not too many"
        document.note(
            "a Hunspell dictionary lists stems only, so most inflected forms are missing"
            + left_out,
            document.advice(advice) if can_inflect else "",
        )


def _add_stems(
    collector: Collector, affixes: Affixes, entries: list[Entry], forms: Inflector | None
) -> int:
    """Add those that are too long to be among the forms. Return how many cannot stand alone."""
    unfit, most = 0, forms.most if forms else 0
    for stem, flags in entries:
        if len(stem) <= most and len(affixes.written(stem)) <= most:
            continue
        if affixes.is_word(stem, flags):
            collector.add(affixes.written(stem))
            if flags & affixes.not_suggested:
                collector.unsuitable.add(affixes.written(stem))
        else:
            unfit += 1
    return unfit


def _usual_forms(affixes: Affixes, entries: list[Entry], longest_wanted: int) -> Inflector | None:
    """Whether there are too many is judged at the usual length, so every question agrees on it."""
    if longest_wanted < USUAL_LETTERS:
        sample = _spread(entries)[:_FAIR_SAMPLE]
        if _inflected(affixes, sample, USUAL_LETTERS, len(entries)) is None:
            return None
    return _inflected(affixes, _spread(entries), min(USUAL_LETTERS, longest_wanted), len(entries))


def _add_forms_as_asked(
    document: Document, collector: Collector, affixes: Affixes, entries: list[Entry], most: int
) -> None:
    if not affixes.found:
        raise document.error(f"{INFLECT} needs the .aff file beside the .dic file")
    if affixes.fault:
        raise affixes.fault
    if (forms := _inflected(affixes, _spread(entries), most, len(entries))) is None:
        raise document.error(
            f"its affixes make too many forms of up to {counted(most, 'letter')}; "
            f"pass a smaller {INFLECT}, or use a full word list"
        )
    _add_forms(collector, affixes, entries, forms)


def _spread(entries: list[Entry]) -> list[Entry]:
    """Stems from all over the list go first, so that a hopeless language is soon seen to be one."""
    stride = max(1, len(entries) // _FAIR_SAMPLE)
    return [entry for start in range(stride) for entry in entries[start::stride]]


def _inflected(affixes: Affixes, entries: list[Entry], most: int, total: int) -> Inflector | None:
    """Return None if a list of ``total`` such stems would have too many forms."""
    inflector = Inflector(affixes, most)
    for done, (stem, flags) in enumerate(entries, 1):
        inflector.add(stem, flags)
        # The forecast is halved, since later stems repeat some forms.
        scale = max(1, total / done / 2) if done >= _FAIR_SAMPLE else 1
        work, forms = inflector.work, len(inflector.forms) * scale
        if work > limits.INFLECTION_WORK or forms > limits.INFLECTED_FORMS:
            return None
    return inflector


def _add_forms(
    collector: Collector, affixes: Affixes, entries: list[Entry], inflector: Inflector
) -> None:
    unsuitable = Inflector(affixes, inflector.most)
    for stem, flags in entries:
        if flags & affixes.not_suggested:
            unsuitable.add(stem, flags)
    collector.unsuitable.update(map(affixes.written, unsuitable.forms))
    forms = map(affixes.written, sorted(inflector.forms - inflector.forbidden))
    collector.add_all([word for word in forms if len(word) <= inflector.most])


def _entries(document: Document, affixes: Affixes) -> Iterator[Entry]:
    for place, (_, line) in enumerate(document.lines()):
        # Lines that are indented, or start with a slash, are comments.
        if not line[0].isspace() and line[0] != "/" and (place or not _COUNT.fullmatch(line)):
            stem, flags = _ENTRY.findall(line)[0]
            yield affixes.stem(stem.replace("\\/", "/").rstrip()), affixes.flags_in(flags)
