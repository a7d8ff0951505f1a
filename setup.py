"""Compiles the Cython core. Everything else is declared in pyproject.toml."""

import gc
import os
import re
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
CORE = SOURCE / "wordladder/_core"
WORKERS = min(os.cpu_count() or 1, 61)  # Windows can wait for no more processes than that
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
# The core is compiled at -O2. These modules' inner loops need -O3 to be unrolled or vectorised.
HOT_MODULES = {
    "bfs",
    "bounded_search",
    "buckets",
    "builder",
    "columns",
    "dag",
    "distance_table",
    "landmark_labels",
    "multi_source_bfs",
    "packed_words",
    "pruned_search",
}
# Each of these trades the speed of code that seldom runs for a quicker build or import.
MACROS = [
    ("CYTHON_COMPRESS_STRINGS", "0"),
    ("CYTHON_FAST_THREAD_STATE", "0"),
    ("CYTHON_UNPACK_METHODS", "0"),
    ("CYTHON_USE_PYLONG_INTERNALS", "0"),
]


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
            nthreads=WORKERS,
        )
        for extension, translation in zip(self.extensions, translated, strict=True):
            extension.sources = translation.sources
        self.parallel = WORKERS
        super().run()

    def build_extension(self, extension: Extension) -> None:
        # Whoever sets CFLAGS, as the sanitizer run does, chooses the optimisation too.
        if self.compiler.compiler_type != "msvc" and "-O" not in os.environ.get("CFLAGS", ""):
            hot = extension.name.rpartition(".")[2] in HOT_MODULES
            extension.extra_compile_args = ["-O3" if hot else "-O2", "-g0"]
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
    text = re.sub(r"(?m)^.*:\n\n!\[.*\n\n?", "", text)  # a picture, with the line that presents it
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
