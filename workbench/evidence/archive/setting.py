"""Where and with what a run was made, in words. A draft may lack any of it."""

import json
from typing import Any

from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.reading import StoredRun


def format_parameter(value: Any) -> str:
    """As it may be typed after `-p NAME`, or after `NAME=` in a filter."""
    if isinstance(value, list):
        return ",".join(map(format_parameter, value)) or "[]"
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def format_parameters(parameters: Json) -> str:
    return " ".join(f"{name}={format_parameter(value)}" for name, value in parameters.items())


def machine_key(run: StoredRun) -> str:
    """Equal for runs of one machine. No host name is stored, and the memory may vary from boot to boot."""
    machine = {name: value for name, value in run.field("machine", dict).items() if name != "memory_bytes"}
    return json.dumps(machine, sort_keys=True)


def _filled(template: str, fields: Any) -> str:
    try:
        return template.format_map(fields)
    except (LookupError, TypeError, ValueError):
        return ""


def describe_setting(run: StoredRun) -> dict[str, str]:
    commit = run.field("commit", dict)
    workloads = [name for name in run.field("files", dict) if name.startswith("workloads/")]
    facts = {
        "Machine": _filled(
            "{cpu}, {threads} thread(s), {vector_bytes}-byte vectors", run.field("machine", dict)
        ),
        "Compiler": _filled("{compiler} {version} {flags}", run.field("toolchain", dict)),
        "BLAS": "; ".join(
            _filled("{library} {version} ({kernel})", each) for each in run.field("blas", list)
        ),
        "Versions": ", ".join(f"{name} {version}" for name, version in run.field("versions", dict).items()),
        "Variables": format_parameters(run.field("settings", dict)),
        "Commit": _filled("{sha:.12}", commit) + (", edited" if commit.get("edited") else ""),
        "Package code": _filled("{workbench[before]:.12}", run.field("code", dict)),
        "Workload files": ", ".join(name.removeprefix("workloads/")[:12] for name in workloads),
    }
    return {name: text for name, text in facts.items() if text}
