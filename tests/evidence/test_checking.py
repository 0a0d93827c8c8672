import numpy as np
import pytest

import workbench as wb
from workbench.evidence.arguments import address, private_copy
from workbench.evidence.checking import Reference
from workbench.evidence.rebinding import rebind
from workbench.evidence.workloads import GROUPS, SMALL, WORKLOADS, resolve, select
from workbench.frontends.nested import map_nested
from workbench.studies.workloads import suite

X = np.random.default_rng(0).standard_normal((40, 50)).astype(np.float32)


def grade(function, candidate, *args):
    return Reference(function, args).check(candidate).grade


@pytest.mark.parametrize("name", WORKLOADS)
def test_a_small_fault_in_any_workload_is_caught(name):
    workload = WORKLOADS[name]
    args = workload.inputs(scale=SMALL / 4)
    reference = Reference(workload.function, args)

    def nudged(array):
        array = np.array(array)
        array.flat[np.argmax(np.abs(array))] *= 1 + 20_000 * np.finfo(array.dtype).eps
        return array

    assert reference.check(workload.function).grade == "identical"
    assert not reference.check(lambda *args: map_nested(nudged, workload.function(*args))).ok


def test_exact_arithmetic_must_give_numpys_bits():
    assert grade(lambda x: x * x + x, lambda x: (x.astype(float) ** 2 + x).astype(x.dtype), X) == "close"
    assert grade(lambda x: x + 0.0, lambda x: x.copy(), np.array([-0.0])) == "close"
    assert grade(lambda x: x + 1, lambda x: x + 2, np.array([2**62])) == "wrong"


def test_transcendental_functions_have_a_few_ulp():
    def off_by(ulps):
        return lambda x: (np.exp(x).view(np.int32) + ulps).view(np.float32)

    assert grade(np.exp, off_by(4), X) == "contract"
    assert grade(np.exp, off_by(20), X) == "close"
    assert grade(np.exp, off_by(500), X / 8) == "wrong"


def test_a_liberty_is_followed_through_cancellation_and_arrays_made_inside():
    def table(x):
        return np.exp(np.arange(50, dtype=np.float32) * 1e-6) - 1 + x * 0

    def shifted(x):
        return np.nextafter(np.exp(np.arange(50, dtype=np.float32) * 1e-6), np.float32(2)) - 1 + x * 0

    assert grade(table, shifted, X) == "contract"


def test_sums_may_reassociate_but_not_drift():
    x = np.full(1 << 18, 0.1, np.float32)
    assert grade(np.sum, lambda x: x.sum(dtype=float).astype(x.dtype), x) == "contract"
    assert grade(np.sum, lambda x: np.cumsum(x)[-1], x) == "wrong"
    assert grade(lambda x: x @ x.T, lambda x: (x.astype(float) @ x.T).astype(x.dtype), X) == "contract"


def test_a_one_pass_variance_is_outside_the_contract():
    def one_pass(x):
        return np.mean(x * x, axis=1) - np.mean(x, axis=1) ** 2

    assert grade(lambda x: np.var(x, axis=1), one_pass, X + 1000) == "wrong"


@pytest.mark.parametrize(
    ("candidate", "words"),
    [
        (lambda x: suite.softmax(x).astype(float), "f64"),
        (lambda x: suite.softmax(x)[:-1], "39"),
        (lambda x: (suite.softmax(x),), "result[0]"),
        (lambda x: np.where(x > 3, np.nan, suite.softmax(x)), "nan"),
        (lambda x: (suite.softmax(x), x.fill(0))[0], "argument[0]"),
    ],
)
def test_a_fault_is_named(candidate, words):
    verdict = Reference(suite.softmax, (X,)).check(candidate)
    assert verdict.grade == "wrong"
    assert words in verdict.detail


def test_copies_keep_strides_alignment_and_overlap():
    base = np.arange(60.0).reshape(6, 10)
    first, (second,) = private_copy((base[::-1, 1:], [base.T]))
    assert (first.strides, second.strides) == (base[::-1].strides, base.T.strides)
    assert address(second) % 64 == address(base) % 64
    first[-1, 0] = -1
    assert (second[1, 0], base[0, 1]) == (-1, 1)


def test_workloads_are_found_by_name_group_and_file(tmp_path):
    assert len(select(["chain", "rows", "science", "softmax"])) == 22
    assert len(GROUPS["suite"]) == 24
    with pytest.raises(wb.WorkbenchError, match="Did you mean 'softmax'"):
        resolve("sofmax")
    file = tmp_path / "mine.py"
    file.write_text("def double(x):\n    return 2 * x\n")
    with pytest.raises(wb.WorkbenchError, match=r"def double_inputs\(rng\)"):
        resolve(f"{file}:double")
    file.write_text(
        file.read_text() + "def double_inputs(rng, scale):\n    return rng.random(int(8 * scale))\n"
    )
    assert resolve(f"{file}:double").inputs(scale=0.5)[0].shape == (4,)


def test_a_last_bit_that_later_roundings_amplify_is_within_the_contract():
    class LogOffByOne:
        def __getattr__(self, name):
            return (lambda x: np.nextafter(np.log(x), np.inf)) if name == "log" else getattr(np, name)

    workload = WORKLOADS["black_scholes"]
    candidate = rebind(workload.function, lambda value: LogOffByOne() if value is np else value)
    assert grade(workload.function, candidate, *workload.inputs(scale=1 / 8)) == "contract"
