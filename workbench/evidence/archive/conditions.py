"""How the conditions here differ from those under which a run was timed."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from workbench.evidence import environment
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.privacy import anonymous

#: A condition's name, with its value then and now. None means absent.
Differences: TypeAlias = dict[str, tuple[Any, Any]]

#: Where one of these differs, the run was made on another kind of machine.
HARDWARE = ("processor", "architecture", "vector bits", "cache bytes")


def differences(manifest: Json) -> Differences:
    then, now = _conditions(manifest), _conditions(anonymous(environment.describe()))
    found: Differences = {
        name: (then.get(name), now.get(name)) for name in then | now if then.get(name) != now.get(name)
    }
    if flags := found.get("compiler flags"):
        found["compiler flags"] = _words_not_in(*flags), _words_not_in(*reversed(flags))
    return found


def _words_not_in(text: str, other: str) -> str:
    return " ".join(word for word in text.split() if word not in other.split())


def _conditions(description: Json) -> Json:
    """BLAS is left out, as which are loaded depends on the process. Its versions and settings are here."""
    machine, compiler = description["machine"], description["toolchain"] or {}
    return {
        "processor": machine["cpu"],
        "architecture": machine["architecture"],
        "vector bits": 8 * machine["vector_bytes"],
        "cache bytes": machine["cache_bytes"],
        "threads": machine["threads"],
        "compiler": compiler and f"{compiler['compiler']} {compiler['version']}",
        "compiler flags": compiler.get("flags", ""),
        **description["versions"],
        **description["settings"],
    }


def is_same_hardware(found: Differences) -> bool:
    return found.keys().isdisjoint(HARDWARE)


def listing(found: Differences, names: Iterable[str]) -> str:
    """Those of `names` that differ, as in `threads: 1 then, 2 now`."""
    pairs = {name: found[name] for name in names if name in found}
    return "; ".join(
        f"{name}: {then or 'none'} then, {now or 'none'} now" for name, (then, now) in pairs.items()
    )
