"""The package's own data files. importlib.resources would add a seventh to a command's start."""

import os


def text_beside(module_file: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module_file), name), encoding="utf-8") as file:
        return file.read()
