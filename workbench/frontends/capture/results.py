"""Turns what a traced function returned into instructions that build the same from a runner's outputs."""

from __future__ import annotations

import functools
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

import numpy as np

from workbench.frontends.capture.device_arrays import build_on_device
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.libraries import is_plain, is_trusted
from workbench.frontends.capture.mirrors import Mirror, real_class, state_of
from workbench.frontends.capture.routines import Instruction, Load
from workbench.frontends.capture.sandbox import Sandbox
from workbench.frontends.capture.stores import after_storing
from workbench.frontends.tracing import Descriptor, Traced
from workbench.frontends.tracing.results import Number, RunTimeView, View, Whole


def _from_pairs(kind: Any, keys: Sequence[Any], values: Sequence[Any]) -> Any:
    pairs = zip(keys, values, strict=True)
    return kind(**dict(pairs)) if kind is SimpleNamespace else kind(pairs)


def _instance(kind: Any, items: Any, attributes: dict[str, Any]) -> Any:
    """An instance in the state that its traced twin was left in. None of the class's code runs again."""
    if issubclass(kind, tuple):
        instance = tuple.__new__(kind, items)
    elif issubclass(kind, list | dict):
        base: Any = list if issubclass(kind, list) else dict
        instance = base.__new__(kind)
        base.__init__(instance, items)
    else:
        instance = object.__new__(kind)
    for name, value in attributes.items():
        slot = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
        if isinstance(slot, MemberDescriptorType):
            slot.__set__(instance, value)
        else:
            vars(instance)[name] = value
    return instance


def _apply(instruction: Instruction, operands: Sequence[Any]) -> Any:
    match instruction.operation:
        case Load.CONSTANT:
            return instruction.constant
        case Load.TUPLE:
            return tuple(operands)
        case Load.INDEX:
            return operands[0][instruction.numbers[0]]
        case Load.SCALAR:
            return operands[0][()]
        case _:
            return instruction.constant(*operands)


def _evaluate(instruction: Instruction, values: dict[Any, Any]) -> Any:
    if instruction not in values:
        values[instruction] = _apply(instruction, [_evaluate(item, values) for item in instruction.operands])
    return values[instruction]


class Results:
    """`root` builds the result from `outputs` and from loads of the guards."""

    def __init__(self, sandbox: Sandbox, returned: Any) -> None:
        self._sandbox = sandbox
        self._built: dict[int, tuple[Instruction, Any]] = {}
        self._leaves: list[tuple[Instruction, Traced]] = []
        self.outputs = Instruction(Load.CALL)  # of the runner, once there is one
        stores = sandbox.mirrors.stores.listed() if sandbox.mirrors.stores else ()
        #: The objects whose attributes a call assigns.
        self.assigned = [sandbox.sources[id(instance)] for instance, _, _ in stores]
        self.root = self._call(after_storing, returned, stores) if stores else self._describe(returned)

    @property
    def leaves(self) -> list[Traced]:
        return [leaf for _, leaf in self._leaves]

    @property
    def built_in_python(self) -> int:
        """How many values each call needs Python for, such as views."""
        return sum(
            step.operation is Load.CALL and type(step) is Instruction for step, _ in self._built.values()
        )

    def resolve(self, descriptors: Sequence[Descriptor], inputs: Sequence[Instruction]) -> None:
        """Fill in the instruction of each leaf, now that the graph is finished."""
        all_inputs, no_inputs = Instruction(Load.TUPLE, tuple(inputs)), Instruction(Load.CONSTANT)
        restrided = self._sandbox.trace.inputs.restrided
        for (leaf, _), descriptor in zip(self._leaves, descriptors, strict=True):
            from_input = getattr(getattr(descriptor, "places", descriptor), "from_input", False)
            match descriptor:
                case Whole(from_input=False, position=position):
                    leaf.operation, leaf.operands, leaf.numbers = Load.INDEX, (self.outputs,), (position,)
                case Whole(position=position):
                    leaf.operation, leaf.operands, leaf.numbers = Load.INDEX, (all_inputs,), (position,)
                case Number() | View() | RunTimeView() if self._sandbox.on_device:
                    leaf.operands = self.outputs, all_inputs
                    leaf.constant = functools.partial(build_on_device, descriptor)
                case Number(from_input=False, position=position, kind=kind) if issubclass(kind, np.generic):
                    output = Instruction(Load.INDEX, (self.outputs,), numbers=(position,))
                    leaf.operation, leaf.operands = Load.SCALAR, (output,)
                case View(True, position) | RunTimeView(View(True, position)) if position in restrided:
                    self._sandbox.refuse("it returns a view of an array whose strides are not whole elements")
                case _:
                    leaf.operands = (
                        self.outputs,
                        all_inputs if from_input or self._sandbox.sized else no_inputs,
                    )
                    leaf.constant = descriptor.build

    def build(self, outputs: tuple[Any, ...], loaded: Mapping[Source, Any]) -> Any:
        """The result of the traced call itself. The native routine builds those of later calls."""
        return _evaluate(self.root, {**loaded, self.outputs: outputs})

    def _describe(self, value: Any) -> Instruction:
        if id(value) not in self._built:
            self._built[id(value)] = self._describe_new(value), value
        return self._built[id(value)][0]

    def _call(self, function: Callable[..., Any], *arguments: Any) -> Instruction:
        return Instruction(Load.CALL, tuple(map(self._describe, arguments)), function)

    def _tuple(self, items: Iterable[Any]) -> Instruction:
        return Instruction(Load.TUPLE, tuple(map(self._describe, items)))

    def _describe_new(self, value: Any) -> Instruction:
        kind = type(value)
        if issubclass(kind, Traced):
            with self._sandbox.trace:
                parts = self._sandbox.trace.lowering(value.in_parts)
            if parts:
                return self._call(parts[0], *parts[1])
            self._leaves.append((Instruction(Load.CALL), value))
            return self._leaves[-1][0]
        if id(value) in self._sandbox.sources:
            return self._sandbox.sources[id(value)]
        if kind is tuple:
            return self._tuple(value)
        if kind in (list, set, frozenset):
            return self._call(kind, tuple(value))
        if kind in (dict, OrderedDict, SimpleNamespace):
            entries = vars(value) if kind is SimpleNamespace else value
            return self._call(functools.partial(_from_pairs, kind), tuple(entries), tuple(entries.values()))
        if kind is slice:
            return self._call(slice, value.start, value.stop, value.step)
        if kind is np.ndarray and not value.dtype.hasobject:
            return self._call(functools.partial(value.copy, "K"))
        if isinstance(kind, Mirror) and not issubclass(kind, BaseException):
            return self._new_instance(value)
        if issubclass(kind, tuple) and is_trusted(kind):  # one of NumPy's named tuples
            return self._call(kind, *value)
        original = self._sandbox.original(value)
        if original is value and not is_plain(value) and not is_trusted(value):
            self._sandbox.refuse(f"it returns a {kind.__name__}, which cannot be rebuilt outside the trace")
        return Instruction(Load.CONSTANT, constant=original)

    def _new_instance(self, value: Any) -> Instruction:
        bases = type(value).__mro__
        items: Any = None
        if dict in bases:
            items = dict(dict.items(value))
        elif tuple in bases or list in bases:
            items = tuple((tuple if tuple in bases else list).__iter__(value))
        return self._call(functools.partial(_instance, real_class(type(value))), items, state_of(value))
