"""The hazard tests, with every plan that they run made for CUDA."""

import dataclasses
import functools

import pytest

from tests.hazards import test_sizes, test_values, test_writes
from tests.targets.cuda.running import run_executable
from workbench import compiler
from workbench.specializations import Specializations

pytestmark = pytest.mark.sample(3)

LEFT_OUT = {
    # About the runtime on a CPU
    "test_searching_and_explaining_leave_the_arguments_alone",
    "test_callers_in_several_threads_share_no_scratch",
    "test_a_parallel_kernel_runs_in_a_child_after_it_ran_in_the_parent",
    "test_a_gather_into_a_sum_is_never_stored",
    # Too large to emulate
    "test_a_sum_over_more_than_2_to_the_31_elements",
    "test_reads_and_writes_at_offsets_past_2_to_the_32",
}

for module in (test_sizes, test_values, test_writes):
    globals().update(
        {
            name: test
            for name, test in vars(module).items()
            if name.startswith("test_") and name not in LEFT_OUT
        }
    )


@pytest.fixture(autouse=True)
def _on_the_gpu(cupy, monkeypatch):
    def program_for(self, call):
        executable = compiler.executable_for(call.graph, dataclasses.replace(self.options, target="cuda"))
        run = functools.partial(run_executable, cupy, executable)
        return executable, lambda *inputs: run(inputs)

    monkeypatch.setattr(Specializations, "_runner_for", program_for)
