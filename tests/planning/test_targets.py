import numpy as np

import workbench as wb
from workbench.planning.targets import cpu


def smoothed(u):
    heavy = np.tanh(np.exp(u))
    return heavy[2:] + heavy[1:-1] + heavy[:-2]


def test_halos_do_not_depend_on_generated_products(monkeypatch):
    def families():
        return set(wb.fuse(smoothed).explain(wb.Spec((4096, 1024), np.float32)).decisions.family)

    monkeypatch.setattr(cpu, "generates_products", False)
    assert "halo" in families()
    monkeypatch.setattr(cpu, "generates_halos", False)
    assert "halo" not in families()
