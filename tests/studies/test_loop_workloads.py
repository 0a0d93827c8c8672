import pytest

import workbench as wb
from workbench.evidence.checking import Reference
from workbench.evidence.workloads import SMALL, select


@pytest.mark.parametrize("case", select(["loops"]), ids=lambda case: case.name)
def test_it_compiles_whole_and_matches_numpy(case):
    args = case.inputs(scale=SMALL)
    fused = wb.fuse(case.function, fallback="error")
    verdict = Reference(case.function, args).check(fused)
    assert verdict.ok, verdict.detail
    assert fused.explain(*args).fallbacks == []
