"""Prints an executable, one line for each buffer and step."""

from collections.abc import Iterable, Iterator
from typing import Any, assert_never

import numpy as np

from workbench.ir.dtypes import TensorType
from workbench.ir.executable import (
    Address,
    ArrayView,
    Check,
    Executable,
    HostStep,
    If,
    Launch,
    Operand,
    Repeat,
    SizeProgram,
    Step,
    Swap,
    Tiles,
    While,
)


def format_executable(executable: Executable) -> str:
    lines = [f"executable for {executable.target}, arena of {executable.arena_bytes} bytes"]
    lines += _sizes(executable.sizes) if executable.sizes else []
    for position, layout in enumerate(executable.inputs):
        lines.append(
            f"  input{position}: {layout.type} strides {layout.strides}{' written' * layout.written}"
        )
    lines += [f"  output{position}: {type}" for position, type in enumerate(executable.outputs)]
    lines += [
        f"  constant{position}: {len(data)} bytes" for position, data in enumerate(executable.constants)
    ]
    lines += [
        f"  source{position}: {source.sha256[:12]}" for position, source in enumerate(executable.sources)
    ]
    lines += [
        f"  slot{position}: {slot.nbytes} bytes, first at {_address(slot.start)}"
        for position, slot in enumerate(executable.slots)
    ]
    return "\n".join([*lines, *_steps(executable.steps)])


def _sizes(program: SizeProgram) -> list[str]:
    values = [f"input{each.input}, from {each.low} to {each.high}" for each in program.symbols]
    values += [f"{each.name}({each.first}, {each.second})" for each in program.operations]
    lines = [f"  size{position}: {value}" for position, value in enumerate(values)]
    return lines + [f"  requires {condition} >= 0" for condition in program.conditions]


def _steps(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        match step:
            case Launch():
                yield (
                    f"  launch {step.name} = source{step.source}({', '.join(map(_address, step.operands))}) "
                    f"parameters {step.parameters} programs {step.programs} "
                    f"threads {step.useful_threads} scratch {step.scratch_bytes}"
                )
                yield from (f"    may raise {error}({message!r})" for error, message in step.raises)
            case HostStep():
                arguments = [_argument(argument, step) for argument in step.arguments]
                arguments += [f"{name}={_argument(value, step)}" for name, value in step.keywords]
                results = ", ".join(map(_view, step.results))
                arrow = "into" if step.accepts_out else "->"
                yield f"  host {step.function}({', '.join(arguments)}) {arrow} {results}"
            case Check():
                yield f"  check {_address(step.flag)} else {step.error}({step.message!r})"
            case Repeat():
                yield from _block(f"repeat {step.count}{_tiles(step.tiles)}", step.steps)
            case While():
                yield from _block(f"while {_address(step.flag)}", step.steps)
            case If():
                yield from _block(f"if {_address(step.flag)}", step.if_true)
                if step.if_false:
                    yield from _block("else", step.if_false)
            case Swap():
                yield f"  swap slot{step.first}, slot{step.second}"
            case _:
                assert_never(step)


def _block(heading: str, steps: Iterable[Step]) -> Iterator[str]:
    yield f"  {heading}:"
    yield from (f"  {line}" for line in _steps(steps))


def _tiles(tiles: Tiles | None) -> str:
    return f", {tiles.passes} at once on tiles of {tiles.rows} by {tiles.columns}" if tiles else ""


def _address(at: Address) -> str:
    name = "arena" if at.space == "arena" else f"{at.space}{at.index}"
    return (
        name
        + (_signed(at.offset) if at.offset else "")
        + (f"{_signed(at.advance)}*pass" if at.advance else "")
    )


def _signed(number: int) -> str:
    return f"+{number}".replace("+-", "-")


def _view(view: ArrayView) -> str:
    return f"{_address(view.address)}: {TensorType(view.shape, view.dtype)} strides {view.strides}"


def _argument(argument: Any, step: HostStep) -> str:
    if isinstance(argument, Operand):
        return _view(step.operands[argument.position])
    if isinstance(argument, tuple):
        return f"[{', '.join(_argument(item, step) for item in argument)}]"
    return argument.name if isinstance(argument, np.dtype) else repr(argument)
