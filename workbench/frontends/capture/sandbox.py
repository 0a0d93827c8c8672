"""Makes the stand-in for each kind of value. Nothing of the caller's enters a trace but by `admit`.

What passes is a tracer, immutable data, a trusted function or a stand-in, so traced code can neither
read anything unguarded nor change anything real.
"""

from __future__ import annotations

import functools
import types
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.frontends.capture import libraries, lookups
from workbench.frontends.capture.arrays import KernelLayout, Spec, can_compile
from workbench.frontends.capture.border import Border
from workbench.frontends.capture.containers import CONTAINER_TYPES, Containers
from workbench.frontends.capture.device_arrays import device_layout, is_device_array
from workbench.frontends.capture.frozen import is_frozen
from workbench.frontends.capture.functions import Functions
from workbench.frontends.capture.guards import Guards, Source
from workbench.frontends.capture.integer_history import IntegerHistory
from workbench.frontends.capture.lines import is_users
from workbench.frontends.capture.mirrors import Mirrors, real_class
from workbench.frontends.capture.replacements import replacements
from workbench.frontends.capture.routines import MISSING, GuardKind
from workbench.frontends.numpy import substitutes
from workbench.frontends.traceable import Traceable
from workbench.frontends.tracing import Trace
from workbench.frontends.tracing.scalars import COMPLEX_KINDS, Scalar, complex_of
from workbench.ir.dtypes import SHORT_NAMES

if TYPE_CHECKING:
    from workbench.frontends.capture.sized_arrays import SizedArrays


