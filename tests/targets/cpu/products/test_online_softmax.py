"""Attention derived from its plain definition."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, decisions_of, normal, with_choice
from workbench.evidence.checking import Reference

QUERIES, KEYS = 70, 1100


def softmax(s, axis=-1):
    e = np.exp(s - s.max(axis, keepdims=True))
    return e / e.sum(axis, keepdims=True)


def scores(q, k):
    return q @ k.swapaxes(-1, -2) * 0.25


def causal(s):
    return np.arange(s.shape[-2])[:, None] >= np.arange(s.shape[-1])


def divided_last(q, k, v):
    e = np.exp(scores(q, k) - scores(q, k).max(-1)[..., None])
    return (e @ v) / e.sum(-1)[..., None]


def by_reciprocal(q, k, v):
    s = scores(q, k)
    s -= np.amax(s, axis=2, keepdims=True)
    np.exp(s, out=s)
    s *= 1 / np.add.reduce(s, axis=2, keepdims=True)
    return np.einsum("hij,hjd->hid", s, v)


SPELLINGS = {
    "plain": lambda q, k, v: softmax(scores(q, k)) @ v,
    "divided last": divided_last,
    "in place, by the reciprocal": by_reciprocal,
    "keys first": lambda q, k, v: softmax(scores(k, q), axis=1).swapaxes(1, 2) @ v,
    "capped scores": lambda q, k, v: softmax(3 * np.tanh(scores(q, k) / 3)) @ v,
    "shared key head": lambda q, k, v: softmax(scores(q, k[:1])) @ v[:1],
    "causal": lambda q, k, v: softmax(np.where(causal(scores(q, k)), scores(q, k), -np.inf)) @ v,
}


def inputs(dtype=np.float32):
    return normal(dtype, (2, QUERIES, 24), (2, KEYS, 24), (2, KEYS, 20))


def assert_online(function, *args):
    report = assert_close(function, *args)
    assert decisions_of(report, "online softmax").verdict.tolist() == ["accepted"]
    assert len(report.kernels) == 1
    assert report.memory.arena_bytes == 0
    return report


@pytest.mark.parametrize("function", SPELLINGS.values(), ids=SPELLINGS)
def test_any_spelling_becomes_one_blocked_kernel(function):
    assert_online(function, *inputs())


def additive(q, k, v, mask):
    return softmax(scores(q, k) + mask) @ v


def boolean(q, k, v, mask):
    return softmax(np.where(mask < 0, -np.inf, scores(q, k))) @ v


@pytest.mark.parametrize("function", [additive, boolean])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_masked_blocks_are_skipped_only_where_that_changes_nothing(function, dtype):
    q, k, v = inputs(dtype)
    mask = np.zeros((QUERIES, KEYS), dtype)
    mask[:, :900] = -np.inf  # whole blocks, before the first score that counts
    mask[3] = -np.inf
    assert "continue;" in assert_online(function, q, k, v, mask).kernels[0].source

    fused = wb.fuse(function, fallback="error")
    assert np.isnan(fused(q, k, v, mask)).any(axis=(0, 2)).nonzero()[0].tolist() == [3]
    v[0, 5, 7], v[1, 400, 2], k[1, 17, 0] = np.nan, np.inf, np.nan
    with np.errstate(invalid="ignore"):
        assert np.array_equal(np.isnan(fused(q, k, v, mask)), np.isnan(function(q, k, v, mask)))


def test_huge_scores_do_not_overflow():
    q, k, v = inputs()
    result = wb.fuse(SPELLINGS["plain"], fallback="error")(q * 1e15, k * 1e15, v)
    assert np.array_equal(result, np.take_along_axis(v, scores(q, k).argmax(-1)[..., None], axis=1))


def keeps_maximum(q, k, v):
    return softmax(scores(q, k)) @ v, scores(q, k).max(-1)


def reads_sum(q, k, v):
    e = np.exp(scores(q, k) - scores(q, k).max(-1, keepdims=True))
    total = e.sum(-1, keepdims=True)
    return np.log(total) + (e / total) @ v


def second_product(q, k, v):
    weights = softmax(scores(q, k))
    return weights @ v + (weights * 2) @ np.tanh(v)


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (keeps_maximum, "keeps the maximum"),
        (reads_sum, "needs the sum"),
        (second_product, "needs the weights"),
    ],
)
def test_another_reader_refuses_it_with_the_reason(function, reason):
    (decision,) = decisions_of(assert_close(function, *inputs()), "online softmax").itertuples()
    assert decision.verdict == "illegal"
    assert reason in decision.reason


def test_a_write_to_the_scores_after_their_maximum_is_no_softmax():
    def function(q, k, v):
        s = scores(q, k)
        highest = s.max(-1, keepdims=True)
        s[..., 0] = 0
        e = np.exp(s - highest)
        return (e / e.sum(-1, keepdims=True)) @ v

    assert (
        "accepted" not in decisions_of(assert_close(function, *inputs()), "online softmax").verdict.tolist()
    )


def test_it_is_priced_and_a_recipe_overrules_either_way():
    plain = SPELLINGS["plain"]
    short = normal(np.float32, (2, 70, 24), (2, 32, 24), (2, 32, 64))
    assert decisions_of(assert_close(plain, *short), "online softmax").verdict.tolist() == ["unprofitable"]
    assert_close(plain, *short, recipe=with_choice(plain, short, "online", True))
    report = assert_close(plain, *inputs(), recipe=with_choice(plain, inputs(), "online", False))
    assert "normalized" not in report.forms["graph"]


def test_long_attention_needs_a_sliver_of_the_memory():
    spec = wb.Spec((8, 16384, 64), np.float32)
    report = wb.fuse(SPELLINGS["plain"], threads=2).explain(spec, spec, spec)
    assert report.peak_bytes * 50 < 8 * 16384**2 * 4


def test_log_sum_exp_reads_a_long_row_once():
    def log_sum_exp(x):
        highest = x.max(-1, keepdims=True)
        return np.log(np.exp(x - highest).sum(-1)) + highest[:, 0]

    (x,) = normal(np.float32, (4, 1_000_003))
    x[0, :900_000], x[1], x[2, 77] = -np.inf, -np.inf, np.nan
    report = assert_close(log_sum_exp, x)
    assert decisions_of(report, "online softmax").verdict.tolist() == ["accepted"]
    readers = [step for step in report.executable.steps if any(at.space == "input" for at in step.operands)]
    assert len(readers) == 1


def in_float32(q, k, v):
    return softmax(scores(q, k).astype(np.float32)).astype(q.dtype) @ v


@pytest.mark.parametrize("function", [SPELLINGS["plain"], divided_last, in_float32])
def test_it_sees_through_the_casts_of_float16(function):
    args = [array.astype(np.float16) for array in inputs()]
    fused = wb.fuse(function, fallback="error")
    assert decisions_of(fused.explain(*args), "online softmax").verdict.tolist() == ["accepted"]
    verdict = Reference(function, args).check(fused)
    assert verdict.ok, verdict.detail


@pytest.mark.parametrize(
    "function",
    [
        lambda q, k, v: softmax(scores(q, k)).astype(np.float16).astype(np.float32) @ v,
        lambda q, k, v: softmax(scores(q, k).astype(np.float16)).astype(np.float32) @ v,
        lambda q, k, v: softmax(scores(q, k).astype(np.float64)).astype(np.float32) @ v,
    ],
)
def test_it_keeps_a_precision_that_would_show_in_the_result(function):
    assert decisions_of(wb.fuse(function).explain(*inputs()), "online softmax").empty


def test_a_long_float16_row_is_read_once():
    def log_sum_exp(x):
        return np.log(np.exp(x - x.max(1, keepdims=True)).sum(1))

    x = normal(np.float32, (2, 1 << 21))[0].astype(np.float16) * 4
    fused = wb.fuse(log_sum_exp, fallback="error")
    assert decisions_of(fused.explain(x), "online softmax").verdict.tolist() == ["accepted"]
    assert Reference(log_sum_exp, [x]).check(fused).ok
