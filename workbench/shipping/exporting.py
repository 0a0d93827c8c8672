"""Traces, plans and compiles a call for each instruction set, and writes all that running it takes."""

import functools
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from workbench import compiler
from workbench.errors import WorkbenchError
from workbench.frontends.capture import IntegerHistory, TracedCall
from workbench.frontends.capture.guards import Source
from workbench.frontends.nested import map_nested
from workbench.frontends.tracing.user_code import warn_at_call
from workbench.ir.executable import Executable
from workbench.ir.executable_json import executable_to_json
from workbench.ir.sizes import TINY
from workbench.process.cores import available_cores
from workbench.process.machine import machine_like, usual_instruction_sets
from workbench.runtime import toolchain
from workbench.shipping.container import Writer
from workbench.shipping.recording import record_call
from workbench.size_sharing import SizeSharing
from workbench.specializations import Specializations

#: With run-time sizes, a plan is asked to serve this many times the example's, and any below.
_GROWTH = 256


class _IntegersAsInputs(IntegerHistory):
    def copy(self) -> IntegerHistory:
        return _IntegersAsInputs()

    def has_varied(self, source: Source) -> bool:
        return source.is_of_argument


class _Exporting(Specializations):
    """No later plan can take over from an exported one, so it serves as much as it can."""

    def __init__(self, function: Callable[..., Any], options: compiler.Options) -> None:
        super().__init__(function, options, "error")
        if options.dynamic and options.recipe is None and options.memory_budget is None:
            self._integers = _IntegersAsInputs()
            self._sharing = SizeSharing(function, lambda value: (TINY + 1, value * _GROWTH, value))


def export(
    function: Callable[..., Any],
    options: compiler.Options,
    path: str | os.PathLike[str],
    given: tuple[tuple[Any, ...], dict[str, Any]],
    instruction_sets: Sequence[str] | str | None,
) -> None:
    names = usual_instruction_sets() if instruction_sets is None else instruction_sets
    machines = [machine_like(name) for name in dict.fromkeys([names] if isinstance(names, str) else names)]
    if not machines:
        raise WorkbenchError("Name at least one instruction set.")
    # Apart and without gaps, since the example's accidents must not become demands on every call.
    args, kwargs = map_nested(lambda x: np.array(x) if isinstance(x, np.ndarray) else x, given)
    writer = Writer()
    builds: list[dict[str, Any]] = []
    for machine in sorted(machines, key=lambda machine: -len(machine.features)):
        tracing = _Exporting(function, replace(options, instruction_set=machine.march))
        call = tracing.trace(args, kwargs)
        if tracing.options_for(call).target != "cpu":
            raise WorkbenchError("Only a function for the CPU can be exported.")
        if options.dynamic and not (builds or call.graph.sizes) and (reason := tracing.why_not_shared(call)):
            warn_at_call(f"{tracing.name} is exported for the example's shapes alone: {reason}")
        recorded = record_call(call, writer.keep)
        executable = compiler.executable_for(call.graph, tracing.options_for(call))
        build = _build(executable, toolchain.kernel_flags(machine), writer)
        sizes = _sizes(call, executable)
        builds.append({"instruction_set": machine.march, "sizes": sizes, "call": recorded, **build})
    writer.write(Path(path).expanduser(), {"name": tracing.name, "system": sys.platform, "builds": builds})


def _sizes(call: TracedCall, executable: Executable) -> str:
    """In words. A plan from the cache has its own ranges, which may be narrower than the trace's."""
    if call.graph.sizes and executable.sizes:
        for symbol, planned in zip(call.graph.sizes.symbols, executable.sizes.symbols, strict=True):
            symbol.low, symbol.high = planned.low, planned.high
    return call.described_sizes


def _build(executable: Executable, flags: Sequence[str], writer: Writer) -> dict[str, Any]:
    texts = [source.text for source in executable.sources]
    with ThreadPoolExecutor(available_cores()) as pool:
        libraries = list(pool.map(functools.partial(toolchain.compile_library, flags=flags), texts))
    for text in texts:
        writer.keep(text.encode(), "sources", ".c")
    return {
        "executable": executable_to_json(replace(executable, constants=()), inline_sources=False),
        "constants": [writer.keep(data) for data in executable.constants],
        "libraries": [writer.keep(library, "kernels", ".so") for library in libraries],
    }
