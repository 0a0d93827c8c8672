import numpy as np
import pytest

import workbench as wb
from workbench.cli import main
from workbench.compiler import pieces
from workbench.evidence.workloads import resolve
from workbench.studies.memory_study import measured_peak

X = np.random.default_rng(0).standard_normal((500, 400))


def sorts(x):
    return np.sort(x * 2.0, axis=0).max(axis=1)


@pytest.mark.parametrize("name", ["sinkhorn", "harris_corners", "mlp_block", "sorts"])
def test_the_planned_peak_is_the_measured_one(name):
    function, args = (
        (sorts, (X,)) if name == "sorts" else (resolve(name).function, resolve(name).inputs(scale=0.25))
    )
    fused = wb.fuse(function)
    memory = fused.explain(*args).memory
    assert measured_peak(fused, args) == pytest.approx(memory.peak_bytes, abs=32_000)
    assert (
        memory.peak_bytes
        == memory.output_bytes + memory.arena_bytes + memory.scratch_bytes + memory.host_bytes
    )
    assert 0.3 < memory.eager_peak_bytes / measured_peak(function, args) <= 1.05


def test_buffers_at_the_peak_have_their_line_and_their_decision():
    def centred(x):
        e = np.tanh(x)
        return e - e[::-1] * e[:, ::-1]

    report = wb.fuse(centred).explain(X)
    stored, output = report.memory.buffers.query("at_peak").itertuples()
    assert (stored.bytes, stored.space, output.space, output.decision) == (X.nbytes, "arena", "output", "")
    assert "e = np.tanh" in stored.line
    decision = report.decisions.set_index("key").loc[stored.decision]
    assert (decision.verdict, decision.peak_delta) == ("unprofitable", -X.nbytes)
    assert report.memory.timeline.live_bytes.tolist() == [X.nbytes, X.nbytes + output.bytes]
    assert report.memory.eager_timeline.live_bytes.max() == report.memory.eager_peak_bytes


def test_fusing_two_in_place_steps_keeps_their_chain():
    def steps(x):
        y = np.cumsum(x, axis=0)
        y *= 2.0
        y += 1.0
        return y

    apart = {
        key.replace("place", "join"): False for key in wb.fuse(steps).explain(X).recipe if "place" in key
    }
    apart |= {key.replace("join", "place"): "store" for key in apart}
    for recipe, kernels in ((None, 2), (apart, 3)):
        fused = wb.fuse(steps, recipe=recipe)
        report = fused.explain(X)
        assert (len(report.kernels), report.memory.arena_bytes) == (kernels, 0)
        assert set(report.memory.buffers.space) == {"output"}
        np.testing.assert_allclose(fused(X), steps(X), atol=1e-11)


def test_a_value_that_is_still_read_is_not_overwritten():
    def mirrored(x):
        y = np.cumsum(x, axis=0)
        return y + y[::-1]

    report = wb.fuse(mirrored).explain(X)
    assert report.decisions.query("family == 'in place'").verdict.tolist() == ["illegal"]
    assert report.memory.arena_bytes == X.nbytes


def test_kernels_are_ordered_to_lower_the_peak(monkeypatch):
    def wide(x):
        sums = [np.cumsum(x + 1.0, axis=0), np.cumsum(x * 3.0, axis=0), np.cumsum(x - 2.0, axis=0)]
        return sums[0].max(axis=1), sums[1].min(axis=1), sums[2].max(axis=1)

    fused = wb.fuse(wide)
    assert fused.explain(X).memory.arena_bytes == X.nbytes
    np.testing.assert_allclose(fused(X), wide(X), atol=1e-10)
    monkeypatch.setattr(pieces, "leaner_order", lambda statements: None)
    assert fused.explain(X).memory.arena_bytes == 3 * X.nbytes


def test_a_check_keeps_its_place_before_a_write():
    def guarded(x, out, at):
        first, second = np.cumsum(x + 1.0, axis=0), np.cumsum(x * 3.0, axis=0)
        picked = second[at]
        out[:] = first.max(axis=1)
        return picked

    out = np.zeros(len(X))
    with pytest.raises(IndexError):
        wb.fuse(guarded, fallback="error")(X, out, np.array([9999]))
    assert not out.any()


def test_a_report_reads_well_in_a_terminal_and_a_notebook():
    report = wb.fuse(sorts).explain(X)
    text = str(report)
    assert all("estimated" in line for line in text.splitlines() if line.endswith((" us", " ms")))
    assert all(words in text for words in ("modelled", "numpy.sort", "return np.sort(x * 2.0"))
    assert "np.sort" in report._repr_html_()


def test_a_function_that_computes_nothing_has_an_empty_timeline():
    memory = wb.fuse(lambda x: x).explain(X).memory
    assert (memory.peak_bytes, len(memory.timeline), len(memory.buffers), len(memory.eager_timeline)) == (
        0,
    ) * 4


@pytest.mark.parametrize(
    ("name", "parameters", "words"),
    [
        ("memory_budgets", {"budgeted": "harris_corners"}, "measured peak: 1 of 1"),
        (
            "planner",
            {"ranked": "two_outputs", "plans": "3", "repetitions": "1", "operations": "50", "steps": "6"},
            "operations plan in",
        ),
    ],
)
def test_the_experiments_run_at_small_sizes(tmp_path, capsys, name, parameters, words):
    parameters |= {"workloads": "two_outputs", "scale": "1/32"}
    options = [word for pair in parameters.items() for word in ("-p", *pair)]
    assert main(["run", name, *options, "--artifacts", str(tmp_path)]) == 0
    assert words in capsys.readouterr().out
