"""Compiles, checks and times candidates, on private copies of the caller's arrays."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from workbench import runtime
from workbench.evidence.arguments import taking_keywords_last
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.comparison import Comparison, compare_prepared, timed_with_reset
from workbench.evidence.private_call import PrivateCall
from workbench.evidence.timing import Timed
from workbench.frontends.capture import TracedCall
from workbench.fused import Fused, function_of, options_of, trace_call, with_options
from workbench.ir.executable import Executable
from workbench.process.cores import available_cores
from workbench.process.forks import cached_property
from workbench.searching.space import Space

#: Short samples in many rounds pair better on a busy machine than long ones in few.
_SAMPLE_SECONDS = 0.002


class Checked(NamedTuple):
    verdict: Verdict
    timed: Timed


def can_run(call: TracedCall, target: str | None) -> bool:
    """Whether the call has values, and has them where the target's kernels can reach them."""
    return not call.guards.is_abstract and (target != "cuda" or call.on_device)


class Bench:
    def __init__(
        self,
        fused: Fused,
        args: Sequence[Any],
        objective: str,
        workers: int | None = None,
        kwargs: Mapping[str, Any] | None = None,
    ) -> None:
        if not isinstance(fused, Fused):
            raise TypeError(f"Give a fused function, such as wb.fuse(f), not {type(fused).__name__}")
        if not isinstance(args, tuple | list):
            raise TypeError(f"args must be a tuple of arguments, such as (x,), not {type(args).__name__}")
        if objective not in ("time", "estimate"):
            raise ValueError(f"objective must be 'time' or 'estimate', not {objective!r}")
        self.fused, self.args, self.kwargs = fused, tuple(args), dict(kwargs or {})
        self._workers = workers or available_cores()
        self._theirs = trace_call(fused, self.args, self.kwargs)
        self.space = Space(self._theirs.graph, options_of(fused, self._theirs))
        self.departs_from_release = self._theirs.departs_from_release
        self.can_run = can_run(self._theirs, self.space.options.target)
        if objective == "time" and not self.can_run:
            raise TypeError("Nothing can be timed without arrays on the target: pass objective='estimate'")

    @cached_property
    def _ours(self) -> PrivateCall:
        ours = PrivateCall(self.fused, self.args, self.kwargs)
        ours.require_apart_from(self._theirs)
        return ours

    @cached_property
    def reference(self) -> Reference:
        self._ours  # noqa: B018 (refuses a function that would change the caller's arrays, before it runs)
        function = function_of(self.fused)
        if self.space.fixed:  # the recipe asks for another answer than NumPy's
            start = with_options(self.fused)
            function = lambda *args, **kwargs: start(*args, **kwargs)  # noqa: E731 (a `Fused` would run eagerly)
        if self.kwargs:
            return Reference(taking_keywords_last(function), (*self.args, self.kwargs))
        return Reference(function, self.args)

    def compile(self, executables: Sequence[Executable]) -> list[runtime.Runner | Exception]:
        """In parallel. Every compiler has ended by the time this returns, so none disturbs a timing."""
        # CUDA sources are compiled as they load.
        sources = dict.fromkeys(s for each in executables if each.target == "cpu" for s in each.sources)
        pool = ThreadPoolExecutor(self._workers)
        try:
            builds = {source: pool.submit(runtime.build, [source]) for source in sources}
            errors = {source: build.exception() for source, build in builds.items()}
        finally:
            pool.shutdown(cancel_futures=True)
        programs: list[runtime.Runner | Exception] = []
        for executable in executables:
            try:
                if failure := next(filter(None, map(errors.get, executable.sources)), None):
                    raise failure
                programs.append(runtime.load(executable, self.space.options.threads))
            except Exception as error:
                programs.append(error)
        return programs

    def check(self, runner: runtime.Runner | Exception) -> Checked:
        """Judge the whole output of a run from poisoned buffers. Raises what compiling or running raised."""
        if isinstance(runner, Exception):
            raise runner
        ours = self._ours
        try:
            verdict = self.reference.judge(ours.run(runner.run_poisoned), ours.args, ours.captured)
        finally:
            timed = timed_with_reset(ours.call.adapt(runner), tuple(ours.call.given), ours.originals)
        return Checked(verdict, timed)

    def compare(self, variants: dict[str, Checked], rounds: int) -> Comparison:
        """The first variant is the baseline."""
        timed = {name: checked.timed for name, checked in variants.items()}
        checks = {name: checked.verdict for name, checked in variants.items()}
        try:
            return compare_prepared(timed, checks, rounds=rounds, sample_seconds=_SAMPLE_SECONDS)
        finally:
            _restore(timed.values())

    def one_call(self, checked: Checked) -> float:
        """Its seconds."""
        try:
            with np.errstate(all="ignore"):
                return checked.timed.seconds_per_call(1)
        finally:
            _restore([checked.timed])


def _restore(calls: Iterable[Timed]) -> None:
    """Put back the arguments that these calls write."""
    for call in calls:
        if call.reset:
            call.reset()
