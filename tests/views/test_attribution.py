"""Lines and decisions lead to kernels."""

import inspect
import linecache

import numpy as np
import pytest

import workbench as wb
from workbench.studies.workloads.encoder import encoder, random_inputs


def attention(q, k, v):
    scores = q @ k.T
    top = scores.max(axis=-1, keepdims=True)
    weights = np.exp(scores - top)
    total = weights.sum(axis=-1, keepdims=True)
    return (weights / total) @ v


def moving(x, order, y):
    picked = x[order]
    padded = np.pad(picked, 1)
    rolled = np.roll(padded + 1, 3, axis=0)
    y[1:] = rolled[3:, 1:-1]
    return rolled * 2


@pytest.mark.parametrize(
    ("function", "args"),
    [
        (attention, [wb.Spec((1024, 64), np.float32)] * 3),
        (moving, [np.ones((64, 64)), np.arange(64), np.ones((64, 64))]),
    ],
)
def test_every_line_that_computes_has_a_kernel(function, args):
    report = wb.fuse(function).explain(*args)
    body = {line.strip() for line in inspect.getsourcelines(function)[0][1:]}
    assert {line.text for kernel in report.kernels for line in kernel.lines} == body
    assert all(map(report.attribution.kernels_of, report.plan.decisions))


def test_a_models_softmax_has_the_kernel_of_the_product_that_absorbed_it():
    model = encoder(layers=1, width=32)
    report = wb.from_onnx(model).explain(*random_inputs(model, 1, 512))
    assert "accepted" in set(report.decisions.query("family == 'online softmax'").verdict)
    (kernel,) = (kernel for kernel in report.kernels if "Softmax" in [line.text for line in kernel.lines])
    assert "MatMul" in [line.text for line in kernel.lines]


def test_a_cell_is_cited_by_what_it_defines(monkeypatch):
    path = "/tmp/ipykernel_77/642496924.py"
    text = "def twice(x):\n    return x * 2\ndef loud(x):\n    print(x)\ndef call(f, x):\n    f(x)\n"
    monkeypatch.setitem(linecache.cache, path, (len(text), None, text.splitlines(keepends=True), path))
    cell = {"__name__": "__main__"}
    exec(compile(text, path, "exec"), cell)
    report = wb.fuse(cell["twice"]).explain(np.ones(8))
    assert str(report.kernels[0].lines[0]) == "<cell twice>:2: return x * 2"
    assert "twice(x):" in report._repr_html_()
    with pytest.warns(UserWarning, match="<cell loud>:4") as caught:
        cell["call"](wb.fuse(cell["loud"]), np.ones(2))
    assert "642496924" not in f"{report!r} {report._repr_html_()} {report.decisions} {caught[0].filename}"
