"""Compiles the Cython core. Everything else is declared in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CORE = Path("src/wordladder/_core")
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "freethreading_compatible": True,
}


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # Whoever sets CFLAGS, as the sanitizer run does, chooses the optimisation too.
    return [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3", "-g0"]


extensions = [
    Extension(
        f"wordladder._core.{source.stem}",
        [source.as_posix()],
        include_dirs=[CORE.as_posix()],
        depends=[(CORE / "machine.h").as_posix()],
        extra_compile_args=compiler_flags(),
    )
    for source in sorted(CORE.glob("*.pyx"))
]

setup(
    ext_modules=cythonize(
        extensions,
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
