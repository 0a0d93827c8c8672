import numpy as np

import workbench as wb
from workbench.evidence.checking import Reference


def normal(dtype, *shapes):
    rng = np.random.default_rng(len(shapes))
    return tuple(rng.standard_normal(shape).astype(dtype) for shape in shapes)


def assert_close(function, *args, **options):
    """Checks a call under the numerical contract, and returns its report."""
    fused = wb.fuse(function, fallback="error", **options)
    verdict = Reference(function, args).check(fused)
    assert verdict.ok, verdict.detail
    return fused.explain(*args)


def with_choice(function, args, option, choice):
    """A recipe that sets `option` wherever the default plan has it."""
    keys = [key for key in wb.fuse(function).explain(*args).recipe if key.endswith(f"/{option}")]
    assert keys, f"the plan has no {option}"
    return dict.fromkeys(keys, choice)


def decisions_of(report, family):
    return report.decisions[report.decisions.family == family]
