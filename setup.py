"""Builds the C extensions. If that fails the package still installs, and builds them on first use."""

import runpy
from pathlib import Path

import numpy as np
from setuptools import Extension, setup

NATIVE = Path("workbench/runtime/native")
SOURCES = runpy.run_path(str(NATIVE / "sources.py"))

setup(
    ext_modules=[
        Extension(
            ".".join((*NATIVE.parts, SOURCES["versioned_name"](source.stem))),
            [str(source)],
            include_dirs=[np.get_include()],
            extra_compile_args=list(SOURCES["FLAGS"]),
            extra_link_args=["-pthread"],
            optional=True,
        )
        for source in sorted(NATIVE.glob("*.c"))
    ],
)
