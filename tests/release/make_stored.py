"""Made the files in `stored/`, with the release. From the root of this repository:

    git worktree add ../release 29db3f1
    PYTHONPATH="$PWD/../release:$PWD" python tests/release/make_stored.py

They stand for what users have on their disks. Never make them again to get a test to pass: this script only
makes the folders of `stored/` that are missing.
"""

import json
import os
import pickle
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import nbformat
import numpy as np

import workbench as wb
from tests.release import programs
from workbench.cli import main

RELEASE = "29db3f1"
STORED = Path(__file__).resolve().parent / "stored"

#: The function and options of each recipe. The entries are not what the planner would choose.
RECIPES = {
    "rows": (programs.block, {"recipe": {"3/join": False, "4/place": "store", "15/interleave": 2}}),
    "unfused": (programs.block, {"recipe": wb.Recipe.unfused()}),
    "chunks": (programs.standardize, {"recipe": {"1/chunk": 512, "9/prefetch": True}}),
    "halo": (programs.blur_twice, {"recipe": {"11/halo": True}}),
    "parts": (programs.assemble, {"recipe": {"12.part1/place": "store"}}),
    "transposition": (programs.transposed, {}),
    "row_blocks": (programs.short_rows, {}),
    "footprint": (programs.first_rows, {"recipe": {"6/depth": 32}}),
    "loop": (programs.diffuse, {"recipe": {"11/interleave": 2}}),
    "loop_in_place": (programs.diffuse, {"recipe": {"7/place": "store", "11/reuse": True}}),
    "loop_amid_other_work": (programs.oscillate, {"recipe": {"9/place": "store", "666/place": "store"}}),
    "online_softmax": (programs.attention, {"recipe": {"4/product": "packed"}}),
    "product_tiles": (programs.layers, {"recipe": {"5/place": "store"}}),
    "product_host_and_sums": (programs.layers, {"recipe": {"3/product": "host", "6/product": "sums"}}),
    "slices": (programs.nearest, {"memory_budget": 100_000}),
    "cuda_rows": (programs.softmax, {"target": "cuda", "recipe": {"9/warps_per_row": 2, "9/stripe": 32}}),
    "cuda_loop": (programs.diffuse, {"target": "cuda", "recipe": {"11/threads": 64}}),
}

WORKLOAD = """\
import numpy as np


def cool(u, rates):
    for t in range(len(rates)):
        u[1:-1] += rates[t] * (u[2:] + u[:-2] - 2 * u[1:-1])
    return np.sort(u)[::2] * 2


def inputs(rng):
    return rng.random(300), rng.random(80) / 4
"""

EXPERIMENT = [
    'workload = "softmax"\nrounds = 12\nartifacts = "artifacts"',
    """\
import numpy as np

import workbench as wb
from workbench.evidence.batch import start
from workbench.evidence.gates import Gate
from workbench.workloads import resolve

run = start("mine", globals())""",
    """\
program = resolve(workload)
args, fused = program.inputs(0, 1 / 32), wb.fuse(program.function, threads=2)
run.declare(Gate("against NumPy", "fused", ["numpy"], [program.name], [2]))
run.add_plan(program.name, "fused", fused, program, scale=1 / 32)
run.add_plan("small", "fused", wb.fuse(lambda x, by: x * by + 1), (np.arange(12.0), 0.5))
comparison = wb.compare({"numpy": program.function, "fused": fused}, args, rounds=rounds)
run.record(program.name, comparison, threads=2)
run.add_table("decisions", fused.explain(*args).decisions[["key", "verdict"]])
run.note("A note.")""",
    "run.finish()",
]

SWEEP = """\
version: 1
experiment: mine
parameters:          # the same at every point
  rounds: 6
grid:
  workload: [two_outputs, "cooling.py:cool"]
"""


def write_json(name, data):
    Path(name).write_text(json.dumps(data, indent=1) + "\n")


def recipes():
    """Each completed recipe, and in `plans.json` what the release made of it."""
    plans = {}
    for name, (function, options) in RECIPES.items():
        policy = None if "target" in options else wb.CostPolicy(**programs.COEFFICIENTS)
        fused = wb.fuse(function, threads=2, cost_policy=policy, **options)
        report = fused.explain(*programs.ARGUMENTS[function]())
        Path(f"{name}.json").write_text(report.recipe.to_json())
        decisions = report.decisions[report.decisions.key.isin(list(report.recipe))]
        plans[name] = {
            "function": function.__name__,
            "target": options.get("target", "cpu"),
            "memory_budget": options.get("memory_budget"),
            "kernels": sorted({kernel.name for kernel in report.kernels}),
            "launches": sum(kernel.runs for kernel in report.kernels),
            "lines": {row.key: row.line.partition(": ")[2] for row in decisions.itertuples()},
        }
    write_json("plans.json", plans)


def calibration():
    # With so few rows, the rounded results are a small file.
    args = programs.draw((4, 32), (64, 32), (64, 8))
    calibrated = wb.calibrate(wb.fuse(programs.attention), [args])
    Path("recipe.json").write_text(calibrated.recipe.to_json())
    write_json("result.json", calibrated.fused(*args).astype(np.float64).tolist())


def policies():
    wb.CostPolicy(**programs.COEFFICIENTS).save("cpu.json")
    wb.CudaPolicy.for_device("H100").save("cuda.json")


def checkpoints():
    for name, (fused, objective) in programs.searches().items():
        args = programs.ARGUMENTS[fused.__wrapped__]()
        wb.search(fused, args, budget=3, objective=objective, checkpoint=f"{name}.json")


def long_loop():
    """A loop that the release traced step by step, so that its keys count every step's operations."""
    fused = wb.fuse(programs.diffuse_for_long, threads=2, cost_policy=wb.CostPolicy(**programs.COEFFICIENTS))
    args = programs.ARGUMENTS[programs.diffuse_for_long]()
    Path("recipe.json").write_text(fused.explain(*args).recipe.to_json())
    wb.search(fused, args, budget=2, objective="estimate", checkpoint="checkpoint.json")


def layers():
    model, args = programs.upsampler()
    Path("recipe.json").write_text(model.explain(*args).recipe.to_json())


def pickles():
    for name, fused in programs.pickled().items():
        Path(f"{name}.pickle").write_bytes(pickle.dumps(fused))


def project():
    """What `workbench init` copies, an experiment of the user's, a sweep of that, and the sweep's runs."""
    assert main(["init", "."]) == 0
    Path("cooling.py").write_text(WORKLOAD)
    cells = [nbformat.v4.new_code_cell(source) for source in EXPERIMENT]
    cells[0].metadata.tags = ["parameters"]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "experiments/mine.ipynb")
    Path("sweep.yaml").write_text(SWEEP)
    assert main(["sweep", "sweep.yaml"]) == 0
    shutil.rmtree("artifacts/site")


if __name__ == "__main__":
    command = ["git", "describe", "--always", "--dirty", "--abbrev=7", "--exclude=*"]
    commit = subprocess.check_output(command, cwd=Path(wb.__file__).parent, text=True).strip()
    if commit != RELEASE:
        raise SystemExit(f"`workbench` is imported from commit {commit}, not from the release.\n\n{__doc__}")
    os.environ["WORKBENCH_MARCH"] = programs.MARCH
    for make in (recipes, calibration, policies, checkpoints, long_loop, layers, pickles, project):
        if not (folder := STORED / make.__name__).exists():
            folder.mkdir(parents=True)
            with chdir(folder):
                make()
