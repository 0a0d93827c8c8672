"""Draws the README's chart from the latest archived run of the experiment `results`."""

from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import workbench as wb
from workbench.views.canvas import dress, label_with, two_panels
from workbench.views.style import BLUE, GREY

ROOT = Path(__file__).parents[1]

#: What a newcomer would call each group of workloads.
GROUPS = {
    "chain": "Elementwise chains",
    "rows": "Softmax, norms, losses",
    "science": "Stencils, particles",
    "contraction": "Attention, an MLP",
    "awkward": "Awkward sizes and layouts",
    "pipeline": "Several kernels",
}


def draw_kernels(axes: Axes, cases: pd.DataFrame) -> None:
    for row, group in enumerate(GROUPS):
        speed_ups = cases["speed-up"][cases.group == group]
        axes.barh(row, np.exp(np.log(speed_ups).mean()) - 1, left=1, height=0.6, color=BLUE, alpha=0.3)
        axes.scatter(speed_ups, np.full(len(speed_ups), row), s=16, color=BLUE)
    axes.set_yticks(range(len(GROUPS)), list(GROUPS.values()))
    title = f"{len(cases)} kernels, over the faster of torch.compile and jax.jit"
    finish(axes, title, "speed-up: a dot for each case, a bar for the geometric mean")


def draw_programs(axes: Axes, programs: pd.DataFrame) -> None:
    ranked = programs.sort_values("speed-up", ascending=False)
    axes.barh(ranked.case, ranked["speed-up"] - 1, left=1, color=BLUE)
    finish(axes, f"{len(programs)} whole programs, over NumPy", "speed-up")


def finish(axes: Axes, title: str, label: str) -> None:
    axes.set_xscale("log")
    axes.set_xlim(left=0.8)
    axes.axvline(1, color=GREY, linewidth=1)
    axes.invert_yaxis()
    dress(axes, title, label)
    label_with(axes.xaxis, lambda value: f"{value:g}\N{MULTIPLICATION SIGN}")


def main() -> None:
    archive = wb.Archive(ROOT / "artifacts")
    run = max((run for run in archive if run.manifest["experiment"] == "results"), key=lambda run: run.id)
    figure, left, right = two_panels(4.2, 1.25, is_narrow=False)
    draw_kernels(left, pd.DataFrame(run.results["tables"]["peers"]))
    draw_programs(right, pd.DataFrame(run.results["tables"]["programs"]))
    (ROOT / "docs/images/results.png").write_bytes(figure.png())


if __name__ == "__main__":
    main()
