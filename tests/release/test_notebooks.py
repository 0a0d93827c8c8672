"""The copies of the release's notebooks and experiments that `workbench init` made go on working."""

import ast
import importlib.util
import inspect
import json
from functools import cached_property  # noqa: TID251

import papermill
import pytest

import workbench as wb
from tests.release.support import STORED

COPIES = sorted(STORED.glob("project/*/*.ipynb"))

SMALL = {"workloads": "two_outputs", "scale": "1/32"}
EXPERIMENTS = {
    "fusion_search": {"workload": "softmax", "scale": "1/32", "budget": 2},
    "elementwise_gate": SMALL | {"repetitions": 1},
    "footprint_and_online_softmax": {"scale": "1/32", "rounds": 2},
    "memory_budgets": SMALL | {"budgeted": "harris_corners"},
    "models": {"small": "true", "inductor": "false"},
    "peers": SMALL | {"peers": "[]"},
    "planner": SMALL | {"ranked": "two_outputs", "plans": 3, "repetitions": 1, "operations": 50, "steps": 6},
    "products": {"peers": "[]", "positions": 512, "scale": "1/32", "rounds": 2},
    "reduction_mappings": {"rows": 4, "widths": 100, "interleave": 1, "chunk": 0},
    "search_quality": {
        "programs": "row_squares",
        "poor_starts": "softmax",
        "budget": 2,
        "most_plans": 3,
        "tries": 2,
    },
    "sizes": {"exponents": 2, "rounds": 2},
}
NOTEBOOKS = {
    "1_getting_started": {"rows": 64, "width": 48},
    "2_cost_decisions": {"rows": 128, "width": 64},
    "3_memory_peaks": {"points": 1024},
    "4_search": {"workload": "softmax", "scale": 1 / 32, "budget": 2},
    "5_gpu_mappings": {"elements": 1 << 16, "widths": [32, 2048]},
    "6_model": {"layers": 1, "width": 32, "length": 16},
    "7_archive": {"artifacts": "artifacts"},
}


def imported(tree):
    """Runs a notebook's imports from the package, and returns the names that they bind."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom) and "workbench" in ast.unparse(node):
            exec(ast.unparse(node), {}, names)
    return names


def value_of(node, names):
    """Of a dotted name that starts with one of `names`; None for a property and any other expression."""
    if isinstance(node, ast.Attribute) and (owner := value_of(node.value, names)) is not None:
        is_property = inspect.isdatadescriptor(found := getattr(type(owner), node.attr, None))
        return None if is_property or isinstance(found, cached_property) else getattr(owner, node.attr)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def instances(tree, names):
    """For each `x = Class(...)`, a blank instance on which to look up the methods that the notebook calls."""
    return {
        node.targets[0].id: object.__new__(kind)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
        if inspect.isclass(kind := value_of(node.value.func, names))
    }


@pytest.mark.parametrize("path", COPIES, ids=lambda path: path.stem)
def test_every_imported_name_exists_and_takes_the_notebooks_arguments(path):
    cells = json.loads(path.read_bytes())["cells"]
    tree = ast.parse("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"))
    names = imported(tree)
    assert names
    with_instances = names | instances(tree, names)
    for node in ast.walk(tree):
        value_of(node, names)
        if isinstance(node, ast.Call) and (function := value_of(node.func, with_instances)) is not None:
            if inspect.isclass(function) and issubclass(function, Exception):
                continue  # takes any arguments
            signature = inspect.signature(function)
            keywords = {keyword.arg: None for keyword in node.keywords if keyword.arg}
            if any(isinstance(argument, ast.Starred) for argument in node.args):
                signature.bind_partial(**keywords)
            else:
                signature.bind(*node.args, **keywords)


@pytest.mark.sample(len(EXPERIMENTS))
@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_runs(name, project, workbench):
    if name == "models" and not all(
        map(importlib.util.find_spec, ["onnxruntime", "skimage", "transformers"])
    ):
        pytest.skip("needs the `models` extra")
    parameters = [word for pair in EXPERIMENTS[name].items() for word in ("-p", *pair)]
    workbench("run", f"experiments/{name}.ipynb", *parameters, "--artifacts", "new")
    assert list(wb.Archive("new").runs.status) == ["complete"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs(name, project):
    executed = papermill.execute_notebook(
        f"notebooks/{name}.ipynb", None, NOTEBOOKS[name], progress_bar=False
    )
    kinds = {output.output_type for cell in executed.cells for output in cell.get("outputs", ())}
    assert "execute_result" in kinds
    assert "error" not in kinds  # a view that fails while it is displayed does not fail its cell
