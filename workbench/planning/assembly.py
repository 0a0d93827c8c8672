"""Prints a planned schedule's kernels, and lists everything as an executable."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from workbench.ir.executable import (
    Address,
    ArrayView,
    Check,
    Executable,
    HostStep,
    InputLayout,
    Launch,
    Source,
    Step,
)
from workbench.ir.index import Axis
from workbench.ir.index_map import IndexMap
from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.schedule import Host, Schedule, Verify
from workbench.planning.cost import CostPolicy
from workbench.planning.memory import Placement
from workbench.planning.targets import MappedKernel


def assemble(
    target: str,
    schedule: Schedule,
    mapped: Mapping[str, MappedKernel],
    placement: Placement,
    policy: CostPolicy,
) -> Executable:
    def address(buffer: Buffer, element: int = 0) -> Address:
        start = placement.addresses[buffer]
        return replace(start, offset=start.offset + element * buffer.type.dtype.itemsize)

    def view(buffer: Buffer, index_map: IndexMap) -> ArrayView:
        offset = buffer.offset(index_map.point)
        strides = tuple(offset.factor_of(Axis(extent, axis)) for axis, extent in enumerate(index_map.shape))
        start = 0 if 0 in index_map.shape else offset.constant
        return ArrayView(address(buffer, start), index_map.shape, strides, buffer.type.dtype)

    sources: dict[str, int] = {}
    steps: list[Step] = []
    for statement in schedule.statements:
        match statement:
            case Kernel(key):
                printed, work = mapped[key].print(), mapped[key].work
                source = sources.setdefault(printed.source, len(sources))
                operands = tuple(address(*operand) for operand in printed.operands)
                sizes = printed.programs, policy.useful_threads(work), printed.scratch_bytes
                steps.append(Launch(f"kernel_{key}", source, operands, printed.parameters, *sizes))
            case Host(_, call, windows, buffers, accepts_out):
                arrays = tuple(view(*window) for window in windows)
                results = tuple(view(buffer, IndexMap.identity(buffer.type.shape)) for buffer in buffers)
                steps.append(
                    HostStep(call.function, call.arguments, call.keywords, arrays, results, accepts_out)
                )
            case Verify(flag, error, message):
                steps.append(Check(address(flag), error, message))
            case _:
                assert_never(statement)

    written = {store.buffer for kernel in schedule.kernels for store in kernel.stores}
    return Executable(
        target,
        tuple(map(Source, sources)),
        tuple(InputLayout(buffer.type, buffer.strides, buffer in written) for buffer in schedule.inputs),
        tuple(buffer.type for buffer in schedule.outputs),
        tuple(data for _, data in schedule.constants),
        placement.arena_bytes,
        tuple(steps),
    )
