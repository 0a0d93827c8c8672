"""A program together with the means to draw its inputs."""

import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from workbench.errors import WorkbenchError
from workbench.evidence.workloads.dependencies import Dependencies
from workbench.ir.dtypes import Array, Shape

#: An array of whichever library `np` stands for: peers run the same text as NumPy does.
Tensor: TypeAlias = Any

#: A scale at which every built-in workload runs in milliseconds.
SMALL = 1 / 32
LARGEST_SCALE = 4

#: Axes up to this length are part of a program's character (3 coordinates, 64 channels) and never scale.
_FIXED_LENGTH = 64
_SHORTEST_SCALED = 17


@dataclass(frozen=True)
class Draw:
    """Draws arrays from one random stream, with long axes scaled."""

    rng: np.random.Generator
    scale: float

    def length(self, full: int) -> int:
        return full if full <= _FIXED_LENGTH else max(_SHORTEST_SCALED, round(full * self.scale))

    def shape(self, full: Shape | int) -> Shape:
        return tuple(map(self.length, (full,) if isinstance(full, int) else full))

    def normal(self, dtype: DTypeLike, *shapes: Shape | int, deviation: float = 1.0) -> tuple[Array, ...]:
        return tuple((self.rng.standard_normal(self.shape(s)) * deviation).astype(dtype) for s in shapes)

    def uniform(self, dtype: DTypeLike, low: float, high: float, *shapes: Shape | int) -> tuple[Array, ...]:
        return tuple(self.rng.uniform(low, high, self.shape(shape)).astype(dtype) for shape in shapes)

    def indices(self, axis_length: int, shape: Shape | int) -> Array:
        return self.rng.integers(0, self.length(axis_length), self.shape(shape))


@dataclass(frozen=True)
class Workload:
    """A function and its inputs. Calling `function(*inputs())` in plain NumPy gives the right answer."""

    name: str
    group: str
    function: Callable[..., Any]
    draw: Callable[[Draw], tuple[Any, ...]]
    file: Path | None = None  # where a user's own workload came from
    dependencies: Dependencies | None = None  # what that file imports and reads
    takes_scale: bool = True

    def inputs(self, seed: int = 0, scale: float = 1.0) -> tuple[Any, ...]:
        """Fresh arguments, the same for the same seed. `scale` multiplies every axis longer than 64."""
        check_draw(seed, scale)
        if scale != 1 and not self.takes_scale:
            warnings.warn(self.scale_warning, stacklevel=2)
        return self.draw(Draw(np.random.default_rng(seed), scale))

    @property
    def address(self) -> str:
        """The name by which another process finds it."""
        return f"{self.file}:{self.name.rpartition(':')[2]}" if self.file else self.name

    @property
    def scale_warning(self) -> str:
        return (
            f"scale has no effect on {self.name}, whose inputs do not take it. "
            "Write `def inputs(rng, scale)` and size the arrays by it."
        )


def check_draw(seed: int = 0, scale: float = 1.0) -> None:
    if not (math.isfinite(scale) and 0 < scale <= LARGEST_SCALE):
        raise WorkbenchError(f"scale must be above 0 and at most {LARGEST_SCALE}, not {scale}")
    if seed < 0:
        raise WorkbenchError(f"seed must not be negative, but is {seed}")
