"""A dictionary with words added or removed."""

from collections.abc import Iterable, Mapping

from wordladder._base.checks import checked_collection
from wordladder._core.editing import without
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._core.words.sifting import sifted_words
from wordladder._dictionaries.ranking import summed


def changed(
    engine: Engine, add: Iterable[str] | Mapping[str, float], remove: Iterable[str]
) -> Engine:
    spelling, alphabet = engine.spelling, engine.alphabet
    added: dict[str, float | None] = {}
    if isinstance(add, Mapping):
        added.update(summed(add.items(), spelling, "add"))
    else:
        added = dict.fromkeys(sifted_words(checked_collection(add, "add"), spelling, 0, "add"))
    removed = checked_collection(remove, "remove")
    weighted = engine.weighted or (isinstance(add, Mapping) and bool(add))
    if alphabet is not None and not all(map(alphabet.knows, added)):
        # A new letter shifts the codes of others, so nothing can be shared.
        builder = Builder(weighted)
        builder.add_frequencies(engine.frequencies())
        builder.add_words(added)
        engine = new_engine(builder, engine.moves, spelling, engine.source)
    return without(engine.with_added(added, weighted) if added else engine, removed)
