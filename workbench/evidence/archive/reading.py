"""`Archive`: archived runs as DataFrames. Reading never executes anything that a run holds."""

import copy
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from workbench.errors import ArchiveError
from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.verification import verify
from workbench.evidence.gates import compares_with_itself
from workbench.process.forks import cached_property
from workbench.spelling import suggestion

if TYPE_CHECKING:
    import pandas as pd

_Field = TypeVar("_Field", str, dict[str, Any], list[Any])

#: What reading a run can raise. A failed run is only known to be unchanged, so it may hold anything.
UNREADABLE = (ArchiveError, OSError, LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


@dataclass(frozen=True)
class StoredRun:
    """One folder of an archive, whatever state it is in."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name.removesuffix(layout.PARTIAL)

    def name_in(self, root: Path) -> str:
        """Its id, with more where another run under `root` could have the same, as a copy does."""
        place = Path(os.path.relpath(self.folder, root))
        if place == Path(self.id):
            return self.id
        return f"{self.id}-{layout.sha256(os.fsencode(place))[:6]}"

    @cached_property
    def problems(self) -> list[str]:
        return [] if layout.is_partial(self.folder) else verify(self.folder)

    @cached_property
    def manifest(self) -> Json:
        """The manifest; the draft of an unfinished run; nothing if neither can be trusted."""
        try:
            if layout.is_partial(self.folder):
                return layout.read_json(self.folder / layout.DRAFT)
            return layout.read_manifest(self.folder)
        except ArchiveError:
            return {}

    def field(self, name: str, kind: type[_Field]) -> _Field:
        """A field of the manifest, or an empty one where a draft lacks it or holds something else."""
        value = self.manifest.get(name)
        return value if isinstance(value, kind) else kind()

    @property
    def status(self) -> str:
        """`complete`, `failed`, `unfinished` (running, or killed) or `damaged`."""
        if layout.is_partial(self.folder):
            return "unfinished"
        return "damaged" if self.problems else str(self.manifest["status"])

    @cached_property
    def results(self) -> Json:
        """Empty unless the run is sealed and unchanged."""
        if self.status in ("unfinished", "damaged"):
            return copy.deepcopy(layout.EMPTY_RESULTS)
        return layout.read_json(self.folder / layout.RESULTS)

    def read_text(self, name: str) -> str:
        """A file that the results name, such as a kernel's source, with its line ends as they are."""
        return layout.member(self.folder, name).read_bytes().decode()


def _frame(records: Iterator[Json], *columns: str) -> "pd.DataFrame":
    import pandas as pd

    rows = list(records)
    return pd.DataFrame(rows) if rows else pd.DataFrame(columns=list(columns))


class Archive:
    """The runs under `path`, as they are when first read.

    `runs` lists them all. The other tables take in only complete runs that verify.
    `archive[id]` is one run; any part of the id that fits only one will do.
    """

    def __init__(self, path: str | Path = layout.DEFAULT_ROOT) -> None:
        self.path = Path(path)
        self._runs = [StoredRun(folder) for folder in layout.find_runs(self.path.expanduser())]

    def __iter__(self) -> Iterator[StoredRun]:
        return iter(self._runs)

    def __len__(self) -> int:
        return len(self._runs)

    def __getitem__(self, name: str) -> StoredRun:
        found = [run for run in self if run.id == name] or [run for run in self if name in run.id]
        if len(found) == 1:
            return found[0]
        if found:
            raise ArchiveError(f"{name!r} fits {len(found)} runs, the latest being {found[-1].id}")
        raise ArchiveError(
            f"There is no run {name!r} in {self.path}. {suggestion(name, [run.id for run in self][-20:])}"
        )

    def _entries(self, kind: str) -> Iterator[tuple[str, Any]]:
        return ((run.id, entry) for run in self if run.status == "complete" for entry in run.results[kind])

    @property
    def runs(self) -> "pd.DataFrame":
        fields = ("experiment", "started", "parameters", "command", "error")
        rows = (
            {"run": run.id, "status": run.status, **{field: run.manifest.get(field) for field in fields}}
            for run in self
        )
        return _frame(rows, "run", "status", *fields)

    @property
    def results(self) -> "pd.DataFrame":
        """Each variant of each comparison: its median `seconds`, `ratio` to the baseline and `check`."""
        keys = ("case", "threads", "repetition", "baseline")
        rows = (
            {"run": run, **{key: entry[key] for key in keys}, **entry["labels"], **variant}
            for run, entry in self._entries("comparisons")
            for variant in entry["variants"]
        )
        return _frame(rows, "run", *keys, "variant", "seconds", "ratio", "speedup")

    @property
    def samples(self) -> "pd.DataFrame":
        """Every raw timing."""
        rows = (
            {"run": run.id, **dict(zip(layout.SAMPLE_COLUMNS, row, strict=True))}
            for run in self
            if run.status == "complete"
            for row in layout.read_json(run.folder / layout.SAMPLES)["rows"]
        )
        return _frame(rows, "run", *layout.SAMPLE_COLUMNS)

    @property
    def gates(self) -> "pd.DataFrame":
        """`value` is the measured ratio of times. `speedup` is its inverse, or 1 for the same executable."""
        keys = ("name", "variant", "against", "aggregation", "value", "at_most", "passed")

        def row(run: StoredRun, gate: Json) -> Json:
            is_same = compares_with_itself(gate, run.results["plans"])
            speedup = gate["value"] and (1.0 if is_same else 1 / gate["value"])
            stored = {key: gate[key] for key in keys}
            return {"run": run.id, **stored, "speedup": speedup, "same_executable": is_same}

        rows = (row(run, gate) for run in self if run.status == "complete" for gate in run.results["gates"])
        return _frame(rows, "run", *keys, "speedup", "same_executable")

    @property
    def kernels(self) -> "pd.DataFrame":
        """Every launch of every plan. `archive[run].read_text(source)` is its text."""
        rows = (
            {"run": run, "case": plan["case"], "variant": plan["variant"], **kernel}
            for run, plan in self._entries("plans")
            for kernel in plan["kernels"]
        )
        return _frame(rows, "run", "case", "variant", "name", "source")

    def table(self, name: str) -> "pd.DataFrame":
        """The rows of every table that an experiment stored under `name`."""
        tables = [
            (run, self[run].results["tables"][name]) for run, key in self._entries("tables") if key == name
        ]
        if not tables:
            known = sorted({key for _, key in self._entries("tables")})
            raise ArchiveError(f"No run has a table {name!r}. {suggestion(name, known)}")
        return _frame(({"run": run, **row} for run, rows in tables for row in rows), "run")

    def verify(self) -> list[str]:
        """Every problem of every run, read afresh, each naming its file."""
        return [problem for run in self for problem in StoredRun(run.folder).problems]

    def __repr__(self) -> str:
        return f"Archive({str(self.path)!r}) with {len(self)} runs"

    def _repr_html_(self) -> str:
        return self.runs[["run", "experiment", "status", "started"]].to_html(index=False, max_rows=40)
