"""What a Hunspell .aff file says about the .dic file beside it. hunspell(5) describes both."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from wordladder._errors import WordListError

_LARGEST = 2**25
_ONE_FLAG = {b"LONG": rb"..", b"NUM": rb"0*([0-9]+)", b"UTF-8": rb".[\x80-\xbf]*"}
_CONDITION = re.compile(r"\[(\^?)([^]]+)\]|(.)")

Flags = frozenset[bytes]


class Rule(NamedTuple):
    """Puts ``affix`` in place of ``strip``, at the end of a word or at its start."""

    is_suffix: bool
    combines: bool  # with an affix at the other end
    strip: str
    affix: str
    condition: str
    flags: Flags  # of the word that it makes

    def applies_to(self, word: str) -> bool:
        if not (word.endswith(self.strip) if self.is_suffix else word.startswith(self.strip)):
            return False
        pattern, size = _compiled(self.condition)
        return pattern.match(word, max(0, len(word) - size) if self.is_suffix else 0) is not None


class Affixes:
    """With no .aff file, it says nothing."""

    def __init__(self, path: str, encoding: str) -> None:
        self.name, self._encoding = _aff_path(path), encoding.removesuffix("-sig")
        self._lines: dict[bytes, list[tuple[int, list[bytes]]]] = defaultdict(list)
        for number, line in enumerate(_content(path).splitlines(), 1):
            if len(fields := line.split()) > 1 or fields == [b"FULLSTRIP"]:
                self._lines[fields[0]].append((number, fields[1:]))
        self.found, self.strips_whole_words = bool(self._lines), b"FULLSTRIP" in self._lines
        self._one_flag = re.compile(_ONE_FLAG.get(b"".join(self._values(b"FLAG")).upper(), b"."))
        # The first AF line says how many follow. With them, a number stands in place of flags.
        self._aliases = {b"%d" % at: it for at, it in enumerate(self._values(b"AF")) if at}
        self.flags_in = cache(self._flags_in)
        self.forbidden = self._special(b"FORBIDDENWORD")
        self.incomplete = self._special(b"NEEDAFFIX", b"PSEUDOROOT")
        self.only_in_compounds = self._special(b"ONLYINCOMPOUND")
        self.not_suggested = self._special(b"NOSUGGEST")
        self.circumfix = self._special(b"CIRCUMFIX")
        self._ignored = dict.fromkeys(map(ord, self._text(b"".join(self._values(b"IGNORE")))))
        pairs = (it for _, it in self._lines[b"OCONV"] if len(it) > 1)
        self._conversions = {self._text(it[0]): self._text(it[1]) for it in pairs}
        longest_first = sorted(self._conversions, key=len, reverse=True)
        self._converted = re.compile("|".join(map(re.escape, longest_first)))
        self.fault: WordListError | None = None  # the first among the rules
        self.rules: dict[bytes, list[Rule]] = defaultdict(list)
        for kind in (b"PFX", b"SFX"):
            for flag, rule in self._read_rules(kind):
                self.rules[flag].append(rule)
        self._zero_rules = cache(self._find_zero_rules)

    def stem(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def written(self, word: str) -> str:
        """Return a word as people write it, which may not be as the dictionary does."""
        if self._conversions:
            return self._converted.sub(lambda it: self._conversions[it[0]], word)
        return word

    def is_word(self, stem: str, flags: Flags) -> bool:
        """A stem that needs an affix is still a word if one of its affixes leaves it as it is."""
        if flags & self.forbidden or flags & self.only_in_compounds:
            return False
        return not flags & self.incomplete or any(
            rule.applies_to(stem) for rule in self._zero_rules(flags)
        )

    def _find_zero_rules(self, flags: Flags) -> list[Rule]:
        unfit = self.incomplete | self.only_in_compounds | self.circumfix | self.forbidden
        rules = (rule for flag in flags for rule in self.rules.get(flag, ()))
        return [rule for rule in rules if rule.strip == rule.affix and not rule.flags & unfit]

    def _flags_in(self, text: str | bytes) -> Flags:
        raw = text.encode(self._encoding, "replace") if isinstance(text, str) else text
        return frozenset(self._one_flag.findall(self._aliases.get(raw, raw)))

    def _values(self, name: bytes) -> list[bytes]:
        return [fields[0] for _, fields in self._lines[name]]

    def _special(self, *names: bytes) -> Flags:
        values = (value for name in names for value in self._values(name))
        return frozenset(flag for value in values for flag in self._one_flag.findall(value)[:1])

    def _text(self, field: bytes) -> str:
        return field.decode(self._encoding, "replace")

    def _read_rules(self, kind: bytes) -> Iterator[tuple[bytes, Rule]]:
        # A heading says whether its flag's rules combine, and how many of them follow.
        name, combines, left, number = b"", False, 0, 0
        for number, fields in self._lines[kind]:
            if left and fields[0] == name and len(fields) > 2:
                affix, _, flags = fields[2].partition(b"/")
                strip, added = ("" if it == b"0" else self._text(it) for it in (fields[1], affix))
                condition = self._text(fields[3]) if fields[3:] else "."
                if condition.count("[") != condition.count("]"):
                    self._fault(number, "a condition's brackets do not match")
                rule = Rule(
                    kind == b"SFX",
                    combines,
                    strip,
                    self.stem(added),
                    condition,
                    self.flags_in(flags),
                )
                yield from ((flag, rule) for flag in self._one_flag.findall(name)[:1])
                left -= 1
            elif (
                len(fields) > 2
                and fields[1] in (b"Y", b"N")
                and re.fullmatch(rb"\d{1,9}", fields[2])
            ):
                if left:
                    self._fault(number, "the rules before it are fewer than their heading says")
                name, combines, left = fields[0], fields[1] == b"Y", int(fields[2])
            else:
                self._fault(number, "it is neither a heading nor a rule under one")
        if left:
            self._fault(number, "the rules are fewer than their heading says")

    def _fault(self, line: int, cause: str) -> None:
        self.fault = self.fault or WordListError(f"{self.name}, line {line}: {cause}; mend it")


@cache
def _compiled(condition: str) -> tuple[re.Pattern[str], int]:
    """Return a condition as a pattern, with the number of letters that it matches."""
    parts = [
        f"[{negation}{re.escape(letters)}]" if letters else "." if it == "." else re.escape(it)
        for negation, letters, it in _CONDITION.findall(condition)
    ]
    return re.compile("".join(parts)), len(parts)


def declared_encoding(path: str) -> str | None:
    found = re.search(rb"(?m)^SET[ \t]+(\S+)", _content(path))
    return found and found[1].decode("latin-1").removeprefix("microsoft-").removesuffix("-2533")


def _aff_path(path: str) -> str:
    stem, suffix = os.path.splitext(path.removesuffix(".gz"))
    return stem + ".aff" if suffix.lower() == ".dic" else ""


def _content(path: str) -> bytes:
    with suppress(OSError), open(_aff_path(path), "rb") as file:
        return file.read(_LARGEST).removeprefix(b"\xef\xbb\xbf")
    return b""
