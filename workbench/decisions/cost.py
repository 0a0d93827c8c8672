"""The cost policy: how work becomes estimated seconds."""

from __future__ import annotations

import math
import os
import pkgutil
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields
from numbers import Real
from typing import NamedTuple, Self

import numpy as np

from workbench.errors import WorkbenchError
from workbench.ir.sizes import estimate, is_fixed
from workbench.process.machine import Machine, this_machine
from workbench.versioned import JsonFormat

_FORMAT = JsonFormat("cost policy", "fusion-workbench cost policy", version=1, largest_megabytes=1)

#: Each second, on one core.
_OPERATIONS_PER_VECTOR_BYTE = 1.8e9


class Work(NamedTuple):
    """What a piece of a plan makes the machine do."""

    operations: float = 0  # additions of one float32, or their equivalent
    bytes: float = 0  # moved between the cores and memory or a cache
    working_set: float = 0  # bytes in play, which decides the level that they come from
    launches: int = 0
    statements: int = 0  # of generated code
    programs: float = math.inf  # how many cores could share it
    compiled: float = 0  # statements that must be planned and compiled, where a choice turns on that

    def estimated(self) -> Work:
        """With a number in place of each run-time size."""
        return self if is_fixed(*self) else Work(*map(estimate, self))  # type: ignore[arg-type]


@dataclass(frozen=True)
class CostPolicy:
    """Roofline coefficients. Rates are for one core. Subclass it to replace `objective`."""

    operations_per_second: float = field(
        default_factory=lambda: _OPERATIONS_PER_VECTOR_BYTE * this_machine().vector_bytes
    )
    l2_bytes_per_second: float = 70e9
    l3_bytes_per_second: float = 35e9
    memory_bytes_per_second: float = 16e9
    launch_seconds: float = 1e-6
    statement_seconds: float = 5e-9  # stands for instruction caches and compilation
    # What compiling costs. It is paid once, and weighed against running as if over `expected_calls`.
    compile_kernel_seconds: float = 0.12
    compile_statement_seconds: float = 2e-3
    expected_calls: float = 1000
    l2_bytes: int = field(default_factory=lambda: this_machine().l2)
    l3_bytes: int = field(default_factory=lambda: this_machine().l3)
    # The machine's, not the call's: a default plan, and so its bits, must not change with `threads`.
    cores: int = field(default_factory=lambda: this_machine().cores)

    def __post_init__(self) -> None:
        self._check(coefficient.name for coefficient in fields(CostPolicy))

    @staticmethod
    def for_machine(machine: Machine) -> CostPolicy:
        """What `CostPolicy()` gives on that machine."""
        return CostPolicy(
            operations_per_second=_OPERATIONS_PER_VECTOR_BYTE * machine.vector_bytes,
            l2_bytes=machine.l2,
            l3_bytes=machine.l3,
            cores=machine.cores,
        )

    def _check(self, names: Iterable[str]) -> None:
        for name in names:
            object.__setattr__(self, name, _checked_coefficient(name, getattr(self, name)))

    def bytes_per_second(self, working_set: float) -> float:
        working_set = estimate(working_set)
        if working_set <= self.l2_bytes * self.cores:
            return self.l2_bytes_per_second
        return self.l3_bytes_per_second if working_set <= self.l3_bytes else self.memory_bytes_per_second

    def core_seconds(self, work: Work) -> float:
        """On one core. Computing and moving overlap, but not perfectly."""
        compute = work.operations / self.operations_per_second
        traffic = work.bytes / self.bytes_per_second(work.working_set)
        return max(compute, traffic) + 0.5 * min(compute, traffic)

    def useful_threads(self, work: Work) -> int:
        """Each thread must get more work than it costs to wake."""
        worthwhile = self.core_seconds(work) / (2 * self.launch_seconds) if self.launch_seconds else math.inf
        return int(max(1, min(worthwhile, estimate(work.programs), 1 << 16)))

    def seconds(self, work: Work) -> float:
        work = work.estimated()
        threads = min(self.cores, self.useful_threads(work))
        imbalance = 1.0
        if 0 < work.programs < math.inf:  # the last round of programs may leave cores idle
            imbalance = math.ceil(work.programs / threads) * threads / work.programs
        overhead = work.launches * self.launch_seconds + work.statements * self.statement_seconds
        overhead += work.compiled * self.compile_statement_seconds / self.expected_calls
        return self.core_seconds(work) / threads * imbalance + overhead

    def objective(self, work: Work) -> float:
        """The score by which the planner ranks alternatives; lower wins."""
        return self.seconds(work)

    @staticmethod
    def calibrate() -> CostPolicy:
        """Measure this machine's CPU, which takes a few seconds. It should be otherwise idle."""
        # By name: measuring takes the whole compiler, which is built on this module.
        measured: CostPolicy = pkgutil.resolve_name("workbench.compiler.calibration:calibrate")()
        return measured

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the coefficients as JSON. A subclass's methods are not part of it."""
        text = _FORMAT.dumps({"coefficients": asdict(self)})
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read what `save` wrote. A coefficient that the file leaves out keeps its default."""
        named = f"The cost policy {os.fspath(path)!r}"
        data = _FORMAT.read(path, lambda problem: WorkbenchError(f"{named} {problem}."))
        coefficients = data.get("coefficients")
        if not isinstance(coefficients, dict):
            raise WorkbenchError(f'{named} has no mapping of "coefficients".')
        if unknown := sorted(coefficients.keys() - {coefficient.name for coefficient in fields(cls)}):
            raise WorkbenchError(f"{named} has coefficients that {cls.__name__} lacks: {', '.join(unknown)}.")
        return cls(**coefficients)


def _checked_coefficient(name: str, value: object) -> float:
    """As one of Python's own numbers. Tiles are reckoned from cores and cache sizes, so those become ints."""
    number = value.item() if isinstance(value, np.generic) else value
    may_be_zero = name.endswith("_seconds")
    if not (
        isinstance(number, int | float) and 0 <= number <= sys.float_info.max and (number or may_be_zero)
    ):
        least = "0 or more" if may_be_zero else "positive"
        raise WorkbenchError(f"The cost policy's {name} must be finite and {least}, not {value!r}.")
    is_count = name in ("cores", "architecture", "threads_per_core")
    if is_count and number % 1:
        raise WorkbenchError(f"The cost policy's {name} must be a whole number, not {value!r}.")
    return (
        math.ceil(number) if is_count or name in ("l2_bytes", "l3_bytes", "shared_bytes_per_core") else number
    )


def score(policy: CostPolicy, work: Work) -> float:
    value = policy.objective(work.estimated())
    if not (isinstance(value, int | float | Real) and 0 <= float(value) < math.inf):
        raise WorkbenchError(
            f"The cost policy scored {work} as {value!r}; a score is finite and not negative."
        )
    return float(value)
