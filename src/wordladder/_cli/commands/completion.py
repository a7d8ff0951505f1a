"""wordladder completion"""

import argparse

from wordladder._cli import terminal

USAGE = "SHELL"
DESCRIPTION = "Print a script that completes commands, options and their values in your shell."
EXAMPLES = """
  wordladder completion bash > ~/.local/share/bash-completion/completions/wordladder
  wordladder completion zsh > ~/.zfunc/_wordladder     # a folder in $fpath
  wordladder completion fish > ~/.config/fish/completions/wordladder.fish"""


def configure(parser: argparse.ArgumentParser) -> None:
    shells = ("bash", "zsh", "fish")
    parser.add_argument("shell", metavar="SHELL", choices=shells, help="bash, zsh or fish")


def run(options: argparse.Namespace) -> int:
    terminal.use_line_feeds()
    print(options.completion_script(options.shell))
    return terminal.SUCCESS
