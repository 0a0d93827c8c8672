"""Writes down the Python around an executable: the checks on arguments, the inputs, and the result.

It is a list of steps. Each fills one more register, after those of `args` and `kwargs`, from earlier ones.
What the function captured, such as a global array, becomes a constant.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.frontends.capture import Spec, TracedCall
from workbench.frontends.capture.guards import Guard, Source
from workbench.frontends.capture.outcomes import written_inputs
from workbench.frontends.capture.routines import GuardKind, Instruction, Load
from workbench.shipping.values import NotPortable, encode

_ARRAYS = (np.ndarray, Spec)

#: An array's own step checks these, and `Exported` checks overlap.
_COVERED = (GuardKind.DTYPE, GuardKind.LAYOUT, GuardKind.DISTINCT, GuardKind.SAME, GuardKind.OVERLAP)


def record_call(call: TracedCall, keep: Callable[[bytes], str]) -> dict[str, Any]:
    if call.assigned:
        raise WorkbenchError("A function that assigns to attributes cannot be exported. Return the values.")
    written = [call.sources[position] for position in sorted(written_inputs(call.graph))]
    if captured := [source.label for source in written if not source.is_of_argument]:
        raise WorkbenchError(
            f"The function writes to `{captured[0]}`. To export it, pass that as an argument."
        )
    recorder = _Recorder(call, keep, written)
    for guard in call.guards.checks.values():
        recorder.check(guard)
    outputs, result = call.outputs_and_result()
    recorder.run(outputs)
    try:
        recorder.register_of(result)
    except NotPortable as error:
        raise WorkbenchError(
            f"The function's result needs {_name_of(error.args[0])}, which an exported file cannot hold. "
            "Return arrays and numbers, in tuples, lists or dicts."
        ) from None
    if call.copied:
        label = call.sources[min(call.copied)].label
        raise WorkbenchError(f"To export the function, make `{label}` aligned and of native byte order.")
    return {"steps": recorder.steps, "may_retreat": call.may_retreat}


def _name_of(value: Any) -> str:
    return f"`{getattr(value, '__name__', type(value).__name__)}`"


class _Recorder:
    def __init__(self, call: TracedCall, keep: Callable[[bytes], str], written: list[Source]) -> None:
        self.call, self.keep, self.written = call, keep, written
        self.steps: list[list[Any]] = []
        self.registers: dict[Instruction, int] = {each: at for at, each in enumerate(call.guards.parameters)}

    def _add(self, kind: str, operands: list[int], *details: Any) -> int:
        self.steps.append([kind, operands, *(encode(detail, self.keep) for detail in details)])
        return len(self.steps) + 1

    def check(self, guard: Guard) -> None:
        source, constant = guard.operands[0], guard.constant
        if guard.operation in _COVERED or not source.is_of_argument or _is_inside_array(source, self.call):
            return
        try:
            register = self.register_of(source)
            if not isinstance(self.call.value_of(source), _ARRAYS):
                expected = guard.numbers[0] if guard.operation is GuardKind.LENGTH else constant
                if guard.operation is GuardKind.FUNCTION:
                    raise NotPortable(self.call.value_of(source))
                self._add(guard.operation.name.lower(), [register], source.label, expected)
        except NotPortable as error:
            raise WorkbenchError(
                f"`{source.label}` needs {_name_of(error.args[0])}, which an exported file cannot hold. Pass "
                "arrays, numbers and strings, in tuples, lists or dicts."
            ) from None

    def run(self, outputs: Instruction) -> None:
        try:
            self.registers[outputs] = self._add("run", list(map(self.register_of, outputs.operands)))
        except NotPortable as error:
            raise WorkbenchError(
                f"The function applies {_name_of(error.args[0])} to a scalar. That cannot be exported."
            ) from None

    def register_of(self, instruction: Instruction) -> int:
        if instruction not in self.registers:
            self.registers[instruction] = self._load(instruction)
        return self.registers[instruction]

    def _load(self, instruction: Instruction) -> int:
        operation, constant = instruction.operation, instruction.constant
        if isinstance(instruction, Source) and not instruction.is_of_argument:
            return self._add("constant", [], self.call.value_of(instruction))
        operands = list(map(self.register_of, instruction.operands))
        if operation is Load.CONSTANT:
            return self._add("constant", [], constant)
        if operation is Load.TUPLE:
            return self._add("tuple", operands)
        if operation is Load.CALL:
            return self._add("call", operands, constant)
        key = (
            instruction.numbers[0]
            if operation is Load.INDEX
            else ()
            if operation is Load.SCALAR
            else constant
        )
        function = getattr if operation is Load.ATTRIBUTE else operator.getitem
        register = self._add("call", [*operands, self._add("constant", [], key)], function)
        if isinstance(instruction, Source) and instruction.path in self.call.shapes:
            return self._add("array", [register], instruction.label, *self._layout(instruction))
        return register

    def _layout(self, source: Source) -> tuple[Any, ...]:
        """Its dtype, its shape as the plan has it, its axes from the outermost, and whether it is written."""
        array = self.call.value_of(source)
        strides = getattr(array, "strides", range(len(array.shape), 0, -1))
        order = tuple(sorted(range(len(array.shape)), key=lambda axis: -strides[axis]))
        shape = tuple(n if type(n) is int else str(n) for n in self.call.shapes[source.path])
        return array.dtype, shape, order, source in self.written


def _is_inside_array(source: Source, call: TracedCall) -> bool:
    """Such as its flags or its shape."""
    return any(
        (source.operation is Load.ATTRIBUTE and isinstance(call.value_of(owner), _ARRAYS))
        or (source.operation is not Load.TUPLE and _is_inside_array(owner, call))
        for owner in source.operands
    )
