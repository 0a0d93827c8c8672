from dataclasses import replace

import numpy as np

import workbench as wb
from tests.machines import MACHINES
from workbench.compiler.planner import plan
from workbench.fused import trace_call
from workbench.process import machine
from workbench.targets.cpu.target import CpuTarget


def smoothed(u):
    heavy = np.tanh(np.exp(u))
    return heavy[2:] + heavy[1:-1] + heavy[:-2]


def planned(function, target, *shapes):
    specs = tuple(wb.Spec(shape, np.float32) for shape in shapes)
    return plan(trace_call(wb.fuse(function), specs).graph, target)


def test_halos_do_not_depend_on_generated_products():
    class WithoutProducts(CpuTarget):
        products = None

    class WithoutHalos(CpuTarget):
        halos = None

    def families(target):
        return {d.family for d in planned(smoothed, target(MACHINES["zen4"]), (4096, 1024)).decisions}

    assert "halo" in families(WithoutProducts)
    assert "halo" not in families(WithoutHalos)


def test_a_plan_knows_only_the_machine_that_it_is_given(monkeypatch):
    def sources(given):
        made = planned(lambda u, w: smoothed(u) @ w, CpuTarget(given), (4096, 1024), (1024, 64))
        return "".join(source.text.partition("void kernel")[2] for source in made.executable.sources)

    monkeypatch.setattr(machine, "_detected", None)
    narrow = MACHINES["zen3"]
    assert "f32x8" in sources(narrow)
    assert "f32x16" not in sources(narrow)
    assert "f32x16" in sources(replace(narrow, vector_bytes=64))
