"""Runs the node tests that ship in the onnx package.

`python -m tests.models.node_cases` compiles them all; `--interpret` runs their graphs in NumPy instead.
"""

import argparse
import functools
import re
import warnings
from collections import Counter

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

import workbench as wb
from workbench.frontends.onnx.loading import dtype_of
from workbench.fused import trace_call
from workbench.ir.dtypes import NARROW_FLOATS, kind_of
from workbench.ir.interpreter import interpret

#: Cases whose expected values were wrong in onnx 1.18, and are right in 1.24.
_CORRECTED = re.compile(
    r"test_attention_(3d.*|4d_gqa.*|4d_.*qk_matmul_(bias|softcap))(?<!_expanded)"
    r"|test_resize_downsample_scales_(cubic|linear)_align_corners"
)


@functools.cache
def all_cases():
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings(action="ignore"):
        cases = sorted(collect_testcases(None), key=lambda case: case.name)
    is_old = np.lib.NumpyVersion(onnx.__version__) < "1.24.0"
    return [case for case in cases if not (is_old and _CORRECTED.fullmatch(case.name))]


def _arrays(values, declarations):
    return [_array(value, declared) for value, declared in zip(values, declarations, strict=True)]


def _array(value, declared):
    """The cases of onnx 1.18 hold bfloat16 and FP8 as their bits, or in float32."""
    array = onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)
    dtype = dtype_of(declared.type.tensor_type.elem_type)
    if dtype not in NARROW_FLOATS:
        return array
    return array.view(dtype) if array.itemsize == dtype.itemsize else array.astype(dtype)


def _interpreted(fused, inputs):
    call = trace_call(fused, inputs)
    return call.rebuild(interpret(call.graph, call.inputs))


def _evaluated(case, inputs):
    names = [value.name for value in case.model.graph.input]
    return ReferenceEvaluator(case.model).run(None, dict(zip(names, inputs, strict=True)))


def _is_close(outputs, expected, case):
    try:
        _require_close(outputs, expected, case)
    except AssertionError:
        return False
    return True


def _require_close(outputs, expected, case):
    for actual, wanted in zip(outputs, _arrays(expected, case.model.graph.output), strict=True):
        _require_array_close(np.asarray(actual), wanted, case)


def _require_array_close(actual, expected, case):
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
    if kind_of(expected.dtype) != "f":
        np.testing.assert_array_equal(actual, expected)
        return
    rtol = max(case.rtol, 2**-6) if expected.dtype.name == "bfloat16" else case.rtol  # as onnx's own runner
    np.testing.assert_allclose(actual.astype(np.float64), expected.astype(np.float64), rtol, case.atol)


def outcome(case, compiled):
    """How the case ended, in words. A wrong answer raises."""
    try:
        fused = wb.from_onnx(case.model, fallback="error", threads=1)
        for inputs, expected in case.data_sets:
            inputs = _arrays(inputs, case.model.graph.input)
            outputs = fused(*inputs) if compiled else _interpreted(fused, inputs)
            try:
                _require_close(outputs, expected, case)
            except AssertionError:
                # Some cases expect more accuracy than their own nodes can give. Then onnx's evaluator
                # misses the expected values as well, and we must agree with it.
                _require_close(outputs, _evaluated(case, inputs), case)
                if _is_close(_evaluated(case, inputs), expected, case):
                    raise
                return "as onnx's evaluator"
            if fused.explain(*inputs).fallbacks if compiled else _calls_host(fused, inputs):
                return "host call"
    except (wb.TraceError, NotImplementedError) as error:
        if "the compiler failed" in str(error):
            raise
        return "refused"
    return "passed"


def _calls_host(fused, inputs):
    return any(type(node.primitive).__name__ == "HostCall" for node in trace_call(fused, inputs).graph)


def tally(cases, compiled):
    """How many cases had each outcome, and the error of each that went wrong."""
    counts, wrong = Counter(), {}
    for case in cases:
        try:
            counts[outcome(case, compiled)] += 1
        except Exception as error:
            wrong[case.name] = " ".join(repr(error).split())[:400]
    return counts, wrong


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--interpret", action="store_true")
    parser.add_argument("--match", default="", help="only the cases whose names hold this")
    options = parser.parse_args()
    counts, wrong = tally([case for case in all_cases() if options.match in case.name], not options.interpret)
    for name, error in wrong.items():
        print(name, error)
    print(f"onnx {onnx.__version__}: {dict(counts)}, wrong: {len(wrong)}")
    raise SystemExit(bool(wrong))
