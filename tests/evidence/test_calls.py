"""`explain_call`, and the explorer, the search and the archive on a function that runs in parts."""

import sys
import time

import numpy as np
import pytest

import workbench as wb
from workbench.cli import main
from workbench.evidence.archive import Run
from workbench.evidence.workloads import resolve

X = np.linspace(0, 1, 100_000)


class Field:
    def __init__(self):
        self.u, self.t, self.rng = X.copy(), 0.0, np.random.default_rng(0)

    def step(self, dt):
        drift = np.tanh(self.u) * np.exp(-self.u * self.u)
        self.u += dt * np.sort(drift) + self.rng.random()
        self.t += dt
        time.sleep(0.05)
        print("<b>", self.t)


def test_each_line_has_its_place_time_and_reason(capsys):
    field, watching = Field(), sys.gettrace()
    report = wb.explain_call(wb.fuse(field.step), 0.5)
    assert (field.t, capsys.readouterr().out, sys.gettrace()) == (0.5, "<b> 0.5\n", watching)
    lines = report.lines.query("file == 'test_calls.py'")
    lines = lines.set_index(lines.line - Field.step.__code__.co_firstlineno)
    assert lines.how[[1, 3, 4, 5]].tolist() == ["kernel", "python", "python", "python"]
    for line, word in {
        2: "`self.rng` is a Generator",
        3: "`self.t`",
        4: "`time.sleep`",
        5: "`print`",
    }.items():
        assert word in lines.reason[line]
        assert lines.remedy[line]
    assert lines.seconds[4] >= 0.05
    assert lines.seconds.sum() <= report.seconds * 1.001
    assert [fallback.function for fallback in report.fallbacks] == ["numpy.sort"]
    assert len(report.parts) == len(report.reports) <= len(report.kernels)
    assert "&lt;b&gt;" in report._repr_html_()
    assert len({line.line for line, _ in report.obstacles}) == 4
    assert "`print`" in repr(report)


def test_a_function_that_compiles_whole_is_its_only_part():
    fused = wb.fuse(lambda x, scale=1.0: np.exp(x) * scale)
    report = wb.explain_call(fused, X, scale=2.0)
    ((part, args),) = report.parts
    np.testing.assert_array_equal(part(*args), report.result)
    assert report.lines.how.tolist() == ["kernel"]
    assert not report.obstacles


def test_a_function_that_cannot_be_divided_says_so():
    def function(x):
        return x + eval("1")

    with pytest.warns(UserWarning, match="runs eagerly"):
        (reason,) = wb.explain_call(function, X).lines.query("file == 'test_calls.py'").reason
    assert "cannot be divided" in reason


def test_a_searched_recipe_goes_back_to_its_part():
    part = wb.explain_call(Field.step, Field(), 0.5).parts[0]
    assert len(wb.search(*part, budget=2).recipe)
    recipes = {part.fused.__name__: wb.Recipe.unfused(), "gone": {}}
    report = wb.explain_call(wb.fuse(Field.step, part_recipes=recipes), Field(), 0.5)
    assert len(report.reports[0].kernels) > len(part.fused.explain(*part.args).kernels)
    assert "'gone', which is no part" in repr(report)
    with pytest.raises(TypeError, match="part_recipes must be a dict"):
        wb.fuse(Field.step, part_recipes=[1])


def test_the_explorer_leads_into_each_part():
    field = Field()
    explorer = wb.explore(field.step, 0.5)
    assert field.t == 0 and np.array_equal(field.u, X)
    assert "`print`" in explorer.static()
    explorer._follow("part", "0")
    part = explorer.part(0)
    before = len(part.report.kernels)
    part.flip(part.report.decisions.query("verdict == 'accepted'").key.iloc[0])
    part.measure()
    assert len(wb.explain_call(explorer.fused, 0.5).reports[0].kernels) == before + 1


def test_the_parts_are_archived_and_replayed(tmp_path, capsys):
    case = resolve("count_cells")
    with Run.create(tmp_path, "parts", {}) as run:
        entry = run.add_plan(case.name, "fused", wb.fuse(case.function), case, scale=0.25)
    assert len(entry["parts"]) == 2
    assert main(["replay", str(run.folder)]) == 0
    assert capsys.readouterr().out.count("the archived bits") == 2
