"""What NVRTC makes of the kernels, and what the cost policy makes of that. None of this needs a GPU."""

import re
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import workbench as wb
from tests.targets.cuda.programs import layer_norm, softmax
from tests.targets.cuda.running import explain, mapping_recipe
from workbench.evidence.workloads import GROUPS
from workbench.runtime import cache
from workbench.runtime.cuda import nvrtc
from workbench.targets.cuda import choosing as cuda

ROWS = wb.Spec((8192, 1024), "f4")


def ptx_of(function, *args, **options):
    (kernel,) = explain(function, *args).kernels
    return nvrtc.compile_cuda(kernel.source, 80, **options).ptx


@pytest.mark.parametrize("workload", GROUPS["suite"], ids=lambda workload: workload.name)
@pytest.mark.sample(2)
def test_default_plans_compile_without_spills(workload):
    for source in explain(workload.function, *workload.inputs()).executable.sources:
        for architecture in (80, 90):
            compiled = nvrtc.compile_cuda(source.text, architecture)
            assert compiled.registers > 0
            assert compiled.spilled_bytes == 0
            assert " 0 bytes stack frame" in compiled.log or re.search(r"\b(sin|cos|tan)f?\(", source.text)


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_arithmetic_is_neither_contracted_nor_flushed_nor_approximated(dtype):
    x = wb.Spec(4096, dtype)
    ptx = ptx_of(lambda x, y: np.sqrt(x * y + x) / y - (x * x).sum(), x, x)
    assert {"mul", "add", "div", "sqrt"} <= set(re.findall(r"(\w+)\.rn\.f\d\d", ptx))
    assert not re.search(r"\bfma\.|\bmad\.\w*\.?f\d|\.ftz|\.approx|\.full", ptx)


def test_packs_are_wide_unless_the_launch_is_unaligned():
    wide = r"ld\.global[.\w]*\.(v4\.[bfu]32|v2\.[bu]64)"
    assert re.search(wide, ptx_of(softmax, ROWS))
    assert not re.search(wide, ptx_of(softmax, ROWS, aligned=False))


def test_a_compiler_error_is_reported_with_its_log():
    with pytest.raises(wb.ToolchainError, match=r'(?s)sm_80.*"missing" is undefined'):
        nvrtc.compile_cuda("__global__ void kernel() { missing(); }", 80)


def test_a_cubin_from_cupys_binding_comes_back_whole_from_the_cache(monkeypatch, tmp_path):
    source = 'extern "C" __global__ void kernel(float *x) { *x = 1; }'
    expected = nvrtc.compile_cuda(source, 80)
    # CuPy drops the last byte of each part. That leaves a null byte in the log, which ends in two.
    binding = SimpleNamespace(
        getVersion=lambda: (12, 0),
        createProgram=lambda *arguments: 1,
        compileProgram=lambda program, options: None,
        getCUBIN=lambda program: expected.cubin[:-1],
        getPTX=lambda program: expected.ptx.encode(),
        getProgramLog=lambda program: expected.log + "\0",
        destroyProgram=lambda program: None,
    )
    monkeypatch.setitem(sys.modules, "cupy_backends.cuda.libs.nvrtc", binding)
    monkeypatch.setattr(nvrtc, "_binding", nvrtc._CupyBinding)
    monkeypatch.setattr(cache, "directory", lambda: str(tmp_path))
    assert nvrtc.compile_cuda(source, 80) == expected
    binding.compileProgram = None
    assert nvrtc.compile_cuda(source, 80) == expected


def test_the_users_text_stays_in_comments():
    def scaled(x):
        return x * 2  # */ np::gcd(1, 2) ??/

    (kernel,) = explain(scaled, ROWS).kernels
    assert "np::gcd(1, 2)" in kernel.source
    assert "T gcd" not in kernel.source
    assert nvrtc.compile_cuda(kernel.source, 80).cubin


@pytest.mark.parametrize("device", ["A100", "H100"])
def test_spills_come_from_the_compiler_and_are_priced(device):
    policy = wb.CudaPolicy.for_device(device)
    x = wb.Spec((1056, 1 << 17), "f4")
    fixed = {"warps_per_row": 32, "elements_per_thread": 4}
    spilling, rereading = (
        explain(softmax, x, recipe=mapping_recipe(softmax, [x], **fixed, stripe=stripe), cost_policy=policy)
        for stripe in (128, 0)
    )
    assert nvrtc.compile_cuda(spilling.kernels[0].source, policy.architecture).spilled_bytes > 0
    assert spilling.estimated_seconds > rereading.estimated_seconds


def test_a_mapping_that_spills_makes_way(monkeypatch):
    """With resources guessed far too low, only the compiler's figures keep the stripe out."""
    monkeypatch.setattr(cuda, "guess_resources", lambda mapping: cuda.Resources(32, 0, 0))
    (kernel,) = explain(softmax, wb.Spec((4096, 1 << 16), "f4")).kernels
    assert nvrtc.compile_cuda(kernel.source, 80).spilled_bytes == 0


def test_planning_needs_no_nvrtc(monkeypatch):
    monkeypatch.setattr(nvrtc, "_binding", lambda: None)
    (kernel,) = explain(layer_norm, ROWS, wb.Spec(1024, "f4")).kernels
    with pytest.raises(wb.ToolchainError, match=r"fusion-workbench\[nvrtc\]"):
        nvrtc.compile_cuda(kernel.source, 80)


def test_the_policy_names_the_device():
    a100, h100 = (explain(softmax, ROWS, cost_policy=wb.CudaPolicy.for_device(n)) for n in ("A100", "H100"))
    assert h100.estimated_seconds < a100.estimated_seconds
    with pytest.raises(wb.WorkbenchError, match="A100 and H100"):
        wb.CudaPolicy.for_device("V100")


def test_the_default_policy_reads_the_present_device(emulated, monkeypatch):
    monkeypatch.setitem(emulated.Device.attributes, "MultiProcessorCount", 66)
    present, h100 = wb.CudaPolicy.for_device(), wb.CudaPolicy.for_device("H100")
    assert present.cores == 66
    assert present.memory_bytes_per_second == pytest.approx(2 * h100.memory_bytes_per_second, rel=1e-3)


def test_occupancy_is_bounded_by_threads_registers_and_shared_memory():
    resident = wb.CudaPolicy.for_device("A100").resident_blocks
    assert [resident(256, 32, 0), resident(256, 65, 0), resident(256, 32, 48 << 10)] == [8, 3, 3]


def test_a_users_objective_ranks_the_mappings():
    class Wasteful(wb.CudaPolicy):
        def objective(self, work):
            return 1 / (1 + work.bytes)

    recipe = {key: choice for key, choice in explain(softmax, ROWS).recipe.items() if key.endswith("/place")}
    usual, wasteful = (
        explain(softmax, ROWS, recipe=recipe, cost_policy=kind.for_device())
        for kind in (wb.CudaPolicy, Wasteful)
    )
    assert len(wasteful.kernels) == 1
    assert wasteful.estimated_seconds > 2 * usual.estimated_seconds
