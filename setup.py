"""Compiles the Cython core. Everything else is declared in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
CORE = SOURCE / "wordladder/_core"
# Cython's own helper code is compiled once, into this module, and not into each of ours.
SHARED = "wordladder._core.support.cython_runtime"
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    "freethreading_compatible": True,
}


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # Whoever sets CFLAGS, as the sanitizer run does, chooses the optimisation too.
    return [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3", "-g0"]


def extension(name: str, source: Path) -> Extension:
    return Extension(
        name,
        [source.as_posix()],
        include_dirs=[(CORE / "support").as_posix()],
        depends=[(CORE / "support/machine.h").as_posix()],
        extra_compile_args=compiler_flags(),
    )


# Cython's worker processes import this file too.
if __name__ == "__main__":
    extensions = [
        extension(".".join(source.relative_to(SOURCE).with_suffix("").parts), source)
        for source in sorted(CORE.rglob("*.pyx"))
    ]
    setup(
        ext_modules=cythonize(
            [*extensions, extension(SHARED, Path("build/cython/cython_runtime.c"))],
            build_dir="build/cython",
            include_path=[SOURCE.as_posix()],
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED,
            nthreads=os.cpu_count(),
        ),
        options={"build_ext": {"parallel": os.cpu_count()}},
    )
