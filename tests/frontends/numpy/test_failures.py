"""What cannot be compiled says so, and what NumPy rejects raises NumPy's own kind of error."""

import threading

import numpy as np
import pytest

from tests.frontends.numpy.harness import Traceable, arguments_of, eagerly, table
from workbench.errors import TraceError
from workbench.frontends.tracing import Trace, failures
from workbench.ir.interpreter import interpret

UNTRACEABLE = table("""
x if x.sum() > 0 else y
x[m]
np.zeros(len(x[m]))
x[m] + y[y > 0]
y[m] = x[x > 0]; y
x[m][0]
np.sort(x[m])
np.nonzero(x)
np.where(m)
np.unique(n)
np.bincount(u[0])
np.linalg.eig(sq)
np.linalg.lstsq(x.T, v)
np.polyfit(v, x[0], 1, full=True)
linalg.eigh(sq, subset_by_value=(0, 4))
linalg.inv(sq, True)
linalg.solve(np.eye(2), np.ones(2), overwrite_b=True)
np.histogram_bin_edges(x, "auto")
np.multiply.at(t[0, 0], rows, v)
int(rows.max()) * int(rows.min())
len(x[m]) // len(y[y > 0])
(len(x[m]) - 1) ** 0.5
x[:1].strides
np.lib.stride_tricks.as_strided(v, (4, 3), v.strides * 2)
np.lib.stride_tricks.as_strided(v, (2, 3), (4, 8))
np.lib.stride_tricks.as_strided(x[:, :3], (2, 2), x.strides)
np.lib.stride_tricks.as_strided(v, (3, 3), v.strides * 2)[0] = 1; v
float(x.min()) ** 0.5
np.histogram(x, "auto")
np.histogram(x, n.max())
np.zeros(n.max())
x[: n[0, 0]]
np.repeat(v, u[0])
x.tolist()
f"{x.sum()}"
x.ctypes
x.astype(str)
np.bincount(abs(rows), minlength=9)
np.pad(x, 1, "reflect", reflect_type="odd").base
np.median(x, overwrite_input=True)
x.view(np.int64)
np.errstate(all="raise")
np.vectorize(abs)(x)
np.trim_zeros(np.array([0, 1]))
t * max(x.max(), 1e-8)
-max(x.max(), float(y.max()))
isinstance(max(t.max(), 1.0), np.generic)
isinstance(max(t.max(), 1.0), float)
int(rows.max()) * 2
np.full_like(x, None)
x[np.where(m)[::-1]]
""")

MISTAKES = table("""
x + w
x @ y
x[4]
x[0, 0, 0]
x[[0, 9]]
x[rows * 3]
x[rows * 3] = 0; x
x[1.5]
x[dt]
x[i * 2]
x[v > 0]
x.reshape(3, -1)
x.sum(2)
empty.max(0)
x[x > 99].max()
n += 0.5; n
u + 256
u + i * 200
u[0] = -1; u
n[0, 0] = x.max() * 1e30; n
n[0] = holes[0, 1]; n
n[0] = np.int64(1 << 40); n
np.array([n.max() * 99, 1], np.int8)
np.array([[1, 2], [3, holes[0, 1]]], int)
n[0, :2] = x.max() * 1e30, 1; n
v[rows.astype(np.uint64)[1]]
x[rows.astype(np.uint64)[1], :] = 0; x
np.linalg.cholesky(-sq); x
np.linalg.inv(sq * 0).shape, x
linalg.cho_factor(-sq)[1], x
np.bincount(n[0].astype(np.int8).clip(-9, -1), minlength=200); x
np.sort(x, kind="best"); x
n**-1
n**n
m - m
x[0] = y; x
v += x; v
np.broadcast_to(v, (2, 5))[0] = 1; v
x[0, 0][()] = 1; x
np.concatenate([x, v])
np.einsum("ij,ij", x, sq)
np.take(v, n)
np.linalg.solve(x, v)
np.nanargmax(holes[1:2, :1], 1)
1 / (dt - 0.25)
math.sqrt(-dt)
math.sqrt(x.min())
math.pow(x.min(), 0.5)
math.pow(x.max(), 9999)
math.atanh(m.max())
float(x[0, 0] * 0) ** -1
10 ** float(u.max() * 2.0)
np.put(v, rows * 3, 1); v
np.nanmax(x[x > 99])
x.ravel("z")
f.view(np.uint8)
n.view(np.int64)
np.dot(x, y.T, out=f[:, :4])
np.dot(x, v, out=y[:, 0])
np.dot(x, 2, out=f)
np.average(x[x > 99], weights=y[x > 99])
np.pad(x, 1, "mean", end_values=1)
np.maximum.at(v, rows * 3, 1); v
1 / float(x[0, 0] * 0)
bool(x)
float(x)
np.zeros(-1)
np.sum(x, unknown=1)
x.no_such_attribute
""")


