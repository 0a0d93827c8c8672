"""Rebuilds a run's executables from their archived sources, checks them and times them again."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median
from typing import Any

from workbench.errors import ArchiveError, WorkbenchError
from workbench.evidence.archive import conditions
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.plans import array_digest, parts_of, restore_input, restore_result
from workbench.evidence.archive.reading import StoredRun
from workbench.evidence.archive.workload_files import redraw, restored
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference
from workbench.evidence.comparison import compare_prepared, timed_with_reset
from workbench.frontends.nested import labelled_leaves
from workbench.fused import function_of, fuse
from workbench.ir.executable import Executable
from workbench.ir.executable_json import executable_from_json
from workbench.process.cores import available_cores, default_threads
from workbench.runtime import Runner, load

#: These bear on a rebuilt executable, as the hardware does. The versions of peer libraries do not.
_SOFTWARE = ("threads", "compiler", "compiler flags", "numpy")


@dataclass(frozen=True)
class Replayed:
    """One plan at one thread count. Without `seconds`, `detail` says why it was not timed."""

    case: str
    variant: str
    threads: int
    detail: str
    failed: bool = False
    archived_seconds: float | None = None
    seconds: float | None = None
    is_comparable: bool = True  # the two times come from the same hardware, with enough cores


def caveats(run: StoredRun) -> list[str]:
    """Sentences on why times here may differ from those of a complete run."""
    found = conditions.differences(run.manifest)
    listing = conditions.listing(found, conditions.HARDWARE + _SOFTWARE)
    if conditions.is_same_hardware(found):
        return [f"Conditions differ from the archived run's ({listing})."] if listing else []
    sentences = [f"This run was made for another processor ({listing}), so the times cannot be compared."]
    archived_bits, bits = found.get("vector bits", (0, 0))
    if archived_bits > bits:
        sentences.append(
            f"Its kernels are written for {archived_bits}-bit vectors, which the compiler has to break up "
            f"for the {bits}-bit ones here. That can be far slower than a plan made here."
        )
    return [*sentences, f"To measure this machine: {run.manifest['command']}"]


def replay(run: StoredRun, rounds: int = 12) -> Iterator[Replayed]:
    """Verify `run`, then replay each plan. Archived code runs. Only to reach a part is anything traced."""
    if run.status != "complete":
        raise ArchiveError("\n".join([f"{run.id} is {run.status}, so it cannot be replayed.", *run.problems]))
    if not run.results["plans"]:
        raise ArchiveError(f"{run.id} holds no executable to replay")
    same_hardware = conditions.is_same_hardware(conditions.differences(run.manifest))
    for plan in run.results["plans"]:
        archived: dict[int, list[float]] = {}
        for entry in run.results["comparisons"]:
            for row in entry["variants"]:
                if (entry["case"], row["variant"]) == (plan["case"], plan["variant"]):
                    archived.setdefault(entry["threads"], []).append(row["seconds"])
        for threads, times in (archived or {default_threads(): []}).items():
            detail, failed, seconds = _replay_plan(run, plan, threads, rounds)
            before = median(times) if times else None
            is_comparable = same_hardware and threads <= available_cores()
            yield Replayed(
                plan["case"], plan["variant"], threads, detail, failed, before, seconds, is_comparable
            )


def _replay_plan(run: StoredRun, plan: Json, threads: int, rounds: int) -> tuple[str, bool, float | None]:
    if plan["target"] != "cpu":
        return f"skipped: it is for {plan['target']}, and only CPU plans are replayed", False, None
    stored = json.loads(run.read_text(plan["executable"]))
    executable = executable_from_json(stored, lambda digest: run.read_text(f"sources/{digest}.c"))
    runner = load(executable, threads)
    if "inputs" not in plan or any(entry.keys() == {"sha256"} for entry in plan["inputs"]):
        return "rebuilt, but not run: its inputs were not stored", False, None
    if not plan["workload"]:
        return _check_and_time(plan, executable, runner, None, (), rounds)
    with ExitStack() as stack:
        try:
            workload = stack.enter_context(restored(run.folder.resolve(), plan["workload"]))
            args = redraw(workload, plan["workload"]["seed"], plan["workload"]["scale"])
            function = workload.function
            if "part" in plan:  # its arguments exist only once the program has run up to it
                if (found := (parts_of(fuse(function), args) or {}).get(plan["part"])) is None:
                    return "rebuilt, but not run: the function is divided in another way here", False, None
                function, args = function_of(found.fused), found.args
            reference = Reference(function, args)
        except Exception as error:  # the user's code can raise anything
            cause = error if isinstance(error, WorkbenchError) else f"{type(error).__name__}: {error}"
            return f"rebuilt, but its workload cannot be run here: {cause}", True, None
        return _check_and_time(plan, executable, runner, reference, args, rounds)


def _check_and_time(
    plan: Json,
    executable: Executable,
    runner: Runner,
    reference: Reference | None,
    args: tuple[Any, ...],
    rounds: int,
) -> tuple[str, bool, float | None]:
    own = private_copy(args)
    arguments = dict(labelled_leaves(own))
    inputs = [restore_input(*pair, arguments) for pair in zip(plan["inputs"], executable.inputs, strict=True)]
    same_inputs = list(map(array_digest, inputs)) == [entry["sha256"] for entry in plan["inputs"]]
    originals = private_copy(inputs)
    outputs = runner.run_poisoned(*inputs)
    same_bits = list(map(array_digest, outputs)) == plan["outputs"]
    detail = (
        "the archived bits" if same_bits else "other bits" if same_inputs else "other inputs than archived"
    )
    if reference is not None:
        verdict = reference.judge_parts(
            {path: restore_result(view, outputs) for path, view in plan["results"].items()}, own
        )
        if not verdict.ok:
            return verdict.detail, True, None
        detail += f", {'identical to NumPy' if verdict.grade == 'identical' else 'within the contract'}"
    elif not same_bits:
        return "other bits than archived, and there is no function to judge them by", True, None
    timed = timed_with_reset(runner, tuple(inputs), originals)
    comparison = compare_prepared({"replay": timed}, {}, rounds=rounds, sample_seconds=0.01)
    return detail, False, comparison.seconds("replay")
