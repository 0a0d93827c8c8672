"""Inline, store, or compute per tile with a halo."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal


def smooth(u):
    return (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]) * 0.25


def chained(u):
    return smooth(np.tanh(smooth(np.tanh(smooth(np.tanh(u))))))


def test_chained_stencils_keep_their_producers_in_the_cache():
    (u,) = normal(np.float32, (1501, 1203))
    report = assert_close(chained, u)
    assert decisions_of(report, "halo").verdict.tolist() == ["accepted"] * 3
    assert (len(report.kernels), report.memory.arena_bytes) == (1, 0)
    stored = wb.fuse(chained, recipe=wb.Recipe.unfused(), fallback="error")
    assert wb.fuse(chained)(u).tobytes() == stored(u).tobytes()


def lopsided(u):
    heat = np.exp(u)
    flux = np.sin(heat[1:, 7:] - heat[:-1, :-7])
    return flux[2:, 1:-20] - flux[:-2, 21:] + heat[3:, 28:]


@pytest.mark.parametrize("function", [chained, lopsided])
@pytest.mark.parametrize("columns", [1, 37, 128, 1100])
def test_strips_of_columns_give_the_bits_of_whole_rows(function, columns):
    (u,) = normal(np.float32, (701, 1203))
    (key,) = (key for key in wb.fuse(function).explain(u).recipe if key.endswith("/tile_columns"))
    strips, stored = wb.fuse(function, recipe={key: columns}), wb.fuse(function, recipe=wb.Recipe.unfused())
    np.testing.assert_equal(strips(u), stored(u))


def test_rows_too_long_for_the_cache_get_no_halo():
    report = wb.fuse(chained).explain(wb.Spec((100, 1_000_000), np.float32))
    assert set(decisions_of(report, "halo").verdict) == {"unprofitable"}


def in_one_dimension(u):
    flux = np.sin(u[1:] - u[:-1])
    return u[3:-3] + flux[5:] - flux[:-5]


def in_three_dimensions(u):
    heat = np.exp(u)
    return heat[2:, 1:, :-1] - heat[:-2, :-1, 1:], u[1:-1, 1:, 1:] > 0


def in_place(u):
    heat = np.exp(u)
    u[1:-1] = heat[2:] - heat[:-2] + heat[1:-1]


@pytest.mark.parametrize(
    ("function", "shape"),
    [(in_one_dimension, 1031), (in_three_dimensions, (23, 5, 37)), (in_place, (41, 19))],
)
def test_a_halo_gives_the_bits_of_the_stored_value(function, shape):
    (u,) = normal(np.float64, shape)
    decisions = wb.fuse(function).explain(u).decisions
    (key,) = decisions[decisions.line.str.contains("np.sin|np.exp")].key.str.split("/").str[0].unique()[-1:]
    results = []
    for halo in (True, False):
        recipe = {f"{key}/place": "store", f"{key}/halo": halo}
        assert ("halo_block" in assert_close(function, u, recipe=recipe).kernels[0].source) == halo
        argument = u.copy()
        results.append((argument, wb.fuse(function, recipe=recipe, fallback="error")(argument)))
    np.testing.assert_equal(*results)


def test_a_residual_stream_is_not_summed_again_at_each_layer():
    def network(x, *updates):
        results = []
        for update in updates:
            x = x + update
            results.append(np.sort(x * 2))
        return results

    def most_operands(layers):
        report = wb.fuse(network).explain(*[wb.Spec((64, 64), np.float32)] * layers)
        return max(len(step.operands) for step in report.executable.steps)

    assert most_operands(30) == most_operands(12) < 10


@pytest.mark.parametrize(
    ("select", "verdict"), [(np.where, "accepted"), (lambda c, a, b: c * a + b, "unprofitable")]
)
def test_the_fan_in_guard_charges_a_select_its_wider_arm(select, verdict):
    def function(c, a, b, d, e):
        shared = select(c, a + b, d + e)
        return np.sort(shared * 2), np.sort(shared * 3)

    specs = [wb.Spec((8, 8), bool), *[wb.Spec((8, 8), np.float32)] * 4]
    reasons = wb.fuse(function).explain(*specs).decisions.reason
    assert reasons.str.contains("5 arrays").any() == (verdict == "unprofitable")


def test_a_narrowing_cast_is_owned_by_whoever_is_cheaper():
    def function(x):
        once = x.astype(np.float16)
        shared = np.tanh(np.exp(x)).astype(np.float16)
        return np.sort(shared * 2), np.sort(shared + once)

    report = wb.fuse(function).explain(wb.Spec((2048, 512), np.float32))
    casts = report.decisions[report.decisions.family == "narrow cast"]
    assert [reason.partition(":")[0] for reason in casts.reason] == ["consumer-owned", "producer-owned"]


def test_a_normalized_array_is_made_again_from_its_rows_statistics():
    def rows_and_columns(x, dy):
        d = x - x.mean(axis=1, keepdims=True)
        unit = d * (1 / np.sqrt((d * d).mean(axis=1, keepdims=True)))
        return dy - unit * (dy * unit).mean(axis=1, keepdims=True), (dy * unit).sum(axis=0)

    x = np.empty((4096, 512), np.float32)
    assert wb.fuse(rows_and_columns).explain(x, x).peak_bytes < 1.1 * x.nbytes
