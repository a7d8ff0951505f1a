"""Compiles the Cython core. Everything else is declared in pyproject.toml."""

import gc
import os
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
    "auto_pickle": False,
    "binding": False,
    "freethreading_compatible": True,
}
# -O3 takes twice as long to compile as -O1, so only the modules that it speeds up get it.
HOT_MODULES = {
    *("bfs", "buckets", "builder", "implicit_bfs", "landmark_labels", "multi_source_bfs"),
    *("packed_words", "pruned_labelling", "scanner"),
}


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
            hot = extension.name.rpartition(".")[2] in HOT_MODULES
            extension.extra_compile_args = ["-O3" if hot else "-O1", "-g0"]
        super().build_extension(extension)


def extension_for(source: Path) -> Extension:
    return Extension(
        ".".join(source.relative_to(SOURCE).with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[(CORE / "support").as_posix()],
        depends=[header.as_posix() for header in CORE.rglob("*.h")],
        # Compressed strings would have every module import zlib.
        define_macros=[("CYTHON_COMPRESS_STRINGS", "0")],
    )


# Cython's worker processes may import this file too.
if __name__ == "__main__":
    setup(
        ext_modules=[extension_for(source) for source in sorted(CORE.rglob("*.pyx"))],
        cmdclass={"build_ext": BuildCore},
    )
