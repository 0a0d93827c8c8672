"""A random program as data, and as the Python text that a person would have written."""

import math
from typing import NamedTuple

import ml_dtypes
import numpy as np

from tests.guard_pages import guarded_copy
from workbench.ir.dtypes import dtype_named, kind_of

LAYOUTS = ("c", "fortran", "reversed", "strided", "padded", "broadcast")
CONTENTS = ("dyadic", "normal", "special")


class Array(NamedTuple):
    """An argument. Each `make` gives an equal one, in the same layout."""

    shape: tuple
    dtype: str
    layout: str = "c"
    contents: str = "dyadic"
    seed: int = 0

    def make(self):
        shape = self.shape
        if not shape or self.layout == "c":
            return self._values(shape)
        if self.layout == "fortran":
            return self._values(shape[::-1]).T
        if self.layout == "reversed":
            return np.flip(self._values(shape), self.seed % len(shape))
        if self.layout == "strided":
            step = 2 + self.seed % 3
            return self._values((*shape[:-1], shape[-1] * step))[..., step - 1 :: step]
        if self.layout == "padded":
            return self._values(tuple(n + 2 for n in shape))[(slice(1, -1),) * len(shape)]
        repeated = self.seed % len(shape)
        return np.broadcast_to(self._values((*shape[:repeated], 1, *shape[repeated + 1 :])), shape)

    def _values(self, shape):
        return guarded_copy(self._drawn(shape), at_end=self.seed % 4 > 0)

    def _drawn(self, shape):
        rng, dtype, size = np.random.default_rng(self.seed), dtype_named(self.dtype), math.prod(shape)
        if dtype.kind == "b":
            return (rng.random(size) < 0.6).reshape(shape)
        if kind_of(dtype) == "f":
            # Sums of small multiples of a quarter are exact in any order, so they compare bit for bit.
            values = rng.integers(-12, 13, size) / 4 if self.contents == "dyadic" else rng.normal(0, 2, size)
            limits = ml_dtypes.finfo(dtype)
            extremes = [float(x) for x in (limits.max, limits.min, limits.smallest_subnormal, limits.tiny)]
            special = np.array([np.nan, np.inf, -np.inf, 0.0, -0.0, 1.0, -1.0, 100.0, *extremes])
        else:
            limits = np.iinfo(dtype)
            reach = 9 if self.contents == "dyadic" else 300
            values = rng.integers(-reach * (dtype.kind == "i"), reach, size).astype(dtype)
            special = np.array([limits.min, limits.max, limits.max - 1, limits.max // 2 + 1, 0, 1], dtype)
        if self.contents == "special":
            values = np.where(rng.random(size) < 0.1, rng.choice(special, size), values)
        with np.errstate(all="ignore"):
            return values.astype(dtype).reshape(shape)


class Statement(NamedTuple):
    """`target = template`, or without a target a write into the first operand."""

    target: str | None
    template: str  # `{0}` is the first operand
    operands: tuple
    rule: str  # how `bounds` carries errors through it
    detail: object = None

    def lines(self):
        text = self.template.format(*self.operands)
        return [f"{self.target} = {text}" if self.target else text]


class Loop(NamedTuple):
    count: int
    body: tuple

    def lines(self):
        return [f"for step in range({self.count}):", *(f"    {s.lines()[0]}" for s in self.body)]


class Program(NamedTuple):
    arguments: dict  # by name: an `Array` or a Python number
    statements: tuple
    results: tuple

    @property
    def source(self):
        lines = [line for statement in self.statements for line in statement.lines()]
        lines.append(f"return [{', '.join(self.results)}]")
        return f"def program({', '.join(self.arguments)}):\n" + "".join(f"    {line}\n" for line in lines)

    def function(self):
        names = {"np": np, "ml_dtypes": ml_dtypes, "__name__": "random_program"}
        exec(compile(self.source, "<random program>", "exec"), names)
        return names["program"]

    def make_arguments(self):
        return [given.make() if isinstance(given, Array) else given for given in self.arguments.values()]

    def __repr__(self):
        made = (f"# {name} = {given!r}\n" for name, given in self.arguments.items())
        return "".join(made) + self.source