@pytest.mark.parametrize("case", UNTRACEABLE)
def test_what_cannot_be_compiled_fails(case):
    with pytest.raises(TraceError):
        Traceable(case, arguments_of(case))


@pytest.mark.parametrize("case", MISTAKES)
def test_a_mistake_raises_what_numpy_raises(case):
    with pytest.raises(Exception) as eager:
        eagerly(case, arguments_of(case))
    builtin = next(kind for kind in eager.type.__mro__ if kind.__module__ == "builtins")
    arguments = arguments_of(case)
    with pytest.raises(builtin):
        Traceable(case, arguments)(*arguments.values())


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("np.asmatrix(x)", "`asmatrix`"),
        ("np.vectorize(abs)(x)", "`vectorize`"),
        ("np.require(x, requirements='F')", "`require`"),
        ("float(x.sum()) ** 0.5", "`pow`"),
        ("math.gamma(x.sum())", "`gamma`"),
    ],
)
@pytest.mark.filterwarnings("ignore:the matrix subclass")
def test_a_failure_names_its_cause(case, message):
    with pytest.raises(TraceError, match=message):
        Traceable(case, arguments_of(case))


def vector(trace):
    return trace.array((3,), np.float64, (1,), True)


def test_a_failure_names_the_line_and_outlives_a_handler():
    with Trace() as trace:
        x = vector(trace)
        with pytest.raises(TraceError):
            bool(x[0] > 0)
    with pytest.raises(TraceError, match=r"control flow .*test_failures\.py:\d+: bool\(x\[0\] > 0\)"):
        trace.finish([x])


def test_a_swallowed_exception_fails_the_trace():
    with Trace() as trace:
        x = vector(trace)
        with pytest.raises(IndexError):
            x[3]
    with pytest.raises(TraceError, match="handles IndexError"):
        trace.finish([x])


def test_a_step_that_may_raise_later_cannot_be_inside_try():
    def factor(matrix):
        try:
            with np.errstate(all="ignore"):
                return np.linalg.cholesky(matrix)
        except np.linalg.LinAlgError:
            return matrix

    with Trace() as trace:
        matrix = trace.array((3, 3), np.float64, (3, 1), True)
        with np.errstate(all="ignore"):
            assert np.linalg.cholesky(matrix).shape == (3, 3)
        with pytest.raises(TraceError, match="inside a `try` block"):
            factor(matrix)


def test_nodes_carry_the_users_line():
    with Trace() as trace:
        y = np.var(vector(trace))
    trace.finish([y])
    assert {trace.graph.origin(node).line.text for node in trace.graph if node.operands} == {
        "y = np.var(vector(trace))"
    }


def test_a_tracer_is_useless_outside_its_trace():
    with Trace() as first:
        x = vector(first)
    with pytest.raises(TraceError, match="outside"):
        x + 1
    with Trace() as second, pytest.raises(TraceError, match="outside"):
        vector(second) + x
    assert second.failures.first


def test_a_trace_is_current_in_its_own_thread_only():
    seen = []
    with Trace() as trace:
        thread = threading.Thread(target=lambda: seen.append(Trace.current()))
        thread.start()
        thread.join()
        assert (Trace.current(), seen) == (trace, [None])


def test_writing_into_an_argument_that_overlaps_itself_fails():
    with Trace() as trace, pytest.raises(TraceError, match="overlaps itself"):
        trace.array((3,), np.float64, (0,), True)[0] = 1


@pytest.mark.parametrize(
    ("limit", "step"), [("MAX_OPERATIONS", lambda x: x + 1), ("MAX_ELEMENT_ACCESSES", lambda x: x[0])]
)
def test_a_trace_has_a_size_limit(monkeypatch, limit, step):
    monkeypatch.setattr(failures, limit, 50)
    with Trace() as trace, pytest.raises(TraceError, match="50"):
        x = vector(trace)
        for _ in range(51):
            step(x)


def test_derived_inputs_follow_inputs_that_are_added_later():
    with Trace() as trace:
        scaled = vector(trace) * (trace.scalar(2.0) + 1)
        result = scaled + vector(trace)
    trace.finish([result])
    inputs = [np.ones(3), np.array(4.0), np.arange(3.0)]
    assert interpret(trace.graph, inputs + trace.derive(inputs))[0].tolist() == [5, 6, 7]


def test_host_calls_are_typed_without_their_full_size():
    with Trace() as trace:
        huge = trace.array((1 << 20, 1 << 21), np.float32, (1 << 21, 1), True)
        results = np.argsort(huge), np.median(huge, axis=0), np.histogram(huge, 100)[0], np.fft.rfft(huge)
        assert [x.shape for x in results] == [huge.shape, (1 << 21,), (100,), (1 << 20, (1 << 20) + 1)]
        with pytest.raises(TraceError, match="at most 134,217,728 elements"):
            np.unwrap(huge, period=1)
