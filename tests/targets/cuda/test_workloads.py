import pytest

from tests.targets.cuda.running import assert_agrees
from workbench.evidence.workloads import SMALL, WORKLOADS


@pytest.mark.parametrize("name", WORKLOADS)
@pytest.mark.sample(2)
def test_a_small_workload_agrees_with_numpy(cupy, name):
    workload = WORKLOADS[name]
    assert_agrees(cupy, workload.function, *workload.inputs(scale=SMALL))
