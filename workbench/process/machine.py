"""The processor that kernels are planned and compiled for. Nothing here starts a process."""

import functools
import importlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace

from workbench.errors import ToolchainError
from workbench.process.cores import read_system_file

_SSE2 = frozenset({"sse", "sse2"})
_SSE4 = _SSE2 | {"ssse3", "sse4_1", "sse4_2", "popcnt"}
_AVX2 = _SSE4 | {"avx", "avx2", "fma", "f16c", "bmi1", "bmi2"}
_AVX512 = _AVX2 | {"avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"}

#: The values that `WORKBENCH_MARCH` may take besides `native`, with the features that each implies.
_ARCHITECTURES = {
    "x86-64": _SSE2,
    "x86-64-v2": _SSE4,
    "nehalem": _SSE4,
    "x86-64-v3": _AVX2,
    "haswell": _AVX2,
    "x86-64-v4": _AVX512,
    "skylake-avx512": _AVX512,
    "armv8-a": frozenset({"asimd"}),
}


@dataclass(frozen=True)
class Machine:
    cpu: str
    family: str  # as `uname -m` has it
    march: str  # "native", unless `WORKBENCH_MARCH` says otherwise
    features: frozenset[str]  # those that kernels may use, under Linux's names: "avx2", "fma", "asimd"
    vector_bytes: int
    vector_registers: int
    l1: int  # bytes of data cache
    l2: int
    l3: int
    cores: int  # all of them, whatever share this process has


def this_machine() -> Machine:
    return _detected(os.environ.get("WORKBENCH_MARCH") or "native")


def missing_features(instruction_set: str) -> frozenset[str]:
    """Those that it needs and kernels here may not use."""
    return _ARCHITECTURES[instruction_set] - this_machine().features


def usual_instruction_sets() -> list[str]:
    """The best that kernels here may use, and with AVX-512 also AVX2, which many more processors have."""
    levels = ["x86-64-v4", "x86-64-v3", "x86-64-v2", "x86-64", "armv8-a"]
    possible = [name for name in levels if not missing_features(name)]
    return possible[: 1 + ("x86-64-v4" in possible)]


def machine_like(instruction_set: str | None) -> Machine:
    """This machine with another instruction set of its family, which it need not be able to run."""
    machine = this_machine()
    if instruction_set is None:
        return machine
    possible = [name for name, needed in _ARCHITECTURES.items() if needed & machine.features]
    if instruction_set not in possible:
        raise ToolchainError(
            f"Kernels can be compiled here for {', '.join(possible)}, not for {instruction_set!r}."
        )
    features = _ARCHITECTURES[instruction_set]
    vector_bytes, registers = _vectors(machine.family, features)
    return replace(
        machine,
        march=instruction_set,
        features=features,
        vector_bytes=vector_bytes,
        vector_registers=registers,
    )


def _vectors(family: str, features: frozenset[str]) -> tuple[int, int]:
    """Their bytes, and their number."""
    vector_bytes = 64 if features >= _AVX512 else 32 if "avx2" in features else 16
    return vector_bytes, 32 if vector_bytes == 64 or family in ("aarch64", "arm64") else 16


@functools.cache
def _detected(march: str) -> Machine:
    family = os.uname().machine
    cpu, features = _processor()
    if march != "native":
        possible = [name for name, needed in _ARCHITECTURES.items() if needed <= features]
        if march not in possible:
            choices = ", ".join(["native", *possible])
            raise ToolchainError(f"WORKBENCH_MARCH is {march!r}, but on this processor it can be: {choices}")
        features = _ARCHITECTURES[march]
    sizes = {1: 32 << 10, 2: 512 << 10, 3: 8 << 20} | dict(_cache_sizes())
    caches, cores = (sizes[1], sizes[2], sizes[3]), os.cpu_count() or 1
    return Machine(cpu or family, family, march, features, *_vectors(family, features), *caches, cores)


def _processor() -> tuple[str, frozenset[str]]:
    first_core = read_system_file("/proc/cpuinfo").partition("\n\n")[0]
    pairs = (line.partition(":") for line in first_core.splitlines())
    fields = {name.strip(): value.strip() for name, _, value in pairs}
    features = (fields.get("flags") or fields.get("Features", "")).split()
    if not features:  # not Linux
        detected = importlib.import_module("numpy._core._multiarray_umath").__cpu_features__
        spellings = {"sse41": "sse4_1", "sse42": "sse4_2", "fma3": "fma", "bmi": "bmi1"}
        found = [name.lower() for name, present in detected.items() if present]
        features = [spellings.get(name, name) for name in found]
    return fields.get("model name", ""), frozenset(features)


def _cache_sizes() -> Iterator[tuple[int, int]]:
    for index in range(4):
        folder = f"/sys/devices/system/cpu/cpu0/cache/index{index}"
        level, kilobytes = (
            read_system_file(f"{folder}/level"),
            read_system_file(f"{folder}/size").removesuffix("K"),
        )
        if (
            level.isdigit()
            and kilobytes.isdigit()
            and int(kilobytes)
            and read_system_file(f"{folder}/type") != "Instruction"
        ):
            yield int(level), int(kilobytes) << 10
