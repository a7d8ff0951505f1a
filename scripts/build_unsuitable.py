"""Writes each language's unsuitable words, from those in unsuitable/ and their inflected forms.

Run it with the extra `languages` installed. English has build_english.py.
"""

import textwrap
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

HERE = Path(__file__).parent
TARGET = HERE.parent / "src/wordladder/_dictionaries/unsuitable"


def with_forms(words: set[str], language: str) -> set[str]:
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    forms = {form.lower() for form, lemma in lemmas.items() if lemma.lower() in words}
    return words | set(filter(str.isalpha, forms))


def main() -> None:
    for path in sorted((HERE / "unsuitable").glob("*.txt")):
        words = with_forms(set(path.read_text("utf-8").split()), path.stem)
        (TARGET / path.name).write_text(textwrap.fill(" ".join(sorted(words)), 100) + "\n", "utf-8")


if __name__ == "__main__":
    main()
