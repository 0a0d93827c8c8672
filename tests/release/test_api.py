"""What the release's `docs/api.md` lists. Parameters, attributes and columns may be added, but not go."""

import hashlib
import inspect
import operator

import numpy as np
import pytest

import workbench as wb
from tests.release import programs


def fuse(
    fn=None,
    *,
    target="auto",
    threads=None,
    memory_budget=None,
    recipe=None,
    cost_policy=None,
    fallback="warn",
): ...


def search(fused, args, *, budget=32, seconds=None, objective="time", checkpoint=None, workers=None): ...


#: For each name, a function with its released parameters.
SIGNATURES = {
    "fuse": fuse,
    "Fused.explain": lambda self, /, *args, **kwargs: 0,
    "Spec": lambda shape, dtype: 0,
    "frozen": lambda array: 0,
    "Recipe": lambda entries=None, *, fuse=True: 0,
    "Recipe.unfused": lambda: 0,
    "Recipe.to_json": lambda self: 0,
    "Recipe.from_json": lambda text: 0,
    "Recipe.updated": lambda self, entries: 0,
    "CostPolicy.calibrate": lambda: 0,
    "CostPolicy.load": lambda path: 0,
    "CostPolicy.save": lambda self, path: 0,
    "CostPolicy.objective": lambda self, work: 0,
    "CostPolicy.seconds": lambda self, work: 0,
    "CudaPolicy.for_device": lambda name=None: 0,
    "search": search,
    "SearchResult.fused_for": lambda self, trial: 0,
    "compare": lambda variants, args, *, reference=None, rounds=12, sample_seconds=0.01: 0,
    "explore": lambda fused, *args: 0,
    "from_onnx": lambda path_or_proto, **fuse_options: 0,
    "explain_module": lambda model, /, *args, **kwargs: 0,
    "calibrate": lambda fused, samples, *, products="qk": 0,
    "Archive": lambda path="artifacts": 0,
}


def assert_has(value, attributes):
    assert [name for name in attributes.split() if not hasattr(value, name)] == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature(name):
    released = inspect.signature(SIGNATURES[name]).parameters
    today = inspect.signature(operator.attrgetter(name)(wb)).parameters
    for position, (key, old) in enumerate(released.items()):
        assert (today[key].kind, today[key].default) == (old.kind, old.default)
        if old.kind <= old.POSITIONAL_OR_KEYWORD:
            assert list(today).index(key) == position
    added = [new for key, new in today.items() if key not in released]
    assert all(
        new.default is not new.empty or new.kind in (new.VAR_POSITIONAL, new.VAR_KEYWORD) for new in added
    )


def test_the_errors():
    for name in ("TraceError", "BudgetError", "RecipeError", "ToolchainError", "ArchiveError"):
        assert issubclass(getattr(wb, name), wb.WorkbenchError)
    x = wb.Spec((64, 64), np.float32)
    with pytest.raises(wb.RecipeError) as refusal:
        wb.fuse(programs.softmax, recipe={"999/place": "store"}).explain(x)
    assert list(refusal.value.keys) == ["999/place"]
    with pytest.raises(wb.BudgetError):
        wb.fuse(programs.softmax, memory_budget=1).explain(x)


def test_a_report():
    report = wb.fuse(programs.nearest).explain(wb.Spec((256,), np.float32))
    assert isinstance(report, wb.Report)
    assert_has(report, "peak_bytes resident_bytes recipe estimated_seconds calls_to_repay forms _repr_html_")
    assert_has(report, "estimated_eager_seconds estimated_compile_seconds")
    kernel, (fallback,) = report.kernels[0], report.fallbacks
    assert_has(kernel, "name runs estimated_seconds")
    assert kernel.sha256 == hashlib.sha256(kernel.source.encode()).hexdigest()
    assert_has(kernel.lines[0], "file number text")
    assert_has(fallback, "function line")
    assert_has(report.decisions, "key family verdict reason line separate_cost fused_cost peak_delta")
    assert set(report.decisions.verdict) <= {"accepted", "illegal", "unprofitable", "over_budget"}
    assert_has(report.memory, "output_bytes arena_bytes scratch_bytes host_bytes")
    assert_has(report.memory, "timeline eager_timeline eager_peak_bytes")
    columns = "name bytes first last space offset line at_peak decision"
    assert set(columns.split()) <= set(report.memory.buffers)


def test_what_an_objective_is_given():
    class Checking(wb.CostPolicy):
        def objective(self, work):
            assert_has(work, "operations bytes working_set launches statements programs compiled")
            return -work.launches + 100

    spec = wb.Spec((64, 64), np.float32)
    assert len(wb.fuse(programs.softmax, cost_policy=Checking()).explain(spec).kernels) > 1


def test_what_the_other_functions_return():
    fused, args = wb.fuse(programs.attention), programs.draw((4, 32), (64, 32), (64, 8))
    comparison = wb.compare({"numpy": programs.attention, "fused": fused}, args, sample_seconds=1e-4)
    assert_has(comparison, "summary samples seconds outcome noise checks")
    assert_has(comparison.ratio("fused", against="numpy"), "median low high")
    result = wb.search(fused, args, budget=1, objective="estimate")
    assert isinstance(result, wb.SearchResult)
    assert_has(result, "best recipe changes speedup replay trials rounds samples pareto stop_reason")
    explorer = wb.explore(fused, *args)
    assert_has(explorer, "flip choose limit_memory measure undo reset pick report recipe fused")
    assert_has(explorer.search, "start stop resume wait")
    assert_has(wb.calibrate(fused, [args]), "fused recipe report first_growth errors")
    assert not wb.frozen(args[0]).flags.writeable
