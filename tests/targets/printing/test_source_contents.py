"""What a printed kernel says about its own text is true, for each family of kernel."""

import numpy as np
import pytest

import workbench as wb
from workbench.ir.executable_json import executable_from_json, executable_to_json
from workbench.runtime import toolchain
from workbench.runtime.bundles import bundle, can_bundle
from workbench.targets.cuda import library as cuda_library
from workbench.views.code import library_and_body


def softmax(x):
    weights = np.exp(x - x.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def product(x):
    return np.tanh(x @ x.T)


def rolled(x):
    return np.log(np.roll(x, 3, axis=1))[:, ::-1] + np.cumsum(x, axis=1)


def mentions_helpers(x):
    return np.where(x > 0, x, 1)  # index_clamp(exp_f32x8(x)) void kernel( load_pack


FUNCTIONS = softmax, product, rolled, mentions_helpers


def explain(function, target="cpu", dtype=np.float32):
    return wb.fuse(function, target=target).explain(wb.Spec((96, 100), dtype))


def test_sources_with_the_same_helpers_compile_as_one():
    reports = [explain(function) for function in FUNCTIONS] + [explain(mentions_helpers, dtype=np.float64)]
    sources = [source for report in reports for source in report.executable.sources]
    # Each comes twice, so a name that its source does not list is defined twice.
    text = bundle({f"number{n}": source for n, source in enumerate(sources * 2)})
    assert toolchain.compile_library(text, [*toolchain.kernel_flags(), "-O0", "-Werror"])


@pytest.mark.parametrize("target", ["cpu", "cuda"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_report_and_an_archive_agree_on_where_the_kernel_starts(function, target):
    for kernel in explain(function, target).kernels:
        library, body = library_and_body(kernel.source, kernel.kernel_start)
        assert body.startswith("void kernel(" if target == "cpu" else 'extern "C" __global__')
        assert library_and_body(kernel.source) == (library, body)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_cuda_source_defines_exactly_the_helpers_that_it_mentions(function):
    for kernel in explain(function, "cuda").kernels:
        body = kernel.source[kernel.kernel_start :]
        assert cuda_library.prelude(cuda_library.names_in(body), wide_offsets=False) + body == kernel.source


def test_a_cited_line_asks_for_no_helper():
    (kernel,) = explain(mentions_helpers).kernels
    library, body = library_and_body(kernel.source, kernel.kernel_start)
    assert "index_clamp(exp_f32x8" in body
    assert "index_clamp" not in library
    assert "exp_f32x8" not in library


def test_a_stored_executable_is_equal_but_compiles_alone():
    executable = explain(softmax).executable
    stored = executable_from_json(executable_to_json(executable))
    assert stored == executable
    assert all(map(can_bundle, executable.sources))
    assert not any(map(can_bundle, stored.sources))
