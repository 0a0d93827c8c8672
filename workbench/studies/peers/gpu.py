"""The benchmark on a GPU: against eager CuPy, `cupy.fuse`, `torch.compile` and a copy, by device events."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evidence.archive import Run
from workbench.evidence.arguments import same_bits, to_host
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.comparison import Comparison, compare_prepared, format_seconds
from workbench.evidence.gates import Gate
from workbench.evidence.rebinding import rebind
from workbench.evidence.timing import Timed
from workbench.evidence.workloads import Workload
from workbench.frontends.nested import labelled_leaves, map_nested
from workbench.fused import fuse
from workbench.process.cores import default_threads
from workbench.runtime.cuda.device import current_device, require_cupy, seconds_on_device
from workbench.spelling import suggestion
from workbench.studies.peers.libraries import PEERS, Call

OURS = "workbench"
GPU_PEERS = ("cupy", "cupy.fuse", "inductor")

_SAMPLE_SECONDS = 0.02
_SHARE_OF_COPY = 0.9


class TimedOnDevice(Timed):
    def seconds_per_call(self, calls: int) -> float:
        return seconds_on_device(functools.partial(self.function, *self.args), calls)


def benchmark(
    run: Run, cases: Sequence[Workload], peers: Sequence[str], *, scale: float, seed: int, rounds: int
) -> None:
    """Declare the goals, then check, time and record every case."""
    for name in peers:
        if name not in GPU_PEERS:
            raise WorkbenchError(f"There is no GPU peer {name!r}. {suggestion(name, GPU_PEERS)}")
    run.note(f"Timed with device events on {current_device()}")
    threads, names = [default_threads()], [case.name for case in cases]
    if rows := [case.name for case in cases if case.group == "rows"]:
        run.declare(
            Gate("row kernels against a copy", OURS, ["copy"], rows, threads, at_most=1 / _SHARE_OF_COPY)
        )
    for name in peers:
        limit = 1.0 if name == "inductor" else None
        run.declare(Gate(f"worst case against {name}", OURS, [name], names, threads, at_most=limit))
    for case in cases:
        fused = fuse(case.function, target="cuda", fallback="error")
        comparison = _compare(run, case, fused, case.inputs(seed, scale), peers, rounds)
        run.add_plan(case.name, OURS, fused, case, seed=seed, scale=scale)
        run.record(case.name, comparison, group=case.group)
        times = (f"{name} {format_seconds(comparison.seconds(name))}" for name in comparison.variants)
        print(f"{case.name}: {', '.join(times)}", flush=True)


def _compare(
    run: Run,
    case: Workload,
    fused: Callable[..., Any],
    args: tuple[Any, ...],
    peers: Sequence[str],
    rounds: int,
) -> Comparison:
    cupy, reference = require_cupy(), Reference(case.function, args)
    timed: dict[str, Timed] = {}
    checks: dict[str, Verdict] = {}

    def admit(name: str, call: Call) -> None:
        result, after = map_nested(_downloaded, (call.function(*call.args), call.args))
        verdict = reference.judge(result, after)
        if verdict.grade == "wrong":
            raise WorkbenchError(f"{name} gives a wrong answer on {case.name}: {verdict.detail}")
        if not all(map(same_bits, _arrays(after), _arrays(args))):
            raise WorkbenchError(f"{case.name} writes to its arguments, so its calls cannot be repeated")
        timed[name], checks[name] = TimedOnDevice(*call), verdict

    admit(OURS, Call(fused, _uploaded(args)))
    for name in peers:
        try:
            admit(name, _peer(name, case, args))
        except Exception as error:  # `cupy.fuse`, above all, cannot express many of the cases
            run.note(f"{name} is skipped on {case.name}: {type(error).__name__}: {str(error)[:200]}")
    moved = sum(array.nbytes for array in _arrays((args, reference.result)))
    timed["copy"] = TimedOnDevice(cupy.copyto, tuple(cupy.empty(moved // 2, np.uint8) for _ in range(2)))
    return compare_prepared(timed, checks, rounds=rounds, sample_seconds=_SAMPLE_SECONDS)


def _peer(name: str, case: Workload, args: tuple[Any, ...]) -> Call:
    if name == "inductor":
        call = PEERS[name].prepare(case, args, default_threads())
        assert call is not None
        return Call(call.function, map_nested(lambda x: x.cuda() if hasattr(x, "cuda") else x, call.args))
    cupy = require_cupy()
    eager = rebind(case.function, lambda value: cupy if value is np else value)
    return Call(cupy.fuse(eager) if name == "cupy.fuse" else eager, _uploaded(args))


def _arrays(tree: Any) -> list[Any]:
    return [leaf for _, leaf in labelled_leaves(tree) if isinstance(leaf, np.ndarray)]


def _uploaded(args: tuple[Any, ...]) -> tuple[Any, ...]:
    cupy = require_cupy()
    return tuple(map_nested(lambda x: cupy.asarray(x) if isinstance(x, np.ndarray) else x, args))


def _downloaded(value: Any) -> Any:
    return value.cpu().numpy() if hasattr(value, "cpu") else to_host(value)
