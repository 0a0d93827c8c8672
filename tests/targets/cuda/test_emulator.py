"""Faults planted in generated kernels, each of which the emulator must catch."""

import dataclasses

import numpy as np
import pytest

from tests.targets.cuda.emulator.kernels import KernelFault
from tests.targets.cuda.programs import centre_rows, integers
from tests.targets.cuda.running import explain, mapping_recipe, run_executable
from workbench.ir.executable import Source

X = integers(3, 300)


@pytest.fixture
def executable():
    recipe = mapping_recipe(centre_rows, [X], warps_per_row=2, rows_per_block=2, elements_per_thread=4)
    return explain(centre_rows, X, recipe=recipe).executable


def test_the_kernel_passes_as_generated(emulated, executable):
    for actual, expected in zip(run_executable(emulated, executable, [X]), centre_rows(X), strict=True):
        np.testing.assert_array_equal(actual, expected)


@pytest.mark.parametrize(
    ("sound", "faulty", "fault"),
    [
        ("= value;\n    __syncthreads();", "= value;", "order of threads"),
        ("__syncthreads();  // frees the slots", "", "order of threads"),
        ("const Offset i = program;", "const Offset i = program; if (!active) return;", "divergent barrier"),
        (
            "const Offset i = program;",
            "const Offset i = program; if (member == 5) return;",
            "divergent shuffle",
        ),
        ("j_first < 300", "j_first < 304", "out-of-bounds access"),
        ("active ? row : Offset(programs) - 1", "row", "out-of-bounds access"),
        ("exchange[4]", "exchange[1]", "out-of-bounds access"),
        ("stripe0[8]", "stripe0[4]", "out-of-bounds index"),
        ("&in0[i * 300 + j_first]", "&in0[i * 299 + j_first]", "misaligned access"),
        ("&out0[i * 300 + j_first]", "&out0[j_first]", "order of threads"),
        ("&in0[i * 300 + j_first]", "&in0[((i * 2000000000) & (member >> 9)) + j_first]", "signed overflow"),
    ],
    ids=[
        "no barrier before reading",
        "no barrier before writing again",
        "an idle row leaves early",
        "a lane leaves early",
        "a bad tail",
        "a row past the end",
        "too little shared memory",
        "too short a stripe",
        "a misaligned pack",
        "rows that race",
        "too narrow an offset",
    ],
)
def test_a_planted_fault_is_caught(emulated, executable, sound, faulty, fault):
    (source,) = executable.sources
    assert sound in source.text
    planted = dataclasses.replace(executable, sources=(Source(source.text.replace(sound, faulty)),))
    with pytest.raises(KernelFault, match=fault):
        run_executable(emulated, planted, [X])
