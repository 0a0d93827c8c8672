"""Every decision says why and where, and the user's words stay text in the source that cites them."""

import inspect
import linecache

import numpy as np
import pytest

import workbench as wb
from tests.fusion.test_kernel_counts import ROWS, explain, log_softmax

SQUARE = (600, 600)


def overwritten(x):
    y = x + 1  # here
    x[0] = 0
    return y[::-1] * x


def needed_twice(x):
    total = x.sum(1)  # here
    return total[1:] - total[:-1]


def no_loop_order(x, y):
    total = x.sum(1)  # here
    return (y * total).sum(1)


def read_in_part(x):
    y = x * 2  # here
    return y, y[1:] + y[:-1]


def read_in_each_pass(x, y):
    z = x * 2  # here
    return z, (y * z).sum(1)


def overlapping_writes(x, y):
    x[:400] = y[:400]  # here
    x[200:] = y[200:]


def read_after_overwrite(x):
    y = x.cumsum(1)
    return y.T + y  # here


def product_read_twice(x, w):
    y = x @ w  # here
    return y[1:] + y[:-1]


def costly_stencil(x):
    y = np.arctanh(np.sin(x) ** x)  # here
    return y[2:] + y[1:-1] + y[:-2]


def many_arrays(*arrays):
    while len(arrays) > 1:
        arrays = [a + b for a, b in zip(arrays[::2], arrays[1::2], strict=True)]  # here
    return arrays[0]


CASES = [
    (overwritten, [ROWS], "illegal", "what it reads is overwritten"),
    (needed_twice, [ROWS], "illegal", "computed only once"),
    (no_loop_order, [SQUARE, (50, 600)], "illegal", "no loop order computes this reduction once"),
    (read_in_part, [ROWS], "illegal", "does not read each element exactly once"),
    (read_in_each_pass, [(600,), SQUARE], "illegal", "again in each pass of a loop"),
    (overlapping_writes, [SQUARE] * 2, "illegal", "writes some of the same elements"),
    (read_after_overwrite, [SQUARE], "illegal", "may still read the element"),
    (product_read_twice, [SQUARE] * 2, "illegal", "computed only once"),
    (costly_stencil, [ROWS], "unprofitable", "times per element"),
    (many_arrays, [ROWS] * 128, "unprofitable", "already reads 32 arrays"),
]


@pytest.mark.parametrize(
    ("function", "shapes", "verdict", "reason"), CASES, ids=[c[0].__name__ for c in CASES]
)
def test_a_refusal_has_its_reason_and_the_users_line(function, shapes, verdict, reason):
    decisions = explain(function, *shapes).decisions
    refused = decisions[decisions.reason.str.contains(reason)]
    assert set(refused.verdict) == {verdict}, decisions[["key", "verdict", "reason"]].to_string()
    assert any(line.startswith("test_decisions.py:") and line.endswith("# here") for line in refused.line)


def test_decisions_are_the_record_of_the_plan():
    report = explain(log_softmax, ROWS)
    decisions = report.decisions
    columns = ["key", "family", "verdict", "reason", "line", "separate_cost", "fused_cost", "peak_delta"]
    assert list(decisions.columns) == columns
    assert len(decisions) == 5
    assert set(decisions.verdict) == {"accepted"}
    assert (decisions.fused_cost <= decisions.separate_cost).all()
    assert {report.recipe[key] for key in decisions.key} == {"inline"}
    lines, first = inspect.getsourcelines(log_softmax)
    (kernel,) = report.kernels
    assert [(line.number, line.text) for line in kernel.lines] == [
        (first + n, lines[n].strip()) for n in (1, 2)
    ]
    assert all(f"// line {line.number}: {line.text}" in kernel.source for line in kernel.lines)
    assert "test_kernel_counts" not in kernel.source


@pytest.mark.parametrize(
    "comment",
    [
        "ends in a backslash \\",
        "a trigraph ??/",
        "*/ not C /* exp_f64x2( index_wrap(",
        "é 行列 \u202e\x0c\x0b end",
        "x" * 74 + "\\" * 30,
    ],
)
def test_a_users_line_stays_a_comment(comment, monkeypatch):
    text = f"def double(x):\n    y = x * 2  # {comment}\n    return y + 1\n"
    monkeypatch.setitem(linecache.cache, "<cell>", (len(text), None, text.split("\n"), "<cell>"))
    names = {}
    exec(compile(text, "<cell>", "exec"), names)
    fused, x = wb.fuse(names["double"], fallback="error"), np.arange(5.0)
    (kernel,) = fused.explain(x).kernels
    cited = [line.strip() for line in kernel.source.split("\n") if "x * 2" in line]
    assert cited
    assert all(
        c.startswith("// line 2: ") and c.isprintable() and not c.endswith(("\\", "??/")) for c in cited
    )
    assert np.array_equal(fused(x), x * 2 + 1)
