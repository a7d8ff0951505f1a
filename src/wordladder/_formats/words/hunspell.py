"""Hunspell's .dic: a rough count, then a stem a line, with flags after a slash."""

import re
from collections.abc import Iterator

from wordladder._base import limits
from wordladder._base.messages import counted
from wordladder._formats.words.affixes import Affixes, Flags
from wordladder._formats.words.collector import Collector
from wordladder._formats.words.document import Document
from wordladder._formats.words.inflection import Inflector

_STRIDE, _FAIR_SAMPLE = 100, 2000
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
    affixes, unfit = Affixes(document.path, document.encoding), 0
    if document.inflect:
        _read_inflected(document, collector, affixes, document.inflect)
        return
    for stem, flags in _entries(document, affixes):
        if affixes.is_word(stem, flags):
            collector.add(affixes.written(stem))
            if flags & affixes.not_suggested:
                collector.unsuitable.add(affixes.written(stem))
        else:
            unfit += 1
    left_out = f", and {counted(unfit, 'stem')} that cannot stand alone" if unfit else ""
    advice = "inflect=N (--inflect N) adds those of up to N letters, if there are not too many"
    document.note(
        f"a Hunspell dictionary lists stems only, so most inflected forms are missing{left_out}",
        document.advice(advice) if affixes.found and not affixes.fault else "",
    )


def _read_inflected(document: Document, collector: Collector, affixes: Affixes, most: int) -> None:
    if not affixes.found:
        raise document.error("inflect= (--inflect) needs the .aff file beside the .dic file")
    if affixes.fault:
        raise affixes.fault
    inflector, entries = Inflector(affixes, most), list(_entries(document, affixes))
    # Stems from all over the list go first, so that a hopeless language is soon seen to be one.
    spread = (it for start in range(_STRIDE) for it in entries[start::_STRIDE])
    for done, (stem, flags) in enumerate(spread, 1):
        inflector.add(stem, flags)
        # The forecast is halved, since later stems repeat some forms.
        scale = max(1, len(entries) / done / 2) if done >= _FAIR_SAMPLE else 1
        work, forms = inflector.work, len(inflector.forms) * scale
        if work > limits.INFLECTION_WORK or forms > limits.INFLECTED_FORMS:
            raise document.error(
                f"its affixes make too many forms of up to {counted(most, 'letter')}; "
                "pass a smaller inflect= (--inflect), or use a full word list"
            )
    unsuitable = Inflector(affixes, most)
    for stem, flags in entries:
        if flags & affixes.not_suggested:
            unsuitable.add(stem, flags)
    collector.unsuitable.update(map(affixes.written, unsuitable.forms))
    for word in map(affixes.written, inflector.forms - inflector.forbidden):
        if len(word) <= most:
            collector.add(word)


def _entries(document: Document, affixes: Affixes) -> Iterator[tuple[str, Flags]]:
    for place, (_, line) in enumerate(document.lines()):
        # Lines that are indented, or start with a slash, are comments.
        if not line[0].isspace() and line[0] != "/" and (place or not _COUNT.fullmatch(line)):
            stem, flags = _ENTRY.findall(line)[0]
            yield affixes.stem(stem.replace("\\/", "/").rstrip()), affixes.flags_in(flags)
