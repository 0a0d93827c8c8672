"""Finds experiment notebooks: the project's own first, then those that come with the package."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError
from workbench.evidence.batch.parameters import literal_assignments
from workbench.evidence.environment import PACKAGE
from workbench.spelling import suggestion


def bundled(kind: str) -> Path:
    """The `experiments` or `notebooks` folder: beside the package in a checkout, or under `share`."""
    if (PACKAGE.parent / "pyproject.toml").is_file():
        return PACKAGE.parent / kind
    installed = (prefix / "share" / "fusion-workbench" / kind for prefix in PACKAGE.parents)
    return next((folder for folder in installed if folder.is_dir()), PACKAGE.parent / kind)


def experiments() -> dict[str, Path]:
    folders = bundled("experiments"), Path("experiments")
    return dict(sorted({path.stem: path for folder in folders for path in folder.glob("*.ipynb")}.items()))


@dataclass(frozen=True)
class Experiment:
    target: str  # what `workbench run` was given: a name or a path
    path: Path
    defaults: dict[str, Any]
    code: tuple[str, ...]  # the source of each code cell


def find_experiment(target: str) -> Experiment:
    known = experiments()
    if Path(target).suffix == ".ipynb" and Path(target).is_file():
        path = Path(target)
    elif (name := target.removesuffix(".ipynb").replace("-", "_")) in known or target in known:
        target = target if target in known else name
        path = known[target]
    else:
        raise WorkbenchError(f"There is no experiment {target!r}. {suggestion(Path(target).stem, known)}")
    try:
        cells = json.loads(path.read_bytes())["cells"]
        tagged = [
            "".join(cell["source"]) for cell in cells if "parameters" in cell["metadata"].get("tags", ())
        ]
        code = tuple("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (ValueError, KeyError, TypeError) as error:
        raise WorkbenchError(f"{path} is not a notebook: {error}") from None
    defaults = literal_assignments(tagged[0]) if tagged else {}
    if defaults is None:
        raise WorkbenchError(f"The parameters cell of {path} may hold only lines of the form name = literal")
    return Experiment(target, path.resolve(), defaults, code)
