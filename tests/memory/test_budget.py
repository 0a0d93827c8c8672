import ml_dtypes
import numpy as np
import pytest

import workbench as wb
from workbench.evidence.checking import Reference
from workbench.evidence.workloads import resolve
from workbench.ir.executable import Repeat
from workbench.studies.memory_study import measured_peak
from workbench.studies.workloads.suite import attention

#: Of Python's own objects, which `tracemalloc` sees beside the arrays.
SLACK = 16_000


def normal(*shapes, dtype=np.float64):
    rng = np.random.default_rng(0)
    return [rng.standard_normal(shape).astype(dtype) for shape in shapes]


def assert_kept(function, args, budget, **options):
    fused = wb.fuse(function, memory_budget=budget, threads=1, fallback="error", **options)
    report = fused.explain(*args)
    assert report.peak_bytes <= budget
    assert measured_peak(fused, args) <= budget + SLACK
    assert Reference(function, args).check(fused).ok
    assert wb.fuse(function, recipe=report.recipe.to_json()).explain(*args).executable == report.executable
    return report


def late_difference(x, y):
    """Fused, the difference waits for the last kernel, and so keeps both its operands alive until then."""
    difference = np.cumsum(x, axis=0) - np.cumsum(y, axis=0)
    other = np.cumsum((x * y)[::-1], axis=0)
    return np.max(difference * other[::-1])


def test_a_fusion_that_raises_the_peak_is_accepted_with_room_and_refused_without():
    args = normal((300, 200), (300, 200))
    default = wb.fuse(late_difference, threads=1).explain(*args)
    raising = default.decisions.query("verdict == 'accepted' and peak_delta > 400_000")
    key, delta = raising.key.iloc[0], raising.peak_delta.iloc[0]
    separate = wb.fuse(late_difference, threads=1, recipe=default.plan.reversal(key)).explain(*args)
    assert default.peak_bytes - separate.peak_bytes == delta

    roomy = assert_kept(late_difference, args, default.peak_bytes)
    assert roomy.executable == default.executable
    no_slices = {f"{key.partition('/')[0]}/slices": 1 for key in default.decisions.key if "." not in key}
    no_slices |= {f"{name[1:]}/slices": 1 for name in default.memory.buffers.name if name[1:].isdigit()}
    tight = assert_kept(late_difference, args, separate.peak_bytes, recipe=no_slices)
    refused = tight.decisions.query("verdict == 'over_budget'")
    assert {key} <= set(refused.key) <= set(default.plan.reversal(key))
    assert f"{default.peak_bytes:,} bytes" in refused.reason.iloc[0]
    assert tight.executable == separate.executable  # the refusal left nothing behind


def test_a_budget_that_the_unfused_plan_meets_is_met():
    args = normal((300, 200), (300, 200))
    unfused = wb.fuse(late_difference, threads=1, recipe=wb.Recipe.unfused()).explain(*args)
    assert_kept(late_difference, args, unfused.peak_bytes)


def test_a_stored_value_is_recomputed_to_fit():
    def smoothed(x):
        e = np.tanh(np.exp(x))
        return e[:-2, :-2] + e[1:-1, 1:-1] + e[2:, 2:]

    args = normal((200, 200))
    default = wb.fuse(smoothed, threads=1).explain(*args)
    report = assert_kept(smoothed, args, default.memory.output_bytes)
    assert default.peak_bytes > report.peak_bytes
    assert report.decisions.reason.str.contains("recomputed to save memory").any()


def test_attention_with_host_products_runs_in_ragged_slices():
    args = normal(*[(2, 509, 16)] * 3, dtype=np.float32)
    report = assert_kept(attention, args, 200_000)  # the scores alone take 2 MB
    (slices,) = report.decisions.query("family == 'slices'").itertuples()
    assert "runs in slices" in slices.reason
    assert any(isinstance(step, Repeat) for step in report.executable.steps)
    assert len(report.plan.pieces) == 2


