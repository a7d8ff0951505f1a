"""Compiles the Cython core. Everything else is declared in pyproject.toml."""

import gc
import os
import re
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
CORE = SOURCE / "wordladder/_core"
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "always_allow_keywords": False,
    "auto_pickle": False,
    "binding": False,
    "emit_code_comments": False,
    "freethreading_compatible": True,
}
# Each level takes about a third longer to compile than the one below, so a module gets the lowest
# at which its benchmarks are quickest. Those that are not named get -O1.
OPTIMISATION = {
    "bfs": "-O3",
    "buckets": "-O3",
    "builder": "-O3",
    "bulk_labelling": "-O3",
    "one_call_search": "-O3",
    "landmark_labels": "-O3",
    "multi_source_bfs": "-O3",
    "packed_words": "-O3",
    "pruned_search": "-O3",
    "dag": "-O2",
    "dijkstra": "-O2",
    "drafts": "-O2",
    "recoding": "-O2",
    "scanner": "-O2",
    "sorting": "-O2",
    "wildcard_keys": "-O2",
}
# Each of these trades the speed of code that seldom runs for a quicker build or import.
MACROS = [
    ("CYTHON_COMPRESS_STRINGS", "0"),
    ("CYTHON_FAST_THREAD_STATE", "0"),
    ("CYTHON_UNPACK_METHODS", "0"),
    ("CYTHON_USE_PYLONG_INTERNALS", "0"),
]
UNOPTIMISED_SET_UP = '-DCYTHON_SMALL_CODE=__attribute__((cold, optimize("O0")))'


class BuildCore(build_ext):
    """Runs Cython only when the core is to be built, and not each time pip asks for metadata."""

    def run(self) -> None:
        from Cython.Build import cythonize

        gc.disable()  # Cython spends much of its time collecting nothing
        translated = cythonize(
            self.extensions,
            build_dir="build/cython",
            include_path=[SOURCE.as_posix()],
            compiler_directives=DIRECTIVES,
            nthreads=os.cpu_count(),
        )
        for extension, translation in zip(self.extensions, translated, strict=True):
            extension.sources = translation.sources
        self.parallel = os.cpu_count()
        super().run()

    def build_extension(self, extension: Extension) -> None:
        # Whoever sets CFLAGS, as the sanitizer run does, chooses the optimisation too.
        if self.compiler.compiler_type != "msvc" and "-O" not in os.environ.get("CFLAGS", ""):
            level = OPTIMISATION.get(extension.name.rpartition(".")[2], "-O1")
            extension.extra_compile_args = [level, "-g0", "-w", "-pipe", UNOPTIMISED_SET_UP]
        super().build_extension(extension)


def extension_for(source: Path) -> Extension:
    return Extension(
        ".".join(source.relative_to(SOURCE).with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[(CORE / "support").as_posix()],
        depends=[header.as_posix() for header in CORE.rglob("*.h")],
        define_macros=MACROS,
    )


def long_description() -> str:
    """Return the README without the pictures and links that work only in a checkout."""
    text = Path("README.md").read_text("utf-8")
    text = re.sub(r" This is `[^`]*`:\n\n!\[.*\n", "\n", text)
    text = re.sub(
        r"(?s)## Documentation\n.*?(?=## )", "The manual is in the source's `docs/`.\n\n", text
    )
    return re.sub(r"\[([^]]*)\]\((?!https?:)[^)]*\)", r"\1", text)


# Cython's worker processes may import this file too.
if __name__ == "__main__":
    # The largest go first, so that no core is left working alone at the end.
    sources = sorted(CORE.rglob("*.pyx"), key=lambda source: (-source.stat().st_size, source))
    setup(
        ext_modules=list(map(extension_for, sources)),
        cmdclass={"build_ext": BuildCore},
        long_description=long_description(),
        long_description_content_type="text/markdown",
    )
