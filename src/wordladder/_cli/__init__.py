"""The command: runs a subcommand, and turns every failure into a message and a status."""

import gc
import os
import sys
from errno import ENOENT

from wordladder._base.wording import in_the_commands_words
from wordladder._cli import terminal
from wordladder._cli.files import input_paths, refuse_clashing_files, tidy_on_termination
from wordladder._cli.parser import parse
from wordladder._cli.progress import progress_shown
from wordladder._cli.terminal import BAD_INPUT, INTERRUPTED, SUCCESS
from wordladder._errors import WordLadderError


def main(arguments: list[str] | None = None) -> int:
    status = SUCCESS
    try:
        terminal.prepare()
        with terminal.reader_may_leave(), in_the_commands_words():
            try:
                options = parse(sys.argv[1:] if arguments is None else arguments)
                refuse_clashing_files(options)
                typing = "-" in input_paths(options) and sys.stdin and sys.stdin.isatty()
                with tidy_on_termination(options), progress_shown(wanted=not typing):
                    status = options.run(options)
            except SystemExit as request:  # from argparse
                status = BAD_INPUT if request.code else SUCCESS
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (WordLadderError, OSError, MemoryError) as error:
        terminal.note(_message(error))
        status = BAD_INPUT
    terminal.finish()
    if arguments is None:
        gc.freeze()  # Python would collect garbage on its way out, for longer than solving took
    return status


def _message(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "out of memory; use a smaller dictionary, or ask for less"
    if isinstance(error, OSError) and error.strerror:
        # Windows words some errors in two ways, depending on the call that failed.
        cause = os.strerror(ENOENT) if error.errno == ENOENT else error.strerror
        return f"{error.filename or 'cannot write the output'}: {cause}"
    return str(error)
