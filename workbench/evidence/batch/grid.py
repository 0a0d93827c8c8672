"""Reads a sweep file, in YAML or JSON, and lists the points of its grid."""

import itertools
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml

from workbench.errors import WorkbenchError
from workbench.evidence.batch.catalogue import Experiment, find_experiment
from workbench.evidence.batch.notebook import ARTIFACTS
from workbench.evidence.batch.parameters import convert, validate
from workbench.spelling import suggestion
from workbench.versioned import JsonFormat

MOST_POINTS = 10_000
_LARGEST_FILE = 1 << 20
_FORMAT = JsonFormat("sweep file", None, version=1)
_KEYS = ("experiment", "grid", "parameters", "version")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


@dataclass(frozen=True)
class Grid:
    file: Path
    experiment: Experiment
    axes: dict[str, list[Any]]  # each swept parameter's values, validated, in the file's order
    points: tuple[dict[str, Any], ...]  # each with every parameter, validated


class _Loader(yaml.BaseLoader):
    """Refuses a repeated key, and leaves scalars as text: YAML would read `no` as false and `010` as 8."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise WorkbenchError(f"line {key.start_mark.line + 1} gives {key.value!r} a second time")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_grid(path: Path) -> Grid:
    """Every point is validated before any runs."""
    try:
        with path.open("rb") as stream:
            content = stream.read(_LARGEST_FILE + 1)
        if len(content) > _LARGEST_FILE:
            raise WorkbenchError("a grid may hold at most 1 MB")
        return _grid(_parse(_decode(content)), path)
    except OSError as error:
        raise WorkbenchError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        text = (error.problem_mark and error.problem_mark.buffer) or ""
        hint = ". It has no-break spaces, which do not count as spaces" if "\u00a0" in text else ""
        raise WorkbenchError(f"{path} is neither YAML nor JSON. {line}{error.problem}{hint}") from None
    except (WorkbenchError, yaml.YAMLError, RecursionError) as error:
        raise WorkbenchError(f"{path}: {error}") from None


def _decode(content: bytes) -> str:
    # The threshold would refuse a file for having more punctuation than prose has.
    text = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if text is None:
        raise WorkbenchError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(text)


def _parse(text: str) -> Any:
    lines = text.translate(_STRAIGHT_QUOTES).expandtabs(4).splitlines()
    # YAML reads JSON and trailing commas, but not JSON's comments. Blank lines keep the numbering.
    text = "\n".join("" if line.lstrip().startswith("//") else line for line in lines)
    if re.match(r"\s*(/\*|\{)", text):
        text = re.sub(
            r'("(?:\\.|[^"\\])*")|/\*.*?\*/|//[^\n]*', lambda found: found[1] or "", text, flags=re.S
        )
    documents = [document for document in yaml.load_all(text, _Loader) if document]
    if len(documents) > 1:
        raise WorkbenchError("it holds several documents, and a sweep is one")
    return documents[0] if documents else None


def _section(value: Any, what: str) -> dict[str, Any]:
    if value in (None, "", "null"):
        return {}
    if not isinstance(value, dict):
        raise WorkbenchError(f"{what} must be a mapping, written as `name: value` lines")
    section = {
        key.strip().lower() if what == "the file" else key.strip(): item for key, item in value.items()
    }
    if len(section) != len(value):
        raise WorkbenchError(f"{what} gives a name twice")
    return section


def _grid(document: Any, file: Path) -> Grid:
    top = _section(document, "the file")
    for key in top:
        if key not in _KEYS:
            raise WorkbenchError(f"unknown key {key!r}. {suggestion(key, _KEYS)}")
    version = convert("version", top.get("version", 1), default=1)
    _FORMAT.checked({"version": version}, lambda problem: WorkbenchError(f"it {problem}"))
    axes, fixed = _section(top.get("grid"), "`grid`"), _section(top.get("parameters"), "`parameters`")
    if not (isinstance(top.get("experiment"), str) and top["experiment"] and axes):
        raise WorkbenchError(
            "it needs `experiment: NAME`, and `grid:` with a list of values for each parameter"
        )
    target = top["experiment"].strip()
    experiment = find_experiment(str(file.parent / target) if (file.parent / target).is_file() else target)
    if both := sorted(axes.keys() & fixed.keys()):
        raise WorkbenchError(f"{both[0]} is both in `grid` and in `parameters`")
    if ARTIFACTS in axes | fixed:
        raise WorkbenchError("give the archive's folder with --artifacts, not in the file")
    values = {name: _axis(name, given) for name, given in axes.items()}
    if (count := math.prod(map(len, values.values()))) > MOST_POINTS:
        raise WorkbenchError(f"it has {count:,} points, and a sweep may have {MOST_POINTS:,}")
    points = {}
    for combination in itertools.product(*values.values()):
        point = validate(experiment.defaults, fixed | dict(zip(values, combination, strict=True)))
        points[repr(point)] = point
    distinct = {name: {repr(point[name]): point[name] for point in points.values()} for name in values}
    swept = {name: list(found.values()) for name, found in distinct.items()}
    return Grid(file, experiment, swept, tuple(points.values()))


def _axis(name: str, given: Any) -> list[Any]:
    """A list, one value, or values separated by commas."""
    if isinstance(given, str) and re.search(r"\d,\d", given) and "." not in given and given.count(",") == 1:
        raise WorkbenchError(
            f"{name}: {given} may be one number or two. Use a decimal point, or write [{given}]"
        )
    values = [word.strip() for word in given.split(",") if word.strip()] if isinstance(given, str) else given
    if not isinstance(values, list) or not values:
        raise WorkbenchError(f"{name} needs a list of one or more values")
    if any(isinstance(item, list) and not all(isinstance(part, str) for part in item) for item in values):
        raise WorkbenchError(f"the values of {name} are nested too deeply")
    return [item.strip() if isinstance(item, str) else item for item in values]
