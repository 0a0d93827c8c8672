"""Builds the C extensions. If that fails the package still installs, and builds them on first use."""

import runpy
from contextlib import suppress
from pathlib import Path

import numpy as np
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

NATIVE = Path("workbench/runtime/native")
SOURCES = runpy.run_path(str(NATIVE / "sources.py"))


class BuildWithThreads(build_ext):
    def build_extension(self, extension: Extension) -> None:
        *preferred, last_resort = SOURCES["THREADING_FLAGS"]
        for flags in preferred:
            with suppress(CCompilerError):
                return self.build_with(extension, flags)
        return self.build_with(extension, last_resort)

    def build_with(self, extension: Extension, flags: tuple[str, ...]) -> None:
        extension.extra_compile_args = [*SOURCES["FLAGS"], *flags]
        extension.extra_link_args = list(flags)
        super().build_extension(extension)


setup(
    ext_modules=[
        Extension(
            ".".join((*NATIVE.parts, SOURCES["versioned_name"](source.stem))),
            [str(source)],
            include_dirs=[np.get_include()],
            optional=True,
        )
        for source in sorted(NATIVE.glob("*.c"))
    ],
    cmdclass={"build_ext": BuildWithThreads},
)
