"""Checks that an executable is well formed.

How far a kernel reaches from its operands is known only to its source, so this is no proof of memory safety.
"""

import builtins
import operator
from typing import Any, assert_never

import numpy as np

from workbench.ir.dtypes import INT64, Shape
from workbench.ir.executable import (
    SIZE_OPERATIONS,
    Address,
    ArrayView,
    Check,
    Computed,
    Executable,
    HostStep,
    If,
    Launch,
    Operand,
    Repeat,
    SizeProgram,
    Slot,
    Step,
    Swap,
    While,
    blocks_of,
)
from workbench.ir.executable_sizes import map_numbers, with_fixed_sizes

_INT64 = range(-(2**63), 2**63)
#: Far beyond any machine, and low enough that sums and multiples of sizes stay within 64 bits.
_SIZES = range(2**52)


def check_executable(executable: Executable) -> None:
    """Raise `ValueError`, naming the first fault, unless `executable` is well formed."""
    if executable.sizes:
        _check_sizes(executable.sizes, executable)
        executable = with_fixed_sizes(executable)
    _require(executable.target in ("cpu", "cuda"), f"unknown target {executable.target!r}")
    _require(
        operator.index(executable.arena_bytes) in _SIZES, f"the arena has {executable.arena_bytes} bytes"
    )
    for layout in executable.inputs:
        _check_array(layout.type.shape, layout.strides, layout.type.dtype)
    for type in executable.outputs:
        _check_array(type.shape, type.shape, type.dtype)
    checker = _Checker(executable)
    for slot in executable.slots:
        checker.slot(slot)
    for position, step in enumerate(executable.steps):
        try:
            checker.step(step, passes=None)
        except ValueError as error:
            raise ValueError(f"{error}, in step {position}") from None


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(f"malformed executable: {fault}")


def _check_sizes(program: SizeProgram, executable: Executable) -> None:
    """The rest is checked at the example's sizes."""
    for symbol in program.symbols:
        is_input = symbol.input in range(len(executable.inputs))
        _require(
            is_input and executable.inputs[symbol.input].type == ((), INT64), "a size is no integer input"
        )
        _require(symbol.low in _SIZES and symbol.high in _SIZES, "a size has no valid range")
    known = len(program.symbols)

    def check(leaf: Any) -> None:
        _require(not isinstance(leaf, Computed) or leaf.position in range(known), f"there is no {leaf}")

    for operation in program.operations:
        _require(operation.name in SIZE_OPERATIONS, f"sizes have no operation {operation.name!r}")
        map_numbers(check, operation)
        known += 1
    map_numbers(check, executable)


def _check_error(name: str, message: str) -> None:
    error = getattr(builtins, name, None)
    _require(
        isinstance(error, type) and issubclass(error, Exception), f"{name!r} is not a built-in exception"
    )
    _require(isinstance(message, str), f"the message {message!r} is not text")


def _check_array(shape: Shape, strides: Shape, dtype: np.dtype[Any]) -> None:
    _require(len(shape) == len(strides), f"strides {strides} do not match shape {shape}")
    _require(all(length >= 0 for length in shape), f"shape {shape} has a negative length")
    _require(not dtype.hasobject, "an array holds Python objects")


def _extent(shape: Shape, strides: Shape, itemsize: int) -> tuple[int, int]:
    """The bytes `low <= byte < high` that an array covers, counted from its first element."""
    if 0 in shape:
        return 0, 0
    reaches = [(length - 1) * stride * itemsize for length, stride in zip(shape, strides, strict=True)]
    return sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches) + itemsize


