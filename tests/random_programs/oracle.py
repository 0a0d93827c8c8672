"""Runs a program in eager NumPy, one statement at a time, and carries a radius beside each element."""

import functools
import warnings
from contextlib import contextmanager

import ml_dtypes
import numpy as np

from tests.random_programs import bounds
from tests.random_programs.programs import Loop

_LARGEST_VALUE = 60_000  # elements


class Invalid(Exception):
    """NumPy rejects the statement, or the contract does not say what it gives."""


@contextmanager
def quietly():
    with np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


@functools.lru_cache(1 << 12)
def _compiled(template, count, is_write):
    names = [f"x{position}" for position in range(count)]
    body = template.format(*names) if is_write else f"return {template.format(*names)}"
    scope = {"np": np, "ml_dtypes": ml_dtypes}
    exec(f"def operation({', '.join([*names, 'step'])}): {body}", scope)
    return scope["operation"]


def _address(array):
    return array.__array_interface__["data"][0]


def owner_of(array):
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array


class Oracle:
    def __init__(self, program):
        self.arguments = program.make_arguments()
        self.values = dict(zip(program.arguments, self.arguments, strict=True))
        self.step = 0
        self._shadows = {}  # by the id of an array that owns memory: that array, and its radii
        self._scalar_radii = {}  # by name, for the values that are no arrays
        for statement in program.statements:
            self.run(statement)

    def radius(self, name):
        value = self.values[name]
        return self.radius_of(value) if isinstance(value, np.ndarray) else self._scalar_radii.get(name, 0.0)

    def radius_of(self, array):
        """A view that aliases other radii just as `array` aliases other arrays."""
        root = owner_of(array)
        if array.size == 0:
            return np.zeros(array.shape)
        if id(root) not in self._shadows:
            self._shadows[id(root)] = root, np.zeros(root.size)
        offset = (_address(array) - _address(root)) // array.itemsize * 8
        strides = [stride // array.itemsize * 8 for stride in array.strides]
        return np.ndarray(array.shape, np.float64, self._shadows[id(root)][1], offset, strides)

    def run(self, statement):
        if isinstance(statement, Loop):
            dtypes = set()
            for self.step in range(statement.count):
                for inner in statement.body:
                    self.run(inner)
                dtypes.add(tuple(self.values[inner.target].dtype for inner in statement.body if inner.target))
                if len(dtypes) > 1:
                    raise Invalid("the rules were chosen for the dtypes of the first pass")
            return
        if not all(name in self.values for name in statement.operands):
            raise Invalid("an operand is not defined")
        operands = [self.values[name] for name in statement.operands]
        radii = [self.radius(name) for name in statement.operands]
        compiled = _compiled(statement.template, len(operands), statement.target is None)
        operation = functools.partial(compiled, step=self.step)
        with quietly():
            if statement.target:
                self._assign(statement, operation, operands, radii)
            else:
                self._write(statement, operation, operands, radii)

    def _assign(self, statement, operation, operands, radii):
        value = _checked(operation, operands)
        if not isinstance(value, np.ndarray | np.generic) or value.size > _LARGEST_VALUE:
            raise Invalid("the result is no array, or is too large")
        if statement.rule == "moving":  # `detail` is the number of leading operands that hold data
            count = len(operands) if statement.detail is None else statement.detail
            _require_exact(radii[count:])
            radius = operation(*map(np.asarray, radii[:count]), *operands[count:])
        elif statement.rule == "exact":
            radius = 0.0
        else:
            rule = getattr(bounds, statement.rule)
            arrays = [np.asarray(x) if isinstance(x, np.generic) else x for x in operands]
            radius = rule(operation, np.asarray(value), arrays, radii, statement.detail)
        self.values[statement.target] = value
        if not isinstance(value, np.ndarray):
            self._scalar_radii[statement.target] = float(np.reshape(radius, ()))
        elif not any(isinstance(x, np.ndarray) and owner_of(x) is owner_of(value) for x in operands):
            self.radius_of(value)[...] = radius

    def _write(self, statement, operation, operands, radii):
        """The operands are the target, the new value and any indices. `detail` spells the part written."""
        target, given, *indices = operands
        part, combine = statement.detail
        _require_exact(radii[2:])
        if not isinstance(target, np.ndarray):
            raise Invalid("only arrays are written")
        read = functools.partial(_compiled(part, len(operands), False), step=self.step)
        given = np.array(given) if isinstance(given, np.ndarray | np.generic) else given
        radius = np.array(radii[1])
        if combine:
            combined = functools.partial(_compiled(combine[0], 2, False), step=self.step)
            pair = [np.array(_checked(read, operands)), given]
            given = np.asarray(_checked(combined, pair))
            radius = getattr(bounds, combine[1])(
                combined, given, pair, [read(radii[0], None, *indices), radius]
            )
        given = np.asarray(given)
        convert = functools.partial(np.ndarray.astype, dtype=target.dtype)
        radius = bounds.cast(convert, convert(given), [given], [radius])
        _checked(operation, operands)
        _compiled(f"{part} = {{1}}", len(operands), True)(radii[0], radius, *indices, step=self.step)


def _checked(operation, operands):
    try:
        return operation(*operands)
    except (TypeError, ValueError, IndexError, OverflowError, AttributeError, ZeroDivisionError) as error:
        raise Invalid(str(error)) from error


def _require_exact(radii):
    if any(map(np.any, radii)):
        raise Invalid("an index depends on rounding")
