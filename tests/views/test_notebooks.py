"""Every notebook and every experiment runs, at small parameters."""

import json
import re
from pathlib import Path

import papermill
import pytest

import workbench as wb
from workbench.cli import main
from workbench.evidence.archive.findings import read_finding
from workbench.evidence.batch.catalogue import find_experiment

ROOT = Path(__file__).parents[2]

NOTEBOOKS = {
    "1_getting_started": {"rows": 64, "width": 48},
    "2_cost_decisions": {"rows": 8, "width": 16},
    "3_memory_peaks": {"points": 1024, "dimensions": 4},
    "4_search": {"workload": "softmax", "scale": 1 / 32, "budget": 2},
    "5_gpu_mappings": {"elements": 1 << 16, "widths": [32, 2048]},
    "6_model": {"layers": 1, "width": 32, "length": 16},
    "8_simulation": {"side": 96, "steps": 4, "budget": 2},
    "9_gradients": {"points": 400, "steps": 150, "budget": 200_000},
    "7_archive": {"artifacts": str(ROOT / "artifacts")},
}

#: Those that no other test runs.
EXPERIMENTS = {
    "functions": {"names": "cumsum,linalg.norm", "sides": 6, "rounds": 2},
    "results": {"workloads": "softmax", "peers": "[]", "programs": "kepler", "scale": 0.02, "rounds": 2},
    "sizes": {"exponents": 2, "rounds": 2},
    "footprint_and_online_softmax": {"scale": "1/32", "rounds": 2},
    "products": {"peers": "[]", "positions": 512, "scale": "1/32", "rounds": 2},
    "fusion_search": {"workload": "softmax", "scale": "1/32", "budget": 2},
    "loops": {"workloads": "edit_distance", "scale": "1/32", "rounds": 2},
    "whole_programs": {"workloads": "langevin", "scale": "1/8", "rounds": 2},
    "reduction_mappings": {"rows": 4, "widths": 100, "interleave": 1, "chunk": 0},
    "search_quality": {
        "programs": "row_squares",
        "poor_starts": "softmax",
        "budget": 2,
        "most_plans": 3,
        "tries": 2,
    },
}


def is_run_elsewhere(name):
    runs = re.compile(r'\["run",|run_experiment\(')
    others = (path.read_text() for path in (ROOT / "tests").rglob("test_*.py") if path != Path(__file__))
    return any(f'"{name}"' in text and runs.search(text) for text in others)


def test_no_notebook_is_left_out():
    assert {path.stem for path in ROOT.glob("notebooks/*.ipynb")} == NOTEBOOKS.keys()
    experiments = {path.stem for path in ROOT.glob("experiments/*.ipynb")} - {
        *EXPERIMENTS,
        "gpu_benchmark",
        "gradients",
    }
    assert not [name for name in experiments if not is_run_elsewhere(name)], "give them small parameters here"


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        *(pytest.param(name, small, id=name) for name, small in NOTEBOOKS.items()),
        *(
            pytest.param(name, {}, id=f"{name} as shipped", marks=pytest.mark.sweep)
            for name in [*NOTEBOOKS][:6]
        ),
    ],
)
def test_a_notebook_runs(name, parameters, tmp_path):
    source = ROOT / "notebooks" / f"{name}.ipynb"
    assert not any(cell.get("outputs") for cell in json.loads(source.read_bytes())["cells"])
    # Papermill only warns of a parameter that the notebook lacks.
    assert parameters.keys() <= find_experiment(str(source)).defaults.keys()
    executed = papermill.execute_notebook(
        source, tmp_path / "executed.ipynb", parameters, cwd=tmp_path, progress_bar=False
    )
    outputs = [output for cell in executed.cells for output in cell.get("outputs", ())]
    # A view that fails while it is being displayed does not fail its cell.
    assert not [
        output for output in outputs if output.output_type == "error" or output.get("name") == "stderr"
    ]
    shown = [output.data for output in outputs if "data" in output]
    assert all("text/html" in data for data in shown if "application/vnd.jupyter.widget-view+json" in data)
    assert any("text/html" in data for data in shown)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_runs(name, tmp_path):
    parameters = [word for key, value in EXPERIMENTS[name].items() for word in ("-p", key, str(value))]
    assert main(["run", name, *parameters, "--artifacts", str(tmp_path)]) == 0
    (run,) = wb.Archive(tmp_path)
    assert run.status == "complete"
    finding = read_finding(run)
    assert finding.results and finding.breakdowns
    if name == "products":
        assert not wb.Archive(tmp_path).table("plain").isna().all().any()
    if name == "loops":
        assert wb.Archive(tmp_path).table("first_call_seconds")["compiling, longer"].notna().all()


def test_the_gpu_benchmark_runs_or_names_what_it_lacks(tmp_path, capsys):
    small = ["-p", "workloads", "softmax", "-p", "peers", "cupy", "-p", "scale", "1/32"]
    failed = main(["run", "gpu_benchmark", *small, "--artifacts", str(tmp_path)])
    assert not failed or "ToolchainError" in capsys.readouterr().err
