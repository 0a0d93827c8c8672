"""Writes one run. It stays in a `.partial` folder until it is sealed, as complete or as failed."""

import copy
import dataclasses
import json
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

from workbench.errors import ArchiveError
from workbench.evidence import environment
from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.plans import describe_plan, parts_of
from workbench.evidence.archive.privacy import anonymous
from workbench.evidence.archive.verification import content_problems
from workbench.evidence.archive.watching import Watcher
from workbench.evidence.archive.workload_files import redraw, remarks
from workbench.evidence.comparison import Comparison
from workbench.evidence.gates import Gate, Point, compares_with_itself
from workbench.evidence.workloads.workload import Workload
from workbench.fused import Fused, FusedCall
from workbench.process.cores import default_threads

if TYPE_CHECKING:
    import pandas as pd

_LONGEST_ERROR = 4000


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _command(target: str, parameters: Mapping[str, Any]) -> str:
    words = ["workbench", "run", target]
    for name, value in parameters.items():
        words += ["-p", name, value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))]
    return shlex.join(words)


def begin(root: Path, target: str, parameters: Mapping[str, Any], fields: Json | None = None) -> Path:
    """A new `.partial` folder for the experiment that `workbench run TARGET` runs.

    `fields` go into the manifest, such as a sweep's `sweep` and `sweep_point`.
    """
    experiment = Path(target).stem
    slug = re.sub(r"[^\w-]+", "_", experiment, flags=re.ASCII)[:60]
    name = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{slug}-{os.urandom(3).hex()}"
    folder = root / f"{name}{layout.PARTIAL}"
    parameters = anonymous(dict(parameters))
    draft = {
        "id": name,
        "experiment": experiment,
        "status": "unfinished",
        "error": None,
        "started": _now(),
        "finished": None,
        "parameters": parameters,
        "command": _command(anonymous(target), parameters),
        "sweep_point": None,
        **anonymous(fields or {}),
        **anonymous(environment.describe()),
        "code": {"workbench": {"before": environment.digest_of_files(environment.package_code())}},
    }
    try:
        folder.mkdir(parents=True)
        layout.write_bytes(folder / layout.DRAFT, layout.encode(layout.MANIFEST_FILE.with_header(draft)))
        layout.write_bytes(folder / ".gitattributes", b"* -text\n")  # git on Windows would convert line ends
    except OSError as error:
        raise ArchiveError(f"No run can be written in {root}: {error.strerror}") from None
    _write_results(folder, layout.EMPTY_RESULTS, [])
    return folder


def seal(folder: Path, error: str | None = None) -> Path:
    """Hash every file and give the folder its final name. A run whose contents do not verify is failed."""
    manifest = layout.read_json(folder / layout.DRAFT)
    manifest["code"]["workbench"]["after"] = environment.digest_of_files(environment.package_code())
    if error is None:
        error = "\n".join(content_problems(folder, manifest)).replace(f"{folder}{os.sep}", "") or None
    names = [name for name in layout.files_of(folder) if name != layout.DRAFT]
    manifest |= {
        "status": "complete" if error is None else "failed",
        "error": error and anonymous(error)[:_LONGEST_ERROR],
        "finished": _now(),
        "files": {name: layout.sha256((folder / name).read_bytes()) for name in names},
    }
    content = layout.encode(manifest)
    layout.write_bytes(folder / layout.MANIFEST, content)
    layout.write_bytes(folder / layout.MANIFEST_DIGEST, layout.digest_line(content))
    (folder / layout.DRAFT).unlink()
    for name in layout.MANIFEST, layout.MANIFEST_DIGEST, *names:
        with (folder / name).open("rb") as stream:
            os.fsync(stream.fileno())  # or a power cut could leave the final name on empty files
    return folder.rename(folder.with_name(manifest["id"]))


def _write_results(folder: Path, results: Json, rows: list[list[Any]]) -> None:
    samples = layout.RUN_FILE.with_header({"columns": layout.SAMPLE_COLUMNS, "rows": rows})
    layout.write_bytes(folder / layout.SAMPLES, layout.encode(samples))
    layout.write_bytes(folder / layout.RESULTS, layout.encode(anonymous(results)))


