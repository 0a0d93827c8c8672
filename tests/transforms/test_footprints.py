"""Computing only the part of a value that is read."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal
from workbench.transforms import footprints

N = 60


def arguments():
    return normal(np.float64, (N, N), (N, N))


PARTS = {
    "diagonal": lambda a, b: np.diagonal(a @ b).copy(),
    "diagonal of more": lambda a, b: np.trace(np.tanh(a @ b / 9) + a),
    "slice": lambda a, b: (a @ b)[3:20, ::4] + 1,
    "row": lambda a, b: (np.exp(a) @ b)[7] + 1,
    "broadcast back": lambda a, b: a * np.diagonal(np.exp(a) * np.cos(b)),
    "of a reduction": lambda a, b: (a[:, None, :] * b).sum(-1)[::3, 5] + 1,
}


@pytest.mark.parametrize("function", PARTS.values(), ids=PARTS)
def test_only_the_footprint_is_computed(function):
    report = assert_close(function, *arguments())
    assert "accepted" in decisions_of(report, "footprint").verdict.tolist()
    assert report.memory.arena_bytes < N * N * 8 / 2


def test_the_diagonal_of_a_product_costs_n_dot_products():
    spec = wb.Spec((20_000, 20_000), np.float32)
    diagonal, whole = (wb.fuse(f).explain(spec, spec) for f in (PARTS["diagonal"], np.matmul))
    assert diagonal.peak_bytes < 100 << 20
    assert diagonal.estimated_seconds * 100 < whole.estimated_seconds


def write(a, b):
    doubled = a * 2
    a[0] = 0
    return np.diagonal(doubled @ b) + 1


def local_write(a, b):
    product = a @ b
    diagonal = np.diagonal(product) + 1
    product[0] = 0
    return diagonal, product


def host_call(a, b):
    product = a @ b
    return np.sort(b), np.diagonal(product) + 1


def barrier(a, b):
    product = a @ b
    return a[np.sign(b[0]).astype(int)], np.diagonal(product) + 1


def guarded_read(a, b):
    return np.pad(a @ b, 2)[:9, :9] + 1


def gated_read(a, b):
    return np.where(a[0] > 0, np.diagonal(a @ b), 0)


@pytest.mark.parametrize(
    ("function", "condition", "reason"),
    [
        (write, "write", "overwritten"),
        (local_write, "local_write", "written in place"),
        (host_call, "effect", "host call"),
        (barrier, "effect", "barrier"),
        (guarded_read, "guarded_read", "guard"),
        (gated_read, "gated_read", "select"),
    ],
)
def test_each_refusal_is_due_to_its_own_condition(function, condition, reason, monkeypatch):
    (decision,) = decisions_of(assert_close(function, *arguments()), "footprint").itertuples()
    assert decision.verdict == "illegal"
    assert reason in decision.reason

    monkeypatch.setattr(footprints._Eligibility, condition, lambda *_: None)
    assert reason not in " ".join(decisions_of(wb.fuse(function).explain(*arguments()), "footprint").reason)
