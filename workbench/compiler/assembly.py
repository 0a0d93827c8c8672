"""Prints a program's kernels, and lists everything as an executable."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

import numpy as np

from workbench.compiler.flow import Branched, Flow, Looped, Run
from workbench.compiler.pieces import Call, Linked, resolve, shifted
from workbench.ir.dtypes import TensorType
from workbench.ir.executable import (
    Address,
    ArrayView,
    Check,
    Executable,
    HostStep,
    If,
    Launch,
    Repeat,
    Source,
    Step,
    While,
)
from workbench.ir.index import Axis
from workbench.ir.index_map import IndexMap
from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.nest import Nest
from workbench.ir.primitives import require
from workbench.ir.schedule import Check as ScheduledCheck
from workbench.ir.schedule import Host
from workbench.ir.sizes import divides


def assemble(
    target: str,
    linked: Linked,
    flow: Flow,
    outputs: tuple[TensorType, ...],
    constants: Sequence[bytes],
) -> Executable:
    """`constants` are those that the program's calls take as inputs."""
    assembly = _Assembly(constants)
    steps = tuple(assembly.block(flow, linked.calls))
    return Executable(
        target,
        tuple(assembly.sources),
        linked.inputs,
        outputs,
        tuple(assembly.constants),
        linked.arena_bytes,
        steps,
        linked.slots,
        zeroed=linked.zeroed,
    )


class _Assembly:
    def __init__(self, constants: Sequence[bytes]) -> None:
        self.sources: dict[Source, int] = {}
        self.constants = {data: position for position, data in enumerate(constants)}

    def block(self, flow: Flow, calls: Sequence[Call]) -> Iterator[Step]:
        for item in flow:
            match item:
                case Run(start, period, count):
                    body: list[Step] = []
                    for position in range(start, start + period):
                        body += self.steps(calls[position], calls[position + period * (count > 1)])
                    yield from [Repeat(count, tuple(body))] if count > 1 else body
                case Looped(_, flag, passes, inner, tiles):
                    steps = tuple(self.block(inner, calls))
                    yield While(flag, steps) if flag else Repeat(passes, steps, tiles)
                case Branched(_, flag, if_true, if_false):
                    yield If(flag, tuple(self.block(if_true, calls)), tuple(self.block(if_false, calls)))
                case _:
                    yield item

    def steps(self, call: Call, next_pass: Call) -> Iterator[Step]:
        """Addresses advance by their distance from those of `next_pass`, which is `call` outside a repeat."""
        piece = call.piece
        constants = dict(piece.schedule.constants)

        def address(buffer: Buffer, element: int = 0) -> Address:
            if buffer in constants:
                start = Address("constant", self.constants.setdefault(constants[buffer], len(self.constants)))
            else:
                local = piece.placement.addresses[buffer]
                start = resolve(local, call)
                if next_pass is not call:
                    start = replace(start, advance=resolve(local, next_pass).offset - start.offset)
            return shifted(start, element * buffer.type.dtype.itemsize)

        def view(buffer: Buffer, index_map: IndexMap) -> ArrayView:
            offset = buffer.offset(index_map.point)
            strides = tuple(offset.factor_of(Axis(n, axis)) for axis, n in enumerate(index_map.shape))
            start = 0 if 0 in index_map.shape else offset.constant
            return ArrayView(address(buffer, start), index_map.shape, strides, buffer.type.dtype)

        for statement in piece.schedule.statements:
            match statement:
                case Kernel() | Nest():
                    key = statement.key
                    printed, threads = piece.printed[key], piece.threads_for(key)
                    source = Source(printed.source, printed.contents)
                    position = self.sources.setdefault(source, len(self.sources))
                    operands = tuple(address(*operand) for operand in printed.operands)
                    sizes = printed.launch_size, threads, printed.scratch_bytes
                    details = printed.parameters, *sizes, printed.raises, printed.scalars
                    yield Launch(f"kernel_{key}", position, operands, *details)
                case Host(_, host, windows, buffers, accepts_out):
                    arrays = tuple(view(*window) for window in windows)
                    results = tuple(view(buffer, IndexMap.identity(buffer.type.shape)) for buffer in buffers)
                    views = [
                        _as_complex(x) if at in host.interleaved else x
                        for at, x in enumerate(arrays + results)
                    ]
                    arrays, results = tuple(views[: len(arrays)]), tuple(views[len(arrays) :])
                    yield HostStep(host.function, host.arguments, host.keywords, arrays, results, accepts_out)
                case ScheduledCheck(flag, error, message):
                    yield Check(address(flag), error, message)
                case _:
                    assert_never(statement)


def _as_complex(view: ArrayView) -> ArrayView:
    *strides, last = view.strides
    require(0 in view.shape or (last == 1 and all(divides(2, each) for each in strides)), "halves lie apart")
    return ArrayView(
        view.address, view.shape[:-1], tuple(each // 2 for each in strides), np.result_type(view.dtype, 1j)
    )
