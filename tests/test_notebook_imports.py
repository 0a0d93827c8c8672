import ast
import json
import re
from pathlib import Path

import pytest
from IPython.core.inputtransformer2 import TransformerManager

from workbench import notebook
from workbench.released_paths import MOVED

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "path", sorted([*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("experiments/*.ipynb")]), ids=lambda p: p.stem
)
def test_a_notebook_imports_only_the_two_documented_modules(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for node in ast.walk(ast.parse(TransformerManager().transform_cell(code))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("workbench"):
            assert node.module == "workbench.notebook"
            assert {alias.name for alias in node.names} <= set(notebook.__all__)
        elif isinstance(node, ast.Import):
            assert not any(alias.name.startswith("workbench.") for alias in node.names)


def test_every_name_for_notebooks_loads_and_is_documented():
    section = (
        (ROOT / "docs/api.md")
        .read_text(encoding="utf-8")
        .partition("## For notebooks")[2]
        .partition("\n## ")[0]
    )
    assert set(notebook.__all__) <= set(re.findall(r"`(\w+)`", section))
    assert all(getattr(notebook, name) is not None for name in notebook.__all__)


@pytest.mark.parametrize("released", [name for name, today in MOVED.items() if today])
def test_a_released_path_gives_todays_module_itself(released):
    from importlib import import_module

    assert import_module(released) is import_module(MOVED[released])
