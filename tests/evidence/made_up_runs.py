"""Sealed runs whose timings are made up, so that every figure of them is known."""

import functools
import itertools
from datetime import UTC, datetime, timedelta
from unittest import mock

from workbench.evidence import environment
from workbench.evidence.archive import Archive, Run, layout
from workbench.evidence.archive.findings import read_finding
from workbench.evidence.archive.writing import begin
from workbench.evidence.comparison import CONTROL, Comparison
from workbench.evidence.gates import Gate
from workbench.evidence.timing import Sample

_minutes = itertools.count()
#: Hashing the package and asking git would be most of what such a run costs.
_quickly = mock.patch.multiple(environment, package_code=list, describe=functools.cache(environment.describe))


class _QuickRun(Run):
    finish = _quickly(Run.finish)


def comparison(spread=0.01, **seconds):
    """The first variant is the baseline. The others vary by `spread` either way from round to round."""
    baseline = next(iter(seconds))
    rows = [
        Sample(number, position, name, 1, time if name in (baseline, CONTROL) else time * (1 + step * spread))
        for number, step in enumerate([-1, 0, 0, 0, 0, 1])
        for position, (name, time) in enumerate((seconds | {CONTROL: seconds[baseline]}).items())
    ]
    return Comparison(baseline, tuple(rows), {})


@_quickly
def new_run(root, experiment="trial", parameters=None, **manifest):
    """Each starts a minute after the last. `manifest` replaces fields, such as `machine` or `sweep`."""
    folder = begin(root, experiment, parameters or {})
    started = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_minutes))
    draft = layout.read_json(folder / layout.DRAFT) | {"started": started.isoformat()} | manifest
    layout.write_bytes(folder / layout.DRAFT, layout.encode(draft))
    return _QuickRun(folder)


def speedup_run(root, speedup, parameters=None, experiment="trial", spread=0.01, **manifest):
    """The folder of a run whose one result is this speed-up."""
    with new_run(root, experiment, parameters, **manifest) as run:
        run.declare(Gate("fused against NumPy", "fused", ["numpy"], ["case"], [1]))
        run.record("case", comparison(spread, numpy=1e-3 * speedup, fused=1e-3), threads=1)
    return run.folder


def in_sweep(identity="abc", **axes):
    """A manifest's fields for a point of a sweep."""
    return {"sweep": {"id": identity, "name": "grid", "axes": axes}, "sweep_point": "key"}


def findings(root):
    return sorted(map(read_finding, Archive(root)), key=lambda finding: finding.started)
