"""`load`, and the functions that it returns."""

import itertools
import os
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from workbench.errors import ArchiveError, ToolchainError, WorkbenchError
from workbench.frontends.capture.arrays import share_memory
from workbench.frontends.capture.retreating import Retreat, Retreating
from workbench.ir.executable_json import executable_from_json
from workbench.ir.graph import RETREAT
from workbench.process.machine import missing_features
from workbench.runtime import load_on_cpu
from workbench.runtime.kernels import open_kernel
from workbench.shipping import container
from workbench.shipping.arguments import CHECKS, ArrayArgument
from workbench.shipping.values import Decoder


def load(path: str | os.PathLike[str], *, threads: int | None = None) -> "Exported":
    """The function that `Fused.export` wrote. The file holds machine code, so load only what you trust."""
    file = Path(path).expanduser()
    manifest, members = container.read(file)
    try:
        return Exported(manifest["name"], _best_build(file, manifest), members, threads)
    except ModuleNotFoundError as error:
        raise ToolchainError(
            f"{file} calls {error.name} between its kernels, which is not installed."
        ) from None
    except (KeyError, AttributeError) as error:
        raise ArchiveError(
            f"{file} needs {error}, which is not known here. Upgrade Fusion Workbench."
        ) from error


def _best_build(path: Path, manifest: Mapping[str, Any]) -> Mapping[str, Any]:
    if manifest["system"] != sys.platform:
        raise ToolchainError(
            f"{path} was exported on {manifest['system']}, and cannot run on {sys.platform}."
        )
    builds: list[Mapping[str, Any]] = manifest["builds"]
    for build in builds:
        if not (missing := missing_features(build["instruction_set"])):
            return build
    raise ToolchainError(
        f"{path} needs at least {builds[-1]['instruction_set']}, and this processor lacks "
        f"{', '.join(sorted(missing))}. Export it again with other `instruction_sets`."
    )


class Exported:
    """Call it as the function was called in `export`. Any number of threads may do so at once."""

    def __init__(
        self, name: str, build: Mapping[str, Any], members: Mapping[str, bytes], threads: int | None
    ) -> None:
        self.__name__, self.instruction_set, self._sizes = name, build["instruction_set"], build["sizes"]
        executable = executable_from_json(
            build["executable"],
            lambda digest: members[f"sources/{digest}.c"].decode(),
            tuple(members[name] for name in build["constants"]),
        )
        kernels = [open_kernel(members[name]) for name in build["libraries"]]
        self._runner = load_on_cpu(executable, threads, kernels)
        self._written = frozenset(at for at, layout in enumerate(executable.inputs) if layout.written)
        self._run = (
            Retreating(self._runner, self._written, RETREAT) if build["call"]["may_retreat"] else self._runner
        )
        self._arrays: dict[int, ArrayArgument] = {}  # by register
        self._steps: list[tuple[Callable[..., Any], list[int]]] = []
        decoder = Decoder(members.__getitem__)
        for kind, operands, *details in build["call"]["steps"]:
            self._steps.append((self._step(kind, operands, *map(decoder.decode, details)), operands))

    def __repr__(self) -> str:
        sizes = f", where {self._sizes}" if self._sizes else ""
        return f"<exported {self.__name__}({', '.join(map(str, self._arrays.values()))}){sizes}>"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        registers = [args, kwargs]
        for function, operands in self._steps:
            registers.append(function(*[registers[operand] for operand in operands]))
        return registers[-1]

    def _step(self, kind: str, operands: list[int], *details: Any) -> Callable[..., Any]:
        match kind:
            case "constant":
                return lambda: details[0]
            case "tuple":
                return lambda *items: items
            case "call":
                return details[0]  # type: ignore[no-any-return]
            case "array":
                array = self._arrays[len(self._steps) + 2] = ArrayArgument(*details)
                return array.admit
            case "run":
                return partial(
                    self._execute, {at: self._arrays[r] for at, r in enumerate(operands) if r in self._arrays}
                )
        return partial(CHECKS[kind], *details)

    def _execute(self, arrays: Mapping[int, ArrayArgument], *inputs: Any) -> Any:
        if self._sizes and not self._runner.accepts(*inputs):
            given = ", ".join(f"`{array.label}` is {inputs[at].shape}" for at, array in arrays.items())
            raise ValueError(f"These sizes do not fit {self!r}: {given}.")
        for first, second in itertools.product(self._written, arrays):
            if first != second and share_memory(inputs[first], inputs[second]):
                raise ValueError(
                    f"`{arrays[first].label}` is written, and shares memory with `{arrays[second].label}`."
                )
        try:
            return self._run(*inputs)
        except Retreat as error:
            raise WorkbenchError(f"Only the original function can go on from these values: {error}") from None