class _Checker:
    def __init__(self, executable: Executable) -> None:
        self.executable = executable
        self.extents: dict[str, list[tuple[int, int]]] = {
            "input": [
                _extent(item.type.shape, item.strides, item.type.dtype.itemsize) for item in executable.inputs
            ],
            "output": [(0, type.nbytes) for type in executable.outputs],
            "constant": [(0, len(constant)) for constant in executable.constants],
            "arena": [(0, executable.arena_bytes)],
            "slot": [(0, slot.nbytes) for slot in executable.slots],
        }

    def slot(self, slot: Slot) -> None:
        _require(slot.start.space != "slot", "a slot starts at another")
        _require(operator.index(slot.nbytes) in _SIZES, f"a slot has {slot.nbytes} bytes")
        self.access(slot.start, (0, slot.nbytes), passes=None)
        self.written(slot.start, "a slot points")

    def step(self, step: Step, passes: int | None) -> None:
        """`passes` is the count of the innermost enclosing `Repeat`, if there is one."""
        match step:
            case Launch():
                self.launch(step, passes)
            case HostStep():
                self.host_step(step, passes)
            case Check():
                self.access(step.flag, (0, 1), passes)
                _check_error(step.error, step.message)
            case Repeat():
                _require(operator.index(step.count) in _SIZES, f"a repeat has {step.count} passes")
                passes = step.count
                _check_tiles(step)
            case While() | If():
                self.access(step.flag, (0, 1), passes)
            case Swap():
                self.swap(step)
            case _:
                assert_never(step)
        for block in blocks_of(step):
            for inner in block:
                self.step(inner, passes)

    def swap(self, swap: Swap) -> None:
        for index in (swap.first, swap.second):
            self.address(Address("slot", operator.index(index)), passes=None)
        first, second = (self.executable.slots[index].nbytes for index in (swap.first, swap.second))
        _require(first == second, f"a slot of {first} bytes is swapped with one of {second}")

    def launch(self, launch: Launch, passes: int | None) -> None:
        _require(0 <= launch.source < len(self.executable.sources), f"there is no source {launch.source}")
        _require(operator.index(launch.programs) in _SIZES, f"a launch has {launch.programs} programs")
        _require(
            operator.index(launch.scratch_bytes) in _SIZES,
            f"a launch has {launch.scratch_bytes} bytes of scratch",
        )
        _require(
            all(operator.index(value) in _INT64 for value in launch.parameters),
            "a parameter needs over 64 bits",
        )
        _require(not launch.raises or self.executable.target == "cpu", "only a CPU's kernel can raise")
        _require(set(launch.scalars) <= set(range(len(launch.operands))), "a scalar is not an operand")
        for error, message in launch.raises:
            _check_error(error, message)
        for operand in launch.operands:
            self.address(operand, passes)

    def host_step(self, step: HostStep, passes: int | None) -> None:
        _require(not step.accepts_out or len(step.results) == 1, "out= takes exactly one result")
        self.argument((step.arguments, step.keywords), len(step.operands))
        for view in (*step.operands, *step.results):
            self.view(view, passes)
        for view in step.results:
            self.written(view.address, "a host call writes")

    def written(self, at: Address, use: str) -> None:
        written = self.executable.inputs[at.index].written if at.space == "input" else at.space != "constant"
        _require(written, f"{use} to {at.space} {at.index}, which is read-only")

    def argument(self, argument: Any, operand_count: int) -> None:
        if isinstance(argument, Operand):
            _require(0 <= argument.position < operand_count, f"there is no operand {argument.position}")
        elif isinstance(argument, tuple):
            for item in argument:
                self.argument(item, operand_count)

    def view(self, view: ArrayView, passes: int | None) -> None:
        _check_array(view.shape, view.strides, view.dtype)
        self.access(view.address, _extent(view.shape, view.strides, view.dtype.itemsize), passes)

    def address(self, at: Address, passes: int | None) -> None:
        _require(0 <= at.index < len(self.extents.get(at.space, ())), f"there is no {at.space} {at.index}")
        _require(passes is not None or not at.advance, "an address advances outside a repeat")

    def access(self, at: Address, extent: tuple[int, int], passes: int | None) -> None:
        self.address(at, passes)
        if passes == 0 or extent == (0, 0):
            return
        travel = at.advance * ((passes or 1) - 1)
        low, high = at.offset + extent[0] + min(travel, 0), at.offset + extent[1] + max(travel, 0)
        first, last = self.extents[at.space][at.index]
        _require(first <= low and high <= last, f"bytes {low} to {high} lie outside {at.space} {at.index}")


def _check_tiles(repeat: Repeat) -> None:
    if (tiles := repeat.tiles) is None:
        return
    launches = [step for step in repeat.steps if isinstance(step, Launch)]
    _require(
        all(isinstance(step, Launch | Swap) for step in repeat.steps), "tiles hold only launches and swaps"
    )
    grids = {(step.programs, step.parameters, step.scratch_bytes, step.raises) for step in launches}
    _require(len(grids) == 1 and len(launches[0].parameters) == 2, "tiled launches differ in their grids")
    _require(len(tiles.lags) == tiles.passes * len(launches), "tiles need a lag for each launch")
    numbers = [n for lag in tiles.lags for n in (lag.ahead, lag.behind, lag.aside)]
    numbers += [n - 1 for n in (tiles.passes, tiles.rows, tiles.columns)]
    _require(all(operator.index(n) in range(1 << 40) for n in numbers), "a size of the tiles is out of range")
