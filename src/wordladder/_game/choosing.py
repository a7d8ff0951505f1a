"""Chooses a game's words: those that it has, its dictionaries', and those added or blocked."""

import warnings
from collections.abc import Collection
from typing import Any, NamedTuple

from wordladder._base.messages import counted, shown
from wordladder._base.spelling import Spelling
from wordladder._base.wording import Worded
from wordladder._errors import WordLadderWarning
from wordladder._game.dictionaries import word_options
from wordladder._game.edit import Edit
from wordladder._game.page_vocabulary import PageVocabulary
from wordladder._game.words import Words
from wordladder._graph import WordGraph
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game


class Choice(NamedTuple):
    vocabulary: Vocabulary
    words: Words
    options: dict[str, Any]  # that record it
    lacks_its_list: bool = False  # its words came from a user's own, which this run has not named


def every_word(game: Game | None, edit: Edit) -> WordGraph:
    """Return all that a file for this edit could name, and so how such a file is to be read."""
    if game:
        return PageVocabulary(game, edit).every_word
    return (edit.vocabulary or Vocabulary()).allowed


def spelling_of(game: Game | None, edit: Edit) -> Spelling:
    return game.spelling if game else (edit.vocabulary or Vocabulary()).spelling


def chosen_words(game: Game | None, edit: Edit, named: Collection[str]) -> Choice:
    """``named`` are the words of the puzzles that are to be set."""
    add = set(edit.add).difference(edit.block)
    if game is None:
        vocabulary, words = edit.vocabulary or Vocabulary(), Words.of({})
        words.add(add)
        words.block(_held(edit.block, [*vocabulary.tiers, vocabulary.allowed], edit))
        vocabulary = vocabulary.without(words.blocked) if words.blocked else vocabulary
        return Choice(vocabulary, words, word_options(vocabulary, words.blocked))
    page = PageVocabulary(game, edit)
    asked = {*game.words.get("to_block", ()), *edit.block} - add - page.words.blocked
    page.words.add(add)
    page.words.block(_held(asked, page.holders, edit))
    vocabulary = page.vocabulary(named)
    if stay := [word for word in page.dropped if word not in page.words.blocked]:
        _note(
            f"{edit.page} keeps {counted(len(stay), 'word')} that the list lacks, such as "
            f"{shown(stay[0])}{Worded('', '; --block takes a word out')}"
        )
    options: dict[str, Any] = {"offensive": True} if edit.offensive else {}
    if page.words.added and "fingerprint" in game.options:
        options["fingerprint"] = vocabulary.allowed.fingerprint
    return Choice(vocabulary, page.words, options, page.lacks_its_list)


def _held(words: Collection[str], graphs: list[WordGraph], edit: Edit) -> set[str]:
    """Anyone can read a page, and a list of words to block may be one of pupils' names."""
    held = {word for word in words if any(word in graph for graph in graphs)}
    if others := len(set(words) - held):
        _note(
            f"{edit.page} does not record {counted(others, 'blocked word')} that the game's "
            "dictionaries lack"
        )
    return held


def _note(message: str) -> None:
    warnings.warn(message, WordLadderWarning, stacklevel=5)
