"""Times several calls in order-balanced, interleaved rounds, and keeps every sample."""

import gc
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from workbench.errors import WorkbenchError

#: With fewer rounds, even the full range of the ratios is no 95% interval for their median.
FEWEST_ROUNDS = 6
MOST_ROUNDS = 10_000

_LONGEST_SETTLE = 0.25
_BLIND_SETTLE = 0.02
#: Next to a call this long, cold caches and sleeping threads do not count.
_NEEDS_NO_WARM_UP = 1.0


class Sample(NamedTuple):
    round: int
    position: int  # within the round
    variant: str
    calls: int
    seconds: float  # per call


@dataclass(frozen=True)
class Timed:
    """A call to be timed. `reset` runs before each call, off the clock; `wait` ends a batch, on it."""

    function: Callable[..., Any]
    args: tuple[Any, ...] = ()
    reset: Callable[[], None] | None = None
    wait: Callable[[], None] | None = None

    def seconds_per_call(self, calls: int) -> float:
        if self.reset is None:
            return self._batch(calls) / calls
        total = 0.0
        for _ in range(calls):
            self.reset()
            total += self._batch(1)
        return total / calls

    def _batch(self, calls: int) -> float:
        function, args = self.function, self.args
        if self.wait:
            self.wait()
        start = time.perf_counter_ns()
        for _ in repeat(None, calls):
            function(*args)
        if self.wait:
            self.wait()
        return max(time.perf_counter_ns() - start, 1) * 1e-9


def balanced_orders(count: int, rounds: int) -> list[list[int]]:
    """At least `rounds` orders, in which each of `count` variants takes each position equally often.

    They are rows of a Williams square and its mirror image, so that who follows whom is balanced too.
    """
    first = [(step + 1) // 2 if step % 2 else -(step // 2) for step in range(count)]
    square = [[(variant + shift) % count for variant in first] for shift in range(count)]
    blocks = math.ceil(max(rounds, FEWEST_ROUNDS) / count)
    return [row[:: -1 if block % 2 else 1] for block in range(blocks) for row in square]


def measure(variants: Mapping[str, Timed], rounds: int, sample_seconds: float) -> list[Sample]:
    """One sample for each variant and round: the mean of as many calls as fill `sample_seconds`."""
    if not 1 <= rounds <= MOST_ROUNDS:
        raise WorkbenchError(f"rounds must be between 1 and {MOST_ROUNDS}, not {rounds}")
    if not 0 < sample_seconds <= 60:
        raise WorkbenchError(f"sample_seconds must be above 0 and at most 60, not {sample_seconds}")
    names, samples = list(variants), []
    with _without_collection():
        estimates = {name: _estimate(variants[name], sample_seconds) for name in names}
        for number, order in enumerate(balanced_orders(len(names), rounds)):
            for position, name in enumerate(names[index] for index in order):
                calls = max(1, round(sample_seconds / estimates[name]))
                _settle()
                if estimates[name] < _NEEDS_NO_WARM_UP:  # wakes its own threads and fills the caches
                    variants[name].seconds_per_call(max(1, calls // 2))
                samples.append(Sample(number, position, name, calls, variants[name].seconds_per_call(calls)))
            gc.collect(0)
    return samples


def seconds_from_process(*arguments: str, **settings: str) -> float:
    """The figure that a new Python prints last, given these arguments and environment variables."""
    return float(output_of_process(*arguments, **settings).split()[-1])


def output_of_process(*arguments: str, **settings: str) -> str:
    process = subprocess.run(
        [sys.executable, *arguments], env=os.environ | settings, capture_output=True, text=True
    )
    if process.returncode:
        raise WorkbenchError(f"A measuring process failed:\n{process.stderr[-2000:]}")
    return process.stdout


def _estimate(variant: Timed, sample_seconds: float) -> float:
    _settle()
    variant.seconds_per_call(1)  # may compile
    calls = 1
    while (seconds := variant.seconds_per_call(calls)) * calls < sample_seconds / 4:
        calls *= 4
    return seconds if seconds > _NEEDS_NO_WARM_UP else min(seconds, variant.seconds_per_call(calls))


@contextmanager
def _without_collection() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _settle() -> None:
    """Wait for other threads to sleep: OpenMP, XLA and OpenBLAS workers spin for a while after a call."""
    if not os.path.isdir("/proc/self/task"):
        time.sleep(_BLIND_SETTLE)
        return
    deadline = time.perf_counter() + _LONGEST_SETTLE
    while _a_pool_is_spinning() and time.perf_counter() < deadline:
        time.sleep(0.001)


def _a_pool_is_spinning() -> bool:
    python_threads = {str(thread.native_id) for thread in threading.enumerate()}
    for task in set(os.listdir("/proc/self/task")) - python_threads:
        with suppress(OSError):  # the thread has ended
            if Path(f"/proc/self/task/{task}/stat").read_bytes().rpartition(b") ")[2].startswith(b"R"):
                return True
    return False