class Sandbox(Border):
    def __init__(self, guards: Guards, integers: IntegerHistory | None) -> None:
        """Without `integers`, every scalar is a constant, floats included."""
        super().__init__(Trace(is_cited=is_users), guards)
        self.inputs: list[Source] = []
        self.layouts: dict[int, KernelLayout] = {}  # of the inputs that are arrays
        self.on_device = False  # whether some array is CuPy's
        self.sized: SizedArrays | None = None  # if some sizes are run-time values
        self._integers = integers
        self.containers = Containers(self)
        self.functions = Functions(self, self.containers)
        self.mirrors = Mirrors(self, self.containers)
        self._replacements = replacements(self)

    def original(self, item: Any) -> Any:
        if id(item) in self._originals:
            return self._originals[id(item)][0]
        return real_class(substitutes.original(item))

    def class_for(self, real: type) -> Any:
        stand_in = self._library_stand_in(real)
        return self.mirrors.of_class(real) if stand_in is None else stand_in

    def opaque(self, source: Source, why: str = "") -> Any:
        return self.mirrors.opaque(source, why)

    def _admit(self, source: Source) -> Any:
        value, guards = source.value, self.guards
        kind = type(value)
        if value is MISSING or value is None or kind is bool:
            guards.same_object(source)
            return value
        if kind in (np.ndarray, np.memmap, Spec):
            return self._array(source)
        if is_device_array(value):
            return self._device_array(source)
        if kind in CONTAINER_TYPES:
            return self.containers.copy(source)
        if libraries.is_plain(value):
            return self._plain(source)
        if kind is types.ModuleType:
            return self.functions.module(source)
        if issubclass(kind, Traceable):
            return self._traceable(source)
        stand_in = self.class_for(value) if issubclass(kind, type) else self._library_stand_in(value)
        if stand_in is not None:
            guards.same_object(source)
            return stand_in
        if kind is types.FunctionType:
            return self._function(source)
        return self._composite(source)

    def _library_stand_in(self, value: Any) -> Any | None:
        stand_in = self._replacements.get(id(value))
        if stand_in is None and libraries.may_be_numpys(value):
            stand_in = substitutes.substitute(value)
        return value if stand_in is None and libraries.is_trusted(value) else stand_in

    def _array(self, source: Source) -> Any:
        array, guards = source.value, self.guards
        guards.same_type(source)
        guards.require(GuardKind.DTYPE, source, constant=array.dtype)
        if not can_compile(array.dtype):
            return self.opaque(source, f"`{source.label}` holds {array.dtype}, which cannot be compiled")
        sized = self.sized.layout_of(source, KernelLayout.of(array)) if self.sized else None
        writeable = type(array) is Spec or array.flags.writeable
        if type(array) is not Spec and sized:
            guards.same_object(guards.attribute(guards.attribute(source, "flags"), "writeable"))
        elif type(array) is not Spec:
            strides = (step if n > 1 else 0 for step, n in zip(array.strides, array.shape, strict=True))
            guards.require(
                GuardKind.LAYOUT, source, numbers=(array.flags.aligned, writeable, *array.shape, *strides)
            )
        if is_frozen(array) and not sized:
            guards.same_object(source)
            return self.remember(source, self.trace.constant(array))
        layout = self.layouts[len(self.inputs)] = sized or KernelLayout.of(array)
        self.inputs.append(source)
        byte_strides = None if layout.keeps_strides else array.strides
        tracer = self.trace.array(layout.shape, array.dtype, layout.strides, writeable, byte_strides)
        if type(array) is Spec:  # one `Spec` may describe any number of arrays
            return tracer
        if self._integers is not None and not sized and self._integers.is_table(source):
            self.trace.inputs.tables[tracer.storage.node] = np.array(array, layout.dtype)
        return self.remember(source, tracer)

    def _device_array(self, source: Source) -> Any:
        self.guards.same_type(source)
        shape, dtype, strides = device_layout(source.value)
        given = KernelLayout(shape, dtype, strides) if strides is not None else None
        sized = self.sized.layout_of(source, given) if self.sized and given else None
        checked = self.guards.attribute(source, "dtype") if sized else self.guards.call(device_layout, source)
        self.guards.same_value(checked)
        if given is None or not (dtype.isnative and can_compile(dtype)):
            return self.opaque(source, f"kernels cannot read the {dtype} in `{source.label}` as it lies")
        self.on_device = True
        layout = self.layouts[len(self.inputs)] = sized or given
        self.inputs.append(source)
        return self.remember(source, self.trace.array(layout.shape, dtype, layout.strides, True))

    def _plain(self, source: Source) -> Any:
        self.guards.same_type(source)
        if (
            (kind := type(source.value)) in COMPLEX_KINDS
            and self._integers
            and self.trace.may_depart_from_release()
        ):
            slots = tuple(self._part(source, name).slot for name in ("real", "imag"))
            arithmetic = self.trace.inputs.scalar_arithmetic
            return Scalar(
                self.trace, arithmetic.apply(functools.partial(complex_of, kind), slots, may_raise=False)
            )
        if not self._is_run_time_scalar(source):
            self.guards.same_value(source)
            return source.value
        if type(source.value) is int:
            self.guards.require(GuardKind.INT64, source)
        self.inputs.append(source)
        return self.trace.scalar(source.value)

    def _is_run_time_scalar(self, source: Source) -> bool:
        value = source.value
        if self._integers is None:
            return False
        if isinstance(value, int | np.integer) and not isinstance(value, np.timedelta64):
            return (type(value) is not int or abs(value) < 1 << 63) and self._integers.has_varied(source)
        if isinstance(value, np.generic):
            return value.dtype in SHORT_NAMES and value.dtype != bool
        return type(value) is float

    def _traceable(self, source: Source) -> Any:
        # A fused method is bound afresh at each access, so its identity would never hold.
        if hasattr(type(source.value), "__func__"):
            return self._bound_method(source)
        self.guards.same_object(source)
        return source.value._traced(self)

    def _function(self, source: Source) -> Any:
        function, guards = source.value, self.guards
        if (wrapped := libraries.quietly_wrapped(function)) is not None:
            guards.same_object(source)
            return self.admit(guards.constant(wrapped, source.label))
        if lookups.is_generic(function):
            return lookups.generic(self, source)
        if libraries.is_foreign(function):
            return self._unknown_callable(source)
        return self.functions.copy(source)

    def _unknown_callable(self, source: Source) -> Any:
        self.guards.same_object(source)  # another function of the same type may be one that we know
        return self.opaque(source)

    def _part(self, source: Source, name: str) -> Any:
        return self.admit(self.guards.attribute(source, name))

    def _bound_method(self, source: Source) -> Any:
        self.guards.same_type(source)
        instance = self.admit(self.guards.attribute(source, "__self__", "self"))
        return types.MethodType(self._part(source, "__func__"), instance)

    def _partial(self, source: Source) -> Any:
        guards, containers = self.guards, self.containers
        args = containers.items_of(guards.attribute(source, "args"))
        copy = functools.partial(self._part(source, "func"), *args)
        if (earlier := self.remember(source, copy)) is not copy:
            return earlier
        containers.fill(copy.keywords, guards.attribute(source, "keywords"), "{1}")
        containers.fill(vars(copy), guards.attribute(source, "__dict__"), "{}.{}")
        return copy

    def _composite(self, source: Source) -> Any:
        value, guards = source.value, self.guards
        kind = type(value)
        guards.same_type(source)
        if kind is types.MethodType:
            return self._bound_method(source)
        if kind is functools.partial:
            return self._partial(source)
        if lookups.is_cached(value):
            return lookups.cached(self, self.functions, source)
        if kind is property:
            return property(*(self._part(source, name) for name in ("fget", "fset", "fdel")))
        if kind is staticmethod or kind is classmethod:
            return kind(self._part(source, "__func__"))
        if kind is types.BuiltinMethodType and type(value.__self__) in (np.ndarray, np.ufunc, dict, list):
            guards.same_value(guards.attribute(source, "__name__"))
            return getattr(self._part(source, "__self__"), value.__name__)
        if kind in (types.BuiltinFunctionType, np.ufunc, libraries.DISPATCHER):
            return self._unknown_callable(source)
        return self.mirrors.of_instance(source)