def test_slices_do_not_depend_on_the_target():
    specs = [wb.Spec((16, 32768, 64), np.float32)] * 3  # 68 GB of scores
    try:
        report = wb.fuse(attention, target="cuda", memory_budget=1 << 30).explain(*specs)
    except wb.ToolchainError as error:
        pytest.skip(str(error))
    assert report.peak_bytes <= 1 << 30
    assert {fallback.function for fallback in report.fallbacks} == {"numpy.matmul"}


def test_logits_are_sliced_through_a_gather_and_up_to_a_mean():
    def loss(h, w, labels):
        z = h @ w
        top = z.max(-1, keepdims=True)
        return np.mean(
            np.log(np.exp(z - top).sum(-1, keepdims=True)) + top - np.take_along_axis(z, labels, -1)
        )

    args = [*normal((501, 16), (16, 900)), np.arange(501)[:, None]]
    assert_kept(loss, args, 1_000_000)
    with pytest.raises(IndexError):
        wb.fuse(loss, memory_budget=1_000_000)(*args[:2], args[2] + 400)


def test_slices_pass_through_a_host_call_that_works_row_by_row():
    def neighbours(x):
        d = x[:, None] - x[None]
        return np.sort(np.sqrt((d * d).sum(-1)), axis=1)[:, 1:9].mean(axis=1)

    assert_kept(neighbours, normal((401, 3)), 300_000)


def test_the_body_of_a_rolled_loop_is_sliced():
    def relax(x):
        for _ in range(80):
            pulls = np.cumsum(x[:, None] - x[None, :], axis=1)
            x = x - 1e-6 * np.max(pulls, axis=1)
        return x

    report = assert_kept(relax, normal(200), 100_000)
    assert {"loop", "slices"} <= set(report.decisions.query("verdict == 'accepted'").family)


def test_an_impossible_budget_names_the_least_peak_and_its_buffers():
    def ranked(x):
        ordered = np.sort(x * 2.0)
        return ordered[::2] + ordered[1::2]

    (x,) = normal(100_000)
    with pytest.raises(wb.BudgetError, match=r"least peak found is ([\d,]+) bytes") as caught:
        wb.fuse(ranked, memory_budget=1000)(x)
    assert "800 kB" in str(caught.value)
    assert "ordered = np.sort(x * 2.0)" in str(caught.value)
    least = int(str(caught.value).split("found is ")[1].split()[0].replace(",", ""))
    assert wb.fuse(ranked, memory_budget=least).explain(x).peak_bytes == least


def test_a_recipes_entries_are_not_given_up_for_the_budget():
    case = resolve("harris_corners")
    args = case.inputs(scale=0.1)
    report = wb.fuse(case.function).explain(*args)
    with pytest.raises(wb.BudgetError, match="entries were kept"):
        wb.fuse(case.function, recipe=report.recipe, memory_budget=report.memory.output_bytes).explain(*args)


@pytest.mark.parametrize(
    ("function", "count", "words"),
    [
        (lambda x: np.cumsum(x * 2).max(), 2, "needs all of it"),
        (lambda x: (x * 2).max(axis=1), 9, "at most 6"),
    ],
)
def test_slices_that_are_not_independent_or_too_many_are_refused(function, count, words):
    (x,) = normal((6, 5))
    key = next(key for key in wb.fuse(function).explain(x).recipe if key.endswith("/place"))
    with pytest.raises(wb.RecipeError, match=words):
        wb.fuse(function, recipe={key.replace("place", "slices"): count}).explain(x)


@pytest.mark.parametrize("narrow", [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn])
def test_a_narrowing_cast_overwrites_its_dying_input(narrow):
    def quantized(x):
        return np.cumsum(x, axis=0).astype(narrow).astype(np.float32).max(axis=0)

    (x,) = normal((64, 1003), dtype=np.float32)
    cast = wb.fuse(quantized).explain(x).decisions.query("family == 'narrow cast'").key.iloc[0]
    apart = {cast: "store", cast.replace("place", "join"): False}
    default = wb.fuse(quantized, recipe=apart).explain(x)
    over = wb.fuse(quantized, recipe=apart | {cast.replace("place", "reuse"): True})
    assert over.explain(x).memory.arena_bytes <= x.nbytes + 64 < default.memory.arena_bytes
    np.testing.assert_array_equal(over(x), quantized(x))
