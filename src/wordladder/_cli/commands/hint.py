"""wordladder hint"""

import argparse
from itertools import pairwise

from wordladder._base.messages import shown
from wordladder._cli import terminal
from wordladder._cli.dictionary import lengths_near
from wordladder._cli.vocabulary import add_vocabulary_options, vocabulary_from
from wordladder._errors import WordLadderError
from wordladder._puzzles.playing.hints import DEAD_END, advice

USAGE = "WORD... END [options]"
DESCRIPTION = "Say how many steps are left and give one next word, without the whole answer."
EXAMPLES = """
  wordladder hint cold warm
  wordladder hint cold cord word warm"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ladder", metavar="WORD", nargs="+", help="your ladder so far")
    parser.add_argument("end", metavar="END", help="the goal")
    add_vocabulary_options(parser)


def run(options: argparse.Namespace) -> int:
    vocabulary = vocabulary_from(options, lengths_near([*options.ladder, options.end]))
    *ladder, end = vocabulary.spelling.words([*options.ladder, options.end], "the words")
    # The rungs need not be listed, as another game may accept other words.
    for before, word in pairwise(ladder):
        if not vocabulary.allowed.is_step(before, word):
            raise WordLadderError(f"{shown(before)} to {shown(word)} is not one step")
    if end in ladder:
        print("You have reached the goal.")
        return terminal.SUCCESS
    lines = advice(ladder, end, vocabulary)
    if not lines and (reason := vocabulary.allowed.ladders(ladder[0], end).reason):
        terminal.note(f"no ladder: {reason}")
    else:
        print(*lines or [DEAD_END], sep="\n")
    return terminal.SUCCESS if lines else terminal.NO_LADDER