class Run:
    """Collects the evidence of one experiment. A notebook gets one from `workbench.evidence.batch.start`.

        with Run.create("artifacts", "my_experiment", {"seed": 0}) as run:
            run.declare(Gate("no slower", "fused", ["numpy"], ["softmax"], [2], at_most=1.0))
            run.add_plan("softmax", "fused", fused, workload, seed=0)
            run.record("softmax", wb.compare({"numpy": workload.function, "fused": fused}, args), threads=2)

    Everything is on disk as soon as it is added, so a failed run keeps what it had.
    """

    def __init__(self, folder: Path) -> None:
        """Continue the run that `begin` made in `folder`."""
        self.folder = folder.resolve()
        self.is_finished = False
        self._results = copy.deepcopy(layout.EMPTY_RESULTS)
        self._rows: list[list[Any]] = []
        self._gates: list[tuple[Gate, int]] = []
        self._comparisons: dict[Point, Comparison] = {}
        self._watcher = Watcher()

    @classmethod
    def create(cls, root: str | Path, experiment: str, parameters: Mapping[str, Any]) -> Self:
        return cls(begin(Path(root), experiment, parameters))

    def declare(self, gate: Gate) -> None:
        """Commit to a gate or a headline figure. None of its cases may have been recorded yet."""
        if seen := sorted({point.case for point in self._comparisons}.intersection(gate.cases)):
            raise ArchiveError(
                f"The gate {gate.name!r} comes too late: {', '.join(seen)} was measured already"
            )
        self._gates.append((gate, len(self._rows)))
        self._save()

    def record(
        self,
        case: str,
        comparison: Comparison,
        *,
        threads: int | None = None,
        repetition: int = 0,
        **labels: Any,
    ) -> None:
        """Keep a comparison's raw samples and summary. `labels`, such as a group, become columns."""
        point = Point(case, threads or default_threads(), repetition)
        if point in self._comparisons:
            raise ArchiveError(f"{point} is recorded already. Give a further measurement another repetition")
        entry = {
            **point._asdict(),
            "labels": labels,
            "baseline": comparison.baseline,
            "variants": comparison.records(),
        }
        self._results["comparisons"].append(json.loads(json.dumps(entry, allow_nan=False)))
        self._comparisons[point] = comparison
        # Names are cleaned as they are in the results, or the two files would not fit each other.
        self._rows += anonymous([[*point, *sample] for sample in comparison.rows])
        self._save()

    def add_plan(
        self,
        case: str,
        variant: str,
        fused: Fused,
        inputs: Workload | Sequence[Any],
        *,
        seed: int = 0,
        scale: float = 1.0,
    ) -> Json:
        """Keep the recipe, executable and sources behind a variant, and return the plan's entry.

        Given a workload, a replay draws its inputs again from `seed` and `scale`. Given plain arguments,
        small arrays are stored and large ones are known by their hashes only.
        A function that runs in parts is called once, on copies, and gets a plan for each part.
        """
        earlier = [plan for plan in self._results["plans"] if plan["case"] == case]
        if any(plan["variant"] in (variant, f"{variant}: {plan.get('part')}") for plan in earlier):
            raise ArchiveError(f"The run has a plan {variant!r} for {case!r} already")
        self._require_open()
        workload = inputs if isinstance(inputs, Workload) else None
        args = redraw(inputs, seed, scale) if isinstance(inputs, Workload) else tuple(inputs)

        def add(variant: str, call: FusedCall, **more: str) -> Json:
            entry, files = describe_plan(*call, workload, seed, scale)
            for name, content in files.items():
                layout.write_bytes(self.folder / name, content)
            if workload:
                self._add_workload(workload, entry["workload"])
            self._results["plans"].append({"case": case, "variant": variant, **entry, **more})
            self._save()
            return entry

        if (parts := parts_of(fused, args)) is None:
            return add(variant, FusedCall(fused, args))
        entries = {name: add(f"{variant}: {name}", call, part=name) for name, call in parts.items()}
        return {
            "parts": entries,
            "kernels": [kernel for entry in entries.values() for kernel in entry["kernels"]],
            "fallbacks": sum(entry["fallbacks"] for entry in entries.values()),
        }

    def _add_workload(self, workload: Workload, entry: Json) -> None:
        """Watch a user's files, and note once what a reader must know about them."""
        notes = [workload.scale_warning] if entry["scale"] != 1 and not workload.takes_scale else []
        if workload.dependencies:
            self._watcher.add_workload(workload.dependencies)
            if all(plan["workload"] != entry for plan in self._results["plans"]):
                notes += remarks(self.folder, entry)
        elif workload.file:
            self.watch(workload.file)
        for text in notes:
            if text not in self._results["notes"]:
                self.note(text)

    def add_table(self, name: str, table: "pd.DataFrame | list[Json]") -> None:
        """Keep any other figures, as a DataFrame or a list of rows. A named index becomes a column."""
        if isinstance(table, list):
            text = json.dumps(table, allow_nan=False)
        else:
            flat = table.reset_index(drop=not any(table.index.names))
            text = flat.to_json(orient="records", double_precision=15, default_handler=str)
        self._results["tables"][name] = json.loads(text)
        self._save()

    def note(self, text: str) -> None:
        """Say something that a reader of the figures must know, such as what was skipped."""
        print(text, flush=True)
        self._results["notes"].append(text)
        self._save()

    def watch(self, file: Path) -> None:
        """Fail the run if this file changes before it finishes, as for the package and for workloads."""
        self._watcher.add_file(file.resolve())

    @property
    def gates(self) -> list[Json]:
        """Each declared gate with its `value`, whether it `passed` and the `ratios` behind that."""
        gates = [
            {**dataclasses.asdict(gate), "declared_at_row": row, **gate.evaluate(self._comparisons)}
            for gate, row in self._gates
        ]
        plans = self._results["plans"]
        return [gate | {"same_executable": compares_with_itself(gate, plans)} for gate in gates]

    def finish(self, error: str | None = None) -> None:
        """Seal the run, which moves `folder`. Raises if it was meant to be complete and is not."""
        self._stop_writing()
        self.folder = seal(self.folder, error)
        if error is None and (problem := layout.read_manifest(self.folder)["error"]):
            raise ArchiveError(f"{self.folder} is marked failed:\n{problem}")

    def _stop_writing(self) -> None:
        self._require_open()
        self.is_finished = True
        draft = layout.read_json(self.folder / layout.DRAFT)
        draft["code"] |= self._watcher.entries(draft["id"])
        layout.write_bytes(self.folder / layout.DRAFT, layout.encode(draft))

    def _require_open(self) -> None:
        if self.is_finished:
            raise ArchiveError("This run is finished and cannot change. Start a new one")

    def _save(self) -> None:
        self._require_open()
        _write_results(self.folder, self._results | {"gates": self.gates}, self._rows)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        if not self.is_finished:
            self.finish(f"{kind.__name__}: {error}" if kind else None)
