"""Checks a run from its bytes alone. It executes nothing, and shares no arithmetic with the writer."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from workbench.errors import ArchiveError
from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json

#: (case, threads, repetition) -> variant -> round -> seconds
_Times = dict[tuple[str, int, int], dict[str, dict[int, float]]]

_NAMED_BY_CONTENT = ("sources/", "executables/", "recipes/", "workloads/")


def verify(folder: Path) -> list[str]:
    """What is wrong with a sealed run, each with its file. A failed run need only be unchanged."""
    try:
        manifest = layout.read_manifest(folder)
        problems = list(_file_problems(folder, manifest["files"]))
        if manifest["status"] not in ("complete", "failed"):
            problems.append(f"{folder / layout.MANIFEST}: has the unknown status {manifest['status']!r}")
        return problems or (content_problems(folder, manifest) if manifest["status"] == "complete" else [])
    except ArchiveError as error:
        return [str(error)]
    except OSError as error:
        return [f"{error.filename}: cannot be read ({error.strerror})"]
    except (KeyError, TypeError, AttributeError) as error:
        return [f"{folder / layout.MANIFEST}: is malformed ({type(error).__name__}: {error})"]


def content_problems(folder: Path, manifest: Json) -> list[str]:
    problems = [
        f"{folder / layout.MANIFEST}: the code of {name} changed during the run"
        for name, digests in manifest["code"].items()
        if digests["before"] != digests["after"]
    ]
    results, samples = (layout.read_json(folder / name) for name in (layout.RESULTS, layout.SAMPLES))
    try:
        rows = [dict(zip(samples["columns"], row, strict=True)) for row in samples["rows"]]
        if faults := list(_row_problems(rows)):
            return problems + [f"{folder / layout.SAMPLES}: {fault}" for fault in faults]
        times: _Times = defaultdict(lambda: defaultdict(dict))
        for row in rows:
            point = row["case"], row["threads"], row["repetition"]
            times[point][row["variant"]][row["round"]] = row["seconds"]
        faults = [*_summary_problems(results, times), *_plan_problems(folder, results)]
        faults += [fault for gate in results["gates"] for fault in _gate_problems(gate, times, rows)]
    except (LookupError, TypeError, ValueError, ArithmeticError) as error:
        faults = [f"is malformed, or does not fit {layout.SAMPLES} ({type(error).__name__}: {error})"]
    return problems + [f"{folder / layout.RESULTS}: {fault}" for fault in faults]


def _file_problems(folder: Path, listed: dict[str, str]) -> Iterator[str]:
    present = set(layout.files_of(folder))
    for name in sorted(present | listed.keys()):
        path = folder / name
        if name not in listed:
            yield f"{path}: is not in the manifest"
        elif name not in present:
            yield f"{path}: is missing"
        elif path.is_symlink() or not path.is_file():
            yield f"{path}: is not a plain file"
        elif (digest := layout.sha256(path.read_bytes())) != listed[name]:
            yield f"{path}: was changed (its SHA-256 is not the manifest's)"
        elif name.startswith(_NAMED_BY_CONTENT) and not path.name.startswith(f"{digest}."):
            yield f"{path}: is not named by its SHA-256"


def _row_problems(rows: list[Json]) -> Iterator[str]:
    keys = Counter(
        (row["case"], row["threads"], row["repetition"], row["round"], row["variant"]) for row in rows
    )
    for (case, _, _, number, variant), count in keys.items():
        if count > 1:
            yield f"duplicate rows for case {case!r}, round {number}, variant {variant!r}"
    for row in rows:
        if not 0 < row["seconds"] < math.inf:
            yield f"case {row['case']!r}, variant {row['variant']!r} has the time {row['seconds']}"


def _ratios(variants: dict[str, dict[int, float]], variant: str, against: str) -> list[float]:
    return sorted(seconds / variants[against][number] for number, seconds in variants[variant].items())


def _differs(stated: Any, recomputed: Any) -> bool:
    if stated is None or recomputed is None:
        return stated is not recomputed
    return not math.isclose(stated, recomputed, rel_tol=1e-9)


def _summary_problems(results: Json, times: _Times) -> Iterator[str]:
    stated = {
        (entry["case"], entry["threads"], entry["repetition"]): entry for entry in results["comparisons"]
    }
    if len(stated) != len(results["comparisons"]):
        yield "a comparison is listed twice"
    for point in sorted(stated.keys() ^ times.keys()):
        yield f"case {point[0]!r} has {'no raw rows' if point in stated else 'raw rows but no summary'}"
    for point in sorted(stated.keys() & times.keys()):
        entry, variants = stated[point], times[point]
        rounds = set(range(len(variants[entry["baseline"]])))
        if {row["variant"] for row in entry["variants"]} != set(variants) or any(
            set(by_round) != rounds for by_round in variants.values()
        ):
            yield f"case {point[0]!r} lacks raw rows in {layout.SAMPLES} for some variant or round"
            continue
        for row in entry["variants"]:
            where = f"case {point[0]!r}, variant {row['variant']!r}"
            if row["check"] not in (None, "identical", "contract", "close"):
                yield f"{where} gave an invalid output"
            for name, value in _figures(variants, row["variant"], entry["baseline"]).items():
                if _differs(row[name], value):
                    yield f"{where} states {name} = {row[name]}, but the raw rows give {value}"


def _figures(variants: dict[str, dict[int, float]], variant: str, baseline: str) -> dict[str, float]:
    ratios = _ratios(variants, variant, baseline)
    count, cut, tail = len(ratios), -1, 0
    while (tail := tail + math.comb(count, cut + 1)) / 2**count <= 0.025:
        cut += 1
    return {
        "seconds": median(variants[variant].values()),
        "ratio": median(ratios),
        "speedup": 1 / median(ratios),
        "low": ratios[max(cut, 0)],
        "high": ratios[-1 - max(cut, 0)],
    }


def _plan_problems(folder: Path, results: Json) -> Iterator[str]:
    outside_contract = {
        (entry["case"], row["variant"])
        for entry in results["comparisons"]
        for row in entry["variants"]
        if row["check"] == "close"
    }
    for plan in results["plans"]:
        where = f"case {plan['case']!r}, variant {plan['variant']!r}"
        if plan["workload"] and (plan["case"], plan["variant"]) in outside_contract:
            yield f"{where} gave an invalid output: it is outside the numerical contract"
        for name in plan["recipe"], plan["executable"], *(kernel["source"] for kernel in plan["kernels"]):
            if not layout.member(folder, name).is_file():
                yield f"{where} needs {name}, which is missing"


def _gate_problems(gate: Json, times: _Times, rows: list[Json]) -> Iterator[str]:
    if any(row["case"] in gate["cases"] for row in rows[: gate["declared_at_row"]]):
        yield f"the gate {gate['name']!r} was declared after measuring"

    def ratio(case: str, threads: int) -> float | None:
        repetitions = []
        for repetition in range(gate["repetitions"]):
            variants = times.get((case, threads, repetition), {})
            rivals = [name for name in gate["against"] if name in variants]
            if gate["variant"] not in variants or not rivals:
                return None
            repetitions.append(max(median(_ratios(variants, gate["variant"], name)) for name in rivals))
        return median(repetitions)

    ratios = [ratio(case, threads) for case in gate["cases"] for threads in gate["threads"]]
    measured = [ratio for ratio in ratios if ratio is not None]
    value = None
    if len(measured) == len(ratios):
        geomean = math.exp(sum(map(math.log, measured)) / len(measured))
        value = {"worst": max(measured), "median": median(measured), "geomean": geomean}[gate["aggregation"]]
    passed = None if gate["at_most"] is None else value is not None and value <= gate["at_most"]
    if _differs(gate["value"], value) or gate["passed"] != passed:
        yield f"the gate {gate['name']!r} states {gate['value']} or a verdict unlike the raw rows' {value}"
    elif any(_differs(row["ratio"], ratio) for row, ratio in zip(gate["ratios"], ratios, strict=True)):
        yield f"the gate {gate['name']!r} states a ratio that the raw rows do not give"
