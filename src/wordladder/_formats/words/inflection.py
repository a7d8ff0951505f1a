"""Makes a Hunspell stem's forms, with up to two suffixes and a prefix, and no compounds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from wordladder._base import limits
from wordladder._formats.words.affixes import Affixes, Flags, Rule

Rules = tuple[Rule, ...]

_JOINERS = frozenset("'’-")


class Inflector:
    """Gathers the forms of up to ``most`` letters. It stops at the limits on work and forms."""

    def __init__(self, affixes: Affixes, most: int) -> None:
        self._affixes, self.most = affixes, most
        self.forms: set[str] = set()
        self.forbidden: set[str] = set()
        self.work = 0
        self._unfit = affixes.only_in_compounds | affixes.forbidden
        self._by_edge = lru_cache(maxsize=2**15)(self._rules_at_edge)
        rules = [rule for rules in affixes.rules.values() for rule in rules]
        self._prefix_flags = frozenset(
            flag for flag, its in affixes.rules.items() if not all(it.is_suffix for it in its)
        )
        self._suffixes_after_prefixes = any(it.flags for it in rules if not it.is_suffix)
        # How many letters each flag's rules can take away. Longer words cannot get short enough.
        self._shrinkage: dict[bytes, int] = defaultdict(int)
        for flag, its in affixes.rules.items():
            self._shrinkage[flag] = max(0, *(len(it.strip) - len(it.affix) for it in its))
        self._slack = lru_cache(maxsize=2**15)(self._most_shrinkage)

    def add(self, stem: str, flags: Flags) -> None:
        if flags & self._affixes.forbidden:
            self.forbidden.add(stem)
        if flags & self._unfit:
            return
        self._add_with_prefixes(stem, flags, ())
        for word, suffixes in self._suffixed(stem, flags, flags):
            self._add_with_prefixes(word, flags, suffixes)
        if self._suffixes_after_prefixes:
            self._add_suffixes_that_a_prefix_allows(stem, flags)

    def _add_suffixes_that_a_prefix_allows(self, stem: str, flags: Flags) -> None:
        for _, prefix in self._applied(stem, flags, False, 0):
            for word, suffixes in self._suffixed(stem, prefix.flags, flags):
                if prefix.combines and suffixes[0].combines and prefix.applies_to(word):
                    self._keep(prefix.affix + word[len(prefix.strip) :], flags, (*suffixes, prefix))

    def _suffixed(self, stem: str, flags: Flags, stem_flags: Flags) -> Iterator[tuple[str, Rules]]:
        slack = self._slack(stem_flags & self._prefix_flags)
        for word, first in self._applied(stem, flags, True, slack):
            yield word, (first,)
            if first.flags:
                for longer, second in self._applied(word, first.flags, True, slack):
                    yield longer, (first, second)

    def _add_with_prefixes(self, word: str, flags: Flags, suffixes: Rules) -> None:
        self._keep(word, flags, suffixes)
        allowed = flags.union(*(it.flags for it in suffixes)) & self._prefix_flags
        if allowed and all(it.combines for it in suffixes):
            for form, prefix in self._applied(word, allowed, False, 0):
                if prefix.combines or not suffixes:
                    self._keep(form, flags, (*suffixes, prefix))

    def _keep(self, form: str, flags: Flags, rules: Rules) -> None:
        if len(form) > self.most:
            return
        incomplete, circumfix = self._affixes.incomplete, self._affixes.circumfix
        # Something that needs no further affix must finish the word.
        if incomplete and all(it & incomplete for it in [it.flags for it in rules] or [flags]):
            return
        ends = {it.is_suffix for it in rules if it.flags & circumfix}
        if len(ends) != 1:
            self.forms.add(form)

    def _applied(self, word: str, flags: Flags, suffix: bool, slack: int) -> list[tuple[str, Rule]]:
        """Return what the flags' rules make of a word, unless it is sure to stay too long."""
        if self.work > limits.INFLECTION_WORK or len(self.forms) > limits.INFLECTED_FORMS:
            return []
        if not suffix and word[:1].isupper():  # that makes a unit's symbol, such as kWh
            return []
        found, size = [], len(word)
        for growth, rule in self._by_edge(flags, suffix, word[-2:] if suffix else word[:2]):
            if size + growth - slack > self.most:
                break
            self.work += 1
            left = size - len(rule.strip)
            if (left or self._affixes.strips_whole_words) and rule.applies_to(word):
                made = word[:left] + rule.affix if suffix else rule.affix + word[size - left :]
                found.append((made, rule))
        return found

    def _rules_at_edge(self, flags: Flags, suffix: bool, edge: str) -> list[tuple[int, Rule]]:
        """Return the rules that might fit a word's two outer letters, least growth first."""
        found = []
        for rule in (rule for flag in flags for rule in self._affixes.rules.get(flag, ())):
            self.work += 1
            outer = rule.strip[-2:] if suffix else rule.strip[:2]
            fits = edge.endswith(outer) if suffix else edge.startswith(outer)
            # An apostrophe or a hyphen makes no word, and French puts one before most forms.
            fits = fits and _JOINERS.isdisjoint(rule.affix)
            if fits and rule.is_suffix == suffix and not rule.flags & self._unfit:
                found.append((len(rule.affix) - len(rule.strip) - self._slack(rule.flags), rule))
        return sorted(found, key=lambda it: it[0])

    def _most_shrinkage(self, flags: Flags) -> int:
        return max((self._shrinkage[flag] for flag in flags), default=0)
