"""A function that cannot be compiled whole has eager's effects, and its arithmetic in kernels."""

import copy
import io
import traceback
from contextlib import redirect_stdout

import numpy as np
import pandas as pd
import pytest
import scipy
import xarray

import workbench as wb
from tests.random_programs import effects
from workbench.evidence.checking import Reference
from workbench.evidence.workloads import SMALL, select
from workbench.studies.workloads import by_hand

pytestmark = pytest.mark.usefixtures("every_part_pays")


def compiled_lines(report):
    return " ".join(report.lines.query("how != 'python'").text) + " ".join(
        line.text for kernel in report.kernels for line in kernel.lines
    )


@pytest.mark.parametrize("seed", range(400))
@pytest.mark.sample(16)
def test_random_effects(seed):
    assert effects.check(seed)["programs"] == 1


@pytest.mark.parametrize("case", select(["complex", "interrupted"]), ids=lambda case: case.name)
def test_whole_programs(case):
    reference = Reference(case.function, case.inputs(scale=SMALL))
    for function in filter(None, [wb.fuse(case.function), by_hand.VERSIONS.get(case.name)]):
        verdict = reference.check(function)
        assert verdict.ok, verdict.detail


def test_an_exception_comes_from_its_line_after_the_earlier_writes():
    def function(x, at):
        print("start")
        x += 1
        x[at] *= 2
        x += 10

    fused, x = wb.fuse(function), np.zeros(4)
    fused(np.zeros(4), np.array([0, 1]))
    with pytest.raises(IndexError, match="index 7 is out of bounds") as caught:
        fused(x, np.array([0, 7]))
    assert traceback.extract_tb(caught.tb)[-1].line == "x[at] *= 2"
    assert x.tolist() == [1] * 4


def test_the_global_generator_gives_the_same_draws():
    def walk(x):
        for _ in range(3):
            x = x * 0.5 + np.random.rand(*x.shape) * np.random.randint(9)
        return x

    results = []
    for function in (walk, wb.fuse(walk)):
        np.random.seed(1)
        results.append((function(np.ones(9)), np.random.rand()))
    np.testing.assert_equal(*results)


def with_pandas(x):
    series = pd.Series(x).rolling(2, min_periods=1).mean()
    return pd.Series(np.sqrt(series.to_numpy() ** 2 + 1)).cumsum().to_numpy()


def with_xarray(x):
    field = xarray.DataArray(x, dims="t").shift(t=1, fill_value=0)
    return field.copy(data=np.sqrt(field.values**2 + 1)).values


def with_a_solver(x):
    return scipy.optimize.minimize(lambda p: np.sqrt((x - p) ** 2 + 1).sum(), 0.0, method="Powell").x


def with_a_rare_branch(x):
    for n in range(4):
        print(n)
        if n == 3:
            x = np.sqrt(x**2 + 1)
    return x


class Grid:
    def __init__(self, x):
        print("new")
        self.x = np.sqrt(x**2 + 1)


def with_a_constructor(x):
    return Grid(x).x


@pytest.mark.parametrize(
    "function", [with_pandas, with_xarray, with_a_solver, with_a_rare_branch, with_a_constructor]
)
def test_the_arithmetic_is_compiled(function):
    x = np.arange(6.0)
    report = wb.explain_call(function, x)
    np.testing.assert_allclose(report.result, function(x), 1e-7)
    assert "np.sqrt" in compiled_lines(report)


class Spring:
    time = 0.0  # until the first step

    def __init__(self):
        self.x, self.v, self.steps, self.widest = np.arange(5.0), np.zeros(5), 0, 0.0

    def step(self, dt):
        self.v -= dt * self.x
        self.x = self.x + dt * self.v
        self.time += dt
        self.steps += 1
        if (width := self.v.max()) > self.widest:
            self.widest = width

    def run(self, count):
        for _ in range(count):
            self.step(0.125)

    def run_until(self, end):
        while self.time < end:
            self.step(0.125)


class Slotted:
    __slots__ = ("steps", "x")

    def __init__(self):
        self.x, self.steps = np.arange(5.0), 0

    def run(self, count):
        for _ in range(count):
            self.x, self.steps = self.x / 2 + self.steps, self.steps + 1


class Watched(Slotted):
    def __setattr__(self, name, value):
        print(name)
        super().__setattr__(name, value)


def state(instance):
    return {
        name: (type(value), value)
        for name in dir(instance)
        if not callable(value := getattr(instance, name)) and name[0] != "_"
    }


@pytest.mark.parametrize(
    ("method", "is_one_run"),
    [(Spring.run, True), (Spring.run_until, True), (Slotted.run, True), (Watched.run, False)],
)
def test_a_loop_may_assign_attributes(method, is_one_run):
    kind = globals()[method.__qualname__.partition(".")[0]] if is_one_run else Watched
    ours, theirs, fused = kind(), kind(), wb.fuse(method)
    for count in (40, 0, 70, 90, 200):
        with redirect_stdout(io.StringIO()) as got:
            report = wb.explain_call(fused, ours, count)
        with redirect_stdout(io.StringIO()) as expected:
            method(theirs, count)
        np.testing.assert_equal(state(ours), state(theirs))
        assert got.getvalue() == expected.getvalue()
    assert (max(part.runs for part in report.compiled) == 1) == is_one_run


def test_searching_such_a_loop_leaves_the_object_alone():
    spring = Spring()
    (part,) = wb.explain_call(Spring.run, spring, 300).parts
    before = copy.deepcopy(state(spring))
    assert wb.search(*part, budget=2).trials is not None
    np.testing.assert_equal(state(spring), before)


def test_a_part_that_would_not_pay_stays_in_numpy(monkeypatch):
    def function(x):
        print("start")
        return x + 1

    monkeypatch.undo()
    with pytest.warns(UserWarning, match="runs eagerly"):
        report = wb.explain_call(function, np.ones(3))
    assert not report.parts
    assert "no faster" in report.lines.reason.iloc[-1]
